// What a stretch of moves made of an aim, and how far-fetched it is to say so.
import { isOnTheWay, EMPTY, sameColumn, type Beads } from '../model/column.js';
import { power } from '../model/exact.js';
import { movesBetween } from '../model/move.js';
import { RADIX, type FrameKind } from '../model/settings.js';
import { columnToCarry } from './expected-steps.js';
import { spansRows, type Aim, type Part } from './parts.js';
import { afterDigit } from './position.js';
import type { Stretch } from './stretch.js';

/**
 * The simplest account is the one that costs least. Every common slip costs the same, so the moves alone must
 * choose between two of them.
 */
export const COSTS = {
  right: 0,
  /** A fresh start, or one stray bead put back. It is too common to tell against an account. */
  detour: 1,
  /** It put an earlier slip right. */
  mended: 4,
  /** The frame is back where it was, so the moves between count for nothing. */
  takenBack: 4,
  /** One bead too many. */
  oneBead: 8,
  /** Half a complement, a forgotten carry, or a bead too few. */
  unfinished: 8,
  wrongColumn: 8,
  skipped: 8,
  /** A number that is easily taken for the written one was worked soundly in its place. */
  misread: 8,
  /** A digit, a row or two rows were worked twice. */
  repeated: 8,
  /** A digit was made right, and then one was carried or borrowed that was not due. */
  extraCarry: 9,
  wrongSign: 9,
  /** More than one stroke of a step was left out. */
  barelyBegun: 10,
  wrongDigit: 10,
  /** A bead that has nothing to do with the work was moved, and left. */
  stray: 10,
  /** Several rows were never begun. */
  stopped: 10,
  /** A number that looks nothing like the written one was worked soundly. It is still simpler than two slips. */
  otherNumber: 11,
  wrongTotal: 14,
} as const;

export type Outcome = keyof typeof COSTS;

export function isRare(outcome: Outcome): boolean {
  return COSTS[outcome] > COSTS.oneBead;
}

/** An account that costs less than this more than the simplest is as good as it. */
export const DOUBT = 2;

/** The frame that is worked on, with each error that a single column can be out by. */
export interface Ruler extends FrameKind {
  readonly columns: number;
  readonly errors: ReadonlyMap<bigint, { readonly column: number; readonly isOneBead: boolean }>;
}

export function rulerFor({ base, type }: FrameKind, columns: number): Ruler {
  const errors = new Map<bigint, { column: number; isOneBead: boolean }>();
  for (let column = 0; column < columns; column++) {
    const place = power(base, columns - 1 - column);
    for (let digit = 1; digit < RADIX[base]; digit++)
      errors.set(BigInt(digit) * place, { column, isOneBead: digit === 1 || digit === 5 });
  }
  return { base, type, columns, errors };
}

/** What came before a stretch. */
export interface Before {
  /** The total that the frame would show, had there been no slip. */
  readonly due: bigint;
  /** Each way in which the work may have got there. */
  readonly legs: readonly { readonly aim: Aim }[];
}

/** There is none if the moves look nothing like the aim. */
export function outcomeOf(
  stretch: Stretch,
  aim: Aim,
  { due, legs }: Before,
  ruler: Ruler,
): Outcome | undefined {
  const { change, from, to } = stretch;
  const { parts, amount, skipped } = aim;
  if (spansRows(parts) && !(stretch.setsNumber && columnToCarry(to.beads, ruler) < 0)) return undefined;
  if (change === amount) return 'right';
  if (skipped.length > 0 || change === 0n) return undefined;
  if (from.total !== due && to.total === due + amount) return 'mended';

  const error = ruler.errors.get(change > amount ? change - amount : amount - change);
  const [first] = parts;
  if (!first && legs.some((leg) => change === carryAfter(leg.aim, ruler))) return 'extraCarry';
  if (!first) return error?.isOneBead ? 'stray' : undefined;
  const radix = BigInt(RADIX[ruler.base]);
  const isMoved = (meant: bigint): boolean => {
    const made = change - amount + meant;
    return made === meant * radix || made * radix === meant;
  };
  if (isMoved(amount) || (stretch.length === 1 && parts.some((part) => isMoved(part.amount))))
    return 'wrongColumn';
  if (parts.length > 1) {
    const isOnRow =
      error && error.column >= first.column - 1 && error.column <= (parts.at(-1) as Part).column;
    if (isOnRow) return error.isOneBead ? 'oneBead' : 'wrongDigit';
    return change === -amount ? 'wrongSign' : 'wrongTotal';
  }

  // Most aims are far from the moves, and are not worth working out.
  const isNear = stretch.pushes.some(({ column }) => column === first.column || column === first.column - 1);
  const goal = isNear ? afterDigit(from.beads, first.column, first.change, ruler) : undefined;
  const isOnStep = error && goal && !sameColumn(goal[error.column] ?? EMPTY, from.beads[error.column]);
  if (goal && liesBetween(to.beads, from.beads, goal)) {
    const left = movesBetween(to.beads, goal);
    const isOneOmission = left.length === 1 || left.every(({ column }) => column < first.column);
    return isOneOmission ? 'unfinished' : change === -amount ? 'wrongSign' : 'barelyBegun';
  }
  if (isOnStep && error.isOneBead && isOvershot(to.beads, from.beads, goal)) return 'oneBead';
  if (change === -amount) return 'wrongSign';
  return isOnStep ? 'wrongDigit' : undefined;
}

export function costOf(outcome: Outcome, { parts, skipped, cost }: Aim, stretch: Stretch): number {
  // To put moves down to a whole row says less than to share them among its digits.
  const isVague = parts.length > 1 && stretch.length > 1 && outcome !== 'wrongColumn';
  return (
    COSTS[outcome] + cost + stretch.cost + (isVague ? DOUBT : 0) + (skipped.length > 0 ? COSTS.skipped : 0)
  );
}

/** What a carry or a borrow would add after the last digit of an aim. */
function carryAfter({ parts }: Aim, { base }: Ruler): bigint | undefined {
  const digit = parts.at(-1);
  return digit && (digit.amount / BigInt(Math.abs(digit.change))) * BigInt(RADIX[base]);
}

/** Whether a step was right but for one stroke that went too far, or took an earth bead with it. */
function isOvershot(beads: Beads, start: Beads, goal: Beads): boolean {
  const [extra, ...others] = movesBetween(goal, beads);
  if (!extra || others.length > 0) return false;
  const stroke = extra.from - (start[extra.column] ?? EMPTY)[extra.rack];
  return stroke === 0 ? extra.rack === 'earth' : (extra.to - extra.from) * stroke > 0;
}

export function liesBetween(beads: Beads, start: Beads, goal: Beads): boolean {
  return beads.every((column, index) => isOnTheWay(column, start[index] ?? EMPTY, goal[index] ?? EMPTY));
}
