// Numbering and bullets.
import { decimalOrError, toAlignedAscii, toAscii } from '../model/parse.js';
import type { Numbers } from './answers.js';
import { countRight } from './cells.js';
import { holdsOperation, isStray, matches, named, type Entry } from './entry.js';
import { isDate } from './strays.js';
import { NUMBER_WORD, PROMPT, QUESTION_WORD } from './words.js';

/** A label comes before the start of a problem, so the "(2)" in "(2) × 3" is none. */
const START = String.raw`\s*(?=[\da-f([√∛³s]|\.\d|-\d|${PROMPT})`;
const label = (...forms: string[]): RegExp => new RegExp(`^\\s*(?:${forms.join('|')})${START}`, 'iu');

const WORDS = label(String.raw`${PROMPT}(?::|(?!\s*[\d.,]+:?$))`); // but not the heading "Add 10"
/** A dash or a star with a space, or any mark that is never a sign. Word's own are in the private use area. */
const BULLET = label(String.raw`-\s|[*•·■-◿★☆✓➢\uf000-\uf0ff]`);

const NUMBERING = label(
  String.raw`\d+\.(?:-\s|(?=\s+[^-\s]|\s+-\d|[([√∛]))`, // 1. and a space or a bracket, or 1.-
  String.raw`\(\w+\)(?!\s*-)|(?!\d+\)[\d,]+$)\w+\)\.?`, // (1) a), but not 4)128
  String.raw`(?![ps]\. \d+$)(?:[a-z]|[ivx]+)(?:\.\s|[:、\t])`, // a. iv:, but not the page p. 3
  String.raw`[①-⓿❶-➓㈠-㈩㉑-㉟㊱-㊿Ⅰ-ⅿ][.、)]?`, // ① ⑴ ⒈ Ⅳ
  String.raw`\[\d+\](?!\s*-)|【\d+】|\d+\.?[ºª번][.)]?`, // [1] 【1】 1º 1번
  String.raw`\(?[一二三四五六七八九十]+[.、)]|第\s?[\d一二三四五六七八九十]+\s?[题題問问][.:、]?`, // 一、 第1题
  String.raw`(?!с\. \d+$)\(?[ア-ン가-힣а-я\u0621-\u064a](?:[)、]|\.(?=\s))`, // ア. б), but not the page с. 3
  String.raw`set \d+:|(?:q|${NUMBER_WORD}|${QUESTION_WORD})(?![\d\t]+$)\s?\d+(?:[:)、\s]|\.(?!\d))`, // Q4: № 1 問1
);

function withoutLabel(entry: Entry, pattern: RegExp): Entry {
  const [match] = pattern.exec(toAlignedAscii(entry.text)) ?? [];
  if (!match || entry.cause) return entry;
  const [digits] = /\d+/.exec(match.normalize('NFKC')) ?? [];
  const number = digits ? Number(digits) : entry.number;
  return { ...entry, text: entry.text.slice(match.length), label: entry.text.slice(0, match.length), number };
}

/** Takes off what cannot be part of a problem. Numbering may come twice: "1. a) 36 + 75". */
export function withoutSureLabels(entry: Entry): Entry {
  return [BULLET, NUMBERING, NUMBERING, WORDS].reduce(withoutLabel, entry);
}

/** Gives a label that is alone on its line, such as ① or Q1:, to the next. A lone "1." may be a number, and is left. */
function withLoneLabelsAttached(entries: Entry[]): Entry[] {
  const labels = entries.map((entry) => {
    const { text, label, number } = withoutLabel({ ...entry, text: `${entry.text} (0` }, NUMBERING);
    return text === '(0' && !matches(/^\(?\d+[.)]$/, entry.text) ? { label, number } : undefined;
  });
  return entries.flatMap((entry, index) => (labels[index] ? [] : { ...labels[index - 1], ...entry }));
}

const isOperation = ({ text }: Entry): boolean => holdsOperation(text);
const isBare = ({ label, number, text }: Entry): boolean => !label && number === undefined && !isStray(text);
export const doubt = (entry: Entry): Entry => named(entry, 'unclearNumbering');

/** Says which layout fits some lines with their numbers taken off, given whether those count up and one of them is 1. */
type Judge = (lines: Entry[], counts: boolean, hasOne: boolean) => 'numbered' | 'plain' | 'either';

/** 1) 804, 1: 804 or 1、804. Without a 1, it may be the division 4)128 or 8: 2. 804、215 and 1、2、3 are only numbers. */
const afterPunctuation: Judge = (lines, counts, hasOne) => {
  const areNumbers = lines.some((it) => Number(it.number) > 99 || matches(/^\d+[、\t][\d、\t]+$/, it.text));
  if (areNumbers && !counts) return 'plain';
  return hasOne || (counts && lines.some(isOperation)) ? 'numbered' : 'either';
};

