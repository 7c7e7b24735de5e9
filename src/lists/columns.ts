// The layouts that give a problem several lines. Each line gets a letter, and a layout is a pattern of letters.
import type { Base } from '../model/settings.js';
import { asciiOf, DIGITS, holdsOperation, matches, splitAt, type Entry } from './entry.js';
import { withoutSureLabels } from './labels.js';
import { isRight, isStray } from './question.js';
import { ANSWER_WORD, KEY_WORD } from './words.js';

// Japanese sheets write minus as △, and Chinese ones put a bracket after a sign.
const LETTERS = Object.entries({
  b: `(?!${KEY_WORD}:?$|answers)${ANSWER_WORD}(?: ?:.*)?`, // the box for an answer, as on our own worksheet
  n: DIGITS, // a number
  m: String.raw`[-△▲]\)?\s*${DIGITS}=?`, // a minus row
  p: String.raw`\+\)?\s*${DIGITS}=?`, // a plus row
  t: String.raw`[*x×÷/]\)?\s*${DIGITS}=?`, // a times or divide row
  r: '[-_=─━―]{2,}', // a ruled line
  a: String.raw`=\s*(?:${DIGITS}|[_?(][\s_?()]*)?`, // "=" and an answer or a blank
  w: '=.*', // working
  c: String.raw`[-+*×÷]\s*\d.*[^-]`, // what may continue an open operation, `o`, above it
}).map(([letter, pattern]) => [letter, new RegExp(`^${pattern}$`, 'iu')] as const);

/** A column, an operation over several lines, or any one line. Then its foot: a ruled line, working or an answer. */
const BLOCK = /([Nn][nmpt]*|[Oo][cmpt]*|.)(r?(?:w{0,20}a|[Bb])?)/y;

/** Columns with one reading: all signed, only minus rows signed, or ruled. A × among others may come first or in turn. */
const ONE_SUM = /^n(?:[mp]+r?|tr?|n*m[nm]*r?|n+r|n+p[mp]*r)$/;

/** Columns side by side: numbers, then signed rows or a ruled line, and under a ruled line perhaps answers. */
const GRID = /[Nn]n{0,99}(?:m[nm]{0,99}(?![nmp])|[mp]+|(?=r))(?:r(?:n(?![mp]))?)?|./g;

/** What parts them: a tab or a wide gap, or else one space, as a PDF leaves. */
const WIDE_GAP = /\t|(?<=[^-+*x×÷/)\s]) {2,}|(?<=--) +/gi;
const NARROW_GAP = /(?<=[^-+*x×÷/)\s]) /gi;

/** A row's sign may have been taken off as a bullet. */
const hasSign = ({ label }: Entry): boolean => matches(/^[-*△▲]$/, label);
const typed = (entry: Entry): string => (hasSign(entry) ? entry.label : '') + entry.text;
const breaksOff = (entry?: Entry): boolean => matches(/^\d.*\d ?[-+×÷]$/, entry?.text);
const isUnder = (entry?: Entry, above?: Entry): boolean =>
  !!entry?.isWholeLine && !!above?.isWholeLine && entry.line === above.line + 1;

export function letterOf(entry: Entry): string {
  const [letter = 'x'] = LETTERS.find(([, pattern]) => matches(pattern, typed(entry))) ?? [];
  if (entry.cause || (letter !== 'b' && isStray(entry.text))) return 'x';
  return letter === 'x' && holdsOperation(entry.text) && !matches(/=/, entry.text) ? 'o' : letter;
}

/** Puts column sums that stand side by side one after another. */
export function unfoldColumns(entries: readonly Entry[], base: Base): Entry[] {
  const lettersOf = (cells: Entry[]): string =>
    cells.map((cell) => letterOf(withoutSureLabels(cell, base))).join('');
  const rows = entries.map((entry) => {
    const isWide = splitAt(entry.text, WIDE_GAP).length > 1;
    const cells = splitAt(entry.text, isWide ? WIDE_GAP : NARROW_GAP).map((text) => ({ ...entry, text }));
    const own = cells[1] ? lettersOf(cells) : '';
    // With single spaces, "+ 2 000" is one number and not a signed one beside another.
    const signed = !(isWide ? /^[nmpt]{2,}$/ : /^[mpt]{2,}$/).test(own) ? 'x' : /[pt]/.test(own) ? 'p' : 'm';
    return { cells, letter: /^([nr])\1+$/.exec(own)?.[1] ?? signed };
  });
  const letters = rows.map(({ cells, letter }, index) => {
    const above = rows[index - 1]?.cells;
    return above?.length === cells.length && isUnder(cells[0], above[0]) ? letter : letter.toUpperCase();
  });
  return [...letters.join('').matchAll(GRID)].flatMap(({ 0: shape, index }) => {
    const [top = [], ...lower] = rows.slice(index, index + shape.length).map(({ cells }) => cells);
    if (lower.length === 0) return entries[index] as Entry;
    // A top row that counts may be the problems' numbers, and a column with no sign may be anything.
    const counts =
      shape[1] === 'n' && new Set(top.map(({ text }, column) => parseInt(text) - column)).size === 1;
    return top.flatMap((head, column) => {
      const cells = [head, ...lower.map((row) => row[column] as Entry)];
      return counts || !/[^n]/.test(lettersOf(cells)) ? unclear(cells) : cells;
    });
  });
}

