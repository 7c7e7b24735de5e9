import { html, nothing, type TemplateResult } from 'lit';
import { cardOf, conclusionOf } from '../../explain/card.js';
import { lessonMessages } from '../../locales/lesson.js';
import type { Wording } from '../../locales/translator.js';
import { rowsOf, type Problem } from '../../problems/problem.js';
import { isSettingUp, openingOn, valueOn, type DrillFrame } from '../../sessions/drill/drill-frame.js';
import { activeOf, takesSign } from '../../sessions/drill/session.js';
import { signSlipOf } from '../../sessions/drill/sign-slip.js';
import { isAtEnd } from '../../sessions/playback.js';
import type { StorageTrouble } from '../lesson/saver.js';
import { openingOf } from '../../sessions/scene.js';
import { button } from '../lesson/button.js';
import { whereToStart } from '../lesson/card.js';
import { icon } from '../lesson/icons.js';
import { noticeLines } from '../lesson/notices.js';
import { numeric, withLang } from '../lesson/text.js';
import { writeAnswer, writeValue } from '../lesson/written.js';
import { writeCount, type DrillView } from './view.js';

const TIME_FACTORS = [1, 1.5, 2, 3, 5, 10];

const READINGS = [
  ['positive', 'aboveZero'],
  ['size', 'belowZero'],
  ['complement', 'complement'],
] as const;

export function card(view: DrillView): TemplateResult {
  const {
    phase,
    draft: { refusal },
  } = view;
  const isSigned = view.plan.hasMinus && view.plan.answerBy === 'beads';
  return html`<div part="card" class="card ${isSigned ? 'signed' : ''}">
    <p id="problem" class=${refusal ? 'refusal' : ''} data-say="refusal">${withLang(refusal)}</p>
    <div class="message" ?hidden=${Boolean(refusal)}>${message(view)}</div>
    ${phase === 'ready' ? extraTime(view) : nothing}
    ${isSigned && takesSign(view.session) && phase === 'asking' && !view.draft.isHandingIn ? readings(view) : nothing}
  </div>`;
}

/** The same beads may be 983, −983 or −17, and only the pupil knows which. */
function readings({ session, words, dispatch }: DrillView): TemplateResult {
  const buttons = READINGS.map(([as, key]) =>
    button({
      label: words.word(key),
      isOn: session.drillFrame?.readAs === as,
      onClick: () => dispatch({ type: 'read', as }),
    }),
  );
  return html`<div class="choices" role="group" aria-label=${words.say('readAs')}>${buttons}</div>`;
}

/** The number that Answer would hand in. The abacus says its own total, so this is heard only where it differs. */
function reading({ session: { drillFrame }, plan, series, notation, words }: DrillView): unknown {
  if (!drillFrame || series || isSettingUp(drillFrame)) return undefined;
  // Under a product or a quotient the abacus shows no total.
  if (!plan.hasMinus && !openingOf(drillFrame.solution)) return undefined;
  const value = valueOn(drillFrame);
  if (value === '0') return undefined;
  return html`<p class="reading" data-say=${drillFrame.readAs === 'positive' ? nothing : 'advice'}>
    ${withLang(words.word('yourAnswer'))} <b>${numeric(writeValue(value, notation))}</b>
  </p>`;
}

function message(view: DrillView): unknown {
  const { session, phase, draft, words } = view;
  // The results cover this, but a screen reader is still told of the last answer.
  if (phase === 'done') return html`<p data-say="result" data-turn="last">${lastMark(view)}</p>`;
  if (draft.isHandingIn) {
    const open = activeOf(session).run?.given.filter((each) => each === null).length ?? 0;
    return html`<p class="task" data-say="advice">
      ${withLang(words.word(view.hasHandIn ? 'confirmFinish' : 'confirmHandIn', { count: writeCount(open, view) }))}
    </p>`;
  }
  if (phase === 'marked') return correction(view);
  return html`<p data-say="result" data-turn=${activeOf(session).run?.at ?? 0}>${lastMark(view)}</p>
    ${reading(view) ?? html`<p data-say="advice">${withLang(tip(view))}</p>`}`;
}

function lastMark({ session, cue, notation, words }: DrillView): unknown {
  const { last } = session;
  // The last answer goes with the countdown, so that the flashed row is the only number in sight.
  if (!last || activeOf(session).config.isTest || (cue && !cue.countdown)) return nothing;
  const value = writeAnswer(last.problem, notation);
  return last.correct
    ? html`<b class="right"
        >${icon('check')} ${numeric(value)} <span class="dot">·</span> ${withLang(words.word('right'))}</b
      >`
    : html`<b>${withLang(words.word('skipped', { value }))}</b>`;
}

