// The pupil's frame in a drill. Only the totals between rows are followed, so any way of working a row is sound.
import type { Solution } from '../../arithmetic/solve.js';
import type { Step } from '../../arithmetic/step.js';
import { tokensOf } from '../../arithmetic/tokens.js';
import { resized, type Beads } from '../../model/column.js';
import { digitsIn, format, fromUnits } from '../../model/exact.js';
import { parse } from '../../model/parse.js';
import type { Base } from '../../model/settings.js';
import { unitsOf } from '../../model/value.js';
import type { Problem } from '../problem.js';
import { rowsOf } from '../problems/layout.js';
import type { MoveAction } from '../sessions/actions.js';
import { solveOn, type Desk } from '../sessions/desk.js';
import { openingOf, type Opening } from '../sessions/opening.js';
import { playbackOf, type Playback } from '../sessions/playback.js';
import { freeScene, sceneOfPlayback, type Scene } from '../sessions/scene.js';

export interface Bench {
  readonly problem: Problem;
  readonly solution: Solution;
  readonly beads: Beads;
  /** The total after each row. There are none unless the problem is a sum that stays above zero. */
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

export function startBench(problem: Problem, desk: Desk): Bench {
  const solution = solveOn(desk, problem.text);
  const beads = resized([], solution.columns);
  const totals = totalsOf(problem, desk.base);
  return { problem, solution, beads, totals, rowsMade: 0, isWorked: false, hasOpened: false };
}

function totalsOf(problem: Problem, base: Base): bigint[] {
  let total = 0n;
  const totals = (rowsOf(problem, base) ?? []).map((row) => {
    const { units } = parse(row.replace('-', ''), base);
    return (total += row.startsWith('-') ? -units : units);
  });
  return totals.some((each) => each < 0) ? [] : totals;
}

export function withMove(bench: Bench, { beads, input }: MoveAction): Bench {
  const shown = unitsOf(beads, bench.solution.base);
  let { rowsMade } = bench;
  // A row of 0 is made with no move, even the first.
  while (bench.totals[rowsMade] === (bench.totals[rowsMade - 1] ?? 0n) || bench.totals[rowsMade] === shown)
    rowsMade++;
  return {
    ...bench,
    beads,
    rowsMade,
    isWorked: bench.isWorked || rowsMade > 0 || input !== 'typed',
    hasOpened: shown > 0 && (bench.hasOpened || showsOpening(bench.solution, beads)),
  };
}

/** The number to set first, until the pupil has gone on from it. After that, its columns hold something else. */
export function openingOn({ solution, beads, hasOpened }: Bench): Opening | undefined {
  return !hasOpened || showsOpening(solution, beads) ? openingOf(solution) : undefined;
}

function showsOpening(solution: Solution, beads: Beads): boolean {
  const opening = openingOf(solution);
  return opening !== undefined && unitsOf(opening.beads, solution.base) === unitsOf(beads, solution.base);
}

/** The frame after a wrong answer: back at the last right total, with the next row ready to play. */
export function withReview(bench: Bench): Bench {
  const { solution, totals, rowsMade: row, isWorked } = bench;
  const hasWrongRow = isWorked && row < totals.length;
  if (!hasWrongRow) return { ...bench, playback: playbackOf(solution) };

  const steps = stepsOfRow(bench, row);
  const given = solution.steps.findIndex((step) => step === steps[0]);
  const slip = { row, total: digitsIn(totals[row - 1] ?? 0n, solution.base) };
  return { ...bench, playback: { ...playbackOf(solution, { given }), steps }, slip };
}

/** A step marks the digit that it uses in the problem's text, and that digit is in one row's number. */
function stepsOfRow({ problem, solution }: Bench, row: number): Step[] {
  const numbers = tokensOf(problem.text, solution.base).filter(({ quantity }) => quantity);
  const [start = 0, end = Infinity] = numbers.slice(row).map(({ index }) => index);
  return solution.steps.filter(({ marks: [mark] }) => mark && start <= mark.index && mark.index < end);
}

/** The number that the pupil has set, in decimal. */
export function valueOn({ beads, solution: { columns, unit, base } }: Bench): string {
  return format(fromUnits(unitsOf(beads, base), columns - 1 - unit, base));
}

export function sceneOfBench({ solution, beads, playback, slip }: Bench): Scene {
  // A dividend is set away from the unit column, so the frame's total would not be the pupil's number.
  const reads = openingOf(solution) ? 'none' : 'total';
  if (!playback) return { ...freeScene(beads, solution.columns - 1 - solution.unit), reads };
  const scene = sceneOfPlayback(playback);
  // The end of one row is not the answer.
  return slip ? { ...scene, reads: 'progress' } : scene;
}
