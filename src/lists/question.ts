// One entry: its question, and the answer that is given for it.
import { SolveError } from '../arithmetic/error.js';
import { withoutEnding } from '../arithmetic/tokens.js';
import { decimalOrError, toAscii } from '../model/parse.js';
import type { Base } from '../model/settings.js';
import { solveProblem } from '../problems/problem.js';
import { asciiOf, matches, type Entry } from './entry.js';
import { stepsExpected } from './limits.js';

/** The space that a worksheet leaves for an answer. */
const BLANK = /^[\s?؟_()[\]【】□☐▢◻⬜○◯.…-]*$/;

const DAY = String.raw`(?:[0-2]?\d|3[01])`;

/** A line that is no problem, though some of these could be worked out. */
const STRAY = new RegExp(
  [
    String.raw`^(?:19|20)\d\d([-/.])(?:0?[1-9]|1[0-2])\1${DAY}(?: [\d:]+)?$`, // 2024-3-12
    String.raw`^${DAY}([-/.])${DAY}\2(?:19|20)\d\d(?: [\d:]+)?$|^${DAY}/${DAY}/[2-9]\d$`, // 12/03/2024
    String.raw`^1?\d:[0-5]\d$|^20([23])\d[-/]\3\d$`, // 10:20, or the school year 2024-25
    String.raw`^(?!sqrt|cbrt|[a-f]+(?:x|(?!\p{L})))(?:\p{L}{2}|p\.|(?![a-zー])\p{L})`, // a word, but no root or hex number
  ].join('|'),
  'iu',
);

/** A quotient and a remainder, with a word or dots between them: "3 r 2", "3余2", "3……2", "3 (ост. 2)". */
export const WITH_REMAINDER = /^\d[\d,]* ?\(?(?:(?![a-f]\d)\p{L}[\p{L} ]{0,11}\.?|[…·・]+|\.{3,}) ?\d+\)?$/iu;

export const isStray = (text?: string): boolean => matches(STRAY, text);

/** Parts the expression from its answer. What `solve()` takes as it stands is left as it was typed. */
export function readQuestion(entry: Entry): Entry {
  if (entry.cause) return entry;
  if (isStray(entry.text)) return { ...entry, cause: 'notAProblem' };
  const ascii = asciiOf(entry.text);
  // A spreadsheet's formula starts with "=".
  const start = /^=./.test(ascii) ? 1 : 0;
  let { text, answer } = entry;
  const equals = ascii.indexOf('=', start);
  if (equals < 0) {
    // A blank may stand there with no "=" before it.
    text = text.slice(start, /(?<=[\d)]) {0,9}(?:_{2,99}|[?؟]|\( {0,9}\))$/.exec(ascii)?.index);
  } else if (withoutEnding(text).length > equals) {
    if (!BLANK.test(ascii.slice(equals + 1))) answer = text.slice(equals + 1);
    text = text.slice(start, equals).trimEnd();
  }
  return { ...entry, text: respell(text), answer: matches(BLANK, answer) ? undefined : answer };
}

/** Rewrites what `solve()` would refuse, or work in another way than it is meant. */
function respell(text: string): string {
  const mixed = (all: string, whole: string, top: string, bottom: string): string =>
    +top < +bottom ? `(${whole} + ${top}/${bottom})` : all;
  return text
    .replace(/(?<=[\p{Nd}a-f)）]) {0,9}[:：∶] {0,9}/giu, ' ÷ ') // 56 : 7
    .replace(/(?<=[\d)] {0,9})[хХ](?= {0,9}[\d(])/g, '×') // 12 х 4, with the Cyrillic letter
    .replace(/(?<![\d.,])(\d{1,9}) (\d\d?)\/(\d\d?)(?![\d.,/])/g, mixed) // 1 1/2
    .replace(/(?<=÷ {0,9}|\/ {1,9})\d{1,9}\/\d{1,9}(?![\d.,/])/g, '($&)'); // 6 ÷ 1/2
}

/** Whether the answer that a list gives is this value, which is in decimal. */
export function isAnswer(answer: string, value: string, base: Base): boolean {
  // It may be in brackets, be underlined, or be written for a spreadsheet: '804, or =125/10 for 12.5.
  const text = toAscii(answer).replace(/^[\s(_']{1,20}|[\s)_]{1,20}$/g, '');
  const [, digits, zeros] = /^=(\d+)\/1(0+)$/.exec(text) ?? [];
  return decimalOrError(zeros ? `${digits}e-${zeros.length}` : text, base) === value;
}

/** Whether an entry comes with its right answer. A huge product is not worked only to try a layout. */
export function isRight(entry: Entry, base: Base): boolean {
  const { text, answer, cause } = readQuestion(entry);
  if (cause || answer === undefined || stepsExpected(text) > 500) return false;
  const result = solveProblem(text, base);
  return !(result instanceof SolveError) && isAnswer(answer, result.value, base);
}
