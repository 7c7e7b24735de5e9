import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { createProblems, GRADES } from '../../../src/exercises.js';
import { paperOf } from '../../../src/problems/grades.js';
import { KINDS, readRecipe } from '../../../src/problems/recipe.js';
import { catchRefusal } from '../../../src/model/error.js';
import { data } from '../support/data.js';
import { fc, forAll } from '../support/property.js';
import { NAMES, RADIX, totalsOf } from './classify.js';

const make = (options) => createProblems({ seed: 'test', ...options });
const textsOf = (options) => make(options).map(({ text }) => text);

/** Checks a problem that is no sum against BigInt, and gives the numbers whose digits were ordered. */
function numbersOf(kind, problem, base = 'decimal') {
  const answer = BigInt(problem.answer);
  const [a, b] = problem.text
    .match(/[\dA-F]+/g)
    .map((digits) => BigInt(base === 'hex' ? `0x${digits}` : digits));
  const write = (number) => number.toString(RADIX[base]).toUpperCase();
  const [text, isRight, ...numbers] = {
    set: () => [write(a), a === answer, a],
    read: () => [write(a), a === answer, a],
    product: () => [`${write(a)} × ${write(b)}`, a * b === answer, a, b],
    quotient: () => [`${write(a)} ÷ ${write(b)}`, answer * b === a, answer, b],
    'square-root': () => [`√${write(a)}`, answer ** 2n === a, answer],
    'cube-root': () => [`∛${write(a)}`, answer ** 3n === a, answer],
  }[kind]();
  expect(problem).to.eql({ text, start: '0', answer: `${answer}` });
  expect(isRight && answer > 0n, `${text} = ${answer}`).to.equal(true);
  return numbers.map(write);
}

describe('createProblems(): the other kinds', () => {
  for (const kind of KINDS.filter((each) => each !== 'sum')) {
    it(`makes a ${kind} that is exact, of the digits ordered, and that solve() can work`, () => {
      for (const base of ['decimal', 'hex']) {
        for (const [digits, lengths] of [
          [1, [1]],
          [2, [2]],
          ['2-4', [2, 3, 4]],
          [15, [15]],
        ]) {
          const problems = make({ kind, digits, base, count: digits === 1 ? 8 : 30 });
          const numbers = problems.flatMap((problem) => numbersOf(kind, problem, base));
          expect([...new Set(numbers.map(({ length }) => length))]).to.have.members(lengths);
          expect(new Set(problems.map(({ text }) => text)).size).to.equal(problems.length);
          expect(solve(problems[0].text, { base }).value).to.equal(problems[0].answer);
        }
      }
    });
  }

  it('takes 3x2 as the two factors, or the quotient and then the divisor', () => {
    for (const kind of ['product', 'quotient']) {
      for (const problem of make({ kind, digits: '3x2' })) {
        expect(numbersOf(kind, problem).map(({ length }) => length)).to.eql([3, 2]);
      }
    }
  });

  it('keeps a factor of 1, or one that ends in 0, until there are no others', () => {
    const isEasy = (text) => /\b1\b|0\b/.test(text);
    expect(textsOf({ kind: 'product', digits: '2x1', count: 200 }).filter(isEasy)).to.eql([]);
    expect(new Set(textsOf({ kind: 'product', digits: 1, count: 81 })).size).to.equal(81);
    expect(new Set(textsOf({ kind: 'read', digits: '1-3', count: 999 })).size).to.equal(999);
  });

  it('does not give away the numbers to read with those to set', () => {
    expect(textsOf({ kind: 'set' })).not.to.eql(textsOf({ kind: 'read' }));
  });
});

