import { expect } from 'chai';
import { parseProblems } from '../../../src/exercises.js';
import { wordDoubt } from '../../../src/explain/mistakes.js';
import { isolateRegistry, loadLanguage } from '../support/registry.js';

const withComma = (list, base = 'decimal') => parseProblems(list, base, { decimalComma: true });

describe('a list with a decimal comma', () => {
  for (const [list, ...answers] of [
    ['1,5 + 2', '3.5'],
    ['1.250 + 1', '1251'],
    ['1.234,5 + 0,5', '1235'],
    ['1.5 + 2', '3.5'],
    ['3 · 4', '12'],
    ['1. 1,5 + 1\n2. 2,25 × 4', '2.5', '9'],
  ]) {
    it(`reads ${JSON.stringify(list)}`, () => {
      const { problems, mistakes } = withComma(list);
      expect([problems.map(({ answer }) => answer), mistakes]).to.eql([answers, []]);
    });
  }

  it('quotes a mistake as it was typed', () => {
    expect(withComma('1,5 − 2.5').mistakes.map(({ text, code }) => [text, code])).to.eql([
      ['1,5 − 2.5', 'negative'],
    ]);
  });

  it('still has a point in hex', () => {
    expect(withComma('1.800 + 1', 'hex').problems[0].answer).to.equal('2.5');
  });

  it('has the same limit on its length', () => {
    expect(withComma('1,5\n'.repeat(20_000)).mistakes.map(({ cause }) => cause)).to.eql([
      'tooManyCharacters',
    ]);
  });
});

describe('a list that does not say which mark it uses', () => {
  isolateRegistry();
  beforeEach(() => loadLanguage('es'));

  it('is doubted at its first number that the page’s language would read another way', () => {
    const [{ text, lang }, ...others] = wordDoubt('1.5 + 2; 1.250 + 3; 2,5', 'es');
    expect([lang, others]).to.eql(['es', []]);
    expect(text).to.contain('«1.250»').and.contain('decimal-comma');
  });

  it('is not doubted if it has no such number, or the language writes a point', () => {
    expect(wordDoubt('1.5 + 2; 36 + 75', 'es')).to.eql([]);
    expect(wordDoubt('1.250 + 3', 'es-MX')).to.eql([]);
  });
});
