// The trainer as the session controller sees it: how its session follows the page's settings, and what is saved.
import type { Mistake } from '../../lists/mistake.js';
import { parseProblems } from '../../lists/parse-problems.js';
import type { Problem } from '../../problems/problem.js';
import type { Lesson } from '../lesson.js';
import type { SolveSettings } from '../solve-settings.js';
import { startLevel, withChanges, type Asked, type Mode, type Progress } from './progress.js';
import { askedOf, entryOf, restore, withProgress } from './saved-progress.js';
import { reduceTrainer, startTrainer, type TrainerAction } from './session.js';
import type { TrainerSession } from './state.js';

interface TrainerRequest {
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
    const list = problems.trim() ? parseProblems(problems, solveSettings.base, { decimalComma }) : undefined;
    // The element's `level` follows the pupil, and then it is no longer what the page asked for.
    const level = before && request.level === before.progress.game.level ? before.asked.level : request.level;
    const asked = { ...(level && { level }), ...(seed && { seed }) };
    const progress = freshProgress(request, request.level, list?.problems);
    const session = startTrainer(progress, solveSettings, seed !== '', now);
    return { ...session, request, asked, mistakes: list?.mistakes ?? [] };
  },

  follow(lesson, changed, now) {
    const { solveSettings, level = 1, mode } = lesson.request;
    if (changed('seed', 'problems', 'decimalComma') || solveSettings.base !== lesson.solveSettings.base)
      return undefined;
    const actions: TrainerAction[] = [];
    if (changed('solveSettings')) actions.push({ type: 'solve-settings', solveSettings });
    if (changed('level')) actions.push({ type: 'level', level });
    if (changed('mode')) actions.push({ type: 'mode', mode });
    return actions.reduce((each, action) => trainerLesson.reduce(each, action, now), lesson);
  },

  reduce: (lesson, action, now) => ({ ...lesson, ...reduceTrainer(lesson, action, now) }),
  wakeAt: ({ wakeAt }) => wakeAt,

  saving: {
    workOf: ({ progress }) => progress,

    entryOf(store, { progress: { game } }) {
      const entry = entryOf(store, game);
      return entry === undefined ? undefined : [entry, store.rules[game.base]];
    },

    load(store, lesson, isOpening, now) {
      const { request, asked, progress, solveSettings, isSeeded } = lesson;
      const fresh = isOpening ? progress : freshProgress(request, asked.level, progress.game.list);
      const saved = restore(store, fresh);
      if (saved === 'damaged') return saved;
      if (!isOpening) return trainerLesson.reduce(lesson, { type: 'adopt', progress: saved }, now);
      const updated = withChanges(saved, askedOf(store, fresh.game) ?? asked, asked);
      return { ...lesson, ...startTrainer(updated, solveSettings, isSeeded, now) };
    },

    // A trainer that only stood open while storage was full must not write over another's points.
    merge: (own, saved, isRefused) =>
      isRefused && own.progress.game.score >= saved.progress.game.score ? own : saved,

    save: (store, { progress, asked }) =>
      progress.game.list?.length === 0 ? store : withProgress(store, progress, asked),
  },
};

function freshProgress(request: TrainerRequest, level = 1, list?: readonly Problem[]): Progress {
  const { solveSettings, mode, seed, ownSeed } = request;
  const game = startLevel({ level, base: solveSettings.base, list, seed: seed || ownSeed }, seed !== '');
  return { mode, game, left: {}, rules: {} };
}
