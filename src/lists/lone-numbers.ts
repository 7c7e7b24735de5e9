// A number alone may be one to set. It may also number the next line, answer an earlier problem, or number the page.
import type { Base } from '../model/settings.js';
import { countRight } from './cells.js';
import { joinColumns, letterOf } from './columns.js';
import { agreed, asciiOf, holdsOperation, isNumber, matches, type Entry } from './entry.js';
import { loneLabelOf } from './labels.js';
import { isStray } from './question.js';
import { KEY_WORD, only } from './words.js';

type Label = Pick<Entry, 'label' | 'number'> | undefined;

const KEY_TITLE = only(KEY_WORD);

/** Gives each label to the entry under it, and drops the line that it was on. */
function attach(entries: readonly Entry[], labels: readonly Label[]): Entry[] {
  return entries.flatMap((entry, index) => (labels[index] ? [] : { ...entry, ...labels[index - 1] }));
}

/** Numbering on a line of its own. "804." and "(5)" are numbers too, so those must count, and head a problem. */
export function attachLoneLabels(entries: readonly Entry[]): Entry[] {
  const found = entries.map(loneLabelOf);
  const numbers = new Set([0, ...found.map((each) => each?.number)]);
  const headsProblem = found.some((each, index) => !each && found[index - 1]);
  const isLabel = ({ label, number = NaN }: Label = {}): boolean =>
    !matches(/^\(?\d+[.)]$/, label) || (headsProblem && (numbers.has(number - 1) || numbers.has(number + 1)));
  return attach(
    entries,
    found.map((each) => (isLabel(each) ? each : undefined)),
  );
}

/** Joins columns, in a list that may have bare numbers above its problems, as our own worksheet has. */
export function readColumns(entries: readonly Entry[], base: Base): Entry[] {
  const letters = entries.map(letterOf).join('');
  const values = entries.map(({ label, text, isWholeLine }) =>
    isWholeLine && !label ? +asciiOf(text) : NaN,
  );
  const showsAnswers = letters[letters.lastIndexOf('b') + 1] === 'n';
  const labels: Label[] = [];
  let next = NaN;
  for (const [index, number] of values.entries()) {
    const isUnderBox = letters[index - 1] === 'b';
    const starts = number === 1 && !isUnderBox && (index === 0 || isStray(entries[index - 1]?.text));
    const isAnswer = showsAnswers && isUnderBox && values[index + 1] === number;
    if (
      (starts || number === next) &&
      /[noxb]/.test(letters.charAt(index + 1)) &&
      !labels[index - 1] &&
      !isAnswer
    )
      [labels[index], next] = [{ label: `${number} `, number }, number + 1];
  }

  const plain = joinColumns(entries, base);
  const { length } = labels.filter(Boolean);
  if (length < (letters.includes('b') ? 1 : 2)) return plain;
  const counted = joinColumns(attach(entries, labels), base);
  // In a list of nothing but numbers and minus rows, those that count may do so by chance.
  const isShown =
    /[bpt]/.test(letters) || entries.some(({ text }, index) => labels[index - 1] && holdsOperation(text));
  if (isShown || (length > 2 && !labels[0] && !/[mr]/.test(letters))) return counted;
  return counted.every(({ label, text }) => label || !isNumber(text))
    ? agreed(plain, counted, 'unclearNumbering')
    : plain;
}

/** Gives each answer in a key to its problem. With no title, a key is known by an answer that is right. */
export function attachKey(entries: readonly Entry[], base: Base): readonly Entry[] {
  const title = entries.findIndex(({ text }) => matches(KEY_TITLE, text));
  const waiting = new Map<number | undefined, Entry[]>(entries.map(({ number }) => [number, []]));
  const changes = new Map<Entry | undefined, Entry[]>([[entries[title], []]]);
  for (const [index, entry] of entries.entries()) {
    const { text, number } = entry;
    const queue = waiting.get(number) as Entry[];
    const isInKey = title < 0 ? number !== undefined && holdsOperation(queue[0]?.text) : index > title;
    if (isInKey && isNumber(text)) {
      const problem = queue.shift();
      changes.set(entry, problem ? [] : [{ ...entry, cause: 'notAProblem' }]);
      // The key to a number that is to be set is a picture, which leaves no answer in the text.
      if (problem && holdsOperation(problem.text)) changes.set(problem, [{ ...problem, answer: text }]);
    } else if (!isStray(text)) queue.push(entry);
  }
  const isKey =
    title < 0
      ? countRight([...changes.values()].flat(), base) > 0
      : entries.slice(0, title).some(({ text }) => !isStray(text));
  return isKey ? entries.flatMap((entry) => changes.get(entry) ?? entry) : entries;
}

/** Names a number that has no numbering where the problems have, or a small one that stands apart among operations. */
export function namePageNumbers(entries: readonly Entry[], rows: readonly Entry[]): Entry[] {
  const used = new Set(rows.map(({ line }) => line));
  const isApart = ({ line, text }: Entry): boolean =>
    matches(/^\d\d?$/, text) && !used.has(line - 1) && !used.has(line + 1);
  const isLone = ({ label, text, isWholeLine }: Entry): boolean =>
    !!isWholeLine && !label && matches(/^\d[\d.,]*$|^\d ?\/ ?\d$/, text);
  const asked = entries.filter(({ text }) => !isStray(text) && (isNumber(text) || holdsOperation(text)));
  const others = asked.filter((entry) => !isLone(entry));
  const isNumbered = others.every(
    ({ number, label }) => number !== undefined || matches(/[\p{L}\p{N}]/u, label),
  );
  const setsNone = asked.every((entry) => holdsOperation(entry.text) || isApart(entry));
  const isPage = (entry: Entry): boolean =>
    others.length > 0 && isLone(entry) && (isNumbered || (setsNone && isApart(entry)));
  return entries.map((entry) => (isPage(entry) ? { ...entry, cause: 'notAProblem' } : entry));
}
