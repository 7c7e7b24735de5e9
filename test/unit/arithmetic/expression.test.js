import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { HEX } from './support.js';

/** Each row is an answer in the base, and then the expressions that give it. */
function reads(options, rows) {
  for (const [digits, ...expressions] of rows) {
    for (const expression of expressions) {
      it(`reads ${JSON.stringify(expression)} as ${digits}`, () => {
        expect(solve(expression, options).digits).to.equal(digits);
      });
    }
  }
}

describe('an expression as people type it', () => {
  reads({}, [
    ['111', '36+75', '  36  +  75 ', '36\u00a0+\u300075', '\ufeff36 + 75\r\n', '36\n+75', '36 +\u200b75'],
    ['111', '36 + 75 =', '36 + 75 = ?', '36 + 75 = ___', '３６＋７５＝？', '+36 + 075.0', '36 ➕ 75'],
    ['2', '5 - 3', '5 − 3', '5 – 3', '5 — 3', '５－３', '5 ➖ 3'],
    ['12', '3*4', '3×4', '3x4', '3 X 4', '3✕4', '3⋅4', '3∗4', '３＊４', '3 ✖\ufe0f 4'],
    ['4', '8/2', '8÷2', '8∕2', '８／２', '8 ➗ 2'],
    ['4', '√16', '√ 16', '√(16)', 'sqrt(16)', 'SQRT 16', 'ｓｑｒｔ１６'],
    ['3', '∛27', '³√27', 'cbrt(27)', 'Cbrt27'],
    ['9', '(1+2)*3', '（1＋2）×3', '[(1 + 2) × 3]'],
    ['1235', '1,234 + 1', '1 234 + 1', '1\u202f234+1', "1'234+1", '1_234+1', '1.234e3+1', '1.234E+03+1'],
    ['1.5', '.5 + 1', '1. + 0.50', '5e-1+1', '０．５＋１', '0。5+1'],
    ['0', '0', '-0', '0 × -5', '0 x 10', '√-0'],
  ]);
});

describe('a hex expression', () => {
  reads(HEX, [
    ['100', 'FF + 1', 'ff+1', '0xFF + 0x1', 'ＦＦ＋１', '10x10'],
    ['6E', 'AxB', '0xA x 0xB'],
    ['10', '0x10'],
    ['0', '0 x 10'],
    ['21', '1e+3'],
    ['0.4', '.8 × .8'],
    ['3', 'cbrt1B', 'CBRT 1b'],
    ['DEADBEF0', 'DEAD BEEF + 1', 'DEAD_BEEF + 1'],
  ]);
});

describe('precedence', () => {
  reads({}, [
    ['14', '2 + 3 × 4', '3 × 4 + 2'],
    ['5', '10 - 3 - 2', '√(9 + 16)', '--5'],
    ['9', '6 ÷ 2 × 3', '10 - (3 - 2)'],
    ['2', '24 ÷ 4 ÷ 3', '√√16', '-∛-8'],
    ['19', '√9 + 16'],
    ['12', '√9 × 4', '-3 × -4'],
    ['8', '5 - -3'],
    ['-2', '-√4', '-5 + 3'],
  ]);
});
