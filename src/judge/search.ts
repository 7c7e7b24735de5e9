// The search for the simplest account. It cuts the moves into stretches, and gives each an aim and an outcome.
// An aim is added to whatever the frame showed, so one slip explains all the wrong totals that follow it.
import { sameBeads } from '../model/column.js';
import type { Order } from './orders.js';
import { costOf, COSTS, DOUBT, isRare, outcomeOf, type Before, type Outcome, type Ruler } from './outcome.js';
import {
  amountOf,
  doneAfter,
  NO_AIM,
  partsLeft,
  spansRows,
  type Aim,
  type Done,
  type Part,
} from './parts.js';
import { extended, stretchAt, type Snapshot, type Stretch } from './stretch.js';

/** These keep the time in proportion to the number of moves. */
const MOST = { movesInStretch: 40, costOverBest: 16, accountsOfOneSlip: 150, accounts: 30 };

/** To follow a point through one more move takes about as long as to try this many aims. */
const AIMS_PER_POINT = 10;

/** How many more aims may be tried, by all the searches for one account. A search that runs out finds nothing. */
export interface Budget {
  aims: number;
}

/** A moment of the work, and what the pupil had done by then. */
export interface Point extends Before {
  readonly snapshot: Snapshot;
  readonly done: Done;
  readonly cost: number;
  /** The simplest way here, and then any that is as good. The start has none. */
  readonly legs: readonly Leg[];
}

/** One stretch of an account. */
export interface Leg {
  readonly from: Point;
  readonly stretch: Stretch;
  readonly aim: Aim;
  readonly outcome: Outcome;
  /** Of the whole account so far. */
  readonly cost: number;
}

/** A point that an account may still go on from, and the moves since. */
interface Open {
  readonly point: Point;
  readonly aims: readonly Aim[];
  readonly stretch: Stretch;
}

/** The digits of a sum, and what a pupil may set out to add once some are done. */
export interface Plan {
  readonly parts: readonly Part[];
  readonly aimsAfter: (done: Done) => readonly Aim[];
  readonly allows: (outcome: Outcome) => boolean;
}

/** Which slips an account may have. */
export type Slips = 'any' | 'common';

/** A plan remembers its aims, because it is searched many times. */
export function planFor(parts: readonly Part[], order: Order, slips: Slips): Plan {
  const known = new Map<string, Aim[]>();
  const aimsAfter = (done: Done): Aim[] => {
    const key = keyOf(done);
    const aims = known.get(key) ?? [...order.aims(parts, done), NO_AIM];
    known.set(key, aims);
    return aims;
  };
  return { parts, aimsAfter, allows: (outcome) => slips === 'any' || !isRare(outcome) };
}

/**
 * The last legs of the accounts that reach the last snapshot, and cost less than `limit`. Each owns up to whatever
 * it left undone.
 */
export function search(
  [first, ...snapshots]: readonly Snapshot[],
  { parts, aimsAfter, allows }: Plan,
  ruler: Ruler,
  limit: number,
  budget: Budget,
): Leg[] {
  const snapshot = first as Snapshot;
  const start: Point = { snapshot, done: { next: 0, ahead: [] }, due: snapshot.total, cost: 0, legs: [] };
  // Only a slip can end on a wrong total.
  const isWrong = (snapshots.at(-1) ?? snapshot).total !== start.due + amountOf(parts);
  if (limit <= (isWrong ? COSTS.oneBead : 0)) return [];

  const opened = (point: Point): Open => ({
    point,
    aims: aimsAfter(point.done),
    stretch: stretchAt(point.snapshot),
  });
  const pointsByTotal = new Map<bigint, Point[]>();
  // Most mistakes are one slip, and to drop its true account would blame a row that was right.
  const mostAccounts = limit > 2 * COSTS.oneBead ? MOST.accounts : MOST.accountsOfOneSlip;
  let points = [start];
  let open: Open[] = [];
  let least = 0;

  const lastStart = snapshots.findLast(({ total }) => total === start.due)?.count ?? 0;

  for (const next of snapshots) {
    open = likeliest([...points.map(opened), ...open], next, limit).slice(0, mostAccounts);
    // Where there is no room for a slip, an aim is dismissed at a glance.
    for (const { aims } of open) budget.aims -= AIMS_PER_POINT + (limit > COSTS.oneBead ? aims.length : 0);
    // With nothing left to follow, and too little room to take work back, only a fresh start could help.
    const isHopeless = open.length === 0 && limit <= COSTS.takenBack && next.count > lastStart;
    if (budget.aims < 0 || isHopeless) return [];
    least = open[0] ? costSoFar(open[0]) : least;
    const mostCost = Math.min(least + MOST.costOverBest, limit - 1);
    const back = legsBack(start, pointsByTotal.get(next.total) ?? [], next, least);
    const onward = legsFrom(open, mostCost, ruler).filter(({ outcome }) => allows(outcome));
    const legs = ranked([...onward, ...back.filter(({ cost }) => cost < limit)]);
    points = pointsAfter(legs.slice(0, mostAccounts), next);
    // Work from before a fresh start is gone, though the same beads may be made again.
    if (next.total === start.due) pointsByTotal.clear();
    pointsByTotal.set(next.total, points);
  }
  return points
    .map((point) => lastLeg(point, parts))
    .filter(({ cost, outcome }) => cost < limit && allows(outcome));
}

