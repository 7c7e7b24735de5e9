// The pupil's frame in a drill. Only the totals between rows are followed, so any way of working a row is sound.
import type { Solution } from '../../arithmetic/solve.js';
import type { Step } from '../../arithmetic/step.js';
import { tokensOf } from '../../arithmetic/tokens.js';
import { resized, type Beads } from '../../model/column.js';
import { digitsIn, format, fromUnits } from '../../model/exact.js';
import { parse } from '../../model/parse.js';
import type { Base } from '../../model/settings.js';
import { unitsOf } from '../../model/value.js';
import { rowsOf, type Problem } from '../../problems/problem.js';
import type { MoveAction } from '../actions.js';
import { playbackOf, type Playback } from '../playback.js';
import { freeScene, openingOf, sceneOfPlayback, type Opening, type Scene } from '../scene.js';
import { solveWith, type SolveSettings } from '../solve-settings.js';

export interface DrillFrame {
  readonly problem: Problem;
  readonly solution: Solution;
  readonly beads: Beads;
  /** The total after each row. There are none unless the problem is a sum of whole numbers that stays above zero. */
  readonly totals: readonly bigint[];
  /** How many of those the frame has shown, in their order. */
  readonly rowsMade: number;
  /** Whether the pupil has done more than type a number, which says nothing of rows. */
  readonly isWorked: boolean;
  /** Whether the frame has shown the dividend or the multiplicand in its place, since it was last clear. */
  readonly hasOpened: boolean;
  /** After a wrong answer: the row that went wrong, or else all the work. */
  readonly playback?: Playback;
  readonly slip?: Slip;
}

interface Slip {
  /** From 0. */
  readonly row: number;
  /** The last right total, in the base. */
  readonly total: string;
}

export function startDrillFrame(problem: Problem, solveSettings: SolveSettings): DrillFrame {
  const solution = solveWith(solveSettings, problem.text);
  const beads = resized([], solution.columns);
  const totals = totalsOf(problem, solveSettings.base);
  return { problem, solution, beads, totals, rowsMade: 0, isWorked: false, hasOpened: false };
}

function totalsOf(problem: Problem, base: Base): bigint[] {
  const rows = rowsOf(problem, base) ?? [];
  if (rows.some((row) => row.includes('.'))) return [];
  let total = 0n;
  const totals = rows.map((row) => {
    const { units } = parse(row.replace('-', ''), base);
    return (total += row.startsWith('-') ? -units : units);
  });
  return totals.some((each) => each < 0) ? [] : totals;
}

export function withMove(drillFrame: DrillFrame, { beads, input }: MoveAction): DrillFrame {
  const shown = unitsOf(beads, drillFrame.solution.base);
  let { rowsMade } = drillFrame;
  // A row of 0 is made with no move, even the first.
  while (
    drillFrame.totals[rowsMade] === (drillFrame.totals[rowsMade - 1] ?? 0n) ||
    drillFrame.totals[rowsMade] === shown
  )
    rowsMade++;
  return {
    ...drillFrame,
    beads,
    rowsMade,
    isWorked: drillFrame.isWorked || rowsMade > 0 || input !== 'typed',
    hasOpened: shown > 0 && (drillFrame.hasOpened || showsOpening(drillFrame.solution, beads)),
  };
}

/** The number to set first, until the pupil has gone on from it. After that, its columns hold something else. */
export function openingOn({ solution, beads, hasOpened }: DrillFrame): Opening | undefined {
  return !hasOpened || showsOpening(solution, beads) ? openingOf(solution) : undefined;
}

function showsOpening(solution: Solution, beads: Beads): boolean {
  const opening = openingOf(solution);
  return opening !== undefined && unitsOf(opening.beads, solution.base) === unitsOf(beads, solution.base);
}

/** The frame after a wrong answer: back at the last right total, with the next row ready to play. */
export function withCorrection(drillFrame: DrillFrame): DrillFrame {
  const { solution, totals, rowsMade: row, isWorked } = drillFrame;
  const hasWrongRow = isWorked && row < totals.length;
  if (!hasWrongRow) return { ...drillFrame, playback: playbackOf(solution) };

  const steps = stepsOfRow(drillFrame, row);
  const given = solution.steps.findIndex((step) => step === steps[0]);
  const slip = { row, total: digitsIn(totals[row - 1] ?? 0n, solution.base) };
  return { ...drillFrame, playback: { ...playbackOf(solution, { given }), steps }, slip };
}

/** A step marks the digit that it uses in the problem's text, and that digit is in one row's number. */
function stepsOfRow({ problem, solution }: DrillFrame, row: number): Step[] {
  const numbers = tokensOf(problem.text, solution.base).filter(({ quantity }) => quantity);
  const [start = 0, end = Infinity] = numbers.slice(row).map(({ index }) => index);
  return solution.steps.filter(({ marks: [mark] }) => mark && start <= mark.index && mark.index < end);
}

/** The number that the pupil has set, in decimal. */
export function valueOn({ beads, solution: { columns, unit, base } }: DrillFrame): string {
  return format(fromUnits(unitsOf(beads, base), columns - 1 - unit, base));
}

export function sceneOfDrillFrame({ solution, beads, playback, slip }: DrillFrame): Scene {
  // A dividend is set away from the unit column, so the frame's total would not be the pupil's number.
  const reads = openingOf(solution) ? 'none' : 'total';
  if (!playback) return { ...freeScene(beads, solution.columns - 1 - solution.unit), reads };
  const scene = sceneOfPlayback(playback);
  // The end of one row is not the answer.
  return slip ? { ...scene, reads: 'progress' } : scene;
}
