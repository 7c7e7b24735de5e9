// The course's home: the day's button, and every unit as a bead on a rod.
import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../locales/translator.js';
import { PATH, type Family, type Unit } from '../../sessions/course/path.js';
import { dayOf, isDayOver, planOf, stateOf, type Plan } from '../../sessions/course/progress.js';
import { button } from '../lesson/button.js';
import { icon } from '../lesson/icons.js';
import { withLang } from '../lesson/text.js';
import { aloudSwitch } from './controls.js';
import type { CourseView } from './view.js';
import { titleOf } from './wording.js';

const FAMILIES = {
  beads: 'familyBeads',
  direct: 'familyDirect',
  places: 'familyPlaces',
  five: 'familyFive',
  ten: 'familyTen',
  mixed: 'familyMixed',
  long: 'familyLong',
} as const satisfies Record<Family, string>;

const STATES = {
  new: undefined,
  started: 'stateStarted',
  mastered: 'stateMastered',
  due: 'stateDue',
} as const;

export function map(view: CourseView): TemplateResult {
  const { session, words, isAloud, dispatch, repeatAloud } = view;
  const today = dayOf(Date.now());
  const plan = planOf(session.progress, today);
  const isOver = isDayOver(session.progress, today);
  // A child who cannot read has to find the voice before anything else.
  const isVoiceUntried = !isAloud && session.progress.isAloud === undefined && plan.next === PATH[0];
  return html`<div class="map">
    <section part="card" class="today" role="group" aria-labelledby="plan">
      <div class="bar ${isVoiceUntried ? 'due' : ''}">
        <h2>${withLang(words.word('today'))}</h2>
        ${aloudSwitch(view, 'plain')}
      </div>
      ${isOver ? html`<div class="prize">${icon('star')}</div>` : nothing}
      <div id="plan" data-say="advice" @click=${repeatAloud}>
        ${wordsOfToday(view).map((line) => html`<p>${withLang(line)}</p>`)}
      </div>
      ${button({
        label: words.word(isOver ? 'more' : 'start'),
        icon: 'play',
        look: isOver ? 'plain' : 'primary',
        onClick: () => dispatch({ type: 'next' }),
      })}
    </section>
    <div class="path">
      ${Object.entries(FAMILIES).map(
        ([family, heading]) => html`
          <h3>${withLang(words.word(heading))}</h3>
          <ol>
            ${PATH.filter((unit) => unit.family === family).map((unit) => stop(view, unit, plan, today))}
          </ol>
        `,
      )}
    </div>
  </div>`;
}

export function wordsOfToday({ session: { progress }, words, notation }: CourseView): Wording[] {
  const today = dayOf(Date.now());
  const { reviews, next } = planOf(progress, today);
  const ending = next ? [] : [words.word('finished'), words.word('whatNext')];
  if (isDayOver(progress, today)) return [words.word('dayOver'), ...ending];
  if (next === PATH[0] && reviews.length === 0) return [words.word('planFirst')];
  if (!next && reviews.length === 0) return ending;
  return [
    words.word('plan', { count: reviews.length, title: next ? titleOf(next, notation).text : '' }),
    ...ending,
  ];
}

function stop(
  { session, notation, words, dispatch }: CourseView,
  unit: Unit,
  { next }: Plan,
  today: number,
): TemplateResult {
  const state = stateOf(session.progress, unit, today);
  const tag = unit === next ? 'stateNext' : STATES[state];
  return html`<li>
    <button
      type="button"
      class="stop ${state} ${unit === next ? 'upcoming' : ''}"
      data-unit=${unit.id}
      @click=${() => dispatch({ type: 'open', unit: unit.id })}
    >
      <i>${state === 'mastered' ? icon('check') : state === 'due' ? icon('reset') : nothing}</i>
      <span class="title">${withLang(titleOf(unit, notation))}</span>
      ${tag && html`<small class=${state === 'mastered' ? 'spoken' : ''}>${withLang(words.word(tag))}</small>`}
    </button>
  </li>`;
}
