import type { ListMessages } from '../en/lists.js';
import { plural } from '../helpers.js';
import { decimalPlaces } from './counts.js';
import { ltr, quoted } from './direction.js';

export const lists: ListMessages = {
  leftOut: ({ line, text, why, write }) => `استُبعدت ${quoted(text)} من السطر ${write(line)}. ${why}`,
  moreLeftOut: ({ count, write }) =>
    plural('ar', count, {
      one: 'واستُبعدت مسألة أخرى.',
      two: 'واستُبعدت مسألتان أخريان.',
      few: `واستُبعدت ${write(count)} مسائل أخرى.`,
      other: `واستُبعدت ${write(count)} مسألة أخرى.`,
    }),
  negativeAnswer: `الناتج سالب، وليس في المعداد إشارة. في التدريب وورقة العمل تسمح بذلك السمة ${ltr('negative')}.`,
  negativeNumber: 'العدد المنفرد يُمثَّل على المعداد، فلا يكون سالبًا.',
  inexactAnswer: ({ decimals, write }) =>
    `الناتج لا ينتهي عند ${decimalPlaces(decimals, write)}. في التدريب وورقة العمل تسمح بذلك السمة ${ltr('round-to')}.`,
  remainderAnswer: 'في جوابها باقٍ، والجواب هنا عدد واحد.',
  wrongAnswer: 'العدد المكتوب جوابًا لها ليس هو الناتج.',
  notAProblem: 'تبدو عنوانًا أو تاريخًا أو رقم صفحة.',
  answerKey: 'تبدو نموذج إجابة، ولا يُطرح شيء مما فيه.',
  unclearNumbering: `قد يكون عددها الأول ترقيمًا أو جزءًا من المسألة. اكتب الترقيم هكذا: ${quoted('1) ')}. وإن كان جزءًا منها فضع ترقيمًا قبله، واكتب القسمة بالعلامة ÷.`,
  unclearColumn: `قد تكون عملية رأسية واحدة أو عدة مسائل. اكتب العملية في سطر واحد، أو افصل بين المسائل بالعلامة ${quoted(';')}.`,
  unclearComma: `قد تكون فاصلتها داخل عدد أو بين مسألتين. افصل بين المسائل بالعلامة ${quoted(';')}.`,
  unclearSpace: `قد تكون مسافتها داخل عدد أو بين مسألتين. احذف المسافة، أو ضع مكانها العلامة ${quoted(';')}.`,
  unclearSign: `قد تكون علامتها الأولى علامة تعداد أو إشارة سالب. احذف علامة التعداد، أو اكتب السالب هكذا: ${quoted('-5')}.`,
  unclearCells: 'خلاياها أكثر من عناوين الصف الأول.',
  doubtfulMark: ({ number }) =>
    `تُقرأ هذه القائمة على أن النقطة علامة الكسر، فراجع ${quoted(number)}. إن كانت علامة الكسر فيها فاصلة فأضف السمة ${ltr('decimal-comma')}.`,
  tooManyProblems: ({ limit }) => `لم تُستخدم القائمة: عدد مسائلها أكثر من ${limit}.`,
  tooManyCharacters: ({ limit }) => `لم تُستخدم القائمة: عدد حروفها أكثر من ${limit}.`,
  tooManySteps: ({ limit }) => `لم تُستخدم القائمة: عدد خطواتها على المعداد أكثر من ${limit}.`,
};