function tip(view: DrillView): Wording | undefined {
  const {
    session: { drillFrame, solveSettings },
    plan,
    phase,
    series,
    hasNoVoice,
    interval,
    notation,
    words,
  } = view;
  if (phase === 'ready' && plan.present !== 'column')
    return words.word('pace', { seconds: words.number(`${Math.round(interval / 10) / 100}`) });
  if (series === 'waiting') return undefined;
  if (series) return words.word(series === 'speaking' ? 'listen' : hasNoVoice ? 'noVoice' : 'watch');
  const opening = plan.present === 'column' && drillFrame && openingOn(drillFrame);
  if (opening) return whereToStart(opening, notation);
  return words.word(solveSettings ? 'tipBeads' : 'tipKeypad');
}

/** The right answer, and then where the work went wrong or, while that is being shown, the step in hand. */
function correction(view: DrillView): TemplateResult {
  const { session, notation, words } = view;
  const { config, run } = activeOf(session);
  const { at = 0, given = [] } = run ?? {};
  const { playback, slip } = session.drillFrame ?? {};
  const problem = config.problems[at] as Problem;
  const value = writeAnswer(problem, notation);
  const step = playback?.playing ? playback.steps[playback.done] : undefined;
  const { formula, task } =
    step && step !== session.drillFrame?.rounding ? cardOf(step, undefined, notation) : {};
  const yours = { value: writeValue(given[at] ?? '', notation) };
  const youGave = words.word('youGave', yours);
  const signSlip = signSlipOf(session);
  const verdict = signSlip
    ? { sign: words.word('wrongSign', yours), complement: words.word('unreadComplement') }[signSlip]
    : youGave;
  const where = slip
    ? words.word('wrongRow', {
        row: writeCount(slip.row + 1, view),
        total:
          slip.row > 0 && slip.total ? writeValue(slip.total, notation, rowsOf(problem, notation.base)) : '',
      })
    : (ending(session.drillFrame, view) ?? verdict);
  return html`
    <p data-say="result">
      <b>${withLang(lessonMessages.in(notation.lang).word('answer', { value, remainder: '' }))}</b>
    </p>
    ${slip ? html`<p class="spoken" data-say="result">${withLang(youGave)}</p>` : nothing}
    <p data-say="advice">
      ${task ? html`${withLang(task)} ${formula && html`<b class="formula">${numeric(formula)}</b>`}` : withLang(where)}
    </p>
  `;
}

/** Once all the work has been shown, how its beads become the answer. */
export function ending(
  drillFrame: DrillFrame | undefined,
  { notation, words }: DrillView,
): Wording | undefined {
  if (!drillFrame?.playback?.done) return undefined;
  const { problem, solution, playback, rounding } = drillFrame;
  if (!isAtEnd(playback) && playback.steps[playback.done] !== rounding) return undefined;
  if (problem.roundTo !== undefined && solution.value !== problem.answer)
    return words.word('roundsTo', {
      worked: writeValue(solution.value, notation),
      value: writeAnswer(problem, notation),
    });
  if (solution.value.startsWith('-')) return conclusionOf(solution, notation)[1];
  return problem.roundTo === undefined ? undefined : words.word('nothingToRound');
}

function extraTime({ plan, timeFactor, words, setTimeFactor }: DrillView): unknown {
  if (plan.present === 'column' && plan.config.timeLimit === undefined) return nothing;
  const factors = [...new Set([...TIME_FACTORS, timeFactor])].sort((a, b) => a - b);
  const nameOf = (factor: number): string =>
    factor === 1 ? words.say('noExtraTime') : `× ${words.number(`${factor}`)}`;
  return html`<label class="extra-time">
    ${withLang(words.word('extraTime'))}
    <select
      lang=${words.langOf('noExtraTime')}
      @change=${({ target }: Event) => setTimeFactor(Number((target as HTMLSelectElement).value))}
    >
      ${factors.map((each) => html`<option value=${each} .selected=${each === timeFactor} .textContent=${nameOf(each)}></option>`)}
    </select>
  </label>`;
}

/** What is wrong with the attributes, with the page's list, or with saving. */
export function notices(
  { session: { unmarked }, phase, notation, words }: DrillView,
  complaints: readonly string[],
  aboutList: readonly Wording[],
  trouble: StorageTrouble | undefined,
): TemplateResult {
  const answers = unmarked?.map((given) => (given ? writeValue(given, notation) : '–')).join('; ');
  const others = [
    ...aboutList,
    ...(answers && phase === 'ready' ? [words.word('unmarked', { answers })] : []),
    ...(trouble ? [words.word(trouble === 'blocked' ? 'storageBlocked' : 'storageTaken')] : []),
  ];
  // WebKit does not restyle this when a `:has()` on the lesson starts to match, so the styles go by the phase.
  return html`<div class="notices" data-phase=${phase} role="alert">
    ${noticeLines(complaints, others, notation.lang)}
  </div>`;
}
