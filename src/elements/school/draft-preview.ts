// The problems that a draft gives, as the pupils will see them, with their answers.
import { html, nothing, type TemplateResult } from 'lit';
import type { Notation } from '../../explain/columns.js';
import { sheetMessages } from '../../locales/sheets.js';
import { rowsOf, type Problem } from '../../problems/problem.js';
import { numeric, withLang } from '../lesson/text.js';
import { columnSum, writeAnswer, writeLine } from '../lesson/written.js';
import type { Result } from './draft-result.js';
import type { SchoolView } from './view.js';

export function preview(
  { words, lang, frame, look }: SchoolView,
  { homework, items, lines }: Result,
): unknown {
  if (items.length === 0) return nothing;
  const notation: Notation = { base: 'decimal', frame, lang };
  const beads = ({ answer }: Problem): TemplateResult =>
    html`<suan-pan
      inert
      readonly
      .look=${look}
      .frame=${homework?.frame ?? frame}
      .columns=${Math.max(Number(homework?.digits), (homework?.decimals ?? 0) + 1)}
      .decimals=${homework?.decimals ?? 0}
      .value=${answer}
    ></suan-pan>`;
  const item = (problem: Problem): TemplateResult => {
    const answer = html`<b><span class="spoken">=</span>${numeric(writeAnswer(problem, notation))}</b>`;
    const line = lines?.get(problem);
    const from = line
      ? html`<small class="line-number" dir="auto"
          >${withLang(words.word('lineNumber', { line: words.number(`${line}`) }))}</small
        >`
      : nothing;
    if (homework?.kind === 'read') return html`<li>${beads(problem)}${answer}</li>`;
    if (rowsOf(problem, 'decimal')) return html`<li>${from}${columnSum(problem, notation)}${answer}</li>`;
    // In a paper, only some of the problems are rounded, and not all alike.
    const own = homework?.grade ? rounding(problem.roundTo) : nothing;
    return html`<li class="line">${from}${numeric(writeLine(problem, notation))}${answer}${own}</li>`;
  };
  const rounding = (places?: number): unknown =>
    places === undefined
      ? nothing
      : html`<small dir="auto">${withLang(sheetMessages.in(lang).word('roundTo', { places }))}</small>`;
  return html`${rounding(homework?.roundTo)}
    <ol class="preview ${homework && !lines ? '' : 'list'}" tabindex="0" aria-label=${words.say('preview')}>
      ${items.map((each) => ('answer' in each ? item(each) : html`<li class="problem">${withLang(each)}</li>`))}
    </ol>`;
}
