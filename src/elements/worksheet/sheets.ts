import type { Base } from '../../model/settings.js';
import { createProblems, type ProblemOptions } from '../../problems/create.js';
import { rowsOf, type Problem } from '../../problems/problem.js';

export const MAX_COPIES = 60;

/** How many seeds to try for a sheet unlike the others. Very narrow options may allow only a few. */
const TRIES = 5;

export interface Sheet {
  readonly problems: readonly Problem[];
  /** For each problem that is a column sum, its rows: signed, and in the base. */
  readonly rows: readonly (readonly string[] | undefined)[];
  /** What makes these problems again. A teacher's own have none. */
  readonly seed?: string;
}

export function sheetOf(problems: readonly Problem[], base: Base, seed?: string): Sheet {
  // A sum that was made to order knows its rows in decimal, and need not be read again.
  const rows = problems.map((problem) => (base === 'decimal' && problem.rows) || rowsOf(problem, base));
  return { problems, rows, seed };
}

/** The first has the seed itself, and the others that seed with a number after it. */
export function makeSheets(options: ProblemOptions, seed: string, copies: number): Sheet[] {
  const sheets: Sheet[] = [];
  const seen = new Set<string>();
  for (let number = 1; sheets.length < copies; number++) {
    const own = number === 1 ? seed : `${seed}/${number}`;
    const problems = createProblems({ ...options, seed: own });
    const texts = problems.map(({ text }) => text).join();
    if (!seen.has(texts) || number > TRIES * copies)
      sheets.push(sheetOf(problems, options.base ?? 'decimal', own));
    seen.add(texts);
  }
  return sheets;
}
