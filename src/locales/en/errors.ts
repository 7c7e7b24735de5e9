import { REASONS, type Reason, type ReasonParams } from '../../model/reasons.js';
import type { Counting } from './counting.js';

/** What every message here is given. */
export interface Refused extends Counting {
  /** The text that was refused, cut short enough to show. */
  input: string;
  /** Where it starts in an expression, from 1. It is 0 for a number that stands alone. */
  position: number;
}

export function quote({ input, position }: Refused): string {
  return position > 0 ? `“${input}” at position ${position}` : `“${input}”`;
}

/** Why a number was refused, on an abacus or in an expression. `REASONS` describes each message and its parameters. */
export type ErrorMessages = { [R in keyof typeof REASONS]: (error: Refused & ReasonParams<R>) => string };

/** The model must word its own errors, so the English is there. */
export const errors = Object.fromEntries(
  Object.entries(REASONS).map(([reason, { english }]) => [
    reason,
    (error: Refused) => `${quote(error)} ${english(error as never)}.`,
  ]),
) as Record<Reason, unknown> as ErrorMessages;
