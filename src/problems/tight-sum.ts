// Sums that only just fit their options, which building at random does not find. One is searched for, and the
// others are made by changing it a little at a time.
import type { Random } from './random.js';
import type { Lengths } from './recipe.js';
import type { Rulebook, Total } from './rulebook.js';
import type { Row, Sign } from './sum.js';

export interface TightPlan {
  readonly rulebook: Rulebook;
  readonly lengths: Lengths;
  readonly rows: number;
  readonly minus: number;
  /** A listed rule that the sum must need. */
  readonly wanted?: string;
}

/** A sum so far, as its last digit and the path before that. */
interface Path {
  readonly total: Total;
  readonly hasWanted: boolean;
  readonly last?: {
    readonly before: Path;
    readonly sign: Sign;
    readonly digit: number;
    readonly isFirst: boolean;
  };
}

/** About how many paths a search follows in all, so that a refusal does not take long. */
const PATHS = 2500;
const FEWEST_PATHS = 2;

/** For each count of added and subtracted rows, it follows the paths that leave the most room for more. */
export function searchSum(plan: TightPlan): readonly Row[] | undefined {
  const { rows, minus, lengths, wanted } = plan;
  const width = Math.max(FEWEST_PATHS, Math.floor(PATHS / ((rows - minus) * (minus + 1) * lengths[1])));
  const keepBest = bestPaths(plan, width);
  // By the number of rows that are subtracted.
  const paths: Path[][] = [[{ total: [], hasWanted: !wanted }]];
  for (let adds = 1; adds <= rows - minus; adds++) {
    for (let subtractions = 0; subtractions <= minus; subtractions++) {
      paths[subtractions] = keepBest([
        ...withRow(plan, paths[subtractions] ?? [], 1, keepBest),
        ...withRow(plan, paths[subtractions - 1] ?? [], -1, keepBest),
      ]);
    }
  }
  const found = paths[minus]?.find(({ total, hasWanted }) => hasWanted && total.some(Boolean));
  return found && rowsAlong(found);
}

function withRow(plan: TightPlan, paths: Path[], sign: Sign, keepBest: (paths: Path[]) => Path[]): Path[] {
  const { rulebook, lengths, wanted = '' } = plan;
  let begun: Path[] = [];
  for (let place = lengths[1] - 1; place >= 0; place--) {
    const next: Path[] = [];
    const extend = (before: Path, isFirst: boolean): void => {
      const isWorking = paths[0]?.last !== undefined;
      for (let digit = isFirst ? 1 : 0; digit < rulebook.radix; digit++) {
        const change = sign * digit;
        if (rulebook.reach(before.total, place, change) === undefined) continue;
        const isWanted = isWorking && rulebook.listedFor(before.total[place] ?? 0, change).includes(wanted);
        next.push({
          total: rulebook.apply(before.total, place, change),
          hasWanted: before.hasWanted || isWanted,
          last: { before, sign, digit, isFirst },
        });
      }
    };
    for (const path of begun) extend(path, false);
    if (place >= lengths[0] - 1) for (const path of paths) extend(path, true);
    begun = keepBest(next);
  }
  return begun;
}

/** Room is for the commoner sign. Paths that have yet to need the wanted rule compete only with each other. */
function bestPaths({ rulebook, lengths, rows, minus }: TightPlan, width: number): (paths: Path[]) => Path[] {
  const sign = 2 * minus > rows ? -1 : 1;
  const runs = longestRuns(rulebook, sign, rows);
  const rank = (path: Path): { path: Path; room: number; value: number } => {
    let room = 0;
    for (let place = lengths[0] - 1; place < lengths[1]; place++)
      room += runs[path.total[place] ?? 0] as number;
    return { path, room, value: path.total.reduceRight((sum, digit) => sum * rulebook.radix + digit, 0) };
  };
  return (paths) =>
    [true, false].flatMap((hasWanted) =>
      paths
        .filter((path) => path.hasWanted === hasWanted)
        .map(rank)
        .sort((a, b) => b.room - a.room || sign * (a.value - b.value))
        .filter(({ value }, index, ranked) => value !== ranked[index - 1]?.value)
        .slice(0, width)
        .map(({ path }) => path),
    );
}

/** By the digit on a column, how many rows of one sign it can take in a run, up to `most`. */
function longestRuns(rulebook: Rulebook, sign: Sign, most: number): number[] {
  const { radix } = rulebook;
  const digits = Array.from({ length: radix }, (_, digit) => digit);
  // With 1 on the left, a carry or a borrow needs no rule of its own.
  const nextDigits = digits.map((digit) =>
    digits
      .filter((size) => size > 0 && rulebook.reach([digit, 1], 0, sign * size) !== undefined)
      .map((size) => (digit + sign * size + radix) % radix),
  );
  let runs = digits.map(() => 0);
  for (let row = 0; row < most; row++)
    runs = nextDigits.map((next) => Math.max(0, ...next.map((digit) => 1 + (runs[digit] as number))));
  return runs;
}

function rowsAlong(path: Path): Row[] {
  const rows: Row[] = [];
  let digits: number[] = [];
  for (let { last } = path; last; { last } = last.before) {
    digits.unshift(last.digit);
    if (!last.isFirst) continue;
    rows.unshift({ sign: last.sign, digits });
    digits = [];
  }
  return rows;
}

/** Tries so many small changes, and keeps each that leaves the sum within its plan. */
export function varySum(
  sum: readonly Row[],
  plan: TightPlan,
  changes: number,
  random: Random,
): readonly Row[] {
  let rows = sum;
  for (let count = 0; count < changes; count++) {
    // In a tight sum, a change often fits only together with another.
    const once = changed(rows, plan, random);
    const next = random(2) === 0 ? once : changed(once, plan, random);
    if (keepsTo(plan, next)) rows = next;
  }
  return rows;
}

/** Two rows change places, or one has a digit drawn again, or gains or loses its first. */
function changed(sum: readonly Row[], { rulebook }: TightPlan, random: Random): Row[] {
  const rows = [...sum];
  const index = random(rows.length);
  const row = rows[index] as Row;
  if (random(3) === 0) {
    const other = random(rows.length);
    [rows[index], rows[other]] = [rows[other] as Row, row];
    return rows;
  }
  const digits = [0, ...row.digits];
  digits[random(digits.length)] = random(rulebook.radix);
  while (digits[0] === 0) digits.shift();
  rows[index] = { sign: row.sign, digits };
  return rows;
}

function keepsTo({ rulebook, lengths: [fewest, most], wanted }: TightPlan, rows: readonly Row[]): boolean {
  if (rows.some(({ digits }) => digits.length < fewest || digits.length > most)) return false;
  let total: Total = [];
  let hasWanted = !wanted;
  for (const [row, { sign, digits }] of rows.entries()) {
    for (const [index, digit] of digits.entries()) {
      const place = digits.length - 1 - index;
      if (rulebook.reach(total, place, sign * digit) === undefined) return false;
      hasWanted ||= row > 0 && rulebook.listedFor(total[place] ?? 0, sign * digit).includes(wanted as string);
      total = rulebook.apply(total, place, sign * digit);
    }
  }
  return hasWanted && total.some(Boolean);
}
