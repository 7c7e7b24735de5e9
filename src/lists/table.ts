// Cuts a list into rows and cells. It is a table if a header, a count or its answers show that.
import { dsvFormat } from 'd3-dsv';
import { isAnswer, work, type Numbers } from './answers.js';
import { withPoints } from './decimal-comma.js';
import {
  holdsOperation,
  isEmpty,
  isNumber,
  isStray,
  matches,
  readQuestion,
  splitAt,
  type Entry,
} from './entry.js';
import { stepsExpected } from './limits.js';
import { ANSWER_TITLE, NUMBER_TITLE, QUESTION_TITLE } from './words.js';

interface Row {
  readonly line: number;
  readonly cells: string[];
}

export function readRows(list: string, numbers: Numbers, hasComma: boolean): Entry[] {
  // Word ends a line with a vertical tab for Shift+Enter.
  const text = list.replace(/^\ufeff/, '').replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n');
  // Cells are cut first, because the comma between two of them is no decimal mark.
  const spell = hasComma ? withPoints : String;
  const lines = rowsOf(text, '\t', spell).flatMap(readPlain);
  for (const mark of '\t;,') {
    const rows = rowsOf(text, mark, spell);
    const header = rows.find(isHeader);
    if (header) return [...lines.filter(({ line }) => line < header.line), ...readHeaded(rows)];
    // Without a header, tabs are left to `splitCells()`, as they cannot be inside a problem.
    for (const body of mark === '\t' ? [] : [bodyOf(rows, 0), bodyOf(rows, 1)]) {
      const right = countRight(body, numbers);
      const counts = body.every(({ number }, index) => number === index + 1);
      // Alone, "2 + 3; 5" and "2 + 3, 5" are two problems. With a decimal comma, "1 + 2,3" is one.
      if (body.length < 2 && (mark === ';' || body[0]?.text.includes('\t '))) continue;
      if (mark === ';' ? !right && !counts : right < (hasComma ? 2 : 1)) continue;
      const taken = new Set(body.map(({ line }) => line));
      return [...body, ...lines.filter(({ line }) => !taken.has(line))].sort((a, b) => a.line - b.line);
    }
  }
  return hasComma ? lines : withCommasDoubted(lines, rowsOf(text, ',', spell));
}

/** With no right answer to show a table, titles or a line such as "48+27,76" still cast doubt on "36+75,112". */
function withCommasDoubted(lines: Entry[], rows: Row[]): Entry[] {
  const pairs = rows.filter(({ cells }) => cells.length === 2 && !cells[1]?.startsWith(' '));
  const answered = pairs.filter(({ cells: [text, answer] }) => holdsOperation(text) && isNumber(answer));
  const grouped = answered.filter(({ cells }) => matches(/^\d{3}(?!\d)/, cells[1])).map(({ line }) => line);
  const hasTitles = pairs.some(({ cells }) => cells.every((cell) => matches(/^\p{L}\D*$/u, cell)));
  if (!hasTitles && grouped.length === answered.length) return lines;
  return lines.map((entry) => (grouped.includes(entry.line) ? { ...entry, cause: 'unclearComma' } : entry));
}

