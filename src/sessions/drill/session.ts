// A drill as data, changed by a pure function of an action and the time.
import { resized } from '../../model/column.js';
import type { Problem } from '../../problems/problem.js';
import type { MoveAction } from '../actions.js';
import { isPlaybackAction, reducePlayback, type PlaybackAction } from '../playback.js';
import { worksAlike, type SolveSettings } from '../solve-settings.js';
import { startDrillFrame, withCorrection, withMove, type DrillFrame } from './drill-frame.js';
import { resultAt, resultsOf, type DrillResult } from './outcome.js';
import { phaseOf, reduceRun, startRun, type DrillConfig, type DrillRun, type RunAction } from './run.js';

export interface DrillSession {
  readonly config: DrillConfig;
  /** There is none where the pupil answers on the keypad. */
  readonly solveSettings?: SolveSettings;
  readonly run?: DrillRun;
  /** The wrong ones again, which leaves the result as it was. */
  readonly retry?: { readonly config: DrillConfig; readonly run: DrillRun };
  readonly drillFrame?: DrillFrame;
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
  | { readonly type: 'solve-settings'; readonly solveSettings: SolveSettings | undefined }
  /** A run that was saved, here or in another tab. */
  | { readonly type: 'adopt'; readonly run: DrillRun };

/** The run that the pupil is in: the second try, while that lasts. */
export function activeOf({ config, run, retry }: DrillSession): { config: DrillConfig; run?: DrillRun } {
  return retry && !retry.run.isOver ? retry : { config, run };
}

export function problemOf(session: DrillSession): Problem | undefined {
  const { config, run } = activeOf(session);
  return run && !run.isOver ? config.problems[run.at] : undefined;
}

/** An id for the rows that are still to be flashed or spoken, if any are. It changes with the problem. */
export function pendingSeriesId(session: DrillSession): string | undefined {
  const { run } = activeOf(session);
  return run && phaseOf(run) === 'asking' && !run.isShown ? `${run.startedAt} ${run.at}` : undefined;
}

/** Those that the last try left without a right answer. */
export function wrongOnesOf(session: DrillSession): Problem[] {
  const { run, config } = session.retry ?? session;
  const results = run?.isOver ? resultsOf(run, config.problems) : [];
  return results.filter(({ correct }) => !correct).map(({ problem }) => problem);
}

export function reduceDrill(session: DrillSession, action: DrillAction, now: number): DrillSession {
  const { config, run } = activeOf(session);
  const { drillFrame } = session;
  const phase = phaseOf(run);
  if (isPlaybackAction(action)) {
    const playback = drillFrame?.playback && reducePlayback(drillFrame.playback, action);
    return playback ? { ...session, drillFrame: { ...drillFrame, playback } } : session;
  }
  switch (action.type) {
    case 'start': {
      if (config.problems.length === 0 || phase === 'asking' || phase === 'marked') return session;
      const started = startRun(config, action.timeFactor, now);
      return withClearFrame({ ...session, run: started, retry: undefined, last: undefined });
    }
    case 'retry':
      return phase === 'done' ? retry(session, now) : session;
    case 'move':
      if (!drillFrame || phase !== 'asking') return session;
      return { ...session, drillFrame: withMove(drillFrame, action), last: undefined };
    case 'clear':
      return phase === 'asking' ? withClearFrame(session) : session;
    case 'solve-settings':
      return withSolveSettings(session, action.solveSettings);
    case 'adopt': {
      const adopted = { ...session, run: action.run, retry: undefined };
      const isSameTurn = action.run.at === run?.at && phaseOf(action.run) === phase;
      const isSameRun = action.run.startedAt === run?.startedAt;
      return isSameTurn && isSameRun ? adopted : withClearFrame({ ...adopted, last: undefined });
    }
    default:
      return run ? advance(session, run, action, now) : session;
  }
}

function advance(session: DrillSession, before: DrillRun, action: RunAction, now: number): DrillSession {
  const { config } = activeOf(session);
  const run = reduceRun(before, action, config, now);
  if (run === before) return session;
  const next = before === session.run ? { ...session, run } : { ...session, retry: { config, run } };
  if (run.at === before.at && phaseOf(run) === phaseOf(before))
    return run.isShown ? { ...next, last: undefined } : next;

  const isAnswered = run.given[before.at] !== before.given[before.at];
  const last = isAnswered ? resultAt(run, config.problems, before.at) : undefined;
  if (phaseOf(run) !== 'marked') return withClearFrame({ ...next, last });
  return {
    ...next,
    last,
    drillFrame: next.drillFrame && withCorrection(next.drillFrame),
    turn: next.turn + 1,
  };
}

function retry(session: DrillSession, now: number): DrillSession {
  const config = { problems: wrongOnesOf(session), isTest: false, canReturn: false };
  if (config.problems.length === 0) return session;
  const run = startRun(config, session.run?.timeFactor ?? 1, now);
  return withClearFrame({ ...session, retry: { config, run }, last: undefined });
}

function withClearFrame(session: DrillSession): DrillSession {
  const problem = problemOf(session);
  const drillFrame = problem && session.solveSettings && startDrillFrame(problem, session.solveSettings);
  const isMarked = phaseOf(activeOf(session).run) === 'marked';
  return {
    ...session,
    drillFrame: drillFrame && isMarked ? withCorrection(drillFrame) : drillFrame,
    turn: session.turn + 1,
  };
}

/** On a frame with more or fewer spare columns, the pupil's beads stay. */
function withSolveSettings(session: DrillSession, solveSettings: SolveSettings | undefined): DrillSession {
  const moved = withClearFrame({ ...session, solveSettings });
  const isAlike = solveSettings && session.solveSettings && worksAlike(solveSettings, session.solveSettings);
  if (!session.drillFrame || !moved.drillFrame || !isAlike) return moved;
  const beads = resized(session.drillFrame.beads, moved.drillFrame.beads.length);
  if (beads.length !== moved.drillFrame.beads.length) return moved;
  return { ...moved, drillFrame: { ...moved.drillFrame, beads, hasOpened: session.drillFrame.hasOpened } };
}
