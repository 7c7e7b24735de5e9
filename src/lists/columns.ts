// Sums that are written down the page.
import { toAscii } from '../model/parse.js';
import type { Numbers } from './answers.js';
import { blocksOf, doubt, holdsOperation, isNumber, isStray, matches, splitAt, type Entry } from './entry.js';
import { withoutSureLabels } from './numbering.js';
import { countRight } from './table.js';
import { ANSWER_TITLE } from './words.js';

/** Japanese sheets write minus as △, and Chinese ones put a bracket after a sign. */
const SIGN = /^([-△▲+*x×÷/])\)?\s*/i;

/** A row's sign may have been taken off as a bullet. */
const hasSign = ({ label }: Entry): boolean => matches(/^[-*△▲]$/, label);
const typed = (row?: Entry): string => (row ? (hasSign(row) ? row.label : '') + row.text : '').trim();
const signOf = (row?: Entry): string => SIGN.exec(toAscii(typed(row)))?.[1]?.replace(/[-△▲]/, '−') ?? '';
const digitsOf = (row?: Entry): string => typed(row).slice(SIGN.exec(toAscii(typed(row)))?.[0].length);
const valueOf = (row?: Entry): string => (signOf(row) ? '-' : '') + digitsOf(row);

const isUnsigned = (row?: Entry): boolean => isNumber(typed(row)) && !isStray(row?.text);
const isSigned = (row?: Entry): boolean => !!signOf(row) && isNumber(digitsOf(row).replace(/[=＝]$/, ''));
const isTerm = (row?: Entry): boolean => isUnsigned(row) || isSigned(row);
const isPlusOrTimes = (row: Entry): boolean => isSigned(row) && signOf(row) !== '−';
const isMinus = (row?: Entry): boolean => isSigned(row) && signOf(row) === '−';
/** Whether a row may be a sum's first, or its answer. */
const isValue = (row: Entry | undefined, { negative }: Numbers): boolean =>
  isUnsigned(row) || (negative && isMinus(row));
const isBox = (row?: Entry): boolean => matches(ANSWER_TITLE, row?.text);
/** A ruled line, or the box that our own worksheet has for the answer. */
const isFoot = (row: Entry): boolean => matches(/^[-_=─━―]{2,}$/, row.text) || isBox(row);
const isMarked = (row: Entry): boolean => !!row.isWholeLine && matches(/^\(?\d\d?[.)、]$/, row.text);
const isUnder = (row?: Entry, above?: Entry): boolean =>
  !!row?.isWholeLine && !!above?.isWholeLine && row.line === above.line + 1;

function unclear(rows: Entry[]): Entry[] {
  return [{ ...(rows[0] as Entry), text: rows.map(typed).join(' '), cause: 'unclearColumn' }];
}

/** Puts columns that are side by side one after another, if each lower row is signed or ruled. */
export function unfoldColumns(entries: Entry[], numbers: Numbers): Entry[] {
  const cells = new Map(entries.map((entry) => [entry, cellsOf(entry)]));
  const goesOn = (row: Entry, above: Entry): boolean => isUnder(cells.get(row)?.[0], cells.get(above)?.[0]);
  return blocksOf(entries, goesOn).flatMap((lines) => {
    const grid = lines.map((line) => cells.get(line) as Entry[]);
    const [top = [], ...lower] = grid;
    // With no tab and no ruled line, "-5 -3" is one problem.
    const hasTop =
      grid.some((row) => row.every(isUnsigned)) ||
      (top.every((cell) => isValue(cell, numbers)) &&
        (top.some(isUnsigned) || matches(/\t/, lines[0]?.text) || grid.flat().some(isFoot)));
    if (lower.flat().every(isUnsigned) || !hasTop) return lines;
    if (lower.some((row) => row.length !== top.length || row.some(isUnsigned))) return unclear(lines);
    return top.flatMap((_, column) => grid.map((row) => row[column] as Entry));
  });
}

/** A line's cells, if it is a row of several columns. A PDF leaves only one space between them. */
function cellsOf(entry: Entry): Entry[] {
  const wide = splitAt(entry.text, /\t|(?<=[^-+*x×÷/)\s]) {2,}|(?<=--) +/gi);
  const texts = wide[1] ? wide : splitAt(entry.text, /(?<=[^-+*x×÷/)\s]) /gi);
  const cells = texts[1] ? texts.map((text) => withoutSureLabels({ ...entry, text })) : [];
  // With single spaces, "+ 2 000" is one number.
  if (!wide[1] && cells.some(isUnsigned) && cells.some(isSigned)) return [];
  return cells.every(isTerm) || cells.every(isFoot) ? cells : [];
}

/** Joins columns. A lone count above each problem is numbering on a sheet, and elsewhere it may be chance. */
export function readColumns(rows: Entry[], numbers: Numbers): Entry[] {
  const counts = findCounts(rows, numbers);
  const hasHeading = counts.size > 2 && isStray(rows[0]?.text);
  if (!hasHeading && !rows.some((row) => isMarked(row) || isBox(row)))
    return joinColumns(rows, numbers).map((it) => (counts.size > 1 && counts.has(it.line) ? doubt(it) : it));
  const numbered = rows.flatMap((row, index) => {
    const number = counts.get(rows[index - 1]?.line);
    if (counts.has(row.line)) return [];
    return isMarked(row) ? doubt(row) : { label: number?.toString(), number, ...row };
  });
  return joinColumns(numbered, numbers);
}

