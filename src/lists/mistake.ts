import type { SolveError } from '../arithmetic/error.js';
import { lists as english } from '../locales/en/lists.js';
import { describe } from '../model/error.js';
import { DECIMALS, writeWhole } from '../problems/problem.js';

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

type Where = Pick<Mistake, 'place' | 'line' | 'text'>;

/** The key of each reason's words. */
export type Cause = Exclude<keyof typeof english, 'leftOut' | 'moreLeftOut' | 'doubtfulMark'>;

/** Each of the other causes is a limit, or a line with two readings. */
const CODES: Partial<Record<Cause, Mistake['code']>> = {
  negativeAnswer: 'negative',
  negativeNumber: 'negative',
  inexactAnswer: 'inexact',
  remainderAnswer: 'inexact',
  wrongAnswer: 'wrong-answer',
  notAProblem: 'not-a-problem',
  answerKey: 'not-a-problem',
};

/** `limit` is the one that a whole list has passed. */
export function mistakeFor(why: Cause | SolveError, where: Where, limit = 0): Mistake {
  const entry = { ...where, text: describe(where.text) };
  if (typeof why !== 'string') return { ...entry, code: why.code, message: why.message, error: why };
  const words = english[why];
  const values = { decimals: DECIMALS, limit: writeWhole(limit, 'decimal'), write: String };
  const message = typeof words === 'string' ? words : words(values);
  return { ...entry, code: CODES[why] ?? (limit ? 'too-long' : 'ambiguous'), message, cause: why };
}
