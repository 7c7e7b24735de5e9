// A pupil's answers to a homework, as a code. It holds no marks: they are worked out whenever it is read.
import { check } from '../model/check.js';
import { AbacusError } from '../model/error.js';
import { frameTypesFor, isWhole } from '../model/settings.js';
import type { Problem } from '../problems/problem.js';
import type { DrillOutcome, DrillResult } from '../sessions/drill/outcome.js';
import { isRecording, type Recording } from '../sessions/drill/recording.js';
import { MAX_TIME_FACTOR } from '../sessions/drill/saved-drill.js';
import { cleanName, isListOf, LONGEST_NAME } from '../sessions/school/checks.js';
import { isRecord } from '../sessions/store.js';
import { Batch, MOST_IN_TEXT } from './batch.js';
import { CodeError, findCodes, pack } from './code.js';
import { isText, LIMITS, toFields, type Homework } from './homework.js';

export { LONGEST_NAME };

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

/** A hand-in that has been unpacked and checked, and is not yet marked. */
export interface Unmarked extends Omit<FullHandIn, 'results' | 'correct' | 'total' | 'ms'> {
  readonly answers: readonly Pick<DrillResult, 'given' | 'ms' | 'missed'>[];
}

/** In characters. A link should pass through e-mail, and where the answers alone are too long for that, a messenger. */
const ROOM = { short: 900, long: 3900 };

const LATEST_START = Date.UTC(3000, 0);
const LONGEST_TIME = 2 ** 40;
const MOST_ATTEMPTS = 1_000_000;

/** In characters: an answer, the rules missed in one problem, and the moves of one. */
const LONGEST = { answer: 1000, missed: 1000, moves: 20_000 };

const ANSWER = /^(-?\d+(\.\d+)?)?$/;
const RULE_ID = /^[a-z]{1,12}(-[a-z\d]{1,12}){1,4}$/;

/** It takes the moves of as many wrong answers as fit. */
export async function writeHandIn(
  { homework, pupil, sender, recordings }: Pick<FullHandIn, 'homework' | 'pupil' | 'sender' | 'recordings'>,
  { attempt, startedAt, timeFactor, timedOut, results }: DrillOutcome,
): Promise<string> {
  check(isName(pupil), pupil, `a name: use 1 to ${LONGEST_NAME} characters`);
  const fields = [
    toFields(homework),
    pupil,
    sender,
    attempt,
    Date.parse(startedAt),
    timeFactor,
    timedOut,
    results.map(({ given }) => given),
    results.map(({ ms }) => Math.round(ms)),
    results.map(({ missed }) => missed.join(' ')),
  ];
  const kept: Record<number, Recording> = {};
  let code = await pack('A', [...fields, kept]);
  const room = code.length > ROOM.short ? ROOM.long : ROOM.short;
  for (const [index, { correct }] of results.entries()) {
    const recording = recordings[index];
    if (correct || !recording) continue;
    // A replay keeps its own pace, and the times would take most of the room.
    const untimed = { ...recording, moves: recording.moves.replace(/\d+(?=[fcto])/g, '0') };
    if (!canReplay(untimed, homework)) continue;
    // Moves that pack very well can be past the limit of unpacked size, and must not cost the pupil their hand-in.
    const longer = await pack('A', [...fields, { ...kept, [index]: untimed }]).catch(unlessRefusal);
    if (!longer || longer.length > room) continue;
    code = longer;
    kept[index] = untimed;
  }
  return code;
}

/**
 * Reads and marks every hand-in in any text, such as a whole chat. One that is there twice is given once, and one
 * that is cut, changed or from a later version is counted as `damaged`. A text that is past a limit throws an `AbacusError`.
 */
export async function readHandIns(text: string): Promise<{ handIns: HandIn[]; damaged: number }> {
  const { handIns, damaged } = await readFullHandIns(text);
  return { handIns: handIns.map(published), damaged };
}

function published(handIn: FullHandIn): HandIn {
  const { homework, pupil, attempt, startedAt, results, correct, total, ms, timeFactor, timedOut } = handIn;
  return { homework, pupil, attempt, startedAt, results, correct, total, ms, timeFactor, timedOut };
}

