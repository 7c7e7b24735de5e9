import { html, nothing, type TemplateResult } from 'lit';
import { sheetMessages } from '../../locales/sheets.js';
import { paperOf } from '../../problems/grades.js';
import { withLang } from '../lesson/text.js';
import { passMarkOf } from '../lesson/titles.js';
import { headingOf, sectionsOf, type Printout } from './printout.js';
import { answers, boxes } from './problems.js';
import type { Sheet } from './sheets.js';

/** The sheets of papers that share a page, a pupil at a time. */
function collated<T>(
  printouts: readonly Printout[],
  draw: (printout: Printout, sheet: Sheet, index: number) => T,
): T[] {
  return (printouts[0]?.sheets ?? []).flatMap((_, index) =>
    printouts.flatMap((printout) =>
      printout.sheets[index] ? [draw(printout, printout.sheets[index], index)] : [],
    ),
  );
}

/** Every sheet of these papers. With `continues`, they share a page with the tag before, and its lines for a name and a date. */
export function sheetPages(printouts: readonly Printout[], continues: boolean): TemplateResult[] {
  return collated(printouts, (printout, sheet, index) => {
    const { sheets, grade, showsAnswers, notation } = printout;
    const words = sheetMessages.in(notation.lang);
    const blanks = grade ? (['name', 'date', 'score'] as const) : (['name', 'date'] as const);
    const follows = continues || printout !== printouts[0];
    return html`<div
      part="sheet"
      class="sheet ${follows ? 'follows' : sheets.length > 1 ? 'copy' : ''}"
      dir=${words.dir}
    >
      <div class="top">
        <h2 part="heading">${withLang(headingOf(printout))}</h2>
        ${follows ? nothing : html`<p class="blanks">${blanks.map((key) => html`<span class=${key}>${withLang(words.word(key))}</span>`)}</p>`}
        <p class="small">${terms(printout)}${origin(sheet, index, printout)}</p>
      </div>
      ${sectionsOf(sheet, printout).map(
        (section) => html`
          ${section.title && html`<h3>${withLang(section.title[0])} <span class="small">${withLang(section.title[1])}</span></h3>`}
          ${boxes(section, showsAnswers, notation)}
        `,
      )}
    </div>`;
  });
}

/** The answers to every sheet of some runs of papers, starting on a page of their own. */
export function keyPage(runs: readonly (readonly Printout[])[], lang: string): TemplateResult {
  const words = sheetMessages.in(lang);
  // Copies of a teacher's own list are all alike, and need one key.
  const key = (printout: Printout, sheet: Sheet, index: number): unknown =>
    sheet.seed === undefined && index > 0
      ? nothing
      : html`<div class="key">
          <h3>
            ${withLang(headingOf(printout))} <span class="small">${origin(sheet, index, printout)}</span>
          </h3>
          ${sectionsOf(sheet, printout).map((section) => answers(section, printout.notation))}
        </div>`;
  return html`<div part="sheet key" class="sheet keys" dir=${words.dir}>
    <h2 part="heading">${withLang(words.word('key'))}</h2>
    ${runs.map((printouts) => collated(printouts, key))}
  </div>`;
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
