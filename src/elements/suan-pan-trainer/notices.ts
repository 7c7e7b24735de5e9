import { html, type TemplateResult } from 'lit';
import type { Mistake } from '../../exercises/list.js';
import type { Language } from '../../locales/language.js';
import { lessonWords } from '../../locales/lesson.js';
import { trainerWords } from '../../locales/trainer.js';
import { button } from '../lesson/controls.js';
import type { Session } from './session.js';

/** What is wrong with the page's list, or with saving. */
export function notices(mistakes: readonly Mistake[], session: Session, language: Language): TemplateResult {
  const words = trainerWords[language];
  const { trouble } = session.saver;
  const why = (mistake: Mistake): string =>
    mistake.error ? lessonWords[language].problem(mistake.error) : words.unaskable(mistake);
  const remedy = trouble === 'blocked' ? '' : button(words.replace, () => session.replaceSaved());
  return html`
    <div role="alert">
      ${mistakes.map((mistake) => html`<p class="problem">${words.mistake(mistake)}${why(mistake)}</p>`)}
      ${trouble && html`<p class="problem">${words.storage[trouble]} ${remedy}</p>`}
    </div>
  `;
}
