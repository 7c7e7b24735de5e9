// Sums that are written down the page.
import { toAscii } from '../model/parse.js';
import type { Numbers } from './answers.js';
import { countRight } from './cells.js';
import { holdsOperation, isNumber, isStray, matches, named, splitAt, type Entry } from './entry.js';
import { doubt, withoutSureLabels } from './numbering.js';
import { isDate } from './strays.js';
import { ANSWER_TITLE } from './words.js';

/** Japanese sheets write minus as △, and Chinese ones put a bracket after a sign. An accountant's bracket is in doubt. */
const SIGN = /^([-△▲+*x×÷/]|\((?=[\d.,]{3,}\)$))\)?\s*/i;

/** A row's sign may have been taken off as a bullet. */
const hasSign = ({ label }: Entry): boolean => matches(/^[-*△▲]$/, label);
const typed = (row?: Entry): string => (row ? (hasSign(row) ? row.label : '') + row.text : '').trim();
const signOf = (row?: Entry): string => SIGN.exec(toAscii(typed(row)))?.[1]?.replace(/[-△▲]/, '−') ?? '';
const digitsOf = (row?: Entry): string => typed(row).slice(SIGN.exec(toAscii(typed(row)))?.[0].length);
const valueOf = (row?: Entry): string => (signOf(row) ? '-' : '') + digitsOf(row);

const isUnsigned = (row?: Entry): boolean => isNumber(typed(row)) && !isStray(row?.text);
const isSigned = (row?: Entry): boolean => !!signOf(row) && isNumber(digitsOf(row).replace(/[=＝)]$/, ''));
const isTerm = (row?: Entry): boolean => isUnsigned(row) || isSigned(row);
const isPlusOrTimes = (row: Entry): boolean => isSigned(row) && signOf(row) !== '−';
const isMinus = (row?: Entry): boolean => isSigned(row) && signOf(row) === '−';
/** Whether a row may be a sum's first, or its answer. */
const isValue = (row?: Entry, negative = false): boolean => isUnsigned(row) || (negative && isMinus(row));
const isBox = (row?: Entry): boolean => matches(ANSWER_TITLE, row?.text);
/** A ruled line, or the box that our own worksheet has for the answer. */
const isFoot = (row: Entry): boolean => matches(/^[-_=─━―]{2,}$/, row.text) || isBox(row);
const isMarked = (row: Entry): boolean => !!row.isWholeLine && matches(/^\(?\d\d?[.)、]$/, row.text);
const isUnder = (row?: Entry, above?: Entry): boolean =>
  !!row?.isWholeLine && !!above?.isWholeLine && row.line === above.line + 1;

const joined = (rows: Entry[]): Entry => ({ ...(rows[0] as Entry), text: rows.map(typed).join(' ') });
const unclear = (rows: Entry[]): Entry[] => [named(joined(rows), 'unclearColumn')];

/** Puts columns that are side by side one after another, if each lower row is signed or ruled. */
export function unfoldColumns(entries: Entry[]): Entry[] {
  const cells = entries.map(cellsOf);
  const starts = [...cells.keys()].filter((at) => !isUnder(cells[at]?.[0], cells[at - 1]?.[0]));
  return starts.flatMap((start, index) => {
    const [lines, grid] = [entries.slice(start, starts[index + 1]), cells.slice(start, starts[index + 1])];
    const [top = [], ...lower] = grid;
    const hasTabs = matches(/\t/, lines[0]?.text);
    if (lower.flat().every(isUnsigned)) return hasTabs && mayBeSums(grid) ? unclear(lines) : lines;
    // "36⇥+75" is one problem. So is "-5 -3", with no tab and no ruled line.
    if (top.some(isPlusOrTimes) || (!hasTabs && grid.flat().every(isSigned))) return lines;
    if (lower.some((row) => row.length !== top.length || row.some(isUnsigned))) return unclear(lines);
    return top.flatMap((_, column) => grid.map((row) => row[column] as Entry));
  });
}

/** Rows of bare numbers may be sums that lack their signs, unless each has one number, with its count or its copy. */
function mayBeSums(grid: Entry[][]): boolean {
  const counts = grid.every(([first], at) => Number(first?.text) === Number(grid[0]?.[0]?.text) + at);
  const rows = grid.map((row) => row.slice(counts ? 1 : 0).filter(({ label }) => !label));
  return rows.length > 1 && rows.some((row) => row.some(({ text }) => text !== row[0]?.text));
}

/** A line's cells, if it is a row of several columns. A PDF leaves only one space between them. */
function cellsOf(entry: Entry): Entry[] {
  const wide = splitAt(entry.text, /\t|(?<=[^-+*x×÷/)\s]) {2,}|(?<=--) +/gi);
  const texts = wide[1] ? wide : splitAt(entry.text, /(?<=[^-+*x×÷/).\s]) /gi);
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
function findCounts(rows: Entry[], { negative }: Numbers): Map<number | undefined, number> {
  const isLone = (row: Entry): boolean => !!row.isWholeLine && !row.label && !signOf(row);
  const values = rows.map((row) => (isLone(row) ? +toAscii(row.text).replace(/[()、]/g, '') : NaN));
  const showsAnswers = isValue(rows[rows.map(isBox).lastIndexOf(true) + 1], negative);
  const counts = new Map<number | undefined, number>();
  let next = NaN;
  for (const [index, row] of rows.entries()) {
    const [above, below, number] = [rows[index - 1], rows[index + 1], values[index] as number];
    const isFirst = number === 1 && (!above || (isStray(above.text) && !isBox(above)));
    const startsSum = isSigned(below) && !(isMarked(row) && isValue(below, negative));
    if (!(isFirst || number === next) || !below || startsSum) continue;
    // An answer may equal the next problem's number.
    if (counts.has(above?.line) || (showsAnswers && isBox(above) && values[index + 1] === number)) continue;
    counts.set(row.line, number);
    next = number + 1;
  }
  return counts;
}

