// Puts together what two tabs have each made of one school. It compares both with the state that they last shared,
// so it can tell a thing that one tab added from a thing that the other deleted.
import { sameName } from './checks.js';
import { NEW_FAMILY, type Family, type OwnHomework, type Profile } from './family.js';
import {
  keyOfWork,
  newRegister,
  nextId,
  withArrival,
  type Pupil,
  type Register,
  type Week,
} from './register.js';

/** The shared state, this tab's, and the one that the other tab has saved. */
interface Versions<T> {
  readonly base: T;
  readonly own: T;
  readonly saved: T;
}

export function mergeFamilies({ base, own: unsorted, saved }: Versions<Family>): Family {
  const own = withFirstPupilApart({ base, own: unsorted, saved });
  const versions = { base, own, saved };
  const merged = mergeLists(part(versions, 'profiles'), ({ id }) => id, mergeProfiles);
  const profiles = merged.length > 0 ? merged : NEW_FAMILY.profiles;
  const wanted = latest(part(versions, 'current'));
  const current = profiles.find(({ id }) => id === wanted) ?? (profiles[0] as Profile);
  return {
    profiles,
    current: current.id,
    lang: latest(part(versions, 'lang')),
    frame: latest(part(versions, 'frame')),
  };
}

/** Each tab may have given the unnamed first pupil another name. Those are two pupils. */
function withFirstPupilApart({ base, own, saved }: Versions<Family>): Family {
  const isNamedIn = ({ profiles }: Family, { id, name }: Profile): boolean =>
    profiles.some((each) => each.id === id && sameName(each.name, name));
  const clash = own.profiles.find(
    (profile) =>
      profile.name !== '' &&
      !isNamedIn(base, profile) &&
      !isNamedIn(saved, profile) &&
      saved.profiles.some((each) => each.id === profile.id && !isNamedIn(base, each)),
  );
  if (!clash) return own;
  const untouched = base.profiles.filter(({ id }) => id === clash.id);
  return {
    ...own,
    profiles: [
      ...untouched,
      ...own.profiles.map((each) => (each === clash ? { ...each, id: each.sender } : each)),
    ],
    current: own.current === clash.id ? clash.sender : own.current,
  };
}

function mergeProfiles(versions: Versions<Profile>): Profile {
  const { base, own, saved } = versions;
  // The first pupil's id is used again once they are deleted, and whoever has it then takes nothing of theirs.
  const successor = [own, saved].find(({ name }) => base.name !== '' && !sameName(name, base.name));
  if (successor) return successor;
  // A pupil's homework is never deleted by itself, so all of both lists is kept.
  const homework = mergeLists(
    { ...part(versions, 'homework'), base: [] },
    ({ id }) => id,
    withLaterHandIn,
    'first',
  );
  const { id, name, sender } = own.name === base.name ? saved : own;
  return { id, name, sender, homework };
}

function withLaterHandIn({ own, saved }: Versions<OwnHomework>): OwnHomework {
  return (own.handIn?.startedAt ?? '') > (saved.handIn?.startedAt ?? '') ? own : saved;
}

export function mergeRegisters(registers: Versions<Register | undefined>): Register | undefined {
  const empty = newRegister(0);
  const { base = empty, saved = empty } = registers;
  const own = withNewPupilsRenumbered({ base, own: registers.own ?? empty, saved });
  const versions = { base, own, saved };
  const pupils = mergeLists(part(versions, 'pupils'), ({ id }) => id, mergePupils);
  const weeks = mergeLists(part(versions, 'weeks'), ({ id }) => id, latest, 'first');
  const entries = mergeLists(part(versions, 'entries'), keyOfWork, latest);
  if (
    entries.length === 0 &&
    !latest({ base: !!registers.base, own: !!registers.own, saved: !!registers.saved })
  )
    return undefined;

  // A hand-in may have come into one tab for a pupil or a week that the other has deleted. It is filed afresh.
  const pupilIds = new Set(pupils.map(({ id }) => id));
  const weekIds = new Set(weeks.map(({ id }) => id));
  const everyWeek = new Map([...own.weeks, ...saved.weeks].map((week) => [week.id, week]));
  const strays = new Set(entries.filter(({ pupil, week }) => !pupilIds.has(pupil) || !weekIds.has(week)));
  const arrivals = [...strays].map((entry) => ({ entry, week: everyWeek.get(entry.week) as Week }));
  const filed = entries.filter((entry) => !strays.has(entry));
  return arrivals.reduce(withArrival, {
    pupils,
    weeks,
    entries: filed,
    backedUp: latest(part(versions, 'backedUp')),
  });
}

/** Both tabs count on from the same id. A pupil whom both have added is one pupil, and any other needs a free id. */
function withNewPupilsRenumbered({ base, own, saved }: Versions<Register>): Register {
  const oldIds = new Set(base.pupils.map(({ id }) => id));
  const addedThere = new Set(saved.pupils.filter(({ id }) => !oldIds.has(id)));
  const newIds = new Map<number, number>();
  let spareId = Math.max(...[base, own, saved].map(nextId));
  for (const { id, names } of own.pupils.filter((pupil) => !oldIds.has(pupil.id))) {
    const twin = [...addedThere].find((other) => other.names[0] === names[0]);
    if (twin) addedThere.delete(twin);
    newIds.set(id, twin?.id ?? spareId++);
  }
  return {
    ...own,
    pupils: own.pupils.map((pupil) => ({ ...pupil, id: newIds.get(pupil.id) ?? pupil.id })),
    entries: own.entries.map((entry) => ({ ...entry, pupil: newIds.get(entry.pupil) ?? entry.pupil })),
  };
}

function mergePupils(versions: Versions<Pupil>): Pupil {
  const { own, saved } = versions;
  // The name on show comes first, and no name is lost.
  const names = new Set([...latest(part(versions, 'names')), ...own.names, ...saved.names]);
  return {
    id: own.id,
    names: [...names],
    senders: mergeLists(part(versions, 'senders'), (each) => each, latest),
  };
}

/** What either tab has deleted is gone, and what either has added is there. This tab's additions go at one `end`. */
function mergeLists<T>(
  lists: Versions<readonly T[]>,
  keyOf: (item: T) => unknown,
  mergeItem: (versions: Versions<T>) => T,
  end: 'first' | 'last' = 'last',
): T[] {
  const byKey = (list: readonly T[]): Map<unknown, T> => new Map(list.map((item) => [keyOf(item), item]));
  const [base, own, saved] = [byKey(lists.base), byKey(lists.own), byKey(lists.saved)];
  const kept: T[] = [];
  for (const [key, item] of saved) {
    const ownItem = own.get(key);
    if (ownItem !== undefined)
      kept.push(mergeItem({ base: base.get(key) ?? item, own: ownItem, saved: item }));
    else if (!base.has(key)) kept.push(item);
  }
  const added = [...own].filter(([key]) => !base.has(key) && !saved.has(key)).map(([, item]) => item);
  return end === 'first' ? [...added, ...kept] : [...kept, ...added];
}

/** This tab's, if it has changed it. */
function latest<T>({ base, own, saved }: Versions<T>): T {
  return JSON.stringify(own) === JSON.stringify(base) ? saved : own;
}

function part<T, Key extends keyof T>({ base, own, saved }: Versions<T>, key: Key): Versions<T[Key]> {
  return { base: base[key], own: own[key], saved: saved[key] };
}
