// The trainer as the session runner sees it: how its session follows the page's settings, and what is saved.
import { parseProblems, type Mistake } from '../../lists/parse-problems.js';
import type { Problem } from '../../problems/problem.js';
import type { Lesson } from '../runner.js';
import type { SolveSettings } from '../solve-settings.js';
import { atLevel, startLevel, type LevelProgress, type Mode, type Progress } from './progress.js';
import { askedOf, entryOf, restore, withProgress, type Asked } from './saved-progress.js';
import { reduceTrainer, startTrainer, type TrainerAction } from './session.js';
import type { TrainerSession } from './state.js';

export interface TrainerRequest {
  readonly solveSettings: SolveSettings;
  readonly mode: Mode;
  /** There is none until the page gives one, or the pupil leaves level 1. */
  readonly level?: number;
  readonly seed: string;
  /** It stands in where the page gives no seed. */
  readonly ownSeed: string;
  readonly problems: string;
  readonly decimalComma: boolean;
  readonly storageKey: string;
}

export interface TrainerLesson extends TrainerSession {
  readonly request: TrainerRequest;
  readonly asked: Asked;
  readonly mistakes: readonly Mistake[];
}

export const trainerLesson: Lesson<TrainerLesson, TrainerAction> = {
  start(request, now, before) {
    const { solveSettings, seed, problems, decimalComma } = request;
    const parsed = problems.trim()
      ? parseProblems(problems, solveSettings.base, { decimalComma })
      : undefined;
    // The element's `level` follows the pupil, and then it is no longer what the page asked for.
    const level = before && request.level === before.progress.game.level ? before.asked.level : request.level;
    const progress = freshProgress(request, request.level, parsed?.problems);
    return {
      ...startTrainer(progress, solveSettings, seed !== '', now),
      request,
      asked: { ...(level && { level }), ...(seed && { seed }) },
      mistakes: parsed?.mistakes ?? [],
    };
  },

  follow(lesson, request, now) {
    const { request: before } = lesson;
    const workOf = ({ solveSettings, seed, problems, decimalComma }: TrainerRequest): string =>
      JSON.stringify([solveSettings.base, seed, problems, decimalComma]);
    if (workOf(request) !== workOf(before)) return undefined;
    const { solveSettings, level, mode } = request;
    const actions: TrainerAction[] = [];
    if (JSON.stringify(solveSettings) !== JSON.stringify(before.solveSettings))
      actions.push({ type: 'solve-settings', solveSettings });
    if (level !== before.level) actions.push({ type: 'level', level: level ?? 1 });
    if (mode !== before.mode) actions.push({ type: 'mode', mode });
    return actions.reduce((each, action) => reduce(each, action, now), { ...lesson, request });
  },

  reduce,

  wakeAt: ({ wakeAt }) => wakeAt,

  saving: {
    workOf: ({ progress }) => progress,

    entryOf(store, lesson) {
      const { game } = lesson.progress;
      const entry = hasNothingToAsk(lesson) ? undefined : entryOf(store, game);
      return entry === undefined ? undefined : [entry, store.rules[game.base]];
    },

    load(store, lesson, reason, now) {
      const { request, asked, progress, solveSettings, isSeeded } = lesson;
      if (hasNothingToAsk(lesson)) return lesson;
      const fresh = reason === 'opening' ? progress : freshProgress(request, asked.level, progress.game.list);
      const saved = restore(store, fresh);
      if (saved === 'damaged') return saved;
      if (reason === 'conflict') return lesson;
      if (reason === 'changed') return reduce(lesson, { type: 'adopt', progress: saved }, now);
      const updated = withChanges(saved, askedOf(store, fresh.game) ?? asked, asked);
      return { ...lesson, ...startTrainer(updated, solveSettings, isSeeded, now) };
    },

    save: (store, lesson) =>
      hasNothingToAsk(lesson) ? store : withProgress(store, lesson.progress, lesson.asked),
  },
};

function reduce(lesson: TrainerLesson, action: TrainerAction, now: number): TrainerLesson {
  return { ...lesson, ...reduceTrainer(lesson, action, now) };
}

/** An empty list has no progress, and its name would be that of the levels' game. */
function hasNothingToAsk({ progress }: TrainerLesson): boolean {
  return progress.game.list?.length === 0;
}

function freshProgress(
  { solveSettings: { base }, mode, seed, ownSeed }: TrainerRequest,
  level = 1,
  list?: readonly Problem[],
): Progress {
  const game = startLevel({ level, base, list, seed: seed || ownSeed }, seed !== '');
  return { mode, game, left: {}, rules: {} };
}

/** Saved progress wins over a setting, unless the teacher has changed that since. No points are lost either way. */
function withChanges(saved: Progress, before: Asked, { level, seed }: Asked): Progress {
  const progress = seed !== undefined && seed !== before.seed ? withFirstProblems(saved) : saved;
  return level !== undefined && level !== before.level
    ? atLevel(progress, level, seed !== undefined)
    : progress;
}

/** Every level starts from its first problem, as it does for the rest of the class. */
function withFirstProblems(progress: Progress): Progress {
  const { game, left } = progress;
  if (game.list) return progress;
  const restart = (level: number, earned = 0): LevelProgress => {
    const { round, unassisted, help, problem } = startLevel({ ...game, level }, true);
    return { earned, round, unassisted, help, problem };
  };
  const levels = Object.entries(left).map(([level, each]) => [level, restart(Number(level), each?.earned)]);
  const first = startLevel(game, true);
  return {
    ...progress,
    game: { ...first, earned: game.earned, score: game.score },
    left: Object.fromEntries(levels),
  };
}