/** By line, the lone numbers that count up from a 1 at the top or under a heading. */
function findCounts(rows: Entry[], numbers: Numbers): Map<number | undefined, number> {
  const values = rows.map((row) =>
    row.isWholeLine && !row.label ? +toAscii(row.text).replace(/[()、]/g, '') : NaN,
  );
  const showsAnswers = isValue(rows[rows.map(isBox).lastIndexOf(true) + 1], numbers);
  const counts = new Map<number | undefined, number>();
  let next = NaN;
  for (const [index, row] of rows.entries()) {
    const [above, below, number] = [rows[index - 1], rows[index + 1], values[index] as number];
    const isFirst = number === 1 && (!above || (isStray(above.text) && !isBox(above)));
    const startsSum = isSigned(below) && !(isMarked(row) && isValue(below, numbers));
    if (!(isFirst || number === next) || signOf(row) || !below || startsSum) continue;
    // An answer may equal the next problem's number.
    if (counts.has(above?.line) || (showsAnswers && isBox(above) && values[index + 1] === number)) continue;
    counts.set(row.line, number);
    next = number + 1;
  }
  return counts;
}

/** Makes one entry of each column: its rows, then perhaps a ruled line, then perhaps its answer. */
function joinColumns(rows: Entry[], numbers: Numbers): Entry[] {
  const joinable = rows.map((row, index) =>
    !row.cause && (isUnder(row, rows[index - 1]) || isBox(row)) && (!row.label || hasSign(row))
      ? row
      : undefined,
  );
  let next = 0;
  const take = (fits: (row: Entry) => boolean): Entry[] => {
    const start = next;
    while (joinable[next] && fits(rows[next] as Entry)) next++;
    return rows.slice(start, next);
  };
  // A long problem may break before a sign or after one. "- 2 -" is a page number.
  const breaksOff = (row?: Entry): boolean => matches(/\d ?[-+×÷]$/, row?.text);
  const goesOn = (row: Entry): boolean => !breaksOff(row) && (!!signOf(row) || breaksOff(rows[next - 1]));

  // Once a column is a sum with no plus signs, any other column of bare numbers may be one too.
  const showsSum = (row: Entry | undefined, index: number): boolean =>
    !!row && isUnsigned(rows[index - 1]) && (isMinus(row) || (isFoot(row) && !isBox(row)));
  const omitsPlus = joinable.some(showsSum) && !rows.some(isPlusOrTimes);

  const result: Entry[] = [];
  while (next < rows.length) {
    const head = rows[next++] as Entry;
    if (isFoot(head) && !head.cause) continue;
    const isOpen =
      holdsOperation(head.text) && !signOf(head) && !isStray(head.text) && !matches(/=/, head.text);
    const lower = isValue(head, numbers) ? take(isTerm) : isOpen ? take(goesOn) : [];
    const foot = take(isFoot);
    const sums = readSum(head, lower, !foot.every(isBox), omitsPlus);
    const last = sums.pop() as Entry;
    let answer =
      take(({ text }) => matches(/^=/, text))
        .at(-1)
        ?.text.slice(1) ?? last.answer;
    const [below, further, furthest] = joinable.slice(next, next + 3);
    const mayBeFirst = isValue(further, numbers) && isTerm(furthest);
    if (foot[0] && !answer && isValue(below, numbers) && (!isSigned(further) || mayBeFirst)) {
      // Where plus rows have no sign, the number may start the next sum, so it must be right.
      const mayStartSum = isSigned(further) || (isUnsigned(further) && !lower.some(isPlusOrTimes));
      if (!mayStartSum || countRight([{ ...last, answer: valueOf(below) }], numbers))
        answer = valueOf(rows[next++]);
    }
    result.push(...sums, { ...last, answer });
  }
  return result;
}

/**
 * The rows under a sum's first, as their signs, with n for none and _ for a ruled line. They are one sum if all are
 * signed, or only the minus rows, or if a ruled line closes them. A × among other rows may be worked first or in its turn.
 */
const ONE_SUM = /^(?:[+−]+|×|[n−]*−[n−]*)_?$|^n+\+?_$/;

function readSum(head: Entry, lower: Entry[], isRuled: boolean, omitsPlus: boolean): Entry[] {
  const rows = [head, ...lower];
  if (!lower[0]) return signOf(head) === '+' && head.isWholeLine ? unclear(rows) : rows;
  // Under a bullet, a dash is one more bullet.
  const isBulleted = matches(/^[^\p{L}\p{N}]$/u, head.label) && hasSign(lower[0]);
  if (isMinus(head) ? !isRuled && rows.every(hasSign) : isBulleted) return rows;
  if (!isTerm(head)) {
    // A numbered problem goes on to the line that has its "=".
    const isClosed = head.label && matches(/=/, lower.at(-1)?.text);
    return isClosed ? [{ ...head, text: rows.map(typed).join(' ') }] : unclear(rows);
  }
  const signs = lower.map((row) => signOf(row).replace(/[^+−]/, '×') || 'n').join('') + (isRuled ? '_' : '');
  const isBare = /^n+$/.test(signs);
  // Bare numbers are numbers to set, unless they are numbered as one or the list has sums like them.
  if (isBare && !isMinus(head)) return omitsPlus || matches(/[\d.)]/, head.label) ? unclear(rows) : rows;
  if (isBare ? matches(/^-$/, head.label) : !ONE_SUM.test(signs)) return unclear(rows);
  // A year above a column of shorter numbers may be a heading.
  const isYear = !head.label && matches(/^20[2-4]\d$/, head.text) && signs.startsWith('n');
  if (isYear && !lower.some((row) => matches(/\d,?\d{3}/, row.text))) return unclear(rows);
  const terms = lower.map((row) => `${signOf(row) || '+'} ${digitsOf(row)}`);
  const first = isMinus(head) ? { text: `−${digitsOf(head)}`, label: '' } : head;
  return [{ ...head, ...first, text: [first.text, ...terms].join(' ') }];
}
