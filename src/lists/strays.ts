// Lines that could be worked, but belong to the page and not to the list: a key, page numbers, dates and fields.
import { toAscii } from '../model/parse.js';
import type { Numbers } from './answers.js';
import { countRight } from './cells.js';
import { holdsOperation, isAmount, isNumber, isStray, matches, named, type Entry } from './entry.js';
import { KEY_TITLE } from './words.js';

const DATES = [
  /^20[2-4]\d(?:[-/.]?[01]\d(?:[0-3]\d)?)?$/, // 2026, 2026-03, 20260312
  /^[23]\d([-/.])[01]?\d\1[0-3]?\d$/, // 26-3-12
  /^[0-3]?\d(?:\/[0-3]?\d|\.0\d|\.1[0-2])$/, // 12/3, 12.03
];

/** Whether it is written like a date. Only the rest of the list can tell if it is one. */
export const isDate = ({ text, label, answer }: Entry): boolean =>
  !label && !answer && DATES.some((date) => matches(date, text));

/** Makes one mistake of the title of an answer key and all that is under it. */
export function withoutKey(rows: Entry[]): Entry[] {
  const first = rows.findIndex(({ text }) => !isStray(text));
  const title = rows.find(({ text }, index) => index > first && matches(KEY_TITLE, text));
  return title ? [...rows.slice(0, rows.indexOf(title)), named(title, 'answerKey')] : rows;
}

/** Under an unknown title or none, a key is known by right answers: one with its problem's number, or two in order. */
export function nameAnswers(entries: Entry[], numbers: Numbers): Entry[] {
  const asked = entries.filter(({ text, answer }) => holdsOperation(text) && !isStray(text) && !answer);
  const key = entries.filter(({ text, line }) => isAmount(text) && line > (asked[0]?.line ?? Infinity));
  const given = new Map(key.map(({ number, text }, at) => [number ?? at + 1, text]));
  const answered = asked.map((it, at) => ({ ...it, answer: given.get(it.number ?? at + 1) }));
  const isKey = countRight(answered, numbers) > (key[0]?.number ? 0 : 1);
  return entries.map((it) => (isKey && key.includes(it) ? named(it, 'answerKey') : it));
}

/** `rows` are the lines that the entries came from. */
export function nameStrays(entries: Entry[], rows: Entry[]): Entry[] {
  const used = new Map(rows.map(({ line, text }) => [line, text]));
  const worked = entries.filter(({ text }) => !isStray(text));
  const loose = worked.filter((it) => !it.number && (isNumber(it.text) || isDate(it)));
  const problems = worked.filter((it) => !loose.includes(it) && (it.number || holdsOperation(it.text)));
  const bare = loose.filter((it) => problems[0] && it.isWholeLine && used.get(it.line) === it.text);
  const isLast = ({ line }: Entry): boolean => !bare.some((it) => it.line === line + 1);

  // The numbers in "36;+;75" and in "Answers: 111; 75" go with what is beside them.
  const heads = rows.filter(({ text }) => /^[-+*×/÷=]$/.test(text) || matches(KEY_TITLE, text.split(':')[0]));
  const strays = loose.filter(({ line }) => heads.some((it) => it.line === line));
  // Among numbered problems, a number with no label, or with only a letter, may be a page or a choice of answer.
  const areNumbered = problems.length > 1 && problems.every(({ number }) => number);
  if (areNumbered) strays.push(...loose.filter(({ label }) => matches(/^\W?[a-z]\W$|^$/i, label)));
  // A title such as "Class:" has one value under it, where "Set:" has several.
  strays.push(...bare.filter((it) => matches(/^\D+:$/, used.get(it.line - 1)) && isLast(it)));
  strays.push(...datesAmong(worked.filter((it) => !strays.includes(it))));
  // Page numbers count up from 1, or else are small and have a blank line on each side.
  const pages = bare.filter((it) => !strays.includes(it) && matches(/^[^-/]+$|^[1-4]\/[1-4]$/, it.text));
  const arePages = pages.every((it, at) => {
    const [page, endsPage] = [Number(toAscii(it.text).split('/')[0]), !used.has(it.line + 1)];
    if (page === at + 1) return endsPage || (pages.length > 1 && isLast(it));
    return page < 100 && endsPage && !used.has(it.line - 1);
  });
  if (arePages) strays.push(...pages);
  return entries.map((it) => (strays.includes(it) ? named(it, 'notAProblem') : it));
}

/** A date stands first or last, or in the cell before a problem, and no problem is written like it. */
function datesAmong(entries: Entry[]): Entry[] {
  const placed = entries.filter((it, at) => at === 0 || (entries[at + 1] ?? it).line === it.line);
  const dates = placed.filter((it) => it.isWholeLine && isDate(it));
  const problems = entries.filter((it) => !dates.includes(it)).map(({ text }) => toAscii(text));
  if (problems.length < 2 || !problems.every(holdsOperation)) return [];
  // Whoever types * or x for times also types / for division.
  const signs = [/[/*x]/, /-/, /\./].filter((mark) => problems.some((text) => mark.test(text)));
  return dates.filter(({ text }) => matches(/^20\d\d/, text) || !signs.some((mark) => matches(mark, text)));
}
