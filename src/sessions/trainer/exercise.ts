import { solveWithoutRevising, type Solution } from '../../arithmetic/solve.js';
import { accountOf, type Account, type PupilMove } from '../../judge/account.js';
import {
  answerOf,
  arrangeSteps,
  columnToCarry,
  passesThroughAnswer,
  type ExpectedSteps,
} from '../../judge/expected-steps.js';
import { hintFor, rulesLeft, type Hint } from '../../judge/hint.js';
import { followOrCatchUp, isComplete, startAttempt, type Attempt } from '../../judge/judge.js';
import { isFinished } from '../../judge/position.js';
import { hasSuspendedBead, resized, sameBeads, type Beads } from '../../model/column.js';
import { unitsOf } from '../../model/value.js';
import { stepsGiven, type Problem } from '../../problems/problem.js';
import { isSumRule } from '../../problems/rule-names.js';
import { withSuspendedBead, type MoveAction } from '../actions.js';
import {
  isAtEnd,
  isPlaybackAction,
  playbackOf,
  reducePlayback,
  type Playback,
  type PlaybackAction,
} from '../playback.js';
import { freeScene, openingOf, sceneOfPlayback, type Scene } from '../scene.js';
import { solveWith, type SolveSettings } from '../solve-settings.js';
import { POINTS, type Help } from './game.js';
import type { Setbacks } from './progress.js';
import type { RuleMark } from './rule-stats.js';

/** One problem, and what the pupil has made of it so far. */
export interface Exercise {
  readonly problem: Problem;
  readonly solution: Solution;
  readonly attempt: Attempt;
  /** Whether the right total is not enough by itself, because the frame shows it before the work is done. */
  readonly needsCheck: boolean;
  /** Whether some step hangs the top heaven bead. */
  readonly suspendsBead: boolean;
  readonly help: Help;
  /** The rules that the pupil was shown, or got wrong in work that has been judged. Going back does not undo them. */
  readonly missed: readonly string[];
  /** The hint on show. It is worked out again after each move, until its own moves are made. */
  readonly hint?: Hint;
  /** The solution, while it is being shown. */
  readonly playback?: Playback;
  /** Whether its end stays on show until the pupil goes on. */
  readonly waits?: boolean;
  /** Whether a wrong total was handed in, and the beads have not moved since. */
  readonly isWrong: boolean;
  /** The moves made since the start, unless keys have made a count of them meaningless. */
  readonly moves?: number;
  /** What the pupil has done since the start, and when. It is judged, and done again on a frame of another width. */
  readonly trail: readonly (PupilAction & { readonly ms: number })[];
  readonly outcome?: 'right' | 'shown';
}

type PupilAction = MoveAction | { readonly type: 'hint' } | { readonly type: 'check' };

export type ExerciseAction =
  | PupilAction
  | PlaybackAction
  | { readonly type: 'reset' }
  | { readonly type: 'show'; readonly waits?: boolean };

export function startExercise(
  problem: Problem,
  solveSettings: SolveSettings,
  { help, missed = [] }: Setbacks = { help: 'none' },
): Exercise {
  const solution = solveWith(solveSettings, problem.text);
  const expectedOf = (each: Solution): ExpectedSteps => {
    const { steps, start } = playbackOf(each, { given: stepsGiven(problem, each) });
    return arrangeSteps(steps, start, solveSettings);
  };
  const expected = expectedOf(solution);
  const tasks = new Set(solution.steps.map(({ task }) => task));
  // The rhymes of 归除 leave nothing to guess, so only an estimate can be bettered.
  const isRevised = tasks.has('estimate') && (tasks.has('lower') || tasks.has('raise'));
  const direct = isRevised
    ? [solveWith({ ...solveSettings, columns: solution.columns }, problem.text, solveWithoutRevising)]
    : [];
  const others = direct.filter(({ columns, unit }) => columns === solution.columns && unit === solution.unit);
  const attempt = startAttempt([expected, ...others.map(expectedOf)]);
  const needsCheck = expected.groups.length === 0 || passesThroughAnswer(expected);
  const suspendsBead = solution.steps.some(({ moves }) =>
    moves.some(({ rack, to }) => rack === 'heaven' && hasSuspendedBead({ heaven: to }, solveSettings.type)),
  );
  return {
    problem,
    solution,
    attempt,
    needsCheck,
    suspendsBead,
    help,
    missed,
    isWrong: false,
    moves: 0,
    trail: [],
  };
}

