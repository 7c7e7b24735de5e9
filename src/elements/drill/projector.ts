// The drill in front of a class. Nothing is entered: one key shows a problem, reveals its answer and goes on.
import { html, nothing, type TemplateResult } from 'lit';
import { lessonMessages } from '../../locales/lesson.js';
import { rowsOf, runningTotals, type Problem } from '../../problems/problem.js';
import { activeOf, problemOf } from '../../sessions/drill/session.js';
import { button, type Button } from '../lesson/button.js';
import { rod } from '../lesson/progress-rod.js';
import { numeric, withLang } from '../lesson/text.js';
import { writeAnswer, writeRows, writeValue } from '../lesson/written.js';
import { isFullScreen } from '../shared/dom.js';
import { keepKeys } from '../shared/keep-keys.js';
import { ending } from './feedback.js';
import { placeFocus } from './focus.js';
import { question, rounding, sizeOf } from './question.js';
import { sections } from './sections.js';
import { writeCount, type Draft, type DrillView } from './view.js';

/** Milliseconds for a row. */
const PACES = [3000, 2000, 1500, 1000, 800, 600, 500, 400, 300, 200];

/** What presenters' remotes send. */
const ONWARD = ['PageDown', 'ArrowRight', 'ArrowDown'];
const BACK = ['PageUp', 'ArrowLeft', 'ArrowUp'];

/** A longer sum goes on in another column, where it can be written larger. */
const MOST_ROWS_IN_COLUMN = 10;
const MOST_COLUMNS = 5;

interface Host extends HTMLElement {
  readonly abacus: Element;
}

export function projector(view: DrillView, host: Host, notices: TemplateResult): TemplateResult {
  const { session, notation, phase } = view;
  const { config, run } = activeOf(session);
  const count = config.problems.length;
  const done = run?.given.filter((each) => each !== null).length ?? 0;
  const place = { step: writeCount(run ? run.at + 1 : 0, view), count: writeCount(count, view) };
  // The main button is in `.actions`, so that a double click on Next does not reveal the next answer.
  return html`<div class="projector" tabindex="-1">
    ${screen(view, host.abacus)} ${captions(view)} ${phase === 'ready' ? notices : nothing}
    <div class="desk">
      <div class="place" aria-hidden="true">
        ${rod(done, count, 10)}${numeric(lessonMessages.in(notation.lang).say('stepOf', place))}
      </div>
      <div class="aids">${phase === 'asking' ? sections(view) : nothing}${aids(view).map(button)}</div>
      ${paceList(view)} ${fullScreenButton(view, host)}
      <div class="actions">${button(mainButton(view))}</div>
    </div>
  </div>`;
}

/** Lets one key or a presenter's remote work the drill. `viewOf` gives nothing unless the drill is a class's. */
export function handleRemote(drill: HTMLElement, viewOf: () => DrillView | undefined): void {
  keepKeys(drill, (event) => {
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    const view = viewOf();
    if (!view || ctrlKey || metaKey || altKey || isControlsOwn(key, drill.shadowRoot?.activeElement))
      return false;
    const action = actionOf(key, view);
    if (!action) return false;
    event.preventDefault();
    // A key that is held down must not sweep through the answers.
    if (!repeat) action();
    return true;
  });

  // After a click on any control, Space still goes on. Someone who came by Tab keeps their place.
  let isPointing = false;
  const handleUse = (event: Event): void => {
    const isChoosing = event.type === 'click' && drill.shadowRoot?.activeElement?.matches('select');
    const view = isPointing && !isChoosing && viewOf();
    if (view && drill.shadowRoot) placeFocus(drill.shadowRoot, view);
  };
  drill.addEventListener('pointerdown', () => (isPointing = true), true);
  drill.addEventListener('keydown', () => (isPointing = false), true);
  drill.addEventListener('click', handleUse, true);
  drill.addEventListener('input', handleUse, true);
}

