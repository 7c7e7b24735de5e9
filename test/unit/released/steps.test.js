import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { data } from '../support/data.js';
import { solved, stepLine } from '../../package/released/outcomes.js';

const [inFull, solutions] = await Promise.all([data('released/steps'), data('released/solutions')]);

describe('solve(), as released', () => {
  for (const { expression, options, steps } of inFull)
    it(`takes the same steps for ${expression}`, () => {
      expect(solve(expression, options).steps.map(stepLine)).to.eql(steps);
    });

  it(`gives the same solutions to ${solutions.length} expressions #slow`, async () => {
    for (const [expression, base, frame, method, decimals, outcome] of solutions) {
      const options = { base, frame, method, decimals };
      const call = `solve('${expression}', ${JSON.stringify(options)})`;
      expect(await solved(solve, expression, options), call).to.equal(outcome);
    }
  });
});