/** Makes one entry of each column: its rows, then perhaps a ruled line, then perhaps its answer. */
function joinColumns(rows: Entry[], numbers: Numbers): Entry[] {
  const isLoose = (row: Entry, above?: Entry): boolean =>
    !row.cause && (!row.label || hasSign(row)) && (isUnder(row, above) || isBox(row));
  const joinable = rows.map((row, index) => (isLoose(row, rows[index - 1]) ? row : undefined));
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
  const hasSum = joinable.some((it, at) => it && isUnsigned(rows[at - 1]) && (isMinus(it) || isFoot(it)));
  const omitsPlus = hasSum && !rows.some(isPlusOrTimes);

  const result: Entry[] = [];
  while (next < rows.length) {
    const head = rows[next++] as Entry;
    if (isFoot(head) && !head.cause) continue;
    // A signed row starts no sum, so it may go on with what stands before a blank line or a page's heading.
    const isCutOff = head.isWholeLine && !head.label && isTerm(head) && !isValue(head, numbers.negative);
    const cut = isCutOff ? result.findLastIndex((it) => !isStray(it.text)) : -1;
    if (cut >= 0) result.splice(cut, 1, ...unclear(result.slice(cut, cut + 1)));
    const { text } = head;
    const isOpen = holdsOperation(text) && !signOf(head) && !isStray(text) && !matches(/=/, text);
    const lower = isValue(head, numbers.negative) ? take(isTerm) : isOpen ? take(goesOn) : [];
    const hasTotal = matches(ANSWER_TITLE, joinable[next]?.text.split(/[:\t]/)[0]);
    const foot = take(isFoot);
    const equals = take((row) => matches(/^=/, row.text)).at(-1);
    const sums = readSum(head, lower, !!equals || !foot.every(isBox), omitsPlus || hasTotal);
    const last = sums.pop() as Entry;
    let answer = equals?.text.slice(1) ?? last.answer;
    const [below, further, furthest] = joinable.slice(next, next + 3);
    const leavesWholeSum = !isSigned(further) || (isValue(further, numbers.negative) && isTerm(furthest));
    const mayBeAnswer = foot[0] && !answer && isValue(below, numbers.negative) && leavesWholeSum;
    // Where plus rows have no sign, the number may start the next sum, so it must be right.
    const mayStartSum = isSigned(further) || (isUnsigned(further) && !lower.some(isPlusOrTimes));
    if (mayBeAnswer && (!mayStartSum || countRight([{ ...last, answer: valueOf(below) }], numbers)))
      answer = valueOf(rows[next++]);
    result.push(...sums, { ...last, answer });
  }
  return result;
}

/**
 * The rows under a sum's first, as their signs, with n for none and _ for a ruled line. They are one sum if all are
 * signed, or only the minus rows, or if a ruled line closes them. A × among other rows may be worked first or in its turn.
 */
const ONE_SUM = /^(?:[+−]+|×|[n−]*−[n−]*)_?$|^n+\+?_$/;

function readSum(head: Entry, lower: Entry[], isRuled: boolean, mayBeSum: boolean): Entry[] {
  const rows = [head, ...lower];
  if (!lower[0]) return signOf(head) === '+' && head.isWholeLine ? unclear(rows) : rows;
  // Under a bullet, a dash is one more bullet.
  if (matches(/^[^\p{L}\p{N}]$/u, head.label) && lower.every(hasSign) && !isRuled) return rows;
  // A numbered problem goes on to the line that has its "=".
  if (!isTerm(head)) return head.label && matches(/=/, lower.at(-1)?.text) ? [joined(rows)] : unclear(rows);
  const signs = lower.map((row) => signOf(row).replace(/[^+−]/, '×') || 'n').join('') + (isRuled ? '_' : '');
  const isBare = /^n+$/.test(signs);
  // Bare numbers are numbers to set, unless they have one label or one total, or the list has sums like them.
  if (isBare && !isMinus(head)) return mayBeSum || matches(/[\d.)]/, head.label) ? unclear(rows) : rows;
  // A year or a date above a column of shorter numbers may be a heading.
  const isHeaded = isDate(head) && signs[0] === 'n' && lower.every((row) => digitsOf(row).length < 4);
  if (isHeaded || (isBare ? matches(/^-$/, head.label) : !ONE_SUM.test(signs))) return unclear(rows);
  const terms = rows.map((row, at) => (at ? `${signOf(row) || '+'} ` : signOf(row)) + digitsOf(row));
  return [{ ...head, label: '', text: terms.join(' ') }];
}