/** The keys without which a control could not be worked from the keyboard. */
function isControlsOwn(key: string, focused?: Element | null): boolean {
  if (focused?.matches('select')) return [' ', 'Enter', 'ArrowUp', 'ArrowDown'].includes(key);
  if (focused?.matches('.asked, .totals, .notices')) return key === 'ArrowUp' || key === 'ArrowDown';
  return Boolean(focused?.matches('button:not(.primary)')) && (key === ' ' || key === 'Enter');
}

function actionOf(key: string, view: DrillView): (() => unknown) | undefined {
  const { plan, phase, series, next, dispatch } = view;
  if (key === ' ' || key === 'Enter') return mainButton(view).onClick;
  // A remote stops at the end, as it does on the last slide.
  if (ONWARD.includes(key)) return next;
  const canRepeat = phase === 'asking' && plan.present !== 'column' && !series;
  return BACK.includes(key) ? () => dispatch({ type: canRepeat ? 'repeat' : 'back' }) : undefined;
}

/** How to round, whatever the screen shows, and once the beads have played, how they become the answer. */
function captions(view: DrillView): TemplateResult {
  const { session, draft } = view;
  const problem = problemOf(session);
  const reading = draft.aid === 'beads' ? ending(session.drillFrame, view) : undefined;
  return html`<div class="captions">
    ${problem ? rounding(view, problem) : nothing}
    <p data-say="advice">${withLang(reading)}</p>
  </div>`;
}

/** The problem is hidden and not removed, so that a screen reader does not hear it again when an aid comes or goes. */
function screen(view: DrillView, abacus: Element): TemplateResult {
  const { session, plan, notation, words, phase, draft } = view;
  if (phase === 'done')
    return html`<div class="screen">
      <div><p class="end" data-say="result">${withLang(words.word('classOver'))}</p></div>
    </div>`;
  const problem = problemOf(session);
  const rows = problem && rowsOf(problem, notation.base);
  const aid = phase === 'marked' ? draft.aid : undefined;
  const isWritten = plan.present === 'column';
  const columns = rows ? columnsFor(rows, aid) : 1;
  const isSumHidden = rows && phase === 'marked' && (aid === 'totals' || (!aid && !isWritten));
  const shape = rows && rows.length > 1 ? (columns > 1 ? 'long' : 'upright') : 'line';
  return html`<div
    class="screen ${shape} ${isSumHidden ? 'no-sum' : ''}"
    .style=${`--_long-columns: ${columns}; --_long-depth: ${Math.ceil((rows?.length ?? 1) / columns)}`}
  >
    ${question(view)} ${aid === 'totals' && rows ? totals(view, rows) : nothing}
    ${aid === 'beads' ? html`<div class="beads">${abacus}</div>` : nothing}
    ${problem && (isWritten || phase === 'marked') ? answer(view, problem) : nothing}
  </div>`;
}

function columnsFor(rows: readonly string[], aid: Draft['aid']): number {
  // Long numbers with their totals fill the width as it is, and the beads need it for themselves.
  if (aid === 'beads' || (aid === 'totals' && rows.some(({ length }) => length > 6))) return 1;
  return Math.min(Math.ceil(rows.length / MOST_ROWS_IN_COLUMN), MOST_COLUMNS);
}

/** A question mark keeps the answer's place, so that a written problem does not move when it is revealed. */
function answer({ notation, phase }: DrillView, problem: Problem): TemplateResult {
  if (phase !== 'marked')
    return html`<div class="revealed" aria-hidden="true"><p class="awaited">${numeric('?')}</p></div>`;
  const value = writeAnswer(problem, notation);
  return html`<div class="revealed">
    <p class="value" .style=${sizeOf([value])} aria-hidden="true">${numeric(value)}</p>
    <p class="spoken" data-say="result">
      ${withLang(lessonMessages.in(notation.lang).word('answer', { value, remainder: '' }))}
    </p>
  </div>`;
}

