// What is peculiar to each language that the package ships.
import { expect } from 'chai';
import { abacusMessages } from '../../../src/locales/abacus.js';
import { ltr, quoted } from '../../../src/locales/ar/direction.js';
import { drillMessages } from '../../../src/locales/drill.js';
import { copula, instrument, object, topic } from '../../../src/locales/ko/particles.js';
import { sheetMessages } from '../../../src/locales/sheets.js';
import { trainerMessages } from '../../../src/locales/trainer.js';
import { isolateRegistry, loadLanguage } from '../support/registry.js';

/** The names of some decimal places, by their power of ten. */
const PLACES = {
  ja: { 0: '一の位', 1: '十の位', 4: '万の位', 7: '千万の位', 8: '億の位', [-2]: '小数第2位' },
  ko: { 0: '일의 자리', 2: '백의 자리', 5: '십만의 자리', 12: '조의 자리', [-2]: '소수 둘째 자리' },
  es: { 0: 'unidades', 1: 'decenas', 5: 'centenas de millar', [-1]: 'décimas', [-4]: 'diezmilésimas' },
  ru: { 0: 'единицы', 2: 'сотни', 4: 'десятки тысяч', 6: 'миллионы', [-2]: 'сотые', [-5]: 'стотысячные' },
  ar: { 0: 'الآحاد', 1: 'العشرات', 4: 'عشرات الألوف', 6: 'الملايين', [-2]: 'الأجزاء من مئة' },
};

describe('a shipped language', () => {
  isolateRegistry();

  for (const [tag, names] of Object.entries(PLACES)) {
    it(`${tag} is in use once it is imported`, async () => {
      const inUse = () => [abacusMessages, drillMessages, sheetMessages].map((each) => each.in(tag).lang);
      expect(inUse()).to.eql(['en', 'en', 'en']);
      await loadLanguage(tag);
      expect(inUse()).to.eql([tag, tag, tag]);
    });

    it(`${tag} names the places as its schools do`, async () => {
      await loadLanguage(tag);
      for (const [place, name] of Object.entries(names))
        expect(abacusMessages.in(tag).say('place', { place: Number(place), base: 'decimal' })).to.equal(name);
    });

    it(`${tag} gives every place of the widest frame a name of its own`, async () => {
      await loadLanguage(tag);
      const places = Array.from({ length: 199 }, (_, index) => index - 99);
      for (const base of ['decimal', 'hex']) {
        for (const form of ['place', 'shortPlace']) {
          const all = places.map((place) => abacusMessages.in(tag).say(form, { place, base }));
          expect(new Set(all).size).to.equal(places.length);
          expect(all.join()).not.to.match(/undefined|NaN|false/);
        }
      }
    });
  }

  for (const [tag, forms] of Object.entries({
    es: { 1: '1 punto', 2: '2 puntos' },
    ru: { 1: '1 балл', 3: '3 балла', 5: '5 баллов', 11: '11 баллов', 21: '21 балл' },
    ar: { 1: 'نقطة واحدة', 2: 'نقطتان', 10: '10 نقاط', 15: '15 نقطة' },
  })) {
    it(`${tag} makes a noun agree with its count`, async () => {
      await loadLanguage(tag);
      for (const [score, text] of Object.entries(forms))
        expect(trainerMessages.in(tag).say('points', { score, count: Number(score) })).to.equal(text);
    });
  }

  it('ja calls a sign only where it changes, as a soroban teacher does', async () => {
    await loadLanguage('ja');
    const rows = [12, 34, -5, -6, 7];
    const calls = rows.map((row, index) =>
      drillMessages.in('ja').say('callRow', {
        number: `${Math.abs(row)}`,
        minus: row < 0,
        afterMinus: rows[index - 1] < 0,
        first: index === 0,
        last: index === rows.length - 1,
      }),
    );
    expect(calls).to.eql(['12円なり', '34円なり', '引いては、5円なり', '6円なり', '加えて、7円では']);
  });
});

describe('a Korean particle', () => {
  for (const [number, reading, ...particles] of [
    ['2', '이', '를', '는', '예요', '로'],
    ['3', '삼', '을', '은', '이에요', '으로'],
    ['17', '십칠', '을', '은', '이에요', '로'],
    ['0', '영', '을', '은', '이에요', '으로'],
    ['20', '이십', '을', '은', '이에요', '으로'],
    ['1.5', '일 점 오', '를', '는', '예요', '로'],
    ['3 × 4', '삼 곱하기 사', '를', '는', '예요', '로'],
    ['100,000,000', '일억', '을', '은', '이에요', '으로'],
    ['1,000,000,000,000', '일조', '를', '는', '예요', '로'],
    ['2A', '이 에이', '를', '는', '예요', '로'],
  ]) {
    it(`follows the sound of ${number}, ${reading}`, () => {
      expect([object, topic, copula, instrument].map((particle) => particle(number))).to.eql(
        particles.map((particle) => number + particle),
      );
    });
  }
});

describe('a sum in an Arabic sentence', () => {
  it('is isolated to run left to right, with a mark after each Arabic-Indic number', () => {
    expect(ltr('9 − 2')).to.equal('\u20669 − 2\u2069');
    expect(ltr('٩ − ٢')).to.equal('\u2066٩\u200e − ٢\u200e\u2069');
  });

  it('is the only part of a quotation that does, if that has Arabic words', () => {
    expect(quoted('Add 9 − 2')).to.equal('«\u2066Add 9 − 2\u2069»');
    expect(quoted('احسب 9 − 2')).to.equal('«احسب \u20669 − 2\u2069»');
  });
});
