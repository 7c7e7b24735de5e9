// A sum or a product as digits to add.
import type { Step } from '../arithmetic/step.js';
import { tokensOf } from '../arithmetic/tokens.js';
import { power } from '../model/exact.js';
import type { ExpectedSteps } from './expected-steps.js';

/** One digit to add to a column, or to take from it. */
export interface Part {
  readonly index: number;
  /** The number of the sum, or the small product, that it belongs to. */
  readonly row: number;
  readonly column: number;
  readonly change: number;
  /** The same, in units of the last column. */
  readonly amount: bigint;
  /** Whether it belongs to a number that the pupil read in place of the written one. */
  readonly isMisread?: boolean;
  /** Whether the pupil had worked it once already. */
  readonly isRepeat?: boolean;
}

/** The parts that are behind the pupil: all before `next`, and those in `ahead`. */
export interface Done {
  readonly next: number;
  readonly ahead: readonly number[];
}

/** What a few moves may have been meant to add: a digit, the rest of a row, several rows, or nothing. */
export interface Aim {
  readonly parts: readonly Part[];
  readonly amount: bigint;
  /** What the pupil must have passed over to come to it. */
  readonly skipped: readonly Part[];
  /** What it adds to the cost of an account. */
  readonly cost: number;
}

export const NO_AIM = aimAt([]);

/** Where each number of a plain sum starts in its text. Any other problem has none. */
export function rowStarts(text: string, { base }: ExpectedSteps): number[] {
  const tokens = tokensOf(text, base);
  const isSum = tokens.every(({ sign, quantity }, index) =>
    index % 2 ? sign === '+' || sign === '-' : quantity,
  );
  return isSum ? tokens.filter(({ quantity }) => quantity).map(({ index }) => index) : [];
}

/** There are none unless all the work is adding digits, which may come in any order. */
export function partsOf({ groups, start, base }: ExpectedSteps, starts: readonly number[]): Part[] {
  if (groups.some(({ batch, change }) => batch > 0 || !change)) return [];
  // A row of 0 has no steps, so rows are counted in the text.
  const rowOf = ({ marks: [mark] }: Step): number =>
    starts.findLastIndex((each) => each <= Number(mark?.index));
  return groups.map(({ index, row, main, change = 0 }) => ({
    index,
    row: starts.length > 0 ? rowOf(main) : row,
    column: main.column,
    change,
    amount: BigInt(change) * power(base, start.length - 1 - main.column),
  }));
}

export function partsLeft(parts: readonly Part[], { next, ahead }: Done, most = Infinity): Part[] {
  return parts.slice(next, next + most).filter(({ index }) => !ahead.includes(index));
}

export function doneAfter(done: Done, { parts, skipped }: Aim): Done {
  const made = new Set([...done.ahead, ...[...skipped, ...parts].map(({ index }) => index)]);
  let { next } = done;
  while (made.delete(next)) next++;
  return { next, ahead: [...made].sort((a, b) => a - b) };
}

export function spansRows(parts: readonly Part[]): boolean {
  return parts[0]?.row !== parts.at(-1)?.row;
}

export function amountOf(parts: readonly Part[]): bigint {
  return parts.reduce((sum, { amount }) => sum + amount, 0n);
}

export function aimAt(parts: readonly Part[], skipped: readonly Part[] = [], cost = 0): Aim {
  return { parts, amount: amountOf(parts), skipped, cost };
}

export function byRow(parts: readonly Part[]): Part[][] {
  const rows: Part[][] = [];
  for (const part of parts) {
    const last = rows.at(-1);
    if (last?.[0]?.row === part.row) last.push(part);
    else rows.push([part]);
  }
  return rows;
}
