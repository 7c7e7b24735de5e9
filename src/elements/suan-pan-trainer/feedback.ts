import { html, nothing, type TemplateResult } from 'lit';
import { withoutEnding } from '../../arithmetic/tokens.js';
import { POINTS } from '../../exercises/game.js';
import { rhymeIn } from '../../locales/rhyme.js';
import { trainerWords } from '../../locales/trainer.js';
import { explanation, narration, placeName, strokes } from '../lesson/card.js';
import type { LessonElement } from '../lesson/lesson-element.js';
import type { Highlight } from '../suan-pan/highlight.js';
import type { Result, Session } from './session.js';

/** What the card says, and what the abacus points out with it. */
type Feedback = [card: unknown, highlight?: readonly Highlight[]];

/** The most pressing thing to tell the pupil. */
export function feedback(host: LessonElement, session: Session): Feedback {
  const { player, open, result, game } = session;
  const words = trainerWords[host.language];
  const { hint, opening } = open ?? {};
  const carry = hint?.carry ?? open?.carry;
  if (player.solution) return [narration(host, player), player.highlight];
  if (hint?.step) return [explanation(host, hint.step), hint.moves];
  if (hint || carry !== undefined) {
    const total = open?.carry === undefined ? '' : words.total;
    const text = carry === undefined ? words.astray : total + words.carry(placeName(host, carry));
    const card = html`<p class="task">${text}</p>
      ${hint && strokes(host, hint.moves)}`;
    return [card, hint?.moves ?? [{ column: Number(carry) }]];
  }

  const [, tip] =
    Object.entries(words.tips).findLast(([from]) => +from <= (game.list ? 1 : game.level)) ?? [];
  const prompt = opening && words.start(opening.label, placeName(host, opening.from));
  return [
    html`
      ${result && applause(host, result, game.level)}
      ${game.problem ? html`<p>${prompt} ${tip}</p>` : html`<p class="answer">${words.summary(game.unassisted, game.round)}</p>`}
    `,
  ];
}

/** It names its problem, because it stays until the first move of the next. */
function applause(
  { language }: LessonElement,
  { exercise, help, risen }: Result,
  level: number,
): TemplateResult {
  const words = trainerWords[language];
  const { problem, solution, given, made, fewest, typed } = exercise;
  const shown = made === 0 && help === 'solution';
  const steps = solution.steps.slice(given);
  const rhymes = steps.length > 3 ? [] : steps.map(({ rhyme = '' }) => rhymeIn(language, rhyme));
  const equation = withoutEnding(problem.text) + (exercise.isNumber ? '' : ` = ${solution.digits}`);
  return html`
    <p class=${shown ? 'task' : 'task right'}>
      <bdi dir="ltr">${equation}</bdi>${shown ? '' : ` · ${words.right} +${POINTS[help]}`}
    </p>
    ${!typed && made > fewest ? html`<p>${words.shorter(fewest, made)} <span lang="zh">${rhymes.join(' ')}</span></p>` : nothing}
    ${risen ? html`<p class="task risen">${words.risen} ${words.rank(level, words.levels[level - 1] ?? '')}</p>` : nothing}
  `;
}
