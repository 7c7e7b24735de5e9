import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/solve.js';
import { parseProblems } from '../../../src/exercises.js';

/** A list's answers, and then the cause of each mistake. */
export function read(list, options) {
  const { problems, mistakes } = parseProblems(list, 'decimal', options);
  for (const { text, answer } of problems) expect(solve(text, { decimals: 4 }).value).to.equal(answer);
  return [...problems.map(({ answer }) => answer), ...mistakes.map(({ cause, code }) => cause ?? code)].join(
    ' ',
  );
}
