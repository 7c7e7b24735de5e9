import type { Input } from '../judge/reading.js';
import { EMPTY, hasSuspendedBead, worth, type Beads } from '../model/column.js';
import { FRAME_TYPES, type FrameType } from '../model/frame-types.js';
import { withCount, type Move } from '../model/move.js';

/** The pupil changed the beads. */
export interface MoveAction {
  readonly type: 'move';
  readonly beads: Beads;
  readonly moves: readonly Move[];
  readonly input: Input;
  /** Whether the finger was a key that pushes beads, such as PageDown. */
  readonly isKey?: boolean;
}

/** The time that a session asked to be woken at has come. */
export interface TickAction {
  readonly type: 'tick';
}

/**
 * What the learner meant by moves near the suspended bead. No gesture or key hangs it, so where the step needs
 * it, a move of the top bead does, or a key that takes the column past 9. A tap lets it fall where the step wants it.
 */
export function withSuspendedBead(
  { beads, moves, input, isKey }: MoveAction,
  goal: Beads,
  type: FrameType,
): Beads {
  return moves.reduce((result, { column, rack, from, to }) => {
    const [shown = EMPTY, wanted = EMPTY] = [result[column], goal[column]];
    const needsHanging = hasSuspendedBead(wanted, type);
    if (needsHanging && (isKey || input !== 'finger') && worth(shown) > 9) return result.with(column, wanted);
    const wasHanging = hasSuspendedBead({ heaven: from }, type);
    const isTopBead =
      rack === 'heaven' && to > 0 && (wasHanging ? wanted.heaven === FRAME_TYPES[type].heaven : needsHanging);
    return isTopBead ? result.with(column, withCount(shown, rack, wanted.heaven)) : result;
  }, beads);
}
