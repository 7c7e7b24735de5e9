import type { LessonMessages } from '../en/lesson.js';
import { beads } from './counts.js';
import { ltr } from './direction.js';

const FINGERS = { thumb: 'الإبهام', index: 'السبابة', middle: 'الوسطى' };

function result({ value, remainder }: { value: string; remainder: string }): string {
  return `${ltr(value)}${remainder && `، والباقي ${ltr(remainder)}`}`;
}

export const lesson: LessonMessages = {
  back: 'السابق',
  play: 'تشغيل',
  pause: 'إيقاف',
  next: 'التالي',
  step: 'الخطوة',
  speed: 'السرعة',
  expression: 'العملية الحسابية',
  work: 'احسب',
  inHex: 'ست عشري',

  roleComplement: 'المتمّم',
  roleMultiplicand: 'المضروب',
  roleProduct: 'ناتج الضرب',
  roleQuotient: 'ناتج القسمة',
  roleRoot: 'الجذر',
  roleRemainder: 'الباقي',
  roleHalf: 'نصف الباقي',

  stroke: ({ finger, beads: count, rack, up, place, suspends, releases }) =>
    `${FINGERS[finger]}: ${beads(count, rack)} ${up ? 'لأعلى' : 'لأسفل'}${place && `، في ${place}`}` +
    (suspends ? ' (تقف الخرزة العليا في المنتصف وتُحسب عشرة)' : '') +
    (releases ? ' (لم تعد الخرزة المعلّقة تُحسب عشرة)' : ''),
  unitMoved: 'انتقل عمود الآحاد إلى حيث سينتهي الناتج.',

  answer: (answer) => `الناتج هو ${result(answer)}.`,
  answerInDecimal: (answer) => `بالنظام العشري: ${result(answer)}.`,
  complement: ({ shown, size, loan }) =>
    `يعرض المعداد المتمّم: ${ltr(shown)} أقل بمقدار ${ltr(size)} من العدد ${ltr(loan)} الذي استلفناه.`,
  keepMinus: 'ليس في المعداد إشارة، فتذكّر أن الناتج سالب.',

  wrongMove: 'ليست هذه الحركة. اتبع الأسهم.',
  whereToStart: ({ value }) => `مثّل ${ltr(value)} فوق القوس. ستكون آحاد الناتج عند ▲.`,
  soFar: 'حتى الآن',
  placeInNumber: ({ place, role }) => `${place} من ${role}`,
  columnNumber: ({ number }) => `العمود ${number} من اليسار`,
  stepOf: ({ step, count }) => `${step} / ${count}`,

  sayPlus: 'زائد',
  sayMinus: 'ناقص',
  sayTimes: 'ضرب',
  sayDividedBy: 'قسمة',
  sayEquals: 'يساوي',
  saySquareRoot: 'الجذر التربيعي للعدد',
  sayCubeRoot: 'الجذر التكعيبي للعدد',
  sayOpenBracket: 'قوس فتح',
  sayCloseBracket: 'قوس إغلاق',
  repeatKeys: 'المفتاح R يعيد المسألة، وN يقرأ السطر التالي، وP يقرأ السطر السابق.',
  fingerColumn: 'العمود الذي تُحرَّك خرزاته',
};
