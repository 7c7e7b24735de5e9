// The layouts that give a problem several lines. Each line is given a letter, and a layout is a pattern of letters.
import type { Base } from '../model/settings.js';
import { asciiOf, holdsOperation, isNumber, matches, type Entry } from './entry.js';
import { isRight, isStray } from './question.js';
import { ANSWER_WORD, KEY_WORD } from './words.js';

/** The sign of a lower row. Japanese sheets write minus as △, and Chinese ones put a bracket after a sign. */
const SIGN = /^[-△▲+*x×÷/]\)?\s*/i;

/** "Answer", as under each problem of our own worksheet. */
const ANSWER_BOX = new RegExp(String.raw`^(?!${KEY_WORD}:?$)${ANSWER_WORD}(?: ?:|$)`, 'iu');

const DIGITS = String.raw`(?:[\d.][\da-f.,' _]*|[\da-f]+)`;
const LETTERS = Object.entries({
  n: `^${DIGITS}$`, // a number
  m: String.raw`^[-△▲]\)?\s*${DIGITS}=?$`, // a minus row
  p: String.raw`^\+\)?\s*${DIGITS}=?$`, // a plus row
  t: String.raw`^[*x×÷/]\)?\s*${DIGITS}=?$`, // a times or divide row
  r: '^[-_=─━―]{2,}$', // a ruled line
  a: String.raw`^=\s*(?:${DIGITS}|[_?(][\s_?()]*)?$`, // "=" and an answer or a blank
  w: '^=', // working
  c: String.raw`^[-+*×÷]\s*\d.*[^-]$`, // what may continue the line above
}).map(([letter, pattern]) => [letter, new RegExp(pattern, 'i')] as const);

/** A column, an operation that runs over lines, or any one line. Then its foot: a ruled line, working or an answer. */
const BLOCK = /([Nn][nmpt]*|[Oo][cmpt]*|.)(r?(?:w{0,20}a|[Bb])?)/y;

/** Columns that have one reading, with `r` if they are ruled. A × or ÷ among other rows may come first or in its turn. */
const ONE_SUM = /^n(?:[mp]+r?|tr?|n*m[nm]*|n[nm]*r|m[nm]*r|n+p[mp]*r)$/;

/** The sums of a run that has plus signs and no ruled line. Rows with no sign above a sum may belong to it. */
const SUMS = /n+[mpt]+|n/g;

const typed = ({ label = '', text }: Entry): string => label + text;

export function letterOf(entry: Entry): string {
  if (entry.cause || isStray(entry.text)) return matches(ANSWER_BOX, entry.text) ? 'b' : 'x';
  const isSigned = entry.label !== undefined && matches(/^[-*△▲]$/, entry.label);
  const [letter] =
    LETTERS.find(([, pattern]) => matches(pattern, isSigned ? typed(entry) : entry.text)) ?? [];
  return letter ?? (holdsOperation(entry.text) && !matches(/=/, entry.text) ? 'o' : 'x');
}

/** A letter for each entry. It is a capital unless the entry may belong with the line above it. */
export function lettersOf(entries: readonly Entry[]): string {
  const letters = entries.map((entry, index) => {
    const above = entries[index - 1];
    const isUnder = entry.isWholeLine && above?.isWholeLine && above.line === entry.line - 1;
    // Under a bullet or a letter, a dash is one more bullet.
    const isRow =
      !entry.label ||
      (matches(/^[-*△▲]$/, entry.label) &&
        !(above?.label && above.number === undefined && !isNumber(above.text)));
    return isUnder && isRow ? letterOf(entry) : letterOf(entry).toUpperCase();
  });
  return letters.join('');
}

/** Joins each problem that is written down the page into one entry. */
export function joinColumns(entries: readonly Entry[], base: Base): Entry[] {
  const letters = lettersOf(entries);
  const result: Entry[] = [];
  for (let start = 0, end; start < entries.length; start = end) {
    BLOCK.lastIndex = start;
    const [, body = '', foot = ''] = BLOCK.exec(letters) ?? [];
    const head = entries[start] as Entry;
    const joined = readBlock(entries.slice(start, start + body.length), body.toLowerCase(), foot[0] === 'r');
    const last = joined.pop();
    end = start + body.length + (last && !typed(head).startsWith('=') ? foot.length : 0);
    if (!last) continue;

    let answer = /[aBb]$/.test(letters.slice(start + body.length, end))
      ? asciiOf((entries[end - 1] as Entry).text).replace(/^[^=:]*[=:]?/, '')
      : undefined;
    // A number under a ruled line or an empty box is the answer, unless it starts the next column.
    const below = entries[end]?.text;
    const after = letters.slice(end, end + 2);
    const mayFollow = /b$/i.test(foot) ? !answer : foot === 'r' && body.length > 1;
    if (
      mayFollow &&
      /^n(?![mpt])/.test(after) &&
      (after !== 'nn' || /[pt]/.test(body) || isRight({ ...last, answer: below }, base))
    ) {
      answer = below;
      end++;
    }
    result.push(...joined, { ...last, answer: answer ?? last.answer });
  }
  return result;
}

function readBlock(rows: readonly Entry[], shape: string, isRuled: boolean): Entry[] {
  const [head, ...lower] = rows as [Entry, ...Entry[]];
  const unclear: Entry = {
    ...head,
    text: [head.text, ...lower.map(typed)].join(' '),
    cause: 'unclearColumn',
  };
  if (shape === 'r' || (shape === 'b' && !matches(/\d/, head.text))) return [];
  if (shape === 'p' && head.isWholeLine) return [unclear];
  if (lower.length === 0) return [head];
  // A numbered problem that has not come to its "=" goes on to the line that has it.
  if (shape[0] === 'o')
    return [head.label && matches(/=/, rows.at(-1)?.text) ? { ...unclear, cause: undefined } : unclear];
  if (head.label && !matches(/[\p{L}\p{N}]/u, head.label) && shape[1] === 'm' && lower[0]?.label)
    return [...rows];

  if (ONE_SUM.test(shape + (isRuled ? 'r' : '')))
    return [{ ...head, text: [head.text, ...lower.map(writeRow)].join(' ') }];
  const sums = [...shape.matchAll(SUMS)];
  if (!/[mpt]/.test(shape)) return [...rows];
  if (isRuled || sums.length === 1) return [unclear];
  return sums.flatMap(({ 0: sum, index }) => readBlock(rows.slice(index, index + sum.length), sum, false));
}

function writeRow(row: Entry): string {
  const [sign = ''] = SIGN.exec(asciiOf(typed(row))) ?? [];
  return `${(sign[0] ?? '+').replace(/[-△▲]/, '−')} ${typed(row).slice(sign.length)}`;
}
