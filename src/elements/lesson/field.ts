import { html, type TemplateResult } from 'lit';
import type { SolveError } from '../../arithmetic/error.js';
import { catchSolveError } from '../../arithmetic/try-solve.js';
import type { Notation } from '../../explain/columns.js';
import { wordSolveError } from '../../locales/expression-errors.js';
import { lessonMessages } from '../../locales/lesson.js';
import { readExpression } from '../../locales/read.js';
import { withLang } from './text.js';

interface Field {
  readonly text: string;
  readonly isInvalid: boolean;
  onDraft?(typed: string): void;
  /** It gets the expression with a point in its numbers, or why they could not be read. */
  onWork(expression: string | SolveError, typed: string): void;
}

/** A box to type an expression in. What is typed stays, whatever is wrong with it. */
export function field({ text, isInvalid, onDraft, onWork }: Field, { base, lang }: Notation): TemplateResult {
  const words = lessonMessages.in(lang);
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = (event.currentTarget as Element).closest('form')?.querySelector('input')?.value ?? '';
    onWork(
      catchSolveError(() => readExpression(typed, base, words.numerals)),
      typed,
    );
  };
  // A sandboxed frame may forbid submitting a form. Enter still clicks the form's button there.
  return html`
    <form @submit=${submit}>
      <input
        aria-label=${words.say('expression')}
        lang=${words.langOf('expression')}
        aria-describedby="problem"
        aria-invalid=${isInvalid}
        placeholder="12 * 34 + sqrt 961"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${text}
        @input=${({ target }: Event) => onDraft?.((target as HTMLInputElement).value)}
      />
      <button part="button" @click=${submit}>${withLang(words.word('work'))}</button>
    </form>
  `;
}

/** Why an expression cannot be worked. It is on the page while empty, because the field is described by it. */
export function expressionAlert(error: SolveError | undefined, lang: string, typed?: string): TemplateResult {
  return html`<p id="problem" class=${error ? 'problem' : ''} data-say="result">
    ${withLang(error && wordSolveError(error, lang, typed))}
  </p>`;
}
