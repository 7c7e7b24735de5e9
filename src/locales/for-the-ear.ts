import { lessonMessages } from './lesson.js';

/** A screen reader passes over most signs, unless its user has asked for all punctuation. */
const SIGNS = [
  [/\+/g, 'sayPlus'],
  [/−/g, 'sayMinus'],
  [/[×*]/g, 'sayTimes'],
  [/÷|(?<=[\p{Nd})]\s?)\/(?=\s?[\p{Nd}(])/gu, 'sayDividedBy'],
  [/=/g, 'sayEquals'],
  [/√/g, 'saySquareRoot'],
  [/∛/g, 'sayCubeRoot'],
] as const;

/** The brackets of an expression, and not those around a remark. */
const BRACKETS = /[(（]([^()（）\p{L}]*[+−×÷*/][^()（）\p{L}]*)[)）]/gu;

/** Text as it should be heard: each sign is a word, and no gap parts the digits of one number. */
export function forTheEar(text: string, tag: string): string {
  const words = lessonMessages.in(tag);
  const groupMark = new RegExp(`(?<=\\p{Nd})[${words.numerals.groupMark}](?=\\p{Nd}{2})`, 'gu');
  let spoken = text
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(groupMark, '')
    .replace(/^\?$|(?<==)\s*\?/, '');
  // The inner ones go first. Marks that no text has stand in, so that the outer ones still hold no letters.
  while (spoken.search(BRACKETS) >= 0) spoken = spoken.replace(BRACKETS, '⟨$1⟩');
  spoken = spoken
    .replaceAll('⟨', ` ${words.say('sayOpenBracket')} `)
    .replaceAll('⟩', ` ${words.say('sayCloseBracket')} `);
  return SIGNS.reduce((each, [sign, key]) => each.replace(sign, ` ${words.say(key)} `), spoken)
    .replace(/\s+/g, ' ')
    .trim();
}
