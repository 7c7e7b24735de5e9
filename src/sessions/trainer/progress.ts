import type { RuleMark } from '../../judge/position.js';
import type { FrameKind } from '../../model/settings.js';
import { levelOf } from '../../problems/levels.js';
import { advance, createGame, POINTS, type Game, type Help } from './game.js';
import { withMarks, type RuleStats } from './rule-stats.js';
import { favouringWeakRules } from './weak-rules.js';

export type Mode = 'calculator' | 'exercise';

/** Where a pupil is in one level. */
export type LevelProgress = Pick<Game, 'earned' | 'round' | 'unassisted' | 'help' | 'problem'>;

/** All that is kept of a pupil from one visit to the next. */
export interface Progress {
  readonly mode: Mode;
  readonly game: Game;
  /** The levels that the pupil left unfinished. Points stay with their level, and so does the open problem. */
  readonly left: Readonly<Partial<Record<number, LevelProgress>>>;
  readonly rules: RuleStats;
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
  const { earned, round, unassisted, help, problem, score } = game;
  // Without a seed, a level that is played again gets other problems.
  const start = startLevel(
    { ...game, level, seed: isSeeded ? game.seed : `${game.seed} ${score}` },
    isSeeded,
  );
  return {
    ...progress,
    game: { ...start, ...left[level], score },
    left: { ...without(left, level), [game.level]: { earned, round, unassisted, help, problem } },
  };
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
  const advanced = advance(progress.game);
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
