import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { pinyinOf, wordRhyme } from '../../../src/locales/rhyme.js';
import { rules } from '../../../src/locales/en/rules.js';
import { registerLocale } from '../../../src/locales/index.js';
import { wordStep } from '../../../src/locales/step.js';
import { data } from '../support/data.js';
import { isolateRegistry } from '../support/registry.js';

const table = data('rhymes');
const rhymes = Object.values(table).filter(Array.isArray).flat();

describe('every rhyme', () => {
  it('has the table’s Traditional form', () => {
    expect(rhymes.map(({ simplified }) => wordRhyme(simplified, 'zh-Hant').text)).to.eql(
      rhymes.map(({ traditional }) => traditional),
    );
  });

  it('has one syllable of pinyin for each character', () => {
    for (const { simplified } of rhymes) {
      expect(pinyinOf(simplified).match(/[a-ǜ]+/g), simplified).to.have.length(simplified.length);
    }
    expect(pinyinOf('无除退一下还六')).to.equal('wú chú tuì yī xià huán liù');
  });
});

describe('the sentences', () => {
  isolateRegistry();

  const steps = [
    '77 − 94 − 1727 + 9999',
    '777 × 789',
    '998001 ÷ 999',
    '100 ÷ 16',
    '4727 ÷ 72',
    '√200703',
    '√4 × ∛8',
    '6 + 8 − 6 + 4 + 3',
    '123456 ÷ 6473',
    '108 ÷ 108',
    '7 × (4 + 9)',
    '∛110591',
  ].flatMap((expression) =>
    [{}, { method: 'traditional' }, { multiplication: 'po-tou' }, { multiplication: 'shin-tou' }].flatMap(
      (options) => solve(expression, options).steps,
    ),
  );

  const textsIn = (tag) =>
    steps.flatMap((step) =>
      Object.values(wordStep(step, 'decimal', tag))
        .flat()
        .flatMap((each) => each?.text ?? []),
    );

  it('are one for each rule and task that the methods use', () => {
    const keys = Object.keys(rules);
    registerLocale('qaa', { rules: Object.fromEntries(keys.map((key) => [key, key])) });
    expect([...new Set(textsIn('qaa'))]).to.have.members(keys);
  });

  for (const tag of ['en', 'zh-Hans', 'zh-Hant']) {
    it(`in ${tag} give every step a rule, with nothing missing from it`, () => {
      for (const step of steps) expect(wordStep(step, 'decimal', tag).rule.lang).to.equal(tag);
      expect(textsIn(tag).join()).not.to.contain('undefined');
    });
  }
});
