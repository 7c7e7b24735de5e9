// How a trainer goes from one problem to another.
import { randomFrom } from '../../problems/random.js';
import { reducePlayback, type Playback } from '../playback.js';
import { setBack, startExercise } from './exercise.js';
import type { Game } from './game.js';
import type { Progress } from './progress.js';
import type { TrainerSession } from './state.js';
import { reviewSums } from './weak-rules.js';

/** Puts the next problem on the frame. */
export function ask(session: TrainerSession): TrainerSession {
  const { review, progress, solveSettings, clock, turn } = session;
  const sum = review?.sums[review.done];
  if (review && !sum) return endReview(session);
  const problem = sum ?? progress.game.problem;
  const exercise = problem && startExercise(problem, solveSettings, sum ? undefined : progress.game);
  const isOnFrame = progress.mode === 'exercise';
  return {
    ...session,
    exercise,
    wakeAt: undefined,
    clock: { ...clock, ms: 0 },
    turn: turn + Number(isOnFrame),
  };
}

/** Stops whatever is moving, and keeps it to come back to. */
export function lookAway(before: TrainerSession): TrainerSession {
  const session = before.exercise?.outcome ? ask(before) : before;
  const { calculator, exercise, turn } = session;
  // Landing a step that is half made could end the solution, so the step is taken back.
  const stop = (playback?: Playback): Playback | undefined =>
    playback && reducePlayback(playback, { type: 'seek', step: playback.done });
  return {
    ...session,
    calculator: { ...calculator, playback: stop(calculator.playback) },
    exercise: exercise && { ...exercise, playback: stop(exercise.playback) },
    aside: undefined,
    turn: turn + 1,
  };
}

/** Goes on from other progress. The pupil's work stays if its problem is still the one being asked. */
export function takeUp(session: TrainerSession, progress: Progress): TrainerSession {
  const { review, exercise, aside } = session;
  const { game } = progress;
  const next = { ...session, progress };
  if (!isSameProblem(session.progress.game, game)) {
    return ask({
      ...next,
      review: undefined,
      result: undefined,
      aside: aside?.kind === 'rules' ? aside : undefined,
    });
  }
  if (review)
    return {
      ...next,
      review: { ...review, waiting: review.waiting && setBack(review.waiting, game) },
    };
  return exercise && !exercise.outcome ? { ...next, exercise: setBack(exercise, game) } : next;
}

function isSameProblem(a: Game, b: Game): boolean {
  return (
    a.round === b.round && a.problem?.text === b.problem?.text && (Boolean(a.list) || a.level === b.level)
  );
}

export function startReview(session: TrainerSession): TrainerSession {
  const { progress, solveSettings, review, exercise, clock } = session;
  const { game, rules } = progress;
  // Typed answers leave the rules as they were, so the score is in the seed, to make each review differ.
  const sums = reviewSums(rules, solveSettings, randomFrom(JSON.stringify([game.seed, game.score, rules])));
  if (sums.length === 0 || progress.mode !== 'exercise') return session;
  return ask({
    ...session,
    result: undefined,
    review: { waiting: exercise, waitingMs: clock.ms, ...review, sums, done: 0, unassisted: 0 },
  });
}

export function endReview(session: TrainerSession): TrainerSession {
  const { review, clock, turn } = session;
  if (!review) return session;
  return {
    ...session,
    review: undefined,
    exercise: review.waiting,
    wakeAt: undefined,
    clock: { ...clock, ms: review.waitingMs },
    turn: turn + 1,
  };
}
