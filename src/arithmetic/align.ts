import { EMPTY, type Beads, type Column } from '../model/column.js';
import type { Solution } from './solve.js';
import type { Step } from './step.js';

/** The same beads on a frame that has spare columns at its left. */
export function widened(beads: Beads, columns: number): Beads {
  return [...Array<Column>(columns - beads.length).fill(EMPTY), ...beads];
}

/** A step as it is made on a frame that has spare columns at its left. */
export function shifted(step: Step, columns: number): Step {
  const spare = columns - step.beads.length;
  const moves = step.moves.map((move) => ({ ...move, column: move.column + spare }));
  return { ...step, moves, beads: widened(step.beads, columns), column: step.column + spare };
}

/** The frame once `done` steps are done. */
export function beadsBefore({ steps, columns }: Solution, done: number): Beads {
  return steps[done - 1]?.beads ?? widened([], columns);
}
