import { expect } from 'chai';
import { readAnswer, readSignedAnswer } from '../../../src/elements/lesson/read-answer.js';

const notation = (lang = 'en', base = 'decimal') => ({ lang, base });

describe('a typed answer', () => {
  for (const [lang, typed] of [
    ['en', ['-17.5', '−17.5', '–17.5', '—17.5', '‐17.5', '﹣17.5', ' - 17.50 ', '= -17.5', '17.5-']],
    ['ja', ['－１７．５', 'ー１７。５', '＝－１７．５']],
    ['ru', ['-17,5', '−17,50']],
    ['ar-EG', ['-١٧٫٥', '\u061c-١٧٫٥', '\u200e-\u200e١٧٫٥', '\u2066−١٧٫٥\u2069', '١٧٫٥-\u200f']],
  ]) {
    it(`is below zero however the minus is typed in ${lang}, and only where it may be`, () => {
      for (const text of typed) {
        expect(readSignedAnswer(text, notation(lang)), text).to.equal('-17.5');
        expect(readAnswer(text, notation(lang)), text).to.have.property('text');
      }
    });
  }

  it('has one form for one number', () => {
    const read = (text) => readSignedAnswer(text, notation());
    expect(['-0', '0.460', '-.50'].map(read)).to.eql(['0', '0.46', '-0.5']);
    expect(readSignedAnswer('-1F', notation('en', 'hex'))).to.equal('-31');
  });

  it('is asked for again with a minus alone, in the middle, or twice', () => {
    for (const text of ['−', '5-3', '--5', '-5-'])
      expect(readSignedAnswer(text, notation()), text).to.have.property('text');
  });
});
