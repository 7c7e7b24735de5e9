import type { FrameKind } from '../../model/settings.js';
import { levelOf } from '../../problems/levels.js';
import { advance, createGame, POINTS, withHelp, type Game, type Help } from './game.js';
import { withMarks, type RuleMark, type RuleStats } from './rule-stats.js';
import { favouringWeakRules } from './weak-rules.js';

export type Mode = 'calculator' | 'exercise';

/** A game, with the rules that its open problem has missed so far, if any. */
interface OpenGame extends Game {
  readonly missed?: readonly string[];
}

/** What counts against a problem, however it ends. It is saved, so that a reload cannot wipe it out. */
export interface Setbacks {
  readonly help: Help;
  readonly missed?: readonly string[];
}

/** Where a pupil is in one level. */
export type LevelProgress = Pick<OpenGame, 'earned' | 'round' | 'unassisted' | 'help' | 'missed' | 'problem'>;

/** All that is kept of a pupil from one visit to the next. */
export interface Progress {
  readonly mode: Mode;
  readonly game: OpenGame;
  /** The levels that the pupil left unfinished. Points stay with their level, and so does the open problem. */
  readonly left: Readonly<Partial<Record<number, LevelProgress>>>;
  readonly rules: RuleStats;
}

/** The `level` and the `seed` that a page opened with, where it gave them. */
export interface Asked {
  readonly level?: number;
  readonly seed?: string;
}

/**
 * A level from its start. With a seed that is a tally of zero, so that a class gets the same problems. Without
 * one there is no need to open with 0 + 73, which seldom needs the level's rule.
 */
export function startLevel(options: Pick<Game, 'level' | 'seed' | 'base' | 'list'>, isSeeded: boolean): Game {
  const { level, seed, base, list } = options;
  const game = createGame({ level, seed, base, list });
  const hasTally = !list && level >= levelOf('earth') && level < levelOf('products');
  if (isSeeded || !hasTally) return game;
  const tally = Number(createGame({ level, base, seed: `${seed} tally` }).problem?.answer);
  return createGame({ level, seed, base, tally });
}

export function atLevel(progress: Progress, level: number, isSeeded: boolean): Progress {
  const { game, left } = progress;
  if (game.list || level === game.level) return { ...progress, game: { ...game, level } };
  const { earned, round, unassisted, help, missed, problem, score } = game;
  // Without a seed, a level that is played again gets other problems.
  const start = startLevel(
    { ...game, level, seed: isSeeded ? game.seed : `${game.seed} ${score}` },
    isSeeded,
  );
  return {
    ...progress,
    game: { ...start, ...left[level], score },
    left: {
      ...without(left, level),
      [game.level]: { earned, round, unassisted, help, problem, ...(missed && { missed }) },
    },
  };
}

/** Saved progress wins over a setting, unless the teacher has changed that since. No points are lost either way. */
export function withChanges(saved: Progress, before: Asked, { level, seed }: Asked): Progress {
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

/** The same progress, unless these setbacks of its open problem are new. */
export function withSetbacks(progress: Progress, { help, missed = [] }: Setbacks): Progress {
  const helped = withHelp(progress.game, help);
  const game = missed.length > (progress.game.missed?.length ?? 0) ? { ...helped, missed } : helped;
  return game === progress.game ? progress : { ...progress, game };
}

/** The progress after the game's problem is answered or shown. */
export function afterAnswer(
  progress: Progress,
  marks: readonly RuleMark[],
  kind: FrameKind,
  isSeeded: boolean,
): Progress {
  const { problem } = progress.game;
  const rules = withMarks(progress.rules, marks);
  const answered = { ...progress.game };
  delete answered.missed;
  const advanced = advance(answered);
  const resumed = progress.left[advanced.level];
  const game =
    isSeeded || advanced.list || !problem ? advanced : favouringWeakRules(advanced, problem, rules, kind);
  return { ...progress, rules, game: { ...game, ...resumed }, left: without(progress.left, advanced.level) };
}

/** A sum of a review of weak rules adds to the score, but to no level. */
export function afterReviewAnswer(progress: Progress, marks: readonly RuleMark[], help: Help): Progress {
  const { game, rules } = progress;
  return { ...progress, rules: withMarks(rules, marks), game: { ...game, score: game.score + POINTS[help] } };
}

function without(left: Progress['left'], level: number): Progress['left'] {
  return Object.fromEntries(Object.entries(left).filter(([key]) => Number(key) !== level));
}
