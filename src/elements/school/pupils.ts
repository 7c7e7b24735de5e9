// Who is using the browser, their language and frame, and their progress as a file.
import { html, nothing, type TemplateResult } from 'lit';
import { CodeError } from '../../homework/code.js';
import { openFile, readProgress, writeProgress } from '../../homework/files.js';
import { LONGEST_NAME } from '../../homework/hand-in.js';
import { randomSeed } from '../../problems/random.js';
import { cleanName, sameName } from '../../sessions/school/checks.js';
import {
  withoutProfile,
  withProfile,
  withPupilNamed,
  type Family,
  type Profile,
} from '../../sessions/school/family.js';
import { button } from '../lesson/button.js';
import { saveFile } from '../lesson/files.js';
import { withLang } from '../lesson/text.js';
import { frameChoices, LANGUAGES } from './languages.js';
import { textOfFile } from './sharing.js';
import type { Page, SchoolView } from './view.js';
import { choice, deleteButton, fileButton, own, title, wordTrouble } from './widgets.js';

export function changeFamily({ change }: SchoolView, edit: (family: Family) => Family): void {
  change((school) => ({ ...school, family: edit(school.family) }));
}

/** A button for each pupil who is known, and a box for a new name. */
export function pupilChooser(view: SchoolView, onChosen: () => void): TemplateResult {
  const { school, profile, words, tell } = view;
  const named = school.family.profiles.filter(({ name }) => name);
  const choose = (name: string): void => {
    changeFamily(view, (family) => withPupilNamed(family, name, randomSeed()));
    onChosen();
  };
  const handleSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = cleanName(new FormData(event.target as HTMLFormElement).get('name') as string);
    if (name) choose(name);
    else tell(words.word('nameMissing'));
  };
  return html`<div class="row">
      ${named.map(({ id, name }) => html`<button type="button" class="name ${id === profile.id ? 'primary' : ''}" @click=${() => choose(name)}>${own(name)}</button>`)}
    </div>
    <form @submit=${handleSubmit}>
      <label class="field">
        ${withLang(words.word(named.length > 0 ? 'otherName' : 'firstName'))}
        <input name="name" dir="auto" autocomplete="off" autocapitalize="words" maxlength=${LONGEST_NAME} />
      </label>
      <button class=${named.length > 0 ? '' : 'primary'}>${withLang(words.word('goOn'))}</button>
    </form>`;
}

export const pupilsPage: Page = {
  render(view) {
    const { words, profile, frame, go } = view;
    return html`<div class="narrow">
      ${title(words.word('whoIsThis'))} ${pupilChooser(view, () => go(''))}
      <section class="card">
        <div class="fields">
          ${choice(words.word('language'), LANGUAGES, words.lang, (lang) => changeFamily(view, (family) => ({ ...family, lang })))}
          ${choice(words.word('frame'), frameChoices(view), frame, (chosen) => changeFamily(view, (family) => ({ ...family, frame: chosen })))}
        </div>
      </section>
      <section class="card">
        <h2>${withLang(words.word('progress'))} ${profile.name ? html`· ${own(profile.name)}` : nothing}</h2>
        <p>${withLang(words.word('progressIsHere'))}</p>
        <div class="row">
          ${button({ label: words.word('saveProgress'), icon: 'save', onClick: () => saveProgress(view) })}
          ${fileButton(words.word('restoreProgress'), ([file]) => file && void restoreProgress(view, file))}
        </div>
        ${deleteButton(view, words.word('deletePupil'), words.word('deleteProfileWarning'), () => deleteProfile(view))}
      </section>
    </div>`;
  },
};

/** The names that a pupil's lessons are saved under. */
function lessonsOf({ homework }: Profile): string[] {
  return ['', ...homework.map(({ id }) => id)];
}

function saveProgress({ profile, words, keyOf, tell }: SchoolView): void {
  try {
    const texts = lessonsOf(profile).map(
      (name) => [name, localStorage.getItem(keyOf(profile.id, name))] as const,
    );
    const saved = Object.fromEntries(texts.filter((each): each is [string, string] => each[1] !== null));
    saveFile(`${words.say('progress')} ${profile.name}`, 'txt', writeProgress({ profile, saved }));
  } catch {
    tell(words.word('storageRefused'));
  }
}

/** The file's pupil is added beside the others, so that nobody's work is written over. */
async function restoreProgress(view: SchoolView, file: File): Promise<void> {
  const { school, words, keyOf, tell } = view;
  try {
    const opened = openFile(await textOfFile(file));
    if (!opened?.pupil) return tell(words.word('notProgress'));
    const { profile, saved } = readProgress(opened.pupil);
    const id = randomSeed();
    const isTaken = (name: string): boolean =>
      school.family.profiles.some((each) => sameName(each.name, name));
    let name = cleanName(profile.name);
    for (let number = 2; isTaken(name); number++)
      name = `${[...cleanName(profile.name)].slice(0, LONGEST_NAME - 4).join('')} ${number}`.trim();
    for (const [lesson, text] of Object.entries(saved)) localStorage.setItem(keyOf(id, lesson), text);
    changeFamily(view, (family) => ({ ...withProfile(family, { ...profile, id, name }), current: id }));
    tell(words.word('progressRestored', { name }));
  } catch (error) {
    tell(error instanceof CodeError ? wordTrouble(view, error) : words.word('storageRefused'));
  }
}

function deleteProfile(view: SchoolView): void {
  const { profile, keyOf, go } = view;
  changeFamily(view, (family) => withoutProfile(family, profile.id));
  go('');
  for (const name of lessonsOf(profile)) localStorage.removeItem(keyOf(profile.id, name));
}
