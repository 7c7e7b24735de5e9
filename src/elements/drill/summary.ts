import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../locales/translator.js';
import { resultsOf, type DrillOutcome, type DrillResult } from '../../sessions/drill/outcome.js';
import { bestOf, historyOf, runOf } from '../../sessions/drill/record.js';
import type { DrillRun } from '../../sessions/drill/run.js';
import { wrongOnesOf } from '../../sessions/drill/session.js';
import { button } from '../lesson/button.js';
import { celebration } from '../lesson/celebration.js';
import { breakable } from '../lesson/heading.js';
import { icon } from '../lesson/icons.js';
import { numeric, withLang } from '../lesson/text.js';
import { passMarkOf, roundingOf } from '../lesson/titles.js';
import { writeAnswer, writeLine } from '../lesson/written.js';
import { copy, download } from './spreadsheet.js';
import { writeAttempt, writeCount, writeSeconds, writeTime, type DrillView } from './view.js';

const RECENT_ATTEMPTS = 5;

/** The score, the times and each answer. It covers the drill, which keeps its size underneath. */
export function summary(view: DrillView, outcome: DrillOutcome): TemplateResult {
  const { heading, words } = view;
  const { results, correct, total, passed } = outcome;
  const score = words.word('score', { correct: writeCount(correct, view), total: writeCount(total, view) });
  const notes = notesOn(outcome, view);
  return html`<div part="summary" class="summary">
    <div class="score">
      <p class="heading" dir="auto">${withLang(heading)}</p>
      <h2 id="score" tabindex="-1">${withLang(score)}</h2>
      ${passed === undefined ? nothing : html`<p class="verdict ${passed ? 'right' : ''}" data-say="result">${withLang(words.word(passed ? 'passed' : 'notPassed'))}</p>`}
      <div class="notes" data-say="result">
        ${[...notes, retried(view)].map((note) => note && html`<p>${withLang(note)}</p>`)}
      </div>
      ${(passed ?? correct === total) ? celebration(true) : nothing}
    </div>
    <slot name="hand-in"></slot>
    <div class="results" role="group" aria-labelledby="score" tabindex="0">
      ${attempts(view)} ${table(results, view)} ${chart(results, view)}
    </div>
    ${view.hasHandIn ? nothing : html`<div class="others">${otherButtons(view, outcome, [score, ...notes])}</div>`}
    <div class="actions">${buttons(view)}</div>
  </div>`;
}

function notesOn({ ms, timeFactor, timedOut, grade, points = 0 }: DrillOutcome, view: DrillView): Wording[] {
  const { notation, words } = view;
  return [
    timedOut ? words.word('timeUp') : undefined,
    grade && words.word('points', { points: writeCount(points, view) }),
    grade && passMarkOf(grade, notation.lang),
    words.word('timeTaken', { time: writeTime(Math.round(ms / 1000), view) }),
    timeFactor > 1 ? words.word('withExtraTime', { factor: writeCount(timeFactor, view) }) : undefined,
  ].filter((note) => note !== undefined);
}

function retried(view: DrillView): Wording | undefined {
  const {
    session: { retry },
    words,
  } = view;
  if (!retry) return undefined;
  const results = resultsOf(retry.run, retry.config.problems);
  const correct = writeCount(results.filter((each) => each.correct).length, view);
  return words.word('retried', { correct, total: writeCount(results.length, view) });
}

/** One bar for each problem. A wrong one is hollow too, so that colour is not the only cue. The table has the figures. */
function chart(results: readonly DrillResult[], view: DrillView): TemplateResult {
  const longest = Math.max(1, ...results.map(({ ms }) => ms));
  return html`<figure class="chart" aria-hidden="true">
    <figcaption>${withLang(view.words.word('chart'))} ${numeric(writeSeconds(longest, view))}</figcaption>
    <div>
      ${results.map(({ ms, correct }) => html`<i class=${correct ? 'right' : 'wrong'} .style=${`height: ${(100 * ms) / longest}%`}></i>`)}
    </div>
  </figure>`;
}

