import { SolveError } from './error.js';
import type { SolveOptions } from './options.js';
import { solve, type Solution } from './solve.js';

/** Hands a refusal back as a value, for callers that show it. Any other error is a bug, and is thrown. */
export function catchSolveError<T>(action: () => T): T | SolveError {
  try {
    return action();
  } catch (error) {
    if (error instanceof SolveError) return error;
    throw error;
  }
}

export function trySolve(expression: string, options: SolveOptions): Solution | SolveError {
  return catchSolveError(() => solve(expression, options));
}

/** What to show a person. An empty expression gives neither, because it is no mistake. */
export function solutionOrError(result: Solution | SolveError): { solution?: Solution; error?: SolveError } {
  if (!(result instanceof SolveError)) return { solution: result };
  return result.code === 'empty' ? {} : { error: result };
}
