// Lists that write 1,5 for one and a half. The rest of the list reader knows only the point.
import { decimalOrError, swapMarks } from '../model/parse.js';

/** Digits with points or commas between them. A mark at either end belongs to the sentence or the numbering. */
const MARKED_NUMBER = /\p{Nd}+(?:[.,．，]\p{Nd}+)+/gu;

/** The dot of 3 · 4. Only with a decimal comma can it not be a decimal point. */
const TIMES_DOT = /(?<=[\d)] {0,9})·(?= {0,9}[\d(√∛])/g;

function readsWithComma(number: string): boolean {
  return typeof decimalOrError(swapMarks(number)) === 'string';
}

/** The same list with points. A number that has no reading with a decimal comma, such as 1.5, stays as it is. */
export function withDecimalPoints(list: string): { text: string; asTyped: (piece: string) => string } {
  const typed = new Map<string, string>();
  const text = list.replace(TIMES_DOT, '⋅').replace(MARKED_NUMBER, (number) => {
    if (!readsWithComma(number)) return number;
    const swapped = swapMarks(number);
    typed.set(swapped, number);
    return swapped;
  });
  return { text, asTyped: (piece) => piece.replace(MARKED_NUMBER, (number) => typed.get(number) ?? number) };
}

/** The first number in a list that a decimal comma would give another meaning. */
export function numberInDoubt(list: string): string | undefined {
  return list.match(MARKED_NUMBER)?.find(readsWithComma);
}
