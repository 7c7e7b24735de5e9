import { drillMessages } from '../../locales/drill.js';
import { entriesOf, nameOf, scoreOf } from '../../sessions/school/register.js';
import { dateOf, saveCsv, textCell, typedCell } from '../lesson/files.js';
import type { ClassView } from './class-view.js';

/** One row for each hand-in, and one for each homework that a pupil has not handed in. */
export function saveClassCsv({ words, lang, register }: ClassView): void {
  const drill = drillMessages.in(lang);
  const headings = [
    words.say('homework'),
    words.say('pupil'),
    drill.say('rowDate'),
    drill.say('attempt'),
    drill.say('columnCorrect'),
    words.say('count'),
    drill.say('columnSeconds'),
    drill.say('columnMissed'),
  ];
  const rows = register.weeks.toReversed().flatMap(({ id, heading }) =>
    register.pupils.flatMap((pupil) => {
      const start = [typedCell(heading), typedCell(nameOf(register, pupil))];
      const entries = entriesOf(register, id, pupil.id).toReversed();
      if (entries.length === 0) return [[...start, ...headings.slice(start.length).fill('')]];
      return entries.map((entry) => {
        const counts = [entry.attempt, scoreOf(entry), entry.marks.length, Math.round(entry.ms / 1000)];
        return [...start, dateOf(entry.startedAt), ...counts.map(String), textCell(entry.missed.join(' '))];
      });
    }),
  );
  saveCsv(
    `${words.say('myClass')} ${dateOf(Date.now()).slice(0, 10)}`,
    [headings.map(textCell), ...rows],
    words.decimalMark,
  );
}
