// The pupil's frame in a drill. It only keeps the moves, and the judge reads them once there is an answer.
import type { Solution } from '../../arithmetic/solve.js';
import type { Step } from '../../arithmetic/step.js';
import { tokensOf } from '../../arithmetic/tokens.js';
import { resized, sameColumn, type Beads } from '../../model/column.js';
import { format, fromUnits, power } from '../../model/exact.js';
import { RADIX, type Base, type FrameKind } from '../../model/settings.js';
import { unitsOf } from '../../model/value.js';
import { rowsOf, runningTotals, type Problem } from '../../problems/problem.js';
import { playbackOf, type Playback } from '../playback.js';
import { freeScene, openingOf, sceneOfPlayback, type Opening, type Scene } from '../scene.js';
import type { SolveSettings } from '../solve-settings.js';
import { solveOn, type Layout } from './layout.js';
import { readMoves, writeMoves, type Recording, type TimedMove } from './recording.js';
import { findingsOn, valueOf } from './review.js';
import type { ReadAs } from './run.js';

export interface DrillFrame {
  readonly problem: Problem;
  readonly solution: Solution;
  readonly beads: Beads;
  readonly readAs: ReadAs;
  readonly moves: readonly TimedMove[];
  /** Whether the frame has shown the dividend or the multiplicand in its place, since it was last clear. */
  readonly hasOpened: boolean;
  /** After a wrong answer: the row that went wrong, or else all the work. */
  readonly playback?: Playback;
  /** The playback's last step, where that rounds the answer. */
  readonly rounding?: Step;
  /** That row, from 0, and the last right total, as signed decimal text, if the pupil came to the row from there. */
  readonly slip?: { readonly row: number; readonly total?: string };
}

export function startDrillFrame(problem: Problem, solveSettings: SolveSettings, layout: Layout): DrillFrame {
  const solution = solveOn(problem, solveSettings, layout);
  return {
    problem,
    solution,
    beads: resized([], solution.columns),
    readAs: 'positive',
    moves: [],
    hasOpened: false,
  };
}

export function withMove(drillFrame: DrillFrame, move: TimedMove): DrillFrame {
  const { solution, moves, hasOpened } = drillFrame;
  const { beads } = move;
  return {
    ...drillFrame,
    beads,
    moves: [...moves, move],
    hasOpened: unitsOf(beads, solution.base) > 0 && (hasOpened || showsOpening(solution, beads)),
  };
}

export function recordingOf(
  { solution: { columns, unit }, moves }: DrillFrame,
  { type }: FrameKind,
): Recording {
  return { frame: type, columns, decimals: columns - 1 - unit, moves: writeMoves(moves) };
}

/** A clear frame with the moves that were saved, unless they were made on one of another shape. */
export function withRecording(clear: DrillFrame, recording: Recording, kind: FrameKind): DrillFrame {
  const { frame, columns, decimals } = recordingOf(clear, kind);
  const isAlike =
    recording.frame === frame && recording.columns === columns && recording.decimals === decimals;
  return isAlike ? readMoves(recording).reduce(withMove, clear) : clear;
}

/** The moves to keep, and the rules that they got wrong. Work that was given up is not judged, as it has no end. */
export function review(
  drillFrame: DrillFrame,
  kind: FrameKind,
  given: string,
): { recording: Recording; missed: readonly string[] } {
  const { slip, missed = [] } = given === '' ? {} : findingsOn(drillFrame, kind, given);
  const recording = recordingOf(drillFrame, kind);
  return { recording: { ...recording, ...(slip && { slip: { row: slip.row, from: slip.from } }) }, missed };
}

/** The number to set first, until the pupil has gone on from it. After that, its columns hold something else. */
export function openingOn({ solution, beads, hasOpened }: DrillFrame): Opening | undefined {
  return !hasOpened || showsOpening(solution, beads) ? openingOf(solution) : undefined;
}

