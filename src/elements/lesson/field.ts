import { html, type TemplateResult } from 'lit';
import type { SolveError } from '../../arithmetic/error.js';
import type { LessonWords } from '../../locales/lesson.js';

/** A box to type an expression in. What is typed stays, whatever is wrong with it. */
export function field(
  text: string,
  error: SolveError | undefined,
  words: LessonWords,
  work: (text: string) => void,
): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    work(((event.target as HTMLFormElement).elements[0] as HTMLInputElement).value);
  };
  return html`
    <form @submit=${submit}>
      <input
        aria-label=${words.expression}
        aria-describedby="problem"
        aria-invalid=${error !== undefined}
        placeholder="12 * 34 + sqrt 961"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${text}
      />
      <button part="button">${words.work}</button>
    </form>
    ${notice(error, words)}
  `;
}

/** It is on the page while empty, because a screen reader announces only changes to an alert that it knows. */
export function notice(error: SolveError | undefined, words: LessonWords): TemplateResult {
  return html`<p id="problem" class="problem" role="alert">${error && words.problem(error)}</p>`;
}
