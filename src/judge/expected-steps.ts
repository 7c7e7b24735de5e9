import { familyOf } from '../arithmetic/rhymes.js';
import type { Step } from '../arithmetic/step.js';
import { columnWorth, sameColumn, worth, type Beads } from '../model/column.js';
import { afterMoves } from '../model/move.js';
import { RADIX, type FrameKind } from '../model/settings.js';
import { unitsOf } from '../model/value.js';

/** One digit added or subtracted, with its carries and borrows. Any other step is a group by itself. */
export interface StepGroup {
  readonly index: number;
  readonly steps: readonly Step[];
  /** How many of the work's steps come before it. */
  readonly stepsBefore: number;
  /** The step that is not a carry or a borrow. */
  readonly main: Step;
  /** Groups of one number, or of one small product, share a row. */
  readonly row: number;
  /** Groups of one batch may be made in any order. */
  readonly batch: number;
  /** What it adds to the main step's column. A group that can only be made in its turn has none. */
  readonly change?: number;
}

/** Worked steps, arranged to show which of them a pupil may make in another order. */
export interface ExpectedSteps extends FrameKind {
  readonly start: Beads;
  readonly groups: readonly StepGroup[];
}

/** The tasks whose groups add up to the same, in whichever order they come. */
const BATCHES: Partial<Record<Step['task'], string>> = {
  set: 'sum',
  add: 'sum',
  subtract: 'sum',
  multiply: 'product',
  take: 'remainder',
};

export function arrangeSteps(steps: readonly Step[], start: Beads, kind: FrameKind): ExpectedSteps {
  const groups: StepGroup[] = [];
  for (const together of groupCarries(steps)) {
    const last = groups.at(-1);
    const main = together.find(({ cause }) => !cause) as Step;
    const before = last ? endOf(last) : start;
    const isFree = [before, ...together.map(({ beads }) => beads)].every(
      (beads) => columnToCarry(beads, kind) < 0,
    );
    const change = isFree && BATCHES[main.task] ? changeOf(main) : undefined;
    const sameBatch = change && last?.change && BATCHES[last.main.task] === BATCHES[main.task];
    // The digits of one number go from left to right, so 5 + 5 is two rows.
    const sameRow =
      last?.main.task === main.task && last.main.note === main.note && last.main.column < main.column;
    groups.push({
      index: groups.length,
      steps: together,
      stepsBefore: last ? last.stepsBefore + last.steps.length : 0,
      main,
      row: last ? last.row + Number(!sameRow) : 0,
      batch: last ? last.batch + Number(!sameBatch) : 0,
      change,
    });
  }
  return { base: kind.base, type: kind.type, start, groups };
}

/** A borrow comes before its step, and a carry after it. */
function groupCarries(steps: readonly Step[]): Step[][] {
  const groups: Step[][] = [];
  steps.forEach((step, index) => {
    if (step.cause === 'carry' || steps[index - 1]?.cause === 'borrow') groups.at(-1)?.push(step);
    else groups.push([step]);
  });
  return groups;
}

function changeOf({ rule, terms: [digit = 0] }: Step): number | undefined {
  return { add: digit, sub: -digit }[familyOf(rule).split('-')[0] ?? ''];
}

export function endOf({ steps }: StepGroup): Beads {
  return (steps.at(-1) as Step).beads;
}

export function answerOf({ groups, start }: ExpectedSteps): Beads {
  const last = groups.at(-1);
  return last ? endOf(last) : start;
}

/** The rightmost column that is not one digit in standard form, or −1. */
export function columnToCarry(beads: Beads, { base, type }: FrameKind): number {
  return beads.findLastIndex((column) => !sameColumn(column, columnWorth(worth(column) % RADIX[base], type)));
}

/** Whether the frame shows the answer at some time before the last move, as it does in 12 + 31 − 31. */
export function passesThroughAnswer(expected: ExpectedSteps): boolean {
  const answer = unitsOf(answerOf(expected), expected.base);
  let beads = expected.start;
  for (const move of expected.groups.flatMap(({ steps }) => steps).flatMap(({ moves }) => moves)) {
    if (unitsOf(beads, expected.base) === answer) return true;
    beads = afterMoves(beads, [move]);
  }
  return false;
}
