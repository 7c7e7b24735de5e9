import { html, nothing, type TemplateResult } from 'lit';
import type { Notation } from '../../explain/columns.js';
import { sheetMessages } from '../../locales/sheets.js';
import type { Frame } from '../../model/frame.js';
import { rowsOf, type Problem } from '../../problems/problem.js';
import { beadsPicture, frameForAnswers, rodsPicture } from '../lesson/pictures.js';
import { numeric, withLang } from '../lesson/text.js';
import { columnSum, writeLine, writeNumber, writeValue } from '../lesson/written.js';
import type { Section } from './printout.js';

/** A section's problems in ruled boxes, with their answers or with room for them. */
export function boxes(section: Section, showsAnswers: boolean, notation: Notation): TemplateResult {
  const { shape, problems, start } = section;
  const blank = frameFor(section, notation);
  const content = (problem: Problem): TemplateResult => {
    const written = numeric(writeValue(problem.answer, notation));
    const answer = html`<div class="answer">
      <span class="spoken">${withLang(sheetMessages.in(notation.lang).word('answerBox'))}</span
      >${showsAnswers ? written : nothing}
    </div>`;
    if (shape === 'column') return html`${columnSum(problem, notation)}${answer}`;
    if (shape === 'line')
      return html`<div class="text">${numeric(`${writeLine(problem, notation)}\u00a0=`)}</div>
        ${answer}`;
    if (shape === 'read') return html`${beadsPicture(problem, blank, 'line', notation.lang)}${answer}`;
    return html`<div class="given">${written}</div>
      ${showsAnswers ? beadsPicture(problem, blank, 'line', notation.lang) : rodsPicture(blank, 'line', notation.lang)}`;
  };
  // Safari takes a list with no markers for no list, unless it has the role.
  return html`<ol
    role="list"
    class="boxes ${shape}"
    start=${start}
    .style=${widthsOf(section, blank, notation)}
  >
    ${problems.map((problem, index) => html`<li part="problem">${number(start + index, notation)}${content(problem)}</li>`)}
  </ol>`;
}

/** A section's answers, close together. The answer to a number that is to be drawn is its beads. */
export function answers(section: Section, notation: Notation): TemplateResult {
  const { shape, problems, start } = section;
  const blank = frameFor(section, notation);
  const content = (problem: Problem): TemplateResult =>
    shape === 'set'
      ? beadsPicture(problem, blank, 'line', notation.lang)
      : numeric(writeValue(problem.answer, notation));
  return html`<ol
    role="list"
    class="answers ${shape}"
    start=${start}
    .style=${widthsOf(section, blank, notation)}
  >
    ${problems.map((problem, index) => html`<li>${number(start + index, notation)}${content(problem)}</li>`)}
  </ol>`;
}

function number(value: number, { lang }: Notation): TemplateResult {
  return html`<span class="number">${numeric(sheetMessages.in(lang).number(`${value}`))}</span>`;
}

function frameFor({ shape, problems }: Section, notation: Notation): Frame {
  return frameForAnswers(shape === 'read' || shape === 'set' ? problems : [], notation);
}

/** The styles size every box of a section for its longest problem. */
function widthsOf({ shape, problems }: Section, blank: Frame, notation: Notation): string {
  const longest = (textsOf: (problem: Problem) => string[]): number =>
    problems.flatMap(textsOf).reduce((most, { length }) => Math.max(most, length), 0);
  const answer = longest((problem) => [writeValue(problem.answer, notation)]);
  const text = longest((problem) =>
    shape === 'column'
      ? (rowsOf(problem, notation.base) ?? []).map((row) => writeNumber(row, notation))
      : [writeLine(problem, notation)],
  );
  return `--_answer: ${answer}; --_text: ${text}; --_columns: ${blank.beads.length}`;
}
