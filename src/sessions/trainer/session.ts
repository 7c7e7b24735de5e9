import type { TickAction } from '../actions.js';
import { playbackOf } from '../playback.js';
import { solveWith, worksAlike, type SolveSettings } from '../solve-settings.js';
import { answer } from './answering.js';
import {
  calculatorWithSolveSettings,
  CLEARED_CALCULATOR,
  isWorking,
  reduceCalculator,
  type FieldAction,
} from './calculator.js';
import { withSolutionSeen, withSolveSettings, type Exercise, type ExerciseAction } from './exercise.js';
import { atLevel, withSetbacks, type Mode, type Progress } from './progress.js';
import { exampleFor, type TrainerSession } from './state.js';
import { ask, endReview, lookAway, startReview, takeUp } from './turns.js';

export type TrainerAction =
  | ExerciseAction
  | FieldAction
  | TickAction
  | { readonly type: 'mode'; readonly mode: Mode }
  | { readonly type: 'level'; readonly level: number }
  | { readonly type: 'solve-settings'; readonly solveSettings: SolveSettings }
  /** Another trainer has saved this. */
  | { readonly type: 'adopt'; readonly progress: Progress }
  | { readonly type: 'rules' }
  | { readonly type: 'example' }
  | { readonly type: 'review' }
  /** Asks before a `reset` erases the score of a finished list. */
  | { readonly type: 'offer-restart' }
  | { readonly type: 'close' };

export function startTrainer(
  progress: Progress,
  solveSettings: SolveSettings,
  isSeeded: boolean,
  now: number,
): TrainerSession {
  return ask({
    solveSettings,
    isSeeded,
    progress,
    calculator: CLEARED_CALCULATOR,
    clock: { ms: 0, at: now },
    turn: 0,
  });
}

export function reduceTrainer(before: TrainerSession, action: TrainerAction, now: number): TrainerSession {
  const session = withClockAt(before, now);
  const { progress, solveSettings, isSeeded, aside } = session;
  switch (action.type) {
    case 'tick':
      return now >= (session.wakeAt ?? Infinity) ? ask(session) : session;
    case 'mode':
      return action.mode === progress.mode
        ? session
        : { ...lookAway(session), progress: { ...progress, mode: action.mode } };
    case 'level':
      if (action.level === progress.game.level) return session;
      return takeUp(session, atLevel(progress, action.level, isSeeded));
    case 'adopt':
      return takeUp(session, { ...action.progress, mode: progress.mode });
    case 'solve-settings':
      return changeSolveSettings(session, action.solveSettings);
    case 'rules':
      return progress.mode === 'exercise' ? { ...lookAway(session), aside: { kind: 'rules' } } : session;
    case 'example': {
      const text = exampleFor(session);
      if (!text) return session;
      return {
        ...lookAway(session),
        aside: {
          kind: 'example',
          text,
          playback: playbackOf(solveWith(solveSettings, text), { playing: true }),
        },
      };
    }
    case 'review':
      return startReview(lookAway(session));
    case 'offer-restart':
      return session.exercise ? session : { ...session, aside: { kind: 'restart' } };
    case 'close':
      return aside ? lookAway(session) : endReview(session);
    default:
      return progress.mode === 'calculator' ? calculate(session, action) : answer(session, action, now);
  }
}

/** Time in the calculator, or over an example, is not time on the problem. */
function withClockAt(session: TrainerSession, now: number): TrainerSession {
  const { clock, progress, aside } = session;
  const isOnShow = progress.mode === 'exercise' && !aside;
  return { ...session, clock: { ms: clock.ms + (isOnShow ? Math.max(now - clock.at, 0) : 0), at: now } };
}

function changeSolveSettings(before: TrainerSession, solveSettings: SolveSettings): TrainerSession {
  const { calculator, exercise, review, aside } = before;
  const session = { ...before, solveSettings, aside: aside?.kind === 'rules' ? aside : undefined };
  if (!worksAlike(solveSettings, before.solveSettings)) {
    // Another frame may not have the beads that this one shows, and another method reads them otherwise.
    const cleared = reduceCalculator(calculator, { type: 'reset' }, solveSettings);
    return ask({ ...session, calculator: cleared, review: undefined });
  }
  return {
    ...session,
    calculator: calculatorWithSolveSettings(calculator, solveSettings),
    exercise: exercise && withSolveSettings(exercise, solveSettings),
    review: review && {
      ...review,
      waiting: review.waiting && withSolveSettings(review.waiting, solveSettings),
    },
  };
}

function calculate(session: TrainerSession, action: ExerciseAction | FieldAction): TrainerSession {
  const { solveSettings, progress, exercise, review, turn } = session;
  if (action.type === 'hint' || action.type === 'check' || action.type === 'show') return session;
  const calculator = reduceCalculator(session.calculator, action, solveSettings);
  const next = {
    ...session,
    calculator,
    turn: turn + Number(action.type === 'reset' || action.type === 'work'),
  };
  if (action.type !== 'work') return next;

  // Having an open question worked here is seeing its solution.
  const afterSeeing = (open?: Exercise): Exercise | undefined =>
    open && isWorking(calculator, open.problem, solveSettings.base) ? withSolutionSeen(open) : open;
  const [onShow, waiting] = [afterSeeing(exercise), afterSeeing(review?.waiting)];
  const open = review ? waiting : onShow;
  return {
    ...next,
    exercise: onShow,
    review: review && { ...review, waiting },
    progress: open ? withSetbacks(progress, open) : progress,
  };
}
