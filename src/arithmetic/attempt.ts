import { SolveError } from './error.js';
import type { SolveOptions } from './options.js';
import { solve, type Solution } from './solve.js';

/** Hands a refusal back as a value, for callers that show it. Any other error is a bug, and is thrown. */
export function attemptToSolve(expression: string, options: SolveOptions): Solution | SolveError {
  try {
    return solve(expression, options);
  } catch (error) {
    if (error instanceof SolveError) return error;
    throw error;
  }
}
