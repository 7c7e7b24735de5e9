// A bead that is brushed, and put back some moves later, lies across all the steps between.
import { sameColumn, EMPTY, type Beads } from '../model/column.js';
import { movesBetween } from '../model/move.js';
import { COSTS } from './outcome.js';
import type { PupilMove } from './stretch.js';

/** Each one means reading all the moves again. */
const MOST = { strays: 16, moves: 400 };

/** The moves, less a stray bead, and what it adds to the cost of an account to say that it was one. */
export interface Version<Move = PupilMove> {
  readonly moves: readonly Move[];
  readonly cost: number;
}

/**
 * The moves as they would be without each bead that may have been a stray: one that was put back before anything
 * else moved on its column. The plainest come first, and then those at the left, which the work is least likely to need.
 */
export function withoutStrays(start: Beads, moves: readonly PupilMove[]): Version[] {
  if (moves.length > MOST.moves) return [];
  const strays = moves.flatMap(({ beads }, index) => {
    const before = moves[index - 1]?.beads ?? start;
    const [move, ...others] = movesBetween(before, beads);
    if (!move || others.length > 0) return [];
    const { column } = move;
    const [home = EMPTY, away = EMPTY] = [before[column], beads[column]];
    const back = moves.findIndex((each, later) => later > index && !sameColumn(away, each.beads[column]));
    if (back < 0 || !sameColumn(home, moves[back]?.beads[column])) return [];
    const isAtOnce = back === index + 1;
    const isOneBead = Math.abs(move.to - move.from) === 1;
    // A bead that goes back late, with more following it, looks more like the start of a stroke.
    const onward = (moves[back + 1]?.beads[column] ?? home)[move.rack] - move.from;
    const isPlain = isOneBead && (isAtOnce || onward * (move.to - move.from) >= 0);
    // The search finds any other stroke that is taken back at once.
    if (isAtOnce && !isPlain) return [];
    return { column, home, index, back, cost: isPlain ? COSTS.detour : COSTS.takenBack };
  });
  return strays
    .sort((a, b) => a.cost - b.cost || a.column - b.column)
    .slice(0, MOST.strays)
    .map(({ column, home, index, back, cost }) => ({
      moves: moves.map((move, at) =>
        index <= at && at < back ? { ...move, beads: move.beads.with(column, home) } : move,
      ),
      cost,
    }));
}
