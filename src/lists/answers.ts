// The answers that a list gives, and whether they are right.
import type { SolveError } from '../arithmetic/error.js';
import type { Solution } from '../arithmetic/solve.js';
import { decimalOrError, toAscii } from '../model/parse.js';
import type { Base } from '../model/settings.js';
import { placesIn, roundHalfUp } from '../problems/decimal-text.js';
import { DECIMALS, solveProblem } from '../problems/problem.js';

/** What a list's numbers and answers may be. */
export interface Numbers {
  readonly base: Base;
  readonly roundTo?: number;
  readonly negative: boolean;
}

/** A quotient is worked again to check an exact answer, but to no more places than this. */
const MOST_PLACES = 12;

/** A minus before a number, as △ is in Japan, or after it, as a right-to-left page may leave it. */
const BELOW_ZERO = /^[-△▲ー➖]\s*(.+)$|^(.+)-$/;

/** It starts an answer, or a cell that holds only a number. Anywhere else it may be a bullet. */
const OTHER_MINUS =
  /(?<=[=＝] ?)[△▲] ?(?=\p{Nd})|(?<=[\t,;] ?)(?:[△▲ー➖] ?|[－–])(?=[\p{Nd}.,]{1,40} ?(?:$|[\t;]))/gmu;

/** A quotient or a root is cut off after the place that decides its rounding, or later. */
export function work(text: string, { base, roundTo = 0 }: Numbers): Solution | SolveError {
  return solveProblem(text, base, Math.max(DECIMALS, roundTo + 1));
}

/** Rewrites the signs that only these options give a meaning: ≈, and the minus that starts a cell or an answer. */
export function withPlainSigns(list: string, { roundTo, negative }: Numbers): string {
  const text = roundTo === undefined ? list : list.replace(/(?:[=＝] ?)?[≈≒≃≅]/g, '=');
  return negative ? text.replace(OTHER_MINUS, '-') : text;
}

/** Whether the answer that a list gives is right. One to be rounded may be exact, or both: 0.125 ≈ 0.13. */
export function isAnswer(answer: string, text: string, solution: Solution, numbers: Numbers): boolean {
  const { value, remainder } = solution;
  const { base, roundTo } = numbers;
  if (roundTo === undefined) return readingsOf(answer, numbers).includes(value);

  const isExact = (given: string): boolean => {
    if (remainder === '0') return given === value;
    if (!given.startsWith(value) || placesIn(given) > MOST_PLACES) return false;
    const longer = solveProblem(text, base, placesIn(given));
    return 'value' in longer && longer.remainder === '0' && longer.value === given;
  };
  const isRight = (given: string): boolean => given === roundHalfUp(value, roundTo) || isExact(given);
  const parts = toAscii(answer)
    .trim()
    .split(/(?!^)=/);
  return parts.length <= 2 && parts.every((part) => readingsOf(part, numbers).some(isRight));
}

/** The values that an answer may stand for, in decimal. Brackets may be a box to write in, or an accountant's minus. */
function readingsOf(answer: string, { base, roundTo, negative }: Numbers): string[] {
  // It may be in brackets, be underlined, or be written for a spreadsheet: '804, or =125/10 for 12.5.
  const bare = toAscii(answer).replace(/^[\s(_']{1,20}|[\s)_]{1,20}$/g, '');
  const [, digits, zeros] = /^=(-?\d+)\/1(0+)$/.exec(bare) ?? [];
  // A cell that said ≈ has an equals sign by now.
  const text = zeros ? `${digits}e-${zeros.length}` : roundTo === undefined ? bare : bare.replace(/^= ?/, '');
  const [isBelowZero, before, after] = (negative && BELOW_ZERO.exec(text)) || [];
  const size = decimalOrError(before ?? after ?? text, base);
  if (typeof size !== 'string') return [];
  if (isBelowZero) return [size === '0' ? size : `-${size}`];
  return negative && /^\s*\(\S+\)\s*$/.test(toAscii(answer)) ? [size, `-${size}`] : [size];
}
