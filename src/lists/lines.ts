import { asciiOf, isEmpty, isNumber, type Entry } from './entry.js';

/** The end of a line. Word ends one with a vertical tab for Shift+Enter. */
const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const SEMICOLON = /[;；؛]/;

/** A whole cell in quotation marks. A spreadsheet writes these around a comma or a line break. */
const QUOTED_CELL = /(?<=^|[\t\n\r,;；؛]) ?["“]([^"“”]*)["”] ?(?=$|[\t\n\r,;；؛])/g;

/** A comma beside a quotation mark, which can only be between two cells. */
const COMMA_BESIDE_QUOTE = /(?<="),|,(?=")/g;

/** A digit of any script. */
const DIGIT = /\p{Nd}/u;

/** Numbering with nothing after it: "1.", "1)", "(1)" or "1、". */
const LONE_LABEL = /^\(?(\d{1,4})[.)、]$/;

/** The titles of a table's columns. */
const QUESTION_TITLE =
  /^(?:(?:question|problem|sum|exercise|expression)s?|[题題]目?|算式|[试試][题題]|[问問][题題])$/i;
const ANSWER_TITLE = /^(?:(?:answer|result|solution|total)s?|答案|得[数數]|[结結]果)$/i;
const NUMBER_TITLE = /^(?:#|no\.?|number|[序题題编編][号號])$/i;

/** The cells of a row, by the mark between them. A comma or a semicolon may be inside quotation marks. */
const CELLS = [/(?<=^|\t)([^\t]*)/g, /(?<=^|,)("[^"]*"|[^,]*)/g, /(?<=^|;)("[^"]*"|[^;]*)/g];

interface Header {
  readonly cell: RegExp;
  readonly titles: readonly string[];
}

/** Cuts a list at its lines and semicolons. Below a header row, only the columns that it names are read. */
export function readRows(list: string): Entry[] {
  const entries: Entry[] = [];
  let header: Header | undefined;
  for (const [line, row] of joinQuotedLines(list).split(LINE_BREAK).entries()) {
    if (isEmpty(row)) continue;
    const newHeader = readHeader(row);
    header = newHeader ?? header;
    if (newHeader) continue;
    entries.push(...((header && readTableRow(row, header)) ?? readPlainRow(row, line)));
  }
  return withoutLoneLabels(entries);
}

/** A PDF or a table may paste each problem's number on a line of its own, where it would be a number to set. */
function withoutLoneLabels(entries: Entry[]): Entry[] {
  const numbers = entries.map(({ text, line }) =>
    line === undefined ? NaN : Number(LONE_LABEL.exec(asciiOf(text))?.[1]),
  );
  const found = new Set(numbers.filter(Number.isInteger));
  const isLabel = numbers.map((number) => number === 1 || found.has(number - 1) || found.has(number + 1));
  const headsProblem = isLabel.some((label, index) => label && Number.isNaN(numbers[index + 1]));
  return headsProblem ? entries.filter((_, index) => !isLabel[index]) : entries;
}

/** A sum that is written down one cell stays in its row. Other quoted lines are left as lines. */
function joinQuotedLines(list: string): string {
  return list.replace(QUOTED_CELL, (cell: string, inside: string) => {
    const [first = '', ...rest] = inside.split(LINE_BREAK).map((line) => line.trim());
    if (rest.length === 0) return cell;
    const isSum = isNumber(first) && rest.every((line) => '+-−＋－'.includes(line.charAt(0)));
    return isSum ? `"${[first, ...rest].join(' ')}"` : inside;
  });
}

function unquote(text: string): string {
  return text.replace(QUOTED_CELL, '$1').trim();
}

function cellsOf(row: string, cell: RegExp): string[] {
  return [...row.matchAll(cell)].map(([, text = '']) => unquote(text));
}

function readHeader(row: string): Header | undefined {
  const isTitle = (text: string): boolean =>
    [QUESTION_TITLE, ANSWER_TITLE, NUMBER_TITLE].some((title) => title.test(text));
  return CELLS.map((cell) => ({ cell, titles: cellsOf(row, cell) })).find(
    ({ titles }) => titles.some(isTitle) && !titles.some((title) => DIGIT.test(title)),
  );
}

/** A row that does not fit the header gives nothing here, and is read as if there were none. */
function readTableRow(row: string, { cell, titles }: Header): Entry[] | undefined {
  if (titles.length < 2 || !titles.some((title) => QUESTION_TITLE.test(title))) return undefined;
  const cells = cellsOf(row, cell);
  if (cells.slice(titles.length).some(Boolean)) return [{ text: row.trim(), cause: 'unclearCells' }];
  const entries = cells.flatMap((text, column): Entry[] => {
    if (!text || !QUESTION_TITLE.test(titles[column] ?? '')) return [];
    return [{ text, answer: ANSWER_TITLE.test(titles[column + 1] ?? '') ? cells[column + 1] : undefined }];
  });
  if (entries.length > 0) return entries;
  // A row that is only numbered is an unused one. Anything else in it must not be lost in silence.
  return cells.every((text, column) => !text || NUMBER_TITLE.test(titles[column] ?? '')) && cells.length > 1
    ? []
    : undefined;
}

function readPlainRow(row: string, line: number): Entry[] {
  const isComplete = SEMICOLON.test(row);
  return unquote(row.replace(COMMA_BESIDE_QUOTE, '\t'))
    .split(SEMICOLON)
    .filter((text) => !isEmpty(text))
    .map((text) => ({ text: text.trim(), line: isComplete ? undefined : line }));
}
