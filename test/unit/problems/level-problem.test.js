import { expect } from 'chai';
import { problemsOf } from '../support/games.js';

describe('the problems of a level', () => {
  it('gives the same problems for a seed and a level, everywhere', () => {
    const texts = (options) => problemsOf(3, { seed: '班级 3B', ...options }).map(({ text }) => text);
    expect([1, 5, 9, 13, 15].map((level) => texts({ level }))).to.eql([
      ['402', '64', '83'],
      ['0 + 6', '6 + 5', '11 + 19'],
      ['0 + 5,109,329', '5,109,329 − 4,876,578', '232,751 + 103,393'],
      ['774 ÷ 18', '5,304 ÷ 78', '5,850 ÷ 78'],
      ['∛42,875', '∛658,503', '∛42,875'],
    ]);
    expect(texts({ level: 6, base: 'hex' })).to.eql(['0 + E7', 'E7 + 2D', '114 − DE']);
  });

  it('gives others for another seed, and for none', () => {
    const run = (seed) => JSON.stringify(problemsOf(10, { level: 7, seed }));
    expect(new Set(['a', 'b', 'ab', 'ba', undefined, undefined].map(run)).size).to.equal(6);
  });
});
