import { expect } from 'chai';
import { trySolve } from '../../../src/arithmetic/try-solve.js';
import { solve } from '../../../src/arithmetic/index.js';
import { parseProblems } from '../../../src/lists/parse-problems.js';
import { format } from '../../../src/model/exact.js';
import { parse, toAscii } from '../../../src/model/parse.js';

describe('digits of other scripts', () => {
  it('are read in every decimal numbering system that Intl knows', () => {
    const numbers = Intl.supportedValuesOf('numberingSystem')
      .map((numberingSystem) => (1234567890).toLocaleString('en', { numberingSystem, useGrouping: false }))
      .filter((text) => /^\p{Nd}+$/u.test(text));
    expect(numbers).to.have.length.above(50);
    for (const text of numbers) expect(format(parse(text)), text).to.equal('1234567890');
  });

  it('are read with the Arabic separators', () => {
    expect(format(parse('١٬٢٣٤٫٥'))).to.equal('1234.5');
  });

  it('do not include superscripts or circled digits', () => {
    expect(toAscii('۴²①𝟜')).to.equal('4²①4');
  });

  it('keep their places in an expression, though some take two code units', () => {
    const { value, steps } = solve('𝟘𝟜𝟚 + ४२');
    expect(value).to.equal('84');
    const marks = new Set(steps.flatMap((step) => step.marks).map(({ index, text }) => `${index} ${text}`));
    expect([...marks]).to.eql(['2 𝟜', '4 𝟚', '9 ४', '10 २']);
    expect(trySolve('𝟜𝟚 ÷ ۰', {})).to.include({ code: 'division-by-zero', index: 7, input: '۰' });
  });

  it('number a list and make its problems', () => {
    const { problems } = parseProblems('۱. ۳۶ + ۷۵\n𝟚) 𝟜 + 𝟚');
    expect(problems.map(({ text, answer }) => [text, answer])).to.eql([
      ['۳۶ + ۷۵', '111'],
      ['𝟜 + 𝟚', '6'],
    ]);
  });
});
