// A teacher's class: its pupils, its homework, and what has been handed in.
import { isWhole } from '../../model/settings.js';
import { isRecord } from '../store.js';
import { cleanName, isListOf, isString, sameName } from './checks.js';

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
  readonly ms: number;
  readonly timeFactor: number;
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

export function withNames(register: Register, names: readonly string[]): Register {
  const isNew = (each: Register, name: string): boolean =>
    name !== '' && pupilsNamed(each, name).length === 0;
  return names
    .map(cleanName)
    .reduce((each, name) => (isNew(each, name) ? withNewPupil(each, name, []) : each), register);
}

export function withWeek(register: Register, week: Week): Register {
  return register.weeks.some(({ id }) => id === week.id)
    ? register
    : { ...register, weeks: [week, ...register.weeks] };
}

/** Files a hand-in under its name. Where two pupils have that name and the sender is neither's, it does not guess. */
export function withArrival(before: Register, { week, entry }: Arrival): Register {
  if (before.entries.some((each) => isSameWork(each, entry))) return before;
  const named = pupilsNamed(before, entry.name);
  const hasSent = ({ id, senders }: Pupil): boolean =>
    senders.includes(entry.sender) ||
    before.entries.some(({ pupil, sender }) => pupil === id && sender === entry.sender);
  const known = named.length === 1 ? named[0] : named.find(hasSent);
  const register = withWeek(known ? before : withNewPupil(before, entry.name, []), week);
  const pupil = (known ?? (register.pupils.at(-1) as Pupil)).id;
  return changed({ ...register, entries: [...register.entries, { ...entry, pupil }] });
}

/** The senders of a pupil's hand-ins, if there are several and the teacher has not said that they are one pupil. */
export function doubtfulSenders({ entries }: Register, { id, senders }: Pupil): string[] {
  const all = [...new Set(entries.filter(({ pupil }) => pupil === id).map(({ sender }) => sender))];
  return all.length > 1 && all.some((sender) => !senders.includes(sender)) ? all : [];
}

/** One pupil takes another's names and hand-ins. Joining a pupil to themselves says that all their hand-ins are theirs. */
export function withJoined(register: Register, id: number, otherId: number): Register {
  const both = [id, otherId].flatMap((each) => register.pupils.filter((pupil) => pupil.id === each));
  if (both.length < 2) return register;
  const entries = register.entries.map((entry) =>
    entry.pupil === otherId ? { ...entry, pupil: id } : entry,
  );
  const senders = [...new Set(entries.filter(({ pupil }) => pupil === id).map(({ sender }) => sender))];
  const joined = { id, names: [...new Set(both.flatMap(({ names }) => names))], senders };
  const pupils = register.pupils.flatMap((pupil) =>
    pupil.id === id ? joined : pupil.id === otherId ? [] : pupil,
  );
  return changed({ ...register, pupils, entries });
}

/** The hand-ins of one sender become another pupil's, and so will that sender's later ones. */
export function withKeptApart(before: Register, id: number, sender: string): Register {
  const isMoved = (entry: Entry): boolean => entry.pupil === id && entry.sender === sender;
  const first = before.entries.find(isMoved);
  if (!first) return before;
  const register = withNewPupil(before, first.name, [sender]);
  const pupil = (register.pupils.at(-1) as Pupil).id;
  return changed({
    ...register,
    pupils: register.pupils.map((each) =>
      each.id === id ? { ...each, senders: each.senders.filter((one) => one !== sender) } : each,
    ),
    entries: register.entries.map((entry) => (isMoved(entry) ? { ...entry, pupil } : entry)),
  });
}

/** The old name still finds the pupil. */
export function withRenamed(register: Register, id: number, typed: string): Register {
  const name = cleanName(typed);
  const rename = (pupil: Pupil): Pupil =>
    pupil.id === id && name ? { ...pupil, names: [...new Set([name, ...pupil.names])] } : pupil;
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

/** Adds all that a backup has and the class lacks. A pupil of the backup is one of the class if they share a hand-in, or a name that nobody else has. */
export function withRestored(
  before: Register,
  backup: Pick<Register, 'pupils' | 'weeks' | 'entries'>,
): Register {
  let register = backup.weeks.reduceRight(withWeek, before);
  for (const pupil of backup.pupils) {
    const own = backup.entries.filter((entry) => entry.pupil === pupil.id);
    const codes = new Set(own.map(({ code }) => code));
    const [name = ''] = pupil.names;
    const namesakes = pupilsNamed(before, name);
    const isOnlyOne = namesakes.length === 1 && pupilsNamed(backup, name).length === 1;
    const knownId =
      before.entries.find(({ code }) => codes.has(code))?.pupil ?? (isOnlyOne ? namesakes[0]?.id : undefined);
    const id = knownId ?? nextId(register);
    const added = own.filter((entry) => !before.entries.some((each) => isSameWork(each, entry)));
    register = {
      ...register,
      pupils: knownId === undefined ? [...register.pupils, { ...pupil, id }] : register.pupils,
      entries: [...register.entries, ...added.map((entry) => ({ ...entry, pupil: id }))],
    };
  }
  return register;
}

/** The name on show. Pupils who share one are numbered. */
export function nameOf({ pupils }: Register, pupil: Pupil): string {
  const [name = ''] = pupil.names;
  const namesakes = pupils.filter(({ names: [other = ''] }) => sameName(other, name));
  return namesakes.length > 1 ? `${name} (${namesakes.indexOf(pupil) + 1})` : name;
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
function isSameWork(a: Omit<Entry, 'pupil'>, b: Omit<Entry, 'pupil'>): boolean {
  return (
    a.startedAt === b.startedAt &&
    a.week === b.week &&
    a.sender === b.sender &&
    a.name === b.name &&
    a.marks === b.marks
  );
}

function pupilsNamed({ pupils }: Pick<Register, 'pupils'>, name: string): Pupil[] {
  return pupils.filter(({ names }) => names.some((each) => sameName(each, name)));
}

function nextId({ pupils }: Register): number {
  return Math.max(0, ...pupils.map(({ id }) => id)) + 1;
}

function withNewPupil(register: Register, name: string, senders: readonly string[]): Register {
  return {
    ...register,
    pupils: [...register.pupils, { id: nextId(register), names: [cleanName(name)], senders }],
  };
}

const isCount = (value: unknown): boolean => isWhole(value, 0, Number.MAX_SAFE_INTEGER);

export function isRegister(value: unknown): value is Register {
  if (!isRecord(value) || !isRecord(value.backedUp)) return false;
  const { pupils, weeks, entries, backedUp } = value;
  return (
    isListOf(pupils, isPupil) &&
    isListOf(weeks, isWeek) &&
    isListOf(entries, isEntry) &&
    [backedUp.at, backedUp.changes].every(isCount)
  );
}

export function isPupil(value: unknown): value is Pupil {
  return (
    isRecord(value) &&
    isCount(value.id) &&
    isListOf(value.names, isString) &&
    value.names.length > 0 &&
    isListOf(value.senders, isString)
  );
}

function isWeek(value: unknown): value is Week {
  return isRecord(value) && [value.id, value.code, value.heading].every(isString);
}

function isEntry(value: unknown): value is Entry {
  if (!isRecord(value)) return false;
  const { code, week, pupil, name, sender, startedAt, attempt, marks, ms, timeFactor, missed } = value;
  return (
    [code, week, name, sender, marks].every(isString) &&
    [pupil, startedAt, attempt, ms].every(isCount) &&
    typeof timeFactor === 'number' &&
    isListOf(missed, isString)
  );
}
