import { withoutEnding } from '../arithmetic/tokens.js';
import { toAlignedAscii as asciiOf, toAscii } from '../model/parse.js';
import type { Cause } from './mistake.js';

export { asciiOf };

/** A piece of a list on its way to being one problem. */
export interface Entry {
  /** As it was typed, since saved progress is named by these texts. */
  readonly text: string;
  /** The line that it starts on, from 1. */
  readonly line: number;
  /** Whether it has its line to itself, and so may be a row of a column. */
  readonly isWholeLine?: boolean;
  /** The bullet or numbering taken off it, and the number in that. */
  readonly label?: string;
  readonly number?: number;
  /** The answer that the list gives in another cell or line. */
  readonly answer?: string;
  /** Why it cannot be asked, if that is known already. */
  readonly cause?: Cause;
}

/** One number with no sign. A digit of either base will do, as `solve()` judges it later. */
const NUMBER = /^(?:[\d.][\da-f.,' _]*|[\da-f]+)$/i;

/** A sign after a number or a bracket, or a root. */
const OPERATION = /[\da-f)\]]\s{0,9}[-+*xх×✕✖⋅∗/÷∕:∶ー➕➖➗]|[√∛]|sqrt|cbrt/i;

export const matches = (pattern: RegExp, text = ''): boolean => pattern.test(toAscii(text).trim());
export const isNumber = (text?: string): boolean => matches(NUMBER, text);
export const isNegativeNumber = (text = ''): boolean => matches(/^-/, text) && isNumber(text.trim().slice(1));
export const holdsOperation = (text?: string): boolean => matches(OPERATION, text);
export const isEmpty = (text?: string): boolean => matches(/^$/, text);

export const doubt = (entry: Entry): Entry => ({ ...entry, cause: 'unclearNumbering' });

/** Groups each entry with those under it that go on from it. */
export function blocksOf(entries: Entry[], goesOn: (row: Entry, above: Entry) => boolean): Entry[][] {
  const starts = [...entries.keys()].filter(
    (at) => !at || !goesOn(entries[at] as Entry, entries[at - 1] as Entry),
  );
  return starts.map((start, index) => entries.slice(start, starts[index + 1]));
}

/** Cuts text at each match of a global pattern in its ASCII form, and drops the matches. */
export function splitAt(text: string, separator: RegExp): string[] {
  const cuts = [...asciiOf(text).matchAll(separator)];
  return [0, ...cuts.map((cut) => cut.index + cut[0].length)]
    .map((start, index) => text.slice(start, cuts[index]?.index).trim())
    .filter((piece) => !isEmpty(piece));
}

/** The space that a worksheet leaves for an answer. */
const BLANK = /^[\s?؟_()[\]【】□☐▢◻⬜○◯.…-]*$/;

/** A line that is no problem, though some of these could be worked out. */
const STRAYS = [
  /^(?:19|20)\d\d([-/.])(?:0?\d|1[0-2])\1[0-3]?\d$/, // 2024-3-12
  /^[0-3]?\d([-/.])[0-3]?\d\1(?:19|20)\d\d$|^(?:(?:[0-2]?\d|3[01])\/){2}[2-9]\d$/, // 12/03/2024
  /^1?\d:[0-5]\d$|^20([23])\d[-/]\1\d$/, // 10:20, or the school year 2024-25
  /^(?!sqrt|cbrt|[a-f][a-fx]*(?!\p{L}))(?:\p{L}{2}|p\.|q\d|(?![a-zー])\p{L})/iu, // a word, but no root or hex
];
export const isStray = (text?: string): boolean => STRAYS.some((stray) => matches(stray, text));

/** A quotient and a remainder: "3 r 2", "3余2", "3……2", "3 (ост. 2)". */
export const WITH_REMAINDER = /^\d[\d,]* ?\(?(?:(?![a-f]\d)\p{L}[\p{L} ]{0,11}\.?|[…·・]+|\.{3,}) ?\d+\)?$/iu;

/** Parts the expression from its answer. What `solve()` takes as it stands is left as it was typed. */
export function readQuestion(entry: Entry): Entry {
  if (entry.cause) return entry;
  if (isStray(entry.text)) return { ...entry, cause: 'notAProblem' };
  const ascii = asciiOf(entry.text);
  let { text, answer } = entry;
  const equals = ascii.indexOf('=');
  if (equals < 0) text = text.replace(/(?<=\d) ?(?:[?？؟]|_{2,99})$/, '');
  else if (equals > 0 && withoutEnding(text).length > equals) {
    if (!BLANK.test(ascii.slice(equals + 1))) answer = text.slice(equals + 1);
    text = text.slice(0, equals).trimEnd();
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
