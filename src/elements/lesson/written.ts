// Problems as they stand on paper.
import { guard } from 'lit/directives/guard.js';
import type { Notation } from '../../explain/columns.js';
import { sheetMessages } from '../../locales/sheets.js';
import { format } from '../../model/exact.js';
import { parse } from '../../model/parse.js';
import type { Base } from '../../model/settings.js';
import { rowsOf, type Problem } from '../../problems/problem.js';
import { create, div } from '../shared/dom.js';
import { writeExpression } from './heading.js';

/** Digits in the base, grouped as the language does. */
export function writeNumber(digits: string, { base, lang }: Notation): string {
  return sheetMessages.in(lang).number(digits, { base, grouped: true }).replace('-', '−');
}

/** The same for decimal text, such as an answer. Under the `rows` of a sum, it has as many places as they have. */
export function writeValue(value: string, notation: Notation, rows: readonly string[] = []): string {
  if (value.startsWith('-')) return writeNumber(`-${digitsOf(value.slice(1), notation, rows)}`, notation);
  return writeNumber(digitsOf(value, notation, rows), notation);
}

function digitsOf(size: string, { base }: Notation, rows: readonly string[]): string {
  return withPlaces(format(parse(size), base) || size, mostPlacesOf(rows));
}

/** A sum's answer has the places of its rows, or those that it was rounded to if they are fewer. No other is padded. */
export function writeAnswer(problem: Problem, notation: Notation): string {
  const { answer, roundTo } = problem;
  const rows = rowsOf(problem, notation.base);
  if (roundTo === undefined || !rows) return writeValue(answer, notation, rows);
  return writeNumber(withPlaces(answer, Math.min(roundTo, mostPlacesOf(rows))), notation);
}

/** The rows of a sum all get the same number of places, as in 12.50 and 3.25, so that their decimal marks line up. */
export function writeRows(rows: readonly string[], notation: Notation): string[] {
  const places = mostPlacesOf(rows);
  return rows.map((row) => writeNumber(withPlaces(row, places), notation));
}

function mostPlacesOf(rows: readonly string[]): number {
  return Math.max(0, ...rows.map((row) => row.split('.')[1]?.length ?? 0));
}

function withPlaces(digits: string, places: number): string {
  if (places === 0) return digits;
  const [whole, fraction = ''] = digits.split('.');
  return `${whole}.${fraction.padEnd(places, '0')}`;
}

/** A keyboard's signs as a school book prints them, one character for one. */
export function withPrintedSigns(expression: string): string {
  return expression.replaceAll('*', '×').replaceAll('/', '÷');
}

/** Long numbers are grouped, as in the sums. Digits after a point, or beside a mark, are left as they were typed. */
export function writeLine({ text }: Problem, notation: Notation): string {
  const grouped = text.replace(/(?<![\w.,'])\d{4,}(?![\w,']|\.(?!\d))/g, (digits) =>
    writeNumber(digits, { ...notation, lang: 'en' }),
  );
  return writeExpression(withPrintedSigns(grouped), notation);
}

/** A problem's rows, one under another. */
export function columnSum(problem: Problem, notation: Notation, markedRow?: number): unknown {
  return columnOf(writeRows(rowsOf(problem, notation.base) ?? [], notation), notation.base, markedRow);
}

/**
 * The same for rows that are written out already. On paper only a subtracted row has a sign, but a screen reader
 * hears the plus too. They are plain elements, because templates would double the nodes of a class set.
 */
export function columnOf(rows: readonly string[], base: Base, markedRow?: number): unknown {
  const row = (text: string, index: number): Element => {
    const number = create('bdi', { dir: 'ltr', translate: 'no' }, text);
    const plus = index > 0 && !text.startsWith('−') ? [create('span', { class: 'spoken' }, '+')] : [];
    return create('div', {}, ...plus, index === markedRow ? create('mark', {}, number) : number);
  };
  // A screen reader would lose its place in rows that were made again at every tick of the drill's clock.
  return guard([base, markedRow, ...rows], () => div(`rows ${base}`, ...rows.map(row)));
}
