import { html, nothing } from 'lit';
import { sectionsOf } from '../../sessions/drill/sections.js';
import { activeOf } from '../../sessions/drill/session.js';
import { button } from '../lesson/button.js';
import { titleOf } from '../lesson/titles.js';
import type { DrillView } from './view.js';

/** In a test, a button for each section of the paper goes to its first open problem. */
export function sections({ session, plan, phase, notation, words, dispatch }: DrillView): unknown {
  const all = sectionsOf(plan.grade);
  if (!plan.config.canReturn || all.length < 2) return nothing;
  const { config, run } = activeOf(session);
  const isOpen = run && config.canReturn && phase === 'asking';
  const buttons = all.map(({ kind, from, to }) => {
    const index = isOpen ? run.given.indexOf(null, from) : -1;
    const isOn = Boolean(isOpen && from <= run.at && run.at < to);
    return button({
      label: titleOf({ kind }, notation.lang),
      isOn,
      isIdle: index < 0 || index >= to,
      // To start the section again would clear the beads.
      onClick: () => isOn || dispatch({ type: 'go', index }),
    });
  });
  return html`<div class="choices sections" role="group" aria-label=${words.say('sections')}>
    ${buttons}
  </div>`;
}
