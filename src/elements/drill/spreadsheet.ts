// A drill's results for a spreadsheet, as a file or on the clipboard.
import { inNumerals } from '../../locales/in-numerals.js';
import type { Wording } from '../../locales/translator.js';
import { format } from '../../model/exact.js';
import { parse } from '../../model/parse.js';
import type { DrillOutcome } from '../../sessions/drill/outcome.js';
import { copyText, dateOf, saveCsv, textCell, typedCell } from '../lesson/files.js';
import { titleOf } from '../lesson/titles.js';
import type { DrillView } from './view.js';

type View = Pick<DrillView, 'notation' | 'words'>;

/** A spreadsheet rounds a number with more digits than this. */
const EXACT_DIGITS = 15;

const HEADINGS = [
  'columnNumber',
  'columnProblem',
  'columnAnswer',
  'yourAnswer',
  'columnCorrect',
  'columnSeconds',
  'columnMissed',
] as const;

export function download(outcome: DrillOutcome, notes: readonly Wording[], view: View): void {
  const hasComma = view.words.decimalMark === ',';
  const rows = cellsOf(outcome, notes, view, (decimal) => (hasComma ? decimal.replace('.', ',') : decimal));
  const name = `${outcome.heading.slice(0, 80)} ${dateOf(outcome.startedAt).replace(':', '.')}`;
  saveCsv(name, rows, view.words.decimalMark);
}

/** Tells whether it worked. */
export function copy(outcome: DrillOutcome, notes: readonly Wording[], view: View): boolean {
  const quote = (cell: string): string => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);
  const rows = cellsOf(outcome, notes, view, asFraction).map((row) => row.map(quote).join('\t'));
  return copyText(rows.join('\n'));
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
    if (base === 'hex')
      return textCell(decimal.replace(/[\d.]+/, (size) => `0x${format(parse(size), base)}`));
    return decimal.replace(/\D/g, '').length > EXACT_DIGITS ? `'${decimal}` : writeDecimal(decimal);
  };
  // The equals sign keeps 3/4 and 12-3 from opening as dates.
  const problemOf = (expression: string): string =>
    textCell(`${words.decimalMark === ',' ? inNumerals(expression, words.numerals, base) : expression} =`);
  const verdict = grade ? [titleOf({ grade }, lang), words.word(passed ? 'passed' : 'notPassed')] : [];
  return [
    HEADINGS.map((key) => textCell(words.say(key))),
    ...results.map(({ problem, given, correct, ms, missed }, index) => [
      `${index + 1}`,
      problemOf(problem.text),
      value(problem.answer),
      value(given),
      correct ? '1' : '0',
      writeDecimal((ms / 1000).toFixed(1)),
      textCell(missed.join(' ')),
    ]),
    [],
    ...[...notes, ...verdict].map((note) => ['', textCell(note.text)]),
    ['', textCell(words.say('rowTitle')), typedCell(heading)],
    ['', textCell(words.say('rowSeed')), typedCell(seed)],
    ['', textCell(words.say('rowDate')), dateOf(outcome.startedAt)],
    ['', textCell(words.say('attempt')), `${attempt}`],
  ];
}