describe('GRADES', () => {
  it('lists each series from the easiest, and is frozen', () => {
    const down = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
    expect(GRADES).to.eql([
      ...down.map((n) => `kyu-${n}`),
      ...down.map((n) => `flash-${n}`),
      'exam-3',
      'exam-2',
      'exam-1',
    ]);
    expect(Object.isFrozen(GRADES)).to.equal(true);
  });

  const shapeOfSum = ({ rows, answer }) => {
    expect(`${totalsOf(rows).at(-1)}`).to.equal(answer);
    expect(totalsOf(rows).filter((total) => total < 0n)).to.eql([]);
    const lengths = new Set(rows.map((row) => row.replace('-', '').length));
    return `${[...lengths]} × ${rows.length} (${rows.filter((row) => row < 0).length})`;
  };

  // Sums as digits × rows (minus rows); how many products and their digits; the same of quotients; minutes; pass; total.
  const KYU = [
    ['10 × 10 (4)', 20, 11, 20, 10, 30, 240, 300],
    ['8 × 10 (4)', 20, 9, 20, 8, 30, 240, 300],
    ['6 × 10 (4)', 20, 7, 20, 6, 30, 240, 300],
    ['5 × 10 (4)', 20, 7, 20, 6, 30, 210, 300],
    ['4 × 10 (4)', 20, 6, 20, 5, 30, 210, 300],
    ['3 × 10 (4)', 20, 5, 20, 4, 30, 210, 300],
    ['2 × 10 (3)', 10, '2x2', 10, '3x1', 20, 120, 200],
    ['2 × 8 (2)', 10, '3x1', 10, '2x1', 20, 120, 200],
    ['2 × 5 (1)', 20, '2x1', 0, '', 20, 120, 200],
    ['2 × 5 (1)', 20, '2x1', 0, '', 20, 60, 200],
  ];
  KYU.forEach(([sums, products, factors, quotients, divisions, minutes, pass, total], index) => {
    const grade = `kyu-${index + 1}`;
    it(`sets the paper of ${grade}`, () => {
      const problems = make({ grade });
      const shapes = (kind, list, wanted) =>
        list.map((problem) => {
          const [a, b] = numbersOf(kind, problem).map(({ length }) => length);
          return typeof wanted === 'number' ? a + b : `${a}x${b}`;
        });
      expect(problems.slice(0, 10).map(shapeOfSum)).to.eql(Array(10).fill(sums));
      expect(shapes('product', problems.slice(10, 10 + products), factors)).to.eql(
        Array(products).fill(factors),
      );
      expect(shapes('quotient', problems.slice(10 + products), divisions)).to.eql(
        Array(quotients).fill(divisions),
      );
      expect(new Set(problems.map(({ text }) => text)).size).to.equal(problems.length);
      expect(paperOf(grade)).to.include({ minutes, pass, total });
      expect(paperOf(grade).sections.map(({ points }) => points)).to.eql(quotients ? [10, 5, 5] : [10, 5]);
    });
  });

  it('sets ten additions for each flash grade, with its pace and no time limit', () => {
    '2/4 3/6 4/7 5/8 6/9 7/10 8/11 10/12 12/12 15/13'.split(' ').forEach((each, index) => {
      const [rows, seconds] = each.split('/');
      const grade = `flash-${10 - index}`;
      expect(make({ grade }).map(shapeOfSum)).to.eql(Array(10).fill(`2 × ${rows} (0)`));
      expect(paperOf(grade)).to.include({ pass: 7, total: 10 }).and.not.to.have.property('minutes');
      expect(paperOf(grade).interval).to.be.closeTo((1000 * seconds) / rows, 0.5);
    });
  });
});

