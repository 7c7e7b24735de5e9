// The judge of finished work. It finds the simplest account of a pupil's moves, and says only what every
// account that is as simple would also say.
import type { Solution } from '../arithmetic/solve.js';
import { resized } from '../model/column.js';
import type { FrameKind } from '../model/settings.js';
import { arrangeSteps } from './expected-steps.js';
import { COSTS, DOUBT, rulerFor, type Ruler } from './outcome.js';
import { ORDERS, type Order } from './orders.js';
import { amountOf, partsOf, rowStarts, spansRows, type Part } from './parts.js';
import { ruleMissed, rulesMade, rulesMadeAsWorked } from './rules-shown.js';
import { search, type Leg, type Point } from './search.js';
import { withoutStrays } from './strays.js';
import { snapshotsOf, type PupilMove, type Snapshot } from './stretch.js';

export type { PupilMove };

export interface Account {
  /**
   * The first slip that was not put right, only where the moves show it. `row` counts from 0 over the numbers of a
   * sum. `from` is the index of the first move of that row, in the work that the pupil kept. For a row that was
   * skipped it is where that move should have been, which may be the end of the list.
   */
  readonly slip?: { readonly row: number; readonly from: number };
  /** Ids of the rules that the pupil's own moves got wrong. */
  readonly missed: readonly string[];
  /** Ids of the rules that they made right, once for each time. */
  readonly right: readonly string[];
}

/** What an account holds against the pupil. */
interface Blame {
  /**
   * The row of the first slip that still stands, and then any that it could be swapped with. It is empty if the row is
   * in doubt, and absent with no such slip.
   */
  readonly rows?: readonly number[];
  readonly missed: readonly string[];
}

/** What the blame for a leg depends on. */
interface Work {
  readonly parts: readonly Part[];
  readonly kind: FrameKind;
  readonly isSum: boolean;
  readonly order: Order;
}

/** One way to read the moves from first to last. */
interface Candidate {
  readonly end: Leg;
  readonly order: Order;
  readonly cost: number;
}

const NOTHING: Account = { missed: [], right: [] };

/** Twice what the longest sum needs, bead by bead. */
const MOST_MOVES = 10_000;

/** How many aims the judge tries before it gives up. It bounds the time that a muddle of moves can take. */
const MOST_AIMS = { inAll: 1_000_000, perMove: 1000, forSeveralSlips: 400_000 };

/** Most work has no slip, or one. Looking only that far at first saves most of the time. */
const LIMITS = [DOUBT, COSTS.oneBead + DOUBT + 1, COSTS.oneBead + COSTS.takenBack + DOUBT + 1];

/** The account of moves that start from a cleared frame, or from after the solution's first `given` steps. */
export function accountOf(
  text: string,
  solution: Solution,
  kind: FrameKind,
  moves: readonly PupilMove[],
  given = 0,
): Account {
  if (moves.length === 0 || moves.length > MOST_MOVES) return NOTHING;
  const { steps, columns, unit } = solution;
  const start = steps[given - 1]?.beads ?? resized([], columns);
  const expected = arrangeSteps(steps.slice(given), start, kind);
  const read = (list: readonly PupilMove[]): Snapshot[] =>
    snapshotsOf(start, list, kind.base, columns - 1 - unit);
  const starts = rowStarts(text, expected);
  const parts = partsOf(expected, starts);
  // Other work has sound ways that the judge does not know, so it blames nothing there.
  if (parts.length === 0) return { missed: [], right: rulesMadeAsWorked(expected, read(moves)) };

  const candidates = simplest(
    [moves, ...withoutStrays(start, moves)].map(read),
    parts,
    rulerFor(kind, columns),
  );
  const [best] = candidates;
  if (!best) return NOTHING;
  const isSum = starts.length > 0;
  const { rows = [], missed } = candidates
    .map(({ end, order }) => blameOf(end, { parts, kind, isSum, order }))
    .reduce(agreed);
  const legs = legsTo(best.end);
  const right = legs.flatMap((leg) => rulesMade(leg, kind));
  const [row] = rows;
  const isShown = starts.length > 1 && row !== undefined;
  return isShown ? { slip: { row, from: firstMoveOf(row, legs) }, missed, right } : { missed, right };
}

