// Lines that could be worked, but may belong to the page and not to the list: page numbers, dates and filled-in fields.
import { toAscii } from '../model/parse.js';
import { holdsOperation, isStray, matches, type Entry } from './entry.js';

const DATES = [
  /^20[2-4]\d(?:[-/.]?[01]\d(?:[0-3]\d)?)?$/, // 2026, 2026-03, 20260312
  /^[23]\d([-/.])[01]?\d\1[0-3]?\d$/, // 26-3-12
  /^[0-3]?\d(?:\/[0-3]?\d|\.0\d|\.1[0-2])$/, // 12/3, 12.03
];

const isDate = ({ text, label, answer }: Entry): boolean =>
  !label && !answer && DATES.some((date) => matches(date, text));

/** The 2 of "2" or of "2/3". */
function pageOf({ text }: Entry): number {
  const [, page, count = 9] = /^(\d)\/(\d)$/.exec(toAscii(text)) ?? [];
  return page && +page <= +count ? +page : +toAscii(text);
}

/** Whether a line that looks like an operation may be none, and so is no evidence of a layout. */
export const mayBeStray = (entry: Entry): boolean => isDate(entry) || pageOf(entry) > 0;

/** `rows` are the lines that the entries came from. */
export function nameStrays(entries: Entry[], rows: Entry[]): Entry[] {
  const used = new Map(rows.map(({ line, text }) => [line, text]));
  const isAlone = (it: Entry): boolean => !!it.isWholeLine && !it.label && used.get(it.line) === it.text;
  const bare = entries.filter(
    (it) => isAlone(it) && (matches(/^[\d,]+(?:\.\d*)?$/, it.text) || mayBeStray(it)),
  );
  const problems = entries.filter(
    (it) => !bare.includes(it) && !isStray(it.text) && (it.number || holdsOperation(it.text)),
  );
  if (problems.length === 0) return entries;

  // A title such as "Class:" has one value under it, where "Set:" has several.
  const isField = ({ line }: Entry): boolean =>
    matches(/^\D+:$/, used.get(line - 1)) && !bare.some((it) => it.line === line + 1);
  const fields = bare.filter(isField);
  const dates = datesAmong(entries.filter((it) => !isStray(it.text) && !fields.includes(it)));
  const others = bare.filter((it) => !fields.includes(it) && !dates.includes(it));
  const endsPage = (it: Entry): boolean => pageOf(it) < 100 && !used.has(it.line + 1);
  const pages = others.filter((it) => pageOf(it) > 0 || !holdsOperation(it.text));
  const arePages = pages.every((it, at) => endsPage(it) && (pageOf(it) === at + 1 || !used.has(it.line - 1)));
  const areNumbered = problems.length > 1 && problems.every(({ number }) => number);
  const strays = [...fields, ...dates, ...(areNumbered ? others : arePages ? pages : [])];
  return entries.map((it) => (strays.includes(it) ? { ...it, cause: 'notAProblem' } : it));
}

/** A date stands first or last, or in the cell before a problem, and no problem is written like it. */
function datesAmong(entries: Entry[]): Entry[] {
  const isPlaced = (it: Entry, at: number): boolean =>
    at === 0 || at === entries.length - 1 || entries[at + 1]?.line === it.line;
  const dates = entries.filter((it, at) => it.isWholeLine && isDate(it) && isPlaced(it, at));
  const problems = entries.filter((it) => !dates.includes(it)).map(({ text }) => toAscii(text));
  if (problems.length < 2 || !problems.every(holdsOperation)) return [];
  // Whoever types * or x for times also types / for division.
  const signs = [/[/*x]/, /-/, /\./].filter((mark) => problems.some((text) => mark.test(text)));
  return dates.filter(({ text }) => matches(/^20\d\d/, text) || !signs.some((mark) => matches(mark, text)));
}
