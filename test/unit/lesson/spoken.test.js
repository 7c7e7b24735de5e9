import { expect } from 'chai';
import { callsOf } from '../../../src/elements/drill/series.js';
import { spokenNumber } from '../../../src/elements/lesson/spoken.js';
import { registerLocale } from '../../../src/locales/register.js';
import { isolateRegistry, loadLanguage } from '../support/registry.js';

const linesOf = (text, lang) => callsOf({ text }, { base: 'decimal', lang }).lines;

describe('what a voice is given', () => {
  isolateRegistry();

  for (const [lang, lines] of Object.entries({
    en: ['12005', 'times 1 point zero five, equals'],
    'zh-CN': ['一万二千零五', '乘 一 点 零 五，等于'],
    'zh-TW': ['一萬二千零五', '乘 一 點 零 五，等於'],
    ja: ['1 まん 2005', 'かける 1 てん れい ご、イコール'],
    ko: ['12005', '곱하기 1 점 영 오의 답은'],
    'es-MX': ['12005', 'por 1 punto cero cinco, igual a'],
    es: ['12005', 'por 1 coma cero cinco, igual a'],
    ru: ['12005', 'умножить на 1 запятая ноль пять, равно'],
    'ar-EG': ['12005', 'ضرب 1 فاصلة 0 5، يساوي'],
  })) {
    it(`in ${lang} has no marks in its numbers, and asks for the answer`, async () => {
      if (!/^(en|zh)/.test(lang)) await loadLanguage(lang.slice(0, 2));
      expect(linesOf('12,005 × 1.05', lang)).to.eql(lines);
    });
  }

  it('in Chinese has one 零 for each gap, and 十 for a leading 一十', () => {
    for (const [digits, words] of Object.entries({
      0: '零',
      10: '十',
      105: '一百零五',
      110: '一百一十',
      1001: '一千零一',
      150000: '十五万',
      3000017: '三百万零一十七',
      100010000: '一亿零一万',
      2000300000000: '二万零三亿',
    }))
      expect(spokenNumber(digits, 'zh')).to.equal(words);
  });

  it('counts whole rows in yen or won, but not decimals', async () => {
    await Promise.all(['ja', 'ko'].map(loadLanguage));
    expect(linesOf('12 + 0.5', 'ja')).to.eql(['12円なり', '0 てん ごでは']);
    expect(linesOf('12 + 0.5', 'ko')).to.eql(['12원이요', '0 점 오이면']);
  });

  it('has no English in it where a translation lacks the words for a decimal', () => {
    registerLocale('de', { drill: { callRow: ({ number }) => number, callTimes: 'mal' } });
    expect(linesOf('1200 × 1.25', 'de')).to.eql(['1200', 'mal 1,25']);
  });
});