/** Whether the beads are on their way to the number to set first: all under its bracket, and one column at most unlike it. */
export function isSettingUp(drillFrame: DrillFrame): boolean {
  const opening = openingOn(drillFrame);
  if (!opening) return false;
  const unlike = drillFrame.beads.flatMap((each, at) =>
    each.heaven + each.earth === 0 || sameColumn(each, opening.beads[at]) ? [] : at,
  );
  return unlike.length <= 1 && unlike.every((at) => at >= opening.from && at <= opening.to);
}

function showsOpening(solution: Solution, beads: Beads): boolean {
  const opening = openingOf(solution);
  return opening !== undefined && unitsOf(opening.beads, solution.base) === unitsOf(beads, solution.base);
}

/** The frame after a wrong answer: back at the last right total, with the row that went wrong ready to play. */
export function withCorrection(drillFrame: DrillFrame, recording: Recording | undefined): DrillFrame {
  const { problem, solution } = drillFrame;
  const row = recording?.slip?.row;
  const playback = row === undefined ? undefined : playbackOfRows(problem, solution, row, row + 1);
  if (!recording || row === undefined || !playback) return { ...drillFrame, playback: playbackOf(solution) };
  return {
    ...drillFrame,
    playback,
    slip: { row, total: totalBeforeSlip(problem, recording, solution.base) },
  };
}

/** The total of the rows above the one that went wrong. There is none if the pupil took another order, and never had it. */
export function totalBeforeSlip(problem: Problem, recording: Recording, base: Base): string | undefined {
  const { slip, decimals } = recording;
  if (!slip) return undefined;
  const totals = runningTotals(rowsOf(problem, base) ?? [], base);
  const total = totals[slip.row - 1] ?? '0';
  // Below zero the beads hold a loan too, and the judge names a row only after the written order.
  if (totals.some((each) => each.startsWith('-'))) return total;
  const beads = readMoves(recording)[slip.from - 1]?.beads ?? [];
  return format(fromUnits(unitsOf(beads, base), decimals, base)) === total ? total : undefined;
}

/** The steps from one row of a sum up to another, if they move any beads. */
export function playbackOfRows(
  problem: Problem,
  solution: Solution,
  from: number,
  to: number,
): Playback | undefined {
  // A step marks the digit that it uses in the problem's text, and that digit is in one row's number.
  const numbers = tokensOf(problem.text, solution.base).filter(({ quantity }) => quantity);
  // The step that repays a loan marks nothing, and belongs to the row before it.
  const firstStepOf = (row: number): number => {
    const start = numbers[row]?.index ?? Infinity;
    const index = solution.steps.findIndex(({ marks: [mark] }) => mark && mark.index >= start);
    return index < 0 ? solution.steps.length : index;
  };
  const given = firstStepOf(from);
  const steps = solution.steps.slice(given, firstStepOf(to));
  return steps.length > 0 ? { ...playbackOf(solution, { given }), steps } : undefined;
}

/** The number that the pupil would hand in, as signed decimal text. */
export function valueOn({ beads, solution, readAs }: DrillFrame): string {
  const { base } = solution;
  const shown = unitsOf(beads, base);
  if (readAs === 'positive' || shown === 0n) return valueOf(shown, solution);
  if (readAs === 'size') return valueOf(-shown, solution);
  // A complement keeps a digit in its first column, so the loan is the next power of ten.
  return valueOf(shown - power(base, shown.toString(RADIX[base]).length), solution);
}

export function sceneOfDrillFrame({ solution, beads, playback, slip }: DrillFrame): Scene {
  // A dividend is set away from the unit column, so the frame's total would not be the pupil's number.
  const reads = openingOf(solution) ? 'none' : 'total';
  if (!playback) return { ...freeScene(beads, solution.columns - 1 - solution.unit), reads };
  const scene = sceneOfPlayback(playback);
  if (!slip || scene.step) return scene;
  // The end of one row is not the answer, and may be on the other side of zero from it.
  const last = playback.steps.at(-1) as Step;
  const regions = last.task === 'repay' ? [] : last.regions;
  return { ...scene, regions, reads: regions.length > 0 ? 'none' : 'progress' };
}
