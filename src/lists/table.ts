// Cuts a list into rows. It is a table if a header, a count or its answers show that.
import { dsvFormat } from 'd3-dsv';
import type { Numbers } from './answers.js';
import { countRight } from './cells.js';
import { withPoints } from './decimal-comma.js';
import { holdsOperation, isEmpty, isNumber, isStray, matches, named, splitAt, type Entry } from './entry.js';
import { ANSWER_TITLE, NUMBER_TITLE, QUESTION_TITLE } from './words.js';

type Row = { readonly line: number; readonly cells: string[] };

export function readRows(list: string, numbers: Numbers): Entry[] {
  // Word ends a line with a vertical tab for Shift+Enter.
  const text = list.replace(/^\ufeff/, '').replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n');
  const lines = rowsOf(text, '\t', numbers).flatMap(readPlain);
  for (const mark of '\t;,') {
    const rows = rowsOf(text, mark, numbers);
    const header = rows.find(isHeader);
    if (header) return [...lines.filter(({ line }) => line < header.line), ...readHeaded(rows)];
    // Without a header, tabs are left to `splitCells()`, as they cannot be inside a problem.
    for (const body of mark === '\t' ? [] : [bodyOf(rows, 0), bodyOf(rows, 1)]) {
      const right = countRight(body, numbers);
      const counts = body.every(({ number }, index) => number === index + 1);
      // Alone, "2 + 3; 5" and "2 + 3, 5" are two problems. With a decimal comma, "1 + 2,3" is one.
      if (body.length < 2 && (mark === ';' || body[0]?.text.includes('\t '))) continue;
      if (mark === ';' ? !right && !counts : right < (numbers.decimalComma ? 2 : 1)) continue;
      const taken = new Set(body.map(({ line }) => line));
      return [...body, ...lines.filter(({ line }) => !taken.has(line))].sort((a, b) => a.line - b.line);
    }
  }
  return numbers.decimalComma ? lines : withCommasDoubted(lines);
}

/** With no right answer to show a table, titles or a line such as "48+27,76" still cast doubt on "36+75,112". */
function withCommasDoubted(lines: Entry[]): Entry[] {
  const answerOf = ({ text }: Entry): string => (holdsOperation(text) ? text.split(',').slice(1).join() : '');
  const isGroup = (entry: Entry): boolean => matches(/^\d{3}(?:\.\d+)?$/, answerOf(entry));
  const isTitles = ({ text }: Entry): boolean => matches(/^\p{L}[^\d,]*,\p{L}[^\d,]*$/u, text);
  const showsTable = lines.some((it) => isTitles(it) || (/^[\d.]+$/.test(answerOf(it)) && !isGroup(it)));
  return lines.map((it) => (showsTable && isGroup(it) ? named(it, 'unclearComma') : it));
}

function rowsOf(text: string, mark: string, { decimalComma }: Numbers): Row[] {
  // A quote that is not around a whole cell would swallow the lines after it, so it is made full-width.
  const quotes = new RegExp(`(?<=^|[\n${mark}]) ?("(?:[^"]|"")*") ?(?=$|[\n${mark}])|"`, 'g');
  const quoted = text.replace(quotes, (_, cell?: string) => cell ?? '＂');
  // Cells are cut first, because the comma between two of them is no decimal mark.
  const spell = decimalComma ? withPoints : String;
  let next = 1;
  return dsvFormat(mark).parseRows(quoted, (cells) => {
    const line = next;
    next += cells.join().split('\n').length;
    // A sum that is written down one cell stays in its row.
    return { line, cells: cells.map((cell) => spell(cell).replace(/\n(?=[-+−＋－])/g, ' ')) };
  });
}

function readPlain({ line, cells }: Row): Entry[] {
  const rows = cells.join('\t').split('\n');
  return rows.flatMap((row, index) =>
    splitAt(row, /[;؛]/g).map((text) => ({ text, line: line + index, isWholeLine: !matches(/[;؛]/, row) })),
  );
}

/** The rows that fit a table with no header, whose questions are in the first column, or after a count. */
function bodyOf(rows: Row[], column: 0 | 1): Entry[] {
  return rows.flatMap(({ line, cells }) => {
    const [text = '', answer] = cells.slice(column);
    const asks = (holdsOperation(text) || text === answer) && !isStray(text) && !matches(/^0\d/, text);
    if (!asks || cells.length < 2 || (column === 1 && !matches(/^\d+[.)]?$/, cells[0]))) return [];
    const number = column === 1 ? parseInt(cells[0] as string) : undefined;
    return { line, text: cells.slice(column).join('\t').trim(), label: '', number };
  });
}

/** A space before a word that is no title shows a sentence, such as "Sums, with answers". */
function isHeader({ cells }: Row): boolean {
  const isProse = (cell: string): boolean =>
    cell.startsWith(' ') && !matches(QUESTION_TITLE, cell) && !matches(ANSWER_TITLE, cell);
  if (cells.length < 2 || matches(/\d/, `${cells}`) || cells.slice(1).every(isProse)) return false;
  return cells.some((cell) => matches(QUESTION_TITLE, cell));
}

/** Below a header, only the columns that it names are read. */
function readHeaded(rows: Row[]): Entry[] {
  let titles: string[] = [];
  let isNote = false;
  return rows.flatMap(({ line, cells }): Entry | Entry[] => {
    const row = { line, text: cells.join(' ').trim() };
    const isCounted = matches(NUMBER_TITLE, titles[0]);
    // Our own results end with a blank row, and then notes that leave the first cell empty.
    isNote = isCounted && (cells.every(isEmpty) || (isNote && isEmpty(cells[0])));
    if (isNote) return matches(/^$|\p{L}/u, row.text) ? [] : named(row, 'notAProblem');
    if (isHeader({ line, cells })) titles = cells;
    if (titles === cells || titles.length === 0) return [];
    if (cells.length === 1) return readPlain({ line, cells });
    if (!cells.slice(titles.length).every(isEmpty)) return named(row, 'unclearCells');
    // 36, 75 and 111 may be one problem that lacks its sign.
    if (!isCounted && cells.length > 2 && cells.every(isNumber)) return named(row, 'unclearColumn');
    if (isCounted && isStray(cells[0])) return named(row, 'notAProblem');

    const number = isCounted ? Number(cells[0]) : undefined;
    const entries = cells.flatMap((cell, column) => {
      if (isEmpty(cell) || !matches(QUESTION_TITLE, titles[column])) return [];
      const answer = matches(ANSWER_TITLE, titles[column + 1]) ? cells[column + 1] : undefined;
      // An apostrophe keeps a spreadsheet from taking a cell for a formula.
      return { line, text: cell.trim().replace(/^'/, ''), answer, number };
    });
    // A row that is only numbered is an unused one. Anything else in it must not be lost in silence.
    return entries.length > 0 ? entries : readPlain({ line, cells: cells.slice(isCounted ? 1 : 0) });
  });
}
