import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { expectRefusal, HEX, outcomeOf, TRADITIONAL } from './support.js';

const cut = (text) => (text.length > 40 ? `${text.slice(0, 39)}…` : text);

const NOT_A_SIGN = 'is not a digit, a bracket or one of + − × ÷ √ ∛';
const NO_GROUP = 'that does not mark a group of digits; a fraction takes a point';
const NO_MORE = 'so nothing more can be worked from it';
const BY_ZERO = 'is zero, and nothing can be divided by zero';
const WIDE = 'needs more than 100 columns';
const USE_MODERN = 'use the modern method';

/** Each row is an expression with the piece to blame in «», the reason, and any options. */
const REFUSALS = {
  'bad-digit': [
    ['1«A» + 2', 'is not a decimal digit'],
    ['8«O»4', 'is not a decimal digit'],
    ['0x«F»F', 'is not a decimal digit'],
    ['1F«G»', 'is not a hex digit', HEX],
  ],
  'bad-character': [
    ['2 «^» 3', NOT_A_SIGN],
    ['10«²»', NOT_A_SIGN],
    ['5«%»', NOT_A_SIGN],
    ['«$»5 + 3', NOT_A_SIGN],
    ['3«·»4', NOT_A_SIGN],
    ['36 + 75 «=» 111', NOT_A_SIGN],
    ['«三»加四', NOT_A_SIGN],
    ['1 + «😀»', NOT_A_SIGN],
    // An unseen character of two code units must not shift what follows, and turn 123 into 12.
    ['«\u{E0001}» 123', NOT_A_SIGN],
  ],
  'bad-number': [
    ['2 + «1,5»', `has a comma ${NO_GROUP}`],
    ['«1.234,5» × 2', `has a comma ${NO_GROUP}`],
    ['«1 1»/2', `has a space ${NO_GROUP}`],
    ['2 + «1.2.3»', 'is not a decimal number: it has more than one point'],
    ['«0x10» + 1', 'looks like hex, but the base is decimal; to multiply, use ×'],
    ['2 + «.»', 'is not a decimal number'],
  ],
  'missing-number': [
    ['5 «+»', 'needs a number after it'],
    ['«sqrt» =', 'needs a number after it'],
    ['«×» 5', 'needs a number before it'],
    ['2 *«*» 3', 'needs a number before it'],
    ['(«)»', 'needs a number before it'],
  ],
  'missing-operator': [
    ['2«(»3 + 4)', 'needs +, −, × or ÷ before it'],
    ['3«√»27', 'needs +, −, × or ÷ before it'],
    ['12\t«345»', 'needs +, −, × or ÷ before it'],
  ],
  'unmatched-bracket': [
    ['2 × «(»(3 + 4)', 'is never closed'],
    ['3 + 4«)» × 2', 'closes no bracket'],
  ],
  'too-long': [
    [`${'1+'.repeat(1000)}«1»`, 'is past 2,000 characters'],
    ['2 + «1e999999999»', 'has more than 1,000 characters or digits'],
    [
      `«${Array(19)
        .fill(`${'7'.repeat(49)}×${'8'.repeat(49)}`)
        .join('+')}»`,
      'takes more than 100,000 steps',
    ],
  ],
  'too-deep': [
    [`${'('.repeat(50)}«(»1${')'.repeat(51)}`, 'is nested more than 50 deep'],
    [`${'-'.repeat(50)}«-»${'-'.repeat(1900)}1`, 'is nested more than 50 deep'],
  ],
  'division-by-zero': [
    ['1 ÷ «0»', BY_ZERO],
    ['0 ÷ «0.0»', BY_ZERO, TRADITIONAL],
    ['1 ÷ («2 - 2»)', BY_ZERO],
  ],
  'negative-root': [['1 + «√(3 - 4)»', 'is the square root of a negative number']],
  inexact: [
    ['1 + «1 ÷ 4»', `is not exact to 0 decimals, ${NO_MORE}`],
    ['«1 ÷ 3» × 3', `is not exact to 1 decimal, ${NO_MORE}`, { decimals: 1 }],
    ['√«√2»', `is not exact to 5 decimals, ${NO_MORE}`, { decimals: 5 }],
  ],
  'too-wide': [
    ['«1e100»', WIDE],
    ['1 + «1e50 × 1e50»', WIDE],
    ['«1 ÷ 3»', WIDE, { decimals: 98 }],
    ['«√2»', WIDE, { decimals: 49 }],
  ],
  'bad-method': [
    ['1 + «2 × 3»', `cannot be worked by 留头乘 in hex: ${USE_MODERN}`, { ...TRADITIONAL, ...HEX }],
    ['«6 ÷ 3»', `cannot be worked by 归除 in hex: ${USE_MODERN}`, { ...TRADITIONAL, ...HEX }],
    ['«2 × 3»', `cannot be worked by 留头乘 on a 1/5 frame: ${USE_MODERN}`, { ...TRADITIONAL, frame: '1/5' }],
    ['«6 ÷ 3»', `cannot be worked by 归除 on a 1/4 frame: ${USE_MODERN}`, { ...TRADITIONAL, frame: '1/4' }],
  ],
};

