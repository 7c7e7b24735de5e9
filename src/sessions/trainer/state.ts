import { resized } from '../../model/column.js';
import { LEVEL_EXAMPLES, LEVELS, type Skill } from '../../problems/levels.js';
import type { Problem } from '../../problems/problem.js';
import type { Playback } from '../playback.js';
import { freeScene, sceneOfPlayback, type Scene } from '../scene.js';
import type { SolveSettings } from '../solve-settings.js';
import { sceneOfCalculator, type Calculator } from './calculator.js';
import { sceneOfExercise, type Exercise } from './exercise.js';
import type { Progress } from './progress.js';

/** How the last problem went. */
export interface Result {
  readonly exercise: Exercise;
  readonly points: number;
  readonly ms: number;
  /** The ids of the rules that the pupil got wrong or was shown. */
  readonly missed: readonly string[];
  readonly isNewLevel: boolean;
  /** Whether it was the last of a teacher's list. */
  readonly endsList: boolean;
}

/** Everything about a pupil's visit to a trainer. */
export interface TrainerSession {
  readonly solveSettings: SolveSettings;
  readonly isSeeded: boolean;
  readonly progress: Progress;
  readonly calculator: Calculator;
  /** The problem on show. It trails the game during the applause, and there is none once a list is finished. */
  readonly exercise?: Exercise;
  /** A review of weak rules: its sums, how many are done, and the game's own exercise, which waits with its time. */
  readonly review?: {
    readonly sums: readonly Problem[];
    readonly done: number;
    readonly unassisted: number;
    readonly waiting?: Exercise;
    readonly waitingMs: number;
  };
  /** What has taken the question's place for now. */
  readonly aside?:
    | { readonly kind: 'rules' }
    /** The question whether to start a finished list again, and lose its score. */
    | { readonly kind: 'restart' }
    | { readonly kind: 'example'; readonly text: string; readonly playback: Playback };
  /** It stays until the first move of the next problem. */
  readonly result?: Result;
  /** How a review went, if the result was its last. */
  readonly reviewed?: { readonly unassisted: number; readonly count: number };
  /** When the applause ends. There is no such time for a solution that waits for the pupil. */
  readonly wakeAt?: number;
  /** The milliseconds that the problem had been on show for, at the time `at`. */
  readonly clock: { readonly ms: number; readonly at: number };
  /** Counts the times that the frame starts afresh, with nothing to undo and no number half typed. */
  readonly turn: number;
}

/** A level's worked example is on offer until the pupil has points in it, unless it is the very question. */
export function exampleFor({
  progress: { game, mode },
  exercise,
  review,
}: TrainerSession): string | undefined {
  const text = LEVEL_EXAMPLES[LEVELS[game.level - 1] as Skill][game.base];
  const isOnOffer = mode === 'exercise' && !game.list && !review && game.earned === 0 && !exercise?.playback;
  return isOnOffer && text !== game.problem?.text ? text : undefined;
}

/** What is moving the beads, or could. */
export function playbackOfTrainer({
  progress,
  calculator,
  aside,
  exercise,
}: TrainerSession): Playback | undefined {
  if (progress.mode === 'calculator') return calculator.playback;
  return aside ? (aside.kind === 'example' ? aside.playback : undefined) : exercise?.playback;
}

export function sceneOfTrainer({
  progress,
  calculator,
  aside,
  exercise,
  solveSettings,
}: TrainerSession): Scene {
  if (progress.mode === 'calculator') return sceneOfCalculator(calculator, solveSettings);
  if (aside?.kind === 'example') return sceneOfPlayback(aside.playback);
  return exercise ? sceneOfExercise(exercise) : freeScene(resized([], solveSettings.columns));
}
