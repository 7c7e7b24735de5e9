import { expect } from 'chai';
import { trySolve } from '../../../src/arithmetic/try-solve.js';
import { solve, SolveError } from '../../../src/arithmetic/index.js';
import { inNumerals } from '../../../src/locales/in-numerals.js';
import { abacusMessages } from '../../../src/locales/abacus.js';
import { wordSolveError } from '../../../src/locales/expression-errors.js';
import { registerLocale } from '../../../src/locales/index.js';
import { wordDoubt } from '../../../src/explain/mistakes.js';
import { readExpression } from '../../../src/locales/read.js';
import { catchRefusal } from '../../../src/model/error.js';
import { format } from '../../../src/model/exact.js';
import { parse } from '../../../src/model/parse.js';
import { fc, forAll } from '../support/property.js';
import { isolateRegistry } from '../support/registry.js';

// The words are made up. The tags are real, but for `qaa`, so that `Intl` has their number formats.
const REGISTERED = ['qaa', 'es', 'es-MX', 'ru', 'fr', 'de', 'de-CH', 'hi', 'mr', 'fa', 'ar-EG', 'en-ZA'];

function registerLanguages() {
  isolateRegistry();
  beforeEach(() => {
    for (const tag of REGISTERED) registerLocale(tag.split('-')[0], { abacus: { name: 'Zib' } });
  });
}

const translator = (tag) => abacusMessages.in(tag);
const read = (tag, typed) => catchRefusal(() => format(parse(translator(tag).readNumber(typed, 'decimal'))));

const readExpressionIn = (tag, typed, base) => readExpression(typed, base, translator(tag).numerals);

const decimalText = (digits) =>
  fc.tuple(fc.bigInt(0n, 10n ** digits), fc.nat(6)).map(([units, places]) => format({ units, places }));

describe('writing a number', () => {
  registerLanguages();

  it('uses the language’s digits and mark, and groups only when asked', () => {
    expect(translator('es').number('12345.50')).to.equal('12345,50');
    expect(translator('es').number('-12345.5', { grouped: true })).to.equal('-12.345,5');
    expect(translator('fa').number('042.5')).to.equal('۰۴۲٫۵');
    expect(['es', 'es-MX', 'qaa'].map((tag) => translator(tag).decimalMark)).to.eql([',', '.', '.']);
  });

  it('writes a point in hex, English and Chinese', () => {
    expect(translator('es').number('1.8', { base: 'hex' })).to.equal('1.8');
    for (const tag of ['en-ZA', 'zh-u-nu-hanidec', 'not a tag', ''])
      expect(translator(tag).number('1234.5')).to.equal('1234.5');
  });

  it('leaves text that is not a number as it is', () => {
    expect(translator('fa').number('1.5e3')).to.equal('1.5e3');
  });

  it('rewrites the numbers of an expression, and keeps every position', () => {
    expect(inNumerals('1,234.5 + ２．５', translator('es').numerals, 'decimal')).to.equal('1.234,5 + ２,５');
    expect(inNumerals('(1.5 + 20)', translator('fa').numerals, 'decimal')).to.equal('(۱٫۵ + ۲۰)');
    // The digits of Adlam take two code units each.
    registerLocale('ff-Adlm', { abacus: { name: 'Zib' } });
    expect([
      translator('ff-Adlm').number('1'),
      inNumerals('1 + 2', translator('ff-Adlm').numerals, 'decimal'),
    ]).to.eql(['𞥑', '1 + 2']);
  });

  it('leaves an expression alone in hex, and in English', () => {
    expect(inNumerals('1.8 + F', translator('es').numerals, 'hex')).to.equal('1.8 + F');
    expect(inNumerals('1.5 + 2', translator('en').numerals, 'decimal')).to.equal('1.5 + 2');
  });

  it('agrees with Intl at any size', () => {
    const tags = fc.constantFrom(...REGISTERED.filter((tag) => tag !== 'qaa' && tag !== 'en-ZA'));
    forAll(tags, decimalText(60n), fc.boolean(), (tag, text, grouped) => {
      const intl = new Intl.NumberFormat(tag, { maximumFractionDigits: 6, useGrouping: grouped && 'auto' });
      expect(translator(tag).number(text, { grouped })).to.equal(intl.format(text));
    });
  });
});

