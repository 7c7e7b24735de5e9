// A pupil who misreads one number works another sum, soundly. The last total tells what each row would have been read as.
import { power } from '../model/exact.js';
import { RADIX } from '../model/settings.js';
import type { Ruler } from './outcome.js';
import { amountOf, byRow, type Part } from './parts.js';
import type { Snapshot } from './stretch.js';

/** Each misreading means reading all the moves again, so a longer sum is tried only in its written order. */
const MOST_ROWS = 15;

export interface Misread {
  /** The digits of the sum that the pupil had in mind. */
  readonly sum: readonly Part[];
  /** The row as it is written, and as it was read. */
  readonly row: readonly Part[];
  readonly read: readonly Part[];
  /** The written digits that were read as others. */
  readonly digits: readonly Part[];
}

/** The sums that end on the pupil's total, with one number misread. */
export function misreadings(parts: readonly Part[], snapshots: readonly Snapshot[], ruler: Ruler): Misread[] {
  const totals = snapshots.map(({ total }) => total);
  const [start = 0n] = totals;
  const error = (totals.at(-1) ?? start) - start - amountOf(parts);
  const rows = byRow(parts);
  const shown = new Set(totals);
  let total = start;
  return rows.flatMap((row, index) => {
    const written = amountOf(row);
    const read = written + error;
    const isShown = shown.has(total) && shown.has(total + read);
    total += written;
    if (!mayBeReadAs(written, read, ruler) || (rows.length > MOST_ROWS && !isShown)) return [];
    const digits = digitsOf(read, (row[0] as Part).row, ruler);
    const sum = rows.with(index, digits).flat();
    return {
      sum: sum.map((part, at) => ({ ...part, index: at })),
      row,
      read: digits,
      digits: row.filter(({ amount }) => !digits.some((each) => each.amount === amount)),
    };
  });
}

/** With the wrong sign, as a number close by (68 as 71), or with one digit changed (368 as 868). */
function mayBeReadAs(written: bigint, read: bigint, { base }: Ruler): boolean {
  if (read * written <= 0n || read === written) return read === -written;
  const radix = RADIX[base];
  const [before, after] = [written.toString(radix), read.toString(radix)];
  const changed = [...before].filter((digit, index) => digit !== after[index]);
  return Math.abs(Number(read - written)) < radix || (before.length === after.length && changed.length === 1);
}

function digitsOf(number: bigint, row: number, { base, columns }: Ruler): Part[] {
  return Array.from({ length: columns }, (_, column) => {
    const place = power(base, columns - 1 - column);
    const digit = (number / place) % BigInt(RADIX[base]);
    return { index: 0, row, column, change: Number(digit), amount: digit * place, isMisread: true };
  }).filter(({ change }) => change !== 0);
}
