import { expect } from '@open-wc/testing';
import { Converter } from 'opencc-js/cn2t';
import { abacusWords } from '../../src/locales/abacus.ts';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const inBothBases = (inputs) =>
  inputs.flatMap((input) => [
    [input, 'decimal'],
    [input, 'hex'],
  ]);

const CODES = [
  'not-a-number',
  'negative',
  'bad-grouping',
  'too-long',
  'too-large',
  'too-many-places',
  'bad-beads',
];

/**
 * Every words module in src/locales, with lists of arguments for each of its functions, by path
 * (`'rules.carry'` for a nested one). Strings need no entry. The samples should reach every branch.
 */
const MODULES = {
  abacus: {
    words: abacusWords,
    samples: {
      named: [['Abacus', '804']],
      total: [['804']],
      problem: CODES.map((code) => [{ code, input: '804' }]),
      place: inBothBases(range(-17, 17)),
      shortPlace: inBothBases(range(-17, 17)),
      column: inBothBases(range(0, 3).flatMap((heaven) => range(0, 5).map((earth) => ({ heaven, earth })))),
    },
  },
};

const toTraditional = Converter({ from: 'cn', to: 'tw' });

/** All that some words can say, as a flat list. */
function textsOf(words, samples, path) {
  if (typeof words === 'string') return [words];
  if (typeof words === 'function') {
    expect(samples[path], `sample arguments for ${path}()`).to.be.an('array').that.is.not.empty;
    return samples[path].flatMap((args) => textsOf(words(...args), samples, path));
  }
  return Object.entries(words).flatMap(([key, each]) => textsOf(each, samples, `${path}.${key}`));
}

for (const [name, { words, samples }] of Object.entries(MODULES)) {
  describe(`the Traditional words of ${name}`, () => {
    for (const key of Object.keys(words.en)) {
      it(`${key} is what OpenCC makes of the Simplified`, () => {
        const texts = (language) => textsOf(words[language][key], samples, key);
        expect(texts('zh-Hant')).to.deep.equal(texts('zh-Hans').map((text) => toTraditional(text)));
      });
    }
  });
}
