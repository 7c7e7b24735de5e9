// The last move of a problem that is to be rounded, which the pupil has to make on the beads too.
import type { Step } from '../../arithmetic/step.js';
import { columnWorth } from '../../model/column.js';
import type { FrameType } from '../../model/frame-types.js';
import { movesBetween } from '../../model/move.js';
import { playbackOf } from '../playback.js';
import type { DrillFrame } from './drill-frame.js';

/** Ends the showing of all the work with the beads at the rounded answer. A complement is left as it is. */
export function withRounding(drillFrame: DrillFrame, frame: FrameType): DrillFrame {
  const { problem, solution, slip } = drillFrame;
  const { columns, unit, steps, regions, value } = solution;
  const last = steps.at(-1);
  if (problem.roundTo === undefined || slip || !last || value.startsWith('-')) return drillFrame;
  const [whole = '', fraction = ''] = problem.answer.split('.');
  const digits = whole.padStart(unit + 1, '0') + fraction.padEnd(columns - 1 - unit, '0');
  // Rounding up may carry past the first column.
  if (digits.length > columns) return drillFrame;
  const beads = [...digits].map((digit) => columnWorth(Number(digit), frame));
  const moves = movesBetween(last.beads, beads);
  if (moves.length === 0) return drillFrame;
  const rounding: Step = {
    rule: 'clear',
    task: 'clear',
    note: '',
    terms: [],
    sources: [],
    marks: [],
    column: unit,
    unit,
    regions,
    moves,
    beads,
  };
  const playback = playbackOf({ ...solution, steps: [...steps, rounding], regions: [] });
  return { ...drillFrame, playback, rounding };
}
