// Problems as they stand on paper.
import { html, nothing, type TemplateResult } from 'lit';
import type { Notation } from '../../explain/columns.js';
import { sheetMessages } from '../../locales/sheets.js';
import { format } from '../../model/exact.js';
import { parse } from '../../model/parse.js';
import { rowsOf, type Problem } from '../../problems/problem.js';
import { writeExpression } from './heading.js';
import { numeric } from './text.js';

/** Digits in the base, grouped as the language does. */
export function writeNumber(digits: string, { base, lang }: Notation): string {
  return sheetMessages.in(lang).number(digits, { base, grouped: true }).replace('-', '−');
}

/** The same for decimal text, such as an answer. */
export function writeValue(value: string, notation: Notation): string {
  return writeNumber(format(parse(value), notation.base) || value, notation);
}

/** A keyboard's signs as a school book prints them, one character for one. */
export function withPrintedSigns(expression: string): string {
  return expression.replaceAll('*', '×').replaceAll('/', '÷');
}

/** Long whole numbers are grouped, as in the sums. Digits beside a point or a mark are left as they were typed. */
export function writeLine({ text }: Problem, notation: Notation): string {
  const grouped = text.replace(/(?<![\w.,'])\d{4,}(?![\w.,'])/g, (digits) =>
    writeNumber(digits, { ...notation, lang: 'en' }),
  );
  return writeExpression(withPrintedSigns(grouped), notation);
}

/** On paper only a subtracted row has a sign. A screen reader hears the plus too. */
export function columnSum(problem: Problem, notation: Notation, markedRow?: number): TemplateResult {
  const row = (text: string, index: number): TemplateResult => {
    const number = numeric(writeNumber(text, notation));
    return html`<div>
      ${index > 0 && !text.startsWith('-') ? html`<span class="spoken">+</span>` : nothing}${index === markedRow ? html`<mark>${number}</mark>` : number}
    </div>`;
  };
  return html`<div class="rows">${rowsOf(problem, notation.base)?.map(row)}</div>`;
}
