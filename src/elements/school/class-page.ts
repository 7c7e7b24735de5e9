// The teacher's class: one homework at a time, or one pupil's weeks.
import { html, nothing, type TemplateResult } from 'lit';
import { writeBackup } from '../../homework/files.js';
import { LONGEST_NAME } from '../../homework/hand-in.js';
import type { Wording } from '../../locales/translator.js';
import {
  needsBackup,
  newRegister,
  sortNames,
  withNames,
  type Register,
} from '../../sessions/school/register.js';
import { button } from '../lesson/button.js';
import { dateOf, saveFile } from '../lesson/files.js';
import { withLang } from '../lesson/text.js';
import { saveClassCsv } from './class-csv.js';
import { rollOf, type Roll } from './class-roll.js';
import type { ClassView } from './class-view.js';
import { Inbox, type Take } from './inbox.js';
import { changeRegister, restoreClass, takeIn, type Intake, type Source } from './intake.js';
import { pupilRecord } from './pupil-record.js';
import { Replay } from './replay.js';
import type { Page, SchoolView } from './view.js';
import { weekTable } from './week-table.js';
import { deleteButton, fileButton, notice, title } from './widgets.js';

/** In one message. */
const MOST_NAMED = 8;

export class ClassPage implements Page {
  readonly #href = location.href;
  readonly #replay = new Replay();
  readonly #inbox = new Inbox();
  #joining?: number;
  /** A homework's id, or `pupil/` and a pupil's. */
  #place: string;
  /** The text of a hand-in's link. It is not even read until there is a class. */
  #waiting?: string;
  #listed?: { readonly register: Register; readonly lang: string; readonly roll: Roll };

  constructor(place: string, handIn?: string) {
    this.#place = (history.state as { suanPanWeek?: string } | null)?.suanPanWeek ?? place;
    this.#waiting = handIn;
  }

  render(school: SchoolView): unknown {
    const { register } = school.school;
    const handleDrop = (event: DragEvent): void => {
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      const sources = files.length > 0 ? files : [event.dataTransfer?.getData('text') ?? ''];
      if (register) void this.#inbox.open(sources, (each) => this.#take(school, each));
      else if (files[0]) void restoreClass(school, files[0]);
    };
    return html`<div
      class="class"
      @dragover=${(event: Event) => event.preventDefault()}
      @drop=${handleDrop}
      @click=${rescueFocus}
    >
      ${register ? this.#class(school, register) : setUp(school, this.#waiting !== undefined)}
    </div>`;
  }