/** The same exercise on a frame with more or fewer spare columns. It keeps every column that the pupil has used. */
export function withSolveSettings(exercise: Exercise, solveSettings: SolveSettings): Exercise {
  const { problem, missed, playback, waits, trail, outcome } = exercise;
  const columns = trail.reduce(
    (most, action) => (action.type === 'move' ? resized(action.beads, most).length : most),
    solveSettings.columns,
  );
  const fresh = startExercise(problem, { ...solveSettings, columns }, exercise);
  const { solution } = fresh;
  const redone = trail
    .map((action) =>
      action.type === 'move' ? { ...action, beads: resized(action.beads, solution.columns) } : action,
    )
    .reduce((each, action) => reduceExercise(each, action, action.ms), fresh);
  const moved = { ...redone, missed, waits, outcome };
  if (!playback) return moved;
  const { done, playing } = playback;
  return showing(moved, { ...playbackOf(solution, { given: stepsGiven(problem, solution) }), done, playing });
}

/** `ms` is how long the problem has been on show. */
export function reduceExercise(exercise: Exercise, action: ExerciseAction, ms = 0): Exercise {
  const { attempt, playback, outcome, problem, solution } = exercise;
  if (isPlaybackAction(action))
    return playback ? showing(exercise, reducePlayback(playback, action)) : exercise;
  if (outcome) return exercise;
  if (action.type === 'reset') {
    return {
      ...judgedIfLost(exercise),
      attempt: startAttempt(attempt.ways),
      hint: undefined,
      playback: undefined,
      isWrong: false,
      moves: 0,
      trail: [],
    };
  }
  if (action.type === 'show') {
    return showing(
      { ...withSolutionSeen(exercise), waits: action.waits },
      playbackOf(solution, { given: stepsGiven(problem, solution), playing: true }),
    );
  }
  if (playback) return exercise;
  const made = action.type === 'move' ? { ...action, beads: beadsMeant(exercise, action) } : action;
  const next = { ...exercise, trail: [...exercise.trail, { ...made, ms }] };
  if (made.type === 'move') return move(next, made);
  return made.type === 'hint' ? giveHint(judgedIfLost(next)) : check(next);
}

export function withSolutionSeen(exercise: Exercise): Exercise {
  return setBack(judgedIfLost(exercise), { help: 'solution', missed: rulesLeft(exercise.attempt) });
}

/** Keeps the costliest help that was taken, so a hint after the solution wins no points back, and every miss. */
export function setBack(exercise: Exercise, { help = 'none', missed = [] }: Partial<Setbacks>): Exercise {
  return {
    ...exercise,
    help: POINTS[help] < POINTS[exercise.help] ? help : exercise.help,
    missed: [...new Set([...exercise.missed, ...missed.filter(isSumRule)])],
  };
}

/** What a finished exercise shows of each rule. To make a rule after missing it is not yet to know it. */
export function marksOf(exercise: Exercise): RuleMark[] {
  const account = accountOfExercise(exercise);
  const { missed } = setBack(exercise, account);
  const right = account.right.filter((rule) => isSumRule(rule) && !missed.includes(rule));
  return [...missed.map((rule) => ({ rule, right: false })), ...right.map((rule) => ({ rule, right: true }))];
}

function accountOfExercise({ problem, solution, attempt, trail }: Exercise): Account {
  const moves: PupilMove[] = trail.filter((action) => action.type === 'move');
  return accountOf(problem.text, solution, attempt.ways[0], moves, stepsGiven(problem, solution));
}

/** Wrong beads that the pupil gives up on are judged as they stand. A step that is only half made is no slip yet. */
function judgedIfLost(exercise: Exercise): Exercise {
  return exercise.attempt.status === 'lost' ? setBack(exercise, accountOfExercise(exercise)) : exercise;
}

/** The rule of a hint counts as missed. */
function withHint(exercise: Exercise, hint: Hint | undefined): Exercise {
  return { ...(hint?.kind === 'step' ? setBack(exercise, { missed: [hint.step.rule] }) : exercise), hint };
}

/** Whether the beads add up to the answer, in whatever form. */
export function showsTotal({ attempt: { beads, ways } }: Exercise): boolean {
  return unitsOf(beads, ways[0].base) === unitsOf(answerOf(ways[0]), ways[0].base);
}

/** The column that keeps a right total from being the answer. */
export function columnToExchange(exercise: Exercise): number | undefined {
  const { attempt, needsCheck } = exercise;
  const isAtEnd = showsTotal(exercise) && (!needsCheck || isComplete(attempt));
  const column = isAtEnd ? columnToCarry(attempt.beads, attempt.ways[0]) : -1;
  return column < 0 ? undefined : column;
}

