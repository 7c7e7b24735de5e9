import { afterMoves } from '../../model/move.js';
import { RACKS } from '../../model/rack.js';
import type { MoveAction } from '../actions.js';
import { isPlaybackAction, reducePlayback } from '../playback.js';
import type { Scene } from '../scene.js';
import type { FieldAction } from './calculator.js';
import { marksOf, reduceExercise, sceneOfExercise, type Exercise, type ExerciseAction } from './exercise.js';
import { createGame, POINTS } from './game.js';
import { afterAnswer, afterReviewAnswer, withSetbacks } from './progress.js';
import { sceneOfTrainer, type TrainerSession } from './state.js';
import { ask, lookAway, takeUp } from './turns.js';

/** Milliseconds that an answer stays on the frame. */
const APPLAUSE = 900;

/** The session after an action in the exercises. */
export function answer(
  session: TrainerSession,
  action: ExerciseAction | FieldAction,
  now: number,
): TrainerSession {
  const { aside, progress, review, clock, turn } = session;
  if (action.type === 'draft' || action.type === 'work') return session;
  if (aside?.kind === 'example' && isPlaybackAction(action)) {
    return { ...session, aside: { ...aside, playback: reducePlayback(aside.playback, action) } };
  }
  if (aside)
    return isPlaybackAction(action) || action.type === 'move'
      ? session
      : answer(lookAway(session), action, now);
  if (!session.exercise)
    return action.type === 'reset'
      ? takeUp(session, { ...progress, game: createGame(progress.game) })
      : session;

  if (session.exercise.outcome) return afterOutcome(session, session.exercise, action, now);

  const worked = reduceExercise(session.exercise, action, Math.round(clock.ms));
  // A right answer counts without Check. A press that comes just after was meant for it, so it costs nothing here.
  if (worked.isWrong && session.result && session.exercise.trail.length === 0) return session;
  const next = {
    ...session,
    exercise: worked,
    progress: review ? progress : withSetbacks(progress, worked),
    result: isPlaybackAction(action) ? session.result : undefined,
    turn: turn + Number(action.type === 'reset' || action.type === 'show'),
  };
  return worked.outcome ? score(next, worked, now) : next;
}

/** A pupil who does not wait is already at the next problem, and the move is its first. */
function afterOutcome(
  session: TrainerSession,
  exercise: Exercise,
  action: ExerciseAction,
  now: number,
): TrainerSession {
  if (exercise.waits && isPlaybackAction(action))
    return { ...session, exercise: reduceExercise(exercise, action) };
  if (action.type === 'reset') return ask(session);
  if (action.type !== 'move') return session;
  const next = ask(session);
  const first = next.exercise && asFirstMove(action, sceneOfTrainer(session), sceneOfExercise(next.exercise));
  // A number that is being typed goes on.
  return first
    ? answer({ ...next, turn: action.input === 'typed' ? session.turn : next.turn }, first, now)
    : next;
}

/** The same move in the same place, on the next problem's frame, if that has the place. */
function asFirstMove(action: MoveAction, old: Scene, fresh: Scene): MoveAction | undefined {
  const shift = fresh.unit - old.unit;
  const changes = action.input === 'typed' ? everyRackOf(action.beads) : action.moves;
  const moves = changes
    .map((move) => ({ ...move, column: move.column + shift }))
    .filter(({ column, to }) => to > 0 || fresh.beads[column]);
  if (moves.some(({ column }) => !fresh.beads[column])) return undefined;
  return { ...action, moves, beads: afterMoves(fresh.beads, moves) };
}

function everyRackOf(beads: MoveAction['beads']): MoveAction['moves'] {
  return beads.flatMap((each, column) => RACKS.map((rack) => ({ column, rack, from: 0, to: each[rack] })));
}

function score(session: TrainerSession, worked: Exercise, now: number): TrainerSession {
  const { progress: before, review, solveSettings, isSeeded, clock, turn } = session;
  const marks = marksOf(worked);
  const progress = review
    ? afterReviewAnswer(before, marks, worked.help)
    : afterAnswer(before, marks, solveSettings, isSeeded);
  const result = {
    exercise: worked,
    points: POINTS[worked.help],
    ms: Math.round(clock.ms),
    missed: marks.filter(({ right }) => !right).map(({ rule }) => rule),
    isNewLevel: progress.game.level > before.game.level,
    endsList: !review && !progress.game.problem,
  };
  const counted = review && {
    ...review,
    done: review.done + 1,
    unassisted: review.unassisted + Number(worked.help === 'none'),
  };
  const endsReview = counted && counted.done === counted.sums.length;
  return {
    ...session,
    progress,
    result,
    review: counted,
    reviewed: endsReview ? { unassisted: counted.unassisted, count: counted.done } : undefined,
    wakeAt: worked.outcome === 'shown' && worked.waits ? undefined : now + APPLAUSE,
    turn: turn + 1,
  };
}
