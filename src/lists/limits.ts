// How long a list may be, and how much work it takes, so that one which would freeze the page is refused.
import { SolveError } from '../arithmetic/error.js';
import type { Solution } from '../arithmetic/solve.js';
import { toAscii } from '../model/parse.js';

export const MAX_PROBLEMS = 1000;
export const MAX_CHARACTERS = 50_000;

/** A short list of huge numbers is slow to work too, so the steps of a whole list are limited. */
export const MAX_STEPS = 150_000;

/** The refusals that can come after much of the work has been done. */
const LATE_REFUSALS = ['too-long', 'too-wide', 'inexact', 'division-by-zero', 'negative-root'];

/** A digit of either base, or an exponent, which stands for as many digits as it says. */
const DIGIT_OR_EXPONENT = /e[+-]?(\d{1,2})|[\da-f]/gi;

/** A sign of multiplication, division or a root, whose steps grow with the square of the digits. */
const SLOW_SIGN = /[*x×✕✖⋅∗/÷∕➗√∛]|sqrt|cbrt/i;

/** A step takes longer on a wide frame, so it counts once for each of this many columns. */
const COLUMNS_PER_STEP = 20;

function digitsOf(text: string): number {
  let digits = 0;
  for (const [, exponent = 0] of toAscii(text).matchAll(DIGIT_OR_EXPONENT)) digits += 1 + Number(exponent);
  return digits;
}

/** A rough guess, so that one huge product is refused before it is worked. */
export function stepsExpected(text: string): number {
  return SLOW_SIGN.test(toAscii(text)) ? digitsOf(text) ** 2 / 4 : 0;
}

/** The steps that a problem took. A refusal does not tell, so it is charged as a long multiplication. */
export function stepsSpent(text: string, result: Solution | SolveError): number {
  if (!(result instanceof SolveError))
    return result.steps.length * Math.ceil(result.columns / COLUMNS_PER_STEP);
  if (!LATE_REFUSALS.includes(result.code) || result.reason === 'tooManyCharacters') return 0;
  return Math.min(2 * digitsOf(text) ** 2, MAX_STEPS / 4);
}
