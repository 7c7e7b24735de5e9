import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { HEX, shown, TRADITIONAL, workOf } from './support.js';

const notesOf = (steps) => [...new Set(steps.map(({ note }) => note))];

/** Each digit of the answer as it is set, lowered or raised. */
const trialsOf = (expression, options) =>
  workOf(expression, options)
    .filter(({ task }) => ['root', 'estimate', 'divide', 'lower', 'raise'].includes(task))
    .map((step) => {
      // A rhyme of 归除 makes its digit from the dividend's head, which is labelled as remainder until then.
      const makesDigit = /^(div-\d-\d|zhuang-\d)$/.test(step.rule);
      return `${step.task} ${shown(step).split(' ')[makesDigit ? step.column : step.regions[0].to]}`;
    });

describe('multiplying', () => {
  it('shows the four partial products of 12 × 34, and sets neither factor', () => {
    expect(solve('12 × 34').steps.map((step) => [step.note, shown(step)])).to.eql([
      ['1 × 3 = 03', '0 3 0 0'],
      ['1 × 4 = 04', '0 3 4 0'],
      ['2 × 3 = 06', '0 4 0 0'],
      ['2 × 4 = 08', '0 4 0 8'],
    ]);
  });

  it('marks the two digits of each partial product, where they were typed', () => {
    const marks = solve('0.12 × ３4').steps.map((step) =>
      step.marks.map(({ index, text }) => `${text}@${index}`),
    );
    expect(marks.map(String)).to.eql(['1@2,３@7', '1@2,4@8', '2@3,３@7', '2@3,4@8']);
  });

  it('by 留头乘 starts from the right, and takes the head of the multiplier last', () => {
    expect(notesOf(workOf('12 × 345', TRADITIONAL))).to.eql([
      '2 × 4 = 08',
      '2 × 5 = 10',
      '2 × 3 = 06',
      '1 × 4 = 04',
      '1 × 5 = 05',
      '1 × 3 = 03',
    ]);
  });

  it('by 留头乘 overfills a column to spare a digit that is still needed', () => {
    expect(workOf('78 × 89', TRADITIONAL).map((step) => `${step.rule}: ${shown(step)}`)).to.include.members([
      'add-extra-6: 7 13 1 2',
      'replace: 5 13 4 2',
      'carry: 6 3 4 2',
    ]);
  });
});

describe('a trial digit', () => {
  for (const [expression, ...trials] of [
    ['2461 ÷ 64', 'estimate 4', 'lower 3', 'estimate 8'],
    ['√200703', 'root 4', 'estimate 5', 'lower 4', 'estimate 8', 'lower 7'],
    ['∛110591', 'root 4', 'estimate 9', 'lower 8', 'lower 7'],
  ]) {
    it(`is revised downward in ${expression}`, () => expect(trialsOf(expression)).to.eql(trials));
  }

  it('is revised upward by 商除', () => {
    expect(trialsOf('1107 ÷ 123')).to.eql(['estimate 8', 'raise 9']);
  });

  it('is revised both ways by 归除', () => {
    expect(trialsOf('4727 ÷ 72', TRADITIONAL)).to.eql(['divide 5', 'raise 6', 'divide 5']);
    expect(trialsOf('837 ÷ 27', TRADITIONAL)).to.eql(['divide 4', 'lower 3', 'divide 1']);
  });

  it('that is lowered late gives back only the divisor digits already used', () => {
    const restored = workOf('634263 ÷ 79283').filter(({ task }) => task === 'restore');
    expect(restored.map(({ note }) => note).join('')).to.equal('77928');
  });
});

describe('dividing', () => {
  it('by 商除 skips a column only if the divisor fits in as many digits as it has', () => {
    expect(shown(workOf('84 ÷ 42')[0])).to.equal('2 0 8 4');
    expect(shown(workOf('126 ÷ 42')[0])).to.equal('3 1 2 6');
  });

  it('by 归除 suspends a bead for 998001 ÷ 999', () => {
    const [first] = workOf('998001 ÷ 999', TRADITIONAL);
    expect(shown(first)).to.equal('9 18 8 0 0 1');
    expect(first.beads[1]).to.eql({ heaven: 3, earth: 3 });
  });

  it('cuts, and never rounds', () => {
    expect(solve('2 ÷ 3', { decimals: 2 })).to.include({ value: '0.66', remainder: '0.02' });
    expect(solve('-2 ÷ 3', { decimals: 2 })).to.include({ value: '-0.66', remainder: '-0.02' });
    expect(solve('2 ÷ 3', { ...HEX, decimals: 1 })).to.include({ digits: '0.A', remainder: '0.125' });
  });

  it('stops when nothing remains', () => {
    expect(solve('1 ÷ 2', { decimals: 99 })).to.include({ value: '0.5', columns: 3 });
  });
});

describe('the unit column', () => {
  for (const [name, sign, options, shiftFor] of [
    ['留头乘 moves it n right', '×', TRADITIONAL, (n) => n],
    ['归除 moves it n left', '÷', TRADITIONAL, (n) => -n],
    ['商除 moves it n + 1 left', '÷', {}, (n) => -n - 1],
  ]) {
    it(name, () => {
      for (const [number, n] of Object.entries({ 32.7: 2, 0.327: 0, 0.00327: -2 })) {
        const { steps, unit } = solve(`654 ${sign} ${number}`, options);
        expect(unit, number).to.equal(steps[0].unit + shiftFor(n));
      }
    });
  }
});

describe('a negative total', () => {
  const endOf = (expression, options) => {
    const { digits, loan, steps } = solve(expression, options);
    return [digits, shown(steps.at(-1)), loan];
  };

  it('is a complement', () => {
    expect(endOf('77 - 94')).to.eql(['-17', '0 9 8 3', '1000']);
    expect(endOf('1 - 2', HEX)).to.eql(['-1', '0 15 15', '100']);
  });

  it('widens before it could be taken for a small number, or for a cleared frame', () => {
    expect(endOf('77 - 94 - 978')).to.eql(['-995', '9 0 0 5', '10000']);
    expect(endOf('77 - 94 - 983')).to.eql(['-1000', '9 0 0 0', '10000']);
  });

  it('repays its loan on climbing back', () => {
    expect(endOf('77 - 94 + 20')).to.eql(['3', '0 0 0 3', '']);
    expect(endOf('77 - 94 + 17')).to.eql(['0', '0 0 0 0', '']);
  });

  it('is set afresh when its sign is turned', () => {
    expect(endOf('-(77 - 94)')).to.eql(['17', '0 0 1 7', '']);
  });
});

describe('a longer expression', () => {
  const tasksOf = (expression) => solve(expression).steps.map(({ task }) => task);

  it('keeps a result on the frame if the next operation can use it', () => {
    expect(tasksOf('2 × 3 + 1')).to.eql(['multiply', 'add']);
  });

  it('clears the frame if it cannot', () => {
    expect(tasksOf('1 + 2 × 3')).to.eql(['multiply', 'clear', 'set', 'add']);
  });
});
