// A drill as data, changed by a pure function of an action and the time.
import { resized } from '../../model/column.js';
import type { Problem } from '../problem.js';
import type { MoveAction } from '../sessions/actions.js';
import { worksAlike, type Desk } from '../sessions/desk.js';
import { isPlaybackAction, reducePlayback, type PlaybackAction } from '../sessions/playback.js';
import { startBench, withMove, withReview, type Bench } from './bench.js';
import { resultAt, resultsOf, type DrillResult } from './outcome.js';
import { phaseOf, reduceRun, startRun, type DrillRun, type RunAction, type Terms } from './run.js';

export interface DrillSession {
  readonly terms: Terms;
  /** There is none where the pupil answers on the keypad. */
  readonly desk?: Desk;
  readonly run?: DrillRun;
  /** The wrong ones again, which leaves the result as it was. */
  readonly retry?: { readonly terms: Terms; readonly run: DrillRun };
  readonly bench?: Bench;
  /** The answer that was just given, until the pupil starts on the next. */
  readonly last?: DrillResult;
  /** Counts the times that the pupil's answer was taken or cleared. */
  readonly turn: number;
}

export type DrillAction =
  | RunAction
  | MoveAction
  | PlaybackAction
  | { readonly type: 'start'; readonly timeFactor: number }
  | { readonly type: 'retry' }
  | { readonly type: 'clear' }
  | { readonly type: 'desk'; readonly desk: Desk | undefined }
  /** A run that was saved, here or in another tab. */
  | { readonly type: 'adopt'; readonly run: DrillRun };

/** The run that the pupil is in: the second try, while that lasts. */
export function activeOf({ terms, run, retry }: DrillSession): { terms: Terms; run?: DrillRun } {
  return retry && !retry.run.isOver ? retry : { terms, run };
}

export function problemOf(session: DrillSession): Problem | undefined {
  const { terms, run } = activeOf(session);
  return run && !run.isOver ? terms.problems[run.at] : undefined;
}

/** An id for the rows that are still to be flashed or spoken, if any are. It changes with the problem. */
export function seriesOf(session: DrillSession): string | undefined {
  const { run } = activeOf(session);
  return run && phaseOf(run) === 'asking' && !run.isShown ? `${run.startedAt} ${run.at}` : undefined;
}

/** Those that the last try left without a right answer. */
export function wrongOnesOf(session: DrillSession): Problem[] {
  const { run, terms } = session.retry ?? session;
  const results = run?.isOver ? resultsOf(run, terms.problems) : [];
  return results.filter(({ correct }) => !correct).map(({ problem }) => problem);
}

export function reduceDrill(session: DrillSession, action: DrillAction, now: number): DrillSession {
  const { terms, run } = activeOf(session);
  const { bench } = session;
  const phase = phaseOf(run);
  if (isPlaybackAction(action)) {
    const playback = bench?.playback && reducePlayback(bench.playback, action);
    return playback ? { ...session, bench: { ...bench, playback } } : session;
  }
  switch (action.type) {
    case 'start': {
      if (terms.problems.length === 0 || phase === 'asking' || phase === 'marked') return session;
      const started = startRun(terms, action.timeFactor, now);
      return withFreshBench({ ...session, run: started, retry: undefined, last: undefined });
    }
    case 'retry':
      return phase === 'done' ? retry(session, now) : session;
    case 'move':
      if (!bench || phase !== 'asking') return session;
      return { ...session, bench: withMove(bench, action), last: undefined };
    case 'clear':
      return phase === 'asking' ? withFreshBench(session) : session;
    case 'desk':
      return atDesk(session, action.desk);
    case 'adopt': {
      const adopted = { ...session, run: action.run, retry: undefined };
      const isSameTurn = action.run.at === run?.at && phaseOf(action.run) === phase;
      const isSameRun = action.run.startedAt === run?.startedAt;
      return isSameTurn && isSameRun ? adopted : withFreshBench({ ...adopted, last: undefined });
    }
    default:
      return run ? advance(session, run, action, now) : session;
  }
}

function advance(session: DrillSession, before: DrillRun, action: RunAction, now: number): DrillSession {
  const { terms } = activeOf(session);
  const run = reduceRun(before, action, terms, now);
  if (run === before) return session;
  const next = before === session.run ? { ...session, run } : { ...session, retry: { terms, run } };
  if (run.at === before.at && phaseOf(run) === phaseOf(before))
    return run.isShown ? { ...next, last: undefined } : next;

  const isAnswered = run.given[before.at] !== before.given[before.at];
  const last = isAnswered ? resultAt(run, terms.problems, before.at) : undefined;
  if (phaseOf(run) !== 'marked') return withFreshBench({ ...next, last });
  return { ...next, last, bench: next.bench && withReview(next.bench), turn: next.turn + 1 };
}

function retry(session: DrillSession, now: number): DrillSession {
  const terms = { problems: wrongOnesOf(session), isTest: false, canReturn: false };
  if (terms.problems.length === 0) return session;
  const run = startRun(terms, session.run?.timeFactor ?? 1, now);
  return withFreshBench({ ...session, retry: { terms, run }, last: undefined });
}

function withFreshBench(session: DrillSession): DrillSession {
  const problem = problemOf(session);
  const bench = problem && session.desk && startBench(problem, session.desk);
  const isMarked = phaseOf(activeOf(session).run) === 'marked';
  return { ...session, bench: bench && isMarked ? withReview(bench) : bench, turn: session.turn + 1 };
}

/** On a frame with more or fewer spare columns, the pupil's beads stay. */
function atDesk(session: DrillSession, desk: Desk | undefined): DrillSession {
  const moved = withFreshBench({ ...session, desk });
  const isAlike = desk && session.desk && worksAlike(desk, session.desk);
  if (!session.bench || !moved.bench || !isAlike) return moved;
  const beads = resized(session.bench.beads, moved.bench.beads.length);
  if (beads.length !== moved.bench.beads.length) return moved;
  return { ...moved, bench: { ...moved.bench, beads, hasOpened: session.bench.hasOpened } };
}
