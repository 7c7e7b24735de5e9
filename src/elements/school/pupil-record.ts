// One pupil's weeks, and the ways to put their name right.
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { LONGEST_NAME } from '../../homework/hand-in.js';
import { sameName } from '../../sessions/school/checks.js';
import {
  otherNames,
  withJoined,
  withKeptApart,
  withNameApart,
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
      ${likelyDouble(view, member)} ${parting(view, member)}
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
        <th scope="row">${heading}<small>${numeric(dateOf(entry.startedAt))}</small></th>
        ${cellsOf(
          view,
          entry,
          week.heading,
          deleteButton(view, words.word('deleteHandIn'), words.word('deleteHandInWarning'), () =>
            remove(entry),
          ),
        )}
      </tr>`,
  );
}

function likelyDouble(view: ClassView, member: Member): unknown {
  const { words, roll } = view;
  const { pupil, double, isInDoubt } = member;
  const other = roll.members.find((each) => each.pupil === double);
  if (!other || isInDoubt) return nothing;
  const dismiss = (): void => changeRegister(view, (each) => withJoined(each, pupil.id, pupil.id));
  return joinQuestion(
    view,
    member,
    other,
    button({ label: words.word('otherPupil', { name: other.name }), onClick: dismiss }),
  );
}

/** Each answer says which name stays. */
function joinQuestion(
  view: ClassView,
  member: Member,
  other: Member,
  refusal: TemplateResult,
): TemplateResult {
  const { words, askToJoin, tell } = view;
  const keeping = ({ pupil: { names } }: Member): TemplateResult => {
    const name = names[0] as string;
    const { id } = member.pupil;
    const join = (): void => {
      changeRegister(view, (each) => withRenamed(withJoined(each, id, other.pupil.id), id, name));
      askToJoin();
      tell(words.word('joined'));
    };
    return button({ label: words.word('joinAs', { name }), onClick: join });
  };
  const isOneName = member.pupil.names[0] === other.pupil.names[0];
  return html`<section class="card joining screen-only">
    <h2 tabindex="-1">${withLang(words.word('maybeSame', { name: other.name }))}</h2>
    ${keeping(other)} ${isOneName ? nothing : keeping(member)} ${refusal}
  </section>`;
}

/** Two names, or one name from two senders, may be one pupil or two, and only the teacher knows. */
function parting(view: ClassView, { pupil, isInDoubt }: Member): unknown {
  const { words, register } = view;
  const entries = register.entries.filter((entry) => entry.pupil === pupil.id);
  const lastOfEach = [...new Map(entries.map((entry) => [entry.sender, entry])).values()];
  const namesakes = lastOfEach.filter(({ name }, index) =>
    lastOfEach.slice(0, index).some((each) => sameName(each.name, name)),
  );
  const names = otherNames(pupil);
  if (names.length + namesakes.length === 0 && !isInDoubt) return nothing;
  const byName = (name: string): TemplateResult =>
    button({
      label: words.word('otherPupil', { name }),
      onClick: () => changeRegister(view, (each) => withNameApart(each, pupil.id, name)),
    });
  const bySender = ({ name, sender, startedAt }: Entry): TemplateResult =>
    button({
      label: words.word('keepApart', { name, date: dateOf(startedAt) }),
      onClick: () => changeRegister(view, (each) => withKeptApart(each, pupil.id, sender)),
    });
  const confirm = (): void => changeRegister(view, (each) => withJoined(each, pupil.id, pupil.id));
  return html`<details class="card" ?open=${isInDoubt || names.length > 0}>
    <summary>${withLang(words.word('mayBeAnothers'))}</summary>
    <div class="stack">
      ${isInDoubt ? button({ label: words.word('samePupil'), onClick: confirm }) : nothing}
      ${repeat(names, (name) => name, byName)} ${repeat(namesakes, ({ sender }) => sender, bySender)}
    </div>
  </details>`;
}

/** The question may open below the screen, and a screen reader must hear it. */
function showQuestion(box?: Element): void {
  queueMicrotask(() => {
    box?.querySelector('h2')?.focus({ preventScroll: true });
    box?.scrollIntoView({ block: 'nearest' });
  });
}

function naming(view: ClassView, member: Member): TemplateResult {
  const { words, roll, joining, askToJoin } = view;
  const { pupil } = member;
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
    askToJoin(Number(submitted(event)));
    // Otherwise the next name would slide into the choice.
    (event.target as HTMLFormElement).reset();
  };
  const asked = others.find((each) => each.pupil.id === joining);
  const back = button({ label: words.word('back'), look: 'link', onClick: () => askToJoin() });
  const joinForm = html`<form @submit=${join}>
    <label class="field">
      ${withLang(words.word('sameAs'))}
      <select name="value" required>
        <option value=""></option>
        ${others.map((each) => html`<option dir="auto" value=${each.pupil.id} .textContent=${each.name}></option>`)}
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
    ${others.length > 0 ? joinForm : nothing}
    ${asked ? html`<div ${ref(showQuestion)}>${joinQuestion(view, member, asked, back)}</div>` : nothing}`;
}
