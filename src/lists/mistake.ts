import type { SolveError } from '../arithmetic/error.js';
import { describe } from '../model/error.js';
import { DECIMALS, writeWhole } from '../problems/problem.js';
import { MAX_CHARACTERS, MAX_PROBLEMS, MAX_STEPS } from './limits.js';

/** An entry of a list that cannot be asked, or a whole list that is past a limit. */
export interface Mistake {
  /** Its place in the list, from 1. A whole list has the place 1. */
  readonly place: number;
  /** The line that it starts on, from 1. */
  readonly line: number;
  /** The entry, cut short enough to show. */
  readonly text: string;
  readonly code: SolveError['code'] | 'negative' | 'ambiguous' | 'wrong-answer' | 'not-a-problem';
  readonly message: string;
  /** @internal Why `solve()` refused it, if it did. */
  readonly error?: SolveError;
  /** @internal Otherwise, the key that `locales/` words it by. */
  readonly cause?: Cause;
}

const over = (limit: number): string => `more than ${writeWhole(limit, 'decimal')}`;

/** Each cause's code and message. `locales/` words them by the same keys, and a test keeps its English like this. */
export const CAUSES = {
  negativeAnswer: [
    'negative',
    'The answer is negative, and an abacus has no sign. In a drill or a worksheet, the attribute negative allows it.',
  ],
  negativeNumber: ['negative', 'A number alone is to be set on the beads, so it cannot be negative.'],
  inexactAnswer: [
    'inexact',
    `The answer is not exact to ${DECIMALS} places. In a drill or a worksheet, the attribute round-to allows it.`,
  ],
  remainderAnswer: ['inexact', 'Its answer has a remainder, and an answer here is one number.'],
  wrongAnswer: ['wrong-answer', 'The number given as its answer is not the answer.'],
  notAProblem: ['not-a-problem', 'It looks like a heading, a date or a page number.'],
  answerKey: ['not-a-problem', 'It looks like an answer key, and nothing in a key is asked.'],
  unclearNumbering: [
    'ambiguous',
    'Its first number may be numbering or part of the problem. Write numbering as “1) ”. To keep the number, put “1) ” before it, and write a division with ÷.',
  ],
  unclearColumn: [
    'ambiguous',
    'It may be one sum in a column or several problems. Write one sum on one line, or put a semicolon between problems.',
  ],
  unclearComma: [
    'ambiguous',
    'Its comma may be inside a number or between two problems. Put a semicolon between problems.',
  ],
  unclearSpace: [
    'ambiguous',
    'Its space may be inside a number or between two problems. Take the space out, or put a semicolon there.',
  ],
  unclearSign: [
    'ambiguous',
    'Its first mark may be a bullet or a minus. Take a bullet out, or write a minus as in “-5”.',
  ],
  unclearCells: ['ambiguous', 'It has more cells than the header row has titles.'],
  tooManyProblems: ['too-long', `The list is not used: it has ${over(MAX_PROBLEMS)} problems.`],
  tooManyCharacters: ['too-long', `The list is not used: it has ${over(MAX_CHARACTERS)} characters.`],
  tooManySteps: ['too-long', `The list is not used: it takes ${over(MAX_STEPS)} steps on the beads.`],
} as const;

export type Cause = keyof typeof CAUSES;

export function mistakeFor(why: Cause | SolveError, place: number, line: number, entry: string): Mistake {
  const text = describe(entry);
  if (typeof why !== 'string') return { place, line, text, code: why.code, message: why.message, error: why };
  const [code, message] = CAUSES[why];
  return { place, line, text, code, message, cause: why };
}
