// A number alone may be one to set. It may also number the next line, answer an earlier problem, or number the page.
import type { Base } from '../model/settings.js';
import { joinColumns, lettersOf } from './columns.js';
import { agreed, asciiOf, holdsOperation, isNumber, matches, type Entry } from './entry.js';
import { loneLabelOf } from './labels.js';
import { isRight, isStray, SAMPLE } from './question.js';
import { KEY_WORD, only } from './words.js';

const KEY_TITLE = only(KEY_WORD);

/** Gives each label to the entry under it, and drops the line that it was on. */
function attach(entries: readonly Entry[], labels: readonly (Partial<Entry> | undefined)[]): Entry[] {
  return entries.flatMap((entry, index) => {
    const above = labels[index - 1];
    return labels[index] ? [] : above ? { ...entry, label: above.label, number: above.number } : entry;
  });
}

/** Numbering on a line of its own. "804." and "(5)" are numbers too, so those must count, and head a problem. */
export function attachLoneLabels(entries: readonly Entry[]): Entry[] {
  const found = entries.map(loneLabelOf);
  const numbers = new Set(found.map((label) => label?.number));
  const headsProblem = found.some((label, index) => label && entries[index + 1] && !found[index + 1]);
  const counts = (number = NaN): boolean =>
    headsProblem && (number === 1 || numbers.has(number - 1) || numbers.has(number + 1));
  return attach(
    entries,
    found.map((label) =>
      matches(/^\(?\d+[.)]$/, label?.label) && !counts(label?.number) ? undefined : label,
    ),
  );
}

/** Joins columns, in a list that may have bare numbers above its problems, as our own worksheet has. */
export function readColumns(entries: readonly Entry[], base: Base): Entry[] {
  const letters = lettersOf(entries).toLowerCase();
  const valueAt = (index: number): number =>
    entries[index]?.label ? NaN : Number(asciiOf(entries[index]?.text ?? '.'));
  const showsAnswers = /bn[^b]*$/.test(letters.slice(letters.lastIndexOf('b')));
  const labels: (Partial<Entry> | undefined)[] = [];
  let count = 0;
  for (const [index, { isWholeLine, text }] of entries.entries()) {
    const number = valueAt(index);
    const restarts =
      number === 1 && (index === 0 || (letters[index - 1] !== 'b' && isStray(entries[index - 1]?.text)));
    const isAnswer = showsAnswers && letters[index - 1] === 'b' && valueAt(index + 1) === number;
    const headsProblem = /[noxb]/.test(letters.charAt(index + 1)) && !labels[index - 1];
    if (isWholeLine && headsProblem && !isAnswer && (restarts || (count > 0 && number === count + 1))) {
      labels[index] = { label: `${text} `, number };
      count = number;
    }
  }

  const plain = joinColumns(entries, base);
  const hasBoxes = letters.includes('b');
  const { length } = labels.filter(Boolean);
  if (length < (hasBoxes ? 1 : 2)) return plain;
  const counted = joinColumns(attach(entries, labels), base);
  const isShown =
    hasBoxes ||
    entries.some(({ text }, index) => labels[index - 1] && holdsOperation(text) && !isStray(text));
  if (
    isShown ||
    plain.some(({ cause }) => cause === 'unclearColumn') ||
    (length > 2 && !labels[0] && !/[mpr]/.test(letters))
  )
    return counted;
  return counted.some(
    ({ label, text }) => !label && isNumber(text) && letters.endsWith('n') && !/[mr]/.test(letters),
  )
    ? plain
    : agreed(plain, counted, 'unclearNumbering');
}

/** Gives each answer in a key to its problem. With no title, a key is known by an answer that is right. */
export function attachKey(entries: readonly Entry[], base: Base): Entry[] {
  const title = entries.findIndex(({ text }) => matches(KEY_TITLE, text));
  const waiting = new Map<number | undefined, Entry[]>();
  const problemOf = new Map<Entry, Entry | undefined>();
  for (const [index, entry] of entries.entries()) {
    const { text, number } = entry;
    const queue = waiting.get(number) ?? [];
    waiting.set(number, queue);
    const isInKey = title < 0 ? number !== undefined && holdsOperation(queue[0]?.text) : index > title;
    if (isInKey && isNumber(text)) problemOf.set(entry, queue.shift());
    else if (!isStray(text)) queue.push(entry);
  }
  const pairs = [...problemOf].flatMap(([{ text }, problem]) =>
    problem ? [[problem, { ...problem, answer: problem.answer ?? text }] as const] : [],
  );
  const isKey =
    title < 0 ? pairs.slice(0, SAMPLE).some(([, answered]) => isRight(answered, base)) : pairs.length > 0;
  if (!isKey) return [...entries];
  // The key to a number that is to be set is a picture, which leaves no answer in the text.
  const answered = new Map(pairs.filter(([{ text }]) => holdsOperation(text)));
  return entries.flatMap((entry, index): Entry[] => {
    if (index === title || problemOf.get(entry)) return [];
    return [problemOf.has(entry) ? { ...entry, cause: 'notAProblem' } : (answered.get(entry) ?? entry)];
  });
}

/** Names a number that has no numbering where the problems have, or a small one that stands apart among operations. */
export function namePageNumbers(entries: readonly Entry[], usedLines: ReadonlySet<number>): Entry[] {
  const isLone = ({ label, text, isWholeLine }: Entry): boolean =>
    !!isWholeLine && !label && (isNumber(text) || matches(/^\d ?\/ ?\d$/, text));
  const standsApart = ({ line, text }: Entry): boolean =>
    matches(/^\d\d?$/, text) && !usedLines.has(line - 1) && !usedLines.has(line + 1);
  const problems = entries.filter(
    (entry) => !isStray(entry.text) && (isNumber(entry.text) || holdsOperation(entry.text)),
  );
  const others = problems.filter((entry) => !isLone(entry));
  const isNumbered = others.every(
    ({ number, label }) => number !== undefined || matches(/[\p{L}\p{N}]/u, label),
  );
  const hasNoneToSet = problems.every((entry) => holdsOperation(entry.text) || standsApart(entry));
  return entries.map((entry) =>
    others.length > 0 && isLone(entry) && (isNumbered || (hasNoneToSet && standsApart(entry)))
      ? { ...entry, cause: 'notAProblem' }
      : entry,
  );
}
