import { html, nothing, type TemplateResult } from 'lit';
import { cardOf } from '../../explain/card.js';
import { openingOn } from '../../exercises/drill/bench.js';
import { activeOf } from '../../exercises/drill/session.js';
import { lessonMessages } from '../../locales/lesson.js';
import type { Wording } from '../../locales/translator.js';
import { whereToStart } from '../lesson/card.js';
import { icon } from '../lesson/icons.js';
import { marked, numeric } from '../lesson/marked.js';
import { writeNumber, writeValue } from '../lesson/written.js';
import { writeCount, type DrillView } from './view.js';

const TIME_FACTORS = [1, 1.5, 2, 3, 5, 10];

export function card(view: DrillView): TemplateResult {
  const {
    phase,
    draft: { refusal },
  } = view;
  return html`<div part="card" class="card">
    <p id="problem" class=${refusal ? 'refusal' : ''} role="alert">${marked(refusal)}</p>
    <div role="status">
      ${phase === 'asking' ? position(view) : nothing}${refusal ? nothing : message(view)}
    </div>
    ${phase === 'ready' ? extraTime(view) : nothing}
  </div>`;
}

/** Which problem this is, for a screen reader. The bar shows the same on screen. */
function position(view: DrillView): TemplateResult {
  const { session, words } = view;
  const { terms, run } = activeOf(session);
  const place = {
    number: writeCount((run?.at ?? 0) + 1, view),
    count: writeCount(terms.problems.length, view),
  };
  return html`<p class="spoken">${marked(words.word('problemOf', place))}</p>`;
}

function message(view: DrillView): unknown {
  const { session, phase, draft, words } = view;
  if (phase === 'done') return nothing;
  if (draft.isHandingIn) {
    const open = activeOf(session).run?.given.filter((each) => each === null).length ?? 0;
    return html`<p class="task">
      ${marked(words.word('confirmHandIn', { count: writeCount(open, view) }))}
    </p>`;
  }
  if (phase === 'marked') return correction(view);
  return html`<p>${lastMark(view)}</p>
    <p>${marked(tip(view))}</p>`;
}

function lastMark({ session, cue, context, words }: DrillView): unknown {
  const { last } = session;
  // The last answer goes with the countdown, so that the flashed row is the only number in sight.
  if (!last || activeOf(session).terms.isTest || (cue && !cue.countdown)) return nothing;
  const value = writeValue(last.problem.answer, context);
  return last.correct
    ? html`<b class="right"
        >${icon('check')} ${numeric(value)} <span class="dot">·</span> ${marked(words.word('right'))}</b
      >`
    : html`<b>${marked(words.word('skipped', { value }))}</b>`;
}

function tip(view: DrillView): Wording | undefined {
  const {
    session: { bench, desk },
    plan,
    phase,
    series,
    hasNoVoice,
    interval,
    context,
    words,
  } = view;
  if (phase === 'ready' && plan.present !== 'column')
    return words.word('pace', { seconds: words.number(`${Math.round(interval / 10) / 100}`) });
  if (series === 'waiting') return undefined;
  if (series) return words.word(series === 'speaking' ? 'listen' : hasNoVoice ? 'noVoice' : 'watch');
  const opening = plan.present === 'column' && bench && openingOn(bench);
  if (opening) return whereToStart(opening, context);
  return words.word(desk ? 'tipBeads' : 'tipKeypad');
}

/** The right answer, and then where the work went wrong or, while that is being shown, the step in hand. */
function correction(view: DrillView): TemplateResult {
  const { session, context, words } = view;
  const { terms, run } = activeOf(session);
  const { at = 0, given = [] } = run ?? {};
  const { playback, slip } = session.bench ?? {};
  const value = writeValue(terms.problems[at]?.answer ?? '', context);
  const step = playback?.playing ? playback.steps[playback.done] : undefined;
  const { formula, task } = step ? cardOf(step, undefined, context) : {};
  const where = slip
    ? words.word('wrongRow', {
        row: writeCount(slip.row + 1, view),
        total: slip.row > 0 ? writeNumber(slip.total, context) : '',
      })
    : words.word('youGave', { value: writeValue(given[at] ?? '', context) });
  return html`
    <p><b>${marked(lessonMessages.in(context.lang).word('answer', { value, remainder: '' }))}</b></p>
    <p>
      ${task ? html`${marked(task)} ${formula && html`<b class="formula">${numeric(formula)}</b>`}` : marked(where)}
    </p>
  `;
}

function extraTime({ plan, timeFactor, words, setTimeFactor }: DrillView): unknown {
  if (plan.present === 'column' && plan.terms.timeLimit === undefined) return nothing;
  const factors = [...new Set([...TIME_FACTORS, timeFactor])].sort((a, b) => a - b);
  const nameOf = (factor: number): string =>
    factor === 1 ? words.say('noExtraTime') : `× ${words.number(`${factor}`)}`;
  return html`<label class="extra-time">
    ${marked(words.word('extraTime'))}
    <select
      lang=${words.langOf('noExtraTime')}
      @change=${({ target }: Event) => setTimeFactor(Number((target as HTMLSelectElement).value))}
    >
      ${factors.map((each) => html`<option value=${each} .selected=${each === timeFactor} .textContent=${nameOf(each)}></option>`)}
    </select>
  </label>`;
}
