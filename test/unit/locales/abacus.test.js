import { expect } from 'chai';
import { abacusMessages } from '../../../src/locales/abacus.js';
import { describeColumn } from '../../../src/locales/describe-column.js';
import { wordError } from '../../../src/locales/errors.js';
import { catchRefusal } from '../../../src/model/error.js';
import { createFrame, withValue } from '../../../src/model/index.js';

/** English, Simplified and Traditional, in that order. */
const inEach = (say) =>
  ['en', 'zh-Hans', 'zh-Hant'].map((language) => say(abacusMessages.in(language), language));

describe('place names', () => {
  for (const [place, base, ...names] of [
    [0, 'decimal', 'ones', '个位', '個位'],
    [2, 'decimal', 'hundreds', '百位', '百位'],
    [4, 'decimal', 'ten thousands', '万位', '萬位'],
    [6, 'decimal', 'millions', '百万位', '百萬位'],
    [9, 'decimal', 'billions', '十亿位', '十億位'],
    [12, 'decimal', 'trillions', '万亿位', '萬億位'],
    [16, 'decimal', '10 to the power 16', '10 的 16 次方位', '10 的 16 次方位'],
    [-1, 'decimal', 'tenths', '十分位', '十分位'],
    [-4, 'decimal', 'ten-thousandths', '万分位', '萬分位'],
    [0, 'hex', 'ones', '个位', '個位'],
    [1, 'hex', 'sixteens', '16 的 1 次方位', '16 的 1 次方位'],
    [-1, 'hex', 'sixteenths', '16 的 -1 次方位', '16 的 -1 次方位'],
  ]) {
    it(`names ${base} place ${place}`, () =>
      expect(inEach((words) => words.say('place', { place, base }))).to.deep.equal(names));
  }

  for (const [place, base, ...names] of [
    [0, 'decimal', '1', '个', '個'],
    [4, 'decimal', '10K', '万', '萬'],
    [8, 'decimal', '100M', '亿', '億'],
    [15, 'decimal', '10¹⁵', '10¹⁵', '10¹⁵'],
    [-2, 'decimal', '.01', '百分', '百分'],
    [2, 'hex', '256', '256', '256'],
    [-1, 'hex', '16⁻¹', '16⁻¹', '16⁻¹'],
  ]) {
    it(`shortens ${base} place ${place}`, () =>
      expect(inEach((words) => words.say('shortPlace', { place, base }))).to.deep.equal(names));
  }

  it('gives every place of the widest frame a name of its own', () => {
    const places = Array.from({ length: 199 }, (_, index) => index - 99);
    for (const base of ['decimal', 'hex']) {
      for (const form of ['place', 'shortPlace']) {
        for (const names of inEach((words) => places.map((place) => words.say(form, { place, base })))) {
          expect(new Set(names).size).to.equal(places.length);
          expect(names.join()).not.to.match(/undefined|NaN|false/);
        }
      }
    }
  });
});

describe('column descriptions', () => {
  for (const [heaven, earth, base, ...texts] of [
    [0, 0, 'decimal', '0: no beads', '0：空档', '0：空檔'],
    [0, 1, 'decimal', '1: one earth bead', '1：一颗下珠', '1：一顆下珠'],
    [
      1,
      3,
      'decimal',
      '8: one heaven bead, three earth beads',
      '8：一颗上珠，三颗下珠',
      '8：一顆上珠，三顆下珠',
    ],
    [2, 0, 'decimal', '10: two heaven beads', '10：两颗上珠', '10：兩顆上珠'],
    [2, 5, 'hex', 'F: two heaven beads, five earth beads', 'F：两颗上珠，五颗下珠', 'F：兩顆上珠，五顆下珠'],
    [3, 0, 'decimal', '15: three heaven beads', '15：三颗上珠', '15：三顆上珠'],
  ]) {
    it(`describes ${heaven} heaven and ${earth} earth in ${base}`, () => {
      const digit = (5 * heaven + earth).toString(base === 'hex' ? 16 : 10).toUpperCase();
      expect(
        inEach((words) => words.say('column', { digit, heaven, earth, suspended: false })),
      ).to.deep.equal(texts);
    });
  }

  it('reads a count of three heaven beads as the suspended bead only on a frame that has two', () => {
    const text = (type, base) =>
      describeColumn(abacusMessages.in('en'), { heaven: 3, earth: 0 }, { type, base });
    expect(text('2/5', 'decimal')).to.equal('15: one heaven bead, the suspended bead');
    expect(text('3/5', 'hex')).to.equal('F: three heaven beads');
  });

  it('describes the suspended bead', () => {
    const column = { digit: '15', heaven: 1, earth: 0, suspended: true };
    expect(inEach((words) => words.say('column', column))).to.deep.equal([
      '15: one heaven bead, the suspended bead',
      '15：一颗上珠，一颗悬珠',
      '15：一顆上珠，一顆懸珠',
    ]);
  });
});

describe('problems', () => {
  it('quotes the input and names the cause', () => {
    const error = catchRefusal(() => withValue(createFrame(), -5));
    expect(inEach((_, tag) => wordError(error, tag).text)).to.deep.equal([
      '“-5” is negative, and an abacus has no sign.',
      '“-5”是负数，算盘没有正负号。',
      '“-5”是負數，算盤沒有正負號。',
    ]);
  });
});
