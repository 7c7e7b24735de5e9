import { check, checkBase } from '../../model/check.js';
import { isWhole, type Base } from '../../model/settings.js';
import { levelProblem, MAX_TALLY } from '../../problems/level-problem.js';
import { LEVELS } from '../../problems/levels.js';
import type { Problem } from '../../problems/problem.js';
import { randomFrom } from '../../problems/random.js';

/** What a right answer scores, after each kind of help. */
export const POINTS = { none: 10, hint: 5, solution: 0 } as const;

export const POINTS_PER_LEVEL = 5 * POINTS.none;

export type Help = keyof typeof POINTS;

export interface GameOptions {
  readonly level?: number;
  /** Any text. Without one, each game differs. */
  readonly seed?: string;
  readonly base?: Base;
  /** What the first sum starts from. */
  readonly tally?: number;
  /** Problems to ask in order, in place of the levels' own. */
  readonly list?: readonly Problem[];
}

/** A pupil's game at one moment. */
export interface Game {
  readonly level: number;
  readonly seed: string;
  readonly base: Base;
  readonly list?: readonly Problem[];
  /** The problem being asked. There is none once a list is finished. */
  readonly problem?: Problem;
  /** The most help that this problem has had. */
  readonly help: Help;
  readonly score: number;
  /** Points toward the next level. */
  readonly earned: number;
  /** Problems answered; `unassisted` counts those that had no help. */
  readonly round: number;
  readonly unassisted: number;
}

export function createGame(options: GameOptions = {}): Game {
  const { level = 1, seed = `${Math.random()}`, base = 'decimal', tally = 0, list } = options;
  check(isWhole(level, 1, LEVELS.length), level, `a level from 1 to ${LEVELS.length}`);
  check(isWhole(tally, 0, MAX_TALLY), tally, 'a whole tally from 0 to one billion');
  checkBase(base);
  const game: Game = { level, seed, base, list, help: 'none', score: 0, earned: 0, round: 0, unassisted: 0 };
  return asking(game, { text: '', start: '', answer: `${tally}` });
}

/** The game once the pupil has been helped. A hint after the solution wins no points back. */
export function withHelp(game: Game, help: Help): Game {
  return POINTS[help] < POINTS[game.help] ? { ...game, help } : game;
}

/** The game after a right answer: scored, perhaps a level up, and asking the next problem. */
export function advance(game: Game): Game {
  const { problem, help, list, level } = game;
  if (!problem) return game;
  const earned = Math.min(game.earned + POINTS[help], POINTS_PER_LEVEL);
  const rises = !list && POINTS[help] > 0 && earned === POINTS_PER_LEVEL && level < LEVELS.length;
  const next: Game = {
    ...game,
    level: rises ? level + 1 : level,
    help: 'none',
    score: game.score + POINTS[help],
    earned: rises ? 0 : earned,
    round: game.round + 1,
    unassisted: game.unassisted + Number(help === 'none'),
  };
  return asking(next, problem);
}

/** Each problem has a generator of its own, so a saved game needs no generator's state. */
function asking(game: Game, last: Problem): Game {
  const { level, seed, base, list, round } = game;
  const problem = list
    ? list[round]
    : levelProblem(level, base, randomFrom(`${seed} ${level} ${round}`), last);
  return { ...game, problem };
}
