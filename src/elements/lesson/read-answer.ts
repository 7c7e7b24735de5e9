import type { Notation } from '../../explain/columns.js';
import { drillMessages } from '../../locales/drill.js';
import { wordError } from '../../locales/errors.js';
import type { Wording } from '../../locales/translator.js';
import { AbacusError, catchRefusal } from '../../model/error.js';
import { format } from '../../model/exact.js';
import { parse, toAscii } from '../../model/parse.js';

/** Hyphens, dashes and minus signs of every width, and the long-vowel mark that a Japanese keyboard gives for that key. */
const DASH = String.raw`[\p{Pd}−˗➖ーｰ]\ufe0f?`;
const BLANK = String.raw`[\s\p{Cf}]*`;

/** Beside Arabic digits, a minus is often typed last. */
const MINUS = new RegExp(`^${BLANK}${DASH}|${DASH}${BLANK}$`, 'u');

/** A pupil may copy the equals sign from the question. */
const EQUALS = /^[\s\p{Cf}]*[=＝]/u;

/** A pupil's answer in decimal, or why it has to be asked for again. */
export function readAnswer(typed: string, { base, lang }: Notation): string | Wording {
  const words = drillMessages.in(lang);
  const text = typed.replace(EQUALS, '');
  if (!toAscii(text).trim()) return words.word('emptyAnswer');
  const value = catchRefusal(() => format(parse(words.readNumber(text, base), base)));
  return value instanceof AbacusError ? wordError(value, lang) : value;
}

/** The same, where an answer may be below zero. */
export function readSignedAnswer(typed: string, notation: Notation): string | Wording {
  const text = typed.replace(EQUALS, '');
  const size = readAnswer(withoutMinus(text), notation);
  return typeof size === 'string' && size !== '0' && MINUS.test(text) ? `-${size}` : size;
}

export function withoutMinus(typed: string): string {
  return typed.replace(MINUS, '');
}
