// Lists that are read with `roundTo` or `negative`.
import { expect } from 'chai';
import { parseProblems } from '../../../src/exercises.js';
import { fc, forAll } from '../support/property.js';

/** A list's answers, and then the cause of each mistake. */
function read(list, options) {
  const { problems, mistakes } = parseProblems(list, 'decimal', options);
  return [...problems.map(({ answer }) => answer), ...mistakes.map(({ cause, code }) => cause ?? code)].join(
    ' ',
  );
}

function cases(options, rows) {
  for (const [list, expected, more] of rows)
    it(`reads ${JSON.stringify(list)} as ${expected}`, () => {
      expect(read(list, { ...options, ...more })).to.equal(expected);
    });
}

const sizeOf = (n) => (n < 0n ? -n : n);
function decimal(units, places) {
  const digits = `${sizeOf(units)}`.padStart(places + 1, '0');
  const point = digits.length - places;
  return `${units < 0n ? '-' : ''}${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, '');
}
function halfUp(top, bottom, places) {
  const size = (2n * sizeOf(top) * 10n ** BigInt(places) + sizeOf(bottom)) / (2n * sizeOf(bottom));
  return decimal(top < 0n === bottom < 0n ? size : -size, places);
}

describe('a list with roundTo', () => {
  const places = fc.integer({ min: 0, max: 6 });
  const whole = fc.bigInt({ min: -99n, max: 99n }).filter(Boolean);

  it('rounds a quotient as fractions do, on a tie and a hair to each side of one', () => {
    forAll(whole, whole, places, fc.constantFrom(-1n, 0n, 1n), (units, divisor, roundTo, hair) => {
      const top = (units * 10n + 5n) * divisor * 100n + hair;
      const answer = halfUp(top, divisor * 10n ** BigInt(roundTo + 3), roundTo);
      const list = `${decimal(top, roundTo + 3)} ÷ (${divisor}) ≈ ${answer}`;
      expect(read(list, { roundTo, negative: true }), list).to.equal(answer);
    });
  });

  it('rounds a longer expression as fractions do, or names it if a part does not end', () => {
    const shapes = [
      (a, b, c) => [`(${a} + ${c}) ÷ ${b}`, a + c, b, true],
      (a, b, c) => [`-(${a} × ${c} ÷ ${b})`, -a * c, b, true],
      (a, b, c) => [`${a} ÷ ${b} × ${c}`, a * c, b],
      (a, b, c) => [`${c} - (${a} ÷ ${b})`, c * b - a, b],
      (a, b, c) => [`${c} ÷ (${a} ÷ ${b})`, c * b, a],
    ];
    const divisor = fc.bigInt({ min: 1n, max: 16n });
    forAll(
      fc.constantFrom(...shapes),
      whole,
      divisor,
      whole.map(sizeOf),
      places,
      (shape, a, b, c, roundTo) => {
        const [list, top, bottom, dividesLast] = shape(a, b, c);
        const ends = dividesLast || (a * 10n ** BigInt(Math.max(4, roundTo + 1))) % b === 0n;
        expect(read(list, { roundTo, negative: true }), list).to.equal(
          ends ? halfUp(top, bottom, roundTo) : 'inexact',
        );
      },
    );
  });

  it('rounds a root on a tie and a hair to each side of one', () => {
    const root = fc.constantFrom(['√', 2], ['∛', 3], ['-√', 2], ['∛-', 3]);
    const few = fc.integer({ min: 0, max: 1 });
    forAll(
      root,
      whole.map(sizeOf),
      few,
      fc.constantFrom(-1n, 0n, 1n),
      ([sign, power], units, roundTo, hair) => {
        const list = sign + decimal((units * 10n + 5n) ** BigInt(power) + hair, power * (roundTo + 1));
        const size = hair < 0n ? units : units + 1n;
        expect(read(list, { roundTo, negative: true }), list).to.equal(
          decimal(sign.includes('-') ? -size : size, roundTo),
        );
      },
    );
  });

  cases({ roundTo: 3 }, [
    // Published by ishiharasoroban.com.
    ['168 × 0.0225 = 3.78; 31.0899 ÷ 6.49 = 4.79; 0.665 × 83,364.7 = 55,437.526', '3.78 4.79 55437.526'],
    ['0,665 × 83.364,7 ≈ 55.437,526', '55437.526', { decimalComma: true }],
    ['2.3 ÷ 5 = 0.460; 2.3 ÷ 5 = 0.46; 2 ÷ 3 ≒ 0.667; 2 ÷ 3 ≈ ___', '0.46 0.46 0.667 0.667'],
    ['1 ÷ 16 = 0.0625; 1 ÷ 64 = 0.015625; 1 ÷ 16 = 0.0625 ≈ 0.063', '0.063 0.016 0.063'],
    [
      '2 ÷ 3 = 0.666; 2 ÷ 3 = 0.67; 1 ÷ 64 = 0.015425; 1 ÷ 16 = 0.07 ≈ 0.063',
      'wrongAnswer '.repeat(4).trim(),
    ],
    ['2 ÷ 3\t0.666666667\n√2\t1.414213562', '0.667 1.414'],
    ['2 ÷ 3\n≈ 0.667', '0.667'],
    ['2 ÷ 3\t≈ 0.667\n1 ÷ 3\t0.333', '0.667 0.333'],
    ['2÷3,0.667\n1÷3,0.333', '0.667 0.333'],
    ['2÷3;0.667\n1÷3;0.333', '0.667 0.333'],
    ['Question,Answer\n2÷3,≈0.667\n1÷3,=333/1000', '0.667 0.333'],
    ['1.20÷3=7\n2.10÷3=3', '7 3', { roundTo: 0 }],
    ['2÷3≈0.667 1÷3≈0.333', '0.667 0.333'],
    ['17 ÷ 5 = 3 r 2; 1 ÷ 3 × 3; 2 − 5', 'remainderAnswer inexact negativeAnswer'],
    ['-1 ÷ 10000 = -0.000', '0', { negative: true }],
  ]);
});

describe('a list with negative', () => {
  for (const answer of ['-3', '−3', '－３', '– 3', '△3', '▲ 3', 'ー3', '(-3)', '(3)', '3-', '\u061c-٣'])
    it(`takes ${answer} for an answer in each layout, and checks it`, () => {
      for (const list of [
        '2 - 5 = @',
        '2 - 5\n= @',
        '2 - 5\t@',
        'Sum,Answer\n2-5,@',
        '2-5,@\n4-7,@',
        '2-5;@\n4-7;@',
      ])
        expect(read(list.replaceAll('@', answer), { negative: true }), list).to.match(/^-3( -3)?$/);
      expect(read(`2 - 6 = ${answer}`, { negative: true })).to.equal('wrongAnswer');
    });

  cases({ negative: true }, [
    ['2 - 5 = 3; 5 - 2 = -3', 'wrongAnswer wrongAnswer'],
    ['2-5=-3 4-9=-5', '-3 -5'],
    ["No.\tProblem\tRight answer\n1\t1 - 1.5 =\t=-5/10\n2\t'-5 + 2 =\t-3", '-0.5 -3'],
    ['No.;Problem;Right answer\n1;1 - 2,5 =;-1,5', '-1.5', { decimalComma: true }],
    ['-345\n+128\n-67', '-284'],
    ['-345\n128\n67', '-150'],
    ['−345\n−128', '-473'],
    ['△345\n128\n-----\n△217', '-217'],
    ['- 345\n- 128\n-----', '-473'],
    ['1) -5\n+8\n2) -7\n+2', '3 -5'],
    ['1.\n-5\n+8\n2.\n-7\n+2', '3 -5'],
    ['25\n-40\n-----\n-15', '-15'],
    ['25\n-40\n-----\n-16', 'wrongAnswer'],
    ['25\n-40\n-----\n-20\n+5', '-15 -15'],
    ['25\n-40\n-----\n-15\n-20\n+6', '-15 -14'],
    ['-345\t500\n+128\t-620', '-217 -120'],
    ['-5 -3\n-8 +2', '-8 -6'],
    ['-5\t-3\n-8\t+2', '-13 -1'],
    ['-345\n+128\n67', 'unclearColumn'],
    ['- 2 - 5\n- 4 + 3', 'unclearSign unclearSign'],
    ['- 2 - 5 = -3\n• 4 + 3', '-3 7'],
    ['- 5 + 8', 'unclearSign'],
    ['- 5\n25', 'unclearColumn'],
    ['5 - 2 = 3\t-5 + 9', '3 4'],
    ['− 5 + 8\n− 4 + 3', 'unclearSign unclearSign'],
    ['△345\n△128', 'unclearSign unclearSign'],
    ['1 - 36 + 75\n2 - 48 + 27', 'unclearNumbering unclearNumbering'],
    ['1. 2 - 5\n2. 4 - 9\nCheck\n1. -3\n2. -5', '-3 -5 notAProblem answerKey answerKey'],
    ['-3; (-3); -√9', '-3 negativeNumber negativeNumber'],
  ]);
});

describe('a list without these options', () => {
  cases({}, [
    ['2 - 5 = -3; 1 ÷ 3', 'negativeAnswer inexactAnswer'],
    ['- 5 + 8', '13'],
    ['1 - 36 + 75\n2 - 48 + 27', '111 75'],
  ]);

  for (const tag of ['en', 'zh-Hans', 'zh-Hant', 'ja', 'ko', 'es', 'ru', 'ar'])
    it(`is told in ${tag} which attribute it needs`, async () => {
      const { lists } = await import(`../../../src/locales/${tag}/lists.js`);
      expect(lists.negativeAnswer).to.match(/\bnegative\b(?!,)/);
      expect(lists.inexactAnswer({ decimals: 4, write: String })).to.include('round-to');
    });
});
