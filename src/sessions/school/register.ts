// A teacher's class: its pupils, its homework, and what has been handed in.
import { cleanName, keyOfName, sameName } from './checks.js';

const DAY = 24 * 60 * 60 * 1000;

/** Safari erases a site's storage after seven days without a visit. */
const BACKUP = { days: 5, changes: 15 };

export interface Pupil {
  readonly id: number;
  /** The first is the one on show. The others were joined to it. */
  readonly names: readonly string[];
  /** The senders that the teacher has said are this pupil's. */
  readonly senders: readonly string[];
}

export interface Week {
  readonly id: string;
  readonly code: string;
  readonly heading: string;
}

/** A hand-in's code, with enough beside it to list the class without unpacking any. */
export interface Entry {
  readonly code: string;
  readonly week: string;
  readonly pupil: number;
  /** These two are as the hand-in gives them. */
  readonly name: string;
  readonly sender: string;
  readonly startedAt: number;
  readonly attempt: number;
  /** A 1 for each right answer, and a 0 for each other. */
  readonly marks: string;
  /** The indexes of the problems that have no answer, if there are any. */
  readonly unanswered?: readonly number[];
  readonly ms: number;
  readonly timeFactor: number;
  /** It is there only if the clock ended the attempt. */
  readonly timedOut?: true;
  readonly missed: readonly string[];
}

export interface Register {
  readonly pupils: readonly Pupil[];
  /** The latest first. */
  readonly weeks: readonly Week[];
  readonly entries: readonly Entry[];
  /** When there was last a backup, or else when the class was set up, and how many changes have come since. */
  readonly backedUp: { readonly at: number; readonly changes: number };
}

/** A hand-in that has been read, and is not yet filed under a pupil. */
export interface Arrival {
  readonly week: Week;
  readonly entry: Omit<Entry, 'pupil'>;
}

export function newRegister(now: number): Register {
  return { pupils: [], weeks: [], entries: [], backedUp: { at: now, changes: 0 } };
}

/** A name that is typed twice is two pupils. A list that is typed again adds nobody. */
export function sortNames(
  { pupils }: Register,
  typed: readonly string[],
): { added: string[]; known: string[] } {
  const unmatched = pupils.flatMap((pupil) => union(keysOf(pupil)));
  const sorted: { added: string[]; known: string[] } = { added: [], known: [] };
  for (const name of typed.map(cleanName).filter(Boolean)) {
    const index = unmatched.indexOf(keyOfName(name));
    if (index >= 0) unmatched.splice(index, 1);
    sorted[index >= 0 ? 'known' : 'added'].push(name);
  }
  return sorted;
}

export function withNames(register: Register, typed: readonly string[]): Register {
  const first = nextId(register);
  const added = sortNames(register, typed).added.map((name, index) => ({
    id: first + index,
    names: [name],
    senders: [],
  }));
  return { ...register, pupils: [...register.pupils, ...added] };
}

export function withWeek(register: Register, week: Week): Register {
  return register.weeks.some(({ id }) => id === week.id)
    ? register
    : { ...register, weeks: [week, ...register.weeks] };
}

/** Files a hand-in under its name. Where two pupils have that name and the sender is neither's, it does not guess. */
export function withArrival(before: Register, { week, entry }: Arrival): Register {
  if (before.entries.some((each) => isSameWork(each, entry))) return before;
  const known = ownerOf(before, entry);
  const pupil = known ?? { id: nextId(before), names: [cleanName(entry.name)], senders: [] };
  return changed({
    ...withWeek(before, week),
    pupils: known ? before.pupils : [...before.pupils, pupil],
    entries: [...before.entries, { ...entry, pupil: pupil.id }],
  });
}

function ownerOf({ pupils, entries }: Register, { name, sender }: Arrival['entry']): Pupil | undefined {
  const key = keyOfName(name);
  const named = pupils.filter((pupil) => keysOf(pupil).includes(key));
  if (named.length <= 1) return named[0];
  const haveSent = new Set(entries.filter((entry) => entry.sender === sender).map(({ pupil }) => pupil));
  return named.find(({ senders }) => senders.includes(sender)) ?? named.find(({ id }) => haveSent.has(id));
}

/** The senders of a pupil's hand-ins, if there are several and the teacher has not said that they are one pupil. */
export function doubtfulSenders({ entries }: Register, { id, senders }: Pupil): string[] {
  const all = sendersOf(entries, id);
  return all.length > 1 && all.some((sender) => !senders.includes(sender)) ? all : [];
}

/** One pupil takes another's names and hand-ins. Joining a pupil to themselves says that all their hand-ins are theirs. */
export function withJoined(register: Register, id: number, otherId: number): Register {
  const [kept, other] = [id, otherId].map((each) => register.pupils.find((pupil) => pupil.id === each));
  if (!kept || !other) return register;
  const entries = register.entries.map((entry) =>
    entry.pupil === otherId ? { ...entry, pupil: id } : entry,
  );
  const joined = {
    id,
    names: union(kept.names, other.names),
    senders: union(kept.senders, other.senders, sendersOf(entries, id)),
  };
  const pupils = register.pupils
    .map((pupil) => (pupil === kept ? joined : pupil))
    .filter((pupil) => pupil !== other);
  return changed({ ...register, pupils, entries });
}

