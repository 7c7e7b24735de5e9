// One pass through a set of problems. It is plain data, so that it can be saved and taken up again.
import type { Problem } from '../../problems/problem.js';
import type { Recording } from './recording.js';

/** How a set is to be worked. */
export interface DrillConfig {
  readonly problems: readonly Problem[];
  readonly isTest: boolean;
  /** Whether a skipped problem comes round again. */
  readonly canReturn: boolean;
  /** Whether a teacher may go to another problem, in front of a class. */
  readonly isClass?: boolean;
  /** In seconds, before any extra time. */
  readonly timeLimit?: number;
}

/** The frame has no sign, so the pupil says what its beads are: the answer, or the size or the complement of one below zero. */
export type ReadAs = 'positive' | 'size' | 'complement';

/** What a pupil has entered for an open problem, besides the beads in its recording. */
export interface Entered {
  readonly readAs?: ReadAs;
  readonly typed?: string;
}

/** Every time is on the clock of `Date.now()`. */
export interface DrillRun {
  readonly seed: string;
  /** The pupil's first is 1. */
  readonly attempt: number;
  readonly timeFactor: number;
  readonly startedAt: number;
  /** How far the device's clock has been set back since then. */
  readonly setBack: number;
  /** The index of the problem on show. */
  readonly at: number;
  /** When `ms` was last brought up to date. */
  readonly since: number;
  /** Whether its rows have all been flashed or read out. */
  readonly isShown: boolean;
  /** For each problem, the answer in decimal, `''` if it was given up, or `null` while it is open. */
  readonly given: readonly (string | null)[];
  /** For each problem, the time spent on it. */
  readonly ms: readonly number[];
  /** By a problem's index, the rules that the moves got wrong, and those moves. */
  readonly missed: Readonly<Partial<Record<number, readonly string[]>>>;
  readonly recordings: Readonly<Partial<Record<number, Recording>>>;
  /** By an open problem's index, its sign and its typed text. */
  readonly entered?: Readonly<Partial<Record<number, Entered>>>;
  readonly isOver: boolean;
  /** It is kept once the run is over, so that attempts can be compared without making their problems again. */
  readonly score?: { readonly correct: number; readonly points: number };
}

export type RunAction =
  | { readonly type: 'answer'; readonly given: string }
  | { readonly type: 'skip' | 'proceed' | 'finish' | 'shown' | 'repeat' | 'tick' }
  /** To another open problem, where the pupil may come back to this one. */
  | { readonly type: 'go'; readonly index: number }
  /** The pupil leaves the page, or comes back to it. */
  | { readonly type: 'leave' | 'return' };

/** While `marked`, a wrong answer is on show beside the right one. */
export type Phase = 'ready' | 'asking' | 'marked' | 'done';

export function startRun(
  { problems }: DrillConfig,
  start: Pick<DrillRun, 'seed' | 'attempt' | 'timeFactor'>,
  now: number,
): DrillRun {
  return {
    ...start,
    startedAt: now,
    setBack: 0,
    at: 0,
    since: now,
    isShown: false,
    given: problems.map(() => null),
    ms: problems.map(() => 0),
    missed: {},
    recordings: {},
    isOver: false,
  };
}

export function phaseOf(run: DrillRun | undefined): Phase {
  if (!run) return 'ready';
  if (run.isOver) return 'done';
  return run.given[run.at] === null ? 'asking' : 'marked';
}

/** When the time is up. */
export function deadlineOf({ startedAt, setBack, timeFactor }: DrillRun, { timeLimit }: DrillConfig): number {
  return timeLimit === undefined ? Infinity : startedAt - setBack + Math.round(1000 * timeLimit * timeFactor);
}

export function reduceRun(run: DrillRun, action: RunAction, config: DrillConfig, now: number): DrillRun {
  const phase = phaseOf(run);
  if (phase === 'done') return run;
  const deadline = deadlineOf(run, config);
  // A timer may be late, so every action looks at the clock.
  if (now >= deadline) return { ...withTimeCounted(run, deadline), isOver: true };
  if (action.type === 'finish') return { ...withTimeCounted(run, now), isOver: true };
  if (phase === 'marked') return action.type === 'proceed' ? moveOn(withTimeCounted(run, now)) : run;

  const counted = withTimeCounted(run, now);
  const withGiven = (given: string): DrillRun => ({ ...counted, given: run.given.with(run.at, given) });
  switch (action.type) {
    case 'answer': {
      const waits = !config.isTest && action.given !== config.problems[run.at]?.answer;
      return waits ? withGiven(action.given) : moveOn(withGiven(action.given));
    }
    case 'skip':
      return moveOn(config.canReturn ? counted : withGiven(''));
    case 'go':
      return (config.canReturn || config.isClass) && run.given[action.index] === null
        ? { ...counted, at: action.index, isShown: false }
        : run;
    case 'shown':
      return { ...run, isShown: true };
    case 'repeat':
      return config.isTest ? run : { ...run, isShown: false };
    case 'leave':
      return counted;
    // With no limit, the night between two visits is not time spent on a problem.
    case 'return':
      return config.timeLimit === undefined ? { ...run, since: now } : run;
    default:
      return run;
  }
}

/** The run on a clock that has gone back to `now`, with the time left that it had when it was last seen. */
export function withClockSetBack(run: DrillRun, seenAt: number, now: number): DrillRun {
  return { ...withTimeCounted(run, seenAt), since: now, setBack: run.setBack + seenAt - now };
}

/** Time spent on a mark belongs to no problem. */
export function withTimeCounted(run: DrillRun, now: number): DrillRun {
  const { at, since, ms } = run;
  const spent = phaseOf(run) === 'asking' ? Math.max(now - since, 0) : 0;
  return { ...run, since: now, ms: ms.with(at, (ms[at] ?? 0) + spent) };
}

/** To the next open problem, and after the last, round to those that were skipped. */
function moveOn(run: DrillRun): DrillRun {
  const later = run.given.indexOf(null, run.at + 1);
  const at = later < 0 ? run.given.indexOf(null) : later;
  return at < 0 ? { ...run, isOver: true } : { ...run, at, isShown: false };
}
