// A drill as data, changed by a pure function of an action and the time.
import { resized } from '../../model/column.js';
import { rowsOf, type Problem } from '../../problems/problem.js';
import type { MoveAction } from '../actions.js';
import { isPlaybackAction, reducePlayback, type PlaybackAction } from '../playback.js';
import { worksAlike, type SolveSettings } from '../solve-settings.js';
import { compare, reduceComparison, type Comparison } from './comparison.js';
import {
  recordingOf,
  review,
  startDrillFrame,
  withCorrection,
  withMove,
  withRecording,
  type DrillFrame,
} from './drill-frame.js';
import { enteredIn, LONGEST_TYPED, only, withEntered, withoutLeftovers } from './entered.js';
import { layoutOf } from './layout.js';
import { resultAt, resultsOf, scoreOf, type DrillResult } from './outcome.js';
import { planOf, type DrillDescription, type Plan } from './plan.js';
import { runOf, withNewRun, withPupil, withRun, type DrillRecord } from './record.js';
import { withRounding } from './rounding.js';
import {
  phaseOf,
  reduceRun,
  startRun,
  withClockSetBack,
  withTimeCounted,
  type DrillConfig,
  type DrillRun,
  type ReadAs,
  type RunAction,
} from './run.js';

interface DrillRequest {
  readonly description: DrillDescription;
  readonly solveSettings: SolveSettings;
  /** It makes the first problems, where the description has no seed. */
  readonly ownSeed: string;
  readonly storageKey: string;
}

export interface DrillSession {
  readonly request: DrillRequest;
  /** It is for the seed of the attempt on show. */
  readonly plan: Plan;
  /** There are none where the pupil answers on the keypad. */
  readonly solveSettings?: SolveSettings;
  readonly record: DrillRecord;
  /** Answers that were saved for this list when it gave another number of problems. */
  readonly unmarked?: readonly string[];
  /** The wrong ones again, which leaves the result as it was. */
  readonly retry?: { readonly config: DrillConfig; readonly run: DrillRun };
  readonly drillFrame?: DrillFrame;
  readonly comparison?: Comparison;
  /** The answer that was just given, until the pupil starts on the next. */
  readonly last?: DrillResult;
  /** For a class: the run as it was before Next, until the frame is cleared again. */
  readonly beforeNext?: DrillRun;
  /** The time of the last action, by which a clock that is set back is noticed. */
  readonly seenAt: number;
  /** Counts the times that the pupil's answer was taken or cleared. */
  readonly turn: number;
}

export type DrillAction =
  | RunAction
  | MoveAction
  | PlaybackAction
  /** The seed is used if new problems are needed. */
  | { readonly type: 'start'; readonly timeFactor: number; readonly seed: string }
  | { readonly type: 'retry' }
  | { readonly type: 'clear' }
  | { readonly type: 'read'; readonly as: ReadAs }
  /** All that is in the keypad's box. */
  | { readonly type: 'type'; readonly text: string }
  | { readonly type: 'back' }
  /** The turn goes to an earlier pupil, or to a new one. */
  | { readonly type: 'pupil'; readonly index?: number }
  /** Opens the moves of a problem beside the right ones, or with no index, closes them. */
  | { readonly type: 'compare'; readonly index?: number };

/** The run that the pupil is in: the second try, while that lasts. */
export function activeOf({ plan, record, retry }: DrillSession): { config: DrillConfig; run?: DrillRun } {
  return retry && !retry.run.isOver ? retry : { config: plan.config, run: runOf(record) };
}

export function problemOf(session: DrillSession): Problem | undefined {
  const { config, run } = activeOf(session);
  return run && !run.isOver ? config.problems[run.at] : undefined;
}

/** Whether the pupil says how the beads are read. It goes by the question alone, and so tells nothing of the answer. */
export function takesSign(session: DrillSession): boolean {
  const problem = problemOf(session);
  if (!session.plan.hasMinus || !problem) return false;
  return rowsOf(problem, session.request.solveSettings.base) !== undefined || /[-−]/.test(problem.text);
}

/** An id for the rows that are still to be flashed or spoken, if any are. It changes with the problem. */
export function pendingSeriesId(session: DrillSession): string | undefined {
  const { run } = activeOf(session);
  return run && phaseOf(run) === 'asking' && !run.isShown ? `${run.startedAt} ${run.at}` : undefined;
}

/** Those that the last try left without a right answer. */
export function wrongOnesOf(session: DrillSession): Problem[] {
  const { run, config } = session.retry ?? activeOf(session);
  const results = run?.isOver ? resultsOf(run, config.problems) : [];
  return results.filter(({ correct }) => !correct).map(({ problem }) => problem);
}

/** The plan whose problems this seed makes. */
export function planFor({ plan, request }: DrillSession, seed = plan.seed): Plan {
  return plan.isRandom && seed !== plan.seed ? planOf(request.description, seed) : plan;
}

