// Bullets, numbering and words before a problem that can be told from it with no look at the rest of the list.
import type { Base } from '../model/settings.js';
import { asciiOf, holdsOperation, isNumber, type Entry } from './entry.js';

/** How a problem starts. "(2) × 3" has no such start after its "(2)", which is therefore no label. */
const START = String.raw`\s*(?=[\da-f([√∛³s]|\.\d|-\d)`;

/** A dash or a star with a space, or any mark that is never a sign. Word's own are in the private use area. */
const BULLET = new RegExp(String.raw`^\s*(?:-\s|[*•·‣⁃■-◿★☆❖✓✔➢➤→\uf000-\uf0ff]|[o§]\s)${START}`, 'i');

/** Labels that cannot be part of a problem, whatever stands on the other lines. */
const SURE_LABEL = new RegExp(
  String.raw`^\s*(?:${[
    String.raw`\d+\.(?=\s+[^-\s]|[([√∛])`, // 1. and a space or a bracket
    String.raw`\(\w+\)(?!\s*-)|\[\d+\](?!\s*-)|\w+\)\.?|【\d+】`, // (1) [1] a) 【1】
    String.raw`(?:[a-z]|[ivx]+)(?:\.\s|[:、\t])|\([a-z]+\)`, // a. iv:
    String.raw`[①-⓿❶-➓㈠-㈩㉑-㉟㊱-㊿Ⅰ-ⅿ][.、)]?`, // ① ⑴ ⒈ Ⅳ
    String.raw`\(?[一二三四五六七八九十]+[.、)]|第\s?[\d一二三四五六七八九十]+\s?[题題問问][.:、]?`, // 一、 第1题
    String.raw`(?:問題?|문제|№|задача|пример|ejercicio|problema|سؤال)\s?\d+(?:[:)、\s]|\.(?!\d))`, // 問1 № 1
    String.raw`\(?[ア-ン가-힣а-я\u0621-\u064a](?:[)、]|\.(?=\s))|\d+\.?[ºª번][.)]?`, // ア. б) 1º
    String.raw`(?:q|no\.?|#|question|problem|exercise|ex\.?)\s?\d+(?:[:)、\s]|\.(?!\d))`, // Q4: No. 4
  ].join('|')})${START}`,
  'i',
);

/** "a.36", which in hex is a number. */
const TIGHT_LETTER = /^[a-z]\.(?=\d)/i;

/** A word and a colon, as in "Add: 36 + 75" and "Class: 3". */
const WORD_LABEL = new RegExp(String.raw`^(\p{L}[\p{L}\d_]{0,19}):${START}`, 'iu');

/** The words that head a worksheet, and those that may stand before a lone number to be set. */
const HEADING_WORD =
  /^(?:name|class|date|due|score|marks?|time|page|grade|year|week|room|lesson|unit|level|姓名|班[级級]|日期|得分|[时時][间間]|[学學座][号號])$/i;
const TASK_WORD = /^(?:set|show|make|number|problem|question|[a-z]+\d+|[拨撥][数數]?)$/i;

const DIGITS = /\d+/;

function cut(entry: Entry, pattern: RegExp, label: Entry['label']): Entry {
  const match = pattern.exec(asciiOf(entry.text));
  if (!match) return entry;
  const digits = DIGITS.exec(match[0])?.[0];
  return {
    ...entry,
    text: entry.text.slice(match[0].length),
    label,
    number: digits ? Number(digits) : entry.number,
  };
}

export function removeSureLabels(original: Entry, base: Base): Entry {
  if (original.cause === 'unclearNumbering') return original;
  let entry = cut(original, BULLET, 'bullet');
  // Twice, for a part of a question: "1. a) 36 + 75".
  entry = cut(cut(entry, SURE_LABEL, 'number'), SURE_LABEL, 'number');
  if (base === 'decimal') entry = cut(entry, TIGHT_LETTER, 'number');

  const [, word] = WORD_LABEL.exec(asciiOf(entry.text)) ?? [];
  if (!word || (base === 'hex' && isNumber(word))) return entry;
  const rest = cut(entry, WORD_LABEL, 'number');
  const isProblem = !HEADING_WORD.test(word) && (TASK_WORD.test(word) || holdsOperation(rest.text));
  return isProblem ? rest : { ...entry, cause: 'notAProblem' };
}