/** The cheapest legs first. Of two that cost the same, the shorter says more. */
function ranked(legs: readonly Leg[]): Leg[] {
  return legs.toSorted((a, b) => a.cost - b.cost || a.stretch.length - b.stretch.length);
}

function costSoFar({ point, stretch }: Open): number {
  return point.cost + stretch.cost;
}

/** The open points that are worth following, with one more move. */
function likeliest(open: readonly Open[], next: Snapshot, limit: number): Open[] {
  const stretches = new Map<Snapshot, Stretch>();
  return open
    .filter(({ stretch }) => stretch.length < MOST.movesInStretch)
    .map(({ point, aims, stretch }) => {
      const longer = stretches.get(point.snapshot) ?? extended(stretch, next);
      stretches.set(point.snapshot, longer);
      return { point, aims, stretch: longer };
    })
    .filter((each) => costSoFar(each) < limit)
    .sort((a, b) => costSoFar(a) - costSoFar(b));
}

function legsFrom(open: readonly Open[], mostCost: number, ruler: Ruler): Leg[] {
  const legs: Leg[] = [];
  for (const each of open) {
    const { point: from, aims, stretch } = each;
    const room = mostCost - costSoFar(each);
    if (room < 0) break;
    for (const aim of aims) {
      if (room < COSTS.oneBead && aim.amount !== stretch.change && from.due === stretch.from.total) continue;
      const outcome = outcomeOf(stretch, aim, from, ruler);
      const cost = outcome ? from.cost + costOf(outcome, aim, stretch) : Infinity;
      if (outcome && cost <= mostCost) legs.push({ from, stretch, aim, outcome, cost });
    }
  }
  return legs;
}

/** A stray bead put back, work taken back and a fresh start are all a return to earlier beads. */
function legsBack(start: Point, earlier: readonly Point[], next: Snapshot, least: number): Leg[] {
  // Clear and Undo do nothing else.
  const cost = next.input === 'other' ? 0 : COSTS.takenBack;
  return [start, ...earlier]
    .filter(({ snapshot }) => sameBeads(snapshot.beads, next.beads))
    .map((from) => ({
      from,
      stretch: stretchAt(next),
      aim: NO_AIM,
      outcome: 'takenBack',
      cost: from === start ? Math.min(cost, COSTS.detour) : Math.max(from.cost + cost, least),
    }));
}

/** Legs that have done the same parts have the same future, so they meet in one point. The cheapest come first. */
function pointsAfter(legs: readonly Leg[], snapshot: Snapshot): Point[] {
  const points = new Map<string, Point & { legs: Leg[] }>();
  for (const leg of legs) {
    const { from, aim, cost } = leg;
    const done = doneAfter(from.done, aim);
    const key = keyOf(done);
    const point = points.get(key);
    if (!point)
      points.set(key, {
        snapshot,
        done,
        due: from.due + aim.amount + amountOf(aim.skipped),
        cost,
        legs: [leg],
      });
    else if (cost < point.cost + DOUBT) point.legs.push(leg);
  }
  return [...points.values()];
}

function lastLeg(from: Point, parts: readonly Part[]): Leg {
  const skipped = partsLeft(parts, from.done);
  const outcome = skipped.length === 0 ? 'right' : spansRows(skipped) ? 'stopped' : 'skipped';
  const stretch = stretchAt(from.snapshot);
  return { from, stretch, aim: { ...NO_AIM, skipped }, outcome, cost: from.cost + COSTS[outcome] };
}

function keyOf({ next, ahead }: Done): string {
  return `${next} ${ahead.join()}`;
}
