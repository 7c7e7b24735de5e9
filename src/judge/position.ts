import { stepsForDigit } from '../arithmetic/digit.js';
import type { Step } from '../arithmetic/step.js';
import { columnWorth, worth, type Beads } from '../model/column.js';
import { movesBetween } from '../model/move.js';
import { RADIX, type FrameKind } from '../model/settings.js';
import { endOf, type ExpectedSteps, type StepGroup } from './expected-steps.js';

/** How far ahead a pupil may work. It keeps a move cheap to judge in a very long calculation. */
const LOOK_AHEAD = 120;

/** One reading of how far a pupil has got: which groups are made, and what the beads should then show. */
export interface Position {
  readonly expected: ExpectedSteps;
  /** The first group that is not made, and the later ones that are. */
  readonly next: number;
  readonly ahead: readonly number[];
  readonly beads: Beads;
  /** The position before, and the group that led from it. */
  readonly before?: Position;
  readonly last?: StepGroup;
  /** How often the pupil left the usual order. The reading with the fewest is the likeliest. */
  readonly jumps: number;
  /** The moves that the rules need, in the order taken. */
  readonly moves: number;
}

/** The position once the first `count` groups are made, in their usual order. */
export function positionAfter(expected: ExpectedSteps, count: number): Position {
  const made = expected.groups.slice(0, count);
  const last = made.at(-1);
  const moves = made.flatMap(({ steps }) => steps).reduce((sum, step) => sum + step.moves.length, 0);
  return {
    expected,
    next: count,
    ahead: [],
    beads: last ? endOf(last) : expected.start,
    last,
    jumps: 0,
    moves,
  };
}

export function isFinished({ expected, next }: Position): boolean {
  return next === expected.groups.length;
}

/** The groups that could be made now. The usual one is first: the rest of the number in hand, from the left. */
export function openGroups(position: Position): StepGroup[] {
  const { last } = position;
  const open = groupsInReach(position).filter((group) => isOpen(position, group));
  return [...open.filter(({ row }) => row === last?.row), ...open.filter(({ row }) => row !== last?.row)];
}

/** The position after one of its open groups. */
export function afterGroup(position: Position, group: StepGroup, isUsual: boolean): Position {
  const beads = beadsAfter(position, group) as Beads;
  const made = [...position.ahead, group.index];
  let { next } = position;
  while (made.includes(next)) next++;
  return {
    expected: position.expected,
    next,
    ahead: made.filter((index) => index > next).sort((a, b) => a - b),
    beads,
    before: position,
    last: group,
    jumps: position.jumps + Number(!isUsual),
    moves: position.moves + movesBetween(position.beads, beads).length,
  };
}

/** The position after an open group, and after each later one of its row. */
export function alongRow(position: Position, group: StepGroup, isUsual: boolean): Position[] {
  const first = afterGroup(position, group, isUsual);
  const next = groupsInReach(first).find((each) => each.row === group.row && isOpen(first, each));
  return next ? [first, ...alongRow(first, next, true)] : [first];
}

/** The steps that led to a position. Out of its turn a digit may meet other beads, and need another rule. */
export function stepsTo({ expected, before, last }: Position): readonly Step[] {
  if (!before || !last) return [];
  const isInTurn = before.next === last.index && before.ahead.length === 0;
  if (isInTurn || !last.change) return last.steps;
  // A number is set on a cleared frame, and added to any other.
  const isAdded =
    last.main.task === 'set' && before.ahead.some((index) => expected.groups[index]?.row !== last.row);
  return stepsForDigit(before.beads, last.main.column, last.change, expected.base, expected.type).map(
    (step) => ({
      ...last.main,
      ...step,
      task: isAdded ? 'add' : last.main.task,
    }),
  );
}

function groupsInReach({ expected, next }: Position): StepGroup[] {
  return expected.groups.slice(next, next + LOOK_AHEAD);
}

function isOpen(position: Position, group: StepGroup): boolean {
  const { expected, next, ahead } = position;
  const isToMake = group.batch === expected.groups[next]?.batch && !ahead.includes(group.index);
  return isToMake && beadsAfter(position, group) !== undefined;
}

function beadsAfter({ expected, beads }: Position, group: StepGroup): Beads | undefined {
  return group.change ? afterDigit(beads, group.main.column, group.change, expected) : endOf(group);
}

/** The beads once a digit is added or subtracted. There are none if a carry or a borrow would run off the frame. */
export function afterDigit(
  beads: Beads,
  at: number,
  change: number,
  { base, type }: FrameKind,
): Beads | undefined {
  const after = [...beads];
  let carry = change;
  for (let index = at; carry !== 0; index--) {
    const column = after[index];
    if (!column) return undefined;
    const sum = worth(column) + carry;
    carry = Math.floor(sum / RADIX[base]);
    after[index] = columnWorth(sum - carry * RADIX[base], type);
  }
  return after;
}