export async function readFullHandIns(text: string): Promise<{ handIns: FullHandIn[]; damaged: number }> {
  check(typeof text === 'string', text, 'a text with hand-ins');
  const batch = new Batch(MOST_IN_TEXT);
  const unmarked = new Map<string, Unmarked>();
  let damaged = 0;
  for (const { kind, code } of findCodes(text)) {
    if (kind !== 'A') continue;
    const handIn = code && (await unpackHandIn(code, batch).catch(unlessRefusal));
    batch.checkLimits();
    if (!handIn) {
      damaged++;
      continue;
    }
    // Two browsers may pack one attempt into different codes.
    const work = JSON.stringify({ ...handIn, code: undefined, recordings: undefined });
    if (!unmarked.has(work)) unmarked.set(work, handIn);
  }
  const handIns = [...unmarked.values()].flatMap((handIn) => marked(handIn, batch) ?? []);
  return { handIns, damaged: damaged + unmarked.size - handIns.length };
}

export async function unpackHandIn(code: string, batch: Batch): Promise<Unmarked> {
  const data = await batch.unpack(code);
  const list: unknown[] = Array.isArray(data) ? data : [];
  const [fields, pupil, sender, attempt, startedAt, timeFactor, timedOut, given, times, missed, recordings] =
    list;
  sound(isName(pupil) && isText(sender, LONGEST_NAME));
  sound(isWhole(attempt, 1, MOST_ATTEMPTS) && isWhole(startedAt, 0, LATEST_START));
  sound(typeof timeFactor === 'number' && timeFactor >= 1 && timeFactor <= MAX_TIME_FACTOR);
  sound(typeof timedOut === 'boolean');
  sound(isListOf(given, isAnswer) && isListOf(times, isTime) && isListOf(missed, isRuleList));
  sound(given.length <= LIMITS.problems && times.length === given.length && missed.length === given.length);
  sound(isRecord(recordings));

  const homework = batch.addHomework(fields);
  const replays: Record<number, Recording> = {};
  for (const [key, recording] of Object.entries(recordings)) {
    const index = Number(key);
    sound(isWhole(index, 0, given.length - 1) && canReplay(recording, homework));
    const { frame, columns, decimals, moves, slip } = recording;
    replays[index] = {
      frame,
      columns,
      decimals,
      moves,
      ...(slip && { slip: { row: slip.row, from: slip.from } }),
    };
  }
  return {
    code,
    homework,
    pupil: cleanName(pupil),
    sender,
    attempt,
    startedAt: new Date(startedAt).toISOString(),
    timeFactor,
    timedOut,
    recordings: replays,
    answers: given.map((answer, index) => ({
      given: answer,
      ms: times[index] as number,
      missed: rulesIn(missed[index] as string),
    })),
  };
}

/** There is nothing to give if the answers are not one for each of the homework's problems. */
export function marked({ answers, ...handIn }: Unmarked, batch: Batch): FullHandIn | undefined {
  const problems = batch.problemsOf(handIn.homework);
  if (problems?.length !== answers.length) return undefined;
  const results = answers.map(({ given, ms, missed }, index): DrillResult => {
    const problem = problems[index] as Problem;
    return { problem, given, correct: given === problem.answer, ms, missed };
  });
  return {
    ...handIn,
    results,
    correct: results.filter(({ correct }) => correct).length,
    total: results.length,
    ms: results.reduce((sum, { ms }) => sum + ms, 0),
  };
}

function sound(isSound: boolean): asserts isSound {
  if (!isSound) throw new CodeError('damaged');
}

/** Any other error is a bug, and is thrown. */
function unlessRefusal(error: unknown): undefined {
  if (error instanceof AbacusError) return undefined;
  throw error;
}

function isName(value: unknown): value is string {
  return isText(value, LONGEST_NAME) && cleanName(value) !== '';
}

function isAnswer(value: unknown): value is string {
  return isText(value, LONGEST.answer) && ANSWER.test(value);
}

function isTime(value: unknown): value is number {
  return isWhole(value, 0, LONGEST_TIME);
}

function isRuleList(value: unknown): value is string {
  return isText(value, LONGEST.missed);
}

/** A word that is no rule's id is left out. The answers are good without it. */
function rulesIn(text: string): string[] {
  return text.split(' ').filter((word) => RULE_ID.test(word));
}

function canReplay(value: unknown, { base = 'decimal' }: Homework): value is Recording {
  const isShort = isRecord(value) && isText(value.moves, LONGEST.moves);
  return isShort && isRecording(value) && frameTypesFor(base).includes(value.frame);
}
