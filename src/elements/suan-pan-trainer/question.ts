import { html, type TemplateResult } from 'lit';
import type { Language } from '../../locales/language.js';
import { ruleWords } from '../../locales/rules.js';
import { trainerWords } from '../../locales/trainer.js';
import { heading } from '../lesson/heading.js';
import type { Session } from './session.js';

/** The problem. A new one is announced, but not the marks that a hint or a solution moves along it. */
export function question(session: Session, language: Language): TemplateResult {
  const { exercise, player } = session;
  const live = player.solution || exercise?.hint ? 'off' : 'polite';
  return html`<div class=${exercise?.done ? 'solved' : ''} aria-live=${live} aria-atomic="true">
    ${title(session, language)}
  </div>`;
}

function title({ exercise, player }: Session, language: Language): TemplateResult {
  if (!exercise) return heading(trainerWords[language].finished);
  const { problem, solution, done, isNumber, hint } = exercise;
  if (isNumber) return heading(ruleWords[language].tasks.set(problem.text));
  return heading(problem.text, (player.current ?? hint?.step)?.marks, done ? solution.digits : '?');
}
