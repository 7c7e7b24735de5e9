import { attemptToSolve, solutionOrError } from '../../arithmetic/attempt.js';
import { SolveError } from '../../arithmetic/error.js';
import { tokensOf } from '../../arithmetic/tokens.js';
import { resized, type Beads } from '../../model/column.js';
import type { Base } from '../../model/settings.js';
import type { Problem } from '../problem.js';
import type { MoveAction } from './actions.js';
import { optionsOf, solveOn, type Desk } from './desk.js';
import {
  isPlaybackAction,
  playbackOf,
  reducePlayback,
  type Playback,
  type PlaybackAction,
} from './playback.js';
import { freeScene, sceneOfPlayback, type Scene } from './scene.js';

/** Free beads, and a field that works any expression on them. */
export interface Calculator {
  /** The user's own beads, which are on show unless a calculation is. */
  readonly beads: Beads;
  readonly decimals: number;
  /** What is in the field, as it was typed. */
  readonly draft: string;
  /** The calculation on show, with a point in its numbers. */
  readonly expression: string;
  readonly playback?: Playback;
  readonly error?: SolveError;
}

export type FieldAction =
  | { readonly type: 'draft'; readonly text: string }
  /** It is an error already if the language could not read the draft's numbers. */
  | { readonly type: 'work'; readonly expression: string | SolveError };

export const CLEARED_CALCULATOR: Calculator = { beads: [], decimals: 0, draft: '', expression: '' };

export function reduceCalculator(
  calculator: Calculator,
  action: MoveAction | PlaybackAction | FieldAction | { readonly type: 'reset' },
  desk: Desk,
): Calculator {
  const { playback, draft } = calculator;
  if (isPlaybackAction(action))
    return { ...calculator, playback: playback && reducePlayback(playback, action) };
  switch (action.type) {
    case 'draft':
      return { ...calculator, draft: action.text };
    case 'reset':
      return { ...CLEARED_CALCULATOR, draft };
    case 'move': {
      // A touch takes the beads over from a calculation.
      const { beads, unit } = sceneOfCalculator(calculator, desk);
      return { ...calculator, beads: action.beads, decimals: beads.length - 1 - unit, playback: undefined };
    }
    case 'work':
      return work(calculator, action.expression, desk);
  }
}

export function moveCalculatorToDesk(calculator: Calculator, desk: Desk): Calculator {
  const { playback, expression } = calculator;
  if (!playback) return calculator;
  const { done, playing } = playback;
  return { ...calculator, playback: { ...playbackOf(solveOn(desk, expression)), done, playing } };
}

export function sceneOfCalculator({ playback, beads, decimals }: Calculator, { columns }: Desk): Scene {
  return playback
    ? sceneOfPlayback(playback)
    : freeScene(resized(beads, Math.max(columns, decimals + 1)), decimals);
}

/** Whether the calculation on show is this problem, in whatever order or spelling. */
export function isWorking({ playback, expression }: Calculator, problem: Problem, base: Base): boolean {
  if (playback?.solution.value !== problem.answer) return false;
  const numbersIn = (text: string): string[] =>
    tokensOf(text, base).flatMap(({ quantity }) => quantity?.text ?? []);
  const worked = numbersIn(expression);
  return numbersIn(problem.text).every((number) => worked.includes(number));
}

function work(calculator: Calculator, expression: string | SolveError, desk: Desk): Calculator {
  const isText = !(expression instanceof SolveError);
  const { solution, error } = solutionOrError(
    isText ? attemptToSolve(expression, optionsOf(desk)) : expression,
  );
  if (solution && isText) {
    return {
      ...CLEARED_CALCULATOR,
      draft: calculator.draft,
      expression,
      playback: playbackOf(solution, { playing: true }),
    };
  }
  // Beads that are left in mid-calculation would pass for a total.
  const { beads, unit, reads } = sceneOfCalculator(calculator, desk);
  const kept = reads === 'total' ? { beads, decimals: beads.length - 1 - unit } : {};
  return { ...CLEARED_CALCULATOR, ...kept, draft: calculator.draft, error };
}
