// One homework at a glance: who is in, how they did, and what was hard.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  doubtfulSenders,
  entriesOf,
  hardestRules,
  nameOf,
  without,
  type Pupil,
  type Week,
} from '../../sessions/school/register.js';
import { button } from '../lesson/button.js';
import { numeric, withLang } from '../lesson/text.js';
import type { ClassView } from './class-view.js';
import { changeRegister } from './intake.js';
import { formulaOfRule } from './formula.js';
import { cellsOf, headOf } from './marks.js';
import { linkTo } from './route.js';
import { copy } from './sharing.js';
import { deleteButton, link, own, valueOf } from './widgets.js';

/** How many of the hardest rules are shown, and practised. */
const MOST_RULES = 3;

export function weekTable(
  view: ClassView,
  week: Week | undefined,
  inbox: unknown,
  upkeep: unknown,
): TemplateResult {
  const { words, lang, register, replay } = view;
  const { compare } = new Intl.Collator([words.lang, 'en'], { numeric: true });
  const pupils = register.pupils.toSorted((a, b) => compare(nameOf(register, a), nameOf(register, b)));
  return html`<div class="columns">
    <div>
      ${inbox}
      ${
        week
          ? chooser(view, week)
          : html`<p>${withLang(words.word('noWeeks'))}</p>
              ${link('set', words.word('setHomework'), undefined, 'primary')}`
      }
      <table class="register" lang=${lang}>
        ${headOf(view, 'pupil')}
        <tbody>
          ${pupils.map((pupil) => row(view, week, pupil))}
        </tbody>
      </table>
      ${week ? weekUpkeep(view, week) : nothing} ${upkeep}
    </div>
    <div class="aside">${week ? hardest(view, week) : nothing} ${replay.render(view)}</div>
  </div>`;
}

function chooser({ words, register, go }: ClassView, week: Week): TemplateResult {
  const done = new Set(register.entries.filter((entry) => entry.week === week.id).map(({ pupil }) => pupil))
    .size;
  const counts = { done: words.number(`${done}`), count: words.number(`${register.pupils.length}`) };
  return html`<div class="row spread week">
    <select
      aria-label=${words.say('homework')}
      @change=${(event: Event) => go(`class/${valueOf(event)}`, { replace: true })}
    >
      ${register.weeks.map(({ id, heading }) => html`<option value=${id} .selected=${live(id === week.id)} .textContent=${heading}></option>`)}
    </select>
    <span>${withLang(words.word('howManyIn', counts))}</span>
  </div>`;
}

function row(view: ClassView, week: Week | undefined, pupil: Pupil): TemplateResult {
  const { words, register } = view;
  const name = nameOf(register, pupil);
  const [latest] = week ? entriesOf(register, week.id, pupil.id) : [];
  const isInDoubt = doubtfulSenders(register, pupil).length > 0;
  return html`<tr>
    <th scope="row">
      <a href="#class/pupil/${pupil.id}"
        >${own(name)}${isInDoubt ? html`<small class="doubt">${withLang(words.word('maybeTwo'))}</small>` : nothing}</a
      >
    </th>
    ${latest ? cellsOf(view, latest, name) : html`<td colspan="3" class="quiet">${week ? withLang(words.word('notYet')) : nothing}</td>`}
  </tr>`;
}

function weekUpkeep(view: ClassView, { id, code }: Week): TemplateResult {
  const { words, address, go } = view;
  const remove = (): void => {
    changeRegister(view, (register) => without(register, { week: id }));
    go('class', { replace: true });
  };
  return html`<div class="row">
      ${button({ label: words.word('copyLink'), icon: 'copy', look: 'link', onClick: () => copy(view, linkTo(code, address), words.word('linkCopied')) })}
    </div>
    ${deleteButton(view, words.word('deleteWeek'), words.word('deleteWeekWarning'), remove)}`;
}

function hardest({ words, lang, register }: ClassView, week: Week): unknown {
  const rules = hardestRules(register, week.id)
    .filter(({ rule }) => formulaOfRule(rule, lang))
    .slice(0, MOST_RULES);
  const [worst] = rules;
  if (!worst) return nothing;
  return html`<section class="card">
    <h2>${withLang(words.word('hardest'))}</h2>
    <ul class="hardest">
      ${rules.map(
        ({ rule, pupils }) =>
          html`<li>
            <b>${numeric(formulaOfRule(rule, lang) as string)}</b>
            <span
              ><i .style=${`width: ${(5 * pupils) / worst.pupils}em`}></i
              >${withLang(words.word('pupilCount', { count: pupils }))}</span
            >
          </li>`,
      )}
    </ul>
    ${link(`set/${rules.map(({ rule }) => rule).join()}`, words.word('setOnThese'), undefined, 'primary')}
  </section>`;
}
