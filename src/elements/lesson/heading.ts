import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Span } from '../../arithmetic/error.js';
import { withoutEnding } from '../../arithmetic/tokens.js';
import type { Notation } from '../../explain/columns.js';
import { inNumerals } from '../../locales/in-numerals.js';
import { lessonMessages } from '../../locales/lesson.js';
import type { Wording } from '../../locales/translator.js';
import { withLang } from './text.js';

interface Heading {
  readonly expression: string;
  /** The digits in use. */
  readonly marks?: readonly Span[];
  /** What follows an equals sign: the answer in the base, or a question mark. */
  readonly answer?: string;
  /** The characters to leave room for, so that the type keeps its size when the answer comes. */
  readonly answerLength?: number;
}

/** An expression as the language writes it. A sign stays on one line with the number after it. */
export function writeExpression(expression: string, { base, lang }: Notation): string {
  const text = inNumerals(withoutEnding(expression), lessonMessages.in(lang).numerals, base);
  return text.replaceAll('-', '−').replace(/([+−×÷*/=]) /g, '$1\u00a0');
}

export function heading(
  { expression, marks = [], answer, answerLength }: Heading,
  notation: Notation,
): TemplateResult {
  const text = writeExpression(expression, notation);
  let end = 0;
  const pieces = marks
    .toSorted((a, b) => a.index - b.index)
    .map(({ index, text: { length } }) => {
      const before = text.slice(end, index);
      end = index + length;
      return html`${breakable(before)}<mark>${text.slice(index, end)}</mark>`;
    });
  const rest = text.slice(end) + (answer ? ` =\u00a0${writeExpression(answer, notation)}` : '');
  // A page translator may replace the text nodes that Lit would write to, so new text gets new ones.
  const content = keyed(JSON.stringify([text, marks, answer]), html`${pieces}${breakable(rest)}`);
  return title(
    html`<bdi dir="ltr" translate="no">${content}</bdi>`,
    text.length + (answerLength ? answerLength + ' = '.length : 0),
  );
}

/** An expression with no spaces wraps before a sign, since one that wraps inside a number reads as another. */
export function breakable(text: string): unknown[] {
  return text.split(/(?=[+−×÷*/])/).map((piece) => (/^[+−×÷*/]/.test(piece) ? html`<wbr />${piece}` : piece));
}

/** Words in the expression's place. */
export function wordsHeading(wording: Wording): TemplateResult {
  return title(withLang(wording), wording.text.length);
}

function title(content: unknown, length: number): TemplateResult {
  // Bound as a property, because a strict Content Security Policy refuses the attribute.
  return html`<p part="expression" class="expression" .style=${`--_length: ${length}`}>${content}</p>`;
}
