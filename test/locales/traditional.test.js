import { expect } from '@open-wc/testing';
import { Converter } from 'opencc-js/cn2t';
import { abacusWords } from '../../src/locales/abacus.ts';
import { lessonWords } from '../../src/locales/lesson.ts';
import { ruleWords } from '../../src/locales/rules.ts';
import { trainerWords } from '../../src/locales/trainer.ts';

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

const SOLVE_CODES =
  `bad-digit bad-character bad-number missing-number missing-operator unmatched-bracket too-long
  too-deep division-by-zero negative-root inexact too-wide bad-method`.split(/\s+/);

/** The same samples for every function in a group. */
const forEach = (group, functions, samples) =>
  Object.fromEntries(Object.keys(functions).map((name) => [`${group}.${name}`, samples]));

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
  rules: {
    words: ruleWords,
    samples: {
      ...forEach('tasks', ruleWords.en.tasks, [['75']]),
      ...forEach('rules', ruleWords.en.rules, [[['7', '3', '5', '2'], true]]),
    },
  },
  trainer: {
    words: trainerWords,
    samples: {
      rank: [[2, '']],
      points: [[10]],
      question: [[1, 3]],
      start: [['988', '']],
      shorter: [[2, 5]],
      carry: [['']],
      summary: [[2, 3]],
      mistake: [[{ place: 2, text: '3 +' }]],
      unaskable: [[{ code: 'negative' }], [{ code: 'inexact' }]],
    },
  },
  lesson: {
    words: lessonWords,
    samples: {
      stroke: [
        ['', 1, 'heaven', true, ''],
        ['', 2, 'earth', false, ''],
      ],
      result: [['38', '29']],
      complement: [['983', '17', '1000']],
      problem: SOLVE_CODES.map((code) => [{ code, input: '?', index: 0 }]),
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