/** 1 - 36 + 75, unless it can be taken away as it stands, like 10 - 3 + 2. */
const afterDash: Judge = (lines, counts, hasOne) => {
  if (!counts || !lines.some(isOperation)) return 'plain';
  const subtracts = lines.every((it) => parseFloat(toAscii(it.text).replace(',', '')) <= (it.number ?? 0));
  if (hasOne && lines.every(isOperation)) return subtracts ? 'either' : 'numbered';
  return subtracts ? 'plain' : 'either';
};

/** A point, a comma or a space, which may be inside a number. */
const insideNumber: Judge = (lines, counts, hasOne) => {
  const isWide = lines.every(({ label = '' }) => /[．。]/.test(label));
  if (!counts) return isWide && hasOne ? 'either' : 'plain';
  // "1.2.5" and "1 36" cannot be one number.
  const starts = lines.map(({ label, text }) => /^[\d., ]*\d/.exec(toAscii(label + text))?.[0] ?? '');
  if (starts.some((start) => typeof decimalOrError(start) !== 'string')) return 'numbered';
  // In "1.5 + 2.5", the same mark is inside a later number too.
  const marksAgain = ({ label = '', text }: Entry): boolean =>
    matches(RegExp(`\\d[${toAscii(label).slice(-1)}]\\d`), text);
  if (isWide) return hasOne && !lines.every(marksAgain) ? 'numbered' : 'either';
  // No problem starts as 05 does, in "1.05" or "1 050".
  if (!lines.some(isOperation) || lines.some(({ text }) => matches(/^0\d/, text))) return 'plain';
  if (matches(/[.,]/, lines[0]?.label)) return lines.every(marksAgain) ? 'plain' : 'either';
  const hasNoGaps = lines.every(({ number = 0 }) => number <= lines.length);
  return hasNoGaps && lines.every(isOperation) && !lines.some(marksAgain) ? 'numbered' : 'either';
};

const STYLES: [RegExp, Judge][] = [
  [/^\(?\d{1,4}[.)]\s*(?=-)|^\d+\.\d+\t(?=\d+ ?[-+*x×/÷])/, () => 'either'], // 1.-5 + 8, or 1.1⇥5 + 8
  [/^\d{1,4}[.,](?=\d)/, insideNumber],
  [/^\d{1,4} *[、\t]\s*(?=[^-+*x×/÷=\s]|-\d)/i, afterPunctuation],
  [/^\d{1,4}(?:\)(?=[\d,]+$)|:\s+)/, afterPunctuation],
  [/^\d{1,4}(?: ?- +|-(?=\d))/, afterDash],
  [/^\d{1,4}(?::(?=\S)|(?: :|[-/]) (?=\d+ ?[-+*x×]))/, (_, counts) => (counts ? 'either' : 'plain')], // 1:36 + 75, or 8:2
  [/^\d{1,4} +(?=[\d(√∛])(?!\d\/\d)/, insideNumber], // but not the fraction 1 1/2
];

export function withoutNumbering(entries: Entry[], numbers: Numbers): Entry[] {
  // Hex is grouped by spaces in too many ways for a space to mark numbering.
  const styles = numbers.base === 'hex' ? STYLES.slice(0, -1) : STYLES;
  return withLoneLabelsAttached(styles.reduce((list, style) => tryStyle(list, ...style, numbers), entries));
}

function tryStyle(plain: Entry[], mark: RegExp, judge: Judge, numbers: Numbers): Entry[] {
  const numbered = plain.map((entry) => (isBare(entry) ? withoutLabel(entry, mark) : entry));
  const differs = (_: Entry, index: number): boolean => plain[index] !== numbered[index];
  const lines = numbered.filter(differs);
  if (!lines[0]) return plain;
  // Order is not looked at, as a page with two columns counts down the first of them.
  const seen = new Set(numbered.map(({ number }) => number));
  const inRun = lines.filter(({ number = NaN }) => seen.has(number - 1) || seen.has(number + 1));
  // A few decimals or differences among other problems may count by chance.
  const others = numbered.filter((entry) => isBare(entry) && isOperation(entry) && !isDate(entry)).length;
  const isChance = matches(/[-.]/, lines[0].label) && others >= (seen.has(1) ? lines.length : 1);
  const layout = judge(lines, inRun.length > lines.length / 2 && !isChance, seen.has(1));
  if (layout === 'plain') return plain;

  // Answers that are right outweigh all else.
  const lead = countRight(lines, numbers) - countRight(plain.filter(differs), numbers);
  if (lead !== 0) return lead > 0 ? numbered : plain;
  // Where a sum may go below zero, 1 - 36 + 75 can be worked as it stands.
  if (layout === 'numbered' && !(numbers.negative && judge === afterDash)) return numbered;
  return plain.map((it, at) => (differs(it, at) ? doubt({ ...numbered[at], ...it }) : it));
}
