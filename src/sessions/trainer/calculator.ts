import { SolveError } from '../../arithmetic/error.js';
import { tokensOf } from '../../arithmetic/tokens.js';
import { solutionOrError, trySolve } from '../../arithmetic/try-solve.js';
import { resized, type Beads } from '../../model/column.js';
import type { Base } from '../../model/settings.js';
import type { Problem } from '../../problems/problem.js';
import type { MoveAction } from '../actions.js';
import {
  isPlaybackAction,
  playbackOf,
  reducePlayback,
  type Playback,
  type PlaybackAction,
} from '../playback.js';
import { freeScene, sceneOfPlayback, type Scene } from '../scene.js';
import { optionsOf, solveWith, type SolveSettings } from '../solve-settings.js';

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
  solveSettings: SolveSettings,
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
      const { beads, unit } = sceneOfCalculator(calculator, solveSettings);
      return { ...calculator, beads: action.beads, decimals: beads.length - 1 - unit, playback: undefined };
    }
    case 'work':
      return calculate(calculator, action.expression, solveSettings);
  }
}

export function calculatorWithSolveSettings(
  calculator: Calculator,
  solveSettings: SolveSettings,
): Calculator {
  const { playback, expression } = calculator;
  if (!playback) return calculator;
  const { done, playing } = playback;
  return { ...calculator, playback: { ...playbackOf(solveWith(solveSettings, expression)), done, playing } };
}

export function sceneOfCalculator(
  { playback, beads, decimals }: Calculator,
  { columns }: SolveSettings,
): Scene {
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

function calculate(
  calculator: Calculator,
  expression: string | SolveError,
  solveSettings: SolveSettings,
): Calculator {
  const isText = !(expression instanceof SolveError);
  const { solution, error } = solutionOrError(
    isText ? trySolve(expression, optionsOf(solveSettings)) : expression,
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
  const { beads, unit, reads } = sceneOfCalculator(calculator, solveSettings);
  const kept = reads === 'total' ? { beads, decimals: beads.length - 1 - unit } : {};
  return { ...CLEARED_CALCULATOR, ...kept, draft: calculator.draft, error };
}
