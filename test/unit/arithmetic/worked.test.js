import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { data } from '../support/data.js';
import { changeOf } from './support.js';

const { examples } = data('worked');

const SIGNS = { add: '+', sum: '+', sub: '-', mul: '×', div: '÷', sqrt: '√', cbrt: '∛' };

function solutionOf({ op, operands, base, result, method }, options) {
  const expression = operands.length > 1 ? operands.join(` ${SIGNS[op]} `) : SIGNS[op] + operands[0];
  return solve(expression, {
    base: base === 16 ? 'hex' : 'decimal',
    method: /留头乘|归/.test(method) ? 'traditional' : 'modern',
    decimals: result.split('.')[1]?.length ?? 0,
    ...options,
  });
}

/** The worths of the columns, cleared and then after each move. */
function statesOf({ columns, steps }) {
  const states = [Array(columns).fill(0)];
  for (const move of steps.flatMap(({ moves }) => moves)) {
    states.push(states.at(-1).with(move.column, states.at(-1)[move.column] + changeOf(move)));
  }
  return states;
}

/** Whether the published states are met in order. They may lie anywhere on the frame, but all in one place. */
function meets(solution, published) {
  const states = statesOf(solution);
  const same = (ours, theirs, shift) =>
    ours.every((each, column) => each === (theirs[column - shift] ?? 0)) &&
    theirs.every((each, column) => each === (ours[column + shift] ?? 0));
  return [-2, -1, 0, 1, 2].some((shift) => {
    let at = 0;
    return published.every((theirs) => {
      while (at < states.length && !same(states[at], theirs, shift)) at++;
      return at < states.length;
    });
  });
}

// Ways to turn one published state into ours.
const carried = (state) => [...String(state.reduce((sum, each) => sum * 10 + each))].map(Number);
const gapAt = (column) => (state) => state.toSpliced(column, 0, 0);
const rooted = (digit) => (state) => [digit, ...state];
const unmet = () => undefined;

const BY_GUI_CHU = 'divides by 归除, which leaves no free column after the root';

/** Where a source works another way: why, and for each state that differs, by index, what stands for it. */
const DIFFERENCES = {
  'mul-kongpan-183-825': {
    why: 'takes each digit of the second factor in turn, as we do in 825 × 183',
    operands: ['825', '183'],
  },
  'mul-liutou-999-999': {
    why: 'puts off every carry to the end',
    states: { 2: carried, 3: carried },
  },
  'div-gui-998001-999': {
    why: 'twice sets a borrowed 10 on a column before it subtracts, where 一退一还九 does both at once',
    states: { 9: unmet, 14: unmet },
  },
  'sqrt-961': {
    why: `sets the first digit after halving, and ${BY_GUI_CHU}`,
    states: [gapAt(0), rooted(3), rooted(3), gapAt(1), gapAt(2)],
  },
  'sqrt-998001': {
    why: `sets the first digit after halving, and ${BY_GUI_CHU}`,
    states: [gapAt(0), rooted(9), rooted(9), gapAt(1), unmet, gapAt(2), unmet, unmet, gapAt(3)],
  },
  'sqrt-456.7890123': {
    why: `sets the first digit after halving, and ${BY_GUI_CHU}`,
    states: [gapAt(0), rooted(2), rooted(2), gapAt(1), gapAt(2), gapAt(3), unmet, unmet, gapAt(4), gapAt(4)],
  },
  'sqrt-3249': {
    why: `moves the remainder one column left as it halves, and ${BY_GUI_CHU}`,
    states: { 2: gapAt(1), 3: gapAt(2) },
  },
};

describe('the worked examples', () => {
  for (const example of examples) {
    it(`${example.id} gives ${example.result}`, () => {
      for (const method of example.base === 16 ? ['modern'] : ['modern', 'traditional']) {
        const { digits, remainder } = solutionOf(example, { method });
        expect(digits, method).to.equal(example.result);
        if (example.truncated) expect(remainder, method).to.not.equal('0');
        else expect(remainder, method).to.equal(example.remainder ?? '0');
      }
    });
  }
});

describe('the published bead states', () => {
  for (const example of examples.filter(({ id, states }) => states && !DIFFERENCES[id])) {
    it(`of ${example.id} are met in order`, () => {
      expect(meets(solutionOf(example), example.states)).to.equal(true);
    });
  }

  for (const [id, { why, states: changes = {}, ...changed }] of Object.entries(DIFFERENCES)) {
    it(`of ${id} are met, except that the source ${why}`, () => {
      const example = examples.find((each) => each.id === id);
      const states = example.states.map((state, index) => (changes[index] ? changes[index](state) : state));
      const solution = solutionOf({ ...example, ...changed });
      expect(meets(solution, states.filter(Boolean))).to.equal(true);
      for (const index in changes) {
        const excused = states.with(index, example.states[index]).filter(Boolean);
        expect(meets(solution, excused), `state ${index} needs no excuse`).to.equal(false);
      }
      expect(meets(solutionOf(example), example.states), 'the source does not differ').to.equal(false);
    });
  }
});
