import { inNumerals } from '../../locales/in-numerals.js';
import type { Wording } from '../../locales/translator.js';
import { format } from '../../model/exact.js';
import { parse, toAscii } from '../../model/parse.js';
import type { DrillOutcome } from '../../sessions/drill/outcome.js';
import type { DrillView } from './view.js';

/** A spreadsheet rounds a number with more digits than this. */
const EXACT_DIGITS = 15;

/** One row for each problem, and then the notes. Where the language has a decimal comma, semicolons part the cells. */
export function csvOf(
  { results, passed }: DrillOutcome,
  notes: readonly Wording[],
  { notation: { base }, words }: Pick<DrillView, 'notation' | 'words'>,
): string {
  const hasComma = words.decimalMark === ',';
  const number = (text: string): string => (hasComma ? text.replace('.', ',') : text);
  const value = (decimal: string): string => {
    if (decimal === '') return '';
    // Without its prefix, hex 1E5 would open as 100,000.
    if (base === 'hex') return `0x${format(parse(decimal), base)}`;
    return (decimal.replace('.', '').length > EXACT_DIGITS ? "'" : '') + number(decimal);
  };
  // The equals sign keeps 3/4 and 12-3 from opening as dates.
  const problemOf = (text: string): string => `${hasComma ? inNumerals(text, words.numerals, base) : text} =`;
  const headings = [
    'columnNumber',
    'columnProblem',
    'columnAnswer',
    'yourAnswer',
    'columnCorrect',
    'columnSeconds',
  ] as const;
  const rows = [
    headings.map((key) => words.say(key)),
    ...results.map(({ problem, given, correct, ms }, index) => [
      `${index + 1}`,
      problemOf(problem.text),
      value(problem.answer),
      value(given),
      correct ? '1' : '0',
      number((ms / 1000).toFixed(1)),
    ]),
    [],
    ...notes.map(({ text }) => ['', text]),
    ...(passed === undefined ? [] : [['', words.say(passed ? 'passed' : 'notPassed')]]),
  ];
  // Excel takes a file for UTF-8 only if it starts with a byte order mark.
  return `\ufeff${rows.map((row) => `${row.map(cell).join(hasComma ? ';' : ',')}\r\n`).join('')}`;
}

/** An apostrophe keeps a spreadsheet from taking the text for a formula. */
function cell(text: string): string {
  const safe = /^\s*[=+\-@]/.test(toAscii(text)) ? `'${text}` : text;
  return /[",;\s]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function download(name: string, csv: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(csv)}`;
  link.click();
}
