// A sum or a product as digits to add, and what a pupil may set out to add next.
import type { Step } from '../arithmetic/step.js';
import { tokensOf } from '../arithmetic/tokens.js';
import { power } from '../model/exact.js';
import type { ExpectedSteps } from './expected-steps.js';

/** How far ahead a pupil may work: in parts, in rows that are taken early, and in rows that are joined in the head. */
const REACH = { parts: 60, rows: 10, inHead: 3 };

/** One digit to add to a column, or to take from it. */
export interface Part {
  readonly index: number;
  /** The number of the sum, or the small product, that it belongs to. */
  readonly row: number;
  readonly column: number;
  readonly change: number;
  /** The same, in units of the last column. */
  readonly amount: bigint;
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

/** The aims of a pupil who takes the rows as they are written, and the digits of each in any order. */
export function aimsInOrder(parts: readonly Part[], done: Done): Aim[] {
  const isStart = done.next === 0 && done.ahead.length === 0;
  const rows = byRow(partsLeft(parts, done, 2 * REACH.parts));
  const [row = [], following = []] = rows;
  const inHead = rows.slice(1, REACH.inHead).map((_, index) => rows.slice(0, index + 2).flat());
  if (isStart && rows.length > REACH.inHead) inHead.push([...parts]);
  return [
    ...piecesOf(row).map((each) => aimAt(each)),
    ...piecesOf(following).map((each) => aimAt(each, row)),
    ...inHead.map((each) => aimAt(each)),
  ];
}

/** The aims of a pupil who picks and chooses. Equal digits make the same moves, so the first stands for them all. */
export function aimsInAnyOrder(parts: readonly Part[], done: Done): Aim[] {
  const left = partsLeft(parts, done, REACH.parts);
  const rows = byRow(left).slice(0, REACH.rows);
  const aims = [...left.map((part) => [part]), ...rows].map((each) => aimAt(each));
  const amounts = new Set<bigint>();
  return aims.filter(({ amount }) => !amounts.has(amount) && amounts.add(amount));
}

export function spansRows(parts: readonly Part[]): boolean {
  return parts[0]?.row !== parts.at(-1)?.row;
}

export function amountOf(parts: readonly Part[]): bigint {
  return parts.reduce((sum, { amount }) => sum + amount, 0n);
}

function aimAt(parts: readonly Part[], skipped: readonly Part[] = []): Aim {
  return { parts, amount: amountOf(parts), skipped };
}

/** Each digit of a row, and the row as a whole. */
function piecesOf(row: Part[]): Part[][] {
  return [...row.map((part) => [part]), ...(row.length > 1 ? [row] : [])];
}

function byRow(parts: readonly Part[]): Part[][] {
  const rows: Part[][] = [];
  for (const part of parts) {
    const last = rows.at(-1);
    if (last?.[0]?.row === part.row) last.push(part);
    else rows.push([part]);
  }
  return rows;
}
