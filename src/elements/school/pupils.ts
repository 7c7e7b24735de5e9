// Who is using the browser, their language and frame, and their progress as a file.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { CodeError, findCodes } from '../../homework/code.js';
import { openFile, readProgress, writeProgress } from '../../homework/files.js';
import { LONGEST_NAME } from '../../homework/hand-in.js';
import { isText, LIMITS } from '../../homework/homework.js';
import type { Wording } from '../../locales/translator.js';
import type { FrameType } from '../../model/frame-types.js';
import { randomSeed } from '../../problems/random.js';
import { cleanName, sameName } from '../../sessions/school/checks.js';
import {
  withoutProfile,
  withProfile,
  withPupilNamed,
  type Family,
  type OwnHomework,
  type Profile,
} from '../../sessions/school/family.js';
import { readStore } from '../../sessions/store.js';
import { button } from '../lesson/button.js';
import { saveFile } from '../lesson/files.js';
import { withLang } from '../lesson/text.js';
import { frameChoices } from './languages.js';
import { textOfFile } from './sharing.js';
import type { Page, SchoolView } from './view.js';
import { chips, deleteButton, fileButton, own, title, wordTrouble } from './widgets.js';

/** In one pupil's file. */
const MOST_HOMEWORK = 1000;

export function changeFamily({ change }: SchoolView, edit: (family: Family) => Family): void {
  change((school) => ({ ...school, family: edit(school.family) }));
}

/** A button for each pupil who is known, a box for a new name, and a way to put a name right. */
export function pupilChooser(view: SchoolView, onChosen: (pupil: string) => void): TemplateResult {
  const { school, profile, isPupilUnknown, words, giveTurn } = view;
  const named = school.family.profiles.filter(({ name }) => name);
  const choose = (name: string): void => {
    let pupil = '';
    giveTurn((family) => {
      const chosen = withTurnFor(name, family, view);
      pupil = chosen.current;
      return chosen;
    });
    onChosen(pupil);
  };
  const nameButton = ({ id, name }: Profile): TemplateResult => {
    const isCurrent = id === profile.id && !isPupilUnknown;
    return html`<button
      type="button"
      class="name ${isCurrent ? 'primary' : ''}"
      aria-current=${isCurrent ? 'true' : nothing}
      @click=${() => choose(name)}
    >
      ${own(name)}
    </button>`;
  };
  const isFirst = named.length === 0;
  return html`<div class="row">${named.map(nameButton)}</div>
    <form class=${isFirst ? 'stack' : 'row'} @submit=${nameHandler(view, choose)}>
      ${nameField(words.word(isFirst ? 'firstName' : 'otherName'))}
      <button class=${isFirst ? 'primary' : ''}>${withLang(words.word('goOn'))}</button>
    </form>
    ${profile.name && !isPupilUnknown ? keyed(profile.name, renaming(view)) : nothing}`;
}

function withTurnFor(name: string, family: Family, view: SchoolView): Family {
  const id = randomSeed();
  const chosen = withPupilNamed(family, name, id);
  const wasUnnamed = family.profiles.some((each) => each.id === chosen.current && !each.name);
  // Nobody does homework without a name. So this is another pupil's, whose name was lost with the list of pupils.
  if (wasUnnamed && homeworkKeysOf(chosen.current, view).length > 0)
    return { ...withProfile(family, { id, name, sender: id, homework: [] }), current: id };
  return chosen;
}

function renaming(view: SchoolView): TemplateResult {
  const { school, profile, words, tell } = view;
  const rename = (name: string): void => {
    if (school.family.profiles.some((each) => each.id !== profile.id && sameName(each.name, name)))
      return tell(words.word('nameTaken'));
    changeFamily(view, (family) => ({
      ...family,
      profiles: family.profiles.map((each) => (each.id === profile.id ? { ...each, name } : each)),
    }));
  };
  return html`<details class="rename">
    <summary>${withLang(words.word('nameIsWrong'))}</summary>
    <form class="row" @submit=${nameHandler(view, rename)}>
      ${nameField(words.word('pupilName'), profile.name)}
      <button>${withLang(words.word('rename'))}</button>
    </form>
  </details>`;
}

function nameField(label: Wording, name = ''): TemplateResult {
  return html`<label class="field">
    ${withLang(label)}
    <input
      name="name"
      value=${name}
      dir="auto"
      autocomplete="off"
      autocapitalize="words"
      autocorrect="off"
      spellcheck="false"
      maxlength=${LONGEST_NAME}
    />
  </label>`;
}

function nameHandler({ words, tell }: SchoolView, use: (name: string) => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const box = (event.target as HTMLFormElement).querySelector('input') as HTMLInputElement;
    const name = cut(cleanName(box.value), LONGEST_NAME);
    if (name) {
      tell();
      use(name);
    } else {
      tell(words.word('nameMissing'));
      box.focus();
    }
  };
}

function cut(text: string, length: number): string {
  return [...text].slice(0, length).join('').trim();
}

