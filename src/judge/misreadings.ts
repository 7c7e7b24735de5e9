// A pupil who misreads one number, or reads it twice, works another sum soundly. The last total tells what each row would
// have been read as.
import { power } from '../model/exact.js';
import { RADIX } from '../model/settings.js';
import { COSTS, type Ruler } from './outcome.js';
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
  /** What it adds to the cost of an account. */
  readonly cost: number;
}

/** The sums that end on the pupil's total, with one number misread or repeated. */
export function misreadings(parts: readonly Part[], snapshots: readonly Snapshot[], ruler: Ruler): Misread[] {
  const totals = snapshots.map(({ total }) => total);
  const [start = 0n] = totals;
  const error = (totals.at(-1) ?? start) - start - amountOf(parts);
  const rows = byRow(parts);
  const numbers = rows.map(amountOf);
  const shown = new Set(totals);
  let total = start;
  return rows.flatMap((row, index) => {
    const written = amountOf(row);
    const read = written + error;
    const isShown = shown.has(total) && shown.has(total + read);
    total += written;
    if (rows.length > MOST_ROWS && !isShown) return [];

    const readAs = (digits: Part[], cost: number): Misread => ({
      sum: rows
        .with(index, digits)
        .flat()
        .map((part, at) => ({ ...part, index: at })),
      row,
      read: digits,
      digits: row.filter((digit) => isChanged(digit, digits)),
      cost,
    });
    const cost = costOfReading(written, read, numbers, ruler);
    const repeated = withRepeat(row, rows[index - 1] ?? [], error);
    return [
      ...(cost === undefined ? [] : [readAs(digitsOf(read, (row[0] as Part).row, ruler), cost)]),
      ...(repeated ? [readAs(repeated, COSTS.repeated)] : []),
    ];
  });
}

/** Whether a written digit was worked as another. A lone 1 that is worked twice is one bead too many, as a 2 would be. */
function isChanged({ amount, change }: Part, read: readonly Part[]): boolean {
  const [again, ...others] = read.filter(({ isRepeat }) => isRepeat);
  const isOneBeadMore = again?.amount === amount && Math.abs(change) === 1 && others.length === 0;
  return isOneBeadMore || !read.some((each) => each.amount === amount);
}

/** A row, and then what a pupil who lost their place worked again to be out by this `error`: it, a digit, or two rows. */
function withRepeat(row: readonly Part[], above: readonly Part[], error: bigint): Part[] | undefined {
  const choices = [row, ...row.map((digit) => [digit]), [...above, ...row]];
  const again = choices.find((each) => amountOf(each) === error);
  if (!again || error === 0n) return undefined;
  return [...row, ...again].map((part, at) => ({ ...part, isMisread: true, isRepeat: at >= row.length }));
}

/**
 * A number is easily read with the wrong sign, as another of the sum's `numbers`, as one close by (68 as 71), with one
 * digit changed (368 as 868), without its first digit, with its digits in another order, or with a 0 more or less.
 * There is no cost if it cannot be read so at all.
 */
function costOfReading(
  written: bigint,
  read: bigint,
  numbers: readonly bigint[],
  { base }: Ruler,
): number | undefined {
  if (read * written <= 0n || read === written) return read === -written ? COSTS.misread : undefined;
  const radix = RADIX[base];
  const [before, after] = [[...written.toString(radix)], [...read.toString(radix)]];
  const changed = before.filter((digit, index) => digit !== after[index]);
  const figuresOf = (digits: string[]): string => digits.toSorted().join('').replaceAll('0', '');
  const isEasy =
    numbers.some((number) => number === read || number === -read) ||
    Math.abs(Number(read - written)) < radix ||
    (before.length === after.length && changed.length === 1) ||
    Math.abs(Number(read)) === parseInt(before.join('').replace(/^-?./, ''), radix) ||
    figuresOf(before) === figuresOf(after);
  if (isEasy) return COSTS.misread;
  return after.length <= before.length + 1 ? COSTS.otherNumber : undefined;
}

function digitsOf(number: bigint, row: number, { base, columns }: Ruler): Part[] {
  return Array.from({ length: columns }, (_, column) => {
    const place = power(base, columns - 1 - column);
    const digit = (number / place) % BigInt(RADIX[base]);
    return { index: 0, row, column, change: Number(digit), amount: digit * place, isMisread: true };
  }).filter(({ change }) => change !== 0);
}
