import { html, nothing, type TemplateResult } from 'lit';
import { POINTS } from '../../exercises/game.js';
import { rhymeIn } from '../../locales/rhyme.js';
import { trainerWords } from '../../locales/trainer.js';
import { explanation, narration, placeName, strokes } from '../lesson/card.js';
import { withoutEquals } from '../lesson/heading.js';
import type { LessonElement } from '../lesson/lesson-element.js';
import type { Highlight } from '../suan-pan/highlight.js';
import type { Exercise } from './exercise.js';
import type { Result, Session } from './session.js';

/** What the card says, and what the abacus points out with it. */
export type Feedback = [card: unknown, highlight?: readonly Highlight[]];

/** The most pressing thing to tell the pupil. */
export function feedback(host: LessonElement, session: Session): Feedback {
  const { player, open, result, game } = session;
  const words = trainerWords[host.language];
  const { carry, hint } = open ?? {};
  if (player.solution) return [narration(host, player), player.highlight];
  if (carry !== undefined) {
    const card = html`<p class="task">${words.carry(placeName(host, carry))}</p>
      ${hint && strokes(host, hint.moves)}`;
    return [card, hint?.moves ?? [{ column: carry }]];
  }
  if (hint?.step) return [explanation(host, hint.step), hint.moves];
  if (hint)
    return [
      html`<p class="task">${words.astray}</p>
        ${strokes(host, hint.moves)}`,
      hint.moves,
    ];

  const [prompt, lit] = open ? opening(host, open) : [];
  const [, tip] =
    Object.entries(words.tips).findLast(([from]) => +from <= (game.list ? 1 : game.level)) ?? [];
  const card = html`
    ${result && !open?.made ? applause(host, result, game.level) : nothing}
    ${game.problem ? html`<p>${prompt} ${tip}</p>` : html`<p class="answer">${words.summary(game.unassisted, game.round)}</p>`}
  `;
  return [card, lit];
}

/** A dividend must start in the right column for its quotient to end at the unit column. */
function opening(host: LessonElement, { solution, made }: Exercise): Feedback | [] {
  const [first] = solution.steps;
  if (first?.task !== 'set' || first.unit === solution.unit) return [];
  const column = first.column + host.abacus.columns - solution.columns;
  return [trainerWords[host.language].start(first.note, placeName(host, column)), made ? [] : [{ column }]];
}

/** It names its problem, because it stays until the first move of the next. */
function applause(
  { language }: LessonElement,
  { exercise, help, risen }: Result,
  level: number,
): TemplateResult {
  const words = trainerWords[language];
  const { problem, solution, given, made, fewest } = exercise;
  const shown = help === 'solution';
  const steps = solution.steps.slice(given);
  const rhymes = steps.length > 3 ? [] : steps.map(({ rhyme = '' }) => rhymeIn(language, rhyme));
  const equation = withoutEquals(problem.text) + (exercise.isNumber ? '' : ` = ${solution.digits}`);
  return html`
    <p class=${shown ? 'task' : 'task right'}>
      <bdi dir="ltr">${equation}</bdi>${shown ? '' : ` · ${words.right} +${POINTS[help]}`}
    </p>
    ${!shown && made > fewest ? html`<p>${words.shorter(fewest, made)} <span lang="zh">${rhymes.join(' ')}</span></p>` : nothing}
    ${risen ? html`<p class="task risen">${words.risen} ${words.rank(level, words.levels[level - 1] ?? '')}</p>` : nothing}
  `;
}
