import { html, nothing, type TemplateResult } from 'lit';
import { cardOf, strokesOf } from '../../explain/card.js';
import { nameColumn } from '../../explain/columns.js';
import { wordRhyme } from '../../locales/rhyme.js';
import { LEVEL_NAMES, wordTip } from '../../locales/trainer.js';
import type { Wording } from '../../locales/translator.js';
import { levelOfStep } from '../../problems/levels.js';
import { isOnlyNumber } from '../../problems/problem.js';
import type { StorageTrouble } from '../lesson/saver.js';
import { openingOf, type Scene } from '../../sessions/scene.js';
import {
  columnToExchange,
  fewestMoves,
  isAtOpening,
  showsTotal,
  type Exercise,
} from '../../sessions/trainer/exercise.js';
import {
  exampleFor,
  playbackOfTrainer,
  type Result,
  type TrainerSession,
} from '../../sessions/trainer/state.js';
import type { Highlight } from '../abacus/view/highlight.js';
import { button } from '../lesson/button.js';
import { playbackCard, stepCard, strokeList, whereToStart } from '../lesson/card.js';
import { expressionAlert } from '../lesson/field.js';
import { writeExpression } from '../lesson/heading.js';
import { icon } from '../lesson/icons.js';
import { storageNotice } from '../lesson/storage-notice.js';
import { highlightOf } from '../lesson/scene-view.js';
import { numeric, withLang } from '../lesson/text.js';
import type { TrainerView } from './view.js';

export function card(view: TrainerView, scene: Scene): TemplateResult {
  const { session, notation, words, offers, dispatch } = view;
  const { progress, calculator, exercise, aside } = session;
  const isUntouched = exercise?.moves === 0 && !exercise.hint && !exercise.isWrong;
  const example = button({
    label: words.word('seeExample'),
    icon: 'play',
    look: 'link',
    onClick: () => dispatch({ type: 'example' }),
  });
  const restart = button({
    label: words.word('confirmRestart'),
    icon: 'reset',
    look: 'link',
    onClick: () => dispatch({ type: 'reset' }),
  });
  return html`<div part="card" class="card">
    ${expressionAlert(progress.mode === 'calculator' ? calculator.error : undefined, notation.lang)}
    <div class="message" data-say=${session.result && !playbackOfTrainer(session) ? 'result' : 'advice'}>
      ${message(view, scene)}
    </div>
    ${offers('solution') && isUntouched && !aside && exampleFor(session) ? example : nothing}
    ${aside?.kind === 'restart' ? restart : nothing}
  </div>`;
}

/** What the abacus points out beside the card. */
export function highlight({ session }: TrainerView, scene: Scene): readonly Highlight[] {
  const { exercise, progress } = session;
  if (playbackOfTrainer(session)) return highlightOf(scene);
  if (progress.mode === 'calculator' || !exercise) return [];
  const { hint } = exercise;
  const column = hint?.kind === 'exchange' ? hint.column : columnToExchange(exercise);
  if (hint?.moves.length) return hint.moves;
  return column === undefined ? [] : [{ column }];
}

/** The most pressing thing to tell the pupil. */
function message(view: TrainerView, scene: Scene): unknown {
  const { session, notation, words } = view;
  const { progress, calculator, exercise, result, reviewed, aside } = session;
  const playback = playbackOfTrainer(session);
  const endOfReview =
    result && reviewed && !aside && progress.mode === 'exercise' ? reviewSummary(view, reviewed) : undefined;
  if (playback) return html`${playbackCard(playback, notation)}${endOfReview}`;
  if (progress.mode === 'calculator')
    return calculator.error ? nothing : html`<p>${withLang(words.word('calculatorTip'))}</p>`;
  if (aside?.kind === 'restart') return html`<p class="verdict">${withLang(words.word('askRestart'))}</p>`;
  if (result && endOfReview) return html`${applause(view, result)}${endOfReview}`;
  if (!exercise) return html`${result && applause(view, result)}${summary(view)}`;
  return advice(view, exercise, scene) ?? html`${result && applause(view, result)}${tip(view, exercise)}`;
}

function advice(
  { notation, words }: TrainerView,
  exercise: Exercise,
  scene: Scene,
): TemplateResult | undefined {
  const { hint, isWrong, outcome } = exercise;
  if (outcome) return undefined;
  const stepMade = exercise.attempt.readings[0].position.last?.main;
  // The pupil's frame has its ones column where the answer will end from the start, so no hint moves it.
  if (hint?.kind === 'step')
    return stepCard(cardOf(hint.step, stepMade && { ...stepMade, unit: hint.step.unit }, notation));
  const strokes = strokeList(strokesOf(hint?.moves ?? [], scene, notation));
  if (hint?.kind === 'back')
    return html`<p class="verdict">${withLang(words.word('moveBack'))}</p>
      ${strokes}`;
  if (isWrong)
    return html`<p class="verdict">${withLang(words.word('wrongTotal'))}</p>
      <p>${withLang(words.word('tryAgain'))}</p>`;
  const column = hint?.column ?? columnToExchange(exercise);
  if (column === undefined) return undefined;
  return html`<p class="task">
      ${showsTotal(exercise) ? withLang(words.word('rightTotal')) : nothing}
      ${withLang(words.word('nowCarry', { place: nameColumn(scene, column, notation) }))}
    </p>
    ${strokes}`;
}

