import type { SolveError } from '../arithmetic/error.js';
import type { Solution } from '../arithmetic/solve.js';
import { tokensOf } from '../arithmetic/tokens.js';
import { trySolve } from '../arithmetic/try-solve.js';
import { digitsIn, toUnits } from '../model/exact.js';
import { parse } from '../model/parse.js';
import type { Base } from '../model/settings.js';
import { placesIn, roundHalfUp, withoutNeedlessZeros, withPoint } from './decimal-text.js';

export interface Problem {
  /** An expression for `solve()`, written in the base. */
  readonly text: string;
  /** What the frame shows at first, in decimal. */
  readonly start: string;
  /** In decimal, with a minus if it is below zero, and no needless zeros. */
  readonly answer: string;
  /** The numbers of a sum that `createProblems()` made, as signed decimal text. */
  readonly rows?: readonly string[];
  /** The places that the answer is rounded to, half up, if it is to be rounded. */
  readonly roundTo?: number;
}

/** The places that a quotient or a root may run to. */
export const DECIMALS = 4;

/** The modern methods make the same moves on every frame, so a problem does not depend on one. */
export function solveProblem(text: string, base: Base, decimals = DECIMALS): Solution | SolveError {
  return trySolve(text, { base, decimals });
}

/** The places to work a quotient or a root to. One that is to be rounded needs a place more than its answer. */
export function placesToWork({ text, answer, roundTo }: Omit<Problem, 'start'>): number {
  if (roundTo === undefined) return Math.max(DECIMALS, placesIn(answer));
  // In 1 ÷ 8 + 1 the quotient must end, however few places the answer keeps.
  const isOneStep = tokensOf(text, 'decimal').filter(({ sign }) => sign).length < 2;
  return isOneStep ? roundTo + 1 : Math.max(DECIMALS, roundTo + 1);
}

/** The problem with its answer rounded, if it is to be. That answer must be right to one more place. */
export function rounded(problem: Problem, roundTo: number | undefined): Problem {
  return roundTo === undefined
    ? problem
    : { ...problem, answer: roundHalfUp(problem.answer, roundTo), roundTo };
}

/** How many steps of a problem's solution only set the tally, which is on the frame already. */
export function stepsGiven({ start }: Problem, { steps }: Solution): number {
  return start === '0' ? 0 : steps.findIndex(({ task }) => task !== 'set');
}

/** A whole number as a problem writes it. Commas are spelt out here, so that no locale can change them. */
export function writeWhole(number: number, base: Base): string {
  const digits = digitsIn(number, base);
  return base === 'hex' ? digits : digits.replace(/\B(?=(...)+$)/g, ',');
}

/** The rows of a sum, signed and in the base, if the problem is one. */
export function rowsOf({ text }: Problem, base: Base): string[] | undefined {
  const tokens = tokensOf(text, base);
  const isColumnSum = tokens.every(({ sign, quantity }, index) =>
    index % 2 ? sign === '+' || sign === '-' : quantity,
  );
  if (!isColumnSum || tokens.length < 3) return undefined;
  return tokens.flatMap(({ quantity }, index) =>
    quantity ? (tokens[index - 1]?.sign === '-' ? '-' : '') + quantity.text : [],
  );
}

/** Whether a problem is only a number, to set or to read. */
export function isOnlyNumber({ text }: Problem, base: Base): boolean {
  return tokensOf(text, base).length === 1;
}

/** The total after each row of a sum, as signed decimal text. The rows are signed, and in the base. */
export function runningTotals(rows: readonly string[], base: Base): string[] {
  const sizes = rows.map((row) => parse(row.replace('-', ''), base));
  const places = Math.max(...sizes.map((size) => size.places));
  let total = 0n;
  return sizes.map((size, index) => {
    total += (toUnits(size, places, 'decimal') as bigint) * (rows[index]?.startsWith('-') ? -1n : 1n);
    return withoutNeedlessZeros(withPoint(total, places));
  });
}
