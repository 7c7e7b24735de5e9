import { expect } from 'chai';
import { createProblems, rulesOf } from '../../../src/exercises.js';
import { catchRefusal } from '../../../src/model/error.js';
import { fc, forAll } from '../support/property.js';
import { idsOf, keepsTo, NAMES, neededBy, RADIX, totalsOf } from './classify.js';

const BASES = ['decimal', 'hex'];
const MIXES = Array.from({ length: 32 }, (_, bits) => NAMES.filter((_name, index) => bits & (1 << index)));

const isMinus = (row) => row.startsWith('-');
const unsigned = (row, base = 'decimal') => BigInt(row.replace('-', '')).toString(RADIX[base]).toUpperCase();
const textOf = (rows, base) =>
  rows.map((row, index) => (index === 0 ? '' : isMinus(row) ? '− ' : '+ ') + unsigned(row, base)).join(' ');
const shareOf = (list, test) => list.filter(test).length / list.length;
const topShare = (list) =>
  Math.max(...[...new Set(list)].map((item) => shareOf(list, (each) => each === item)));

/** Makes a set, and checks all that is promised of each sum. */
function checked(options) {
  const { count = 10, rows = 5, digits = 2, minus, rules = [], base = 'decimal' } = options;
  const [fewest, most = fewest] = `${digits}`.split('-').map(Number);
  const problems = createProblems({ seed: 'test', ...options });
  expect(problems).to.have.length(count);
  for (const problem of problems) {
    const totals = totalsOf(problem.rows);
    const holds = {
      keys: Object.keys(problem).join() === 'text,start,answer,rows',
      text: problem.text === textOf(problem.rows, base),
      start: problem.start === '0',
      answer: problem.answer === `${totals.at(-1)}` && totals.at(-1) >= 1n,
      rows: problem.rows.length === rows && problem.rows.every((row) => /^-?[1-9]\d*$/.test(row)),
      digits: problem.rows.map((row) => unsigned(row, base).length).every((n) => n >= fewest && n <= most),
      minus: minus === undefined || problem.rows.filter(isMinus).length === minus,
      totals: totals.every((total) => total >= 0n),
      rules: keepsTo(rules, problem.rows, base),
    };
    const broken = Object.keys(holds).filter((name) => !holds[name]);
    if (broken.length > 0) expect.fail(`${problem.text} breaks ${broken} of ${JSON.stringify(options)}`);
  }
  return problems;
}

/** Every sum of one-digit rows that the options allow. */
function everySum({ rows, minus, rules }) {
  const numbers = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((digit) => [`${digit}`, `-${digit}`]);
  let sums = [[]];
  for (let row = 0; row < rows; row++) {
    sums = sums
      .flatMap((sum) => numbers.map((next) => [...sum, next]))
      .filter((sum) => totalsOf(sum).at(-1) >= 0n);
  }
  return sums
    .filter(
      (sum) =>
        totalsOf(sum).at(-1) > 0n && sum.filter(isMinus).length === minus && keepsTo(rules, sum, 'decimal'),
    )
    .map((sum) => textOf(sum));
}

