// Pupils borrow and repay at different times, and in different columns. To the right of the loan, they all make the same
// moves, which are those of a sum that has its loan from the start and so never goes below zero.
import type { Solution } from '../arithmetic/solve.js';
import { column, EMPTY, resized, sameBeads, worth } from '../model/column.js';
import { power } from '../model/exact.js';
import { RADIX } from '../model/settings.js';
import { unitsOf } from '../model/value.js';
import type { Account } from './account.js';
import { snapshotsOf, type PupilMove, type Snapshot } from './stretch.js';

type Slip = NonNullable<Account['slip']>;

export interface StandingLoan {
  /** Where the borrowed 1 stands. */
  readonly column: number;
  /** The moves as they would be with it, each with the signed total that it leaves. */
  readonly moves: readonly Snapshot[];
  /** A slip that was found in those, by the pupil's own moves. There is none if it may be another way to borrow. */
  slipFor(slip: Slip): Slip | undefined;
}

/**
 * `totals` are those after each row, in units of the last column. There is nothing if they outgrow the first loan, for
 * then the same beads could be a complement or not.
 */
export function withStandingLoan(
  { steps, columns, unit, base }: Solution,
  totals: readonly bigint[],
  own: readonly PupilMove[],
): StandingLoan | undefined {
  const at = Math.max(...steps.filter(({ task }) => task === 'lend').map((step) => step.column));
  const [loan, place] = [power(base, columns - 1 - at), power(base, columns - 2 - at)];
  const most = totals.reduce((a, b) => (a > b ? a : b));
  const least = totals.reduce((a, b) => (a < b ? a : b));
  // The column after the loan holds a low digit above zero, and a high one below.
  const [highest, lowest] = [Number(most / place), Number((loan + least) / place)];
  if (lowest - highest < 2) return undefined;
  const turn = Math.ceil((highest + lowest) / 2);

  const [start, ...snapshots] = snapshotsOf(resized([], columns), own, base, columns - 1 - unit).map(
    (each) => {
      const isAbove = worth(each.beads[at + 1] ?? EMPTY) < turn;
      const beads = resized([column(0, Number(isAbove)), ...each.beads.slice(at + 1)], columns);
      return { ...each, beads, total: unitsOf(beads, base) - loan };
    },
  );
  const moves = snapshots.filter(
    ({ beads }, index) => !sameBeads(beads, (snapshots[index - 1] ?? (start as Snapshot)).beads),
  );

  const shown = new Set(moves.map(({ total }) => total));
  const isShownWithSmallerLoan = (total: bigint): boolean => {
    for (
      let smaller = place;
      smaller > 0 && smaller >= total && smaller >= -total;
      smaller /= BigInt(RADIX[base])
    )
      if (shown.has(total + smaller)) return true;
    return false;
  };
  const slipFor = ({ row, from }: Slip): Slip | undefined => {
    // Rows that are taken in another order make other totals, which the loan may be too small for.
    if (!totals.slice(0, row).every((total) => shown.has(total))) return undefined;
    // A smaller loan looks like a stray bead, in the row that takes it or the one before.
    if (totals.slice(Math.max(row - 1, 0), row + 2).some(isShownWithSmallerLoan)) return undefined;
    return { row, from: moves[from - 1]?.count ?? 0 };
  };
  return { column: at, moves, slipFor };
}
