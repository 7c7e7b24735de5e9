import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { explain } from '../../../src/explain/index.js';
import { registerLocale } from '../../../src/locales/index.js';
import { worth } from '../../../src/model/column.js';
import { forAll } from '../support/property.js';
import { isolateRegistry } from '../support/registry.js';
import { calculations, scenesOf, write } from './calculations.js';

describe('the numbers on a card', () => {
  isolateRegistry();

  for (const [expression, options, task, reason] of [
    [
      '√2',
      { decimals: 3 },
      'Try a digit: 59 ÷ 15 → 3',
      'are 141. The divisor starts with 14: round it up to 15.',
    ],
    ['√2', { decimals: 3 }, 'Take away (4² − 3²) ÷ 2 = 3.5', 'The digit was 3, and is now 4.'],
    ['2461 ÷ 64', {}, 'Give back 1 × 6 = 06', 'The digit was 4, and is now 3.'],
    ['2461 ÷ 6.47', {}, 'Try a digit: 520 ÷ 65 → 8', 'The divisor starts with 64: round it up to 65.'],
    ['∛110591', {}, 'Take away 9 × 8 = 72', 'so the divisor is 3 × 4² = 48.'],
    ['∛110591', {}, 'Give back 3 × 4 × (8² − 7²) = 180', 'The digit was 8, and is now 7.'],
    ['1 ÷ 2', { decimals: 1 }, 'Try a digit: 10 ÷ 2 → 5', 'the 1 is 10.'],
    ['4727 ÷ 72', { method: 'traditional' }, 'Divide by 7', 'the 4 is 40.'],
    ['5 × (4 + 9)', {}, 'Add 5 × 3 = 15', '13 was worked out earlier.'],
    ['2 × (77 − 94)', {}, 'Remember −17', '983 is 17 short of the 1000 borrowed.'],
    ['1 − 2 − 999', {}, 'Still too little: raise the loan to 1000', 'and 9 more make 10.'],
    ['7 × 6', { multiplication: 'shin-tou' }, 'Clear the 7', 'The 7 is used up'],
    ['F × F', { multiplication: 'po-tou', base: 'hex' }, 'Add F × F = E1', 'the product’s first digit, E.'],
  ]) {
    it(`in ${expression} have a source for “${task}”`, () => {
      const cards = explain(solve(expression, options));
      expect(cards.find((card) => card.task === task)?.reason).to.contain(reason);
    });
  }

  it('are on the frame, in the question or accounted for, in any calculation', () => {
    // Each sentence that accounts for a number gives it in angle brackets.
    const gives = (name) => (params) => `<${params[name]}>`;
    registerLocale('qab', {
      rules: {
        fromEarlier: gives('number'),
        fromRoot: gives('digits'),
        fromCubeDivisor: gives('working'),
        fromRounding: gives('rounded'),
        fromShift: gives('number'),
        fromFit: gives('digit'),
        fromRevision: ({ from }) => `<${from}> <1>`,
      },
      lesson: { complement: gives('size') },
    });
    forAll(calculations, ({ expression, solution }) => {
      const { base, steps } = solution;
      const scenes = scenesOf(solution);
      explain(solution, { lang: 'qab' }).forEach(({ task, reason }, index) => {
        const step = steps[index];
        // A loan says what it is.
        if (['lend', 'widen', 'repay'].includes(step.task)) return;
        const radix = base === 'hex' ? 16 : 10;
        const { beads } = scenes[index];
        const frame = beads.map((each) => write(worth(each), base)).join('');
        const known = [frame, expression, ...(reason.match(/<.*?>/g) ?? [])].join(' ').replaceAll('.', '');
        const sums = task.replace(/^.*?(?=[(−]?\b[\dA-F][\dA-F.]*\b)|^.*/, '').replace(/ is too much.*/, '');
        // What follows an equals sign or an arrow is worked out on the card, and so is the digit before ≤.
        const given = sums.replace(/[=→] [\dA-F.]+|.[²³] ≤|^3 × (?=.*²)|÷ 2(?= =)/g, '');
        for (const number of given.match(/[\dA-F.]+/g) ?? []) {
          const digits = number.replace('.', '').replace(/^0+(?=.)/, '');
          expect(known, `${expression}: ${task}`).to.contain(digits);
        }
        const [, top, by, digit] = /(\w+) ÷ (\w+) → (\w)/.exec(task) ?? [];
        if (top && !reason.includes(`<${digit}>`)) {
          const quotient = Math.floor(parseInt(top, radix) / parseInt(by, radix));
          expect(parseInt(digit, radix), task).to.equal(Math.min(quotient, radix - 1));
        }
      });
    });
  });

  it('make a true sum wherever a digit is revised, in any calculation', () => {
    forAll(calculations, ({ solution }) => {
      const radix = solution.base === 'hex' ? 16 : 10;
      const valueOf = (text) =>
        parseInt(text.replace('.', ''), radix) / radix ** (text.split('.')[1]?.length ?? 0);
      explain(solution).forEach(({ task, reason }, index) => {
        if (!reason.includes('The digit was')) return;
        const [, sum, result] = /^(?:Take away|Give back) (.*) = (.*)$/.exec(task);
        const signs = { '×': '*', '÷': '/', '−': '-', '²': '**2', '³': '**3' };
        const script = sum.replace(/[\dA-F]+/g, valueOf).replace(/[×÷−²³]/g, (sign) => signs[sign]);
        expect(new Function(`return ${script}`)(), task).to.equal(valueOf(result));
        expect(valueOf(result.replace('.', ''))).to.equal(valueOf(solution.steps[index].note));
      });
    });
  });
});