describe('createProblems(): the rules of a sum', () => {
  for (const base of BASES) {
    it(`keeps to every mix of the five names, and uses each well, in ${base} #slow`, () => {
      const shapes = [{ digits: 1 }, { rows: 3 }, { rows: 8, digits: '2-4', minus: 3 }];
      MIXES.forEach((rules, index) => {
        // The shapes take turns, and a mix has another in each base.
        const shape = shapes[(index + BASES.indexOf(base)) % shapes.length];
        const needs = checked({ ...shape, rules, base }).map(({ rows }) => neededBy(rows, base));
        for (const rule of rules) {
          expect(needs.filter((needed) => needed.has(rule)).length, `${rule} of ${rules}`).to.be.at.least(
            Math.floor(10 / rules.length),
          );
        }
      });
    });

    it(`keeps to each single rule id in ${base} #slow`, () => {
      for (const id of idsOf(base)) checked({ rules: [id], base, count: 2 });
    });
  }

  it('makes 15 rows of 8 digits with only five-complements', () => {
    const problems = checked({ rows: 15, digits: 8, rules: ['five'], count: 50 });
    for (const { text } of problems.slice(0, 5)) expect(rulesOf(text)).to.eql(['earth', 'heaven', 'five']);
    expect(topShare(problems.flatMap(({ answer }) => [...answer]))).to.be.below(0.35);
    expect(
      shareOf(
        problems.flatMap(({ rows }) => [...rows.join('')]),
        (digit) => digit === '0',
      ),
    ).to.be.below(0.2);
  });

  it('does not run up against the highest total that its carries allow', () => {
    for (const shape of [
      { rows: 9, minus: 0, count: 50 },
      { rows: 60, count: 20 },
    ]) {
      const problems = checked({ ...shape, digits: 3, rules: ['ten', 'mixed'] });
      expect(shareOf(problems, ({ answer }) => answer.startsWith('499'))).to.be.below(0.2);
      expect(shareOf(problems, ({ rows }) => rows.at(-1) === '100')).to.be.below(0.1);
    }
  });

  it('makes the largest sums, and those with only just room #slow', () => {
    for (const rules of [[], ['earth'], ['mixed']]) checked({ rows: 100, digits: 15, rules, count: 1 });
    checked({ rows: 100, digits: 15, base: 'hex', count: 1 });
    checked({ rows: 4, digits: 3, minus: 0, rules: ['earth'] });
    checked({ rows: 10, minus: 9 });
    checked({ rows: 100, digits: 1, minus: 89, count: 1 });
    checked({ rows: 20, digits: '1-3', minus: 19 });
    checked({ rows: 15, digits: '1-2', minus: 0, rules: ['five'] });
    checked({ rows: 12, digits: '1-3', minus: 0, rules: ['earth'] });
  });

  it('makes sums that fit too tightly to be found at random', () => {
    for (const options of [
      { rows: 12, digits: '1-2', minus: 0, rules: ['mixed'] },
      // Two rows of 99 pay for nineteen of 10 only by their carry.
      { rows: 21, digits: 2, minus: 19 },
    ]) {
      expect(new Set(checked({ ...options, count: 5 }).map(({ text }) => text)).size).to.equal(5);
    }
  });

  it('keeps every promise, or refuses, whatever the options', () => {
    const options = fc.record({
      rows: fc.integer({ min: 3, max: 9 }),
      digits: fc.constantFrom(2, 3, 6, '1-2', '2-5'),
      minus: fc.constantFrom(undefined, 1, 2),
      rules: fc.subarray([...NAMES, 'add-five-3', 'sub-five-1', 'add-ten-9', 'sub-ten-2', 'add-mixed-7'], {
        maxLength: 3,
      }),
      seed: fc.string({ minLength: 1 }),
    });
    let made = 0;
    // A refusal costs thousands of tries, so there are fewer runs than forAll() makes.
    const impossible = { rows: 9, digits: 2, minus: 0, rules: ['earth'] };
    for (const each of [impossible, ...fc.sample(options, { seed: 804, numRuns: 60 })]) {
      const result = catchRefusal(() => checked({ ...each, count: 2 }));
      if (Array.isArray(result)) made++;
      else expect(result.message).to.contain(`rows ${each.rows}, digits ${each.digits}`);
    }
    expect(made).to.be.within(54, 60);
  });
});