function tip(
  { session: { progress, review, result }, notation, words }: TrainerView,
  exercise: Exercise,
): unknown {
  const { game } = progress;
  const opening = openingOf(exercise.solution);
  if (exercise.outcome) return nothing;
  const pressCheck = exercise.needsCheck ? withLang(words.word('pressCheck')) : nothing;
  if (opening && isAtOpening(exercise))
    return html`<p>${withLang(whereToStart(opening, notation))} ${pressCheck}</p>`;
  if (exercise.needsCheck) return html`<p>${pressCheck}</p>`;
  // The card has no room for a tip beside the applause for the last answer.
  if (result) return nothing;
  // A sum of a review is there for one rule, which may be from another level than the pupil's.
  const ownLevel = game.list ? 1 : game.level;
  const level = review ? Math.max(...exercise.solution.steps.map(levelOfStep)) : ownLevel;
  // It comes back at each first move, when a pupil who listens wants to hear the beads.
  return html`<p data-unsaid>${withLang(wordTip(level, notation.lang))}</p>`;
}

function summary({ session, words }: TrainerView): TemplateResult {
  const { unassisted, round } = session.progress.game;
  const counts = { unassisted: words.number(`${unassisted}`), count: words.number(`${round}`) };
  return html`<p class="verdict">
    ${withLang(round > 0 ? words.word('summary', counts) : words.word('noQuestions'))}
  </p>`;
}

function reviewSummary(
  { words }: TrainerView,
  { unassisted, count }: NonNullable<TrainerSession['reviewed']>,
): TemplateResult {
  const counts = { unassisted: words.number(`${unassisted}`), count: words.number(`${count}`) };
  return html`<p><b>${withLang(words.word('roundOver'))}</b> ${withLang(words.word('summary', counts))}</p>`;
}

/** It names its problem, because it stays until the first move of the next. */
function applause(view: TrainerView, { exercise, points, isNewLevel }: Result): TemplateResult {
  const { session, notation, words } = view;
  const { problem, solution, outcome } = exercise;
  const { level } = session.progress.game;
  const equation =
    writeExpression(problem.text, notation) +
    (isOnlyNumber(problem, notation.base) ? '' : ` = ${writeExpression(solution.digits, notation)}`);
  if (outcome === 'shown') return html`<p class="task">${numeric(equation)}</p>`;
  const name = words.say(LEVEL_NAMES[level - 1] ?? 'level');
  // "Plus 10" would be heard as the start of the next sum, so a screen reader is given "10 points".
  const score = words.number(`${points}`);
  const remark = points === 0 ? html`<p>${withLang(words.word('noPoints'))}</p>` : shorterWay(view, exercise);
  return html`
    <p class="verdict right">
      ${icon('check')} ${numeric(equation)} <span class="dot">·</span> ${withLang(words.word('right'))}
      <span aria-hidden="true">${numeric(`+${score}`)}</span>
      <span class="spoken">${withLang(words.word('points', { score, count: points }))}</span>
    </p>
    ${isNewLevel ? html`<p class="task new-level">${icon('star')} ${withLang(words.word('levelUp', { level: words.number(`${level}`), name }))}</p>` : remark}
  `;
}

function shorterWay({ notation, words }: TrainerView, exercise: Exercise): unknown {
  const { moves = 0, attempt } = exercise;
  const fewest = fewestMoves(exercise);
  if (moves <= fewest || fewest === 0) return nothing;
  const steps = attempt.ways[0].groups.flatMap((group) => group.steps);
  // A long list of rhymes would teach nothing.
  const rhymes =
    steps.length > 3
      ? []
      : steps.filter((step) => cardOf(step, undefined, notation).rhyme).map(({ rhyme }) => rhyme);
  return html`<p>
    ${withLang(words.word('fewerMoves', { made: words.number(`${moves}`), fewest: words.number(`${fewest}`) }))}
    <span part="rhyme">${withLang(wordRhyme(rhymes.join(' '), notation.lang))}</span>
  </p>`;
}

/** What is wrong with the page's list, or with saving. */
export function notices(
  { notation }: TrainerView,
  aboutList: readonly Wording[],
  trouble: StorageTrouble | undefined,
  onReplace: () => void,
): TemplateResult {
  return html`<div class="notices" role="alert">
    ${aboutList.map((line) => html`<p class="problem">${withLang(line)}</p>`)}
    ${storageNotice(trouble, notation.lang, onReplace)}
  </div>`;
}
