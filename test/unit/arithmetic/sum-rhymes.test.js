import { expect } from 'chai';
import { data } from '../support/data.js';
import { changeOf, HEX, workOf } from './support.js';

const { addition, subtraction } = data('rhymes');

/** A move in the words of the table, where the working column is 0. */
const spoken =
  (working) =>
  ({ column, rack, from, to }) => [column - working, rack === 'heaven' ? 'upper' : 'lower', to - from];

const rulesOf = (expression, options) => workOf(expression, options).map(({ rule }) => rule);

for (const [sign, table] of [
  ['+', addition],
  ['-', subtraction],
]) {
  describe(`the rhymes for ${sign}`, () => {
    for (const frame of ['2/5', '1/5', '1/4', '3/5']) {
      it(`fit all 90 pairs of a column and a digit on a ${frame} frame`, () => {
        for (let before = 0; before <= 9; before++) {
          for (let digit = 1; digit <= 9; digit++) {
            const rows = table.filter(
              (row) => row.digit === digit && row.applies_when_rod_is.includes(before),
            );
            // With 2 in the tens, a carry or a borrow is one earth bead.
            const expression = `2${before} ${sign} ${digit}`;
            const steps = workOf(expression, { frame }).map(({ rule, rhyme, column, moves }) => ({
              rule,
              rhyme,
              column,
              moves: moves.map(spoken(column)),
            }));
            expect(rows, expression).to.have.length(1);
            const [{ id, simplified, moves }] = rows;
            expect(steps, expression).to.eql([
              {
                rule: id,
                rhyme: simplified,
                column: 1,
                moves: moves.map(({ rod, deck = 'lower', beads, add }) => [rod, deck, beads ?? add]),
              },
            ]);
          }
        }
      });
    }
  });
}

describe('a carry or a borrow that is more than one earth bead', () => {
  const rhymesOf = (expression) => workOf(expression).map(({ rhyme, cause }) => [rhyme, cause]);

  it('carries last, by a rule of its own', () => {
    expect(rhymesOf('49 + 1')).to.eql([
      ['一去九进一', undefined],
      ['一下五去四', 'carry'],
    ]);
  });

  it('borrows first, by a rule of its own', () => {
    expect(rhymesOf('50 - 1')).to.eql([
      ['一上四去五', 'borrow'],
      ['一退一还九', undefined],
    ]);
  });

  it('ripples one column at a time', () => {
    expect(workOf('999 + 1').map(({ column }) => column)).to.eql([3, 2, 1]);
    expect(workOf('1000 - 1').map(({ column }) => column)).to.eql([1, 2, 3]);
  });
});

describe('hex', () => {
  it('has no rhymes', () => {
    for (const expression of ['3 + 4', '9C + 7B', '12 - 35', '12 × 34', '2461 ÷ 64', '√961', '∛729']) {
      const rhymes = workOf(expression, HEX).map(({ rhyme }) => rhyme);
      expect([...new Set(rhymes)], expression).to.eql([undefined]);
    }
  });

  it('uses the fifth earth bead for F', () => {
    const movesOf = (expression) => workOf(expression, HEX).flatMap(({ moves }) => moves);
    expect(movesOf('E + 1')).to.eql([{ column: 0, rack: 'earth', from: 4, to: 5 }]);
    expect(movesOf('F - 5')).to.eql([{ column: 0, rack: 'earth', from: 5, to: 0 }]);
    expect(['E + 1', 'F - 5', '9 + 1'].flatMap((each) => rulesOf(each, HEX))).to.eql([
      'add-direct-1',
      'sub-direct-5',
      'add-five-1',
    ]);
  });

  it('takes complements to sixteen', () => {
    const [{ rule, moves }] = workOf('A + 6', HEX);
    expect(rule).to.equal('add-ten-6');
    expect(moves.map(changeOf)).to.eql([-10, 1]);
  });
});
