import { drillMessages } from '../../locales/drill.js';
import { scoreOf } from '../../sessions/school/register.js';
import { dateOf, saveCsv, textCell, typedCell } from '../lesson/files.js';
import type { ClassView } from './class-view.js';
import { formulaOfRule } from './formula.js';

/** One row for each hand-in, and one for each homework that a pupil has not handed in. */
export function saveClassCsv({ words, lang, roll }: ClassView): void {
  const drill = drillMessages.in(lang);
  const headings = [
    words.say('homework'),
    words.say('pupil'),
    words.say('started'),
    drill.say('attempt'),
    drill.say('columnCorrect'),
    words.say('count'),
    drill.say('columnSeconds'),
    words.say('timeFactor'),
    words.say('timedOut'),
    drill.say('columnMissed'),
  ];
  const rows = roll.weeks.toReversed().flatMap(({ id, heading }) =>
    roll.members.flatMap(({ name, work }) => {
      const start = [typedCell(heading), typedCell(name)];
      const entries = work.get(id)?.toReversed() ?? [];
      if (entries.length === 0) return [[...start, ...headings.slice(start.length).fill('')]];
      return entries.map((entry) => {
        const counts = [entry.attempt, scoreOf(entry), entry.marks.length, Math.round(entry.ms / 1000)];
        const factor = `${entry.timeFactor}`.replace('.', words.decimalMark === ',' ? ',' : '.');
        const missed = entry.missed.map((rule) => formulaOfRule(rule, lang) ?? rule).join('; ');
        const times = [factor, entry.timedOut ? '1' : ''];
        return [...start, dateOf(entry.startedAt), ...counts.map(String), ...times, textCell(missed)];
      });
    }),
  );
  saveCsv(
    `${words.say('myClass')} ${dateOf(Date.now()).slice(0, 10)}`,
    [headings.map(textCell), ...rows],
    words.decimalMark,
  );
}
