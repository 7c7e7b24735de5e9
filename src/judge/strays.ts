// A bead that is brushed, and put back some moves later, lies across all the steps between.
import { sameColumn, EMPTY, type Beads } from '../model/column.js';
import { movesBetween, type Move } from '../model/move.js';
import { COSTS, DOUBT } from './outcome.js';
import type { PupilMove } from './stretch.js';

/** Each one means reading all the moves again. */
const MOST = { strays: 16, moves: 400 };

/** The moves, less a stray bead, and what it adds to the cost of an account to say that it was one. */
export interface Version<Each = PupilMove> {
  readonly moves: readonly Each[];
  readonly cost: number;
}

/**
 * The moves as they would be without each bead that may have been a stray: one that was put back before anything
 * else moved on its column. The plainest come first, and then those at the left, which the work is least likely to need.
 */
export function withoutStrays(start: Beads, moves: readonly PupilMove[]): Version[] {
  if (moves.length > MOST.moves) return [];
  const beadsBefore = (index: number): Beads => moves[index - 1]?.beads ?? start;
  const goesBeadByBead = moves.every(
    ({ beads, input }, index) =>
      input !== 'finger' || movesBetween(beadsBefore(index), beads).every(isOneBead),
  );
  const strays = moves.flatMap(({ beads, input }, index) => {
    const before = beadsBefore(index);
    const [move, ...others] = movesBetween(before, beads);
    // The keys of a typed number move single beads to and fro, and none of them is a stray.
    if (!move || others.length > 0 || input === 'typed') return [];
    const { column } = move;
    const [home = EMPTY, away = EMPTY] = [before[column], beads[column]];
    const back = moves.findIndex((each, later) => later > index && !sameColumn(away, each.beads[column]));
    if (back < 0 || !sameColumn(home, moves[back]?.beads[column])) return [];
    const isAtOnce = back === index + 1;
    // A bead that goes back late, with more following it, starts a stroke, if the pupil makes strokes in that way.
    const onward = (moves[back + 1]?.beads[column] ?? home)[move.rack] - move.from;
    const startsStroke = goesBeadByBead && !isAtOnce && onward * (move.to - move.from) < 0;
    // The search finds any other stroke that is taken back at once.
    if (isAtOnce && !isOneBead(move)) return [];
    return {
      column,
      home,
      index,
      back,
      cost: !isOneBead(move) ? COSTS.takenBack : startsStroke ? DOUBT : COSTS.detour,
    };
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

function isOneBead({ from, to }: Move): boolean {
  return Math.abs(to - from) === 1;
}
