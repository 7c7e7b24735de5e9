import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { conclusionOf, readingTime, strokesOf } from '../../../src/explain/card.js';
import { describeRegions, labelOf } from '../../../src/explain/columns.js';

const ENGLISH = { base: 'decimal', frame: '2/5', lang: 'en' };

describe('the last card', () => {
  for (const [expression, base, ...lines] of [
    ['36 + 75', 'decimal', 'The answer is 111.'],
    ['2461 ÷ 64', 'decimal', 'The answer is 38, remainder 29.'],
    [
      '25 − 42',
      'decimal',
      'The answer is −17.',
      'The frame shows a complement: 983 is 17 short of the 1000 borrowed.',
    ],
    ['−3 × 4', 'decimal', 'The answer is −12.', 'The frame has no sign, so keep the minus in mind.'],
    ['FF ÷ 10', 'hex', 'The answer is F, remainder F.', 'In decimal: 15, remainder 15.'],
  ]) {
    it(`of ${expression} says how to read the beads`, () => {
      expect(conclusionOf(solve(expression, { base }), { ...ENGLISH, base }).map(({ text }) => text)).to.eql(
        lines,
      );
    });
  }

  it('names both numbers on the frame, and labels the remainder with its own', () => {
    const { regions, steps } = solve('2461 ÷ 64');
    const { beads } = steps.at(-1);
    expect(describeRegions(regions, beads, ENGLISH)).to.equal('quotient 38, remainder 29');
    expect(regions.map((region) => labelOf(region, beads, ENGLISH).text)).to.eql([
      'quotient',
      'remainder 29',
    ]);
  });
});

describe('a stroke of the suspended bead', () => {
  // A count of 3 is one bead at the beam and one halfway to it.
  for (const [from, to, words] of [
    [0, 3, '2 heaven beads down, ones (the top bead stops halfway'],
    [1, 3, '1 heaven bead down, ones (the top bead stops halfway'],
    [2, 3, '1 heaven bead up, ones (the top bead stops halfway'],
    [3, 2, '1 heaven bead down, ones (the hanging bead stops counting'],
    [3, 0, '2 heaven beads up, ones (the hanging bead stops counting'],
  ]) {
    it(`from ${from} to ${to} says which way the beads really go`, () => {
      const [stroke] = strokesOf(
        [{ column: 0, rack: 'heaven', from, to }],
        { unit: 0, regions: [] },
        ENGLISH,
      );
      expect(stroke.text).to.contain(words);
    });
  }
});

describe('the time to read a card', () => {
  it('is 800 ms, and 250 for each word or pair of Chinese characters', () => {
    const card = {
      task: { text: 'Add 3' },
      reasons: [{ text: 'Use the five.' }],
      strokes: [{ text: 'Thumb: up' }],
    };
    expect(readingTime(card)).to.equal(800 + 7 * 250);
    expect(readingTime({ ...card, formula: '+5 −2', rhyme: { text: '三下五去二' } })).to.equal(
      800 + (9 + 2.5) * 250,
    );
  });
});
