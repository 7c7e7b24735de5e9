import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { createProblems, parseProblems } from '../../../src/exercises.js';
import { paperOf } from '../../../src/problems/grades.js';
import { roundHalfUp } from '../../../src/problems/decimal-text.js';
import { placesToWork } from '../../../src/problems/problem.js';
import { made } from '../../package/released/outcomes.js';
import { fc, forAll, RUNS } from '../support/property.js';
import { totalsOf } from './classify.js';
import { answerOf, digitsOf, endsWithin, isTie, numbersOf, placesOf, valueOf } from './fractions.js';

const seed = fc.string({ minLength: 1 });
const places = fc.integer({ min: 0, max: 6 });
const lengths = fc.constantFrom([1, 1], [2, 2], [1, 4], [3, 3], [7, 7], [15, 15]);
const isNegative = (text) => text.startsWith('-');
const isBelowZero = ({ answer }) => isNegative(answer);

/** Makes a set, and checks every answer. */
function checked(options) {
  const problems = createProblems({ seed: 'test', ...options });
  for (const { text, answer, roundTo } of problems) {
    if (answer !== answerOf(text, roundTo)) expect.fail(`${text} is not ${answer}, to ${roundTo} places`);
    if (!options.grade && roundTo !== options.roundTo) expect.fail(`${text} is rounded to ${roundTo} places`);
  }
  return problems;
}

function expectSolved(problem) {
  const { value } = solve(problem.text, { decimals: placesToWork(problem) });
  expect(problem.roundTo === undefined ? value : answerOf(value, problem.roundTo), problem.text).to.equal(
    problem.answer,
  );
}

describe('rounding', () => {
  it('takes a half away from zero, carries, and never gives −0', () => {
    const cases = [
      '2.5 0 3',
      '-2.5 0 -3',
      '1.005 2 1.01',
      '-0.004 2 0',
      '-0.5 0 -1',
      '99.9995 3 100',
      '0.4604 3 0.46',
      '100 2 100',
    ];
    for (const [text, to, answer] of cases.map((each) => each.split(' ')))
      expect(roundHalfUp(text, Number(to)), text).to.equal(answer);
  });

  it('agrees with fractions', () => {
    const digits = fc.string({ unit: fc.constantFrom(...'004599'), minLength: 1, maxLength: 8 });
    forAll(fc.constantFrom('', '-'), fc.constantFrom(0, 9, 10, 999), digits, (sign, whole, fraction) => {
      const text = `${sign}${whole}.${fraction}`;
      for (let to = 0; to <= 6; to++)
        expect(roundHalfUp(text, to), `${text} to ${to}`).to.equal(answerOf(text, to));
    });
  });

  it('gives the published answers, and those of ties in a list', () => {
    const read = (list, options) => {
      const { problems, mistakes } = parseProblems(list.join('\n'), 'decimal', options);
      expect(mistakes).to.eql([]);
      return problems.map(({ answer }) => answer);
    };
    const published = ['168 × 0.0225 = 3.78', '31.0899 ÷ 6.49 = 4.79', '0.665 × 83,364.7 = 55,437.526'];
    expect(read(published, { roundTo: 3 })).to.eql(['3.78', '4.79', '55437.526']);
    const ties = ['1 ÷ 8', '1 − 1.125', '1 − 1.004', '1999 ÷ 200'];
    expect(read(ties, { roundTo: 2, negative: true })).to.eql(['0.13', '-0.13', '0', '10']);
  });

  it('rounds the ties of a set, on both sides of zero', () => {
    const ties = (options) =>
      checked({ count: 100, ...options }).filter(({ text }) => isTie(valueOf(text), options.roundTo));
    expect(ties({ decimals: 1, roundTo: 0, negative: true }).map(isBelowZero)).to.include.members([
      true,
      false,
    ]);
    for (const kind of ['product', 'quotient'])
      expect(ties({ kind, digits: '2x1', decimals: 1, roundTo: 0 })).not.to.eql([]);
  });

  it('avoids answers that round to nothing', () => {
    const problems = checked({ kind: 'product', decimals: 2, roundTo: 0, count: 100 });
    expect(problems.map(({ answer }) => answer)).not.to.include('0');
  });
});