export function reduceDrill(before: DrillSession, action: DrillAction, now: number): DrillSession {
  const session = withClockAt(before, now);
  const { config, run } = activeOf(session);
  const { drillFrame, comparison, record } = session;
  const phase = phaseOf(run);
  if (isPlaybackAction(action)) {
    if (comparison) return { ...session, comparison: reduceComparison(comparison, action, now) };
    const playback = drillFrame?.playback && reducePlayback(drillFrame.playback, action);
    return playback ? { ...session, drillFrame: { ...drillFrame, playback } } : session;
  }
  const isBetweenRuns = phase === 'ready' || phase === 'done';
  switch (action.type) {
    case 'start':
      return isBetweenRuns && config.problems.length > 0 ? start(session, action, now) : session;
    case 'pupil':
      return isBetweenRuns ? withRecord(session, withPupil(record, action.index)) : session;
    case 'retry':
      return phase === 'done' ? retry(session, now) : session;
    case 'compare':
      return withComparison(session, action.index);
    case 'move':
      return move(session, action, now);
    case 'read': {
      if (!run || phase !== 'asking' || !drillFrame || !takesSign(session)) return session;
      const saved = withActiveRun(session, withEntered(run, { readAs: action.as }));
      return { ...saved, drillFrame: { ...drillFrame, readAs: action.as }, last: undefined };
    }
    case 'type': {
      const typed = action.text.length > LONGEST_TYPED ? '' : action.text;
      return run && phase === 'asking' ? withActiveRun(session, withEntered(run, { typed })) : session;
    }
    case 'back':
      return back(session);
    case 'clear': {
      if (phase !== 'asking') return session;
      const cleared = move(
        session,
        { beads: resized([], drillFrame?.beads.length ?? 0), input: 'other' },
        now,
      );
      return { ...cleared, turn: session.turn + 1 };
    }
    case 'tick': {
      const ticked = comparison
        ? { ...session, comparison: reduceComparison(comparison, { type: 'tick' }, now) }
        : session;
      return advance(ticked, action, now);
    }
    default:
      return advance(session, action, now);
  }
}

/** Goes on from other attempts. The pupil's beads stay if their problem is still asked, or else come from the record. */
export function withRecord(session: DrillSession, record: DrillRecord): DrillSession {
  const [before, run] = [runOf(session.record), runOf(record)];
  const next = { ...session, record, plan: planFor(session, run?.seed), seenAt: 0 };
  const placeOf = (each?: DrillRun): string => [each?.startedAt, each?.at, phaseOf(each)].join();
  if (placeOf(run) === placeOf(before) && record.pupil === session.record.pupil) return next;
  return withSavedWork(withClearFrame({ ...next, retry: undefined, last: undefined }));
}

/** Puts back on a clear frame the beads and the sign that the open problem was left with. */
function withSavedWork(session: DrillSession): DrillSession {
  const { drillFrame, solveSettings } = session;
  const { run } = activeOf(session);
  if (!run || phaseOf(run) !== 'asking' || !drillFrame || !solveSettings) return session;
  const recording = run.recordings[run.at];
  const { readAs = 'positive' } = enteredIn(run);
  const moved = recording ? withRecording(drillFrame, recording, solveSettings) : drillFrame;
  return { ...session, drillFrame: { ...moved, readAs } };
}

/** Lays the frame out for the request and the plan. With more or fewer spare columns, the pupil's beads stay. */
export function withSolveSettings(session: DrillSession): DrillSession {
  const moved = withClearFrame(session);
  const { drillFrame, solveSettings } = session;
  const isAlike = solveSettings && moved.solveSettings && worksAlike(solveSettings, moved.solveSettings);
  if (!drillFrame || !moved.drillFrame || !isAlike) return moved;
  const { hasOpened, readAs } = drillFrame;
  const { columns, unit } = moved.drillFrame.solution;
  // Beads keep their distance from the right edge, so they would be worth something else if the point had moved.
  if (columns - unit !== drillFrame.solution.columns - drillFrame.solution.unit) return moved;
  const beads = resized(drillFrame.beads, columns);
  if (beads.length !== columns) return moved;
  const moves = drillFrame.moves.map((each) => ({ ...each, beads: resized(each.beads, columns) }));
  // With some moves missing, the judge would blame the wrong one.
  const kept = moves.every((each) => each.beads.length === columns) ? moves : [];
  return {
    ...moved,
    drillFrame: { ...moved.drillFrame, beads, moves: kept, hasOpened, readAs },
  };
}

function withClockAt(session: DrillSession, now: number): DrillSession {
  const { run } = activeOf(session);
  const seenAt = Math.max(session.seenAt, run?.since ?? 0);
  const seen = now === session.seenAt ? session : { ...session, seenAt: now };
  return run && !run.isOver && now < seenAt ? withActiveRun(seen, withClockSetBack(run, seenAt, now)) : seen;
}

function withActiveRun(session: DrillSession, run: DrillRun): DrillSession {
  const { retry, record, plan } = session;
  if (retry && !retry.run.isOver) return { ...session, retry: { ...retry, run } };
  return { ...session, record: withRun(record, run.isOver ? { ...run, score: scoreOf(run, plan) } : run) };
}