/** Whether the pupil has done no more than set the first number. After that, its columns hold something else. */
export function isAtOpening({ attempt: { readings }, outcome }: Exercise): boolean {
  const { last } = readings[0].position;
  return !outcome && (!last || last.main.task === 'set');
}

/** The moves that the rules need, in the order that the pupil took. */
export function fewestMoves({ attempt: { readings, ways } }: Exercise): number {
  const worked = ways[0].groups.flatMap(({ steps }) => steps).flatMap(({ moves }) => moves).length;
  return Math.max(
    worked,
    ...readings.filter(({ position }) => isFinished(position)).map(({ position }) => position.moves),
  );
}

export function sceneOfExercise(exercise: Exercise): Scene {
  const { playback, attempt, solution, hint, outcome } = exercise;
  if (playback) return sceneOfPlayback(playback);
  return {
    ...freeScene(attempt.beads, solution.columns - 1 - solution.unit),
    step: hint?.kind === 'step' ? hint.step : undefined,
    reads: openingOf(solution) && !outcome ? 'none' : 'total',
  };
}

function showsAnswer({ attempt: { beads, ways } }: Exercise): boolean {
  return sameBeads(beads, answerOf(ways[0]));
}

function showing(exercise: Exercise, playback: Playback): Exercise {
  return {
    ...exercise,
    playback,
    hint: undefined,
    isWrong: false,
    outcome: isAtEnd(playback) ? 'shown' : exercise.outcome,
  };
}

/** No gesture hangs a bead, so where the next step needs one hung, a move of it is taken for that. */
function beadsMeant({ attempt, suspendsBead }: Exercise, action: MoveAction): Beads {
  const goal = suspendsBead ? hintFor(attempt)?.to : undefined;
  return goal ? withSuspendedBead(action, goal, attempt.ways[0].type) : action.beads;
}

function move(exercise: Exercise, { beads, moves, input }: MoveAction): Exercise {
  const followed = followOrCatchUp(exercise.attempt, beads, input);
  const hint = exercise.hint && !isHintMade(exercise.hint, followed, beads) ? hintFor(followed) : undefined;
  const moved: Exercise = {
    ...withHint(exercise, hint),
    attempt: followed,
    isWrong: false,
    moves: input === 'finger' && exercise.moves !== undefined ? exercise.moves + moves.length : undefined,
  };
  const hasWork = followed.ways[0].groups.length > 0;
  const counts = showsAnswer(moved) && (!exercise.needsCheck || (hasWork && isComplete(followed)));
  return counts ? answered(moved) : moved;
}

/** One hint is for one step. It also ends if the pupil makes another sound one. */
function isHintMade(
  hint: Hint,
  { status, readings: [{ route, unexchanged }] }: Attempt,
  beads: Beads,
): boolean {
  return sameBeads(beads, hint.to) || (status === 'sound' && route.length === 0 && !unexchanged);
}

function answered(exercise: Exercise): Exercise {
  return { ...exercise, hint: undefined, isWrong: false, outcome: 'right' };
}

function giveHint(exercise: Exercise): Exercise {
  const attempt = withOpeningSet(exercise);
  return { ...withHint(setBack(exercise, { help: 'hint' }), hintFor(attempt)), attempt, isWrong: false };
}

/** Finding the place for the first number is hard, and is not the lesson. A pupil who asks for help has it set. */
function withOpeningSet(exercise: Exercise): Attempt {
  const { attempt } = exercise;
  const opening = attempt.ways[0].groups.find(({ main }) => main.task !== 'set');
  const isSet = attempt.readings[0].position.next >= (opening?.index ?? 0);
  return opening && openingOf(exercise.solution) && !isSet
    ? startAttempt(attempt.ways, opening.stepsBefore)
    : attempt;
}

function check(exercise: Exercise): Exercise {
  const { attempt } = exercise;
  if (showsAnswer(exercise)) return answered(exercise);
  // The total is right, and only its form is not, which costs nothing.
  if (showsTotal(exercise)) {
    const to = answerOf(attempt.ways[0]);
    const column = columnToCarry(attempt.beads, attempt.ways[0]);
    return { ...exercise, hint: { kind: 'exchange', column, moves: [], to } };
  }
  const { missed } = accountOfExercise(exercise);
  return { ...setBack(exercise, { help: 'hint', missed }), hint: undefined, isWrong: true };
}
