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
import { question, sizeOf } from './question.js';
import { writeCount, type DrillView } from './view.js';

/** Milliseconds for a row. */
const PACES = [3000, 2000, 1500, 1000, 800, 600, 500, 400, 300, 200];

interface Host extends HTMLElement {
  readonly abacus: Element;
}

export function projector(view: DrillView, host: Host, notices: TemplateResult): TemplateResult {
  const { session, notation, phase } = view;
  const { config, run } = activeOf(session);
  const count = config.problems.length;
  const done = run?.given.filter((each) => each !== null).length ?? 0;
  const place = { step: writeCount(run ? run.at + 1 : 0, view), count: writeCount(count, view) };
  return html`<div class="projector" tabindex="-1">
    <div class="screen">${screen(view, host.abacus)}</div>
    ${phase === 'ready' ? notices : nothing}
    <div class="desk">
      <div class="place" aria-hidden="true">
        ${rod(done, count, 10)}${numeric(lessonMessages.in(notation.lang).say('stepOf', place))}
      </div>
      ${paceList(view)}
      <div class="aids">${aids(view).map(button)}</div>
      ${fullScreenButton(view, host)} ${button(mainButton(view))}
    </div>
  </div>`;
}

/** A presenter's remote sends PageDown and PageUp, or the arrows. `viewOf` gives nothing unless the drill is a class's. */
export function handleRemote(drill: HTMLElement, viewOf: () => DrillView | undefined): void {
  keepKeys(drill, (event) => {
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    const view = viewOf();
    const focused = drill.shadowRoot?.activeElement;
    // The other controls keep their own keys, but for the remote's.
    const isOwn = key.startsWith('Page') || !focused?.matches('select, button:not(.primary)');
    const isOnward = [' ', 'Enter', 'PageDown', 'ArrowRight'].includes(key);
    if (
      !view ||
      !isOwn ||
      ctrlKey ||
      metaKey ||
      altKey ||
      !(isOnward || key === 'PageUp' || key === 'ArrowLeft')
    )
      return false;
    event.preventDefault();
    // A key that is held down must not sweep through the answers.
    if (!repeat && isOnward) view.next();
    else if (!repeat && view.plan.present !== 'column' && !view.series) view.dispatch({ type: 'repeat' });
    return true;
  });
}

function screen(view: DrillView, abacus: Element): unknown {
  const { session, plan, notation, words, phase, draft } = view;
  const problem = problemOf(session);
  if (phase === 'done')
    return html`<p class="end" data-say="result">${withLang(words.word('classOver'))}</p>`;
  if (phase !== 'marked' || !problem) return question(view);
  const value = writeAnswer(problem, notation);
  const rows = rowsOf(problem, notation.base);
  const answer = html`<div class="revealed">
    <p .style=${sizeOf([value])} aria-hidden="true">${numeric(value)}</p>
    <p class="spoken" data-say="result">
      ${withLang(lessonMessages.in(notation.lang).word('answer', { value, remainder: '' }))}
    </p>
  </div>`;
  if (draft.aid === 'totals' && rows) return html`${totals(view, rows)}${answer}`;
  if (draft.aid === 'beads')
    return html`${question(view)}
      <div class="beads">${abacus}</div>`;
  return html`${plan.present === 'column' ? question(view) : nothing}${answer}`;
}

function totals({ notation, words }: DrillView, rows: readonly string[]): TemplateResult {
  const written = writeRows(rows, notation);
  const after = runningTotals(rows, notation.base).map((total) => writeValue(total, notation, rows));
  return html`<div class="totals" tabindex="0" role="group" aria-label=${words.say('runningTotals')}>
    <table .style=${sizeOf(written.map((row, index) => `${row}   ${after[index]}`))}>
      ${written.map(
        (row, index) =>
          html`<tr>
            <th scope="row">${numeric(row)}</th>
            <td>${numeric(after[index] as string)}</td>
          </tr>`,
      )}
    </table>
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
