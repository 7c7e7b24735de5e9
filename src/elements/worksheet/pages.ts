import { html, nothing, type TemplateResult } from 'lit';
import { sheetMessages } from '../../locales/sheets.js';
import { paperOf } from '../../problems/grades.js';
import { withLang } from '../lesson/text.js';
import { passMarkOf } from '../lesson/titles.js';
import { headingOf, sectionsOf, type Printout, type Section } from './printout.js';
import { answers, boxes } from './problems.js';
import type { Sheet } from './sheets.js';

/** The sheets of papers that share a page, with a list for each pupil. */
function byPupil<T>(
  printouts: readonly Printout[],
  draw: (printout: Printout, sheet: Sheet, index: number) => T,
): T[][] {
  return (printouts[0]?.sheets ?? []).map((_, index) =>
    printouts.flatMap((printout) =>
      printout.sheets[index] ? [draw(printout, printout.sheets[index], index)] : [],
    ),
  );
}

/** On paper, the head is repeated on every page that the body runs on to. */
function headed(head: TemplateResult, body: unknown): TemplateResult {
  return html`<div class="headed">
    <div class="head">${head}</div>
    ${body}
  </div>`;
}

/** Every sheet of these papers. With `continues`, they share a page with the tag before, and its lines for a name and a date. */
export function sheetPages(
  printouts: readonly Printout[],
  continues: boolean,
  hasCorner: boolean,
): TemplateResult[] {
  return byPupil(printouts, (printout, sheet, index) => {
    const { sheets, grade, showsAnswers, notation } = printout;
    const words = sheetMessages.in(notation.lang);
    const blanks = grade ? (['name', 'date', 'score'] as const) : (['name', 'date'] as const);
    const follows = continues || printout !== printouts[0];
    const top = html`<div class="top">
      <h2 part="heading">${withLang(headingOf(printout))}</h2>
      ${follows ? nothing : html`<p class="blanks">${blanks.map((key) => html`<span class=${key}>${withLang(words.word(key))}</span>`)}</p>`}
      <p class="small">${terms(printout)}${origin(sheet, index, printout)}</p>
    </div>`;
    const sections = sectionsOf(sheet, printout).map(
      (section) => html` ${caption(section)}${boxes(section, showsAnswers, notation)} `,
    );
    const isFirst = index === 0 && !follows;
    return html`<div
      part="sheet"
      class="sheet ${follows ? 'follows' : sheets.length > 1 ? 'copy' : ''} ${isFirst && hasCorner ? 'cornered' : ''}"
      dir=${words.dir}
    >
      ${isFirst ? html`<slot name="corner"></slot>` : nothing}${headed(top, sections)}
    </div>`;
  }).flat();
}

/** The answers to every sheet of some runs of papers, starting on a page of their own. */
export function keyPage(runs: readonly (readonly Printout[])[], lang: string): TemplateResult {
  const words = sheetMessages.in(lang);
  const pupils = runs
    .flatMap((printouts) => byPupil(printouts, keyOf))
    .map((keys) => html`<div class="pupil">${keys}</div>`);
  return html`<div part="sheet key" class="sheet keys" dir=${words.dir}>
    ${headed(html`<h2 part="heading">${withLang(words.word('key'))}</h2>`, pupils)}
  </div>`;
}

function keyOf(printout: Printout, sheet: Sheet, index: number): unknown {
  // Copies of a teacher's own list are all alike, and need one key.
  if (sheet.seed === undefined && index > 0) return nothing;
  const title = html`<h3>
    ${withLang(headingOf(printout))} <span class="small">${origin(sheet, index, printout)}</span>
  </h3>`;
  const sections = sectionsOf(sheet, printout).map(
    (section) => html`${rounding(section)}${answers(section, printout.notation)}`,
  );
  return html`<div class="key">${headed(title, sections)}</div>`;
}

/** What stands over a section's boxes. */
function caption(section: Section): unknown {
  if (!section.title) return rounding(section);
  const [name, points] = section.title;
  const title = html`<h3>${withLang(name)} <span class="small">${withLang(points)}</span></h3>`;
  return section.rounding ? html`<div class="caption">${title}${rounding(section)}</div>` : title;
}

function rounding(section: Section): unknown {
  return section.rounding ? html`<p class="rounding">${withLang(section.rounding)}</p>` : nothing;
}

/** A graded paper's time and pass mark. */
function terms({ grade, notation }: Printout): unknown {
  if (!grade) return nothing;
  const words = sheetMessages.in(notation.lang);
  const { minutes } = paperOf(grade);
  return html`${minutes === undefined ? nothing : html`<b>${withLang(words.word('timeAllowed', { minutes: words.number(`${minutes}`) }))}</b>`}
    <b>${withLang(passMarkOf(grade, notation.lang))}</b>`;
}

/** What matches a sheet to its key, and makes it again. */
function origin({ seed }: Sheet, index: number, { sheets, notation }: Printout): unknown {
  if (seed === undefined) return nothing;
  const words = sheetMessages.in(notation.lang);
  const number = words.word('sheetNumber', { number: words.number(`${index + 1}`) });
  return html`${sheets.length > 1 ? html`<b>${withLang(number)}</b>` : nothing}
    <span class="seed" translate="no">${withLang(words.word('seed', { seed }))}</span>`;
}
