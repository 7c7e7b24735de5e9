import type { Step } from '../arithmetic/step.js';
import type { Beads } from '../model/column.js';
import { afterMoves, movesBetween, type Move } from '../model/move.js';
import { columnToCarry, endOf } from './expected-steps.js';
import { laterTotals, type Attempt } from './judge.js';
import { afterGroup, openGroups, stepsTo } from './position.js';

interface Moves {
  readonly moves: readonly Move[];
  /** The frame after them. */
  readonly to: Beads;
}

/** What is left of the next step. */
interface StepHint extends Moves {
  readonly kind: 'step';
  readonly step: Step;
  readonly group: number;
  /** How many steps of the group in hand are made already. */
  readonly stepsMade: number;
}

/** What to do next: a step, an exchange that puts a right total in standard form, or the way back from a mistake. */
export type Hint = StepHint | (Moves & { kind: 'exchange'; column: number }) | (Moves & { kind: 'back' });

/** There is none when the work is done. */
export function hintFor(attempt: Attempt): Hint | undefined {
  const { beads, status, readings } = attempt;
  const [{ position, route, unexchanged }] = readings;
  if (status !== 'sound') return wayBack(attempt);
  if (unexchanged && route.length === 0) {
    const column = Math.max(columnToCarry(unexchanged, position.expected), 0);
    return { kind: 'exchange', column, moves: movesBetween(beads, position.beads), to: position.beads };
  }

  const usual = openGroups(position)
    .slice(0, 1)
    .map((group) => afterGroup(position, group, true));
  for (const goal of route.length > 0 ? route : usual) {
    for (const [stepsMade, step] of stepsTo(goal).entries()) {
      const moves = movesLeft(step, beads, route.at(-1)?.beads ?? goal.beads);
      if (moves.length === 0) continue;
      const to = afterMoves(beads, moves);
      return {
        kind: 'step',
        step: { ...step, moves, beads: to },
        group: goal.last?.index ?? 0,
        stepsMade,
        moves,
        to,
      };
    }
  }
  // The step's own beads are in place, and only an earlier exchange is left.
  const goal = route.at(-1)?.beads;
  return (
    goal && {
      kind: 'exchange',
      column: Math.max(columnToCarry(beads, position.expected), 0),
      moves: movesBetween(beads, goal),
      to: goal,
    }
  );
}

/** What is left of a step, on the way to `end`. Counting keys may have left beads on a rack that it does not move. */
function movesLeft(step: Step, beads: Beads, end: Beads): Move[] {
  const strays = movesBetween(beads, step.beads).filter(({ column, rack, from }) => {
    const own = step.moves.filter((move) => move.column === column);
    return own.length > 0 && own.every((move) => move.rack !== rack) && from !== end[column]?.[rack];
  });
  return [...strays, ...step.moves]
    .map((move) => ({ ...move, from: beads[move.column]?.[move.rack] ?? 0 }))
    .filter(({ from, to }) => from !== to);
}

/** The fewest moves to any beads that are right. */
function wayBack(attempt: Attempt): Hint {
  const { beads, soundBeads, readings } = attempt;
  const goals = [
    soundBeads,
    readings[0].position.beads,
    ...laterTotals(attempt).map(({ group }) => endOf(group)),
  ];
  return goals
    .map((to): Hint => ({ kind: 'back', moves: movesBetween(beads, to), to }))
    .filter(({ moves }) => moves.length > 0)
    .reduce((best, way) => (way.moves.length < best.moves.length ? way : best));
}

/** The rules of the steps that are still to make. */
export function rulesLeft({ readings: [{ position }] }: Attempt): string[] {
  const { expected, next, ahead } = position;
  const left = expected.groups.slice(next).filter(({ index }) => !ahead.includes(index));
  return left.flatMap(({ steps }) => steps).map(({ rule }) => rule);
}

/** How many of the worked steps the attempt has made. */
export function stepsMade(attempt: Attempt): number {
  const { expected, next, ahead } = attempt.readings[0].position;
  const stepsOf = (index: number): number => expected.groups[index]?.steps.length ?? 0;
  const last = expected.groups[next - 1];
  const inTurn = last ? last.stepsBefore + last.steps.length : 0;
  const hint = hintFor(attempt);
  const partly = hint?.kind === 'step' ? Math.min(hint.stepsMade, stepsOf(hint.group) - 1) : 0;
  return inTurn + ahead.reduce((sum, index) => sum + stepsOf(index), 0) + partly;
}