  #class(school: SchoolView, register: Register): TemplateResult {
    if (this.#waiting) void this.#takeLink(school, this.#waiting);
    this.#waiting = undefined;

    const { lang } = school.words;
    if (this.#listed?.register !== register || this.#listed.lang !== lang)
      this.#listed = { register, lang, roll: rollOf(register, lang) };
    const { roll } = this.#listed;
    const showWeek = (id: string): void => this.#showWeek(school, id);
    const askToJoin = (pupil?: number): void => {
      this.#joining = pupil;
      school.update();
    };
    const view: ClassView = {
      ...school,
      register,
      roll,
      showWeek,
      askToJoin,
      joining: this.#joining,
      replay: this.#replay,
    };
    const member = roll.members.find(({ pupil }) => `pupil/${pupil.id}` === this.#place);
    if (member) return pupilRecord(view, member);
    const week = roll.weeks.find(({ id }) => id === this.#place) ?? roll.weeks[0];
    const take: Take = (sources) => this.#take(view, sources);
    const inbox = html`${reminder(view)} ${this.#inbox.render(view, take)}`;
    return html`<div class="spoken">${title(view.words.word('myClass'))}</div>
      ${weekTable(view, week, inbox, upkeep(view))}`;
  }

  /** The page stays, with its focus and whatever is in its box. The history keeps the choice for Back and a reload. */
  #showWeek({ update }: SchoolView, id: string): void {
    if (id === this.#place || location.href !== this.#href) return;
    this.#place = id;
    this.#replay.close();
    history.replaceState({ ...history.state, suanPanWeek: id }, '');
    update();
  }

  async #take(view: SchoolView, sources: readonly Source[]): Promise<Intake> {
    const intake = await takeIn(view, sources);
    const { week } = intake;
    if (week && !this.#place.startsWith('pupil/')) this.#showWeek(view, week);
    return intake;
  }

  /** Once it is saved, a hand-in's link is replaced in the history, so that Back does not open it again. */
  async #takeLink(view: SchoolView, text: string): Promise<void> {
    const { week, isSaved } = await takeIn(view, [text]);
    if (isSaved && location.href === this.#href) view.go(week ? `class/${week}` : 'class', { replace: true });
    else if (week) this.#showWeek(view, week);
  }
}

/** A button may take itself off the page. The focus then goes to the heading, and not to the top of the document. */
function rescueFocus({ currentTarget, target }: Event): void {
  const page = currentTarget as HTMLElement;
  if (!(target as Element).closest('button')) return;
  requestAnimationFrame(() => {
    if (page.ownerDocument.activeElement === page.ownerDocument.body)
      page.querySelector('h1')?.focus({ preventScroll: true });
  });
}

function namesIn(form: EventTarget | null): string[] {
  const text = new FormData(form as HTMLFormElement).get('names') as string;
  return text
    .split(/[\n\t,;、，،]/)
    .map((name) => [...name.trim().replace(/^\p{Nd}+[.)]\s*/u, '')].slice(0, LONGEST_NAME).join(''));
}

function namesBox(label: Wording): TemplateResult {
  return html`<label class="field"
    >${withLang(label)}<textarea name="names" rows="4" dir="auto" maxlength="5000"></textarea>
  </label>`;
}

function setUp(view: SchoolView, hasHandIn: boolean): TemplateResult {
  const { words, change } = view;
  const handleSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const names = namesIn(event.target);
    change((school) => ({
      ...school,
      register: withNames(school.register ?? newRegister(Date.now()), names),
    }));
  };
  return html`<div class="narrow">
    ${title(words.word('myClass'))} ${notice(hasHandIn && words.word('forTeacherOnly'))}
    <p>${withLang(words.word('aboutClass'))}</p>
    <form class="stack" @submit=${handleSubmit}>
      ${namesBox(words.word('pupilNames'))}
      <button class="primary">${withLang(words.word('setUpClass'))}</button>
    </form>
    ${restoreButton(view)}
  </div>`;
}

function restoreButton(view: SchoolView): TemplateResult {
  return fileButton(view.words.word('restoreClass'), ([file]) => file && void restoreClass(view, file));
}

function reminder(view: ClassView): unknown {
  if (!needsBackup(view.register, Date.now())) return nothing;
  return html`<div class="problem row reminder">
    ${withLang(view.words.word('askBackup'))}${backupButton(view)}
  </div>`;
}

function backupButton(view: ClassView): TemplateResult {
  const { words, register } = view;
  const backUp = (): void => {
    saveFile(`${words.say('myClass')} ${dateOf(Date.now()).slice(0, 10)}`, 'txt', writeBackup(register));
    changeRegister(view, (each) => ({ ...each, backedUp: { at: Date.now(), changes: 0 } }));
    view.tell(words.word('keepBackup'));
  };
  return button({ label: words.word('backUp'), icon: 'save', onClick: backUp });
}

function upkeep(view: ClassView): TemplateResult {
  const { words, change } = view;
  const addNames = (event: SubmitEvent): void => {
    event.preventDefault();
    const names = namesIn(event.target);
    const { added, known } = sortNames(view.register, names);
    changeRegister(view, (register) => withNames(register, names));
    const listed = (key: 'addedPupils' | 'knownPupils', list: string[]): Wording[] =>
      list.length > 0
        ? [
            words.word(key, {
              names: list.slice(0, MOST_NAMED).join(', ') + (list.length > MOST_NAMED ? '…' : ''),
            }),
          ]
        : [];
    view.tell(...listed('addedPupils', added), ...listed('knownPupils', known));
    (event.target as HTMLFormElement).reset();
  };
  return html`<div class="row even">
      ${button({ label: words.word('saveCsv'), icon: 'rules', onClick: () => saveClassCsv(view) })}
      ${backupButton(view)}
    </div>
    <details class="screen-only">
      <summary>${withLang(words.word('addPupils'))}</summary>
      <form class="stack" @submit=${addNames}>
        ${namesBox(words.word('moreNames'))}<button>${withLang(words.word('addPupils'))}</button>
      </form>
    </details>
    <details class="screen-only">
      <summary>${withLang(words.word('restoreClass'))}</summary>
      <div class="stack">
        <p>${withLang(words.word('aboutRestoring'))}</p>
        ${restoreButton(view)}
      </div>
    </details>
    ${deleteButton(view, words.word('deleteClass'), words.word('deleteClassWarning'), () => change(({ family }) => ({ family })))}`;
}
