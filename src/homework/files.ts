// The school's two files, a class's backup and one pupil's progress, and how a hand-in enters a class.
import { AbacusError } from '../model/error.js';
import { isWhole } from '../model/settings.js';
import { cleanName, isListOf, isString, LONGEST_NAME } from '../sessions/school/checks.js';
import { isProfile, type OwnHomework, type Profile } from '../sessions/school/family.js';
import type { Arrival, Entry, Pupil, Register, Week } from '../sessions/school/register.js';
import { isPupil } from '../sessions/school/saved-register.js';
import { isRecord, parseRecord, readStore, type Json } from '../sessions/store.js';
import { Batch, MOST_IN_BACKUP } from './batch.js';
import { CodeError, findCodes, LIMITS, pack, type CodeKind } from './code.js';
import { marked, readFullHandIns, unpackHandIn, type FullHandIn, type Unmarked } from './hand-in.js';
import { idOf, isText, toFields, type Homework } from './homework.js';

const FORMAT = 'suan-pan-school';
const VERSION = 1;

/** In one file. A browser's storage is full before a class has this many hand-ins. */
const MOST = { pupils: 20_000, handIns: 20_000, homeworks: MOST_IN_BACKUP.homeworks, pupilId: 1e9 };

/** A heading may be the drill's own, which can be longer than a teacher's. */
const LONGEST_HEADING = 1000;

/** For the class's summary of a hand-in. Its code keeps them all. */
const MOST_RULES = 60;

export type Backup = Pick<Register, 'pupils' | 'weeks' | 'entries'>;

export interface Progress {
  readonly profile: Profile;
  /** The text that the pupil's lessons have saved: under `''`, and under the id of each homework. */
  readonly saved: Readonly<Record<string, string>>;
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
  const arrivals: Arrival[] = [];
  for (const handIn of handIns) {
    const week = weeks.get(handIn.homework) ?? (await weekOf(handIn.homework, nameOf));
    weeks.set(handIn.homework, week);
    arrivals.push({ week, entry: entryOf(handIn, week) });
  }
  return { arrivals, damaged };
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
  if (isWhole(file.version, VERSION + 1, Infinity)) throw new CodeError('newer');
  if (file.version !== VERSION || !(isRecord(file.class) || isRecord(file.pupil)))
    throw new CodeError('damaged');
  return file;
}

export async function readBackup(saved: unknown, nameOf: Namer): Promise<Backup> {
  if (!isRecord(saved)) throw new CodeError('damaged');
  const { pupils, weeks: codes, handIns } = saved;
  if (!isListOf(pupils, isPupil) || !isListOf(codes, isString) || !isListOf(handIns, isRecord))
    throw new CodeError('damaged');
  if (pupils.length > MOST.pupils || codes.length > MOST.homeworks || handIns.length > MOST.handIns)
    throw new CodeError('too-long');
  const ids = new Set<unknown>(pupils.map(({ id }) => id));
  if (
    ids.size < pupils.length ||
    !pupils.every(isSoundPupil) ||
    !handIns.every(({ pupil }) => ids.has(pupil))
  )
    throw new CodeError('damaged');

  const batch = new Batch(MOST_IN_BACKUP);
  const homeworks = new Map<Homework, string>();
  for (const text of codes) {
    const code = onlyCode(text, 'H');
    homeworks.set(batch.addHomework(await batch.unpack(code)), code);
    batch.checkLimits();
  }
  const unmarked: { pupil: number; handIn: Unmarked }[] = [];
  for (const { pupil, code } of handIns) {
    unmarked.push({ pupil: pupil as number, handIn: await unpackHandIn(onlyCode(code, 'A'), batch) });
    batch.checkLimits();
  }

  const weeks = new Map<Homework, Week>();
  for (const [homework, code] of homeworks) {
    if (!batch.problemsOf(homework)) throw new CodeError('damaged');
    weeks.set(homework, { id: idOf(homework), code, heading: nameOf(homework) });
  }
  const entries = unmarked.map(({ pupil, handIn }): Entry => {
    const week = weeks.get(handIn.homework);
    const full = week && marked(handIn, batch);
    if (!week || !full) throw new CodeError('damaged');
    return { ...entryOf(full, week), pupil };
  });
  return {
    pupils: pupils.map(({ id, names, senders }) => ({ id, names: names.map(cleanName), senders })),
    weeks: [...weeks.values()],
    entries,
  };
}

function isSoundPupil({ id, names, senders }: Pupil): boolean {
  const isShort = (text: string): boolean => isText(text, LONGEST_NAME);
  return (
    id <= MOST.pupilId &&
    senders.every(isShort) &&
    names.every((name) => isShort(name) && cleanName(name) !== '')
  );
}

/** A file's codes have passed through no messenger, so each must be whole and alone. */
function onlyCode(text: unknown, kind: CodeKind): string {
  const [found] = isString(text) ? findCodes(text) : [];
  if (!found?.code || found.code !== text || found.kind !== kind) throw new CodeError('damaged');
  return found.code;
}

/** It gives only the fields that it knows, since they will be stored. */
export function readProgress(progress: unknown): Progress {
  if (!isRecord(progress)) throw new CodeError('damaged');
  const { profile, saved } = progress;
  if (!isProfile(profile) || !isText(profile.name, LONGEST_NAME) || !isRecord(saved))
    throw new CodeError('damaged');
  const { id, name, sender, homework } = profile;
  if (homework.length > MOST.homeworks) throw new CodeError('too-long');

  // Text under any other name could never be deleted with the pupil.
  const lessons = new Set(['', ...homework.map((each) => each.id)]);
  for (const [lesson, text] of Object.entries(saved)) {
    const store = isString(text) && lessons.has(lesson) ? readStore(text) : 'damaged';
    if (typeof store === 'string') throw new CodeError(store);
  }
  return {
    profile: { id, name: cleanName(name), sender, homework: homework.map(readOwnHomework) },
    saved: saved as Progress['saved'],
  };
}

function readOwnHomework({ id, code, heading, handIn }: OwnHomework): OwnHomework {
  if (!isText(heading, LONGEST_HEADING)) throw new CodeError('damaged');
  const own = { id, code: onlyCode(code, 'H'), heading };
  if (!handIn) return own;
  const { startedAt, correct, total } = handIn;
  if (Number.isNaN(Date.parse(startedAt)) || correct > total) throw new CodeError('damaged');
  return { ...own, handIn: { code: onlyCode(handIn.code, 'A'), startedAt, correct, total } };
}

/** What to tell a person of any refusal of a link or a file. Any other error is a bug, and is thrown. */
export function troubleOf(error: unknown): CodeError['trouble'] {
  if (!(error instanceof AbacusError)) throw error;
  return error instanceof CodeError ? error.trouble : 'damaged';
}

function entryOf(handIn: FullHandIn, week: Week): Omit<Entry, 'pupil'> {
  const { code, pupil, sender, startedAt, attempt, results, ms, timeFactor, timedOut, homework } = handIn;
  // The class's page teaches decimal rules, and the same id means other beads in hex.
  const rules = new Set(homework.base === 'hex' ? [] : results.flatMap(({ missed }) => missed));
  const unanswered = results.flatMap(({ given }, index) => (given === '' ? [index] : []));
  return {
    code,
    week: week.id,
    name: pupil,
    sender,
    startedAt: Date.parse(startedAt),
    attempt,
    marks: results.map(({ correct }) => (correct ? '1' : '0')).join(''),
    ...(unanswered.length > 0 && { unanswered }),
    ms,
    timeFactor,
    ...(timedOut && { timedOut }),
    missed: [...rules].slice(0, MOST_RULES),
  };
}
