// The tutor's session: an expression, whose solution the learner watches or practises.
import type { SolveError } from '../../arithmetic/error.js';
import type { SolveOptions } from '../../arithmetic/options.js';
import { solve, type Solution } from '../../arithmetic/solve.js';
import { solutionOrError, trySolve } from '../../arithmetic/try-solve.js';
import { stepsMade } from '../../judge/hint.js';
import { resized } from '../../model/column.js';
import type { MoveAction, TickAction } from '../actions.js';
import type { Lesson } from '../lesson.js';
import type { Playback, PlaybackAction } from '../playback.js';
import { isPlaybackAction, playbackOf, reducePlayback } from '../playback.js';
import { freeScene, sceneOfPlayback, type Scene } from '../scene.js';
import { reducePractice, sceneOfPractice, startPractice, type Practice } from './practice.js';

interface TutorRequest {
  readonly expression: string;
  readonly options: SolveOptions & Required<Pick<SolveOptions, 'base' | 'frame'>>;
  readonly columns: number;
  readonly practice: boolean;
}

export interface TutorSession {
  readonly request: TutorRequest;
  /** As `solve()` gives it, with no spare columns. It comes with either a `playback` or a `practice`. */
  readonly solution?: Solution;
  readonly playback?: Playback;
  readonly practice?: Practice;
  readonly error?: SolveError;
  /** What the field held when it was last sent. */
  readonly typed?: string;
  readonly turn: number;
}

/** The field was sent. It has an `error` already if the language could not read its numbers. */
type SendAction = { readonly type: 'send' } & Pick<TutorSession, 'typed' | 'error'>;

export type TutorAction = MoveAction | TickAction | PlaybackAction | SendAction;

export const tutorLesson: Lesson<TutorSession, TutorAction> = {
  start: (request) =>
    layOut({ request, ...solutionOrError(trySolve(request.expression, request.options)), turn: 0 }),

  follow(session, changed, now) {
    if (changed('expression', 'options')) return undefined;
    const laidOut = layOut(session);
    return session.playback?.playing ? tutorLesson.reduce(laidOut, { type: 'play' }, now) : laidOut;
  },

  reduce(session, action, now) {
    const { request, playback, turn } = session;
    if (action.type === 'send') {
      const { typed, error } = action;
      return { ...(error ? { request, error } : tutorLesson.start(request, now)), typed, turn: turn + 1 };
    }
    if (playback && isPlaybackAction(action))
      return { ...session, playback: reducePlayback(playback, action) };
    const practice = session.practice && reducePractice(session.practice, action, now);
    return { ...session, practice, turn: turn + Number(practice?.turn !== session.practice?.turn) };
  },

  wakeAt: ({ practice }) => practice?.wakeAt,
};

/** Puts the solution on the frame that is asked for, at the step that it has got to. */
function layOut(session: TutorSession): TutorSession {
  const { request, solution, typed, turn } = session;
  const { expression, options, columns } = request;
  if (!solution) return session;
  const wide = solution.columns < columns ? solve(expression, { ...options, columns }) : solution;
  const work = request.practice
    ? { practice: startPractice(wide, { base: options.base, type: options.frame }, stepsDone(session)) }
    : { playback: { ...playbackOf(wide), done: stepsDone(session) } };
  return { request, solution, typed, ...work, turn: turn + 1 };
}

/** The steps whose beads have all arrived. */
export function stepsDone({ practice, playback }: TutorSession): number {
  return practice ? stepsMade(practice.attempt) : (playback?.done ?? 0);
}

/** What is moving the beads, or could. */
export function playbackOfTutor({ practice, playback }: TutorSession): Playback | undefined {
  return practice?.playback ?? playback;
}

export function sceneOfTutor({ practice, playback, request }: TutorSession): Scene {
  if (practice) return sceneOfPractice(practice);
  return playback ? sceneOfPlayback(playback) : freeScene(resized([], request.columns));
}
