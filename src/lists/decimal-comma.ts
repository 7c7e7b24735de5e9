// Lists that write 1,5 for one and a half. The rest of the list reader knows only the point.
import { decimalOrError, swapMarks } from '../model/parse.js';

/** Digits with points or commas between them. A mark at either end belongs to the sentence or the numbering. */
const MARKED_NUMBER = /(?<!\p{Nd})\p{Nd}+(?:[.,．，]\p{Nd}+)+/gu;

/** The dot of 3 · 4. Only with a decimal comma can it not be a decimal point. */
const TIMES_DOT = /(?<=[\d)] {0,9})·(?= {0,9}[\d(√∛])/g;

function readsWithComma(number: string): boolean {
  return typeof decimalOrError(swapMarks(number)) === 'string';
}

/** The same text with points. A number that has no reading with a decimal comma, such as 1.5, stays as it is. */
export function withPoints(text: string): string {
  return text.replace(TIMES_DOT, '⋅').replace(MARKED_NUMBER, (n) => (readsWithComma(n) ? swapMarks(n) : n));
}

/** Undoes `withPoints()` for a piece of a list, to quote it. */
export function asTyped(piece: string, list: string): string {
  return piece.replace(MARKED_NUMBER, (n) => (list.includes(swapMarks(n)) ? swapMarks(n) : n));
}

/** The first number in a list that a decimal comma would give another meaning. */
export function numberInDoubt(list: string): string | undefined {
  return list.match(MARKED_NUMBER)?.find(readsWithComma);
}