describe('createProblems(): a set of sums', () => {
  it('has every sum there is before it repeats one, and is refused only if there is none #slow', () => {
    for (const [rules, rows, minus] of [
      [['earth'], 2, 0],
      [['earth'], 3, 2],
      [['five'], 2, 1],
      [['five'], 3, 1],
      [['mixed'], 2, 0],
      [['mixed'], 2, 1],
      [['add-five-4'], 3, 1],
      [['sub-ten-9'], 3, 1],
      [['five', 'ten'], 2, 0],
      [['five', 'ten'], 3, 2],
    ]) {
      const all = everySum({ rows, minus, rules });
      const options = { rows, minus, rules, digits: 1, count: all.length || 1, seed: 'all' };
      const result = catchRefusal(() => createProblems(options));
      const isMet = all.length > 0 && rules.every((rule) => all.some((text) => needs(text, rule)));
      if (isMet)
        expect(
          result.map(({ text }) => text),
          JSON.stringify(options),
        ).to.have.members(all);
      else expect(result.code, JSON.stringify(options)).to.equal('bad-setting');
    }

    function needs(text, rule) {
      return neededBy(text.replaceAll('− ', '-').replaceAll('+ ', '').split(' '), 'decimal').has(rule);
    }
  });

  it('repeats evenly when there are too few', () => {
    const texts = checked({ rows: 2, digits: 1, rules: ['add-five-3'], count: 9 }).map(({ text }) => text);
    expect(texts.toSorted()).to.eql(['2 + 3', '3 + 3', '4 + 3'].flatMap((text) => [text, text, text]));
  });

  it('has no repeats, and no answer that dominates #slow', () => {
    for (const rules of [[], ...NAMES.map((name) => [name])]) {
      const problems = checked({ rules, count: 200 });
      expect(new Set(problems.map(({ text }) => text)).size).to.equal(200);
      expect(topShare(problems.map(({ answer }) => answer)), `${rules}`).to.be.below(0.1);
      const short = checked({ rules, digits: 1, count: 40 });
      expect(topShare(short.map(({ answer }) => answer)), `${rules}`).to.be.below(0.36);
    }
  });

  for (const base of BASES) {
    it(`spreads its digits and lengths in ${base}`, () => {
      const numbers = checked({ digits: '2-4', count: 300, base }).flatMap(({ rows }) =>
        rows.map((row) => unsigned(row, base)),
      );
      const digits = [...numbers.join('')];
      expect(new Set(digits).size).to.equal(RADIX[base]);
      expect(topShare(digits)).to.be.below(1.5 / RADIX[base]);
      for (const length of [2, 3, 4])
        expect(shareOf(numbers, (each) => each.length === length)).to.be.within(0.25, 0.42);
      expect(shareOf(numbers, (each) => new Set(each).size < each.length)).to.be.below(0.15);
    });
  }

  it('spreads the cases of a rule', () => {
    const needs = checked({ rules: ['five'], count: 100 }).map(({ rows }) => neededBy(rows, 'decimal'));
    for (const id of idsOf('decimal').filter((each) => each.includes('five'))) {
      expect(
        shareOf(needs, (needed) => needed.has(id)),
        id,
      ).to.be.above(0.08);
    }
  });

  it('subtracts about a third of the rows, all down the sum, and seldom two running', () => {
    const sums = checked({ rows: 10, count: 300 }).map(({ rows }) => rows.map(isMinus));
    expect(shareOf(sums.flat(), Boolean)).to.be.within(0.3, 0.37);
    for (let row = 1; row < 10; row++)
      expect(
        shareOf(sums, (signs) => signs[row]),
        `row ${row}`,
      ).to.be.within(0.2, 0.6);
    const afterMinus = sums.flatMap((signs) => signs.filter((_, row) => signs[row - 1]));
    expect(shareOf(afterMinus, Boolean)).to.be.below(0.15);
  });

  it('seldom undoes a row, or clears the frame', () => {
    const isIdle = ({ rows }) =>
      totalsOf(rows).some((total, row, totals) => total === 0n || total === totals[row - 2]);
    for (const rules of [['earth'], ['heaven'], ['five']]) {
      expect(shareOf(checked({ rules, count: 100 }), isIdle), `${rules}`).to.be.below(0.03);
      expect(shareOf(checked({ rules, digits: 1, count: 20 }), isIdle), `${rules}`).to.be.below(0.11);
    }
  });
});

describe('rulesOf()', () => {
  it('names what is needed after the first number, in teaching order', () => {
    const cases = {
      804: [],
      '7 + 1': ['earth'],
      '22 − 12 + 26': ['earth', 'heaven'],
      '4 + 1': ['five'],
      '9 + 1': ['ten'],
      '49 + 1': ['five', 'ten'],
      '50 − 1': ['five', 'ten'],
      '5 + 6 + 4 + 1': ['earth', 'five', 'mixed'],
      '0.5 + 0.5': ['ten'],
    };
    for (const [text, rules] of Object.entries(cases)) expect(rulesOf(text), text).to.eql(rules);
    expect(rulesOf('9 + 1', 'hex')).to.eql(['five']);
  });

  it('agrees with the classifier', () => {
    const numbers = fc.array(fc.integer({ min: -9999, max: 9999 }).filter(Boolean), {
      minLength: 2,
      maxLength: 4,
    });
    forAll(numbers, fc.constantFrom(...BASES), (list, base) => {
      // A row that would take the total below zero is added instead.
      const rows = list.reduce(
        (all, row) => [...all, `${(totalsOf(all).at(-1) ?? 0n) < -row ? -row : row}`],
        [],
      );
      const needed = neededBy(rows, base);
      expect(rulesOf(textOf(rows, base), base)).to.eql(NAMES.filter((name) => needed.has(name)));
    });
  });

  it('names what it cannot read', () => {
    for (const [input, base, named] of [
      ['2 + ?', undefined, '?'],
      [null, undefined, 'null'],
      ['1 + 1', 'octal', 'octal'],
    ]) {
      expect(catchRefusal(() => rulesOf(input, base)).message).to.contain(named);
    }
  });
});