describe('createProblems(): decimals', () => {
  it('gives each row of a sum its digits and places', () => {
    const roundTo = fc.option(places, { nil: undefined });
    forAll(
      lengths,
      places,
      roundTo,
      fc.boolean(),
      seed,
      ([fewest, most], decimals, roundTo, negative, seed) => {
        fc.pre(!(most + roundTo < decimals));
        const problems = checked({
          digits: `${fewest}-${most}`,
          rows: 3,
          count: 3,
          decimals,
          roundTo,
          negative,
          seed,
        });
        for (const { text, rows } of problems) {
          expect(rows.join(' + ').replaceAll('+ -', '− ')).to.equal(text);
          for (const row of rows) {
            expect(placesOf(row)).to.equal(decimals);
            expect(row.replace(/^[-0.]+|\./g, '').length).to.be.within(fewest, most);
          }
        }
        expectSolved(problems[0]);
      },
    );
  });

  for (const kind of ['product', 'quotient']) {
    it(`gives a ${kind} a point, and no more places than ordered`, () => {
      forAll(
        lengths,
        lengths,
        places,
        fc.option(places, { nil: undefined }),
        seed,
        (a, b, decimals, roundTo, seed) => {
          const problems = checked({
            kind,
            digits: `${a.join('-')}x${b.join('-')}`,
            count: 2,
            decimals,
            roundTo,
            seed,
          });
          for (const problem of problems) {
            const [first, second] = numbersOf(problem);
            expect(Math.max(placesOf(first), placesOf(second))).to.be.within(Math.min(decimals, 1), decimals);
            expect(digitsOf(second)).to.be.within(...b);
            if (kind === 'product') expect(digitsOf(first)).to.be.within(...a);
            else if (roundTo === undefined) expect(digitsOf(problem.answer)).to.be.within(...a);
          }
          if (a[1] + b[1] < 12) expectSolved(problems[0]);
        },
      );
    });
  }

  it('writes a number to read with every place, and its answer with no needless zero', () => {
    const problems = checked({ kind: 'read', digits: '1-2', decimals: 2, count: 99 });
    expect(problems.map(({ text, answer }) => `${text} ${answer}`)).to.include.members([
      '0.07 0.07',
      '0.50 0.5',
    ]);
  });

  it('changes no seed when it is off, and may then stand beside a grade', () => {
    for (const options of [
      {},
      { kind: 'quotient' },
      { kind: 'cube-root', base: 'hex' },
      { rules: 'five' },
      { grade: 'kyu-9' },
    ])
      expect(createProblems({ ...options, seed: 1, decimals: 0, negative: false })).to.eql(
        createProblems({ ...options, seed: 1 }),
      );
  });
});

describe('createProblems(): negative', () => {
  it('has a third of its answers below zero, in the smallest sets too', () => {
    const shapes = fc.constantFrom({}, { rows: 2, digits: 1 }, { digits: '1-15' });
    forAll(shapes, fc.integer({ min: 1, max: 10 }), seed, (shape, count, seed) => {
      const problems = checked({ ...shape, count, seed, negative: true });
      expect(problems).to.have.length(count);
      expect(problems.filter(isBelowZero).length).to.be.within(Math.floor(count / 3), Math.ceil(count / 3));
    });
  });

  it('keeps that share when there is only one sum above zero', () => {
    const problems = checked({ negative: true, rows: 9, digits: 1, minus: 8, count: 9 });
    expect(problems.filter(isBelowZero)).to.have.length(3);
  });

  it('does not tell the sign by the place in the set, or by the number of minus rows', () => {
    const sets = Array.from({ length: 100 }, (_, seed) => createProblems({ negative: true, count: 6, seed }));
    const share = (problems) => problems.filter(isBelowZero).length / problems.length;
    for (let index = 0; index < 6; index++)
      expect(share(sets.map((set) => set[index]))).to.be.within(0.2, 0.47);
    expect(new Set(sets.map((set) => share(set.slice(0, 3)))).size).to.equal(3);
    for (const minus of [2, 3])
      expect(share(sets.flat().filter(({ rows }) => rows.filter(isNegative).length === minus))).to.be.within(
        0.25,
        0.42,
      );
  });

  it('makes the longest sums, those with only just room, and those in hex', () => {
    for (const minus of [undefined, 10, 90]) {
      const problems = checked({ negative: true, rows: 100, digits: 15, minus, count: 3 });
      expect(problems.filter(isBelowZero)).to.have.length(1);
    }
    for (const { text, answer } of createProblems({ negative: true, base: 'hex', seed: 1 }))
      expect(solve(text, { base: 'hex' }).value).to.equal(answer);
  });
});

