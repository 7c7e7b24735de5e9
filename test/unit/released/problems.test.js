import { expect } from 'chai';
import * as exercises from '../../../src/exercises.js';
import { data } from '../support/data.js';
import { made, played } from '../../package/released/outcomes.js';

const [games, sets] = await Promise.all([data('released/games'), data('released/problems')]);

describe('a seeded game, as released #slow', () => {
  for (const level of new Set(games.map(([options]) => options.level)))
    it(`asks and scores the same from level ${level}`, async () => {
      for (const [options, outcome] of games.filter(([options]) => options.level === level))
        expect(await played(exercises, options), `createGame(${JSON.stringify(options)})`).to.equal(outcome);
    });
});

describe('a seeded set of problems, as released #slow', () => {
  it(`is the same for each of ${sets.length} sets of options`, async () => {
    for (const [options, outcome] of sets)
      expect(await made(exercises.createProblems, options), JSON.stringify(options)).to.equal(outcome);
  });
});