/** Joins each problem that is written down the page into one entry. */
export function joinColumns(entries: readonly Entry[], base: Base): Entry[] {
  // A line has a capital if it cannot belong with the one above. After a line that ends in a sign, it must.
  const letters = entries.reduce((before, entry, index) => {
    const above = entries[index - 1];
    if (!isUnder(entry, above) || (entry.label && !hasSign(entry)))
      return before + letterOf(entry).toUpperCase();
    return before + (breaksOff(above) && !breaksOff(entry) ? 'c' : letterOf(entry));
  }, '');
  const result: Entry[] = [];
  for (let start = 0, end = 0; start < entries.length; start = end) {
    BLOCK.lastIndex = start;
    const [block = '', body = '', foot = ''] = BLOCK.exec(letters) ?? [];
    const joined = readBlock(entries.slice(start, start + body.length), body.toLowerCase(), foot[0] === 'r');
    // The line under a spreadsheet's formula is another formula, and not its answer.
    end = start + (joined.length === 0 || /[aw]/i.test(body) ? body : block).length;
    const last = joined.pop();
    if (!last) continue;

    const written = /.[ab]$/i.test(letters.slice(start, end)) ? entries[end - 1]?.text : undefined;
    let answer = written?.replace(/^[^=＝:：]*.?/, '') ?? last.answer;
    // A number under an empty box or a ruled line is the answer. If the next sum may start with it, it must be right.
    const hasRoom = /b/i.test(foot) ? !answer : foot === 'r' && body.length > 1;
    const below = letters.slice(end, end + 2);
    const isSure = below !== 'nn' || /[ptb]/i.test(block);
    const fits = (): boolean => isSure || isRight({ ...last, answer: entries[end]?.text }, base);
    if (hasRoom && /^n(?![mpt])/.test(below) && fits()) answer = entries[end++]?.text;
    result.push(...joined, { ...last, answer });
  }
  return result;
}

function readBlock(rows: readonly Entry[], shape: string, isRuled: boolean): Entry[] {
  const [head, ...lower] = rows as [Entry, ...Entry[]];
  if (shape === 'r' || (shape === 'b' && !matches(/\d/, head.text))) return [];
  if (shape === 'p' && head.isWholeLine) return [unclear(rows)];
  // Under a bullet, or under an operation that is lettered, a dash is one more bullet.
  const isBulleted = shape[0] === 'o' ? head.label && !head.number : matches(/^[^\p{L}\p{N}]$/u, head.label);
  if (!lower[0] || (isBulleted && hasSign(lower[0]))) return [...rows];
  // A numbered problem that has not come to its "=" goes on to the line that has it.
  const isClosed = head.label && matches(/=/, rows.at(-1)?.text);
  if (shape[0] === 'o') return [isClosed ? { ...unclear(rows), cause: undefined } : unclear(rows)];
  if (ONE_SUM.test(shape + (isRuled ? 'r' : '')))
    return [{ ...head, text: [head.text, ...lower.map(writeRow)].join(' ') }];

  // Where plus rows are signed, a number with no sign starts the next sum.
  const sums = [...shape.matchAll(/[mpt]/.test(shape) ? /n+[mpt]*/g : /n/g)];
  if (isRuled || sums.length === 1) return [unclear(rows)];
  return sums.flatMap(({ 0: sum, index }) => readBlock(rows.slice(index, index + sum.length), sum, false));
}

function writeRow(row: Entry): string {
  const [sign = ''] = /^[-△▲+*x×÷/]\)?\s*/i.exec(asciiOf(typed(row))) ?? [];
  return `${(sign[0] ?? '+').replace(/[-△▲]/, '−')} ${typed(row).slice(sign.length)}`;
}

function unclear(rows: readonly Entry[]): Entry {
  return { ...(rows[0] as Entry), text: rows.map(typed).join(' '), cause: 'unclearColumn' };
}
