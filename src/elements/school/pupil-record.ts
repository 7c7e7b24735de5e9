// One pupil's weeks, and the ways to put their name right.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { LONGEST_NAME } from '../../homework/hand-in.js';
import {
  withJoined,
  withKeptApart,
  without,
  withRenamed,
  type Entry,
  type Week,
} from '../../sessions/school/register.js';
import { button } from '../lesson/button.js';
import { dateOf } from '../lesson/files.js';
import { numeric, withLang } from '../lesson/text.js';
import type { Member } from './class-roll.js';
import type { ClassView } from './class-view.js';
import { changeRegister } from './intake.js';
import { cellsOf, headOf } from './marks.js';
import { deleteButton, link, own } from './widgets.js';

export function pupilRecord(view: ClassView, member: Member): TemplateResult {
  const { words, roll, replay, go } = view;
  const { pupil, name } = member;
  const remove = (): void => {
    changeRegister(view, (each) => without(each, { pupil: pupil.id }));
    go('class', { replace: true });
  };
  return html`<div class="columns">
    <div>
      <div class="row spread">
        <h1 tabindex="-1">${own(name)}</h1>
        ${link('class', words.word('myClass'), 'back')}
      </div>
      ${senders(view, member)}
      <table class="register record" aria-label=${name}>
        ${headOf(view, 'homework')}
        <tbody>
          ${roll.weeks.map((week) => rowsOf(view, week, member))}
        </tbody>
      </table>
    </div>
    <div class="aside">${replay.render(view)}</div>
    <div class="upkeep screen-only">
      ${naming(view, member)}
      ${deleteButton(view, words.word('deletePupil'), words.word('deletePupilWarning'), remove)}
    </div>
  </div>`;
}

function rowsOf(view: ClassView, week: Week, { work }: Member): unknown {
  const { words } = view;
  const entries = work.get(week.id) ?? [];
  const heading = html`<a href="#class/${week.id}">${own(week.heading)}</a>`;
  if (entries.length === 0)
    return html`<tr>
      <th scope="row">${heading}</th>
      <td colspan="3" class="quiet">${withLang(words.word('notYet'))}</td>
    </tr>`;
  const remove = ({ code }: Entry): void => changeRegister(view, (each) => without(each, { code }));
  return repeat(
    entries,
    ({ code }) => code,
    (entry) =>
      html`<tr>
        <th scope="row">
          ${heading}<small>${numeric(dateOf(entry.startedAt))}</small>
          ${deleteButton(view, words.word('deleteHandIn'), words.word('deleteHandInWarning'), () => remove(entry))}
        </th>
        ${cellsOf(view, entry, week.heading)}
      </tr>`,
  );
}

/** One name from two devices may be one pupil or two, and only the teacher knows. */
function senders(view: ClassView, { pupil, isInDoubt }: Member): unknown {
  const { words, register } = view;
  const entries = register.entries.filter((entry) => entry.pupil === pupil.id);
  const all = [...new Set(entries.map(({ sender }) => sender))];
  if (all.length < 2) return nothing;
  const line = (sender: string): TemplateResult => {
    const { name, startedAt } = entries.findLast((entry) => entry.sender === sender) as Entry;
    const label = words.word('keepApart', { name, date: dateOf(startedAt) });
    return button({
      label,
      onClick: () => changeRegister(view, (each) => withKeptApart(each, pupil.id, sender)),
    });
  };
  const confirm = (): void => changeRegister(view, (each) => withJoined(each, pupil.id, pupil.id));
  return html`<details class="card" ?open=${isInDoubt}>
    <summary>${withLang(words.word('severalDevices'))}</summary>
    <div class="stack">
      ${isInDoubt ? button({ label: words.word('samePupil'), onClick: confirm }) : nothing}${repeat(all.slice(1), (sender) => sender, line)}
    </div>
  </details>`;
}

function naming(view: ClassView, { pupil }: Member): TemplateResult {
  const { words, roll } = view;
  const others = roll.members.filter((each) => each.pupil !== pupil);
  const submitted = (event: SubmitEvent): string => {
    event.preventDefault();
    return new FormData(event.target as HTMLFormElement).get('value') as string;
  };
  const rename = (event: SubmitEvent): void => {
    const name = submitted(event);
    changeRegister(view, (each) => withRenamed(each, pupil.id, name));
  };
  const join = (event: SubmitEvent): void => {
    const other = Number(submitted(event));
    changeRegister(view, (each) => withJoined(each, pupil.id, other));
    // Otherwise the next name would slide into the choice, and a second press would join that pupil too.
    (event.target as HTMLFormElement).reset();
    view.tell(words.word('joined'));
  };
  const joinForm = html`<form @submit=${join}>
    <label class="field">
      ${withLang(words.word('sameAs'))}
      <select name="value" required>
        <option value=""></option>
        ${others.map((each) => html`<option value=${each.pupil.id} .textContent=${each.name}></option>`)}
      </select>
    </label>
    <button>${withLang(words.word('join'))}</button>
  </form>`;
  return html`<form @submit=${rename}>
      <label class="field">
        ${withLang(words.word('pupilName'))}
        <input name="value" dir="auto" required maxlength=${LONGEST_NAME} .value=${pupil.names[0] ?? ''} />
      </label>
      <button>${withLang(words.word('rename'))}</button>
    </form>
    ${others.length > 0 ? joinForm : nothing}`;
}