function rowsOf(text: string, mark: string, spell: (cell: string) => string): Row[] {
  // A quote that is not around a whole cell would swallow the lines after it, so it is made full-width.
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
  return rows.flatMap(({ line, cells }): Entry[] => {
    const named = (cause: Entry['cause']): Entry[] => [{ line, text: cells.join(' ').trim(), cause }];
    const isCounted = matches(NUMBER_TITLE, titles[0]);
    // Our own results end with a blank row, and then notes that leave the first cell empty.
    isNote = isCounted && (cells.every(isEmpty) || (isNote && isEmpty(cells[0])));
    if (isNote) return matches(/^$|\p{L}/u, cells.join('')) ? [] : named('notAProblem');
    if (isHeader({ line, cells })) titles = cells;
    if (titles === cells || titles.length === 0) return [];
    if (cells.length === 1) return readPlain({ line, cells });
    if (!cells.slice(titles.length).every(isEmpty)) return named('unclearCells');
    if (!isCounted && areOperands(cells)) return named('unclearColumn');
    if (isCounted && isStray(cells[0])) return named('notAProblem');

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

/** A row such as 36, 75 and 111 may be one problem that lacks its sign, and not three numbers to set. */
function areOperands(cells: string[]): boolean {
  const [a = NaN, b = NaN, answer = NaN] = cells.map((cell) => (isNumber(cell) ? Number(cell) : NaN));
  return cells.length === 3 && [a + b, a - b, a * b, a / b].some((each) => Math.abs(each - answer) < 1e-9);
}

/** A label that can be told from a number inside a line: "2. ", "(2)", "b)", "2、" or "②". */
const INNER_LABEL = String.raw`(?:\d{1,3}\.\s|\(\d{1,3}\)|(?:\d{1,3}|[a-z])[)、]|[a-z]\.\s|[①-⒛])\s{0,9}[\d(√∛]`;
const PROBLEM_END = String.raw`[-+*x×/÷:√∛][^\t]{0,40}[\da-f)\]=_?□]`;
const NEXT_PROBLEM = String.raw`\d[\d.,]{0,20} ?[-+*x×/÷:]`;
const GAPS = [
  String.raw`(?<=${PROBLEM_END})\s+(?=${INNER_LABEL})`, // (1) 36+75 (2) 48+27
  String.raw`(?<==\s{0,9}(?:[_?□]{1,20}|\(\s{0,9}\)|-?[\d.]{1,20})?) +(?=${NEXT_PROBLEM}[^=]{1,40}=)`, // 36+75= 48+27=
  String.raw`(?<=[-+*x×/÷:] ?[\d.,]{1,20}) {2,}(?=${NEXT_PROBLEM})`, // the same with no "=", and a wide gap
  String.raw`(?<== ?-[\d.]{1,20}) +(?=-${NEXT_PROBLEM}[^=]{1,40}=)`, // 2-5=-3 -4+9=5
];
const GAP = new RegExp(String.raw`(?=\s)(?<!\s)(?:${GAPS.join('|')})`, 'gi');

/** Tabs between two cells. One beside a lone sign or before a blank is only a space, as in "36⇥+⇥75⇥=⇥___". */
const TABS = /(?=\t)(?<![-+*x×/÷:(√∛\t] {0,9})\t\s{0,99}(?=[\p{L}\d.√∛[]|\(\s{0,9}[^\s)]|-\d)(?!x[\s\d])/giu;

/** Parts problems that share a line, before their labels are judged. */
export function splitAtGaps(entry: Entry): Entry[] {
  const pieces = splitAt(entry.text, GAP);
  return pieces[1] && !entry.cause ? pieces.map((text) => ({ text, line: entry.line })) : [entry];
}

/** In a table with answers, a question that ends on a sign is unfinished, and does not go on in its answer's cell. */
export function withoutAnswersToUnfinished(entries: Entry[], numbers: Numbers): Entry[] {
  const rows = entries.filter(({ text }) => text.includes('\t'));
  if (countRight(rows, numbers) === 0) return entries;
  return entries.map((entry) => {
    const [text = ''] = entry.text.split('\t');
    return text !== entry.text && matches(/\d.*[-+*x×/÷:(]$/, text) ? { ...entry, text } : entry;
  });
}

/** Parts an entry at its tabs and commas. Of the numbers in the cells after a problem, the first is its answer. */
export function splitCells(entry: Entry): Entry[] {
  if (entry.cause || entry.answer || (isStray(entry.text) && !matches(/\d/, entry.text))) return [entry];
  const cells = splitAt(entry.text, TABS);
  if (areOperands(cells)) return [{ ...entry, cause: 'unclearColumn' }];
  const entries: Entry[] = [];
  for (const text of cells) {
    const last = entries.at(-1);
    const isSetAgain = entry.label !== undefined && last?.text === text;
    if (last && isNumber(text.replace(/^[-−]/, '')) && (holdsOperation(last.text) || isSetAgain))
      entries[entries.length - 1] = { ...last, answer: last.answer ?? text };
    else entries.push({ ...entry, text });
  }
  return entries.flatMap(splitAtCommas);
}

function splitAtCommas(entry: Entry): Entry[] {
  // "1, 234" or "15, 000" may be one number with a stray space.
  if (matches(/^\d{1,2}[,،] \d{3}(?![\d,])|\d[,،] 0\d\d/, entry.text))
    return [{ ...entry, cause: 'unclearComma' }];
  // A Chinese list's comma, any comma with a space after it, or a Latin one after "=" or a blank.
  const loose = splitAt(entry.text, /、|[,،](?:\s+|$)|(?<=[=)_?□]),/g);
  // A full-width comma has its space built in, so between two operations it parts them too.
  const pieces = loose.flatMap((text) => {
    const parts = text.split(/，(?!\p{Nd}{3}(?!\p{Nd}))/u);
    return parts.every(holdsOperation) ? parts : text;
  });
  // A title with a comma in it is one mistake and not several.
  const isList = pieces[0] && pieces.every((text) => isNumber(text) || holdsOperation(text));
  if (!isList || isStray(entry.text)) return [entry];
  const answer = pieces[1] ? undefined : entry.answer;
  return pieces.map((text) => ({ ...entry, text, answer, cause: doubtOf(text, answer) }));
}

/** A comma or a space between two operations may be inside a number: "36+75,48+27", "136 + 175 248 + 127". */
function doubtOf(text: string, answer?: string): Entry['cause'] {
  const parts = (mark: RegExp): boolean => mark.test(text) && text.split(mark).every(holdsOperation);
  const isAnswered = answer || matches(/= ?\d/, text);
  // In "36 + 75   /2", the 2 may be the marks that it is worth.
  const hasMarks = matches(/\d(?:\s{2,99}|\t)\/\d\d?$/, text);
  if (!isAnswered && (hasMarks || parts(/(?<=\d) +(?=[1-9]\d\d)/))) return 'unclearSpace';
  return parts(/，|,(?!\d{3}(?!\d))/) ? 'unclearComma' : undefined;
}

/** How many of the first ten entries have their right answer, which is the best evidence of a layout. */
export function countRight(entries: Entry[], numbers: Numbers): number {
  return entries.slice(0, 10).filter((entry) => {
    const { text, answer, cause } = readQuestion(splitCells(withSignedAnswer(entry, numbers))[0] ?? entry);
    // A huge product is not worked only to try a layout.
    if (cause || answer === undefined || stepsExpected(text) > 500) return false;
    const result = work(text, numbers);
    return 'value' in result && isAnswer(answer, text, result, numbers);
  }).length;
}

/** After a tab, "- 3" or "(3)" may go on with the problem, or be the next. This takes it for the answer. */
function withSignedAnswer(entry: Entry, { negative }: Numbers): Entry {
  const [text, answer, other] = negative && !entry.answer ? splitAt(entry.text, /\t/g) : [];
  if (!text || other || !holdsOperation(text) || readQuestion({ ...entry, text }).answer) return entry;
  return matches(/^[-(]|-$/, answer) ? { ...entry, text, answer } : entry;
}

/** The same, if it is the right answer. */
export function withRightSignedAnswer(entry: Entry, numbers: Numbers): Entry {
  const answered = withSignedAnswer(entry, numbers);
  return answered !== entry && countRight([answered], numbers) ? answered : entry;
}
