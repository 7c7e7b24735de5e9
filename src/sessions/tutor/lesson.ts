// The tutor as the session runner sees it: an expression, and the work on it.
import type { SolveError } from '../../arithmetic/error.js';
import type { SolveOptions } from '../../arithmetic/options.js';
import { solve, type Solution } from '../../arithmetic/solve.js';
import { solutionOrError, trySolve } from '../../arithmetic/try-solve.js';
import type { Lesson } from '../runner.js';
import { reduceTutor, startTutor, stepsDone, type TutorAction, type TutorSession } from './session.js';

interface TutorRequest {
  readonly expression: string;
  readonly options: Required<
    Pick<SolveOptions, 'base' | 'frame' | 'multiplication' | 'division' | 'decimals'>
  >;
  readonly columns: number;
  readonly practice: boolean;
}

export interface TutorLesson {
  readonly request: TutorRequest;
  /** As `solve()` gives it, with no spare columns. */
  readonly solution?: Solution;
  readonly error?: SolveError;
  /** What the field held when it was last sent. */
  readonly typed?: string;
  readonly work?: TutorSession;
  readonly turn: number;
}

/** The field was sent. It has an `error` already if the language could not read its numbers. */
interface SendAction {
  readonly type: 'send';
  readonly typed: string;
  readonly error?: SolveError;
}

export type TutorLessonAction = TutorAction | SendAction;

export const tutorLesson: Lesson<TutorLesson, TutorLessonAction> = {
  start,

  follow(lesson, request, now) {
    const { work } = lesson;
    const asked = ({ expression, options }: TutorRequest): string => JSON.stringify([expression, options]);
    if (asked(request) !== asked(lesson.request)) return undefined;
    const laidOut = layOut({ ...lesson, request }, work ? stepsDone(work) : 0);
    return work?.playback?.playing ? tutorLesson.reduce(laidOut, { type: 'play' }, now) : laidOut;
  },

  reduce(lesson, action, now) {
    const { request, work: before } = lesson;
    if (action.type === 'send') {
      const { typed, error } = action;
      return { ...(error ? { request, error } : start(request)), typed, turn: lesson.turn + 1 };
    }
    const work = before && reduceTutor(before, action, now);
    return { ...lesson, work, turn: lesson.turn + Number(work?.practice?.turn !== before?.practice?.turn) };
  },

  wakeAt: ({ work }) => work?.practice?.wakeAt,
};

function start(request: TutorRequest): TutorLesson {
  return layOut({ request, ...solutionOrError(trySolve(request.expression, request.options)), turn: 0 }, 0);
}

function layOut(lesson: TutorLesson, step: number): TutorLesson {
  const { request, solution, turn } = lesson;
  const { expression, options, columns, practice } = request;
  if (!solution) return lesson;
  const wide = solution.columns < columns ? solve(expression, { ...options, columns }) : solution;
  const work = startTutor(wide, { base: options.base, type: options.frame }, practice, step);
  return { ...lesson, work, turn: turn + 1 };
}
