import { html, nothing, type TemplateResult } from 'lit';
import { lessonMessages } from '../../locales/lesson.js';
import { LEVEL_NAMES } from '../../locales/trainer.js';
import { POINTS, POINTS_PER_LEVEL } from '../../sessions/trainer/game.js';
import { button } from '../lesson/button.js';
import { field } from '../lesson/field.js';
import { icon } from '../lesson/icons.js';
import { playbackButtons, type PlaybackView } from '../lesson/playback-controls.js';
import { rod } from '../lesson/progress-rod.js';
import { numeric, withLang } from '../lesson/text.js';
import type { TrainerView } from './view.js';

/** The top row: where the pupil is, or the calculator's field; and the way to the other mode. */
export function bar(view: TrainerView, onPick: (level: number) => void): TemplateResult {
  const { session, words, offers, dispatch } = view;
  const isAsking = session.progress.mode === 'exercise';
  const other = isAsking ? 'calculator' : 'exercises';
  const mode = button({
    label: words.word(other),
    icon: other,
    look: 'tool',
    onClick: () => dispatch({ type: 'mode', mode: isAsking ? 'calculator' : 'exercise' }),
  });
  return html`<div class="bar">
    ${isAsking ? scoreboard(view, onPick) : calculatorField(view)}${offers('mode') ? mode : nothing}
  </div>`;
}

/** How far it is to the next level, or to the end of a list or a review. */
export function progressRod(view: TrainerView): TemplateResult {
  const { words, session } = view;
  const { done, count } = countOf(view) ?? {
    done: session.progress.game.earned / POINTS.none,
    count: POINTS_PER_LEVEL / POINTS.none,
  };
  const place = { step: words.number(`${Math.floor(done)}`), count: words.number(`${count}`) };
  // As a progress bar it would be read out, in per cent, over every right answer.
  return html`<div
    role="img"
    lang=${words.langOf('progress')}
    aria-label="${words.say('progress')} ${lessonMessages.in(view.notation.lang).say('stepOf', place)}"
  >
    ${rod(done, count)}
  </div>`;
}

function countOf({
  session: { review, progress },
}: TrainerView): { done: number; count: number } | undefined {
  if (review) return { done: review.done, count: review.sums.length };
  return progress.game.list && { done: progress.game.round, count: progress.game.list.length };
}

function scoreboard(view: TrainerView, onPick: (level: number) => void): TemplateResult {
  const { session, words, offers, dispatch } = view;
  const count = session.progress.game.score;
  const score = words.number(`${count}`);
  const rules = button({
    label: words.word('myRules'),
    icon: 'rules',
    look: 'tool',
    onClick: () => dispatch({ type: 'rules' }),
  });
  const endReview = button({
    label: words.word(session.progress.game.list ? 'backToQuestion' : 'endRound'),
    icon: 'close',
    look: 'tool',
    onClick: () => dispatch({ type: 'close' }),
  });
  return html`
    ${session.review ? endReview : nothing}
    <div class="position">${position(view, onPick)}</div>
    <p class="score">
      ${icon('star')}<span aria-hidden="true">${numeric(score)}</span>
      <span class="spoken">${withLang(words.word('points', { score, count }))}</span>
    </p>
    ${offers('rules') ? rules : nothing}
  `;
}

function position(view: TrainerView, onPick: (level: number) => void): unknown {
  const { session, words, offers } = view;
  const write = (number: number): string => words.number(`${number}`);
  const list = countOf(view);
  if (list) {
    const number = session.exercise && !session.exercise.outcome ? list.done + 1 : list.done;
    return list.count > 0
      ? withLang(words.word('question', { number: write(number), count: write(list.count) }))
      : nothing;
  }
  const { level } = session.progress.game;
  const names = LEVEL_NAMES.map((key, index) => ({
    text: words.say('levelOption', { level: write(index + 1), name: words.say(key) }),
    lang: words.langOf(key),
  }));
  if (!offers('level')) return withLang(names[level - 1]);
  return html`<select
    lang=${words.langOf('level')}
    aria-label=${words.say('level')}
    @change=${({ target }: Event) => onPick((target as HTMLSelectElement).selectedIndex + 1)}
  >
    ${names.map(({ text, lang }, index) => html`<option lang=${lang} .selected=${index + 1 === level} .textContent=${text}></option>`)}
  </select>`;
}

function calculatorField({ session: { calculator }, notation, dispatch }: TrainerView): TemplateResult {
  return field(
    {
      text: calculator.draft,
      isInvalid: Boolean(calculator.error),
      onDraft: (text) => dispatch({ type: 'draft', text }),
      onWork: (expression, text) => {
        dispatch({ type: 'draft', text });
        dispatch({ type: 'work', expression });
      },
    },
    notation,
  );
}

/** The bottom row. While steps are being shown, their controls take the place of the help. */
export function actions(view: TrainerView, playback: PlaybackView | undefined): TemplateResult {
  return html`<div class="actions">
    ${firstButton(view)}${playback ? playbackButtons(playback) : help(view)}
  </div>`;
}

function firstButton({ session, words, offers, dispatch }: TrainerView): unknown {
  const { progress, exercise, aside } = session;
  if (aside?.kind === 'example') {
    return button({
      label: words.word('backToQuestion'),
      icon: 'close',
      onClick: () => dispatch({ type: 'close' }),
    });
  }
  const isAsking = progress.mode === 'exercise';
  const reset = (): void => dispatch({ type: 'reset' });
  if (isAsking && exercise?.outcome === 'shown' && exercise.waits)
    return button({ label: words.word('goOn'), icon: 'check', look: 'primary', onClick: reset });
  if (isAsking && (!offers('reset') || progress.game.list?.length === 0)) return nothing;
  if (!isAsking || exercise) return button({ label: words.word('reset'), icon: 'reset', onClick: reset });
  // The way to erase the score is on the card, so that a second tap here keeps it.
  const isInDoubt = aside?.kind === 'restart';
  return button({
    label: words.word(isInDoubt ? 'keepScore' : 'startAgain'),
    icon: isInDoubt ? 'close' : 'reset',
    look: 'primary',
    onClick: () => dispatch({ type: isInDoubt ? 'close' : 'offer-restart' }),
  });
}

function help({ session: { progress, exercise }, words, offers, dispatch }: TrainerView): unknown {
  if (progress.mode === 'calculator' || !exercise) return nothing;
  const isIdle = Boolean(exercise.outcome);
  const hint = button({
    label: words.word('hint'),
    icon: 'hint',
    isIdle,
    onClick: () => dispatch({ type: 'hint' }),
  });
  const show = button({
    label: words.word('showSolution'),
    icon: 'play',
    isIdle,
    onClick: () => dispatch({ type: 'show', waits: true }),
  });
  const check = button({
    label: words.word('check'),
    icon: 'check',
    look: 'primary',
    isIdle,
    onClick: () => dispatch({ type: 'check' }),
  });
  return html`${offers('hint') ? hint : nothing}${offers('solution') ? show : nothing}${offers('check') || exercise.needsCheck ? check : nothing}`;
}
