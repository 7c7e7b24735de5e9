// The teacher's class: one homework at a time, or one pupil's weeks.
import { html, nothing, type TemplateResult } from 'lit';
import { writeBackup } from '../../homework/files.js';
import { LONGEST_NAME } from '../../homework/hand-in.js';
import { needsBackup, newRegister, withNames } from '../../sessions/school/register.js';
import { button } from '../lesson/button.js';
import { dateOf, saveFile } from '../lesson/files.js';
import { withLang } from '../lesson/text.js';
import { saveClassCsv } from './class-csv.js';
import type { ClassView } from './class-view.js';
import { changeRegister, takeIn } from './intake.js';
import { pupilRecord } from './pupil-record.js';
import { Replay } from './replay.js';
import type { Page, SchoolView } from './view.js';
import { weekTable } from './week-table.js';
import { deleteButton, fileButton, notice, title } from './widgets.js';

export class ClassPage implements Page {
  /** A homework's id, or `pupil/` and a pupil's. */
  readonly #place: string;
  readonly #replay = new Replay();
  /** The text of a hand-in's link. It is not even read until there is a class. */
  #waiting?: string;

  constructor(place: string, handIn?: string) {
    this.#place = place;
    this.#waiting = handIn;
  }

  render(school: SchoolView): unknown {
    const { register } = school.school;
    if (!register) return setUp(school, this.#waiting !== undefined);
    if (this.#waiting) void takeInAndShow(school, [this.#waiting]);
    this.#waiting = undefined;

    const view: ClassView = { ...school, register, replay: this.#replay };
    const pupil = register.pupils.find(({ id }) => `pupil/${id}` === this.#place);
    const week = register.weeks.find(({ id }) => id === this.#place) ?? register.weeks[0];
    const handleDrop = (event: DragEvent): void => {
      event.preventDefault();
      const { files = [] } = event.dataTransfer ?? {};
      void takeInAndShow(view, files.length > 0 ? [...files] : [event.dataTransfer?.getData('text') ?? '']);
    };
    return html`<div @dragover=${(event: Event) => event.preventDefault()} @drop=${handleDrop}>
      ${
        pupil
          ? pupilRecord(view, pupil)
          : html`<div class="spoken">${title(view.words.word('myClass'))}</div>
              ${weekTable(view, week, inbox(view), upkeep(view))}`
      }
    </div>`;
  }
}

/** A hand-in's link is replaced in the history, so that Back does not open it again. */
async function takeInAndShow(view: SchoolView, sources: readonly (string | File)[]): Promise<void> {
  const week = await takeIn(view, sources);
  view.go(week ? `class/${week}` : 'class', { replace: true });
}

function namesIn(form: EventTarget | null): string[] {
  const text = new FormData(form as HTMLFormElement).get('names') as string;
  return text
    .split(/[\n\t,;、，،]/)
    .map((name) => [...name.trim().replace(/^\p{Nd}+[.)]\s*/u, '')].slice(0, LONGEST_NAME).join(''));
}

function namesBox({ words }: SchoolView): TemplateResult {
  return html`<label class="field"
    >${withLang(words.word('pupilNames'))}<textarea
      name="names"
      rows="4"
      dir="auto"
      maxlength="5000"
    ></textarea>
  </label>`;
}

function setUp(view: SchoolView, hasHandIn: boolean): TemplateResult {
  const { words, change } = view;
  const start = (names: readonly string[]): void =>
    change((school) => ({
      ...school,
      register: withNames(school.register ?? newRegister(Date.now()), names),
    }));
  const handleSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    start(namesIn(event.target));
  };
  const restore = (files: File[]): void => {
    start([]);
    void takeInAndShow(view, files);
  };
  return html`<div class="narrow">
    ${title(words.word('myClass'))} ${notice(hasHandIn && words.word('forTeacherOnly'))}
    <p>${withLang(words.word('aboutClass'))}</p>
    <form class="stack" @submit=${handleSubmit}>
      ${namesBox(view)}
      <button class="primary">${withLang(words.word('setUpClass'))}</button>
    </form>
    ${fileButton(words.word('restoreClass'), restore)}
  </div>`;
}

function inbox(view: ClassView): TemplateResult {
  const { words, register } = view;
  const handleInput = (event: InputEvent): void => {
    const box = event.target as HTMLTextAreaElement;
    // Typing is no hand-in, but a phone's keyboard may paste as if it had typed.
    if (box.value.length < 20) return;
    void takeInAndShow(view, [box.value]);
    box.value = '';
  };
  return html`${needsBackup(register, Date.now()) ? html`<div class="problem row spread">${withLang(words.word('askBackup'))}${backupButton(view)}</div>` : nothing}
    <div class="inbox">
      <textarea
        rows="2"
        aria-label=${words.say('pasteHandIns')}
        placeholder=${words.say('pasteHandIns')}
        @input=${handleInput}
      ></textarea>
      ${fileButton(words.word('openFiles'), (files) => void takeInAndShow(view, files), true)}
    </div>`;
}

function backupButton(view: ClassView): TemplateResult {
  const { words, register } = view;
  const backUp = (): void => {
    saveFile(`${words.say('myClass')} ${dateOf(Date.now()).slice(0, 10)}`, 'txt', writeBackup(register));
    changeRegister(view, (each) => ({ ...each, backedUp: { at: Date.now(), changes: 0 } }));
  };
  return button({ label: words.word('backUp'), icon: 'save', onClick: backUp });
}

function upkeep(view: ClassView): TemplateResult {
  const { words, change } = view;
  const addNames = (event: SubmitEvent): void => {
    event.preventDefault();
    changeRegister(view, (register) => withNames(register, namesIn(event.target)));
    (event.target as HTMLFormElement).reset();
  };
  return html`<div class="row even">
      ${button({ label: words.word('saveCsv'), icon: 'rules', onClick: () => saveClassCsv(view) })}
      ${backupButton(view)}
    </div>
    <details>
      <summary>${withLang(words.word('addPupils'))}</summary>
      <form class="stack" @submit=${addNames}>
        ${namesBox(view)}<button>${withLang(words.word('addPupils'))}</button>
      </form>
    </details>
    ${deleteButton(view, words.word('deleteClass'), words.word('deleteClassWarning'), () => change(({ family }) => ({ family })))}`;
}
