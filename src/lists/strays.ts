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

/** Whether it may be one. Only the rest of the list can tell. */
export const isDate = ({ text, label, answer }: Entry): boolean =>
  !label && !answer && DATES.some((date) => matches(date, text));

/** The 2 of "2" or of "2/3". */
function pageOf({ text }: Entry): number {
  const [, page, count = 9] = /^(\d)\/(\d)$/.exec(toAscii(text)) ?? [];
  return page && +page <= +count ? +page : +toAscii(text);
}

/** Makes one mistake of the title of an answer key and all that is under it. */
export function withoutKey(rows: Entry[]): Entry[] {
  const first = rows.findIndex(({ text }) => !isStray(text));
  const title = rows.find(({ text }, index) => index > first && matches(KEY_TITLE, text));
  return title ? [...rows.slice(0, rows.indexOf(title)), named(title, 'answerKey')] : rows;
}

/** Under an unknown title, a key is known by a right answer that is numbered like its problem. */
export function nameAnswers(entries: Entry[], numbers: Numbers): Entry[] {
  const asked = new Map(entries.filter(({ text }) => holdsOperation(text)).map((it) => [it.number, it]));
  const repeats = entries.filter(({ number, text }) => number && asked.has(number) && isAmount(text));
  const answered = repeats.map((it) => ({ ...it, ...asked.get(it.number), answer: it.text }));
  if (!countRight(answered, numbers)) return entries;
  return entries.map((it) => (repeats.includes(it) ? named(it, 'answerKey') : it));
}

/** `rows` are the lines that the entries came from. */
export function nameStrays(entries: Entry[], rows: Entry[]): Entry[] {
  const used = new Map(rows.map(({ line, text }) => [line, text]));
  const isAlone = (it: Entry): boolean => !!it.isWholeLine && !it.label && used.get(it.line) === it.text;
  const worked = entries.filter(({ text }) => !isStray(text));
  const bare = worked.filter((it) => isAlone(it) && (isNumber(it.text) || isDate(it)));
  const problems = worked.filter((it) => !bare.includes(it) && (it.number || holdsOperation(it.text)));
  if (problems.length === 0) return entries;

  // A title such as "Class:" has one value under it, where "Set:" has several.
  const isLast = ({ line }: Entry): boolean => !bare.some((it) => it.line === line + 1);
  const fields = bare.filter((it) => matches(/^\D+:$/, used.get(it.line - 1)) && isLast(it));
  const dates = datesAmong(worked.filter((it) => !fields.includes(it)));
  const others = bare.filter((it) => !fields.includes(it) && !dates.includes(it));
  const endsPage = (it: Entry): boolean => pageOf(it) < 100 && !used.has(it.line + 1);
  const pages = others.filter((it) => pageOf(it) > 0 || !holdsOperation(it.text));
  const arePages = pages.every((it, at) => endsPage(it) && (pageOf(it) === at + 1 || !used.has(it.line - 1)));
  const areNumbered = problems.length > 1 && problems.every(({ number }) => number);
  const strays = [...fields, ...dates, ...(areNumbered ? others : arePages ? pages : [])];
  return entries.map((it) => (strays.includes(it) ? named(it, 'notAProblem') : it));
}

/** A date stands first or last, or in the cell before a problem, and no problem is written like it. */
function datesAmong(entries: Entry[]): Entry[] {
  const isPlaced = (it: Entry, at: number): boolean => !at || (entries[at + 1] ?? it).line === it.line;
  const dates = entries.filter((it, at) => it.isWholeLine && isDate(it) && isPlaced(it, at));
  const problems = entries.filter((it) => !dates.includes(it)).map(({ text }) => toAscii(text));
  if (problems.length < 2 || !problems.every(holdsOperation)) return [];
  // Whoever types * or x for times also types / for division.
  const signs = [/[/*x]/, /-/, /\./].filter((mark) => problems.some((text) => mark.test(text)));
  return dates.filter(({ text }) => matches(/^20\d\d/, text) || !signs.some((mark) => matches(mark, text)));
}
