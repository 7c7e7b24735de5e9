import type { RuleMessages } from '../en/rules.js';
import { ltr } from './direction.js';

function carry(apart: boolean): string {
  return `${apart ? 'وفي الخطوة التالية أضف' : 'وأضف'} واحدًا إلى العمود الذي على اليسار`;
}

function borrow(apart: boolean): string {
  return apart ? 'استلفنا واحدًا، فأضف' : 'استلف واحدًا من اليسار وأضف';
}

// Schools call the number that makes up five or ten a digit's friend. The words hold in hex too, so they name no ten.
export const rules: RuleMessages = {
  taskSet: ({ note }) => `مثّل ${ltr(note)}`,
  taskClear: ({ note }) => `تذكّر ${ltr(note)}`,
  taskAdd: ({ note }) => `أضف ${ltr(note)}`,
  taskSubtract: ({ note }) => `اطرح ${ltr(note)}`,
  taskLend: ({ note }) => `سيكون الناتج أقل من الصفر. استلف ${ltr(note)} مؤقتًا.`,
  taskWiden: ({ note }) => `ما زال لا يكفي: زد ما استلفته إلى ${ltr(note)}`,
  taskRepay: ({ note }) => `أعد ما استلفته: ${ltr(note)}`,
  taskMultiply: ({ note }) => `أضف ${ltr(note)}`,
  taskDivide: ({ note }) => `اقسم على ${ltr(note)}`,
  taskEstimate: ({ note }) => `جرّب رقمًا: ${ltr(note)}`,
  taskRoot: ({ note }) => `الرقم الأول: ${ltr(note)}`,
  taskTake: ({ note }) => `اطرح ${ltr(note)}`,
  taskClearDigit: ({ note }) => `امسح الرقم ${ltr(note)}`,
  taskLower: ({ note }) => `المقدار ${ltr(note)} أكبر من اللازم: أنقص الرقم`,
  taskRestore: ({ note }) => `أعد ${ltr(note)}`,
  taskRaise: 'الباقي يكفي: زد الرقم',
  taskHalve: 'خذ نصف الباقي',
  taskDouble: 'ضاعف الباقي ليعود كما كان قبل التنصيف',

  whyMultiply: 'يشغل ناتج الضرب عمودين، وننتقل عمودًا إلى اليمين مع كل رقم تالٍ.',
  whyEstimate: 'اقسم أول الباقي على أول المقسوم عليه، واكتفِ برقم واحد.',
  whyRoot: 'قسّم الأرقام بدءًا من الفاصلة: اثنين اثنين للجذر التربيعي، وثلاثة ثلاثة للتكعيبي.',
  whyRestore: 'نقص الرقم واحدًا، فهذا ما طرحناه زيادة.',
  whyHalve: 'هكذا نقسم على ما وجدناه من الجذر، لا على ضعفه.',

  fromEarlier: ({ number }) => `حسبنا العدد ${ltr(number)} من قبل.`,
  fromRoot: ({ digits }) => `أرقام الجذر حتى الآن هي ${ltr(digits)}.`,
  fromCubeDivisor: ({ root, working }) =>
    `أرقام الجذر حتى الآن هي ${ltr(root)}، فالمقسوم عليه هو ${ltr(working)}.`,
  fromHalfSquare: 'مع كل رقم جديد نطرح أيضًا نصف مربعه.',
  fromRounding: ({ head, rounded }) => `أول المقسوم عليه ${ltr(head)}: قرّبه إلى ${ltr(rounded)}.`,
  fromShift: ({ shown, number }) => `إذا عددنا بمنزلة أصغر صار ${ltr(shown)} هو ${ltr(number)}.`,
  fromFit: ({ digit }) => `أكبر رقم يصلح هو ${ltr(digit)}.`,
  fromRevision: ({ from, to }) => `كان الرقم ${ltr(from)} وصار ${ltr(to)}.`,
  fromLoan: ({ digit }) =>
    `نضيف ${ltr(digit)} إلى الواحد الذي استلفناه، فيصير واحدًا في العمود الذي على اليسار.`,
  isCarry: 'هذا هو الواحد المحمول.',
  isBorrow: 'هذا استلاف، ونبدأ به.',

  addDirect: ({ digit }) => `جمع مباشر: حرّك خرزات ${ltr(digit)} نحو العارضة.`,
  addFive: ({ digit, plus, minus }) =>
    `الخرزات السفلية لا تكفي لإضافة ${ltr(digit)}: أضف ${ltr(plus)} واطرح الصديق ${ltr(minus)}.`,
  addTen: ({ digit, minus, apart }) =>
    `لا مكان لإضافة ${ltr(digit)}: اطرح الصديق ${ltr(minus)}، ${carry(apart)}.`,
  addMixed: ({ digit, plus, minus, apart }) =>
    `لا مكان لإضافة ${ltr(digit)}: أضف ${ltr(plus)} واطرح ${ltr(minus)}، ${carry(apart)}.`,
  addExtra: ({ digit, result }) =>
    `لا نحمل من هذا العمود الآن: أضف ${ltr(digit)} بالخرزات الإضافية ليصبح ${ltr(result)}.`,
  subtractDirect: ({ digit }) => `طرح مباشر: أبعد خرزات ${ltr(digit)} عن العارضة.`,
  subtractFive: ({ digit, plus, minus }) =>
    `الخرزات السفلية لا تكفي لطرح ${ltr(digit)}: أضف الصديق ${ltr(plus)} واطرح ${ltr(minus)}.`,
  subtractTen: ({ digit, plus, apart }) =>
    `العمود لا يكفي لطرح ${ltr(digit)}: ${borrow(apart)} الصديق ${ltr(plus)}.`,
  subtractMixed: ({ digit, plus, minus, apart }) =>
    `العمود لا يكفي لطرح ${ltr(digit)}: ${borrow(apart)} ${ltr(plus)}، ثم اطرح ${ltr(minus)}.`,
  subtractExtra: ({ digit, result }) => `اطرح ${ltr(digit)} من الخرزات الإضافية ليبقى ${ltr(result)}.`,
  replaceDigit: ({ digit, tens }) =>
    `انتهينا من الرقم ${ltr(digit)}: ضع مكانه الرقم الأيسر من ناتج الضرب، ${ltr(tens)}.`,
  replaceAndRemember: ({ digit, tens }) =>
    `تذكّر الرقم ${ltr(digit)} لأنك ستحتاج إليه: ضع مكانه الرقم الأيسر من ناتج الضرب، ${ltr(tens)}.`,
  clearDigit: ({ digit }) => `انتهينا من الرقم ${ltr(digit)}: صفّر عموده.`,
  carryNow: `الآن نحمل من هذا العمود: اطرح عشرة، ${carry(false)}.`,
  divideHead: ({ dividend, divisor, digit, head, remainder }) =>
    `ناتج ${ltr(`${dividend} ÷ ${divisor}`)} هو ${ltr(digit)}، ضعه مكان ${ltr(head)}${remainder && `، وأضف الباقي ${ltr(remainder)} إلى العمود التالي`}.`,
  divideCarry: ({ divisor, times, amount }) =>
    `في هذا العمود ${ltr(`${times} × ${divisor}`)}: اطرح ${ltr(amount)} وأضف ${ltr(times)} إلى ناتج القسمة.`,
  divideEqualHeads: ({ divisor }) =>
    `المقسوم عليه أكبر بقليل: الرقم تسعة، وأضف ${ltr(divisor)} إلى العمود التالي.`,
  divideLower: ({ divisor }) => `اطرح واحدًا من ناتج القسمة وأعد ${ltr(divisor)} إلى العمود التالي.`,
  halveDigit: ({ digit, half, spare }) =>
    `نصف ${ltr(digit)} هو ${ltr(half)}${spare && `، فأضف ${ltr(spare)} إلى العمود التالي`}.`,
  clearFrame: 'صفّر المعداد للجزء التالي.',
};
