import { SolveError } from '../arithmetic/error.js';
import type { SolveOptions } from '../arithmetic/options.js';
import { solve, type Solution, type solveWithoutRevising } from '../arithmetic/solve.js';
import { catchSolveError } from '../arithmetic/try-solve.js';
import type { FrameKind } from '../model/settings.js';
import { DECIMALS } from '../problems/problem.js';

/** The frame that problems are worked on, and the methods that they are worked by. */
export interface SolveSettings extends FrameKind, Pick<SolveOptions, 'multiplication' | 'division'> {
  /** The fewest to show. */
  readonly columns: number;
  /** The places to work a quotient or a root to, where that is not the usual four. */
  readonly decimals?: number;
}

export function optionsOf({
  base,
  type,
  columns,
  multiplication,
  division,
  decimals = DECIMALS,
}: SolveSettings): SolveOptions {
  return { base, frame: type, columns, multiplication, division, decimals };
}

/** Whether work that was begun with one of these can continue with the other. */
export function worksAlike(a: SolveSettings, b: SolveSettings): boolean {
  return a.type === b.type && a.multiplication === b.multiplication && a.division === b.division;
}

/**
 * The problem has been worked by the modern methods before it is ever asked, so this cannot fail. They stand in
 * where the chosen ones would need more columns or steps than there can be.
 */
export function solveWith(
  solveSettings: SolveSettings,
  text: string,
  how: typeof solveWithoutRevising = solve,
): Solution {
  const options = optionsOf(solveSettings);
  const solution = catchSolveError(() => how(text, options));
  return solution instanceof SolveError
    ? how(text, { ...options, multiplication: undefined, division: undefined })
    : solution;
}
