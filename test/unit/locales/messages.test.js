// Every message of every language, against its English original.
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { messages as english } from '../../../src/locales/en/index.js';
import { fc } from '../support/property.js';

const { exports } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
const SHIPPED = Object.keys(exports).flatMap((path) => path.match(/^\.\/locales\/(.+)/)?.[1] ?? []);

/** These name a place, and have tests of their own. */
const PLACES = ['abacus.place', 'abacus.shortPlace'];

/** What each parameter may be, unless it is always text. `''` is for text that may be left out. */
const CHOICES = {
  ...Object.fromEntries(
    ['afterMinus', 'apart', 'first', 'isTop', 'last', 'releases', 'suspended', 'suspends', 'up'].map(
      (name) => [name, [false, true]],
    ),
  ),
  base: ['decimal', 'hex'],
  beads: [1, 2, 3, 5],
  bottom: [0, 1, 2, 5],
  columns: [1, 2, 3, 13, 100],
  count: [1, 2, 3, 14, 21, 102],
  decimalMark: ['.', ','],
  decimals: [0, 1, 2, 3, 15],
  earth: [0, 1, 2, 5],
  empty: [1, 2, 3, 9],
  finger: ['thumb', 'index', 'middle'],
  full: [1, 2, 3, 9],
  heaven: [0, 1, 2, 3],
  mark: [',', ' ', '.', '_'],
  minus: ['', '601'],
  place: ['', '602'],
  places: [0, 1, 2, 6],
  position: [0, 17],
  rack: ['heaven', 'earth'],
  remainder: ['', '603'],
  spare: ['', '604'],
  title: ['', '606'],
  top: [0, 1],
  total: ['', '605'],
};

/** Counts that may be in words, but that must still change the wording. */
const SMALL_COUNTS = ['beads', 'bottom', 'earth', 'empty', 'full', 'heaven', 'top'];

const SAMPLES = fc.sample(
  fc.record(
    Object.fromEntries(Object.entries(CHOICES).map(([name, values]) => [name, fc.constantFrom(...values)])),
  ),
  { seed: 804, numRuns: 40, unbiased: true },
);

/** Chinese calls no “plus”, and its errors give the cause without the frame’s settings. */
const CHINESE_OMITS = [
  'drill.callRow first',
  'errors.badBeadList columns',
  'errors.badColumn frame',
  'errors.badGrouping decimalMark',
  'errors.badGrouping mark',
  'errors.lineBreak base',
  'errors.manyPoints base',
  'errors.notInBase base',
  'errors.strayCharacter base',
  'errors.tooLarge columns',
  'errors.tooLarge decimals',
  'errors.tooManyPlaces base',
  'errors.tooManyPlaces decimals',
  'expressionErrors.badDigit base',
  'expressionErrors.badMethod base',
  'expressionErrors.badMethod frame',
  'expressionErrors.badMethod method',
  'expressionErrors.inexact decimals',
  'rules.divideHead head',
];

/** The parameters that a language may leave to be understood, each after its message. */
const OMITS = {
  'zh-Hans': CHINESE_OMITS,
  'zh-Hant': CHINESE_OMITS,
  ja: ['drill.callRow first'],
  ko: ['drill.callRow first'],
  ar: ['errors.lineBreak base', 'errors.manyPoints base', 'errors.tooManyPlaces base'],
};

const texts = new Map();

/** A number of its own for each parameter that is text, so that it can be found again in the message. */
function textFor(name) {
  if (!texts.has(name)) texts.set(name, `${7001 + texts.size}`);
  return texts.get(name);
}

/** A message's text, and the parameters that it read. */
function say(message, sample) {
  const read = {};
  const get = (_, name) => (name === 'write' ? String : (read[name] = sample[name] ?? textFor(name)));
  return { text: message(new Proxy({}, { get })), read };
}

/** The parameters whose number English shows, or that change its wording, and that the translation passes over. */
function omissions(original, translation, sample) {
  const { text: inEnglish, read } = say(original, sample);
  const { text, read: readInTranslation } = say(translation, sample);
  // One or two of a thing may be said in words.
  if (readInTranslation.count <= 2) return [];
  return Object.keys(read).filter((name) => {
    const value = read[name];
    if (/^\d\d+$/.test(value) && inEnglish.includes(value)) return !text.includes(value);
    if (typeof value === 'number' && !SMALL_COUNTS.includes(name)) return false;
    return (CHOICES[name] ?? []).some((other) => {
      const changed = { ...sample, [name]: other };
      return say(original, changed).text !== inEnglish && say(translation, changed).text === text;
    });
  });
}

async function messagesOf(tag) {
  const entries = Object.keys(english).map(async (section) => {
    const file = section.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return [section, (await import(`../../../src/locales/${tag}/${file}.js`))[section]];
  });
  return flatten(Object.fromEntries(await Promise.all(entries)));
}

const flatten = (sections) =>
  Object.fromEntries(
    Object.entries(sections).flatMap(([section, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${section}.${key}`, message]),
    ),
  );

const originals = flatten(english);
const functions = Object.keys(originals).filter(
  (key) => typeof originals[key] === 'function' && !PLACES.includes(key),
);

for (const tag of ['en', 'zh-Hans', 'zh-Hant', ...SHIPPED]) {
  const messages = await messagesOf(tag);

  describe(`the messages of ${tag}`, () => {
    it('have no gap in them, whatever their parameters', () => {
      const broken = functions.flatMap((key) =>
        SAMPLES.map((sample) => `${key}: ${say(messages[key], sample).text}`).filter((text) =>
          /undefined|NaN|null\b|false|true|\[object|=>/.test(text),
        ),
      );
      expect(broken).to.eql([]);
    });

    if (tag === 'en') return;

    it('are those of English, and no others', () => {
      const shapeOf = (all) => Object.entries(all).map(([key, message]) => `${key} ${typeof message}`);
      expect(shapeOf(messages).sort()).to.eql(shapeOf(originals).sort());
    });

    it('show every number that English shows, and tell apart the cases that it does', () => {
      const omitted = functions.flatMap((key) =>
        SAMPLES.flatMap((sample) => omissions(originals[key], messages[key], sample)).map(
          (name) => `${key} ${name}`,
        ),
      );
      expect([...new Set(omitted)].filter((each) => !OMITS[tag]?.includes(each))).to.eql([]);
    });
  });
}
