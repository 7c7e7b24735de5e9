// Cuts a list into rows: as a table if a header or its own cells show that it is one, and otherwise as plain lines.
import { dsvFormat } from 'd3-dsv';
import { agreed, holdsOperation, isEmpty, isNumber, matches, splitAt, type Entry } from './entry.js';
import { SAMPLE } from './question.js';
import { ANSWER_WORD, NUMBER_WORD, only, QUESTION_WORD } from './words.js';

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Word ends a line with a vertical tab for Shift+Enter. */
const LINE_BREAK = /\r\n|[\r\v\f\u0085\u2028\u2029]/g;

/** A line break before a signed row, in a cell that holds a whole column sum. */
const BREAK_IN_SUM = /\n(?=[-+−＋－])/g;

const COUNT = /^\(?\d{1,4}[.)]?$/;
const NUMBER_TITLE = only(NUMBER_WORD);
const QUESTION_TITLE = only(QUESTION_WORD);
const ANSWER_TITLE = only(ANSWER_WORD);

/** `isRight` checks a given answer. With a decimal comma, one right answer after a comma may be chance. */
export function readRows(list: string, isRight: (entry: Entry) => boolean, decimalComma: boolean): Entry[] {
  const text = list.replace(/^\ufeff/, '').replace(LINE_BREAK, '\n');
  const [byTab = [], bySemicolon = [], byComma = []] = ['\t', ';', ','].map((mark) => rowsOf(text, mark));
  const lines = byTab.flatMap(readPlain);
  const headed = [byTab, bySemicolon, byComma].find((rows) => rows.some(isHeader));
  if (headed) return readHeaded(headed, lines);

  for (const rows of [bySemicolon, byComma]) {
    const { body, column } = bodyOf(rows);
    const answered = body.filter(({ cells }) => !isEmpty(cells[column + 1])).slice(0, SAMPLE);
    const right = answered.filter(({ line, cells: { [column]: text = '', [column + 1]: answer } }) =>
      isRight({ line, text, answer }),
    ).length;
    const counts = column > 0 && body.every(({ cells }, index) => Number(cells[0]) === index + 1);
    const isComma = rows === byComma;
    const isLong = body.length > (isComma && !decimalComma ? 0 : 1);
    const isShown = (right > 0 && 2 * right >= answered.length) || (counts && !isComma);
    const table = withRows(lines, body);
    if ((isLong && isShown) || (isComma && /",|,"/.test(text))) return table;
    if (isComma && right > 0) return agreed(lines, table, 'unclearComma');
  }
  return lines;
}

function rowsOf(text: string, mark: string): Row[] {
  // A quotation mark that is not around a whole cell would swallow the lines after it, so it is made full-width.
  const quotes = new RegExp(`(?<=^|[\n${mark}]) ?("(?:[^"]|"")*") ?(?=$|[\n${mark}])|"`, 'g');
  const quoted = text.replace(quotes, (_, cell?: string) => cell ?? '＂');
  let next = 1;
  return dsvFormat(mark).parseRows(quoted, (cells) => {
    const line = next;
    next += cells.join().split('\n').length;
    return { line, cells: cells.map((cell) => cell.replace(BREAK_IN_SUM, ' ')) };
  });
}

function readPlain({ line, cells }: Row): Entry[] {
  return cells
    .join('\t')
    .split('\n')
    .flatMap((row, index) =>
      splitAt(row, /[;؛]/g).map((piece) => ({
        text: piece.replace(/^[＂“](.*)[＂”]$/, '$1'),
        line: line + index,
        isWholeLine: !matches(/[;؛]/, row),
      })),
    );
}

/** The rows of a table with no header: perhaps a count, then the question, which is in `column`, then the rest. */
function bodyOf(rows: readonly Row[]): { body: Row[]; column: number } {
  const wide = rows.filter(({ cells }) => cells.length > 1);
  const asks = (cell?: string): boolean =>
    matches(/^(?!0\d|\p{L}{3})/u, cell) && (holdsOperation(cell) || isNumber(cell));
  const first = wide.find(({ cells }) =>
    cells.slice(0, 2).some((cell) => asks(cell) && holdsOperation(cell)),
  );
  const column = matches(COUNT, first?.cells[0]) ? 1 : 0;
  const fits = ({ cells }: Row): boolean =>
    (column === 0 || matches(COUNT, cells[0])) &&
    asks(cells[column]) &&
    (holdsOperation(cells[column]) || !holdsOperation(cells[column + 1]));
  return { body: first ? wide.filter(fits) : [], column };
}

/** The list with these rows in place of their lines, as if tabs had parted their cells. */
function withRows(lines: readonly Entry[], rows: readonly Row[]): Entry[] {
  const replaced = new Set(rows.map(({ line }) => line));
  const entries = rows.map(({ line, cells }) => ({ line, text: cells.join('\t').trim() }));
  return [...lines.filter(({ line }) => !replaced.has(line)), ...entries].sort((a, b) => a.line - b.line);
}

function isHeader({ cells }: Row): boolean {
  return (
    cells.length > 1 &&
    cells.some((cell) => matches(QUESTION_TITLE, cell)) &&
    !matches(/\d/, cells.join()) &&
    !isEmpty(cells[0] || cells[2])
  );
}

/** Below a header, only the columns that it names are read. */
function readHeaded(rows: readonly Row[], lines: readonly Entry[]): Entry[] {
  let titles: readonly string[] = [];
  let isPastBlank = false;
  return rows.flatMap((row): Entry[] => {
    const { line, cells } = row;
    const whole = { line, text: cells.join(' ').trim() };
    const isCounted = matches(NUMBER_TITLE, titles[0]);
    // Our own results end with a blank row, and then notes that leave the first cell empty.
    isPastBlank = cells.every(isEmpty) || (isPastBlank && isEmpty(cells[0]));
    if (isPastBlank && isCounted)
      return matches(/^$|\p{L}/u, whole.text) ? [] : [{ ...whole, cause: 'notAProblem' }];
    if (isHeader(row)) titles = cells;
    if (titles === cells) return [];
    if (titles.length === 0 || cells.length === 1) return lines.filter((entry) => entry.line === line);
    if (!cells.slice(titles.length).every(isEmpty)) return [{ ...whole, cause: 'unclearCells' }];
    if (isCounted && matches(/\p{L}{3}/u, cells[0])) return [{ ...whole, cause: 'notAProblem' }];

    const entries = cells.flatMap((text, column) => {
      if (isEmpty(text) || !matches(QUESTION_TITLE, titles[column])) return [];
      const answer = matches(ANSWER_TITLE, titles[column + 1]) ? cells[column + 1] : undefined;
      // An apostrophe keeps a spreadsheet from taking a cell for a formula.
      return {
        line,
        text: text.trim().replace(/^'/, ''),
        answer,
        number: isCounted ? Number(cells[0]) : undefined,
      };
    });
    // A row that is only numbered is an unused one. Anything else in it must not be lost in silence.
    return entries.length > 0 ? entries : readPlain({ line, cells: cells.slice(Number(isCounted)) });
  });
}
