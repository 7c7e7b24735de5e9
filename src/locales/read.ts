import { refuseNumber } from '../arithmetic/error.js';
import { AbacusError, catchRefusal, errorFor, refuseFor } from '../model/error.js';
import { format } from '../model/exact.js';
import { decimalOrError, parse, swapMarks, toAlignedAscii, toAscii } from '../model/parse.js';
import type { Reason } from '../model/reasons.js';
import type { Base } from '../model/settings.js';
import type { Numerals } from './numerals.js';

/** A run of digits with the marks in and around it. */
const NUMBER = /[.,]?\d([\d.,' _]*[\d.,])?/g;

/** Hex has no local form, and the Arabic separators mean one thing wherever they are typed. */
const SAME_EVERYWHERE = /0x|[٫٬]/i;

/** What is wrong when a point or a comma is out of place, whichever of the two the language writes. */
const MISPLACED_MARK: readonly (Reason | undefined)[] = ['manyPoints', 'badGrouping'];

/** Text for `parse()`. Where numbers are not local, that is what was typed, and `parse()` will judge it. */
export function readNumber(typed: string, base: Base, numerals: Numerals): string {
  if (!numerals.isLocal || base === 'hex' || !typed.trim()) return typed;
  return format(parse(withPoint(typed, numerals)));
}

/** Text for `solve()`, or it throws a `SolveError`. Marks change one for one, so a position in it is a position in what was typed. */
export function readExpression(typed: string, base: Base, numerals: Numerals): string {
  if (!numerals.isLocal || base === 'hex') return typed;
  let expression = '';
  for (const { index, 0: ascii } of toAlignedAscii(typed).matchAll(NUMBER)) {
    const text = typed.slice(index, index + ascii.length);
    const number = catchRefusal(() => withPoint(text, numerals));
    if (number instanceof AbacusError) refuseNumber({ index, text }, number);
    expression += typed.slice(expression.length, index) + number;
  }
  expression += typed.slice(expression.length);
  // Schools that write a decimal comma write 3 · 4 and 56 : 7. Elsewhere the dot may be a decimal point.
  return numerals.decimalMark === ',' ? expression.replaceAll('·', '×').replaceAll(':', '÷') : expression;
}

/** The same number, with a point for its fraction and commas, if any, for its groups. */
function withPoint(typed: string, { decimalMark, groupMark }: Numerals): string {
  const writesComma = decimalMark === ',';
  const swapped = SAME_EVERYWHERE.test(typed) ? typed : swapMarks(typed);
  const [own, foreign] = writesComma ? [swapped, typed] : [typed, swapped];
  const [ownValue, foreignValue] = [decimalOrError(own), decimalOrError(foreign)];

  if (typeof ownValue === 'string') {
    // Russian groups with spaces, so there the point of 1.250 is as likely a fraction's as a group's.
    const otherMark = writesComma ? '.' : ',';
    const isValidHere = toAscii(groupMark) === otherMark || !toAscii(typed).includes(otherMark);
    if (isValidHere || typeof foreignValue !== 'string' || foreignValue === ownValue) return own;
    refuseFor('ambiguous', typed, { decimalMark });
  }
  if (typeof foreignValue === 'string') return foreign;

  const cause = [ownValue, foreignValue].find(({ reason }) => !MISPLACED_MARK.includes(reason));
  if (cause?.reason) throw errorFor(cause.reason, typed, cause.params);
  const point = writesComma ? ',' : '.';
  const mark = toAscii(typed)
    .trim()
    .replace(/[^.,' _]/g, '')
    .replaceAll(point, '')
    .slice(-1);
  return refuseFor(mark ? 'badGrouping' : 'manyPoints', typed, { mark, decimalMark: point });
}
