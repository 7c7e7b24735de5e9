import { html, nothing, type TemplateResult } from 'lit';
import type { Notation } from '../../explain/columns.js';
import { sheetMessages } from '../../locales/sheets.js';
import type { Frame } from '../../model/frame.js';
import { withPoint } from '../../problems/decimal-text.js';
import type { Problem } from '../../problems/problem.js';
import { frameForAnswers } from '../../problems/answer-frame.js';
import { beadsPicture, rodsPicture } from '../lesson/pictures.js';
import { numeric } from '../lesson/text.js';
import { columnOf, writeAnswer, writeLine, writeRows, writeValue } from '../lesson/written.js';
import type { Section } from './printout.js';

/** A problem with its numbers written out. */
interface Written {
  readonly problem: Problem;
  readonly number: string;
  /** The rows of a column sum, or the one line of any other problem. */
  readonly lines: readonly string[];
  readonly answer: string;
  /** The answer with zeros added, up to the places of the numbers that it stands under. */
  readonly padded: string;
}

/**
 * A section's problems in ruled boxes, with their answers or with room for them. A class set has thousands of
 * boxes, so their templates hold no white space between tags: each run of it would be a node.
 */
export function boxes(section: Section, showsAnswers: boolean, notation: Notation): TemplateResult {
  const { shape, start } = section;
  const blank = frameFor(section, notation);
  const written = writeOut(section, notation);
  const label = sheetMessages.in(notation.lang).word('answerBox');
  const question = ({ problem, lines, answer }: Written): unknown => {
    if (shape === 'column') return columnOf(lines, notation.base);
    if (shape === 'line') return html`<div class="text">${numeric(`${lines[0]}\u00a0=`)}</div>`;
    if (shape === 'read') return beadsPicture(problem, blank, 'line', notation.lang);
    return html`<div class="given">
      ${numeric(problem.roundTo === undefined ? answer : (lines[0] as string))}
    </div>`;
  };
  const room = (each: Written): TemplateResult => {
    if (shape === 'set') {
      return showsAnswers
        ? beadsPicture(each.problem, blank, 'line', notation.lang)
        : rodsPicture(blank, 'line', notation.lang);
    }
    // prettier-ignore
    return html`<div class="answer"><span class="spoken" lang=${label.lang} .textContent=${label.text}></span>${showsAnswers ? aligned(each) : nothing}</div>`;
  };
  // Safari takes a list with no markers for no list, unless it has the role.
  return html`<ol role="list" class="boxes ${shape}" start=${start} .style=${widthsOf(written, blank)}>
    ${written.map((each) => html`<li part="problem">${number(each)}${question(each)}${room(each)}</li>`)}
  </ol>`;
}

/** A section's answers, close together. The answer to a number that is to be drawn is its beads. */
export function answers(section: Section, notation: Notation): TemplateResult {
  const { shape, start } = section;
  const blank = frameFor(section, notation);
  const plain = writeOut(section, notation);
  const { decimalMark } = sheetMessages.in(notation.lang);
  const fractions = plain.map(({ answer }) => answer.split(decimalMark)[1]?.length ?? 0);
  const places = notation.base === 'hex' ? 0 : Math.max(...fractions);
  const model = [withPoint(0n, places)];
  const written =
    places > 0
      ? plain.map((each) => ({ ...each, padded: writeValue(each.problem.answer, notation, model) }))
      : plain;
  const content = (each: Written): TemplateResult =>
    shape === 'set' ? beadsPicture(each.problem, blank, 'line', notation.lang) : aligned(each);
  return html`<ol
    role="list"
    class="answers ${shape} ${places > 0 && shape !== 'set' ? 'pointed' : ''}"
    start=${start}
    .style=${widthsOf(written, blank)}
  >
    ${written.map((each) => html`<li>${number(each)}${content(each)}</li>`)}
  </ol>`;
}

function writeOut({ problems, rows, start }: Section, notation: Notation): Written[] {
  return problems.map((problem, index) => {
    const padded = writeValue(problem.answer, notation, rows[index]);
    return {
      problem,
      number: sheetMessages.in(notation.lang).number(`${start + index}`),
      lines: rows[index] ? writeRows(rows[index], notation) : [writeLine(problem, notation)],
      answer: problem.roundTo === undefined ? padded : writeAnswer(problem, notation),
      padded,
    };
  });
}

/** The places that an answer lacks take up room unseen, so that its point lines up with the others. */
function aligned({ answer, padded }: Written): TemplateResult {
  // prettier-ignore
  return html`<bdi dir="ltr" translate="no" data-unseen=${padded.slice(answer.length) || nothing} .textContent=${answer}></bdi>`;
}

function number(written: Written): TemplateResult {
  // prettier-ignore
  return html`<span class="number"><bdi dir="ltr" translate="no" .textContent=${written.number}></bdi></span>`;
}

function frameFor({ shape, problems }: Section, notation: Notation): Frame {
  return frameForAnswers(shape === 'read' || shape === 'set' ? problems : [], notation);
}

/** The styles size every box of a section for its longest problem. */
function widthsOf(written: readonly Written[], blank: Frame): string {
  const longest = (texts: readonly string[]): number =>
    texts.reduce((most, { length }) => Math.max(most, length), 0);
  const answer = longest(written.flatMap((each) => [each.answer, each.padded]));
  const text = longest(written.flatMap((each) => each.lines));
  return `--_answer: ${answer}; --_text: ${text}; --_columns: ${blank.beads.length}`;
}
