import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { LEVELS } from '../../../src/exercises.js';
import { problemsOf } from '../support/games.js';

const BASES = ['decimal', 'hex'];
const BILLION = 1e9;

/** The level that a sum needs, from its moves alone, and not from the names of its rules. */
function levelNeeded(text, base) {
  const levels = solve(text, { base })
    .steps.filter(({ task }) => task !== 'set')
    .map(({ moves, column, task }) => {
      const own = moves.filter((move) => move.column === column);
      const change = own.reduce(
        (sum, { rack, from, to }) => sum + (rack === 'heaven' ? 5 : 1) * (to - from),
        0,
      );
      const carries = change > 0 !== (task === 'add');
      const trades = new Set(own.map(({ from, to }) => to > from)).size > 1;
      if (carries) return trades ? 6 : 5;
      if (trades) return 4;
      return own.some(({ rack }) => rack === 'heaven') ? 3 : 2;
    });
  return Math.max(...levels);
}

const operandOf = (text) => text.split(' ').at(-1).replaceAll(',', '');

const SHAPES = {
  1: /^\w{1,3}$/,
  7: /[+−] \w{3}$/,
  8: /[+−] \w{4,5}$/,
  9: /[+−] \w{6,7}$/,
  10: /^\w\w × \w$/,
  11: /^\w{2,3} × \w\w$/,
  12: /^\w+ ÷ \w$/,
  13: /^\w+ ÷ \w\w$/,
  14: /^√\w{3,4}$/,
  15: /^∛\w{4,6}$/,
};

for (const base of BASES) {
  describe(`1,000 ${base} problems`, () => {
    for (const [index, skill] of LEVELS.entries()) {
      const level = index + 1;
      const onTally = level >= 2 && level <= 9;

      it(`of level ${level}, ${skill}, are right, varied and within the level`, () => {
        const problems = problemsOf(1000, { level, base });
        const texts = problems.map(({ text }) => text);
        const frames = base === 'hex' ? ['2/5'] : ['2/5', '1/5', '1/4'];
        problems.forEach(({ text, start, answer }, at) => {
          const { value, remainder } = solve(text, { base, frame: frames[at % frames.length] });
          expect([value, remainder, start], text).to.eql([
            answer,
            '0',
            onTally ? (problems[at - 1]?.answer ?? '0') : '0',
          ]);
          expect(Number(answer), text).to.be.within(0, BILLION);
          expect(text).not.to.equal(texts[at - 1]);
        });
        expect(new Set(texts).size).to.be.above(60);

        if (SHAPES[level]) {
          expect(texts.filter((text) => !SHAPES[level].test(text.replaceAll(',', '')))).to.eql([]);
        } else {
          const needed = texts.map((text) => levelNeeded(text, base));
          expect(Math.max(...needed)).to.equal(level);
          expect(needed.filter((each) => each === level).length).to.be.above(850);
          expect(new Set(texts.map(operandOf)).size).to.be.above(15);
        }
        if (onTally) expect(texts.filter((text) => text.includes('−')).length).to.be.within(200, 700);
      });
    }
  });
}

describe('a level', () => {
  const tallies = [
    0,
    1,
    4,
    5,
    9,
    555_555_555,
    444_444_444,
    999_999_999,
    999_999_995,
    BILLION,
    0xaaaaaaa,
    0xfffffff,
    0x35555555,
  ];

  for (const base of BASES) {
    it(`is not stuck at any awkward ${base} tally`, () => {
      for (let level = 2; level <= 9; level++) {
        for (const tally of tallies) {
          const problems = problemsOf(4, { level, base, tally });
          expect(problems[0].start).to.equal(`${tally}`);
          for (const { text, start, answer } of problems) {
            expect(Number(answer), text).to.be.within(0, BILLION).and.not.equal(Number(start));
            expect(levelNeeded(text, base), text).to.be.at.most(level);
          }
        }
      }
    });
  }
});