describe('the papers of exam-3 to exam-1', () => {
  for (const [kyu, sumDigits, productDigits, quotientDigits] of [
    [3, 6, 7, 6],
    [2, 8, 9, 8],
    [1, 10, 11, 10],
  ]) {
    const grade = `exam-${kyu}`;
    it(`gives ${grade} the make-up of the real paper`, () => {
      expect(paperOf(grade)).to.include({ minutes: 30, pass: 240, total: 300 });
      const papers = fc
        .sample(seed, { seed: 804, numRuns: Math.ceil(RUNS / 12) })
        .map((seed) => checked({ grade, seed }));
      for (const paper of papers) {
        expect(new Set(paper.map(({ text }) => text)).size).to.equal(50);
        expect(paper.map(({ roundTo }) => roundTo)).to.eql(
          [undefined, 3, 0, 3, 0].flatMap((to) => Array(10).fill(to)),
        );
        expectSums(paper.slice(0, 10), sumDigits, kyu < 3 ? 1 : 0);
        for (const start of [10, 20]) expectProducts(paper.slice(start, start + 10), productDigits);
        for (const start of [30, 40]) expectQuotients(paper.slice(start, start + 10), quotientDigits);
      }
      papers[0].filter((_, index) => index % 10 === 1).forEach(expectSolved);

      const placesWhere = (test) =>
        new Set(papers.flatMap((paper) => paper.flatMap((each, index) => (test(each) ? index % 10 : []))));
      expect(placesWhere(needsRounding).size).to.be.above(5);
      if (kyu < 3) expect(placesWhere(isBelowZero).size).to.be.above(1);
    });
  }

  const hasPoint = ({ text }) => text.includes('.');
  const needsRounding = ({ text, roundTo }) => text.includes('÷') && !endsWithin(valueOf(text), roundTo);

  function expectSums(sums, digits, belowZero) {
    expect([...new Set(sums.flatMap(numbersOf).map(({ length }) => length))]).to.eql([digits]);
    const signs = sums.map(({ rows }) => rows.map((row) => (isNegative(row) ? '-' : '+')).join(''));
    expect(signs.filter((each) => each === '+'.repeat(10))).to.have.length(6);
    expect(signs.filter((each) => each.length === 10 && /^\++--\++--\+*$/.test(each))).to.have.length(4);
    expect(sums.filter(isBelowZero)).to.have.length(belowZero);
    expect(sums.filter(({ rows }) => totalsOf(rows).some((total) => total < 0n))).to.have.length(belowZero);
  }

  function expectProducts(ten, digits) {
    expect(ten.filter(hasPoint)).to.have.length(5);
    expect(ten.map(({ text }) => text.split(' × ').map(digitsOf)).map(([a, b]) => a + b)).to.eql(
      Array(10).fill(digits),
    );
  }

  function expectQuotients(ten, digits) {
    expect(ten.filter(hasPoint)).to.have.length(5);
    expect(ten.filter(needsRounding).length).to.be.within(1, 3);
    for (const problem of ten) {
      const dropped = needsRounding(problem) ? problem.roundTo - placesOf(problem.answer) : 0;
      expect(digitsOf(problem.answer) + dropped + digitsOf(numbersOf(problem)[1]), problem.text).to.equal(
        digits,
      );
    }
  }
});

describe('seeds with decimals, negative answers and tight sums', () => {
  // These are promised for every release. If one fails, mend the code and leave the pin alone.
  const PINNED = [
    [
      { grade: 'exam-3' },
      '528267 + 445371 + 455933 + 540362 + 329341 + 800816 + 980791 + 792517 + 507325 + 697820; 757afdbfdf05',
    ],
    [
      { grade: 'exam-2' },
      '38267254 + 77131559 + 47940362 + 32934165 + 88168880 + 11939251 + 44073250 + 17820884 + 82835831 + 11983542; 7263f333bc6d',
    ],
    [
      { grade: 'exam-1' },
      '3826725453 + 9315593379 + 6362762934 + 4500816888 + 4919392517 + 5073250297 + 4088489283 + 2311819835 + 3604672340 + 4207953840; 3451105d1fb9',
    ],
    [{ decimals: 2, digits: '1-4', rows: 3 }, '0.07 − 0.04 + 6.51; 4a994855f3f0'],
    [{ decimals: 2, roundTo: 1, rules: 'five', rows: 3 }, '0.46 − 0.32 + 0.42; 1ed90b0ddc3a'],
    [{ negative: true }, '90 − 80 + 44 + 19 − 74; 7123d9693343'],
    [{ negative: true, minus: 1, digits: 3, decimals: 1 }, '10.0 + 21.1 + 10.0 − 80.4 + 35.2; 6aa7fed9a6c1'],
    [{ negative: true, base: 'hex' }, '82 − 9D + A1 − 5A − 8E; dd6eeb5c1afb'],
    [{ kind: 'read', decimals: 1 }, '8.9; e6f574d2aa76'],
    [{ kind: 'product', decimals: 2 }, '0.54 × 0.95; 4428b73d837a'],
    [{ kind: 'product', decimals: 3, roundTo: 2, digits: '3x2' }, '54.7 × 0.95; bf0690dccf62'],
    [{ kind: 'quotient', decimals: 2 }, '6.72 ÷ 48; 88f362db2e2c'],
    [{ kind: 'quotient', roundTo: 2 }, '705 ÷ 48; 6eef1f1aae6a'],
    [{ kind: 'quotient', decimals: 2, roundTo: 1 }, '70.5 ÷ 48; 99a867d1ad0c'],
    [
      { digits: '1-2', rows: 12, minus: 0, rules: 'mixed', count: 3 },
      '1 + 2 + 50 + 60 + 50 + 5 + 60 + 50 + 60 + 51 + 60 + 50; 406c8e8ff39b',
    ],
  ];
  for (const [options, outcome] of PINNED) {
    it(`gives the problems that are pinned for ${JSON.stringify(options)}`, async () => {
      expect(await made(createProblems, { ...options, seed: 'pin' })).to.equal(outcome);
    });
  }
});
