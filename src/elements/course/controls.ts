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
  const { session, notation, words, dispatch } = view;
  const { screen, phase } = visit;
  const count = lengthOf(session, visit);
  const done = doneIn(view, visit, count);
  const help = canSkip(visit)
    ? button({
        label: words.word('skip'),
        icon: 'skip',
        look: 'tool',
        onClick: () => dispatch({ type: 'skip' }),
      })
    : button({
        label: trainerMessages.in(notation.lang).word('hint'),
        icon: 'hint',
        look: 'tool',
        isIdle: screen.kind !== 'task' || screen.task.outcome !== undefined,
        onClick: () => dispatch({ type: 'hint' }),
      });
  return html`<div class="bar">
    ${button({ label: words.word('toMap'), icon: 'back', look: 'tool', onClick: () => dispatch({ type: 'leave' }) })}
    <div class="progress">
      ${rod(done, count, MOST_BEADS)}
      <small data-say="phase">${withLang(words.word(PHASES[phase]))}</small>
      <span class="spoken"
        >${withLang(words.word('stepsDone', { done: words.number(`${done}`), count: words.number(`${count}`) }))}</span
      >
    </div>
    ${help} ${aloudSwitch(view)}
  </div>`;
}

function doneIn({ session }: CourseView, { unit, phase, step, screen }: Visit, count: number): number {
  if (screen.kind === 'mastered') return count;
  const isAnswered = screen.kind === 'task' && screen.task.outcome !== undefined && !screen.isEasierStep;
  if (phase !== 'alone') return step + Number(isAnswered);
  const { stage, earned } = recordOf(session.progress, unit);
  return stage === 'alone' ? earned : count;
}

export function aloudSwitch({ words, isAloud, dispatch }: CourseView): TemplateResult {
  return button({
    label: words.word('readAloud'),
    icon: isAloud ? 'sound' : 'silence',
    look: 'tool',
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
export function answerBox({ notation, dispatch }: CourseView, { typed, outcome }: Task): TemplateResult {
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
      .value=${live(typed)}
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
  const across = digits.length === 6 ? 3 : 5;
  return html`<div class="keys" .style=${`--_across: ${across}`}>
    ${digits.map(key)}${isOneDigit ? nothing : erase}
  </div>`;
}

export function againButton({ words, dispatch }: CourseView, { question, showing, outcome }: Task): unknown {
  if (!isInTheHead(question) || showing || outcome) return nothing;
  return button({ label: words.word('again'), icon: 'eye', onClick: () => dispatch({ type: 'again' }) });
}
