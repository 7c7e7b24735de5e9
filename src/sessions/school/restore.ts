// Takes a backup into a class, which may have gone on since the backup was made.
import { keyOfWork, keysOf, nextId, union, type Register, type Week } from './register.js';

type Contents = Pick<Register, 'pupils' | 'weeks' | 'entries'>;

/** Adds all that a backup has and the class lacks. What the class has stays as it is filed. */
export function withRestored(register: Register, backup: Contents): Register {
  const matches = matchPupils(register, backup);
  const pupils = new Map(register.pupils.map((pupil) => [pupil.id, pupil]));
  const newIds = new Map<number, number>();
  let spareId = Math.max(nextId(register), nextId(backup));
  for (const pupil of backup.pupils) {
    const id = matches.get(pupil.id) ?? (pupils.has(pupil.id) ? spareId++ : pupil.id);
    const { names = [], senders = [] } = pupils.get(id) ?? {};
    pupils.set(id, { id, names: union(names, pupil.names), senders: union(senders, pupil.senders) });
    newIds.set(pupil.id, id);
  }

  const entries = new Map(register.entries.map((entry) => [keyOfWork(entry), entry]));
  for (const entry of backup.entries) {
    const key = keyOfWork(entry);
    if (!entries.has(key)) entries.set(key, { ...entry, pupil: newIds.get(entry.pupil) as number });
  }
  return {
    ...register,
    pupils: [...pupils.values()],
    weeks: mergedWeeks(register.weeks, backup.weeks),
    entries: [...entries.values()],
  };
}

/**
 * By their ids in the backup, the pupils whom the class has already. Two are one if they share a hand-in, or a name
 * that nobody else has. One with no hand-ins has nothing to misfile, so any namesake who is left will do.
 */
function matchPupils(register: Contents, backup: Contents): Map<number, number> {
  const matches = new Map<number, number>();
  const owners = new Map(register.entries.map((entry) => [keyOfWork(entry), entry.pupil]));
  for (const entry of backup.entries) {
    const owner = owners.get(keyOfWork(entry));
    if (owner !== undefined && !matches.has(entry.pupil)) matches.set(entry.pupil, owner);
  }

  const taken = new Set(matches.values());
  const withWork = new Set(backup.entries.map(({ pupil }) => pupil));
  const inClass = idsByName(register);
  const inBackup = idsByName(backup);
  for (const pupil of backup.pupils) {
    if (matches.has(pupil.id)) continue;
    const isSure = (key: string): boolean => inClass.get(key)?.size === 1 && inBackup.get(key)?.size === 1;
    const keys = withWork.has(pupil.id) ? keysOf(pupil).filter(isSure) : keysOf(pupil);
    const match = keys.flatMap((key) => [...(inClass.get(key) ?? [])]).find((id) => !taken.has(id));
    if (match === undefined) continue;
    matches.set(pupil.id, match);
    taken.add(match);
  }
  return matches;
}

function idsByName({ pupils }: Contents): Map<string, Set<number>> {
  const ids = new Map<string, Set<number>>();
  for (const pupil of pupils) {
    for (const key of keysOf(pupil)) ids.set(key, (ids.get(key) ?? new Set<number>()).add(pupil.id));
  }
  return ids;
}

/** A backup's weeks are taken to be earlier than the class's, but for those that it lists above a week which both have. */
function mergedWeeks(own: readonly Week[], restored: readonly Week[]): Week[] {
  const known = new Set(own.map(({ id }) => id));
  const firstShared = restored.findIndex(({ id }) => known.has(id));
  const laterCount = Math.max(firstShared, 0);
  const earlier = restored.slice(laterCount).filter(({ id }) => !known.has(id));
  return [...restored.slice(0, laterCount), ...own, ...earlier];
}
