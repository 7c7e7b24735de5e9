import { describe } from '../model/error.js';

export type SolveErrorCode =
  | 'empty'
  | 'bad-digit'
  | 'bad-character'
  | 'bad-number'
  | 'missing-number'
  | 'missing-operator'
  | 'unmatched-bracket'
  | 'too-long'
  | 'too-deep'
  | 'division-by-zero'
  | 'negative-root'
  | 'inexact'
  | 'too-wide'
  | 'bad-method'
  | 'bad-setting';

/** A piece of the expression, as it was typed. */
export interface Span {
  readonly index: number;
  readonly text: string;
}

/** An expression that cannot be worked. The `code` is for programs, and the message for people. */
export class SolveError extends Error {
  override readonly name = 'SolveError';

  constructor(
    readonly code: SolveErrorCode,
    /** What was refused, cut short enough to show. */
    readonly input: string,
    /** Where that starts in the expression, from 0. The message counts from 1. */
    readonly index: number,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(code: SolveErrorCode, { index, text }: Span, reason: string): never {
  const input = describe(text);
  throw new SolveError(code, input, index, `“${input}” at position ${index + 1} ${reason}.`);
}
