import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { accountOf } from '../../../src/judge/account.js';
import { beadByBead, beadsFor, planOf, SOLVE_SETTINGS, strokesBetween } from '../support/pupil.js';
import { DETOURS, MISREADINGS, MIX_UPS, RARER_SLIPS, REPEATS, SLIPS } from '../support/simulated-pupil.js';
import { falseMarks, rowsNamed, rulesNamed, trials } from './trials.js';

const at = (total, input = 'finger') => ({ beads: beadsFor(total), input });

/** Each gives the moves from one total to the next. */
const WAYS = {
  'set in one move': (_, total) => [at(total)],
  typed: (_, total) => [...`${total}`].map((_, index) => at(Number(`${total}`.slice(0, index + 1)), 'typed')),
  'reached bead by bead': (before, total) =>
    planOf(beadsFor(before), beadByBead(strokesBetween(beadsFor(before), beadsFor(total)))).map((beads) => ({
      beads,
      input: 'finger',
    })),
};

const judged = (text, moves) =>
  accountOf(text, solve(text, { columns: 5, decimals: 4 }), SOLVE_SETTINGS, moves);
const byFinger = (text, totals) =>
  judged(
    text,
    totals.map((total) => at(total)),
  );

describe('the account of a sum', () => {
  for (const [name, way] of Object.entries(WAYS)) {
    // `kept` counts the totals before the row that went wrong.
    for (const [text, totals, row, kept] of [
      // Bead by bead, 14 goes 73, 78, 77. That may be 15 and a stray bead, which is put back at 98.
      [
        '20 + 43 + 14 + 20 − 13',
        [20, 63, 77, 97, 98, 85],
        ...(name === 'reached bead by bead' ? [] : [3, 3]),
      ],
      ['5 + 3 + 2 − 4 + 3', [4, 7, 9, 5, 8], 0, 0],
      ['56 − 15 + 36 + 21 − 63', [56, 41, 77, 0, 56, 42, 78, 99, 36], 1, 5],
      ['56 − 15 + 36 + 21 − 63', [36]],
      ['30 + 67', [30, 97, 164], 1, 1],
      ['514 + 808', [514, 1028, 1836], 0, 0],
      ['120 + 31 + 44 + 203', [120, 151, 195, 226, 270, 473], 2, 2],
    ]) {
      it(`names ${kept === undefined ? 'no row' : `row ${row + 1}`} of ${text}, for ${totals.join(', ')} ${name}`, () => {
        const moves = totals.map((total, index) => way(totals[index - 1] ?? 0, total));
        const slip = kept === undefined ? undefined : { row, from: moves.slice(0, kept).flat().length };
        expect(judged(text, moves.flat()).slip).to.eql(slip);
      });
    }
  }

  for (const [what, text, totals, slip, missed = []] of [
    ['counts a row of 0', '21 + 0 + 12 + 30', [20, 21, 31, 34, 64], { row: 2, from: 2 }, ['add-direct-2']],
    ['reads decimals', '1.5 + 0.25 + 2', [100, 150, 170, 176, 376], { row: 1, from: 2 }, ['add-direct-5']],
    ['names the first of two slips', '12 + 31 + 44 + 23 + 61', [12, 44, 88, 111, 182], { row: 1, from: 1 }],
    ['names a row that was taken the wrong way', '75 + 13 + 20', [75, 62, 82], { row: 1, from: 1 }],
    ['names the row at which the pupil stopped', '56 − 15 + 36 + 21 − 63', [56, 41, 77], { row: 3, from: 3 }],
    [
      'allows two rows to be joined in the head',
      '12 + 31 + 44 + 23 + 61',
      [12, 87, 111, 172],
      { row: 3, from: 2 },
    ],
    ['names neither of two rows that were joined wrongly', '12 + 31 + 44 + 23', [12, 88, 111]],
    [
      'keeps the rule of a slip that was put right, but not its row',
      '8 + 7 + 20 + 300',
      [8, 5, 25, 325, 335],
      undefined,
      ['add-ten-7'],
    ],
    ['says nothing where either of two rows may have lost its carry', '4 + 7 + 9', [4, 3, 2, 1, 0, 10]],
    ['says nothing where a 1 twice may be a bead too many above it', '8 + 1 + 4 − 5', [8, 9, 10, 14, 9]],
    ['says nothing where a carry that was not due may be the next row’s', '5 + 7', [5, 15, 25, 20, 22]],
    [
      'names a carry that was not due',
      '1 + 8 − 7 + 6',
      [1, 11, 16, 19, 14, 12, 13, 18],
      { row: 0, from: 0 },
      ['add-direct-1'],
    ],
    [
      'names a carry that was made twice',
      '4 + 9 + 8',
      [4, 3, 13, 11, 21, 31],
      { row: 2, from: 3 },
      ['add-ten-8'],
    ],
    ['names the one of two numbers that was not added', '5 + 2', [5], { row: 1, from: 1 }],
    ['says nothing where either of two digits may have had the wrong sign', '10 + 14', [4, 14, 4]],
    ['says nothing of moves that are not the sum’s', '12 + 31 + 44', [907, 5, 7777, 380, 61, 4003]],
    ['says nothing of a sum that goes below zero', '3 − 5 + 9', [3, 8]],
    ['names a carry that a product forgot', '48 × 7', [200, 280, 230, 236], undefined, ['add-ten-5']],
    ['blames no rule for a slip in the times table', '3 × 7', [20, 24]],
    [
      'names a misread row, but no rule',
      '31 + 52 + 14',
      [30, 31, 81, 86, 88, 98, 93, 92, 2, 102],
      { row: 1, from: 2 },
    ],
    [
      'names a row that was read as another of the sum',
      '11 + 50 + 34 + 21',
      [10, 11, 31, 32, 82, 62, 67, 66, 86, 87],
      { row: 1, from: 2 },
    ],
    [
      'names a row that was read as a number unlike it',
      '11 + 50 + 34 + 22',
      [10, 11, 31, 32, 12, 62, 67, 66, 86, 88],
      { row: 1, from: 2 },
    ],
    [
      'blames no rule of a digit that was read as a longer number',
      '35 + 24 + 19 + 4',
      [30, 35, 85, 55, 59, 69, 68, 78, 58, 8, 108, 103, 113],
      { row: 3, from: 8 },
    ],
    ['names nothing where a slip looks just like a misreading of another row', '1 + 5', [1, 2, 7]],
    ['names nothing where a slip looks just like another with a stray bead', '2 + 9', [1, 2, 3, 2, 12]],
    ['blames nothing in a quotient', '84 ÷ 7', [80, 84, 1084, 1024]],
  ]) {
    it(what, () => {
      const account = byFinger(text, totals);
      expect([account.slip, account.missed]).to.eql([slip, missed]);
    });
  }

  it('names no row for any answer that comes from the head, unless it is one of the numbers #slow', () => {
    for (const text of ['120 + 5', '25 + 13 − 7']) {
      const answers = [...Array(140).keys()].filter((each) => !text.split(' ').includes(`${each}`));
      const named = answers.filter((each) => judged(text, WAYS.typed(0, each)).slip);
      expect(named, text).to.eql([]);
    }
  });

  it('gives no credit for a rule whose carry was made twice', () => {
    expect(byFinger('4 + 9 + 8', [4, 3, 13, 11, 21, 31]).right).to.eql(['add-direct-4', 'add-ten-9']);
  });

  it('takes the Clear button for a fresh start', () => {
    const moves = [at(21), at(0, 'other'), at(21), at(34), at(64)];
    expect(judged('21 + 12 + 30', moves).slip).to.eql({ row: 1, from: 3 });
  });

  it('names a row, but no rule, from counting keys', () => {
    const moves = [10, 20, 21, 22, 23, 33, 43, 53, 63, 64, 65].map((total) => at(total, 'count'));
    expect(judged('23 + 41', moves)).to.eql({ slip: { row: 1, from: 5 }, missed: [], right: [] });
  });

  it('is empty with no moves', () => {
    expect(judged('1 + 2', [])).to.eql({ missed: [], right: [] });
  });
});