describe('createProblems(): refusals', () => {
  const CASES = [
    [null, 'null', 'options'],
    [{ colour: 1 }, 'colour', 'not an option'],
    [{ kind: 'sums' }, 'sums', 'kind'],
    [{ count: 0 }, '0', 'count'],
    [{ count: 1001 }, '1001', 'count'],
    [{ count: '5' }, '5', 'is text'],
    [{ rows: 1 }, '1', 'rows'],
    [{ rows: 101 }, '101', 'rows'],
    [{ rows: 2.5 }, '2.5', 'rows'],
    ...[0, 16, 2.5, '', '4-2', '1 2', '2-', '1x2x3', null].map((digits) => [
      { digits },
      `${digits}`,
      'digits',
    ]),
    [{ digits: '3x2' }, '3x2', 'product or a quotient'],
    [{ minus: -1 }, '-1', 'minus'],
    [{ minus: 5 }, '5', 'first row is added'],
    [{ rules: ['fives'] }, 'fives', 'rules'],
    [{ rules: ['add-five-7'] }, 'add-five-7', 'rules'],
    [{ rules: ['add-ten-11'] }, 'add-ten-11', 'rules'],
    [{ rules: 5 }, '5', 'rules'],
    [{ rules: ['sub-direct-1'], digits: '1-2', minus: 0 }, 'sub-direct-1', 'rows 5, digits 1-2 and minus 0'],
    [{ kind: 'product', rules: ['five'] }, 'rules', 'only for sums'],
    [{ kind: 'read', minus: 1 }, 'minus', 'only for sums'],
    [{ base: 'octal' }, 'octal', 'base'],
    [{ seed: null }, 'null', 'seed'],
    [{ grade: 'kyu-11' }, 'kyu-11', 'grade'],
    ...Object.entries({
      kind: 'sum',
      count: 10,
      rows: 5,
      digits: 2,
      minus: 0,
      rules: [],
      decimals: 1,
      roundTo: 0,
      negative: true,
    }).map(([name, value]) => [{ grade: 'kyu-9', [name]: value }, name, 'grade']),
    [{ grade: 'exam-3', base: 'hex' }, 'exam-3', 'hex'],
    [{ decimals: 7 }, '7', 'decimals'],
    [{ decimals: 1, base: 'hex' }, 'decimals', 'hex'],
    [{ decimals: 1, kind: 'square-root' }, 'decimals', 'roots'],
    [{ roundTo: -1 }, '-1', 'round'],
    [{ roundTo: 0, base: 'hex' }, 'roundTo', 'hex'],
    [{ roundTo: 0, kind: 'read' }, 'roundTo', 'only for sums, products and quotients'],
    [{ roundTo: 0, decimals: 3 }, 'roundTo', 'makes 0 of every row'],
    [{ negative: 'yes' }, 'yes', 'true or false'],
    [{ negative: true, kind: 'product' }, 'negative', 'only for sums'],
    [{ negative: true, minus: 0 }, 'negative', 'minus is 0'],
    [{ negative: true, rules: 'five' }, 'negative', 'rules'],
    [{ negative: true, rows: 10, digits: 1, minus: 1, count: 1 }, 'negative', 'too few'],
    [{ negative: true, rows: 10, digits: 1, minus: 9, count: 1 }, 'minus', 'no answer is above zero'],
    [{ rows: 100, digits: 1, minus: 90 }, 'minus', 'rows 100, digits 1 and minus 90'],
    [{ rules: ['earth'], minus: 0 }, 'earth', 'rows 5, digits 2 and minus 0'],
    [{ rules: ['five'], rows: 100, digits: 15, minus: 0, count: 1000 }, 'five', 'rows 100'],
    [{ rules: ['five', 'sub-five-3'], minus: 0 }, 'sub-five-3', 'minus 0'],
    [{ rules: ['sub-ten-9'], digits: 1 }, 'sub-ten-9', 'digits 1'],
  ];
  for (const [options, input, words] of CASES) {
    it(`names the cause in ${JSON.stringify(options)}`, () => {
      const error = catchRefusal(() => createProblems(options));
      expect(error).to.include({ name: 'AbacusError', code: 'bad-setting', input });
      expect(error.message).to.contain(words);
    });
  }

  it('takes an option that is undefined as not given', () => {
    expect(make({ grade: 'flash-9', rows: undefined })).to.eql(make({ grade: 'flash-9' }));
    expect(make({ rows: undefined })).to.eql(make({ kind: 'sum', count: 10, rows: 5, digits: 2 }));
  });
});

