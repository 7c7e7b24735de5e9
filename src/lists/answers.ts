// Parts a question from the answer that a list gives it, and tells whether that is right.
import type { Solution } from '../arithmetic/solve.js';
import { withoutEnding } from '../arithmetic/tokens.js';
import { decimalOrError, toAlignedAscii, toAscii } from '../model/parse.js';
import type { Base } from '../model/settings.js';
import { roundHalfUp } from '../problems/decimal-text.js';
import { DECIMALS, solveProblem } from '../problems/problem.js';
import { isStray, matches, named, type Entry } from './entry.js';

export interface ListOptions {
  /** Whether the list writes 1,5 for one and a half, and 1.250 for 1250. */
  readonly decimalComma?: boolean;
  /** From 0 to 6: the places that every answer is rounded to, half up. */
  readonly roundTo?: number;
  /** Whether an answer may be below zero. */
  readonly negative?: boolean;
}

/** What a list's numbers and answers may be. */
export type Numbers = ListOptions & { readonly base: Base };

/** A minus that starts an answer, or a cell that holds only a number. Anywhere else it may be a bullet. */
const OTHER_MINUS =
  /(?<=[=＝] ?)[△▲] ?(?=\p{Nd})|(?<=[\t,;] ?)(?:[△▲ー➖] ?|[－–])(?=[\p{Nd}.,]{1,40} ?(?:$|[\t;]))/gmu;

/** The space that a worksheet leaves for an answer, and any marks after it: "___ (2 marks)". */
const BLANK = /^[\s?؟_()[\]【】□☐▢◻⬜○◯.…-]*(?:(?<=[_…] ?[([])\d+ ?\p{L}+[)\]])?$/u;

/** Parts the expression from its answer. What `solve()` takes as it stands is left as it was typed. */
export function readQuestion(entry: Entry): Entry {
  if (entry.cause) return entry;
  if (isStray(entry.text)) return named(entry, 'notAProblem');
  let { text, answer } = entry;
  const equals = toAlignedAscii(text).indexOf('=');
  if (equals < 0) text = text.replace(/(?<=\d) ?(?:[?？؟]|_{2,99})$/, '');
  else if (equals > 0 && withoutEnding(text).length > equals) {
    if (!matches(BLANK, text.slice(equals + 1))) answer = text.slice(equals + 1);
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

/** A quotient or a root is cut off after the place that decides its rounding, or later. */
export function work(text: string, { base, roundTo = 0 }: Numbers): ReturnType<typeof solveProblem> {
  return solveProblem(text, base, Math.max(DECIMALS, roundTo + 1));
}

/** Rewrites the signs that only these options give a meaning: ≈, and the minus that starts a cell or an answer. */
export function withPlainSigns(list: string, { roundTo, negative }: Numbers): string {
  const text = roundTo === undefined ? list : list.replace(/(?:[=＝] ?)?[≈≒≃≅]/g, '=');
  return negative ? text.replace(OTHER_MINUS, '-') : text;
}

/** Whether the answer that a list gives is right. One to be rounded may have more places, or be both: 0.125 ≈ 0.13. */
export function isAnswer(answer: string, { value }: Solution, numbers: Numbers): boolean {
  const { roundTo } = numbers;
  const round = (each: string): string => (roundTo === undefined ? each : roundHalfUp(each, roundTo));
  const parts = toAscii(answer).split(/(?<=\S ?)=/);
  return parts.every((part) => readingsOf(part, numbers).map(round).includes(round(value)));
}

/** The values that an answer may stand for, in decimal. Brackets may be a box to write in, or an accountant's minus. */
function readingsOf(answer: string, { base, roundTo, negative }: Numbers): string[] {
  // It may be in brackets, be underlined, or be written for a spreadsheet: '804, or =125/10 for 12.5.
  const bare = toAscii(answer).replace(/^[\s(_']{1,20}|[\s)_]{1,20}$/g, '');
  const [, digits, zeros] = /^=(-?\d+)\/1(0+)$/.exec(bare) ?? [];
  // A cell that said ≈ has an equals sign by now.
  const text = zeros ? `${digits}e-${zeros.length}` : roundTo === undefined ? bare : bare.replace(/^= ?/, '');
  // A minus may be △, as it is in Japan, or come last, as a right-to-left page may leave it.
  const unsigned = negative ? text.replace(/^[-△▲ー➖]|-$/, '') : text;
  const size = decimalOrError(unsigned, base);
  if (typeof size !== 'string' || !unsigned) return [];
  if (unsigned !== text) return [size === '0' ? size : `-${size}`];
  return negative && /^\s*\(\S+\)\s*$/.test(toAscii(answer)) ? [size, `-${size}`] : [size];
}
