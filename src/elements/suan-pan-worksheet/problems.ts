import { html, nothing, type TemplateResult } from 'lit';
import type { Context } from '../../explain/columns.js';
import type { Problem } from '../../exercises/problem.js';
import { rowsOf } from '../../exercises/problems/layout.js';
import { sheetMessages } from '../../locales/sheets.js';
import type { Frame } from '../../model/frame.js';
import { marked, numeric } from '../lesson/marked.js';
import { beadsPicture, frameForAnswers, rodsPicture } from '../lesson/pictures.js';
import { columnSum, writeLine, writeNumber, writeValue } from '../lesson/written.js';
import type { Section } from './paper.js';

/** A section's problems in ruled boxes, with their answers or with room for them. */
export function boxes(section: Section, showsAnswers: boolean, context: Context): TemplateResult {
  const { shape, problems, start } = section;
  const blank = frameFor(section, context);
  const content = (problem: Problem): TemplateResult => {
    const written = numeric(writeValue(problem.answer, context));
    const answer = html`<div class="answer">
      <span class="spoken">${marked(sheetMessages.in(context.lang).word('answerBox'))}</span
      >${showsAnswers ? written : nothing}
    </div>`;
    if (shape === 'column') return html`${columnSum(problem, context)}${answer}`;
    if (shape === 'line')
      return html`<div class="text">${numeric(`${writeLine(problem, context)}\u00a0=`)}</div>
        ${answer}`;
    if (shape === 'read') return html`${beadsPicture(problem, blank, 'line', context.lang)}${answer}`;
    return html`<div class="given">${written}</div>
      ${showsAnswers ? beadsPicture(problem, blank, 'line', context.lang) : rodsPicture(blank, 'line', context.lang)}`;
  };
  // Safari takes a list with no markers for no list, unless it has the role.
  return html`<ol
    role="list"
    class="boxes ${shape}"
    start=${start}
    .style=${widthsOf(section, blank, context)}
  >
    ${problems.map((problem, index) => html`<li part="problem">${number(start + index, context)}${content(problem)}</li>`)}
  </ol>`;
}

/** A section's answers, close together. The answer to a number that is to be drawn is its beads. */
export function answers(section: Section, context: Context): TemplateResult {
  const { shape, problems, start } = section;
  const blank = frameFor(section, context);
  const content = (problem: Problem): TemplateResult =>
    shape === 'set'
      ? beadsPicture(problem, blank, 'line', context.lang)
      : numeric(writeValue(problem.answer, context));
  return html`<ol
    role="list"
    class="answers ${shape}"
    start=${start}
    .style=${widthsOf(section, blank, context)}
  >
    ${problems.map((problem, index) => html`<li>${number(start + index, context)}${content(problem)}</li>`)}
  </ol>`;
}

function number(value: number, { lang }: Context): TemplateResult {
  return html`<span class="number">${numeric(sheetMessages.in(lang).number(`${value}`))}</span>`;
}

function frameFor({ shape, problems }: Section, context: Context): Frame {
  return frameForAnswers(shape === 'read' || shape === 'set' ? problems : [], context);
}

/** The styles size every box of a section for its longest problem. */
function widthsOf({ shape, problems }: Section, blank: Frame, context: Context): string {
  const longest = (textsOf: (problem: Problem) => string[]): number =>
    problems.flatMap(textsOf).reduce((most, { length }) => Math.max(most, length), 0);
  const answer = longest((problem) => [writeValue(problem.answer, context)]);
  const text = longest((problem) =>
    shape === 'column'
      ? (rowsOf(problem, context.base) ?? []).map((row) => writeNumber(row, context))
      : [writeLine(problem, context)],
  );
  return `--_answer: ${answer}; --_text: ${text}; --_columns: ${blank.beads.length}`;
}
