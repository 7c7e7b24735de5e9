import { withoutEnding } from '../arithmetic/tokens.js';
import { decimalOrError, toAscii } from '../model/parse.js';
import type { Base } from '../model/settings.js';
import { asciiOf, type Entry } from './entry.js';

/** The space that a worksheet leaves for an answer. */
const BLANK = /^[\s?؟_()[\]【】□☐▢◻⬜○◯.…-]*$/;

/** A blank with no "=" before it. */
const LONE_BLANK = /(?<=[\d)]) {0,9}(?:_{2,99}|\?|\( {0,9}\))$/;

/** A colon that stands for ÷, after a number or a bracket. */
const COLON = /(?<=[\p{Nd}a-f)）]) {0,9}[:：∶] {0,9}/giu;

/** A date such as 2024-03-12 or 12/03/2024, which would otherwise be worked out. */
const DATE = /^(?:(?:19|20)\d\d([-/])(?:0[1-9]|1[0-2])\1(?:[0-2]\d|3[01])|\d\d?\/\d\d?\/(?:19|20)\d\d)$/;

/** A start that is a word of three letters or more, or Chinese, and not a root or a hex number. */
const WORD = /^(?!sqrt|cbrt|[a-f]+(?![a-wyz]))[a-z]{3}|^\p{sc=Han}/iu;

/** The brackets and the underlining around an answer that has been filled in. */
const AROUND_ANSWER = /^[\s(_]{1,20}|[\s)_]{1,20}$/g;

/** A quotient and a remainder, with a word or dots between them: "3 r 2", "3余2", "3……2", "3 (ост. 2)". */
const WITH_REMAINDER =
  /^\s*\d[\d,]*\s*\(?(?:(?![a-f]\d)\p{L}[\p{L} ]{0,11}\.?|[…·・]+|\.{3,})\s*\d+\)?\s*$/iu;

/** Parts the expression from its answer. What `solve()` takes as it stands is left as it was typed. */
export function readQuestion(entry: Entry): Entry {
  if (entry.cause) return entry;
  const ascii = asciiOf(entry.text);
  if (DATE.test(ascii) || WORD.test(ascii)) return { ...entry, cause: 'notAProblem' };

  // A spreadsheet's formula starts with "=".
  const start = ascii.startsWith('=') && ascii.length > 1 ? 1 : 0;
  let { text, answer } = entry;
  const equals = ascii.indexOf('=', start);
  if (equals < 0) {
    text = text.slice(start, LONE_BLANK.exec(ascii)?.index);
  } else if (withoutEnding(text).length > equals) {
    if (!BLANK.test(ascii.slice(equals + 1))) answer = text.slice(equals + 1);
    text = text.slice(start, equals).trimEnd();
  }
  const isAnswered = answer !== undefined && !BLANK.test(toAscii(answer));
  return { text: text.replace(COLON, ' ÷ '), answer: isAnswered ? answer : undefined };
}

/** Whether the answer that a list gives is a quotient with a remainder, which may well be right. */
export function hasRemainder(answer: string): boolean {
  return WITH_REMAINDER.test(toAscii(answer));
}

/** Whether the answer that a list gives is this value, which is in decimal. */
export function isAnswer(answer: string, value: string, base: Base): boolean {
  const readings = [toAscii(answer).trim(), toAscii(answer).replace(AROUND_ANSWER, '')];
  return readings.some((text) => decimalOrError(text, base) === value);
}
