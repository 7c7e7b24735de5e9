// All the attempts at one drill in one browser. Nothing here drops a finished one, but for the oldest of very many.
import type { DrillRun } from './run.js';

/** One pupil's attempts, oldest first. Only the last may be unfinished. */
export type Attempts = readonly DrillRun[];

export interface DrillRecord {
  readonly pupils: readonly Attempts[];
  /** The index of the pupil whose turn it is. */
  readonly pupil: number;
}

export const EMPTY_RECORD: DrillRecord = { pupils: [[]], pupil: 0 };

/** The best attempt is kept as well. */
const MOST_ATTEMPTS = 30;

function attemptsOf({ pupils, pupil }: DrillRecord): Attempts {
  return pupils[pupil] as Attempts;
}

/** The attempt that is under way, or was finished last. */
export function runOf(record: DrillRecord): DrillRun | undefined {
  return attemptsOf(record).at(-1);
}

export function historyOf(record: DrillRecord): Attempts {
  return attemptsOf(record).filter(({ isOver }) => isOver);
}

export function timeOf({ ms }: DrillRun): number {
  return ms.reduce((sum, each) => sum + each, 0);
}

/** The most points, and of those, the least time. */
export function bestOf(history: Attempts): DrillRun | undefined {
  const pointsOf = ({ score }: DrillRun): number => score?.points ?? 0;
  return history.toSorted((a, b) => pointsOf(b) - pointsOf(a) || timeOf(a) - timeOf(b))[0];
}

/** The record with its current attempt brought up to date. */
export function withRun(record: DrillRecord, run: DrillRun): DrillRecord {
  const attempts = attemptsOf(record).with(-1, run);
  const best = run.isOver && bestOf(attempts);
  const isKept = (each: DrillRun, index: number): boolean =>
    !run.isOver || each === best || index >= attempts.length - MOST_ATTEMPTS;
  return withAttempts(record, attempts.filter(isKept));
}

/** Only the last attempt can be watched, and moves take most of the room in storage. */
export function withNewRun(record: DrillRecord, run: DrillRun): DrillRecord {
  return withAttempts(record, [...attemptsOf(record).map((each) => ({ ...each, recordings: {} })), run]);
}

/** Gives the turn to an earlier pupil, or with no index, to a new one. A turn in which nothing was done is dropped. */
export function withPupil(record: DrillRecord, index = Infinity): DrillRecord {
  const used = record.pupils.filter((attempts) => attempts.length > 0);
  const pupil = used.indexOf(record.pupils[index] as Attempts);
  return pupil < 0 ? { pupils: [...used, []], pupil: used.length } : { pupils: used, pupil };
}

/** Whether a record has this attempt, as far as it had got or further. */
export function holds({ pupils }: DrillRecord, run: DrillRun): boolean {
  const goesOnFromIt = (other: DrillRun): boolean =>
    other.startedAt === run.startedAt &&
    (other.isOver || !run.isOver) &&
    run.given.every((given, index) => given === other.given[index] || (given === null && !run.isOver));
  return pupils.flat().some(goesOnFromIt);
}

/** Where two tabs have gone different ways, the other's work becomes a turn of its own, so that neither is lost. */
export function merged(ours: DrillRecord, theirs: DrillRecord): DrillRecord {
  const others = theirs.pupils.filter((attempts) => !attempts.every((run) => holds(ours, run)));
  return { ...ours, pupils: [...ours.pupils, ...others] };
}

function withAttempts(record: DrillRecord, attempts: Attempts): DrillRecord {
  return { ...record, pupils: record.pupils.with(record.pupil, attempts) };
}
