// A bead that is brushed, and put back some moves later, lies across all the steps between.
import { sameColumn, EMPTY, type Beads } from '../model/column.js';
import { movesBetween } from '../model/move.js';
import type { PupilMove } from './stretch.js';

/** Each one means reading all the moves again. */
const MOST = { strays: 10, moves: 400 };

/**
 * The moves as they would be without each bead that may have been a stray: one that was put back before anything
 * else moved on its column. Those at the left come first, because the work is least likely to need them.
 */
export function withoutStrays(start: Beads, moves: readonly PupilMove[]): PupilMove[][] {
  if (moves.length > MOST.moves) return [];
  const strays = moves.flatMap(({ beads }, index) => {
    const before = moves[index - 1]?.beads ?? start;
    const [move, ...others] = movesBetween(before, beads);
    if (!move || others.length > 0) return [];
    const { column } = move;
    const [home = EMPTY, away = EMPTY] = [before[column], beads[column]];
    const back = moves.findIndex((each, later) => later > index && !sameColumn(away, each.beads[column]));
    const isStray = back > index + 1 && sameColumn(home, moves[back]?.beads[column]);
    return isStray ? { column, home, index, back } : [];
  });
  return strays
    .sort((a, b) => a.column - b.column)
    .slice(0, MOST.strays)
    .map(({ column, home, index, back }) =>
      moves.map((move, at) =>
        index <= at && at < back ? { ...move, beads: move.beads.with(column, home) } : move,
      ),
    );
}