function start(
  session: DrillSession,
  { timeFactor, seed }: { timeFactor: number; seed: string },
  now: number,
): DrillSession {
  const { record } = session;
  const isSeen = record.pupils.flat().some((run) => run.seed === session.plan.seed);
  const plan = planFor(session, isSeen ? seed : undefined);
  const attempt = (runOf(record)?.attempt ?? 0) + 1;
  const run = startRun(plan.config, { seed: plan.seed, attempt, timeFactor }, now);
  return withClearFrame({
    ...session,
    plan,
    record: withNewRun(record, run),
    retry: undefined,
    last: undefined,
  });
}

function retry(session: DrillSession, now: number): DrillSession {
  const config = { problems: wrongOnesOf(session), isTest: false, canReturn: false };
  if (config.problems.length === 0) return session;
  const { seed, attempt, timeFactor } = runOf(session.record) as DrillRun;
  const run = startRun(config, { seed, attempt, timeFactor }, now);
  return withClearFrame({ ...session, retry: { config, run }, last: undefined });
}

function move(
  session: DrillSession,
  { beads, input }: Pick<MoveAction, 'beads' | 'input'>,
  now: number,
): DrillSession {
  const { solveSettings } = session;
  const { run } = activeOf(session);
  if (!session.drillFrame || !solveSettings || !run || phaseOf(run) !== 'asking') return session;
  const counted = withTimeCounted(run, now);
  const drillFrame = withMove(session.drillFrame, { beads, input, ms: counted.ms[run.at] as number });
  // The moves are saved as they are made, so that a reload finds the beads where they were.
  const recordings = { ...run.recordings, [run.at]: recordingOf(drillFrame, solveSettings) };
  return { ...withActiveRun(session, { ...counted, recordings }), drillFrame, last: undefined };
}

function advance(session: DrillSession, action: RunAction, now: number): DrillSession {
  const { config, run: before } = activeOf(session);
  const reduced = before && reduceRun(before, action, config, now);
  if (!before || !reduced || reduced === before) return session;
  const { at } = before;
  const isAnswered = reduced.given[at] !== before.given[at];
  const isStaying = reduced.at === at && phaseOf(reduced) === phaseOf(before);
  const judged = isAnswered ? withMovesKept(reduced, at, session) : reduced;
  const run = isStaying ? judged : withoutLeftovers(judged);
  const next = withActiveRun(session, run);
  if (isStaying) return run.isShown ? { ...next, last: undefined } : next;
  const last = isAnswered ? resultAt(run, config.problems, at) : undefined;
  const moved = withSavedWork(withClearFrame({ ...next, last }));
  return config.isClass && action.type === 'proceed' ? { ...moved, beforeNext: before } : moved;
}

/** Takes back a class's step to the next problem, so that the answer before is on show again. */
function back(session: DrillSession): DrillSession {
  const { beforeNext } = session;
  return beforeNext ? withClearFrame(withActiveRun(session, beforeNext)) : session;
}

function withMovesKept(run: DrillRun, at: number, { drillFrame, solveSettings }: DrillSession): DrillRun {
  // Saved moves that did not fit this frame are not the ones that led to the answer.
  if (!drillFrame?.moves.length || !solveSettings)
    return { ...run, recordings: only(run.recordings, (index) => index !== at) };
  const { recording, missed } = review(drillFrame, solveSettings, run.given[at] as string);
  return {
    ...run,
    missed: missed.length > 0 ? { ...run.missed, [at]: missed } : run.missed,
    recordings: { ...run.recordings, [at]: recording },
  };
}

/** In a test, the right moves would give an answer away before the end. */
function withComparison(session: DrillSession, index = -1): DrillSession {
  const { config, run } = activeOf(session);
  const { solveSettings, drillFrame } = session;
  const [problem, recording] = [config.problems[index], run?.recordings[index]];
  if (!problem || !recording || !solveSettings || phaseOf(run) === 'asking')
    return { ...session, comparison: undefined };
  const playback = drillFrame?.playback && reducePlayback(drillFrame.playback, { type: 'pause' });
  return {
    ...session,
    drillFrame: drillFrame && { ...drillFrame, playback },
    last: undefined,
    comparison: compare(problem, recording, solveSettings),
  };
}

function withClearFrame(session: DrillSession): DrillSession {
  const { plan, request, turn } = session;
  const columns = Math.max(request.solveSettings.columns, plan.answerFrame.beads.length);
  const solveSettings = plan.answerBy !== 'keypad' ? { ...request.solveSettings, columns } : undefined;
  const problem = problemOf(session);
  const { run } = activeOf(session);
  const clear =
    problem &&
    solveSettings &&
    startDrillFrame(problem, solveSettings, layoutOf(problem, plan, request.solveSettings));
  const isMarked = clear && run && phaseOf(run) === 'marked';
  const drillFrame = isMarked
    ? withRounding(withCorrection(clear, run.recordings[run.at]), request.solveSettings.type)
    : clear;
  return {
    ...session,
    solveSettings,
    drillFrame,
    comparison: undefined,
    beforeNext: undefined,
    turn: turn + 1,
  };
}
