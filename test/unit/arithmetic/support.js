import { expect } from 'chai';
import { solve, SolveError } from '../../../src/arithmetic/index.js';
import { worth } from '../../../src/model/index.js';

export const TRADITIONAL = { method: 'traditional' };
export const HEX = { base: 'hex' };

/** The steps after the first number has been set. */
export const workOf = (expression, options) =>
  solve(expression, options).steps.filter(({ task }) => task !== 'set');

/** What each column is worth after a step, as text: `'9 18 8'`. */
export const shown = ({ beads }) => beads.map(worth).join(' ');

/** What a move adds to its column. */
export const changeOf = ({ rack, from, to }) => (to - from) * (rack === 'heaven' ? 5 : 1);

/** Asserts that an expression is refused with this code, at this index, and with this whole message. */
export function expectRefusal(expression, options, code, index, message) {
  expect(() => solve(expression, options))
    .to.throw(SolveError)
    .that.includes({ name: 'SolveError', code, index, message });
}

/** The solution, or the refusal. Any other error is a bug, and is thrown. */
export function outcomeOf(expression, options) {
  try {
    return solve(expression, options);
  } catch (error) {
    if (error instanceof SolveError) return error;
    throw error;
  }
}
