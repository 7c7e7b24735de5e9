// One homework at a glance: who is in, how they did, and what was hard.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { hardestRules, without, type Week } from '../../sessions/school/register.js';
import { button } from '../lesson/button.js';
import { numeric, withLang } from '../lesson/text.js';
import type { Member } from './class-roll.js';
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
  const { words, roll, replay } = view;
  const noWeeks = html`<p>${withLang(words.word('noWeeks'))}</p>
    ${link('set', words.word('setHomework'), undefined, 'primary')}`;
  const table = html`<table class="register" aria-label=${week?.heading ?? words.say('myClass')}>
    ${headOf(view, 'pupil')}
    <tbody>
      ${roll.members.map((member) => rowsOf(view, week, member))}
    </tbody>
  </table>`;
  return html`<div class="columns">
    <div>${inbox} ${week ? chooser(view, week) : noWeeks} ${roll.members.length > 0 ? table : nothing}</div>
    <div class="aside">${replay.render(view)} ${week ? hardest(view, week) : nothing}</div>
    <div class="upkeep">${week ? keyed(week.id, weekUpkeep(view, week)) : nothing} ${upkeep}</div>
  </div>`;
}

function chooser({ words, roll, showWeek }: ClassView, week: Week): TemplateResult {
  const done = roll.members.filter(({ work }) => work.has(week.id)).length;
  const counts = { done: words.number(`${done}`), count: words.number(`${roll.members.length}`) };
  return html`<div class="row spread week">
    <select aria-label=${words.say('homework')} @change=${(event: Event) => showWeek(valueOf(event))}>
      ${roll.weeks.map(({ id, heading }) => html`<option dir="auto" value=${id} .selected=${live(id === week.id)} .textContent=${heading}></option>`)}
    </select>
    <span>${withLang(words.word('howManyIn', counts))}</span>
  </div>`;
}

/** One row for each attempt, the latest first. */
function rowsOf(view: ClassView, week: Week | undefined, member: Member): TemplateResult {
  const { words } = view;
  const { pupil, name, work, isInDoubt, double } = member;
  const [latest, ...earlier] = (week && work.get(week.id)) ?? [];
  const question = isInDoubt
    ? words.word('maybeTwo')
    : double && words.word('maybeSame', { name: double.names[0] as string });
  const doubt = question ? html`<small class="doubt">${withLang(question)}</small>` : nothing;
  const notYet = html`<td colspan="3" class="quiet">${week ? withLang(words.word('notYet')) : nothing}</td>`;
  return html`<tr>
      <th scope="row"><a href="#class/pupil/${pupil.id}">${own(name)}${doubt}</a></th>
      ${latest ? cellsOf(view, latest, name) : notYet}
    </tr>
    ${earlier.map(
      (entry) =>
        html`<tr class="earlier">
          <th scope="row">
            <span class="spoken">${own(name)}</span> <small>${withLang(words.word('earlier'))}</small>
          </th>
          ${cellsOf(view, entry, name)}
        </tr>`,
    )}`;
}

function weekUpkeep(view: ClassView, { id, code }: Week): TemplateResult {
  const { words, address } = view;
  const url = linkTo(code, address);
  const remove = (): void => changeRegister(view, (register) => without(register, { week: id }));
  const copyLink = button({
    label: words.word('copyLink'),
    onClick: () => copy(view, url, words.word('linkCopied')),
  });
  return html`<div class="row even">
      ${url === code ? nothing : copyLink} ${link(`print/${code}`, words.word('print'))}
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
              ><i .style=${`width: ${(4 * pupils) / worst.pupils}em`}></i
              >${withLang(words.word('pupilCount', { count: pupils }))}</span
            >
          </li>`,
      )}
    </ul>
    ${link(`set/${rules.map(({ rule }) => rule).join()}`, words.word('setOnThese'), undefined, 'primary')}
  </section>`;
}
