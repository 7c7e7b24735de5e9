// A pupil's own moves beside the right ones, one move at a time.
import { resized, type Beads } from '../../model/column.js';
import type { FrameType } from '../../model/frame-types.js';
import { afterMoves } from '../../model/move.js';
import type { Problem } from '../../problems/problem.js';
import type { TickAction } from '../actions.js';
import { playbackOf, type PlaybackAction } from '../playback.js';
import type { SolveSettings } from '../solve-settings.js';
import { playbackOfRows, totalBeforeSlip } from './drill-frame.js';
import { solveOn } from './layout.js';
import { readMoves, type Recording } from './recording.js';

/** Milliseconds for each move. */
const PACE = 1000;

/** What one frame shows at first, and after each move. */
export interface Film {
  readonly frames: readonly Beads[];
  readonly decimals: number;
}

export interface Comparison {
  readonly problem: Problem;
  readonly frame: FrameType;
  readonly own: Film;
  readonly right: Film;
  /** The row where the judge found the slip, from 0. */
  readonly row?: number;
  readonly step: number;
  /** While it plays, when the next move is due. */
  readonly wakeAt?: number;
}

export function compare(problem: Problem, recording: Recording, solveSettings: SolveSettings): Comparison {
  const { frame, columns, decimals, slip } = recording;
  const solution = solveOn(problem, { ...solveSettings, type: frame }, { columns, decimals });
  // After rows in another order, the two frames are alike only at the start.
  const isInTurn = totalBeforeSlip(problem, recording, solution.base) !== undefined;
  const fromSlip = slip && isInTurn ? playbackOfRows(problem, solution, slip.row, Infinity) : undefined;
  const { start, steps } = fromSlip ?? playbackOf(solution);
  const right = [start];
  for (const move of steps.flatMap(({ moves }) => moves))
    right.push(afterMoves(right.at(-1) as Beads, [move]));
  const own = [resized([], columns), ...readMoves(recording).map(({ beads }) => beads)];
  return {
    problem,
    frame,
    own: { frames: own.slice(Math.min((fromSlip && slip?.from) ?? 0, own.length - 1)), decimals },
    right: { frames: right, decimals: solution.columns - 1 - solution.unit },
    row: slip?.row,
    step: 0,
  };
}

export function lengthOf({ own, right }: Comparison): number {
  return Math.max(own.frames.length, right.frames.length) - 1;
}

export function reduceComparison(
  comparison: Comparison,
  action: PlaybackAction | TickAction,
  now: number,
): Comparison {
  const { step, wakeAt } = comparison;
  const length = lengthOf(comparison);
  const at = (to: number, isPlaying = false): Comparison => ({
    ...comparison,
    step: Math.min(Math.max(to, 0), length),
    wakeAt: isPlaying && to < length ? now + PACE : undefined,
  });
  switch (action.type) {
    case 'play':
      return at(step === length ? 0 : step + 1, true);
    case 'tick':
      return now >= (wakeAt ?? Infinity) ? at(step + 1, true) : comparison;
    case 'seek':
      return at(action.step);
    default:
      return at(action.type === 'next' ? step + 1 : step);
  }
}
