// The trainer's entries in the store. Version 1 has no `levels` or `rules`, and version 2 no `asked`.
import { SolveError } from '../../arithmetic/error.js';
import { isWhole } from '../../model/settings.js';
import { MAX_TALLY } from '../../problems/level-problem.js';
import { levelOf, LEVELS } from '../../problems/levels.js';
import { solveProblem, writeWhole } from '../../problems/problem.js';
import { isSumRule } from '../../problems/rule-names.js';
import { isRecord, type Json, type Store } from '../store.js';
import { POINTS, POINTS_PER_LEVEL, type Game, type Help } from './game.js';
import type { Asked, LevelProgress, Progress } from './progress.js';
import type { RuleStats } from './rule-stats.js';

/** Each list that is edited leaves a game behind. Past either limit, a new list pushes out the least recent. */
const MOST_LISTS = { count: 50, characters: 500_000 };

/** Each base and each list has a game of its own, so that pages which share a key cannot erase one another's. */
function nameOf({ base, list }: Game): string {
  return list ? `${base}; ${list.map(({ text }) => text).join('; ')}` : base;
}

/** The game's own entry, unchecked. */
export function entryOf({ games }: Store, game: Game): unknown {
  return games[nameOf(game)];
}

/** What the page asked for when this game was saved. An older save does not say. */
export function askedOf(stored: Store, game: Game): Asked | undefined {
  const saved = entryOf(stored, game);
  return isRecord(saved) && isRecord(saved.asked) ? saved.asked : undefined;
}

/** The progress in a store. What that does not hold stays as it is in `fresh`. */
export function restore(stored: Store, fresh: Progress): Progress | 'damaged' {
  const rules = stored.rules[fresh.game.base] ?? {};
  if (!isRuleStats(rules)) return 'damaged';
  const saved = entryOf(stored, fresh.game);
  if (saved === undefined) return { ...fresh, rules };
  if (!isRecord(saved)) return 'damaged';

  const { mode, level, score, levels = {} } = saved;
  const isSound = isWhole(level, 1, LEVELS.length) && isWhole(score, 0, Infinity) && isRecord(levels);
  if (!isSound || (mode !== 'calculator' && mode !== 'exercise')) return 'damaged';
  const place = placeIn(saved, { ...fresh.game, level });
  const left = Object.entries(levels).map(([key, each]) => [
    key,
    placeIn(each, { ...fresh.game, level: Number(key) }),
  ]);
  if (!place || left.some(([, each]) => !each)) return 'damaged';
  return { mode, game: { ...fresh.game, level, score, ...place }, left: Object.fromEntries(left), rules };
}

function isRuleStats(value: unknown): value is RuleStats {
  const isCounts = (record: unknown): boolean =>
    isRecord(record) &&
    [record.right, record.missed, record.streak].every((count) => isWhole(count, 0, Infinity));
  return (
    isRecord(value) && Object.entries(value).every(([rule, record]) => isSumRule(rule) && isCounts(record))
  );
}

function placeIn(saved: unknown, { base, list, level }: Game): LevelProgress | undefined {
  if (!isRecord(saved) || !isWhole(level, 1, LEVELS.length)) return undefined;
  const { earned, round, unassisted, help, missed = [], tally, problem: text } = saved;
  const isSound =
    isWhole(earned, 0, POINTS_PER_LEVEL) &&
    isWhole(round, 0, list?.length ?? Infinity) &&
    isWhole(unassisted, 0, round) &&
    Object.keys(POINTS).includes(help as string) &&
    Array.isArray(missed) &&
    missed.every((rule) => typeof rule === 'string' && isSumRule(rule));
  if (!isSound) return undefined;
  const counts = { earned, round, unassisted, help: help as Help, ...(missed.length > 0 && { missed }) };
  if (list) return { ...counts, problem: list[round] };

  // The answer is worked again and not stored, so damage cannot make a wrong one right.
  if (typeof text !== 'string' || !isWhole(tally, 0, MAX_TALLY)) return undefined;
  const solution = solveProblem(text, base);
  if (solution instanceof SolveError || solution.remainder !== '0') return undefined;
  const most = level < levelOf('products') ? MAX_TALLY : Infinity;
  const isOnTally = ['+', '−'].some((sign) => text.startsWith(`${writeWhole(tally, base)} ${sign} `));
  const fits = isWhole(Number(solution.value), 0, most) && (!tally || isOnTally);
  return fits ? { ...counts, problem: { text, start: `${tally}`, answer: solution.value } } : undefined;
}

/** The store with this progress in it. */
export function withProgress(stored: Store, { mode, game, left, rules }: Progress, asked: Asked): Store {
  const name = nameOf(game);
  const others = Object.entries(stored.games).filter(([each]) => each !== name);
  const kept = game.list && !(name in stored.games) ? withRoomForList(others) : others;
  const levels = Object.fromEntries(
    Object.entries(left).map(([level, place]) => [level, place && written(place)]),
  );
  const saved = {
    mode,
    level: game.level,
    score: game.score,
    ...written(game),
    levels,
    asked: { ...askedOf(stored, game), ...asked },
  };
  return {
    ...stored,
    games: Object.fromEntries([...kept, [name, saved]]),
    rules: { ...stored.rules, [game.base]: rules },
  };
}

function written({ earned, round, unassisted, help, missed, problem }: LevelProgress): Json {
  return {
    earned,
    round,
    unassisted,
    help,
    missed,
    tally: Number(problem?.start ?? 0),
    problem: problem?.text,
  };
}

function withRoomForList(games: [name: string, saved: unknown][]): [string, unknown][] {
  const lists = games.map(([name]) => name).filter((name) => name.includes(';'));
  const isFull = (): boolean =>
    lists.length >= MOST_LISTS.count || lists.join().length > MOST_LISTS.characters;
  const dropped = new Set<string | undefined>();
  while (isFull()) dropped.add(lists.shift());
  return games.filter(([name]) => !dropped.has(name));
}
