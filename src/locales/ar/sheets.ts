import type { SheetMessages } from '../en/sheets.js';
import { beads, points } from './counts.js';
import { quoted } from './direction.js';

export const sheets: SheetMessages = {
  name: 'الاسم',
  date: 'التاريخ',
  score: 'الدرجة',
  key: 'نموذج الإجابة',
  answerBox: 'الناتج',
  sheetNumber: ({ number }) => `الورقة ${number}`,
  seed: ({ seed }) => `رمز الورقة: ${quoted(seed)}`,

  titlePractice: 'تمارين على المعداد',
  titleSum: 'الجمع والطرح',
  titleSet: 'ارسم الخرزات',
  titleRead: 'اقرأ الخرزات',
  titleProduct: 'الضرب',
  titleQuotient: 'القسمة',
  titleSquareRoot: 'الجذور التربيعية',
  titleCubeRoot: 'الجذور التكعيبية',
  titleKyu: ({ grade }) => `اختبار المعداد، كيو ${grade}`,
  titleExam: ({ grade }) => `امتحان تجريبي، كيو ${grade}`,
  titleFlash: ({ grade }) => `فلاش أنزان، المستوى ${grade}`,

  // The count is not given as a number, so no noun follows it.
  roundTo: ({ places, write }) =>
    `قرِّب إلى ${['أقرب عدد صحيح', 'منزلة عشرية واحدة', 'منزلتين عشريتين'][places] ?? `${write(places)} منازل عشرية`}.`,
  timeAllowed: ({ minutes }) => `الزمن بالدقائق: ${minutes}`,
  passMark: ({ pass, total }) => `درجة النجاح: ${pass} من ${total}`,
  pointsEach: ({ points: written, count }) => `لكل مسألة ${points(count, written)}`,

  emptyRods: 'أعمدة فارغة لرسم الخرزات',
  columnBeads: ({ place, heaven, earth }) =>
    `${place}: ${[heaven && beads(heaven, 'heaven'), earth && beads(earth, 'earth')].filter(Boolean).join(' و') || 'لا خرزات'}.`,

  badOptions: 'راجع سمات هذا الوسم.',
  noProblems: 'لا توجد مسائل للطباعة.',
  tooManyProblems: ({ limit }) =>
    `يجب ألا يزيد عدد المسائل، وهو ${quoted('copies')} مضروبًا في ${quoted('count')}، على ${limit}.`,
  tooManyRows: ({ limit }) =>
    `الأوراق أطول من اللازم: يجب ألا يزيد عدد سطور الأعداد على ${limit}، ويُحسب رسم المعداد بعدة سطور. قلّل ${quoted('copies')} أو ${quoted('rows')} أو عدد المسائل.`,
  tooManySteps: ({ limit }) => `عدد خطوات هذه العملية أكثر من ${limit}، فلا يمكن رسمها.`,
};
