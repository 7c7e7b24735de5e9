import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { SAFE_INTERVAL } from '../../exercises/drill/flash.js';
import { activeOf, problemOf } from '../../exercises/drill/session.js';
import type { Problem } from '../../exercises/problem.js';
import { isOnlyNumber, rowsOf } from '../../exercises/problems/layout.js';
import { ruleMessages } from '../../locales/rules.js';
import type { Frame } from '../../model/frame.js';
import { celebration } from '../lesson/celebration.js';
import { icon } from '../lesson/icons.js';
import { marked, numeric } from '../lesson/marked.js';
import { beadsPicture, rodsPicture } from '../lesson/pictures.js';
import { hasLabels } from '../lesson/stage.js';
import { passMarkOf, titleOf } from '../lesson/titles.js';
import { columnSum, writeLine } from '../lesson/written.js';
import { flashesOf } from './series.js';
import { writeCount, type DrillView } from './view.js';

/** Where the problem stands. It has one size for the whole set, so nothing under it jumps. */
export function question(view: DrillView): TemplateResult {
  const { session, plan, phase } = view;
  const { last } = session;
  const problem = problemOf(session);
  const isCheering = last?.correct && !activeOf(session).terms.isTest;
  const rows = plan.kind === 'read' ? 7 : plan.present === 'column' ? plan.mostRows : 6;
  const isLabelled = problem && hasLabels(session.bench?.solution) && !rowsOf(problem, view.context.base);
  // Bound as a property, because a strict Content Security Policy refuses the attribute.
  return html`<div
    part="expression"
    class="question ${rows <= 5 ? 'short' : ''} ${isLabelled ? 'labelled' : ''}"
    .style=${`--_most-rows: ${rows}`}
  >
    <div id="asked" class="asked" aria-live="polite" aria-atomic="true">
      ${problem ? asked(view, problem) : phase === 'ready' ? cover(view) : nothing}
    </div>
    ${isCheering ? keyed(last, celebration(false)) : nothing}
  </div>`;
}

function cover(view: DrillView): TemplateResult {
  const { plan, context, words } = view;
  const { grade, kind, terms } = plan;
  // The title of a `set` worksheet asks the pupil to draw, so a drill takes the general one.
  const title = titleOf({ grade, kind: kind === 'set' ? undefined : kind }, context.lang);
  return html`<div class="cover">
    <p class="title">${marked(title)}</p>
    <p>${marked(words.word('problemCount', { count: writeCount(terms.problems.length, view) }))}</p>
    ${grade && html`<p>${marked(passMarkOf(grade, context.lang))}</p>`}
  </div>`;
}

function asked(view: DrillView, problem: Problem): unknown {
  const { plan, phase, series, cue } = view;
  if (plan.present === 'column' || phase === 'marked') return keyed(problem, whole(view, problem));
  if (series === 'speaking') return html`<div class="sign">${icon('sound')}</div>`;
  if (cue?.countdown) {
    // Beads and not digits, which a pupil might add to the sum.
    return html`<div class="countdown">${Array.from({ length: cue.countdown }, () => html`<i></i>`)}</div>`;
  }
  if (isRead(view, problem)) return cue?.row === undefined ? rods(view) : whole(view, problem);
  if (!series) return html`<div class="sign">${numeric('?')}</div>`;
  return cue?.row === undefined ? nothing : flash(view, flashesOf(problem, view.context), cue.row);
}

function isRead({ plan, context }: DrillView, problem: Problem): boolean {
  return plan.kind === 'read' && isOnlyNumber(problem, context.base);
}

function frameToRead({ plan, context }: DrillView): Frame {
  return { ...plan.answerFrame, type: context.frame };
}

/** The frame stays while its beads flash. It has nothing to tell a screen reader. */
function rods(view: DrillView): TemplateResult {
  return html`<div aria-hidden="true">${rodsPicture(frameToRead(view), 'wood', view.context.lang)}</div>`;
}

function whole(view: DrillView, problem: Problem): TemplateResult {
  const { session, context } = view;
  if (isRead(view, problem)) return beadsPicture(problem, frameToRead(view), 'wood', context.lang);
  const pieces = flashesOf(problem, context);
  if (rowsOf(problem, context.base)) {
    return html`<div class="sum" .style=${sizeOf(pieces)}>
      ${columnSum(problem, context, session.bench?.slip?.row)}
    </div>`;
  }
  const line = writeLine(problem, context);
  const task =
    isOnlyNumber(problem, context.base) && ruleMessages.in(context.lang).word('taskSet', { note: line });
  const text = task ? task.text : `${line}\u00a0=`;
  return html`<p class="expression" .style=${sizeOf([text])}>${task ? marked(task) : numeric(text)}</p>`;
}

function flash({ interval }: DrillView, rows: readonly string[], index: number): TemplateResult {
  return html`<p class="flash ${interval < SAFE_INTERVAL ? 'fast' : ''}" .style=${sizeOf(rows)}>
    ${numeric(rows[index] ?? '')}
  </p>`;
}

/** The styles make the type as large as these lines allow. */
function sizeOf(lines: readonly string[]): string {
  return `--_rows: ${lines.length}; --_length: ${Math.max(...lines.map(({ length }) => length))}`;
}
