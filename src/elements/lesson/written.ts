// Problems as they stand on paper.
import { html, nothing, type TemplateResult } from 'lit';
import type { Context } from '../../explain/columns.js';
import type { Problem } from '../../exercises/problem.js';
import { rowsOf } from '../../exercises/problems/layout.js';
import { sheetMessages } from '../../locales/sheets.js';
import { format } from '../../model/exact.js';
import { parse } from '../../model/parse.js';
import { writeExpression } from './heading.js';
import { numeric } from './marked.js';

/** Digits in the base, grouped as the language does. */
export function writeNumber(digits: string, { base, lang }: Context): string {
  return sheetMessages.in(lang).number(digits, { base, grouped: true }).replace('-', '−');
}

/** The same for decimal text, such as an answer. */
export function writeValue(value: string, context: Context): string {
  return writeNumber(format(parse(value), context.base) || value, context);
}

/** A keyboard's signs as a school book prints them, one character for one. */
export function withPrintedSigns(expression: string): string {
  return expression.replaceAll('*', '×').replaceAll('/', '÷');
}

/** Long whole numbers are grouped, as in the sums. Digits beside a point or a mark are left as they were typed. */
export function writeLine({ text }: Problem, context: Context): string {
  const grouped = text.replace(/(?<![\w.,'])\d{4,}(?![\w.,'])/g, (digits) =>
    writeNumber(digits, { ...context, lang: 'en' }),
  );
  return writeExpression(withPrintedSigns(grouped), context);
}

/** On paper only a subtracted row has a sign. A screen reader hears the plus too. */
export function columnSum(problem: Problem, context: Context, markedRow?: number): TemplateResult {
  const row = (text: string, index: number): TemplateResult => {
    const number = numeric(writeNumber(text, context));
    return html`<div>
      ${index > 0 && !text.startsWith('-') ? html`<span class="spoken">+</span>` : nothing}${index === markedRow ? html`<mark>${number}</mark>` : number}
    </div>`;
  };
  return html`<div class="rows">${rowsOf(problem, context.base)?.map(row)}</div>`;
}