/** The hand-ins of one sender become another pupil's, and so will that sender's later ones. */
export function withKeptApart(register: Register, id: number, sender: string): Register {
  const isMoved = (entry: Entry): boolean => entry.pupil === id && entry.sender === sender;
  const spellings = register.pupils.find((pupil) => pupil.id === id)?.names ?? [];
  const spelt = ({ name }: Entry): string =>
    spellings.find((each) => sameName(each, name)) ?? cleanName(name);
  const names = union(register.entries.filter(isMoved).map(spelt));
  if (names.length === 0) return register;
  const added = { id: nextId(register), names, senders: [sender] };
  const others = register.pupils.map((pupil) =>
    pupil.id === id ? { ...pupil, senders: pupil.senders.filter((each) => each !== sender) } : pupil,
  );
  return changed({
    ...register,
    pupils: [...others, added],
    entries: register.entries.map((entry) => (isMoved(entry) ? { ...entry, pupil: added.id } : entry)),
  });
}

/** Undoes a join: one of a pupil's other names is a pupil again, with the hand-ins that came under it. */
export function withNameApart(register: Register, id: number, name: string): Register {
  const pupil = register.pupils.find((each) => each.id === id);
  if (!pupil || !otherNames(pupil).includes(name)) return register;
  const addedId = nextId(register);
  const entries = register.entries.map((entry) =>
    entry.pupil === id && sameName(entry.name, name) ? { ...entry, pupil: addedId } : entry,
  );
  const part = (partId: number, hasName: boolean): Pupil => ({
    id: partId,
    names: pupil.names.filter((each) => sameName(each, name) === hasName),
    senders: sendersOf(entries, partId).filter((sender) => pupil.senders.includes(sender)),
  });
  const pupils = register.pupils.map((each) => (each === pupil ? part(id, false) : each));
  return changed({ ...register, pupils: [...pupils, part(addedId, true)], entries });
}

/** The names that find a pupil besides the one on show, each in its first spelling. */
export function otherNames(pupil: Pupil): string[] {
  const keys = keysOf(pupil);
  return pupil.names.filter((_, index) => index > 0 && keys.indexOf(keys[index] as string) === index);
}

/** The old name still finds the pupil. */
export function withRenamed(register: Register, id: number, typed: string): Register {
  const name = cleanName(typed);
  const rename = (pupil: Pupil): Pupil =>
    pupil.id === id && name ? { ...pupil, names: union([name], pupil.names) } : pupil;
  return changed({ ...register, pupils: register.pupils.map(rename) });
}

export function without(
  register: Register,
  what: { pupil?: number; week?: string; code?: string },
): Register {
  return {
    ...register,
    pupils: register.pupils.filter(({ id }) => id !== what.pupil),
    weeks: register.weeks.filter(({ id }) => id !== what.week),
    entries: register.entries.filter(
      ({ pupil, week, code }) => pupil !== what.pupil && week !== what.week && code !== what.code,
    ),
  };
}

/** The name on show. Pupils who share one are numbered. */
export function nameOf({ pupils }: Register, pupil: Pupil): string {
  const name = pupil.names[0] as string;
  const namesakes = pupils.filter((other) => keysOf(other)[0] === keysOf(pupil)[0]);
  const place = namesakes.findIndex(({ id }) => id === pupil.id) + 1;
  return namesakes.length > 1 ? `${name} (${place})` : name;
}

/** What a pupil has handed in for a homework, the latest first. */
export function entriesOf({ entries }: Register, week: string, pupil: number): Entry[] {
  return entries
    .filter((entry) => entry.week === week && entry.pupil === pupil)
    .sort((a, b) => b.startedAt - a.startedAt);
}

export function scoreOf({ marks }: Entry): number {
  return marks.replaceAll('0', '').length;
}

/** The rules that were missed in a homework, with how many pupils missed each, the most first. */
export function hardestRules({ entries }: Register, week: string): { rule: string; pupils: number }[] {
  const byRule = new Map<string, Set<number>>();
  for (const { missed, pupil } of entries.filter((entry) => entry.week === week))
    for (const rule of missed) byRule.set(rule, (byRule.get(rule) ?? new Set<number>()).add(pupil));
  return [...byRule].map(([rule, { size }]) => ({ rule, pupils: size })).sort((a, b) => b.pupils - a.pupils);
}

export function needsBackup({ backedUp: { at, changes } }: Register, now: number): boolean {
  return changes >= BACKUP.changes || (changes > 0 && Math.abs(now - at) >= BACKUP.days * DAY);
}

function changed(register: Register): Register {
  return { ...register, backedUp: { ...register.backedUp, changes: register.backedUp.changes + 1 } };
}

/** Two browsers may pack one attempt in different ways, so the code alone does not tell. */
export function keyOfWork({ startedAt, week, sender, name, marks }: Arrival['entry']): string {
  return JSON.stringify([startedAt, week, sender, name, marks]);
}

function isSameWork(a: Arrival['entry'], b: Arrival['entry']): boolean {
  // The first three are quick, and nearly always settle it.
  return (
    a.startedAt === b.startedAt && a.sender === b.sender && a.name === b.name && keyOfWork(a) === keyOfWork(b)
  );
}

function sendersOf(entries: readonly Entry[], id: number): string[] {
  return union(entries.filter(({ pupil }) => pupil === id).map(({ sender }) => sender));
}

/** Every hand-in is compared with every name, and working out a name's key is slow. */
const KEYS = new WeakMap<Pupil, string[]>();

export function keysOf(pupil: Pupil): string[] {
  const keys = KEYS.get(pupil) ?? pupil.names.map(keyOfName);
  KEYS.set(pupil, keys);
  return keys;
}

export function nextId({ pupils }: Pick<Register, 'pupils'>): number {
  return pupils.reduce((highest, { id }) => Math.max(highest, id), 0) + 1;
}

export function union(...lists: (readonly string[])[]): string[] {
  return [...new Set(lists.flat())];
}
