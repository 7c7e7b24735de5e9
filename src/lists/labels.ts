// Bullets, numbering and words before a problem that cannot be part of it, whatever the rest of the list is like.
import type { Base } from '../model/settings.js';
import { asciiOf, type Entry } from './entry.js';
import { NUMBER_WORD, PROMPT, QUESTION_WORD } from './words.js';

/** How a problem starts. "(2) × 3" has no such start after its "(2)", which is therefore no label. */
const START = String.raw`\s*(?=[\da-f([√∛³s]|\.\d|-\d|${PROMPT})`;
const label = (...forms: string[]): RegExp => new RegExp(`^\\s*(?:${forms.join('|')})${START}`, 'iu');

/** A dash or a star with a space, or any mark that is never a sign. Word's own are in the private use area. */
const BULLET = label(String.raw`-\s|[*•·‣⁃■-◿★☆❖✓✔➢➤→\uf000-\uf0ff]|[o§]\s`);

const NUMBERING = label(
  String.raw`\d+\.(?:-\s|(?=\s+[^-\s]|[([√∛]))`, // 1. and a space or a bracket, or 1.-
  String.raw`\(\w+\)(?!\s*-)|\[\d+\](?!\s*-)|(?!\d+\)[\d,]+$)\w+\)\.?|【\d+】`, // (1) [1] a) 【1】, but not 4)128
  String.raw`(?!p\. \d+$)(?:[a-z]|[ivx]+)(?:\.\s|[:、\t])|\([a-z]+\)`, // a. iv:, but not the page p. 3
  String.raw`[①-⓿❶-➓㈠-㈩㉑-㉟㊱-㊿Ⅰ-ⅿ][.、)]?`, // ① ⑴ ⒈ Ⅳ
  String.raw`\(?[一二三四五六七八九十]+[.、)]|第\s?[\d一二三四五六七八九十]+\s?[题題問问][.:、]?`, // 一、 第1题
  String.raw`\(?[ア-ン가-힣а-я\u0621-\u064a](?:[)、]|\.(?=\s))|\d+\.?[ºª번][.)]?`, // ア. б) 1º
  String.raw`(?:q|ex\.?|${NUMBER_WORD}|${QUESTION_WORD})\s?\d+(?:[:)、\s]|\.(?!\d))`, // Q4: № 1 問1
);

/** "What is", "Add:" or "Problem:". */
const WORDS = label(`${PROMPT}:?`, `(?:${NUMBER_WORD}|${QUESTION_WORD}):`);

/** Any other word and a colon, before a sign that no score, range or date has. */
const ANY_WORD = String.raw`\p{L}[\p{L}_]{0,19}(?:\d{1,4}:|:(?=.{0,99}(?:[+*x×÷√∛=]| - )))`;

/** In hex, "a.36" is a number and "FACE: 2" a division. */
const BY_BASE = {
  decimal: label(ANY_WORD, String.raw`(?!p\.\d+$)[a-z]\.(?=\d)`),
  hex: label(String.raw`(?![\da-f]+:)${ANY_WORD}`),
};

/** The entry without what a pattern matches at its start. */
export function withoutLabel(entry: Entry, pattern: RegExp): Entry {
  const [match] = pattern.exec(asciiOf(entry.text)) ?? [];
  if (!match || entry.cause) return entry;
  const [digits] = /\d+/.exec(match) ?? [];
  const number = digits ? Number(digits) : entry.number;
  return { ...entry, text: entry.text.slice(match.length), label: entry.text.slice(0, match.length), number };
}

/** Numbering comes twice, for a part of a question: "1. a) 36 + 75". */
export function withoutSureLabels(entry: Entry, base: Base): Entry {
  return [BULLET, NUMBERING, NUMBERING, WORDS, BY_BASE[base]].reduce(withoutLabel, entry);
}

/** The numbering that a line holds, if it holds no more than that. A label is known only before a problem. */
export function loneLabelOf(entry: Entry): Pick<Entry, 'label' | 'number'> | undefined {
  const probe = { ...entry, text: `${entry.text.replace(/、$/, ')')} (0` };
  const { text, label, number } = withoutLabel(probe, NUMBERING);
  return entry.isWholeLine && text === '(0' ? { label, number } : undefined;
}
