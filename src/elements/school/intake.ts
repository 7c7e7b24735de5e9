// What comes into a class from outside: hand-ins from a link, a chat or files, and a backup.
import { openFile, readArrivals, readBackup } from '../../homework/files.js';
import type { Homework } from '../../homework/homework.js';
import type { Wording } from '../../locales/translator.js';
import { withArrival, withRestored, type Register } from '../../sessions/school/register.js';
import { textOfFile } from './sharing.js';
import { headingOf } from './tags.js';
import type { SchoolView } from './view.js';
import { wordTrouble } from './widgets.js';

export function changeRegister({ change }: SchoolView, edit: (register: Register) => Register): void {
  change((school) => (school.register ? { ...school, register: edit(school.register) } : school));
}

/** Files all that these hold, and says what came of it. It gives the homework of the last hand-in. */
export async function takeIn(
  view: SchoolView,
  sources: readonly (string | File)[],
): Promise<string | undefined> {
  const { words, lang, tell } = view;
  const nameOf = (homework: Homework): string => headingOf(homework, lang);
  const counts = { added: 0, known: 0, damaged: 0 };
  const lines: Wording[] = [];
  let week: string | undefined;
  for (const source of sources) {
    try {
      const text = typeof source === 'string' ? source : await textOfFile(source);
      const file = openFile(text);
      if (file?.class) {
        const backup = await readBackup(file.class, nameOf);
        changeRegister(view, (register) => withRestored(register, backup));
        lines.push(words.word('classRestored'));
        continue;
      }
      const { arrivals, damaged } = await readArrivals(text, nameOf);
      counts.damaged += damaged;
      week = arrivals.at(-1)?.week.id ?? week;
      changeRegister(view, (register) => {
        const after = arrivals.reduce(withArrival, register);
        const added = after.entries.length - register.entries.length;
        counts.added += added;
        counts.known += arrivals.length - added;
        return after;
      });
    } catch (error) {
      lines.push(wordTrouble(view, error));
    }
  }
  for (const [name, count] of Object.entries(counts) as [keyof typeof counts, number][])
    if (count > 0) lines.push(words.word(`${name}HandIns`, { count }));
  tell(...(lines.length > 0 ? lines : [words.word('noHandIns')]));
  return week;
}