describe('createProblems(): options as people type them', () => {
  const space = fc.constantFrom('', ' ', '  ', '\u00a0', '\u3000', '\t');
  const length = fc.integer({ min: 1, max: 15 });
  const zero = fc.constantFrom('0', '０', '۰', '०');
  const lengths = fc
    .tuple(length, length, zero, space, fc.constantFrom(...'-–−~～〜'))
    .map(([a, b, first, gap, dash]) => {
      const range = [Math.min(a, b), Math.max(a, b)];
      const [from, to] = range.map((n) =>
        `${n}`.replace(/\d/g, (d) => String.fromCharCode(first.charCodeAt(0) + Number(d))),
      );
      return { range, text: gap + (a === b ? from : [from, dash, to].join(gap)) + gap };
    });

  it('reads digits in any script, with any dash, cross and spaces', () => {
    forAll(lengths, lengths, fc.constantFrom(...'xX×*ｘ'), (a, b, cross) => {
      const read = (digits) => readRecipe({ kind: 'product', digits }, 'decimal').shapes;
      expect(read(a.text)).to.eql([[a.range, a.range]]);
      expect(read(a.text + cross + b.text)).to.eql([[a.range, b.range]]);
    });
  });

  it('reads from any text only the numbers that are in it, or refuses it', () => {
    forAll(fc.string({ unit: fc.constantFrom(...'11223 -x.,e'), maxLength: 5 }), (digits) => {
      const recipe = catchRefusal(() => readRecipe({ kind: 'product', digits }, 'decimal'));
      if (recipe instanceof Error) expect(recipe.message).to.contain(`“${digits}” is not a number of digits`);
      else expect(new Set(recipe.shapes.flat(2))).to.eql(new Set(digits.match(/[\d.,e]+/g).map(Number)));
    });
  });

  it('reads rules in any order and case, parted in any way', () => {
    const rules = fc.shuffledSubarray([...NAMES, 'add-five-3', 'sub-ten-9']);
    const separator = fc.constantFrom(' ', ',', ', ', '，', '、', '; ', '، ', '\n');
    forAll(rules, separator, space, fc.boolean(), (list, between, gap, isUpper) => {
      const text = gap + list.join(between) + gap;
      const read = (given) => readRecipe({ rules: given }, 'decimal').rules;
      expect(read(isUpper ? text.toUpperCase() : text))
        .to.have.members(list)
        .and.eql(read(list.toSorted()));
    });
  });

  it('throws nothing but a refusal, whatever an option holds', () => {
    const name = fc.constantFrom('kind', 'rows', 'digits', 'minus', 'rules', 'grade', 'base', 'seed');
    forAll(name, fc.anything({ withBigInt: true, withNullPrototype: true }), (option, value) => {
      const result = catchRefusal(() => createProblems({ count: 1, [option]: value }));
      expect(result.code ?? result.length).to.be.oneOf(['bad-setting', 1]);
    });
  });
});

describe('createProblems(): seeds', () => {
  // These are promised for every release. If one fails, mend the code and leave the data alone.
  it('gives the problems that are pinned', async () => {
    const pinned = data('problem-seeds');
    expect(pinned.map(({ options }) => options.kind)).to.include.members(KINDS);
    for (const { options, problems } of pinned) {
      const made = createProblems(options).map(({ text, answer }) => `${text} = ${answer}`);
      expect(made, JSON.stringify(options)).to.eql(problems);
    }
  });

  it('gives others for another seed, and for none', () => {
    const sets = ['a', 'b', 'ab', 'ba', '', '', undefined, undefined].map((seed) => textsOf({ seed }).join());
    expect(new Set(sets).size).to.equal(8);
    expect(make({ seed: 12 })).to.eql(make({ seed: '12' }));
  });

  it('begins a longer set with the shorter one', () => {
    expect(textsOf({ rules: ['five', 'ten'], count: 30 }).slice(0, 10)).to.eql(
      textsOf({ rules: 'ten five' }),
    );
  });
});