describe('reading a number', () => {
  registerLanguages();

  for (const [typed, ...readings] of [
    ['1,5', '1.5', '1.5', '1.5', 'badGrouping'],
    ['1.5', '1.5', '1.5', '1.5', '1.5'],
    ['1,250', '1.25', '1250', '1.25', '1250'],
    ['1.250', '1250', '1.25', 'ambiguous', '1.25'],
    ['0.125', '0.125', '0.125', '0.125', '0.125'],
    ['1.234,5', '1234.5', '1234.5', '1234.5', 'badGrouping'],
    ['1,234.5', '1234.5', '1234.5', '1234.5', '1234.5'],
    ['١٫٢٥٠', '1.25', '1.25', '1.25', '1.25'],
    ['0x1.800', '1.5', '1.5', '1.5', '1.5'],
    ['-1.5', 'negative', 'negative', 'negative', 'negative'],
    ['1,2,3', 'manyPoints', 'badGrouping', 'manyPoints', 'badGrouping'],
    ['', '0', '0', '0', '0'],
  ]) {
    it(`reads “${typed}” in es, es-MX, ru and English`, () => {
      const results = ['es', 'es-MX', 'ru', 'en'].map((tag) => read(tag, typed));
      expect(results.map((result) => result.reason ?? result)).to.eql(readings);
    });
  }

  it('quotes what was typed, and names the language’s own mark', () => {
    expect(read('es', '1.2.3').message).to.equal(
      '“1.2.3” has a point that does not mark a group of digits; a fraction takes a comma.',
    );
    expect(read('es', '1,5€').message).to.equal('“1,5€” is not a decimal number: it has “€”.');
  });

  it('leaves hex to the parser', () => {
    expect(translator('es').readNumber('1.250', 'hex')).to.equal('1.250');
    expect(readExpressionIn('es', '1.250 + F', 'hex')).to.equal('1.250 + F');
  });

  it('reads back whatever the language writes', () => {
    forAll(fc.constantFrom(...REGISTERED), decimalText(60n), fc.boolean(), (tag, text, grouped) => {
      expect(read(tag, translator(tag).number(text, { grouped }))).to.equal(text);
    });
  });
});

describe('reading an expression', () => {
  registerLanguages();

  it('reads each number as the language does', () => {
    const valueIn = (tag) => solve(readExpressionIn(tag, '1.250 + 2.500', 'decimal')).value;
    expect(['es', 'es-MX', 'en'].map(valueIn)).to.eql(['3750', '3.75', '3.75']);
  });

  it('takes a dot for times and a colon for division, only where the decimal mark is a comma', () => {
    const solveIn = (tag) => trySolve(readExpressionIn(tag, '3·4 : 2', 'decimal'), {});
    expect([solveIn('es').value, solveIn('ru').value]).to.eql(['6', '6']);
    expect(solveIn('es-MX')).to.be.instanceOf(SolveError);
  });

  it('gives the answer that markup would, and keeps every position', () => {
    forAll(
      fc.constantFrom(...REGISTERED),
      decimalText(8n),
      decimalText(8n),
      fc.boolean(),
      (tag, a, b, grouped) => {
        const typed = [a, b].map((text) => translator(tag).number(text, { grouped })).join(' + ');
        const expression = readExpressionIn(tag, typed, 'decimal');
        expect(expression).to.have.length(typed.length);
        expect(solve(expression).value).to.equal(solve(`${a} + ${b}`).value);
      },
    );
  });

  it('refuses a number with two readings, and says where it is', () => {
    expect(() => readExpressionIn('ru', '2,5 + 1.250', 'decimal')).to.throw(
      SolveError,
      '“1.250” at position 7 can be read in two ways',
    );
  });

  it('cuts a long quotation short, as it was typed', () => {
    const typed = `1 ÷ 0,${'0'.repeat(50)}`;
    const error = trySolve(readExpressionIn('es', typed, 'decimal'), {});
    expect(wordSolveError(error, 'es', typed).text).to.contain(`“0,${'0'.repeat(37)}…” at position 5`);
  });

  it('quotes a later mistake as it was typed', () => {
    const typed = '1,5 ÷ 0,0';
    const error = trySolve(readExpressionIn('es', typed, 'decimal'), {});
    expect(wordSolveError(error, 'es', typed).text).to.equal(
      '“0,0” at position 7 is zero, and nothing can be divided by zero.',
    );
  });
});

describe('a language whose words are not loaded', () => {
  isolateRegistry();

  for (const [tag, thousand] of [
    ['de', '1250'],
    ['pt-BR', '1250'],
    ['fr', 'ambiguous'],
  ])
    it(`${tag} has English words and its own numbers`, () => {
      const readings = ['1.250', '1,5'].map((typed) => read(tag, typed)).map((each) => each.reason ?? each);
      expect(readings).to.eql([thousand, '1.5']);
      expect([translator(tag).lang, translator(tag).number('1.5')]).to.eql(['en', '1,5']);
      expect(solve(readExpressionIn(tag, '1,5 + 2', 'decimal')).value).to.equal('3.5');
      expect(wordDoubt('1.250 + 1', tag)[0].text).to.contain('1.250');
    });

  it('reads back whatever it writes', () => {
    const tags = fc.constantFrom(
      'de',
      'de-AT',
      'de-CH',
      'fr',
      'pt-BR',
      'sv',
      'tr',
      'ja',
      'he',
      'fa',
      'bn',
      'hi',
    );
    forAll(tags, decimalText(12n), (tag, text) => {
      expect(read(tag, translator(tag).number(text))).to.equal(text);
    });
  });
});
