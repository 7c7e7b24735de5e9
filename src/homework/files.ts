// The school's two files, a class's backup and one pupil's progress, and how a hand-in enters a class.
import { AbacusError } from '../model/error.js';
import { isWhole } from '../model/settings.js';
import { isListOf, isString } from '../sessions/school/checks.js';
import { isProfile, type Profile } from '../sessions/school/family.js';
import { isPupil, type Arrival, type Entry, type Register, type Week } from '../sessions/school/register.js';
import { isRecord, parseRecord, readStore, type Json } from '../sessions/store.js';
import { checksumOf, CodeError, LIMITS, pack } from './code.js';
import { LONGEST_NAME, readFullHandIns, type FullHandIn, type Homeworks } from './hand-in.js';
import { isText, readHomework, toFields, type Homework } from './homework.js';

const FORMAT = 'suan-pan-school';
const VERSION = 1;

/** In one file. */
const MOST = { pupils: 500, weeks: 1000 };

export type Backup = Pick<Register, 'pupils' | 'weeks' | 'entries'>;

export interface Progress {
  readonly profile: Profile;
  /** The text that the pupil's lessons have saved: under `''`, and under the id of each homework. */
  readonly saved: Readonly<Record<string, string>>;
}

/** It names what a homework holds, since two browsers may pack that into different codes. */
function idOf(homework: Homework): string {
  return checksumOf(JSON.stringify(toFields(homework)));
}

/** Gives a homework's title, in the teacher's language where it has none of its own. */
type Namer = (homework: Homework) => string;

export async function weekOf(homework: Homework, nameOf: Namer): Promise<Week> {
  return { id: idOf(homework), code: await pack('H', toFields(homework)), heading: nameOf(homework) };
}

/** Every hand-in in a text, ready to file. */
export async function readArrivals(
  text: string,
  nameOf: Namer,
): Promise<{ arrivals: Arrival[]; damaged: number }> {
  const { handIns, damaged } = await readFullHandIns(text);
  const weeks = new Map<Homework, Week>();
  for (const { homework } of handIns)
    if (!weeks.has(homework)) weeks.set(homework, await weekOf(homework, nameOf));
  return {
    arrivals: handIns.map((handIn) => ({ week: weeks.get(handIn.homework) as Week, entry: entryOf(handIn) })),
    damaged,
  };
}

/** It holds codes and no marks, so that restoring it marks everything afresh. */
export function writeBackup({ pupils, weeks, entries }: Register): string {
  const handIns = entries.map(({ pupil, code }) => ({ pupil, code }));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    class: { pupils, weeks: weeks.map(({ code }) => code), handIns },
  });
}

export function writeProgress({ profile, saved }: Progress): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, pupil: { profile, saved } });
}

/** Which of the two files a text is, if either. It throws a `CodeError` for one that cannot be read. */
export function openFile(text: string): Json | undefined {
  if (text.length > LIMITS.text) throw new CodeError('too-long');
  const file = parseRecord(text.trim());
  if (file.format !== FORMAT) {
    // The codes in a backup that was cut short would pass for a chat, and lose its names.
    if (text.slice(0, 100).includes(`"${FORMAT}"`)) throw new CodeError('damaged');
    return undefined;
  }
  if (file.version !== VERSION)
    throw new CodeError(isWhole(file.version, VERSION, Infinity) ? 'newer' : 'damaged');
  return file;
}

export async function readBackup(saved: unknown, nameOf: Namer): Promise<Backup> {
  const { pupils, weeks: codes, handIns } = isRecord(saved) ? saved : ({} as Json);
  if (!isListOf(pupils, isPupil) || !isListOf(codes, isString) || !isListOf(handIns, isRecord))
    throw new CodeError('damaged');
  if (pupils.length > MOST.pupils || codes.length > MOST.weeks || handIns.length > LIMITS.codes)
    throw new CodeError('too-long');
  const ids = new Set<unknown>(pupils.map(({ id }) => id));
  if (
    ids.size < pupils.length ||
    !pupils.every(({ names }) => names.every((name) => isText(name, LONGEST_NAME)))
  )
    throw new CodeError('damaged');

  const weeks: Week[] = [];
  for (const code of codes) weeks.push(await weekOf(await readHomework(code), nameOf));
  const homeworks: Homeworks = new Map();
  const entries: Entry[] = [];
  for (const { pupil, code } of handIns) {
    const [handIn] = isString(code) ? (await readFullHandIns(code, homeworks)).handIns : [];
    if (!handIn || !ids.has(pupil)) throw new CodeError('damaged');
    const entry = { ...entryOf(handIn), pupil: pupil as number };
    if (!weeks.some(({ id }) => id === entry.week)) throw new CodeError('damaged');
    entries.push(entry);
  }
  return { pupils: pupils.map(({ id, names, senders }) => ({ id, names, senders })), weeks, entries };
}

export function readProgress(progress: unknown): Progress {
  const { profile, saved } = isRecord(progress) ? progress : ({} as Json);
  if (!isProfile(profile) || !isText(profile.name, LONGEST_NAME) || !isRecord(saved))
    throw new CodeError('damaged');
  for (const [name, text] of Object.entries(saved)) {
    const store = isString(text) && /^\w{0,20}$/.test(name) ? readStore(text) : 'damaged';
    if (typeof store === 'string') throw new CodeError(store);
  }
  return { profile, saved: saved as Progress['saved'] };
}

/** What to tell a person of any refusal of a link or a file. Any other error is a bug, and is thrown. */
export function troubleOf(error: unknown): CodeError['trouble'] {
  if (!(error instanceof AbacusError)) throw error;
  return error instanceof CodeError ? error.trouble : 'damaged';
}

function entryOf({
  code,
  homework,
  pupil: name,
  sender,
  startedAt,
  attempt,
  results,
  ms,
  timeFactor,
}: FullHandIn): Omit<Entry, 'pupil'> {
  return {
    code,
    name,
    sender,
    attempt,
    ms,
    timeFactor,
    week: idOf(homework),
    startedAt: Date.parse(startedAt),
    marks: results.map(({ correct }) => Number(correct)).join(''),
    missed: [...new Set(results.flatMap(({ missed }) => missed))],
  };
}
