// A class laid out for its tables, in one pass, so that no row has to search the whole year.
import { likelyDoubles } from '../../sessions/school/doubles.js';
import {
  doubtfulSenders,
  nameOf,
  type Entry,
  type Pupil,
  type Register,
  type Week,
} from '../../sessions/school/register.js';

export interface Member {
  readonly pupil: Pupil;
  /** The name on show. */
  readonly name: string;
  /** By homework, the latest first. */
  readonly work: ReadonlyMap<string, readonly Entry[]>;
  /** Whether these hand-ins may be two pupils'. */
  readonly isInDoubt: boolean;
  /** Another pupil who may be this one. */
  readonly double?: Pupil;
}

export interface Roll {
  /** In the order of their names. */
  readonly members: readonly Member[];
  /** The latest first. Those that share a title are numbered from the earliest. */
  readonly weeks: readonly Week[];
}

export function rollOf(register: Register, lang: string): Roll {
  const latestFirst = register.entries.toSorted((a, b) => b.startedAt - a.startedAt);
  const byPupil = groupBy(latestFirst, ({ pupil }) => pupil);
  // Only names with the same letters can be the same name.
  const alike = groupBy(register.pupils, ({ names: [name = ''] }) =>
    name.normalize('NFKC').toLowerCase().replace(/\P{L}/gu, ''),
  );
  const doubles = likelyDoubles(register);
  const members = [...alike.values()].flatMap((pupils) =>
    pupils.map((pupil): Member => {
      const entries = byPupil.get(pupil.id) ?? [];
      const own = { ...register, pupils, entries };
      return {
        pupil,
        name: nameOf(own, pupil),
        work: groupBy(entries, ({ week }) => week),
        isInDoubt: doubtfulSenders(own, pupil).length > 0,
        double: doubles.get(pupil.id),
      };
    }),
  );
  const { compare } = new Intl.Collator([lang, 'en'], { numeric: true });
  return { members: members.sort((a, b) => compare(a.name, b.name)), weeks: numbered(register.weeks) };
}

function numbered(weeks: readonly Week[]): Week[] {
  const counts = new Map<string, number>();
  const number = (week: Week): Week => {
    const count = (counts.get(week.heading) ?? 0) + 1;
    counts.set(week.heading, count);
    return count > 1 ? { ...week, heading: `${week.heading} (${count})` } : week;
  };
  return weeks.toReversed().map(number).reverse();
}

function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}
