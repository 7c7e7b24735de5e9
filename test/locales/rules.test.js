import { expect } from '@open-wc/testing';
import { solve } from '../../src/arithmetic/index.js';
import { familyOf } from '../../src/arithmetic/rhymes.js';
import { pinyinOf, rhymeIn } from '../../src/locales/rhyme.js';
import { ruleWords } from '../../src/locales/rules.js';

const table = await (await fetch('/test/data/rhymes.json')).json();
const rhymes = Object.values(table).filter(Array.isArray).flat();

describe('every rhyme', () => {
  it('has the table’s Traditional form', () => {
    expect(rhymes.map(({ simplified }) => rhymeIn('zh-Hant', simplified))).to.eql(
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
  const steps = [
    '77 − 94 − 1727 + 9999',
    '777 × 789',
    '998001 ÷ 999',
    '100 ÷ 16',
    '4727 ÷ 72',
    '√200703',
    '√4 × ∛8',
    '6 + 8 − 6 + 4 + 3',
  ].flatMap((expression) =>
    ['modern', 'traditional'].flatMap((method) => solve(expression, { method }).steps),
  );

  for (const [language, { rules, tasks }] of Object.entries(ruleWords)) {
    it(`in ${language} are one for each rule and task that the methods use`, () => {
      expect([...new Set(steps.map(({ rule }) => familyOf(rule)))]).to.have.members(Object.keys(rules));
      expect([...new Set(steps.map(({ task }) => task))]).to.have.members(Object.keys(tasks));
      for (const { rule, terms } of steps)
        expect(rules[familyOf(rule)](terms.map(String), false)).not.to.contain('undefined');
    });
  }
});
