import { html, type TemplateResult } from 'lit';
import type { LessonWords } from '../../locales/lesson.js';

/** A box to type an expression in. What is typed stays, whatever is wrong with it. */
export function field(
  text: string,
  problem: string,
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
        aria-invalid=${problem !== ''}
        placeholder="12 * 34 + sqrt 961"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${text}
      />
      <button part="button">${words.work}</button>
    </form>
    ${notice(problem)}
  `;
}

/** It is on the page while empty, because a screen reader announces only changes to an alert that it knows. */
export function notice(problem: string): TemplateResult {
  return html`<p id="problem" class="problem" role="alert">${problem}</p>`;
}
