import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../locales/translator.js';
import {
  outcomeOf,
  pointsOf,
  resultsOf,
  type DrillOutcome,
  type DrillResult,
} from '../../sessions/drill/outcome.js';
import { deadlineOf, type DrillRun } from '../../sessions/drill/run.js';
import { wrongOnesOf } from '../../sessions/drill/session.js';
import { button } from '../lesson/button.js';
import { celebration } from '../lesson/celebration.js';
import { icon } from '../lesson/icons.js';
import { numeric, withLang } from '../lesson/text.js';
import { passMarkOf } from '../lesson/titles.js';
import { writeValue } from '../lesson/written.js';
import { csvOf, download } from './csv.js';
import { writeCount, writeSeconds, writeTime, type DrillView } from './view.js';

/** The score, the times and each answer. It covers the drill, which keeps its size underneath. */
export function summary(view: DrillView, run: DrillRun): TemplateResult {
  const { session, plan, words } = view;
  const outcome = outcomeOf(run, session.config.problems, plan.grade);
  const { correct, total, passed } = outcome;
  const score = words.word('score', { correct: writeCount(correct, view), total: writeCount(total, view) });
  const notes = notesOn(outcome, run, view);
  return html`<div part="summary" class="summary">
    <div class="score">
      <h2 tabindex="-1">${withLang(score)}</h2>
      ${passed === undefined ? nothing : html`<p class="verdict ${passed ? 'right' : ''}">${withLang(words.word(passed ? 'passed' : 'notPassed'))}</p>`}
      <p class="notes">${[...notes, retried(view)].map(withLang)}</p>
      ${(passed ?? correct === total) ? celebration(true) : nothing}
    </div>
    ${chart(outcome.results, view)} ${table(outcome.results, view)}
    ${buttons(view, () => download('drill-results.csv', csvOf(outcome, [score, ...notes], view)))}
  </div>`;
}

function notesOn({ results, ms, timeFactor }: DrillOutcome, run: DrillRun, view: DrillView): Wording[] {
  const {
    session,
    plan: { grade },
    notation,
    words,
  } = view;
  return [
    run.since >= deadlineOf(run, session.config) ? words.word('timeUp') : undefined,
    grade && words.word('points', { points: writeCount(pointsOf(results, grade), view) }),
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

function table(results: readonly DrillResult[], view: DrillView): TemplateResult {
  const { notation, words } = view;
  const headings = ['columnNumber', 'yourAnswer', 'columnAnswer', 'columnSeconds'] as const;
  const row = ({ problem, given, correct, ms }: DrillResult, index: number): TemplateResult =>
    html`<tr class=${correct ? '' : 'missed'}>
      <th scope="row">
        ${icon(correct ? 'check' : 'close')} ${numeric(writeCount(index + 1, view))}
        <span class="spoken">${withLang(words.word(correct ? 'columnCorrect' : 'wrong'))}</span>
      </th>
      <td>${numeric(given ? writeValue(given, notation) : '–')}</td>
      <td>${numeric(writeValue(problem.answer, notation))}</td>
      <td>${numeric(writeSeconds(ms, view))}</td>
    </tr>`;
  return html`<div class="results" tabindex="0">
    <table>
      <thead>
        <tr>
          ${headings.map((key) => html`<th scope="col">${withLang(words.word(key))}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${results.map(row)}
      </tbody>
    </table>
  </div>`;
}

function buttons(
  { session, canStartAgain, words, dispatch, start }: DrillView,
  save: () => void,
): TemplateResult {
  const hasWrong = wrongOnesOf(session).length > 0;
  return html`<div class="actions">
    ${button({ label: words.word('saveResults'), icon: 'save', onClick: save })}
    ${canStartAgain ? button({ label: words.word('startAgain'), icon: 'reset', look: hasWrong ? 'plain' : 'primary', onClick: start }) : nothing}
    ${hasWrong ? button({ label: words.word('retry'), icon: 'play', look: 'primary', onClick: () => dispatch({ type: 'retry' }) }) : nothing}
  </div>`;
}
