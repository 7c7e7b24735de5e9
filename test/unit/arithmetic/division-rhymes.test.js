import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { rhymeOf } from '../../../src/arithmetic/rhymes.js';
import { worth } from '../../../src/model/index.js';
import { data } from '../support/data.js';
import { changeOf, TRADITIONAL } from './support.js';

const tables = data('rhymes');
const { jiu_gui: jiuGui, zhuang_gui: zhuangGui } = tables;

// No division needs the last 起一. With 9 at the divisor's head, the rhyme's digit is the dividend's own head,
// as if dividing by ten, and so is never too large.
const qiYi = tables.qi_yi.slice(0, -1);
const NEVER_NEEDED = tables.qi_yi.at(-1);

/** What a row does to its own column and to a neighbour, in the order of its words. */
function changesOf(row) {
  const changes =
    row.kind === 'carry'
      ? [
          [0, -row.take_from_rod],
          [-1, row.add_to_left_rod],
        ]
      : [
          [0, row.add_to_quotient ?? row.rod_becomes - row.rod_is],
          [1, row.add_to_right_rod],
        ];
  return changes.filter(([, change]) => change !== 0);
}

/** The same, from a step's moves. */
function changesIn({ column, moves }) {
  const changes = new Map();
  for (const move of moves) {
    changes.set(move.column - column, (changes.get(move.column - column) ?? 0) + changeOf(move));
  }
  return [...changes];
}

describe('the rhymes of 归除', () => {
  /** Every use of each rule, in a sweep of small divisions. */
  const uses = new Map();

  before(() => {
    for (let head = 1; head <= 9; head++) {
      for (const divisor of [head, 10 * head + 9]) {
        for (let dividend = 1; dividend <= 99; dividend++) {
          const expression = `${dividend}0 ÷ ${divisor}`;
          const { steps } = solve(expression, TRADITIONAL);
          for (const [index, step] of steps.entries()) {
            if (/^(add|sub)-/.test(step.rule)) continue;
            if (!uses.has(step.rule)) uses.set(step.rule, []);
            uses.get(step.rule).push({ expression, head, step, found: steps[index - 1].beads[step.column] });
          }
        }
      }
    }
  });

  it('are those of the table, all of them and no others', () => {
    expect([...uses.keys()]).to.have.members([...jiuGui, ...zhuangGui, ...qiYi].map(({ id }) => id));
  });

  it('include the 起一 for nine, though no division needs it', () => {
    expect(rhymeOf('qiyi-9')).to.equal(NEVER_NEEDED.simplified);
  });

  for (const [name, table] of Object.entries({ 九归: jiuGui, 撞归: zhuangGui, 起一: qiYi })) {
    it(`say and do what the ${name} table does`, () => {
      for (const row of table) {
        for (const { expression, head, step, found } of uses.get(row.id)) {
          const where = `${row.id} in ${expression}`;
          expect(step.rhyme, where).to.equal(row.simplified);
          expect(head, where).to.equal(row.divisor ?? row.divisor_head);
          expect(changesIn(step), where).to.eql(changesOf(row));
          if (row.rod_is) expect(worth(found), where).to.equal(row.rod_is);
        }
      }
    });
  }
});
