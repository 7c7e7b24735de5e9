// One pupil's weeks, and the ways to put their name right.
import { html, nothing, type TemplateResult } from 'lit';
import { LONGEST_NAME } from '../../homework/hand-in.js';
import {
  doubtfulSenders,
  entriesOf,
  nameOf,
  withJoined,
  withKeptApart,
  without,
  withRenamed,
  type Entry,
  type Pupil,
  type Week,
} from '../../sessions/school/register.js';
import { button } from '../lesson/button.js';
import { dateOf } from '../lesson/files.js';
import { numeric, withLang } from '../lesson/text.js';
import type { ClassView } from './class-view.js';
import { changeRegister } from './intake.js';
import { cellsOf, headOf } from './marks.js';
import { deleteButton, link, own } from './widgets.js';

export function pupilRecord(view: ClassView, pupil: Pupil): TemplateResult {
  const { words, register, replay, go } = view;
  const name = nameOf(register, pupil);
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
      ${senders(view, pupil)}
      <table class="register">
        ${headOf(view, 'homework')}
        <tbody>
          ${register.weeks.map((week) => rowsOf(view, week, pupil))}
        </tbody>
      </table>
      ${naming(view, pupil)}
      ${deleteButton(view, words.word('deletePupil'), words.word('deletePupilWarning'), remove)}
    </div>
    <div class="aside">${replay.render(view)}</div>
  </div>`;
}

function rowsOf(view: ClassView, week: Week, pupil: Pupil): unknown {
  const { words, register } = view;
  const entries = entriesOf(register, week.id, pupil.id);
  const heading = html`<a href="#class/${week.id}">${own(week.heading)}</a>`;
  if (entries.length === 0)
    return html`<tr>
      <th scope="row">${heading}</th>
      <td colspan="3" class="quiet">${withLang(words.word('notYet'))}</td>
    </tr>`;
  const remove = ({ code }: Entry): void => changeRegister(view, (each) => without(each, { code }));
  return entries.map(
    (entry) =>
      html`<tr>
        <th scope="row">
          ${heading}<small>${numeric(dateOf(entry.startedAt))}</small>
          ${deleteButton(view, words.word('deleteHandIn'), words.word('deleteHandInWarning'), () => remove(entry))}
        </th>
        ${cellsOf(view, entry, nameOf(register, pupil))}
      </tr>`,
  );
}

/** One name from two devices may be one pupil or two, and only the teacher knows. */
function senders(view: ClassView, pupil: Pupil): unknown {
  const { words, register } = view;
  const own = register.entries.filter((entry) => entry.pupil === pupil.id);
  const all = [...new Set(own.map(({ sender }) => sender))];
  if (all.length < 2) return nothing;
  const isInDoubt = doubtfulSenders(register, pupil).length > 0;
  const line = (sender: string): TemplateResult => {
    const { name, startedAt } = own.findLast((entry) => entry.sender === sender) as Entry;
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
      ${isInDoubt ? button({ label: words.word('samePupil'), onClick: confirm }) : nothing}${all.slice(1).map(line)}
    </div>
  </details>`;
}

function naming(view: ClassView, pupil: Pupil): TemplateResult {
  const { words, register } = view;
  const others = register.pupils.filter(({ id }) => id !== pupil.id);
  const submitting =
    (use: (value: string) => void) =>
    (event: SubmitEvent): void => {
      event.preventDefault();
      use(new FormData(event.target as HTMLFormElement).get('value') as string);
    };
  const join = html`<form
    @submit=${submitting((other) => other && changeRegister(view, (each) => withJoined(each, pupil.id, Number(other))))}
  >
    <label class="field">
      ${withLang(words.word('sameAs'))}
      <select name="value" required>
        <option value=""></option>
        ${others.map((each) => html`<option value=${each.id} .textContent=${nameOf(register, each)}></option>`)}
      </select>
    </label>
    <button>${withLang(words.word('join'))}</button>
  </form>`;
  return html`<form
      @submit=${submitting((name) => changeRegister(view, (each) => withRenamed(each, pupil.id, name)))}
    >
      <label class="field">
        ${withLang(words.word('pupilName'))}
        <input name="value" dir="auto" required maxlength=${LONGEST_NAME} .value=${pupil.names[0] ?? ''} />
      </label>
      <button>${withLang(words.word('rename'))}</button>
    </form>
    ${others.length > 0 ? join : nothing}`;
}
