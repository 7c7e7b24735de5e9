import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ruleMessages } from '../../locales/rules.js';
import { isOnlyNumber } from '../../problems/problem.js';
import type { Scene } from '../../sessions/scene.js';
import { celebration } from '../lesson/celebration.js';
import { heading, wordsHeading, writeExpression } from '../lesson/heading.js';
import type { TrainerView } from './view.js';

/** The problem. Once it is answered, the card says it with its answer. */
export function question(view: TrainerView, scene: Scene): TemplateResult {
  const { result, progress, exercise } = view.session;
  const isAsking = progress.mode === 'exercise';
  const isCheering = isAsking && result?.exercise.outcome === 'right';
  return html`<div class="question">
    <div data-say=${isAsking && exercise?.outcome ? nothing : 'problem'}>${title(view, scene)}</div>
    ${isCheering ? keyed(result, celebration(result.isNewLevel || result.endsList)) : nothing}
  </div>`;
}

function title({ session, notation, words }: TrainerView, { step }: Scene): unknown {
  const { progress, calculator, aside, exercise } = session;
  const marks = step?.marks;
  if (progress.mode === 'calculator')
    return calculator.playback && heading({ expression: calculator.expression, marks }, notation);
  if (aside?.kind === 'example') return heading({ expression: aside.text, marks }, notation);
  if (!exercise) return progress.game.round > 0 ? wordsHeading(words.word('finished')) : nothing;

  const { problem, solution, outcome } = exercise;
  if (isOnlyNumber(problem, notation.base)) {
    return wordsHeading(
      ruleMessages.in(notation.lang).word('taskSet', { note: writeExpression(problem.text, notation) }),
    );
  }
  const answer = outcome ? solution.digits : '?';
  return heading({ expression: problem.text, marks, answer, answerLength: solution.digits.length }, notation);
}
