// Cuts a list into rows: as a table if a header or its own cells show that it is one, and otherwise as plain lines.
import { dsvFormat } from 'd3-dsv';
import type { Base } from '../model/settings.js';
import { countRight } from './cells.js';
import { withPoints } from './decimal-comma.js';
import { holdsOperation, isEmpty, matches, splitAt, type Entry } from './entry.js';
import { isStray } from './question.js';
import { ANSWER_WORD, NUMBER_WORD, only, QUESTION_WORD } from './words.js';

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const NUMBER_TITLE = only(NUMBER_WORD);
const QUESTION_TITLE = only(QUESTION_WORD);
const ANSWER_TITLE = only(ANSWER_WORD);
const ANY_TITLE = only(`(?:${QUESTION_WORD}|${ANSWER_WORD})`);

export function readRows(list: string, base: Base, hasComma: boolean): Entry[] {
  // Word ends a line with a vertical tab for Shift+Enter.
  const text = list.replace(/^\ufeff/, '').replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n');
  // Cells are cut first, because the comma between two of them is no decimal mark.
  const spell = hasComma ? withPoints : String;
  const lines = rowsOf(text.replace(/(?<="),|,(?=")/g, '\t'), '\t', spell).flatMap(readPlain);
  for (const mark of '\t;,') {
    const rows = rowsOf(text, mark, spell);
    if (rows.some(isHeader)) return readHeaded(rows, lines);
    // Without a header, tabs are left to `splitCells()`, as they cannot be inside a problem.
    for (const body of mark === '\t' ? [] : [bodyOf(rows, 0), bodyOf(rows, 1)]) {
      const right = countRight(body, base);
      const counts = body.every(({ number }, index) => number === index + 1);
      // Alone, "2 + 3; 5" and "2 + 3, 5" are two problems. With a decimal comma, "1 + 2,3" is one.
      if (body.length < 2 && (mark === ';' || body[0]?.text.includes('\t '))) continue;
      if (mark === ';' ? !right && !counts : right < (hasComma ? 2 : 1)) continue;
      const taken = new Set(body.map(({ line }) => line));
      return [...body, ...lines.filter(({ line }) => !taken.has(line))].sort((a, b) => a.line - b.line);
    }
  }
  return lines;
}

function rowsOf(text: string, mark: string, spell: (cell: string) => string): Row[] {
  // A quotation mark that is not around a whole cell would swallow the lines after it, so it is made full-width.
  const quotes = new RegExp(`(?<=^|[\n${mark}]) ?("(?:[^"]|"")*") ?(?=$|[\n${mark}])|"`, 'g');
  const quoted = text.replace(quotes, (_, cell?: string) => cell ?? '＂');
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
    splitAt(matches(QUESTION_TITLE, row) ? '' : row, /[;؛]/g).map((piece) => ({
      text: piece.replace(/^[＂“](.*)[＂”]$/, '$1'),
      line: line + index,
      isWholeLine: !matches(/[;؛]/, row),
    })),
  );
}

/** The rows that fit a table with no header, whose questions are in the first column, or after a count. */
function bodyOf(rows: readonly Row[], column: 0 | 1): Entry[] {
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
  const isProse = (cell: string): boolean => cell.startsWith(' ') && !matches(ANY_TITLE, cell);
  if (cells.length < 2 || matches(/\d/, `${cells}`) || cells.slice(1).every(isProse)) return false;
  return cells.some((cell) => matches(QUESTION_TITLE, cell));
}

/** Below a header, only the columns that it names are read. */
function readHeaded(rows: readonly Row[], lines: readonly Entry[]): Entry[] {
  const plain = new Map<number, Entry[]>(lines.map(({ line }) => [line, []]));
  for (const entry of lines) plain.get(entry.line)?.push(entry);
  let titles: readonly string[] = [];
  let isNote = false;
  return rows.flatMap(({ line, cells }): Entry[] => {
    const named = (cause: Entry['cause']): Entry[] => [{ line, text: cells.join(' ').trim(), cause }];
    const isCounted = matches(NUMBER_TITLE, titles[0]);
    // Our own results end with a blank row, and then notes that leave the first cell empty.
    isNote = isCounted && (cells.every(isEmpty) || (isNote && isEmpty(cells[0])));
    if (isNote) return matches(/^$|\p{L}/u, cells.join('')) ? [] : named('notAProblem');
    if (isHeader({ line, cells })) titles = cells;
    if (titles === cells) return [];
    if (titles.length === 0 || cells.length === 1) return plain.get(line) ?? [];
    if (!cells.slice(titles.length).every(isEmpty)) return named('unclearCells');
    if (isCounted && isStray(cells[0])) return named('notAProblem');

    const count = Number(cells[0]);
    const entries = cells.flatMap((cell, column) => {
      if (isEmpty(cell) || !matches(QUESTION_TITLE, titles[column])) return [];
      const answer = matches(ANSWER_TITLE, titles[column + 1]) ? cells[column + 1] : undefined;
      // An apostrophe keeps a spreadsheet from taking a cell for a formula.
      return { line, text: cell.trim().replace(/^'/, ''), answer, number: isCounted ? count : undefined };
    });
    // A row that is only numbered is an unused one. Anything else in it must not be lost in silence.
    return entries.length > 0 ? entries : readPlain({ line, cells: cells.slice(isCounted ? 1 : 0) });
  });
}
