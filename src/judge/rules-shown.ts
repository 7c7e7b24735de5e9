// Which rules a pupil's moves show to be known, or missed. Only fingers show a rule.
import { stepsForDigit, type RuleStep } from '../arithmetic/digit.js';
import { EMPTY, sameBeads, sameColumn, type Beads } from '../model/column.js';
import type { FrameKind } from '../model/settings.js';
import { columnToCarry, type ExpectedSteps } from './expected-steps.js';
import type { Misread } from './misreadings.js';
import type { Order } from './orders.js';
import { liesBetween } from './outcome.js';
import { spansRows, type Part } from './parts.js';
import { afterDigit } from './position.js';
import type { Leg } from './search.js';
import type { Snapshot } from './stretch.js';

/** The rules that a leg made with no wrong move on their columns. */
export function rulesMade({ stretch, aim, outcome }: Leg, kind: FrameKind): string[] {
  const { from, to, turned, isByFinger } = stretch;
  if (!isByFinger || spansRows(aim.parts) || (outcome !== 'right' && outcome !== 'mended')) return [];
  const steps = stepsOf(aim.parts, from.beads, kind);
  const goal = steps.at(-1)?.beads ?? [];
  const isClean = (column: number): boolean =>
    !turned.includes(column) && sameColumn(to.beads[column] ?? EMPTY, goal[column]);
  return steps.filter(({ moves }) => moves.every(({ column }) => isClean(column))).map(({ rule }) => rule);
}

/** The rule that a leg got wrong. In a product, a wrong digit may come from the times table, and blames no rule. */
export function ruleMissed(leg: Leg, kind: FrameKind, isSum: boolean): string | undefined {
  const { stretch, aim, outcome } = leg;
  const { from, to, isByFinger } = stretch;
  if (outcome === 'extraCarry') return isSum && isByFinger ? onlyRuleOf(leg.from.legs, kind) : undefined;
  const isWrongDigit = ['oneBead', 'wrongDigit', 'unfinished', 'barelyBegun'].includes(outcome);
  // Five earth beads for a heaven bead make the total, but not by the rule.
  const isUnexchanged = outcome === 'right' && columnToCarry(to.beads, kind) >= 0;
  if (!isByFinger || aim.parts.length !== 1 || !(isWrongDigit || isUnexchanged)) return undefined;

  const steps = stepsOf(aim.parts, from.beads, kind);
  const goal = steps.at(-1)?.beads;
  if (!goal) return undefined;
  const isUnderWay = liesBetween(to.beads, from.beads, goal);
  if (isUnexchanged ? isUnderWay : !isSum && !isUnderWay) return undefined;

  const column = goal.findLastIndex((each, index) => !sameColumn(each, to.beads[index]));
  const stepOn = (index: number): RuleStep | undefined => steps.find((step) => step.column === index);
  // A carry that was never begun belongs to the rule that called for it.
  const isBegun = !sameColumn(from.beads[column] ?? EMPTY, to.beads[column]);
  return (isBegun ? (stepOn(column) ?? stepOn(column + 1)) : (stepOn(column + 1) ?? stepOn(column)))?.rule;
}

/** Where the legs before a carry made several rules between them, nothing tells which it was meant for. */
function onlyRuleOf(legs: readonly Leg[], kind: FrameKind): string | undefined {
  const made = legs.map((leg) => rulesMade(leg, kind));
  const rule = made[0]?.[0];
  return made.every((rules) => rules.length === 1 && rules[0] === rule) ? rule : undefined;
}

/** The rules that the written digits called for, where a leg worked a misread row in their place. */
export function rulesPassedOver(
  { from, stretch, aim }: Leg,
  { digits, read, sum }: Misread,
  order: Order,
  kind: FrameKind,
): string[] {
  const isHere = (digit: Part): boolean =>
    read.some(({ column }) => column === digit.column)
      ? aim.parts.some(({ row, column }) => row === digit.row && column === digit.column)
      : order.isTurnOf(digit, aim, sum, from.done);
  return digits
    .filter(isHere)
    .flatMap((digit) => stepsOf([digit], stretch.from.beads, kind).map(({ rule }) => rule));
}

/** The rules of the worked steps that the pupil made just as they stand. It is all that is known of a longer method. */
export function rulesMadeAsWorked(
  { start, groups }: ExpectedSteps,
  snapshots: readonly Snapshot[],
): string[] {
  const made: string[] = [];
  let [before, at] = [start, 0];
  for (const { beads: goal, rule } of groups.flatMap(({ steps }) => steps)) {
    const first = indexOf(snapshots, before, at);
    const last = first < 0 ? -1 : indexOf(snapshots, goal, first);
    const moves = snapshots.slice(first + 1, last + 1);
    const from = before;
    if (
      moves.length > 0 &&
      moves.every(({ beads, input }) => input === 'finger' && liesBetween(beads, from, goal))
    )
      made.push(rule);
    [before, at] = [goal, Math.max(at, first, last)];
  }
  return made;
}

/** How many moves to look through for a step's beads. It keeps a long calculation quick. */
const LOOK_AHEAD = 200;

function indexOf(snapshots: readonly Snapshot[], wanted: Beads, from: number): number {
  const found = snapshots.slice(from, from + LOOK_AHEAD).findIndex(({ beads }) => sameBeads(beads, wanted));
  return found < 0 ? found : from + found;
}

/** The rules that these beads call for. There are none if the beads wait for an exchange, or the result does not fit. */
function stepsOf(parts: readonly Part[], start: Beads, kind: FrameKind): RuleStep[] {
  if (columnToCarry(start, kind) >= 0) return [];
  const steps: RuleStep[] = [];
  for (const { column, change } of parts) {
    const beads = steps.at(-1)?.beads ?? start;
    if (!afterDigit(beads, column, change, kind)) return [];
    steps.push(...stepsForDigit(beads, column, change, kind.base, kind.type));
  }
  return steps;
}
