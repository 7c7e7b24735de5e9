// A drill's results for a spreadsheet, as a file or on the clipboard.
import { inNumerals } from '../../locales/in-numerals.js';
import type { Wording } from '../../locales/translator.js';
import { format } from '../../model/exact.js';
import { parse, toAscii } from '../../model/parse.js';
import type { DrillOutcome } from '../../sessions/drill/outcome.js';
import { titleOf } from '../lesson/titles.js';
import type { DrillView } from './view.js';

type View = Pick<DrillView, 'notation' | 'words'>;

/** A spreadsheet rounds a number with more digits than this. */
const EXACT_DIGITS = 15;

/** Some spreadsheets will not open a file that has the unseen marks of right-to-left text. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;

const HEADINGS = [
  'columnNumber',
  'columnProblem',
  'columnAnswer',
  'yourAnswer',
  'columnCorrect',
  'columnSeconds',
  'columnMissed',
] as const;

/** Where the language has a decimal comma, semicolons part the cells. */
export function download(outcome: DrillOutcome, notes: readonly Wording[], view: View): void {
  const hasComma = view.words.decimalMark === ',';
  const rows = cellsOf(outcome, notes, view, (decimal) => (hasComma ? decimal.replace('.', ',') : decimal));
  const quote = (cell: string): string => (/[",;\s]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  // Excel takes a file for UTF-8 only if it starts with a byte order mark.
  const csv = `\ufeff${rows.map((row) => `${row.map(quote).join(hasComma ? ';' : ',')}\r\n`).join('')}`;
  const name = `${outcome.heading.slice(0, 80)} ${dateOf(outcome).replace(':', '.')}`;
  const link = document.createElement('a');
  link.download = `${name.replace(DIRECTION_MARKS, '').replace(/[\s\\/:*?"<>|]+/g, ' ')}.csv`;
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv;charset=utf-8' }));
  link.click();
}

/** Tells whether it worked. The Clipboard API would be refused in the sandboxed frames where a download is. */
export function copy(outcome: DrillOutcome, notes: readonly Wording[], view: View): boolean {
  const quote = (cell: string): string => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);
  const rows = cellsOf(outcome, notes, view, asFraction).map((row) => row.map(quote).join('\t'));
  const handleCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', rows.join('\n'));
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('copy', handleCopy, true);
  const isCopied = document.execCommand('copy');
  removeEventListener('copy', handleCopy, true);
  return isCopied;
}

/** 12.5 is a date in a German spreadsheet, and 12,5 is text in an English one. `=125/10` is the same number in all. */
function asFraction(decimal: string): string {
  const [whole, fraction] = decimal.split('.');
  return fraction ? `=${BigInt(whole + fraction)}/1${'0'.repeat(fraction.length)}` : decimal;
}

/** One row for each problem, and then the notes. */
function cellsOf(
  outcome: DrillOutcome,
  notes: readonly Wording[],
  { notation: { base, lang }, words }: View,
  writeDecimal: (decimal: string) => string,
): string[][] {
  const { results, heading, seed, attempt, grade, passed } = outcome;
  const value = (decimal: string): string => {
    if (decimal === '') return '';
    // Without its prefix, hex 1E5 would open as 100,000.
    if (base === 'hex') return `0x${format(parse(decimal), base)}`;
    return decimal.replace('.', '').length > EXACT_DIGITS ? `'${decimal}` : writeDecimal(decimal);
  };
  // The equals sign keeps 3/4 and 12-3 from opening as dates.
  const problemOf = (expression: string): string =>
    text(`${words.decimalMark === ',' ? inNumerals(expression, words.numerals, base) : expression} =`);
  // A title or a seed such as 3/4 or 007 would open as a date or a number.
  const typed = (words: string): string => text(words).replace(/^(?=[\p{Nd}.,(])/u, "'");
  const verdict = grade ? [titleOf({ grade }, lang), words.word(passed ? 'passed' : 'notPassed')] : [];
  return [
    HEADINGS.map((key) => text(words.say(key))),
    ...results.map(({ problem, given, correct, ms, missed }, index) => [
      `${index + 1}`,
      problemOf(problem.text),
      value(problem.answer),
      value(given),
      correct ? '1' : '0',
      writeDecimal((ms / 1000).toFixed(1)),
      text(missed.join(' ')),
    ]),
    [],
    ...[...notes, ...verdict].map((note) => ['', text(note.text)]),
    ['', text(words.say('rowTitle')), typed(heading)],
    ['', text(words.say('rowSeed')), typed(seed)],
    ['', text(words.say('rowDate')), dateOf(outcome)],
    ['', text(words.say('attempt')), `${attempt}`],
  ];
}

/** An apostrophe keeps a spreadsheet from taking the text for a formula. */
function text(words: string): string {
  const plain = words.replace(DIRECTION_MARKS, '').replace(/[\t\r\n]+/g, ' ');
  return /^\s*[=+\-@]/.test(toAscii(plain)) ? `'${plain}` : plain;
}

/** The start by the pupil's own clock, as in 2026-12-29 10:15. */
function dateOf({ startedAt }: DrillOutcome): string {
  const date = new Date(startedAt);
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return local.toISOString().slice(0, 16).replace('T', ' ');
}