for (const [code, rows] of Object.entries(REFUSALS)) {
  describe(code, () => {
    for (const [marked, reason, options] of rows) {
      it(`${cut(marked)} ${reason}`, () => {
        const [before, piece, after] = marked.split(/[«»]/);
        const message = `“${cut(piece)}” at position ${before.length + 1} ${reason}.`;
        expectRefusal(before + piece + after, options, code, before.length, message);
      });
    }
  });
}

describe('empty', () => {
  for (const text of ['', ' \n', '= ?']) {
    it(JSON.stringify(text), () => expectRefusal(text, {}, 'empty', 0, 'There is nothing to work out.'));
  }
});

describe('bad-setting', () => {
  for (const [options, message] of [
    [
      null,
      '“null” is not a set of options: use { base, frame, method, multiplication, division, decimals, columns }.',
    ],
    [
      'hex',
      '“hex” is not a set of options: use { base, frame, method, multiplication, division, decimals, columns }.',
    ],
    [
      { type: '1/4' },
      '“type” is not an option: use { base, frame, method, multiplication, division, decimals, columns }.',
    ],
    [{ base: 16 }, '“16” is not a base: use decimal or hex.'],
    [{ frame: '4/5' }, '“4/5” is not a decimal frame: use 2/5, 1/5, 1/4, 3/5.'],
    [{ ...HEX, frame: '1/4' }, '“1/4” is not a hex frame: use 2/5, 3/5.'],
    [
      { multiplication: 'gui-chu' },
      '“gui-chu” is not a multiplication: use kong-pan, liu-tou, po-tou, shin-tou.',
    ],
    [
      { multiplication: 'toString' },
      '“toString” is not a multiplication: use kong-pan, liu-tou, po-tou, shin-tou.',
    ],
    [{ division: null }, '“null” is not a division: use shang-chu, gui-chu.'],
    [{ method: 'fast' }, '“fast” is not a method: use modern or traditional.'],
    ...['2', -1, 1.5, 100].map((decimals) => [
      { decimals },
      `“${decimals}” is not a number (not text) of decimals from 0 to 99.`,
    ]),
  ]) {
    it(JSON.stringify(options), () => expectRefusal('1 + 2', options, 'bad-setting', 0, message));
  }

  it('an expression that is not text', () => expectRefusal(804, {}, 'bad-setting', 0, '“804” is not text.'));
});

describe('an error', () => {
  it('holds what was refused, cut short enough to show', () => {
    expect(outcomeOf('2 + 1,5').input).to.equal('1,5');
    expect(outcomeOf('9'.repeat(101)).input).to.equal(`${'9'.repeat(39)}…`);
  });

  it('does not come before a limit is passed', () => {
    expect(solve(`${'1+'.repeat(999)}10`).value).to.equal('1009');
    expect(solve(`${'-('.repeat(50)}1${')'.repeat(50)}`).value).to.equal('1');
    expect(solve('1e99').columns).to.equal(100);
    expect(solve('1 ÷ 3', { decimals: 97 }).columns).to.equal(100);
  });

  it('does not come from a traditional method that the expression never uses', () => {
    expect(solve('√(F + 1)', { ...TRADITIONAL, ...HEX }).value).to.equal('4');
  });
});
