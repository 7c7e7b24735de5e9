// What a pupil has entered for a problem that is still open. It is kept through a reload, and while they work on another.
import { isRecord } from '../store.js';
import type { DrillRun, Entered } from './run.js';

/** Longer text is no answer, and could fill the store. */
export const LONGEST_TYPED = 200;

export function enteredIn(run: DrillRun | undefined): Entered {
  return run?.entered?.[run.at] ?? {};
}

export function withEntered(run: DrillRun, change: Entered): DrillRun {
  return { ...run, entered: { ...run.entered, [run.at]: { ...enteredIn(run), ...change } } };
}

/** Drops what can no longer become an answer. At the end, that includes the moves of problems that got none. */
export function withoutLeftovers({ entered = {}, ...run }: DrillRun): DrillRun {
  const isOpen = (index: number): boolean => run.given[index] === null;
  if (run.isOver) return { ...run, recordings: only(run.recordings, (index) => !isOpen(index)) };
  const kept = only(entered, isOpen);
  return Object.keys(kept).length > 0 ? { ...run, entered: kept } : run;
}

/** The moves of the answers, and of the problem on show. */
export function recordingsOnShow({ recordings, given, at }: DrillRun): DrillRun['recordings'] {
  return only(recordings, (index) => index === at || given[index] !== null);
}

export function only<T>(
  byIndex: Readonly<Partial<Record<number, T>>>,
  isKept: (index: number) => boolean,
): Partial<Record<number, T>> {
  return Object.fromEntries(Object.entries(byIndex).filter(([index]) => isKept(Number(index))));
}

export function isEntered(value: unknown): value is Entered {
  if (!isRecord(value)) return false;
  const { readAs = 'positive', typed = '' } = value;
  return typeof typed === 'string' && ['positive', 'size', 'complement'].includes(readAs as string);
}
