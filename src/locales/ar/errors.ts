import type { ErrorMessages, Refused } from '../en/errors.js';
import { columns } from './counts.js';
import { ltr, quoted } from './direction.js';

/** An Arabic word comes first. It gives the sentence its gender, and its direction where a browser guesses that. */
export function quote({ input, position, write }: Refused): string {
  return `المُدخَل ${quoted(input)}${position > 0 ? ` في الموضع ${write(position)}` : ''}`;
}

export const SYSTEMS = { decimal: 'النظام العشري', hex: 'النظام الست عشري' };

export const errors: ErrorMessages = {
  notANumber: (error) => `${quote(error)} ليس عددًا.`,
  notInBase: (error) => `${quote(error)} ليس عددًا في ${SYSTEMS[error.base]}.`,
  manyPoints: (error) => `${quote(error)} ليس عددًا: فيه أكثر من فاصلة عشرية.`,
  lineBreak: (error) => `${quote(error)} ليس عددًا: فيه علامة جدولة أو سطر جديد.`,
  strayCharacter: (error) =>
    `${quote(error)} ليس عددًا في ${SYSTEMS[error.base]}: فيه ${quoted(error.character)}.`,
  negative: (error) => `${quote(error)} سالب، وليس في المعداد إشارة.`,
  badGrouping: (error) =>
    `${quote(error)} فيه ${error.mark === ' ' ? 'مسافة' : `علامة ${quoted(error.mark)}`} في غير موضعها. علامة الكسر هي ${quoted(error.decimalMark)}.`,
  ambiguous: (error) =>
    `${quote(error)} يُقرأ بطريقتين: اكتب الكسر بالعلامة ${quoted(error.decimalMark)}، والعدد الصحيح بلا علامة.`,
  tooLong: (error) => `${quote(error)} فيه أكثر من ألف حرف أو رقم.`,
  endlessInHex: (error) => `${quote(error)} كسر عشري لا ينتهي في ${SYSTEMS.hex}.`,
  tooManyPlaces: (error) =>
    error.decimals > 0
      ? `${quote(error)} يحتاج إلى أكثر من ${columns(error.decimals, error.write)} بعد الفاصلة.`
      : `${quote(error)} فيه كسر، وليس في المعداد أعمدة للكسور.`,
  tooLarge: (error) =>
    `${quote(error)} أكبر من أن يسعه معداد من ${columns(error.columns, error.write)}${error.decimals > 0 ? `، مع حجز ${columns(error.decimals, error.write)} للكسر` : ''}.`,
  tooManyDigits: (error) => `${quote(error)} أرقامه أكثر من أعمدة المعداد.`,
  locked: (error) => `${quote(error)} يغيّر عمودًا مقفلًا.`,
  badBeadList: (error) =>
    `${quote(error)} يجب أن يكون قائمة لا تزيد على ${columns(error.columns, error.write)}.`,
  badColumn: (error) =>
    `${quote(error)} ليس قيمة ${ltr('{ heaven, earth }')} يعرضها معداد من نوع ${ltr(error.frame)}.`,
};
