// The judge of finished work. It finds the simplest account of a pupil's moves, and says only what every
// account that is as simple would also say.
import type { Solution } from '../arithmetic/solve.js';
import { resized } from '../model/column.js';
import type { FrameKind } from '../model/settings.js';
import { arrangeSteps } from './expected-steps.js';
import { misreadings, type Misread } from './misreadings.js';
import { COSTS, DOUBT, isRare, rulerFor, type Ruler } from './outcome.js';
import { ORDERS, type Order } from './orders.js';
import { amountOf, partsOf, rowStarts, spansRows, type Aim, type Part } from './parts.js';
import { ruleMissed, rulesMade, rulesMadeAsWorked, rulesPassedOver } from './rules-shown.js';
import { planFor, search, type Leg, type Point, type Slips } from './search.js';
import { withoutStrays, type Version } from './strays.js';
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
  readonly misread: Misread | undefined;
}

/** One way to read the moves from first to last. */
interface Candidate {
  readonly end: Leg;
  readonly order: Order;
  readonly misread: Misread | undefined;
  readonly cost: number;
}

const NOTHING: Account = { missed: [], right: [] };

/** Twice what the longest sum needs, bead by bead. */
const MOST_MOVES = 10_000;

/** How many aims the judge tries before it gives up. It bounds the time that a muddle of moves can take. */
const MOST_AIMS = { inAll: 500_000, perMove: 1200, beyondOneSlip: 200_000 };

/** Most work has no slip, or one. Looking only that far at first saves most of the time. */
const LIMITS = [0, COSTS.oneBead, COSTS.oneBead + COSTS.takenBack].map((cost) => cost + COSTS.detour + DOUBT);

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

  const isSum = starts.length > 0;
  const ruler = rulerFor(kind, columns);
  const misreads = isSum ? misreadings(parts, read(moves), ruler) : [];
  const versions = [{ moves, cost: 0 }, ...withoutStrays(start, moves)].map((each) => ({
    ...each,
    moves: read(each.moves),
  }));
  const candidates = simplest(versions, parts, misreads, ruler, 'any');
  const [best] = candidates;
  if (!best) return NOTHING;
  // Two common slips are as likely as a rare one, and often make the same moves.
  if (needsRareSlip(best)) {
    const rivals = simplest(versions, parts, [], ruler, 'common');
    candidates.push(...rivals.filter(({ cost }) => cost < best.cost + COSTS.oneBead));
  }
  const blames = candidates.map(({ end, order, misread }) =>
    blameOf(end, { parts, kind, isSum, order, misread }),
  );
  const blame = blames.reduce(agreed);
  const [row] = blame.rows ?? [];
  // A misreading can bear out that a rule was not made, but only a slip of the fingers can show it.
  const missed = candidates.every(({ misread }) => misread) ? [] : blame.missed;
  // Accounts may differ on which of two equal rows came first.
  const legs = legsTo((candidates.find((_, index) => blames[index]?.rows?.[0] === row) ?? best).end);
  const right = legsTo(best.end).flatMap((leg, index, all) =>
    all[index + 1]?.outcome === 'extraCarry' ? [] : rulesMade(leg, kind),
  );
  const isShown = starts.length > 1 && row !== undefined;
  return isShown ? { slip: { row, from: firstMoveOf(row, legs) }, missed, right } : { missed, right };
}

/** The simplest account, and then all that are as good. Each version of the moves after the first leaves out a stray bead. */
function simplest(
  versions: readonly Version<Snapshot>[],
  parts: readonly Part[],
  misreads: readonly Misread[],
  ruler: Ruler,
  slips: Slips,
): Candidate[] {
  // An account that needs a slip for every few digits explains nothing: the pupil was doing something else.
  const mostCost = 2 * COSTS.oneBead + parts.length;
  const budget = { aims: MOST_AIMS.inAll + MOST_AIMS.perMove * (versions[0]?.moves.length ?? 0) };
  const plans = ORDERS.flatMap((order) =>
    [undefined, ...misreads].map((misread) => ({
      order,
      misread,
      plan: planFor(misread?.sum ?? parts, order, slips),
    })),
  );
  const limits = [...LIMITS, mostCost + DOUBT];
  for (const limit of limits) {
    const found: Candidate[] = [];
    let least = Infinity;
    // Among several slips, a stray bead or a misread digit is cheaper to count as one more than to look for.
    const isLast = limit === limits.at(-1);
    if (limit > COSTS.oneBead + COSTS.takenBack) budget.aims = Math.min(budget.aims, MOST_AIMS.beyondOneSlip);
    for (const version of isLast ? versions.slice(0, 1) : versions) {
      for (const { order, misread, plan } of plans) {
        if (least === 0 || (isLast && misread)) continue;
        const extra = order.cost + version.cost + (misread?.cost ?? 0);
        const room = Math.min(limit, least + DOUBT) - extra;
        for (const end of search(version.moves, plan, ruler, room, budget)) {
          found.push({ end, order, misread, cost: end.cost + extra });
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

function needsRareSlip({ end, misread }: Candidate): boolean {
  return misread?.cost === COSTS.otherNumber || legsTo(end).some(({ outcome }) => isRare(outcome));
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
  const { parts, kind, isSum, order, misread } = work;
  const rules = misread
    ? rulesPassedOver(leg, misread, order, kind)
    : [ruleMissed(leg, kind, isSum) ?? []].flat();
  const missed = [...new Set([...before.missed, ...rules])];
  if (misread) {
    const isUnseen = spansRows(aim.parts) && aim.parts.some(({ isMisread }) => isMisread);
    const rows = isUnseen
      ? rowsUnseen(aim, misread, parts)
      : (before.rows ?? order.rowsOf(misread.row, parts));
    return { rows, missed };
  }
  const isRight = stretch.to.total === from.due + aim.amount + amountOf(aim.skipped);
  return { rows: isRight ? undefined : (before.rows ?? rowsOf(leg, work)), missed };
}

/**
 * Any wrong answer from the head could be put down to a misreading that the beads never showed, so that blames no row.
 * But if the answer is one of two numbers, the other was not added, whatever the pupil had in mind.
 */
function rowsUnseen({ amount }: Aim, { row }: Misread, parts: readonly Part[]): number[] {
  const [other, ...more] = new Set(parts.filter((part) => !row.includes(part)).map((part) => part.row));
  return other !== undefined && more.length === 0 && amount === amountOf(row) ? [other] : [];
}

/** The rows that may be at fault for a leg that went wrong. */
function rowsOf(leg: Leg, { parts, order }: Work): number[] {
  const { aim, outcome } = leg;
  // A stray bead or carry belongs to the row that was worked just before it.
  const isStray = outcome === 'stray' || outcome === 'extraCarry';
  const owner = isStray ? legsTo(leg).findLast((each) => each.aim.parts.length > 0)?.aim : aim;
  const wrong = aim.skipped.length > 0 ? aim.skipped : (owner?.parts ?? []);
  const [first] = wrong;
  if (!first) return [];
  // One or two numbers on the frame may be an answer from the head, and not the start of the work.
  const isEndOfWork = outcome === 'stopped' && first.row > 1;
  if (spansRows(wrong) && !isEndOfWork) return [];
  return order.rowsOf(wrong, parts);
}

/** What both blames say. */
function agreed(first: Blame, second: Blame): Blame {
  return {
    rows: (first.rows ?? second.rows)?.filter(
      (row) => first.rows?.includes(row) && second.rows?.includes(row),
    ),
    missed: first.missed.filter((rule) => second.missed.includes(rule)),
  };
}
