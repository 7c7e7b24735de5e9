// A pupil's answers to a homework, as a code. It holds no marks: they are worked out whenever it is read.
import { check } from '../model/check.js';
import { AbacusError } from '../model/error.js';
import { isWhole } from '../model/settings.js';
import type { Problem } from '../problems/problem.js';
import type { DrillOutcome, DrillResult } from '../sessions/drill/outcome.js';
import { isRecording, type Recording } from '../sessions/drill/recording.js';
import { MAX_TIME_FACTOR } from '../sessions/drill/saved-drill.js';
import { CodeError, findCodes, pack, unpack } from './code.js';
import { fromFields, isText, toFields, type Homework } from './homework.js';

export interface HandIn extends Pick<
  DrillOutcome,
  'attempt' | 'startedAt' | 'results' | 'correct' | 'total' | 'ms' | 'timeFactor' | 'timedOut'
> {
  readonly homework: Homework;
  /** The name that the pupil gave. */
  readonly pupil: string;
}

/** All that a hand-in's code holds. */
export interface FullHandIn extends HandIn {
  readonly code: string;
  /** A random name for the pupil on their own device. It tells two pupils of one name apart. */
  readonly sender: string;
  /** By a problem's index, the moves of a wrong answer. */
  readonly recordings: Readonly<Partial<Record<number, Recording>>>;
}

export const LONGEST_NAME = 40;

/** In characters. A link should pass through e-mail, and where the answers alone are too long for that, a messenger. */
const ROOM = { short: 900, long: 3900 };

const LATEST_START = Date.UTC(3000, 0);
const LONGEST_TIME = 2 ** 40;

/** The problems of the homeworks that have been read, by their fields as JSON. A class hands in the same one many times. */
export type Homeworks = Map<string, { homework: Homework; problems: Problem[] }>;

/** It takes the moves of as many wrong answers as fit. */
export async function writeHandIn(
  { homework, pupil, sender, recordings }: Pick<FullHandIn, 'homework' | 'pupil' | 'sender' | 'recordings'>,
  { attempt, startedAt, timeFactor, timedOut, results }: DrillOutcome,
): Promise<string> {
  const start = [toFields(homework), pupil, sender, attempt, Date.parse(startedAt), timeFactor, timedOut];
  const answers = [
    results.map(({ given }) => given),
    results.map(({ ms }) => Math.round(ms)),
    results.map(({ missed }) => missed.join(' ')),
  ];
  const kept: Record<number, Recording> = {};
  let code = await pack('A', [...start, ...answers, kept]);
  const room = code.length > ROOM.short ? ROOM.long : ROOM.short;
  for (const [index, { correct }] of results.entries()) {
    const recording = recordings[index];
    if (correct || !recording || recording.moves.length > 20 * room) continue;
    // A replay keeps its own pace, and the times would take most of the room.
    const untimed = { ...recording, moves: recording.moves.replace(/\d+(?=[fcto])/g, '0') };
    const longer = await pack('A', [...start, ...answers, { ...kept, [index]: untimed }]);
    if (longer.length <= room) [code, kept[index]] = [longer, untimed];
  }
  return code;
}

/**
 * Reads and marks every hand-in in any text, such as a whole chat. One that is there twice is given once, and one
 * that is cut, changed or from a later version is counted as `damaged`.
 */
export async function readHandIns(text: string): Promise<{ handIns: HandIn[]; damaged: number }> {
  const { handIns, damaged } = await readFullHandIns(text);
  const published = ({
    homework,
    pupil,
    attempt,
    startedAt,
    results,
    correct,
    total,
    ms,
    timeFactor,
    timedOut,
  }: HandIn): HandIn => ({
    homework,
    pupil,
    attempt,
    startedAt,
    results,
    correct,
    total,
    ms,
    timeFactor,
    timedOut,
  });
  return { handIns: handIns.map(published), damaged };
}

export async function readFullHandIns(
  text: string,
  homeworks: Homeworks = new Map(),
): Promise<{ handIns: FullHandIn[]; damaged: number }> {
  check(typeof text === 'string', text, 'a text with hand-ins');
  const found = findCodes(text).filter(({ kind }) => kind === 'A');
  const handIns: FullHandIn[] = [];
  let damaged = found.filter(({ code }) => !code).length;
  for (const code of new Set(found.flatMap((each) => each.code ?? []))) {
    try {
      handIns.push(handInOf(code, await unpack(code), homeworks));
    } catch (error) {
      if (!(error instanceof AbacusError)) throw error;
      damaged++;
    }
  }
  return { handIns, damaged };
}

function handInOf(code: string, data: unknown, homeworks: Homeworks): FullHandIn {
  const [fields, pupil, sender, attempt, startedAt, timeFactor, timedOut, given, times, missed, recordings] =
    Array.isArray(data) ? (data as unknown[]) : [];
  const key = JSON.stringify(fields);
  const { homework, problems } = homeworks.get(key) ?? fromFields(fields);
  homeworks.set(key, { homework, problems });

  const isForEach = <T>(list: unknown, isItem: (item: unknown) => item is T): list is T[] =>
    Array.isArray(list) && list.length === problems.length && list.every(isItem);
  const matching =
    (pattern: RegExp) =>
    (item: unknown): item is string =>
      isText(item, 1000) && pattern.test(item);
  const isSound =
    isText(pupil, LONGEST_NAME) &&
    pupil.trim() !== '' &&
    isText(sender, LONGEST_NAME) &&
    isWhole(attempt, 1, 1_000_000) &&
    isWhole(startedAt, 0, LATEST_START) &&
    typeof timeFactor === 'number' &&
    timeFactor >= 1 &&
    timeFactor <= MAX_TIME_FACTOR &&
    typeof timedOut === 'boolean' &&
    isForEach(given, matching(/^(-?\d+(\.\d+)?)?$/)) &&
    isForEach(times, (ms) => isWhole(ms, 0, LONGEST_TIME)) &&
    isForEach(missed, matching(/^[a-z\d -]*$/)) &&
    typeof recordings === 'object' &&
    recordings !== null &&
    Object.values(recordings).every(isRecording);
  if (!isSound) throw new CodeError('damaged');

  const results = problems.map((problem, index): DrillResult => ({
    problem,
    given: given[index] as string,
    correct: given[index] === problem.answer,
    ms: times[index] as number,
    missed: (missed[index] as string).split(' ').filter(Boolean),
  }));
  return {
    homework,
    pupil,
    attempt,
    results,
    timeFactor,
    timedOut,
    code,
    sender,
    recordings: recordings as FullHandIn['recordings'],
    startedAt: new Date(startedAt).toISOString(),
    correct: results.filter(({ correct }) => correct).length,
    total: results.length,
    ms: times.reduce((sum, ms) => sum + ms, 0),
  };
}
