// A seed must give the same problems in every engine, and from every minified file.
import { expect } from '@open-wc/testing';
import * as exercises from '../../../src/exercises.js';
import { made, played } from '../../package/released/outcomes.js';
import { data } from '../support/data.js';

/** Node checks them all. A fault of an engine or of the minifier would show in any of them. */
const sample = (records) => records.filter((_, index) => index % 5 === 0);

describe('a seed, as released', () => {
  it('gives the same games', async () => {
    for (const [options, outcome] of sample(await data('released/games')))
      expect(await played(exercises, options), JSON.stringify(options)).to.equal(outcome);
  });

  it('gives the same sets of problems', async () => {
    for (const [options, outcome] of sample(await data('released/problems')))
      expect(await made(exercises.createProblems, options), JSON.stringify(options)).to.equal(outcome);
  });
});
