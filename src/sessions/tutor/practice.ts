import type { Solution } from '../../arithmetic/solve.js';
import type { Step } from '../../arithmetic/step.js';
import { arrangeSteps } from '../../judge/expected-steps.js';
import { hintFor, stepsMade } from '../../judge/hint.js';
import { follow, nextCharacters, startAttempt, type Attempt } from '../../judge/judge.js';
import { alongRow, openGroups } from '../../judge/position.js';
import { resized, sameColumn, type Beads } from '../../model/column.js';
import { afterMoves } from '../../model/move.js';
import type { FrameKind } from '../../model/settings.js';
import { withSuspendedBead, type MoveAction, type TickAction } from '../actions.js';
import { beadsOf, playbackOf, reducePlayback, type Playback, type PlaybackAction } from '../playback.js';
import { sceneAt, type Scene } from '../scene.js';

/** Milliseconds that a wrong move stays: enough to see it, or to mend it. */
const PATIENCE = 700;

/** A solution whose every step waits for the learner. */
export interface Practice {
  readonly solution: Solution;
  /** It only ever holds sound beads. */
  readonly attempt: Attempt;
  /** Other beads that are on the frame for now: a wrong move, or the first digits of a number. */
  readonly stray?: Beads;
  /** When a wrong move is put back. */
  readonly wakeAt?: number;
  /** Whether a move was put back during this step, so that the right one is on show. */
  readonly isCorrected: boolean;
  /** The first step that the learner did not make. */
  readonly firstGiven?: number;
  /** One step that is being made for the learner. */
  readonly playback?: Playback;
  /** Counts the times that whatever is typed next should start a new number. */
  readonly turn: number;
  /** The 1 of 1.5 makes a step, but the number may go on. These are the characters that would carry it on. */
  readonly goesOnWith?: readonly string[];
}

export function startPractice(solution: Solution, kind: FrameKind, step: number): Practice {
  const expected = arrangeSteps(solution.steps, resized([], solution.columns), kind);
  return {
    solution,
    attempt: startAttempt([expected], step),
    isCorrected: false,
    firstGiven: step > 0 ? 0 : undefined,
    turn: 0,
  };
}

export function reducePractice(
  practice: Practice,
  action: MoveAction | TickAction | PlaybackAction,
  now: number,
): Practice {
  switch (action.type) {
    case 'move':
      return practice.playback
        ? finishGivenStep(practice)
        : judgeMove({ ...practice, goesOnWith: undefined }, action, now);
    case 'tick':
      return now >= (practice.wakeAt ?? Infinity)
        ? // A finished lesson has no right move to show.
          { ...goOn(practice, practice.attempt), isCorrected: stepToMake(practice) !== undefined }
        : practice;
    case 'seek':
      return seek(practice, Math.min(Math.max(action.step, 0), practice.solution.steps.length));
    case 'next':
      return giveStep(finishGivenStep(practice));
    case 'pause':
    case 'land':
      return finishGivenStep(practice);
    case 'stroke':
      return { ...practice, playback: practice.playback && reducePlayback(practice.playback, action) };
    default:
      return practice;
  }
}

/** What is left of the step that the learner is to make. */
function stepToMake({ attempt }: Practice): Step | undefined {
  const hint = hintFor(attempt);
  return hint?.kind === 'step' ? hint.step : undefined;
}

export function sceneOfPractice(practice: Practice): Scene {
  const { solution, attempt, stray, playback } = practice;
  return sceneAt(solution, stepToMake(practice), playback ? beadsOf(playback) : (stray ?? attempt.beads));
}

/** Puts sound beads on the frame. */
function goOn(practice: Practice, attempt: Attempt): Practice {
  const isCorrected = practice.isCorrected && stepsMade(attempt) === stepsMade(practice.attempt);
  return {
    ...practice,
    attempt,
    isCorrected,
    stray: undefined,
    wakeAt: undefined,
    playback: undefined,
    goesOnWith: undefined,
    turn: practice.turn + 1,
  };
}

function judgeMove(practice: Practice, action: MoveAction, now: number): Practice {
  const { attempt, stray, turn } = practice;
  const step = stepToMake(practice);
  const judge = (beads: Beads): Attempt => {
    const meant = withSuspendedBead({ ...action, beads }, step?.beads ?? attempt.beads, attempt.ways[0].type);
    return follow(attempt, meant, action.input);
  };
  // A lesson teaches its rule, so five earth beads will not do for a heaven bead. And a finished one stays so.
  const isRight = ({ status, readings }: Attempt): boolean =>
    Boolean(step) && status === 'sound' && !readings[0].unexchanged;

  const judged = judge(action.beads);
  // Digits typed toward the end of a row skip its steps, so no step could be shown from there.
  const skipsSteps = action.input === 'typed' && isRight(judged) && judged.readings[0].route.length > 1;
  if (judged.status === 'typing' || (skipsSteps && hasOnlyRightDigits(attempt, action.beads)))
    return { ...practice, stray: action.beads, wakeAt: undefined };
  // A stray 0 shows the frame as it was at the start, but nobody types it to begin again.
  const isMistyped = action.input === 'typed' && stepsMade(judged) < stepsMade(attempt);
  if (isRight(judged) && !skipsSteps && !isMistyped) {
    const goesOnWith = action.input === 'typed' ? nextCharacters(judged, judged.beads) : [];
    return goesOnWith.length > 0 ? { ...goOn(practice, judged), turn, goesOnWith } : goOn(practice, judged);
  }
  // A right move just after a wrong one counts, and only the wrong one is put back.
  const alone =
    stray && action.input !== 'typed' ? judge(afterMoves(attempt.beads, action.moves)) : undefined;
  if (alone && isRight(alone)) return goOn({ ...practice, isCorrected: true }, alone);
  return { ...practice, stray: action.beads, wakeAt: now + PATIENCE };
}

/** Whether each column that has changed already shows its digit of one total that lies ahead. */
function hasOnlyRightDigits({ beads: before, readings: [{ position }] }: Attempt, beads: Beads): boolean {
  return openGroups(position)
    .flatMap((group) => alongRow(position, group, true))
    .some((goal) =>
      beads.every(
        (column, index) => sameColumn(column, before[index]) || sameColumn(column, goal.beads[index]),
      ),
    );
}

function seek(practice: Practice, step: number): Practice {
  const made = stepsMade(practice.attempt);
  const firstGiven = Math.min(practice.firstGiven ?? Infinity, step > made ? made : Infinity);
  const attempt = startAttempt(practice.attempt.ways, step);
  return {
    ...goOn(practice, attempt),
    isCorrected: false,
    firstGiven: firstGiven < step ? firstGiven : undefined,
  };
}

function giveStep(practice: Practice): Practice {
  const { solution, attempt, firstGiven } = practice;
  const step = stepToMake(practice);
  if (!step) return practice;
  return {
    ...goOn(practice, attempt),
    firstGiven: firstGiven ?? stepsMade(attempt),
    playback: { ...playbackOf(solution), steps: [step], start: attempt.beads, strokes: 0 },
  };
}

function finishGivenStep(practice: Practice): Practice {
  const step = practice.playback?.steps[0];
  return step ? goOn(practice, follow(practice.attempt, step.beads, 'other')) : practice;
}
