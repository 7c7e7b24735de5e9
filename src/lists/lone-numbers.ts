// A number alone may be one to set. It may also number the next line, answer an earlier problem, or number the page.
import type { Base } from '../model/settings.js';
import { countRight } from './cells.js';
import { joinColumns, letterOf } from './columns.js';
import { agreed, asciiOf, holdsOperation, isNumber, matches, type Entry } from './entry.js';
import { loneLabelOf } from './labels.js';
import { isStray, readQuestion } from './question.js';
import { KEY_WORD, only } from './words.js';

type Label = Pick<Entry, 'label' | 'number'> | undefined;

const KEY_TITLE = only(KEY_WORD);

/** Gives each label to the entry under it, and drops the line that it was on. */
function attach(entries: readonly Entry[], labels: readonly Label[]): Entry[] {
  return entries.flatMap((entry, index) => (labels[index] ? [] : { ...labels[index - 1], ...entry }));
}

/** Numbering on a line of its own. "804." and "(5)" are numbers too, so those must count, and head a problem. */
export function attachLoneLabels(entries: readonly Entry[]): Entry[] {
  const found = entries.map(loneLabelOf);
  const numbers = new Set([0, ...found.map((each) => each?.number)]);
  const headsProblem = found.some((each, index) => !each && found[index - 1]);
  const counts = (n = NaN): boolean => headsProblem && (numbers.has(n - 1) || numbers.has(n + 1));
  const isLabel = (each: Label): boolean => !matches(/^\(?\d+[.)]$/, each?.label) || counts(each?.number);
  const labels = found.map((each) => (isLabel(each) ? each : undefined));
  return attach(entries, labels);
}

/** Joins columns, in a list that may have bare numbers above its problems, as our own worksheet has. */
export function readColumns(entries: readonly Entry[], base: Base): Entry[] {
  const letters = entries.map(letterOf).join('');
  const labels = bareCounts(entries, letters);
  const { length } = labels.filter(Boolean);
  const plain = joinColumns(entries, base);
  if (length < (letters.includes('b') ? 1 : 2)) return plain;

  const counted = joinColumns(attach(entries, labels), base);
  // Among nothing but numbers and minus rows, those that count may do so by chance, unless they are under a heading.
  const headsOperation = labels.some((_, index) => holdsOperation(entries[index + 1]?.text));
  if (headsOperation || /[bpt]/.test(letters) || (length > 2 && /^x[xn]*$/.test(letters))) return counted;
  const fits = counted.every(({ label, text }) => label || !isNumber(text));
  return fits ? agreed(plain, counted, 'unclearNumbering') : plain;
}

/** The bare numbers that count up, from a 1 at the top or under a heading, each with a problem under it. */
function bareCounts(entries: readonly Entry[], letters: string): Label[] {
  const values = entries.map((entry) => (entry.isWholeLine && !entry.label ? +asciiOf(entry.text) : NaN));
  const showsAnswers = letters[letters.lastIndexOf('b') + 1] === 'n';
  const labels: Label[] = [];
  let next = NaN;
  for (const [index, number] of values.entries()) {
    const isUnderBox = letters[index - 1] === 'b';
    if (labels[index - 1] || !/^n[noxb]/.test(letters.slice(index, index + 2))) continue;
    if (showsAnswers && isUnderBox && values[index + 1] === number) continue;
    const starts = number === 1 && !isUnderBox && (index === 0 || isStray(entries[index - 1]?.text));
    if (starts || number === next) [labels[index], next] = [{ label: `${number} `, number }, number + 1];
  }
  return labels;
}

/** Gives each answer in a key to its problem. With no title, a key is known by an answer that is right. */
export function attachKey(entries: readonly Entry[], base: Base): readonly Entry[] {
  const title = entries.findIndex(({ text }, index) => index > 0 && matches(KEY_TITLE, text));
  const waiting = new Map<number | undefined, Entry[]>(entries.map(({ number }) => [number, []]));
  const changes = new Map<Entry | undefined, Entry[]>([[entries[title], []]]);
  for (const [index, entry] of entries.entries()) {
    const queue = waiting.get(entry.number) as Entry[];
    const isInKey = title < 0 ? entry.number && holdsOperation(queue[0]?.text) : index > title;
    // A key may give each question again before its answer.
    const { text, answer = text } = readQuestion(entry);
    if (isInKey && (isNumber(text) || (title > 0 && answer !== text && queue[0]?.text.startsWith(text)))) {
      const problem = queue.shift();
      changes.set(entry, problem ? [] : [{ ...entry, cause: 'notAProblem' }]);
      // The key to a number that is to be set is a picture, which leaves no answer in the text.
      if (problem && holdsOperation(problem.text)) changes.set(problem, [{ ...problem, answer }]);
    } else if (!isStray(entry.text)) queue.push(entry);
  }
  const isKey = title > 0 || countRight([...changes.values()].flat(), base) > 0;
  return isKey ? entries.flatMap((entry) => changes.get(entry) ?? entry) : entries;
}

/** Names bare numbers among numbered problems, and among any others if all are small and between blank lines. */
export function namePageNumbers(entries: readonly Entry[], rows: readonly Entry[]): readonly Entry[] {
  const used = new Map(rows.map(({ line, text }) => [line, text]));
  const isApart = (it: Entry): boolean => +it.text < 100 && !used.has(it.line - 1) && !used.has(it.line + 1);
  const isBare = (it: Entry): boolean => !!it.isWholeLine && !it.label && used.get(it.line) === it.text;
  const bare = new Set(entries.filter((it) => isBare(it) && matches(/^[\d,]+(?:\.\d*)?$|^\d\/\d$/, it.text)));
  const problems = entries.filter(
    (it) => !bare.has(it) && !isStray(it.text) && (it.number || holdsOperation(it.text)),
  );
  const arePages = (problems[1] && problems.every(({ number }) => number)) || [...bare].every(isApart);
  if (problems.length === 0 || !arePages) return entries;
  return entries.map((entry) => (bare.has(entry) ? { ...entry, cause: 'notAProblem' } : entry));
}