export const pupilsPage: Page = {
  render(view) {
    const { words, lang, profile, frame, go } = view;
    const frames = frameChoices(view).map(([type, text]) => [type, { text, lang }] as const);
    const chooseFrame = (chosen: FrameType): void =>
      changeFamily(view, (family) => ({ ...family, frame: chosen }));
    const deleting = deleteButton(view, words.word('deletePupil'), words.word('deleteProfileWarning'), () =>
      deleteProfile(view),
    );
    return html`<div class="narrow">
      ${title(words.word('whoIsThis'))} ${pupilChooser(view, () => go(''))}
      <section class="card frames">
        ${chips('frame', words.word('frame'), frames, frame, chooseFrame)}
      </section>
      <section class="card">
        <h2>${withLang(words.word('progress'))} ${profile.name ? html`· ${own(profile.name)}` : nothing}</h2>
        <p>${withLang(words.word('progressIsHere'))}</p>
        <div class="row files">
          ${button({ label: words.word('saveProgress'), icon: 'save', onClick: () => saveProgress(view) })}
          ${fileButton(words.word('restoreProgress'), ([file]) => file && void restoreProgress(view, file))}
        </div>
        ${
          // It closes when the turn passes on, or a second tap would delete the next pupil too.
          keyed(`${profile.id} ${profile.name}`, deleting)
        }
      </section>
    </div>`;
  },
};

/** The names that a pupil's lessons are saved under. */
function lessonsOf({ homework }: Profile): string[] {
  return ['', ...homework.map(({ id }) => id)];
}

function homeworkKeysOf(pupil: string, { keyOf }: SchoolView): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(`${keyOf(pupil)}/`));
  } catch {
    return [];
  }
}

function saveProgress({ profile, words, keyOf, tell }: SchoolView): void {
  try {
    const saved: Record<string, string> = {};
    for (const lesson of lessonsOf(profile)) {
      const text = localStorage.getItem(keyOf(profile.id, lesson));
      // One damaged lesson would make the whole file unreadable.
      if (text !== null && readStore(text) !== 'damaged') saved[lesson] = text;
    }
    saveFile(`${words.say('progress')} ${profile.name}`, 'txt', writeProgress({ profile, saved }));
  } catch {
    tell(words.word('storageRefused'));
  }
}

/** The file's pupil is added beside the others, so that nobody's work is written over. */
async function restoreProgress(view: SchoolView, file: File): Promise<void> {
  const { words, keyOf, giveTurn, tell } = view;
  const id = randomSeed();
  try {
    const opened = openFile(await textOfFile(file));
    if (!opened?.pupil) return tell(words.word('notProgress'));
    const { profile, saved } = readProgress(opened.pupil);
    if (profile.homework.length > MOST_HOMEWORK) throw new CodeError('too-long');
    if (!profile.homework.every(isSound)) throw new CodeError('damaged');
    const lessons = lessonsOf(profile);
    for (const [lesson, text] of Object.entries(saved))
      if (lessons.includes(lesson)) localStorage.setItem(keyOf(id, lesson), text);
    let name = cleanName(profile.name) || words.say('me');
    giveTurn((family) => {
      name = freeName(name, family);
      const restored = { id, name, sender: profile.sender || id, homework: profile.homework };
      return { ...withProfile(family, restored), current: id };
    });
    tell(words.word('progressRestored', { name }));
  } catch (error) {
    removeKeys([keyOf(id), ...homeworkKeysOf(id, view)]);
    tell(error instanceof CodeError ? wordTrouble(view, error) : words.word('storageRefused'));
  }
}

/** A file's codes become links, and a message to the teacher, so they must be codes and nothing more. */
function isSound({ code, heading, handIn }: OwnHomework): boolean {
  const isCode = (text: string, kind: string): boolean =>
    findCodes(text).some((found) => found.kind === kind && found.code === text);
  return isText(heading, LIMITS.text) && isCode(code, 'H') && (!handIn || isCode(handIn.code, 'A'));
}

/** The name, with a number after it if someone has it already. */
function freeName(wanted: string, { profiles }: Family): string {
  const isTaken = (name: string): boolean => profiles.some((each) => sameName(each.name, name));
  let name = cut(wanted, LONGEST_NAME);
  for (let number = 2; isTaken(name); number++) name = `${cut(wanted, LONGEST_NAME - 4)} ${number}`;
  return name;
}

/** The page stays, to show whose turn it is now. */
function deleteProfile(view: SchoolView): void {
  const { profile, keyOf, giveTurn } = view;
  // Homework under a pupil with no name is not theirs: see `withTurnFor()`.
  removeKeys([keyOf(profile.id), ...(profile.name ? homeworkKeysOf(profile.id, view) : [])]);
  giveTurn((family) => withoutProfile(family, profile.id));
}

function removeKeys(keys: readonly string[]): void {
  try {
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // Storage is blocked, and the page says so already.
  }
}
