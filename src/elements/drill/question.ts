import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ruleMessages } from '../../locales/rules.js';
import type { Frame } from '../../model/frame.js';
import { isOnlyNumber, rowsOf, type Problem } from '../../problems/problem.js';
import { SAFE_INTERVAL } from '../../sessions/drill/flash.js';
import { activeOf, problemOf } from '../../sessions/drill/session.js';
import { button } from '../lesson/button.js';
import { celebration } from '../lesson/celebration.js';
import { icon } from '../lesson/icons.js';
import { beadsPicture, rodsPicture } from '../lesson/pictures.js';
import { rodOf } from '../lesson/progress-rod.js';
import { hasLabels } from '../lesson/scene-view.js';
import { numeric, withLang } from '../lesson/text.js';
import { passMarkOf, roundingOf } from '../lesson/titles.js';
import { columnSum, writeLine } from '../lesson/written.js';
import { flashesOf } from './series.js';
import { writeAttempt, writeCount, type DrillView } from './view.js';

/** Where the problem stands. It has one size for the whole set, so nothing under it jumps. */
export function question(view: DrillView): TemplateResult {
  const { session, plan, phase } = view;
  const { last } = session;
  const problem = problemOf(session);
  const isCheering = last?.correct && !activeOf(session).config.isTest;
  const rows = plan.kind === 'read' ? 7 : plan.present === 'column' ? plan.mostRows : 6;
  const isLabelled =
    problem && hasLabels(session.drillFrame?.solution) && !rowsOf(problem, view.notation.base);
  // Bound as a property, because a strict Content Security Policy refuses the attribute.
  return html`<div
    part="expression"
    class="question ${rows <= 5 ? 'short' : ''} ${isLabelled ? 'labelled' : ''} ${problem?.roundTo === undefined || plan.answerBy === 'class' ? '' : 'rounded'}"
    .style=${`--_most-rows: ${rows}`}
  >
    ${problem ? position(view) : nothing}
    <div id="asked" class="asked" data-say="problem">
      ${problem ? asked(view, problem) : phase === 'ready' ? cover(view) : nothing}
    </div>
    ${problem && plan.answerBy !== 'class' ? rounding(view, problem) : nothing}
    ${isCheering ? keyed(last, celebration(false)) : nothing}
  </div>`;
}

/** Which problem this is, for a screen reader. The bar shows the same on screen. */
function position(view: DrillView): TemplateResult {
  const { session, words } = view;
  const { config, run } = activeOf(session);
  const place = {
    number: writeCount((run?.at ?? 0) + 1, view),
    count: writeCount(config.problems.length, view),
  };
  return html`<p class="spoken" data-say="problem">${withLang(words.word('problemOf', place))}</p>`;
}

/** It stands beside flashed rows only during their countdown, so that a row is the only number in sight. */
export function rounding({ cue, notation }: DrillView, problem: Problem): unknown {
  const text = roundingOf(problem, notation.lang);
  if (!text || (cue && !cue.countdown)) return nothing;
  return keyed(problem, html`<p class="rounding" data-say="problem">${withLang(text)}</p>`);
}

function cover(view: DrillView): TemplateResult {
  const { plan, heading, notation, words } = view;
  const { grade, config } = plan;
  return html`<div class="cover">
    <p class="title">${withLang(heading)}</p>
    <p>${withLang(words.word('problemCount', { count: writeCount(config.problems.length, view) }))}</p>
    ${grade && plan.answerBy !== 'class' ? html`<p>${withLang(passMarkOf(grade, notation.lang))}</p>` : nothing}
    ${earlierTurns(view)}
  </div>`;
}

/** The pupils who have had the device before, the latest first. */
function earlierTurns(view: DrillView): unknown {
  const { session, words, dispatch } = view;
  const turns = session.record.pupils.flatMap((attempts, index) => {
    const run = attempts.at(-1);
    if (!run) return [];
    const { text, lang } = words.word('earlierTurn', { number: writeCount(index + 1, view) });
    // The marks keep the score in order beside words that run from right to left.
    const label = { text: run.isOver ? `${text} \u2066(${writeAttempt(run, view)})\u2069` : text, lang };
    return button({ label, look: 'link', onClick: () => dispatch({ type: 'pupil', index }) });
  });
  return turns.length > 0 ? html`<div class="turns">${turns.toReversed()}</div>` : nothing;
}

function asked(view: DrillView, problem: Problem): unknown {
  const { plan, phase, series, cue } = view;
  if (plan.present === 'column' || phase === 'marked') return keyed(problem, whole(view, problem));
  if (series === 'speaking') return html`<div class="sign">${icon('sound')}</div>`;
  if (cue?.countdown) {
    // Beads and not digits, which a pupil might add to the sum.
    const { countdown } = cue;
    return html`<div class="countdown">
      ${rodOf([1, 2, 3].map((each) => (each <= countdown ? 'counted' : '')))}
    </div>`;
  }
  if (isRead(view, problem)) return cue?.row === undefined ? rods(view) : whole(view, problem);
  if (!series) return html`<div class="sign">${numeric('?')}</div>`;
  return cue?.row === undefined ? nothing : flash(view, flashesOf(problem, view.notation), cue.row);
}

function isRead({ plan, notation }: DrillView, problem: Problem): boolean {
  return plan.kind === 'read' && isOnlyNumber(problem, notation.base);
}

function frameToRead({ plan, notation }: DrillView): Frame {
  return { ...plan.answerFrame, type: notation.frame };
}

/** The frame stays while its beads flash. It has nothing to tell a screen reader. */
function rods(view: DrillView): TemplateResult {
  return html`<div aria-hidden="true">${rodsPicture(frameToRead(view), view.look, view.notation.lang)}</div>`;
}

function whole(view: DrillView, problem: Problem): TemplateResult {
  const { session, notation } = view;
  if (isRead(view, problem)) return beadsPicture(problem, frameToRead(view), view.look, notation.lang);
  const pieces = flashesOf(problem, notation);
  if (rowsOf(problem, notation.base)) {
    return html`<div class="sum" .style=${sizeOf(pieces)}>
      ${columnSum(problem, notation, session.drillFrame?.slip?.row)}
    </div>`;
  }
  const line = writeLine(problem, notation);
  const task =
    isOnlyNumber(problem, notation.base) && ruleMessages.in(notation.lang).word('taskSet', { note: line });
  const text = task ? task.text : `${line}\u00a0=`;
  return html`<p class="expression" .style=${sizeOf([text])}>${task ? withLang(task) : numeric(text)}</p>`;
}

function flash({ interval }: DrillView, rows: readonly string[], index: number): TemplateResult {
  return html`<p class="flash ${interval < SAFE_INTERVAL ? 'fast' : ''}" .style=${sizeOf(rows)}>
    ${numeric(rows[index] ?? '')}
  </p>`;
}

/** The styles make the type as large as these lines allow. */
export function sizeOf(lines: readonly string[]): string {
  return `--_rows: ${lines.length}; --_length: ${Math.max(...lines.map(({ length }) => length))}`;
}
