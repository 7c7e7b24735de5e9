import type { ExpressionErrorMessages } from '../en/expression-errors.js';
import { decimalPlaces } from './counts.js';
import { ltr } from './direction.js';
import { quote, SYSTEMS } from './errors.js';

export const expressionErrors: ExpressionErrorMessages = {
  empty: 'لا توجد عملية لحسابها.',
  badDigit: (error) => `${quote(error)} ليس رقمًا في ${SYSTEMS[error.base]}.`,
  badCharacter: (error) => `${quote(error)} ليس رقمًا ولا قوسًا ولا إحدى العلامات ${ltr('+ − × ÷ √ ∛')}.`,
  looksLikeHex: (error) => `${quote(error)} يبدو عددًا ست عشريًا، والنظام هنا عشري. للضرب استخدم ×.`,
  noNumberBefore: (error) => `${quote(error)} يحتاج إلى عدد قبله.`,
  noNumberAfter: (error) => `${quote(error)} يحتاج إلى عدد بعده.`,
  noOperator: (error) => `${quote(error)} يحتاج إلى + أو − أو × أو ÷ قبله.`,
  unclosedBracket: (error) => `${quote(error)} قوس لم يُغلق.`,
  unopenedBracket: (error) => `${quote(error)} لا يغلق أي قوس.`,
  tooManyCharacters: (error) => `${quote(error)} يتجاوز حدّ ألفي حرف.`,
  tooManySteps: (error) => `${quote(error)} يحتاج إلى أكثر من مئة ألف خطوة.`,
  tooDeep: (error) => `${quote(error)} متداخل في أكثر من خمسين مستوى.`,
  tooWide: (error) => `${quote(error)} يحتاج إلى أكثر من مئة عمود.`,
  divisionByZero: (error) => `${quote(error)} يساوي صفرًا، ولا يمكن القسمة على صفر.`,
  negativeRoot: (error) => `${quote(error)} جذر تربيعي لعدد سالب.`,
  inexact: (error) =>
    `${quote(error)} لا ينتهي ناتجه عند ${decimalPlaces(error.decimals, error.write)}، فلا يمكن متابعة الحساب منه.`,
  badMethod: (error) =>
    `${quote(error)} لا يُحسب بطريقة ${ltr(error.method)} ${error.base === 'hex' ? `في ${SYSTEMS.hex}` : `على معداد من نوع ${ltr(error.frame)}`}: استخدم الطريقة الحديثة.`,
};
