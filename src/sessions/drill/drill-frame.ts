// The pupil's frame in a drill. It only keeps the moves, and the judge reads them once there is an answer.
import type { Solution } from '../../arithmetic/solve.js';
import { tokensOf } from '../../arithmetic/tokens.js';
import { accountOf } from '../../judge/account.js';
import { resized, type Beads } from '../../model/column.js';
import { format, fromUnits, type Exact } from '../../model/exact.js';
import type { FrameKind } from '../../model/settings.js';
import { unitsOf } from '../../model/value.js';
import { placesToWork, type Problem } from '../../problems/problem.js';
import { playbackOf, type Playback } from '../playback.js';
import { freeScene, openingOf, sceneOfPlayback, type Opening, type Scene } from '../scene.js';
import { solveWith, type SolveSettings } from '../solve-settings.js';
import { writeMoves, type Recording, type TimedMove } from './recording.js';

export interface DrillFrame {
  readonly problem: Problem;
  readonly solution: Solution;
  readonly beads: Beads;
  readonly moves: readonly TimedMove[];
  /** Whether the frame has shown the dividend or the multiplicand in its place, since it was last clear. */
  readonly hasOpened: boolean;
  /** After a wrong answer: the row that went wrong, or else all the work. */
  readonly playback?: Playback;
  /** That row, from 0, and the last right total, in the base. */
  readonly slip?: { readonly row: number; readonly total: string };
}

export function startDrillFrame(problem: Problem, solveSettings: SolveSettings): DrillFrame {
  const solution = solveWith({ ...solveSettings, decimals: placesToWork(problem) }, problem.text);
  return { problem, solution, beads: resized([], solution.columns), moves: [], hasOpened: false };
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

/** The moves to keep, and the rules that they got wrong. Work that was given up is not judged, as it has no end. */
export function review(
  { problem, solution, moves }: DrillFrame,
  kind: FrameKind,
  isGivenUp: boolean,
): { recording: Recording; missed: readonly string[] } {
  const { columns, unit } = solution;
  const { slip, missed = [] } = isGivenUp ? {} : accountOf(problem.text, solution, kind, moves);
  const recording = { frame: kind.type, columns, decimals: columns - 1 - unit, moves: writeMoves(moves) };
  return { recording: { ...recording, ...(slip && { slip: { row: slip.row, from: slip.from } }) }, missed };
}

/** The number to set first, until the pupil has gone on from it. After that, its columns hold something else. */
export function openingOn({ solution, beads, hasOpened }: DrillFrame): Opening | undefined {
  return !hasOpened || showsOpening(solution, beads) ? openingOf(solution) : undefined;
}

function showsOpening(solution: Solution, beads: Beads): boolean {
  const opening = openingOf(solution);
  return opening !== undefined && unitsOf(opening.beads, solution.base) === unitsOf(beads, solution.base);
}

/** The frame after a wrong answer: back at the last right total, with the row that went wrong ready to play. */
export function withCorrection(drillFrame: DrillFrame, row: number | undefined): DrillFrame {
  const { problem, solution } = drillFrame;
  const playback = row === undefined ? undefined : playbackOfRows(problem, solution, row, row + 1);
  if (row === undefined || !playback) return { ...drillFrame, playback: playbackOf(solution) };
  return {
    ...drillFrame,
    playback,
    slip: { row, total: format(totalOf(playback.start, solution), solution.base) },
  };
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
  const [start = Infinity, end = Infinity] = [numbers[from]?.index, numbers[to]?.index];
  const steps = solution.steps.filter(({ marks: [mark] }) => mark && start <= mark.index && mark.index < end);
  const given = solution.steps.findIndex((step) => step === steps[0]);
  return given < 0 ? undefined : { ...playbackOf(solution, { given }), steps };
}

/** The number that the pupil has set, in decimal. */
export function valueOn({ beads, solution }: DrillFrame): string {
  return format(totalOf(beads, solution));
}

function totalOf(beads: Beads, { columns, unit, base }: Solution): Exact {
  return fromUnits(unitsOf(beads, base), columns - 1 - unit, base);
}

export function sceneOfDrillFrame({ solution, beads, playback, slip }: DrillFrame): Scene {
  // A dividend is set away from the unit column, so the frame's total would not be the pupil's number.
  const reads = openingOf(solution) ? 'none' : 'total';
  if (!playback) return { ...freeScene(beads, solution.columns - 1 - solution.unit), reads };
  const scene = sceneOfPlayback(playback);
  // The end of one row is not the answer.
  return slip ? { ...scene, reads: 'progress' } : scene;
}
