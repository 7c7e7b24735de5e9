import { createProblems, type ProblemOptions } from '../../problems/create.js';
import type { Problem } from '../../problems/problem.js';

export const MAX_COPIES = 60;

/** On all the sheets together. More would keep a school laptop busy for a long time. */
export const MAX_PRINTED = 6000;

/** How many seeds to try for a sheet unlike the others. Very narrow options may allow only a few. */
const TRIES = 5;

export interface Sheet {
  readonly problems: readonly Problem[];
  /** What makes these problems again. A teacher's own have none. */
  readonly seed?: string;
}

/** The first has the seed itself, and the others that seed with a number after it. */
export function makeSheets(options: ProblemOptions, seed: string, copies: number): Sheet[] {
  const sheets: Sheet[] = [];
  const seen = new Set<string>();
  for (let number = 1; sheets.length < copies; number++) {
    const own = number === 1 ? seed : `${seed}/${number}`;
    const problems = createProblems({ ...options, seed: own });
    const texts = problems.map(({ text }) => text).join();
    if (!seen.has(texts) || number > TRIES * copies) sheets.push({ problems, seed: own });
    seen.add(texts);
  }
  return sheets;
}
