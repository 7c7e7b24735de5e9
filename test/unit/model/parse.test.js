import { expect } from 'chai';
import { createFrame, readValue, withDigits, withValue } from '../../../src/model/index.js';
import { expectRefusal } from './support.js';

const decimal = createFrame({ columns: 60, decimals: 20 });
const hex = createFrame({ base: 'hex', columns: 60, decimals: 20 });

const title = (input) => (typeof input === 'string' ? JSON.stringify(input) : `${typeof input} ${input}`);

/** Each row is a value, and then the inputs that mean it. */
function reads(write, rows) {
  for (const [value, ...inputs] of rows) {
    for (const input of inputs) {
      it(`reads ${title(input)} as ${value}`, () => expect(readValue(write(input))).to.equal(value));
    }
  }
}

/** Each row is a reason, and then the inputs that are refused for it. */
function refuses(code, rows) {
  for (const [reason, ...inputs] of rows) {
    for (const input of inputs) {
      it(`refuses ${title(input)}`, () => {
        expectRefusal(() => withValue(decimal, input), code, `“${input}” ${reason}.`);
      });
    }
  }
}

describe('text as people type it', () => {
  reads(
    (text) => withValue(decimal, text),
    [
      ['0', '', '  ', '0', '000', '-0', '0.0'],
      [
        '804',
        '804',
        ' 804 ',
        '\t804\r\n',
        '+804',
        '0804',
        '804.',
        '804.0',
        '８０４',
        '\u200e804',
        '8.04E+02',
      ],
      ['0.5', '.5', '0.50', '5e-1', '０．５', '0。5', '0x.8'],
      ['1234', '1,234', '1 234', '1\u00a0234', '1\u202f234', '1\u3000234', '1_234', "1'234", '1’234'],
      ['1234567', '1,234,567', '12,34,567', '１，２３４，５６７'],
      ['1234.567891', '1,234.567891', '1 234.567 891', '1_234.567_891'],
      ['1.125', '1.125'],
      ['1000', '1e3', '1E3', '1e+3'],
      ['255', '0xFF', '0Xff', '+0xFF', '０ｘＦＦ'],
      ['1.5', '0x1.8'],
      ['3735928559', '0xDEAD BEEF', '0xDE AD BE EF', '0xDEAD_BEEF'],
      ['9007199254740993', '9007199254740993'],
    ],
  );
});

describe('numbers and bigints', () => {
  reads(
    (input) => withValue(decimal, input),
    [
      ['0', null, undefined, -0, 0n],
      ['804', 804, 804n],
      ['0.3', 0.1 + 0.2],
      ['0.333333333333333', 1 / 3],
      ['0.0000001', 1e-7],
      ['9007199254740991', Number.MAX_SAFE_INTEGER],
      ['18446744073709551616', 2 ** 64, 2n ** 64n],
      ['100000000000000000000000', 1e23],
    ],
  );
});

describe('a value on a hex frame', () => {
  reads(
    (input) => withValue(hex, input),
    [
      ['10', '10', 10, 'A', '0xA'],
      ['255', 'FF', 'ff', ' +FF\n', 'ＦＦ'],
      ['483', '1e3'],
      ['1000', '1e+3', '1,000'],
      ['10.5', 'A.8'],
    ],
  );
});

describe('digits on a hex frame', () => {
  reads(
    (input) => withDigits(hex, input),
    [
      ['16', '10', '0x10', 16, 16n],
      ['0.0625', '.1'],
      ['4660', '12 34', '1,234'],
    ],
  );

  it('blames the letter that is not a hex digit', () => {
    expectRefusal(() => withDigits(hex, '1FG'), 'not-a-number', '“1FG” is not a hex number: it has “G”.');
  });
});

describe('junk', () => {
  refuses('not-a-number', [
    [
      'is not a decimal number',
      'abc',
      'FF',
      '.',
      '+',
      ',',
      '½',
      '八百零四',
      '①',
      '²',
      NaN,
      Infinity,
      -Infinity,
    ],
    ['is not a hex number', '0x', '0xZZ'],
    ['is not a number', true],
    ['is not a decimal number: it has “$”', '$12,000'],
    ['is not a decimal number: it has “%”', '5%'],
    ['is not a decimal number: it has “O”', '8O4'],
    ['is not a decimal number: it has “²”', '10²'],
    ['is not a decimal number: it has “/”', '1/2'],
    ['is not a decimal number: it has “(”', '(5)'],
    ['is not a decimal number: it has “-”', '--5', '5-'],
    ['is not a decimal number: it has “e”', '1e', '1e1.5'],
    ['is not a decimal number: it has more than one point', '1.234.567', '1..5'],
    ['is not a decimal number: it has a tab or a line break', '12\t345', '1\n234', '1\u2028234'],
  ]);

  it('refuses values that String() would misread or throw on', () => {
    for (const [input, shown] of [
      [[804], '[object Array]'],
      [Object.create(null), '[object Object]'],
      [Symbol('804'), 'Symbol(804)'],
    ]) {
      expectRefusal(() => withValue(decimal, input), 'not-a-number', `“${shown}” is not a number.`);
    }
  });
});

describe('negative numbers', () => {
  refuses('negative', [
    [
      'is negative, and an abacus has no sign',
      '-5',
      '- 5',
      '−5',
      '–5',
      '—5',
      '－５',
      '-0xFF',
      '-.1',
      -5,
      -5n,
    ],
  ]);
});

describe('marks that group nothing', () => {
  const reason = (mark) => `has ${mark} that does not mark a group of digits; a fraction takes a point`;
  refuses('bad-grouping', [
    [reason('a comma'), '1,5', '0,125', '1234,567', '1,2345', '1.234,5', '1 234,567', '804,', ',804'],
    [reason('a space'), '1 5', '8 0 4', '12 34', '1,234 .5'],
    [reason('a separator'), '1__2', '_1', "1'5"],
  ]);
});

describe('very long input', () => {
  const tooLong = (input, shown) =>
    expectRefusal(
      () => withValue(hex, input),
      'too-long',
      `“${shown}” has more than 1,000 characters or digits.`,
    );

  refuses('too-long', [
    ['has more than 1,000 characters or digits', '1e999999999', '1e-999999999', '1e1000'],
  ]);

  it('refuses a megabyte of digits, and quotes only its start', () => {
    tooLong('9'.repeat(2 ** 20), `${'9'.repeat(39)}…`);
    tooLong('F'.repeat(2 ** 20), `${'F'.repeat(39)}…`);
  });

  it('refuses a huge bigint of either sign', () => {
    tooLong(1n << 1_000_000n, 'bigint');
    tooLong(-(10n ** 1000n), 'bigint');
  });

  it('draws the line after 1,000 characters', () => {
    expect(readValue(withValue(hex, '7'.padStart(1000, '0')))).to.equal('7');
    tooLong('7'.padStart(1001, '0'), `${'0'.repeat(39)}…`);
  });
});