function totals({ notation, words }: DrillView, rows: readonly string[]): TemplateResult {
  const written = writeRows(rows, notation);
  const after = runningTotals(rows, notation.base).map((total) => writeValue(total, notation, rows));
  const widest = Math.max(...[...written, ...after].map(({ length }) => length));
  return html`<div class="totals" tabindex="0" role="group" aria-label=${words.say('runningTotals')}>
    <ol class=${notation.base} .style=${`--_rows: ${rows.length}; --_length: ${widest}`}>
      ${written.map(
        (row, index) =>
          html`<li>${numeric(row)}<span class="spoken">=</span>${numeric(after[index] as string)}</li>`,
      )}
    </ol>
  </div>`;
}

function mainButton({ plan, phase, series, notation, words, start, next }: DrillView): Button {
  const primary = { look: 'primary', onClick: next } as const;
  if (phase === 'ready')
    return {
      ...primary,
      label: words.word('start'),
      icon: 'play',
      isIdle: plan.config.problems.length === 0,
    };
  if (phase === 'done') return { ...primary, label: words.word('startAgain'), icon: 'reset', onClick: start };
  if (phase === 'marked')
    return { ...primary, label: lessonMessages.in(notation.lang).word('next'), icon: 'next' };
  if (series === 'waiting') return { ...primary, label: words.word('resume'), icon: 'play' };
  return { ...primary, label: words.word('reveal'), icon: 'eye', isIdle: series !== undefined };
}

function aids(view: DrillView): Button[] {
  const { session, plan, phase, series, notation, words, draft, dispatch, edit } = view;
  if (phase === 'asking' && plan.present !== 'column')
    return [
      {
        label: words.word('repeat'),
        icon: 'reset',
        isIdle: series !== undefined,
        onClick: () => dispatch({ type: 'repeat' }),
      },
    ];
  if (phase !== 'marked') return [];
  const isPlaying = session.drillFrame?.playback?.playing;
  const showTotals: Button = {
    label: words.word('runningTotals'),
    icon: 'list',
    isOn: draft.aid === 'totals',
    onClick: () => {
      dispatch({ type: 'pause' });
      edit({ aid: draft.aid === 'totals' ? undefined : 'totals' });
    },
  };
  const play: Button = {
    label: isPlaying ? lessonMessages.in(notation.lang).word('pause') : words.word('onTheBeads'),
    icon: isPlaying ? 'pause' : 'play',
    onClick: () => {
      edit({ aid: 'beads' });
      dispatch({ type: isPlaying ? 'pause' : 'play' });
    },
  };
  return rowsOf(problemOf(session) as Problem, notation.base) ? [showTotals, play] : [play];
}

/** A new pace applies from the next rows that are shown. */
function paceList({ plan, interval, series, words, setInterval }: DrillView): unknown {
  if (plan.present === 'column') return nothing;
  const paces = [...new Set([...PACES, interval])].sort((a, b) => b - a);
  const nameOf = (ms: number): string =>
    words.say('pace', { seconds: words.number(`${Math.round(ms / 10) / 100}`) });
  return html`<select
    lang=${words.langOf('pace')}
    aria-label=${words.say('choosePace')}
    ?disabled=${series === 'flashing' || series === 'speaking'}
    @change=${({ target }: Event) => setInterval(Number((target as HTMLSelectElement).value))}
  >
    ${paces.map((ms) => html`<option value=${ms} .selected=${ms === interval} .textContent=${nameOf(ms)}></option>`)}
  </select>`;
}

function fullScreenButton({ words }: DrillView, host: Host): unknown {
  if (!document.fullscreenEnabled) return nothing;
  const isOn = isFullScreen(host);
  const onClick = (): Promise<void> => (isOn ? document.exitFullscreen() : host.requestFullscreen());
  return button({ label: words.word('fullScreen'), icon: 'expand', look: 'tool', isOn, onClick });
}