/** The pupil's best, and the latest few, once there is something to compare. */
function attempts(view: DrillView): unknown {
  const { session, words } = view;
  const history = historyOf(session.record);
  if (history.length < 2) return nothing;
  const item = (name: unknown, run: DrillRun): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      <dd>${numeric(writeAttempt(run, view))}</dd>
    </div>`;
  const nameOf = ({ attempt }: DrillRun): unknown =>
    html`${withLang(words.word('attempt'))} ${numeric(writeCount(attempt, view))}`;
  return html`<dl class="attempts">
    ${item(html`${icon('star')} ${withLang(words.word('best'))}`, bestOf(history) as DrillRun)}
    ${history
      .slice(-RECENT_ATTEMPTS)
      .toReversed()
      .map((run) => item(nameOf(run), run))}
  </dl>`;
}

function table(results: readonly DrillResult[], view: DrillView): TemplateResult {
  const { session, notation, words, dispatch } = view;
  const recordings = session.solveSettings ? runOf(session.record)?.recordings : undefined;
  const headings = ['columnNumber', 'columnProblem', 'yourAnswer', 'columnAnswer', 'columnSeconds'] as const;
  const watch = (index: number): TemplateResult =>
    button({
      label: words.word('myMoves'),
      icon: 'eye',
      look: 'link',
      onClick: () => dispatch({ type: 'compare', index }),
    });
  const row = ({ problem, given, correct, ms }: DrillResult, index: number): TemplateResult =>
    html`<tr class=${correct ? '' : 'missed'}>
      <th scope="row">
        ${icon(correct ? 'check' : 'close')} ${numeric(writeCount(index + 1, view))}
        <span class="spoken">${withLang(words.word(correct ? 'columnCorrect' : 'wrong'))}</span>
      </th>
      <td>
        <bdi dir="ltr" translate="no">${breakable(writeLine(problem, notation))}</bdi>
        ${problem.roundTo === undefined ? nothing : html`<small>${withLang(roundingOf(problem, notation.lang))}</small>`}
        ${!correct && recordings?.[index] ? watch(index) : nothing}
      </td>
      <td>${numeric(given ? writeAnswer({ ...problem, answer: given }, notation) : '–')}</td>
      <td>${numeric(writeAnswer(problem, notation))}</td>
      <td>${numeric(writeSeconds(ms, view))}</td>
    </tr>`;
  return html`<table>
    <thead>
      <tr>
        ${headings.map((key) => html`<th scope="col">${withLang(words.word(key))}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${results.map(row)}
    </tbody>
  </table>`;
}

function otherButtons(view: DrillView, outcome: DrillOutcome, notes: readonly Wording[]): TemplateResult {
  const { draft, words, edit } = view;
  return html`
    ${button({ label: words.word('saveResults'), icon: 'save', look: 'link', onClick: () => download(outcome, notes, view) })}
    ${button({
      label: words.word(draft.isCopied ? 'copied' : 'copyResults'),
      icon: draft.isCopied ? 'check' : 'copy',
      look: 'link',
      onClick: () => edit({ isCopied: copy(outcome, notes, view) }),
    })}
  `;
}

function buttons({ session, plan, hasHandIn, words, dispatch, start }: DrillView): TemplateResult {
  const hasWrong = wrongOnesOf(session).length > 0;
  // The answers of a test are on show now, so the same problems cannot be sat again.
  const canStartAgain = !plan.config.isTest || plan.isRandom;
  return html`
    ${hasHandIn ? nothing : button({ label: words.word('nextPupil'), icon: 'person', onClick: () => dispatch({ type: 'pupil' }) })}
    ${canStartAgain ? button({ label: words.word('startAgain'), icon: 'reset', look: hasWrong || hasHandIn ? 'plain' : 'primary', onClick: start }) : nothing}
    ${hasWrong ? button({ label: words.word('retry'), icon: 'play', look: hasHandIn ? 'plain' : 'primary', onClick: () => dispatch({ type: 'retry' }) }) : nothing}
  `;
}