/** The simplest account, and then all that are as good. Each version of the moves after the first leaves out a stray bead. */
function simplest(versions: readonly Snapshot[][], parts: readonly Part[], ruler: Ruler): Candidate[] {
  // An account that needs a slip for every few digits explains nothing: the pupil was doing something else.
  const mostCost = 2 * COSTS.oneBead + parts.length;
  const budget = { aims: MOST_AIMS.inAll + MOST_AIMS.perMove * (versions[0]?.length ?? 0) };
  const limits = [...LIMITS, mostCost + DOUBT];
  for (const limit of limits) {
    const found: Candidate[] = [];
    let least = Infinity;
    // Among several slips, a stray bead is cheaper to count as one more than to look for.
    const isLast = limit === limits.at(-1);
    const tried = isLast ? versions.slice(0, 1) : versions;
    if (isLast) budget.aims = Math.min(budget.aims, MOST_AIMS.forSeveralSlips);
    for (const [version, snapshots] of tried.entries()) {
      for (const order of ORDERS) {
        if (least === 0) break;
        const extra = order.cost + (version > 0 ? COSTS.takenBack : 0);
        const room = Math.min(limit, least + DOUBT) - extra;
        for (const end of search(snapshots, parts, order, ruler, room, budget)) {
          found.push({ end, order, cost: end.cost + extra });
          least = Math.min(least, end.cost + extra);
        }
      }
    }
    // An account whose rivals were not all heard cannot be trusted.
    if (budget.aims < 0) break;
    if (least + DOUBT <= limit)
      return found.filter(({ cost }) => cost < least + DOUBT).sort((a, b) => a.cost - b.cost);
  }
  return [];
}

/** The simplest account that ends with this leg, from its start. */
function legsTo(end: Leg): Leg[] {
  const legs: Leg[] = [];
  for (let leg: Leg | undefined = end; leg; leg = leg.from.legs[0]) legs.push(leg);
  return legs.reverse();
}

function firstMoveOf(row: number, legs: readonly Leg[]): number {
  const leg = legs.find(({ aim }) => [...aim.skipped, ...aim.parts].some((part) => part.row === row));
  return (leg as Leg).from.snapshot.count;
}

/** What all the accounts that end with this leg agree on. */
function blameOf(end: Leg, work: Work): Blame {
  // A set is also walked through whatever is added to it on the way.
  const points = new Set([end.from]);
  for (const { legs } of points) for (const { from } of legs) points.add(from);

  const blames = new Map<Point, Blame>();
  const after = (leg: Leg): Blame => blameAfter(blames.get(leg.from) ?? { missed: [] }, leg, work);
  for (const point of [...points].sort((a, b) => a.snapshot.count - b.snapshot.count)) {
    if (point.legs.length > 0) blames.set(point, point.legs.map(after).reduce(agreed));
  }
  return after(end);
}

function blameAfter(before: Blame, leg: Leg, work: Work): Blame {
  const { from, aim, stretch } = leg;
  const rule = ruleMissed(leg, work.kind, work.isSum);
  const isRight = stretch.to.total === from.due + aim.amount + amountOf(aim.skipped);
  return {
    rows: isRight ? undefined : (before.rows ?? rowsOf(leg, work)),
    missed: rule && !before.missed.includes(rule) ? [...before.missed, rule] : before.missed,
  };
}

/** The rows that may be at fault for a leg that went wrong. */
function rowsOf(leg: Leg, { parts, order }: Work): number[] {
  const { aim, outcome } = leg;
  // A stray bead belongs to the row that was worked just before it.
  const owner = outcome === 'stray' ? legsTo(leg).findLast((each) => each.aim.parts.length > 0)?.aim : aim;
  const wrong = aim.skipped.length > 0 ? aim.skipped : (owner?.parts ?? []);
  const [first] = wrong;
  if (!first) return [];
  // One or two numbers on the frame may be an answer from the head, and not the start of the work.
  const isEndOfWork = outcome === 'stopped' && first.row > 1;
  if (spansRows(wrong) && !isEndOfWork) return [];
  return order.rowsOf(wrong, parts);
}

/** As much of the first blame as the second bears out. */
function agreed(first: Blame, second: Blame): Blame {
  const isSame = first.rows
    ? first.rows.slice(0, 1).every((row) => second.rows?.includes(row))
    : !second.rows;
  return {
    rows: isSame ? first.rows : [],
    missed: first.missed.filter((rule) => second.missed.includes(rule)),
  };
}
