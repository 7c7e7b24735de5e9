import { html, type TemplateResult } from 'lit';
import type { Span } from '../../arithmetic/error.js';
import { withoutEnding } from '../../arithmetic/tokens.js';

/** The expression as it was typed, with the digits in use marked, and perhaps an answer. */
export function heading(expression: string, marks: readonly Span[] = [], answer = ''): TemplateResult {
  const text = withoutEnding(expression);
  let end = 0;
  const pieces = marks
    .toSorted((a, b) => a.index - b.index)
    .map((mark) => {
      const before = text.slice(end, mark.index);
      end = mark.index + mark.text.length;
      return html`${before}<mark>${mark.text}</mark>`;
    });
  return html`<p part="expression" class="expression">
    ${pieces}${text.slice(end)}${answer && ` = ${answer}`}
  </p>`;
}