describe('the judge, with simulated pupils #slow', () => {
  it('names nothing that was right, and most single slips', () => {
    const results = trials(30, SLIPS, ['none']);
    expect(falseMarks(results)).to.eql([]);
    expect(rowsNamed(results)).to.be.at.least(0.8);
    expect(rulesNamed(results)).to.be.at.least(0.7);
  });

  it('blames no other row for a misread number or the wrong sign', () => {
    const results = trials(15, MISREADINGS, ['none']);
    expect(falseMarks(results)).to.eql([]);
    expect(rowsNamed(results)).to.be.at.least(0.8);
  });

  it('blames nothing that was right for a row or a digit that is worked twice', () => {
    const results = trials(15, REPEATS, ['none']);
    expect(falseMarks(results)).to.eql([]);
    expect(rowsNamed(results)).to.be.at.least(0.6);
  });

  for (const [what, seeds] of [
    ['a number is misread as another of the sum', [700_740, 701_937, 702_696, 800_558]],
    ['a digit is misread as 0, and its turn depends on the order', [702_559, 801_392]],
    ['a stray bead hides a misreading until the next row', [1_010_709]],
  ]) {
    it(`blames no rule, and no other row, where ${what}`, () => {
      const results = seeds.flatMap((seed) => trials(1, MISREADINGS, DETOURS, seed));
      expect(falseMarks(results)).to.eql([]);
      expect(results.flatMap(({ account }) => account.missed)).to.eql([]);
    });
  }

  for (const [what, seed] of [
    ['a digit with the wrong sign looks like its rule half made', 148],
    ['the keys of a typed total look like a stray bead', 871],
    ['either of two digits may be the one before a doubled carry', 2894],
  ]) {
    it(`blames nothing that was right where ${what}`, () => {
      expect(falseMarks(trials(1, RARER_SLIPS, ['none'], seed))).to.eql([]);
    });
  }

  it('blames no right row where two slips make the moves of a rarer one', () => {
    const options = { slipsTwice: true };
    const results = [41, 104, 122, 304, 765].flatMap((seed) => trials(1, SLIPS, ['none'], seed, options));
    expect(falseMarks(results)).to.eql([]);
  });

  it('blames no right row where a late stray bead, or swapped digits, fit as well', () => {
    const results = [
      ...trials(1, SLIPS, DETOURS.slice(1), 2_002_998),
      ...trials(1, MIX_UPS, DETOURS, 2_000_902),
    ];
    expect(falseMarks(results)).to.eql([]);
  });

  it('blames nothing in sound work, with a stray bead put back or a fresh start', () => {
    expect(falseMarks(trials(20, [undefined], DETOURS))).to.eql([]);
  });
});
