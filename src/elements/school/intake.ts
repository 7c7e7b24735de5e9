// What comes into a class from outside: homework that is set, hand-ins from a link, a chat or files, and a backup.
import { openFile, readArrivals, readBackup } from '../../homework/files.js';
import { unreadIn } from '../../homework/unread.js';
import type { Wording } from '../../locales/translator.js';
import {
  newRegister,
  withArrival,
  withWeek,
  type Register,
  type Week,
} from '../../sessions/school/register.js';
import { withRestored } from '../../sessions/school/restore.js';
import { textOfFile } from './sharing.js';
import { headingOf } from './tags.js';
import type { SchoolView } from './view.js';
import { wordTrouble } from './widgets.js';

export type Source = string | File;

export interface Intake {
  /** The homework of the last hand-in. */
  readonly week?: string;
  /** Whether the class is safely in storage. */
  readonly isSaved: boolean;
  /** The messages that could not be read, with their names. */
  readonly unread: string;
  /** Whether all else is saved, so that its text is no longer needed. */
  readonly isDone: boolean;
}

/** It does nothing where no class is set up. */
export function changeRegister({ change }: SchoolView, edit: (register: Register) => Register): void {
  change((school) => (school.register ? { ...school, register: edit(school.register) } : school));
}

/** The class can then be seen not to have done it. */
export function recordWeek(view: SchoolView, week: Week): void {
  changeRegister(view, (register) => withWeek(register, week));
}

/** Files all that these hold in the class, and says what came of it. */
export async function takeIn(view: SchoolView, sources: readonly Source[]): Promise<Intake> {
  const { words, lang, tell } = view;
  const counts = { added: 0, known: 0, damaged: 0 };
  const troubles: Wording[] = [];
  const unread: string[] = [];
  let isRestored = false;
  let week: string | undefined;
  for (const source of sources) {
    try {
      const text = typeof source === 'string' ? source : await textOfFile(source);
      if (await restoreFrom(view, text)) {
        isRestored = true;
        continue;
      }
      const { arrivals, damaged } = await readArrivals(text, (homework) => headingOf(homework, lang));
      counts.damaged += damaged;
      const codes = arrivals.map(({ entry }) => entry.code);
      const from = typeof source === 'string' ? '' : `${source.name}\n`;
      if (damaged > 0) unread.push(from + unreadIn(text, codes, damaged));
      week = arrivals.at(-1)?.week.id ?? week;
      changeRegister(view, (register) => {
        const after = arrivals.reduce(withArrival, register);
        const added = after.entries.length - register.entries.length;
        counts.added += added;
        counts.known += arrivals.length - added;
        return after;
      });
    } catch (error) {
      if (typeof source !== 'string') troubles.push(words.word('inFile', { name: source.name.slice(0, 60) }));
      troubles.push(wordTrouble(view, error));
    }
  }
  const done: Wording[] = isRestored ? [words.word('classRestored')] : [];
  if (counts.added > 0) done.push(words.word('addedHandIns', { count: counts.added }));
  if (counts.known > 0) done.push(words.word('knownHandIns', { count: counts.known }));
  const isAllOpened = troubles.length === 0 && done.length + counts.damaged > 0;
  if (counts.damaged > 0) troubles.push(words.word('damagedHandIns', { count: counts.damaged }));
  if (done.length + troubles.length === 0) troubles.push(words.word('noHandIns'));
  const isSaved = done.length === 0 || view.isSaved();
  tell(...(isSaved ? done : [words.word('notSaved')]), ...troubles);
  return { week, isSaved, unread: unread.join('\n'), isDone: isSaved && isAllOpened };
}

/** Only a backup that is whole sets up a class, and no hand-in is read. */
export async function restoreClass(view: SchoolView, file: File): Promise<void> {
  const { words, tell } = view;
  try {
    if (!(await restoreFrom(view, await textOfFile(file)))) return tell(words.word('notBackup'));
    tell(words.word(view.isSaved() ? 'classRestored' : 'notSaved'));
  } catch (error) {
    tell(wordTrouble(view, error));
  }
}

/** Tells whether the text was a backup. */
async function restoreFrom({ lang, change }: SchoolView, text: string): Promise<boolean> {
  const saved = openFile(text)?.class;
  if (!saved) return false;
  const backup = await readBackup(saved, (homework) => headingOf(homework, lang));
  change((school) => ({
    ...school,
    register: withRestored(school.register ?? newRegister(Date.now()), backup),
  }));
  return true;
}
