import { expect } from 'chai';
import { LEVEL_NAMES, trainerMessages, wordTip } from '../../../src/locales/trainer.js';
import { LEVELS } from '../../../src/problems/levels.js';

describe('the words of a level', () => {
  it('give each level a name of its own', () => {
    const names = LEVEL_NAMES.map((key) => trainerMessages.in('en').say(key));
    expect(new Set(names).size).to.equal(LEVELS.length);
  });

  for (const [skills, words] of [
    [['set'], 'Move beads to the beam'],
    [['earth'], 'Raise earth beads'],
    [['heaven'], 'A heaven bead is five'],
    [['five'], 'Use the five'],
    [['ten'], 'Carry 1 to the left'],
    [['mixed'], 'also trades a heaven bead'],
    [['three-digits', 'five-digits', 'seven-digits'], 'one digit at a time'],
    [['products', 'long-products'], 'the product of each pair'],
    [['quotients', 'long-quotients'], 'Estimate a digit'],
    [['square-roots'], 'first digit’s square'],
    [['cube-roots'], 'first digit’s cube'],
  ]) {
    it(`give the tip for ${skills.join(', ')}`, () => {
      for (const skill of skills) expect(wordTip(LEVELS.indexOf(skill) + 1, 'en').text).to.contain(words);
    });
  }
});
