// The buttons around an open unit.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { drillMessages } from '../../locales/drill.js';
import { lessonMessages } from '../../locales/lesson.js';
import { trainerMessages } from '../../locales/trainer.js';
import { recordOf } from '../../sessions/course/progress.js';
import { canSkip, lengthOf, type Visit } from '../../sessions/course/session.js';
import { isInTheHead, type Task } from '../../sessions/course/task.js';
import { button } from '../lesson/button.js';
import { rod } from '../lesson/progress-rod.js';
import { withLang } from '../lesson/text.js';
import type { Picture } from './picture.js';
import type { CourseView } from './view.js';

const PHASES = {
  watch: 'phaseWatch',
  guided: 'phaseGuided',
  alone: 'phaseAlone',
  review: 'phaseReview',
} as const;

/** More beads than this would not fit between the buttons on a phone. */
const MOST_BEADS = 8;

export function topBar(view: CourseView, visit: Visit): TemplateResult {
  const { session, words, dispatch } = view;
  const count = lengthOf(session, visit);
  const done = doneIn(view, visit, count);
  return html`<div class="bar">
    ${button({ label: words.word('toMap'), icon: 'back', look: 'tool', onClick: () => dispatch({ type: 'leave' }) })}
    <div class="progress">
      ${rod(done, count, MOST_BEADS)}
      <small data-say="phase">${withLang(words.word(PHASES[visit.phase]))}</small>
      <span class="spoken"
        >${withLang(words.word('stepsDone', { done: words.number(`${done}`), count: words.number(`${count}`) }))}</span
      >
    </div>
    ${aloudSwitch(view, 'tool')}
  </div>`;
}

/** While the pupil is being shown the way, it skips to working alone. After that it gives a hint. */
export function helpButton({ notation, words, dispatch }: CourseView, visit: Visit): TemplateResult {
  const { screen } = visit;
  if (canSkip(visit))
    return button({
      label: words.word('skip'),
      icon: 'skip',
      look: 'tool',
      onClick: () => dispatch({ type: 'skip' }),
    });
  return button({
    label: trainerMessages.in(notation.lang).word('hint'),
    icon: 'hint',
    look: 'tool',
    isIdle: screen.kind !== 'task' || screen.task.outcome !== undefined,
    onClick: () => dispatch({ type: 'hint' }),
  });
}

function doneIn({ session }: CourseView, { unit, phase, step, screen }: Visit, count: number): number {
  if (screen.kind === 'mastered') return count;
  const isAnswered = screen.kind === 'task' && screen.task.outcome !== undefined && !screen.isEasierStep;
  if (phase !== 'alone') return step + Number(isAnswered);
  const { stage, earned } = recordOf(session.progress, unit);
  return stage === 'alone' ? earned : count;
}

export function aloudSwitch(
  { words, isAloud, dispatch }: CourseView,
  look: 'tool' | 'plain',
): TemplateResult {
  return button({
    label: words.word('readAloud'),
    icon: isAloud ? 'sound' : 'silence',
    look,
    isOn: isAloud,
    onClick: () => dispatch({ type: 'aloud', isAloud: !isAloud }),
  });
}

/** Check while there is something to answer, and otherwise Next. It is one button, so it keeps the focus. */
export function mainButton({ notation, dispatch, submit }: CourseView, { screen }: Visit): TemplateResult {
  const isAsking = screen.kind === 'task' && !screen.task.outcome;
  return button({
    label: isAsking
      ? trainerMessages.in(notation.lang).word('check')
      : lessonMessages.in(notation.lang).word('next'),
    icon: isAsking ? 'check' : 'next',
    look: 'primary',
    onClick: isAsking ? submit : () => dispatch({ type: 'next' }),
  });
}

/** The answer's box is a real input, so typing and dictation work. */
export function answerBox(
  { notation, dispatch }: CourseView,
  { question, typed, outcome }: Task,
): TemplateResult {
  const words = drillMessages.in(notation.lang);
  return html`<span class="keypad"
    ><input
      class=${outcome ? 'right' : ''}
      inputmode="none"
      autocomplete="off"
      spellcheck="false"
      maxlength="8"
      placeholder="?"
      lang=${words.langOf('yourAnswer')}
      aria-label=${words.say('yourAnswer')}
      .value=${live(outcome ? words.number(question.problem.answer) : typed)}
      @input=${({ target }: Event) => dispatch({ type: 'type', typed: (target as HTMLInputElement).value })}
  /></span>`;
}

/** Only the digits that the pupil has met. While every answer has one digit, a key takes the place of the last. */
export function keys(view: CourseView, { unit }: Visit, task: Task): TemplateResult {
  const { notation, words, dispatch } = view;
  const { question, columns, typed, help, outcome } = task;
  const most = question.ask === 'pair' ? 9 : Math.min(unit.range[1], 9);
  const isOneDigit = question.ask === 'pair' || columns === 1;
  const type = (text: string): void => dispatch({ type: 'type', typed: text });
  const digits = Array.from({ length: most + 1 }, (_, digit) => words.number(`${digit}`));
  // The key that comes next in the answer is lit.
  const answer = [...words.number(question.problem.answer)];
  const lit =
    help === 'answer' && !outcome && answer.join('').startsWith(typed)
      ? answer[[...typed].length]
      : undefined;
  const key = (text: string): TemplateResult =>
    button({
      label: { text, lang: words.lang },
      look: text === lit ? 'link' : 'plain',
      onClick: () => type(isOneDigit || [...typed].length >= columns ? text : typed + text),
    });
  const erase = button({
    label: drillMessages.in(notation.lang).word('erase'),
    icon: 'erase',
    look: 'tool',
    onClick: () => type([...typed].slice(0, -1).join('')),
  });
  return html`<div class="keys" .style=${`--_run: ${digits.length === 6 ? 3 : 5}`}>
    ${digits.map(key)}${isOneDigit ? nothing : erase}
  </div>`;
}

/** It stands on the curtain, or where there are beads to see, out of their way. */
export function againButton({ words, dispatch }: CourseView, { task, shows }: Picture): unknown {
  if (!task || !isInTheHead(task.question) || task.showing || task.outcome) return nothing;
  const look = shows === 'nothing' ? 'plain' : 'tool';
  return html`<div class="again">
    ${button({ label: words.word('again'), icon: 'eye', look, onClick: () => dispatch({ type: 'again' }) })}
  </div>`;
}
