import { html, type TemplateResult } from 'lit';
import type { ProblemKind } from '../../problems/recipe.js';
import { sectionsOf } from '../../sessions/drill/sections.js';
import { activeOf } from '../../sessions/drill/session.js';
import { withLang } from '../lesson/text.js';
import { titleOf } from '../lesson/titles.js';
import type { DrillView } from './view.js';

/** The names of three sections would not fit beside the clock on a phone. */
const SIGNS: Partial<Record<ProblemKind, string>> = { sum: '+', product: '×', quotient: '÷' };

/** While a paper is sat as a test or shown to a class, a button for each of its sections goes to the first open problem there. */
export function sections({
  session,
  plan,
  notation,
  words,
  dispatch,
}: DrillView): TemplateResult | undefined {
  const all = sectionsOf(plan.grade);
  const { config, run } = activeOf(session);
  if (!run || run.isOver || !(config.canReturn || config.isClass) || all.length < 2) return undefined;
  const buttons = all.map(({ kind, from, to }) => {
    const index = run.given.indexOf(null, from);
    const isDone = index < 0 || index >= to;
    const isInHand = from <= run.at && run.at < to;
    const title = titleOf({ kind }, notation.lang);
    return html`<button
      type="button"
      part="button"
      data-sign=${SIGNS[kind] as string}
      title=${title.text}
      aria-disabled=${isDone}
      aria-pressed=${isInHand}
      @click=${() => isDone || isInHand || dispatch({ type: 'go', index })}
    >
      <span class="spoken">${withLang(title)}</span>
    </button>`;
  });
  return html`<div class="choices sections" role="group" aria-label=${words.say('sections')}>
    ${buttons}
  </div>`;
}
