// The course's sentences and titles, in the pupil's language.
import { fingerFor, isUp } from '../../explain/card.js';
import type { Notation } from '../../explain/columns.js';
import { abacusMessages } from '../../locales/abacus.js';
import { courseMessages } from '../../locales/course.js';
import type { Wording } from '../../locales/translator.js';
import type { Beads } from '../../model/column.js';
import type { Sentence } from '../../sessions/course/advice.js';
import type { Unit } from '../../sessions/course/path.js';
import { writeExpression } from '../lesson/heading.js';
import type { Picture } from './picture.js';

/** The sentences on the card. A `refusal` of what was typed takes their place. */
export function wordCard({ sentences, beads }: Picture, notation: Notation, refusal?: Wording): Wording[] {
  return refusal ? [refusal] : sentences.map((sentence) => wordSentence(sentence, beads.length, notation));
}

export function wordSentence(sentence: Sentence, columns: number, notation: Notation): Wording {
  const words = courseMessages.in(notation.lang);
  const write = (number: number): string => words.number(`${number}`);
  if (sentence.kind === 'remark') return words.word(sentence.remark);
  if ('amount' in sentence)
    return words.word(sentence.kind, {
      number: write(Math.abs(sentence.amount)),
      minus: sentence.amount < 0,
    });
  if ('number' in sentence) return words.word(sentence.kind, { number: write(sentence.number) });
  if ('whole' in sentence) {
    const { part, whole } = sentence;
    return words.word(sentence.kind, { part: write(part), rest: write(whole - part), whole: write(whole) });
  }
  const { column, rack, from, to } = sentence.move;
  const up = isUp(rack, to - from);
  return words.word('stroke', {
    finger: fingerFor(rack, up, notation),
    beads: Math.abs(to - from),
    isTop: rack === 'heaven',
    up,
    place: placeName(column, columns, notation),
  });
}

/** What a screen reader is told of beads that are to be read. It leaves the number for the pupil to find. */
export function wordBeads(beads: Beads, notation: Notation): Wording[] {
  return beads.map(({ heaven: top, earth: bottom }, column) =>
    courseMessages
      .in(notation.lang)
      .word('beadsAtBar', { place: placeName(column, beads.length, notation), top, bottom }),
  );
}

function placeName(column: number, columns: number, { base, lang }: Notation): string {
  return columns > 1 ? abacusMessages.in(lang).say('place', { place: columns - 1 - column, base }) : '';
}

/** The units whose title does not follow from what they ask. */
const TITLES = {
  five: 'titleFive',
  tens: 'titleTens',
  hundreds: 'titleHundreds',
  'two-digits': 'titleTwoDigits',
  'five-both-ways': 'titleBothWays',
  'pairs-6-9': 'titleFiveAndMore',
  'long-sums': 'titleLongSums',
  'three-digits': 'titleThreeDigits',
  'run-up': 'titleRunUp',
  'run-down': 'titleRunDown',
} as const;

const FRIENDS: Partial<Record<Unit['family'], readonly string[]>> = {
  five: ['5'],
  ten: ['10'],
  mixed: ['5', '10'],
};

export function titleOf(
  { id, family, asks, range, rules, wholes, examples }: Unit,
  notation: Notation,
): Wording {
  const words = courseMessages.in(notation.lang);
  const [least, most] = range.map((number) => words.number(`${number}`)) as [string, string];
  const minus = rules.some((rule) => rule.startsWith('sub'));
  const list = (items: readonly string[]): string => new Intl.ListFormat([words.lang, 'en']).format(items);
  const sum = (text: string): string => words.say('sum', { text: writeExpression(text, notation) });

  if (id in TITLES) return words.word(TITLES[id as keyof typeof TITLES]);
  if (wholes) return words.word('titlePairs', { whole: words.number(`${wholes[0]}`) });
  if (asks.includes('flash')) return words.word('titleHead', { most });
  if (family === 'beads') return words.word(asks.includes('set') ? 'titleSet' : 'titleRead', { least, most });
  if (family === 'direct') return words.word('titleDirect', { number: most, minus });
  if (family === 'long') return { text: list(examples.map(sum)), lang: words.lang };
  return words.word('titleRules', {
    list: list(rules.map((rule) => sum((minus ? '-' : '+') + rule.slice(-1)))),
    friends: list((FRIENDS[family] ?? []).map((friend) => words.number(friend))),
  });
}
