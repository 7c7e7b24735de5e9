// Problems that are chosen for the rules that a pupil finds hard.
import { solve } from '../../arithmetic/solve.js';
import { isWhole, RADIX, type Base, type FrameKind } from '../../model/settings.js';
import { levelProblem, MAX_TALLY, sumOf } from '../../problems/level-problem.js';
import { levelOf, levelOfStep } from '../../problems/levels.js';
import { stepsGiven, type Problem } from '../../problems/problem.js';
import { randomFrom, type Random } from '../../problems/random.js';
import { ruleTable, type RuleEntry } from '../../problems/rule-table.js';
import type { Game } from './game.js';
import { weaknessOf, weakRules, type RuleStats } from './rule-stats.js';

/** Of a hundred problems, how many favour a rule that was just missed. The rest keep the level varied. */
const MOST_ON_WEAK_RULES = 80;

/**
 * How many of the level's own problems to try for one that needs the rule. Small sums are slow to draw, because
 * most would need a later rule, and one can be made to order.
 */
const TRIES = { smallSums: 6, others: 30 };

const REVIEW_LENGTH = 5;

/** The game asking a problem that needs one of the pupil's weak rules, or as it is. `last` was just answered. */
export function favouringWeakRules(game: Game, last: Problem, stats: RuleStats, kind: FrameKind): Game {
  const { seed, level, round, base } = game;
  // The last word keeps these draws apart from the level's own.
  const random = randomFrom(`${seed} ${level} ${round} lean`);
  const chance = random(100);
  const wanted = weakEntries(stats, kind).filter(
    (entry) => isTaught(entry, level) && chance < MOST_ON_WEAK_RULES * weaknessOf(stats[entry.rule]),
  );
  if (wanted.length === 0) return game;
  const needsOne = (problem: Problem): boolean =>
    rulesIn(problem, base).some((rule) => wanted.some((each) => each.rule === rule));

  // A running tally may have no digit that calls for the rule. A sum that leaves one is the next best.
  let preparing: Problem | undefined;
  const most = addsSmallNumbers(level) ? TRIES.smallSums : TRIES.others;
  for (let tries = 0; tries < most; tries++) {
    const problem = levelProblem(level, base, random, last);
    if (needsOne(problem)) return { ...game, problem };
    if (wanted.some(({ digits }) => digits.includes(Number(problem.answer) % RADIX[base])))
      preparing ??= problem;
  }
  const problem = wanted
    .map((entry) => sumOnTally(entry, last, level, base))
    .find((each) => each && needsOne(each));
  return { ...game, problem: problem ?? preparing ?? game.problem };
}

/** A few short sums, each for one weak rule, the weakest first. */
export function reviewSums(stats: RuleStats, kind: FrameKind, random: Random): Problem[] {
  const entries = weakEntries(stats, kind);
  const radix = RADIX[kind.base];
  return Array.from({ length: entries.length && REVIEW_LENGTH }, (_, index) => {
    const { change, digits } = entries[index % entries.length] as RuleEntry;
    // From 1 to 3 tens, a carry or a borrow is one earth bead. Counting them keeps neighbours apart.
    const tally = radix * (1 + (index % 3)) + (digits[random(digits.length)] ?? 0);
    return sumOf(tally, change, kind.base);
  });
}

export function weakEntries(stats: RuleStats, kind: FrameKind): RuleEntry[] {
  return weakRules(stats).flatMap((rule) => ruleTable(kind).find((entry) => entry.rule === rule) ?? []);
}

/** Setting a number, at level 1, already takes every direct addition. */
function isTaught({ family, step }: RuleEntry, level: number): boolean {
  return level === levelOf('set') ? family === 'add-direct' : levelOfStep({ ...step, task: 'add' }) <= level;
}

function addsSmallNumbers(level: number): boolean {
  return level >= levelOf('earth') && level <= levelOf('mixed');
}

function rulesIn(problem: Problem, base: Base): string[] {
  const solution = solve(problem.text, { base });
  return solution.steps.slice(stepsGiven(problem, solution)).map(({ rule }) => rule);
}

/** The rule by itself on the tally's ones, at the levels that add small numbers, if it needs no later rule. */
function sumOnTally(
  { change }: RuleEntry,
  { answer }: Problem,
  level: number,
  base: Base,
): Problem | undefined {
  if (!addsSmallNumbers(level) || !isWhole(Number(answer) + change, 1, MAX_TALLY)) return undefined;
  const problem = sumOf(Number(answer), change, base);
  return solve(problem.text, { base }).steps.every((step) => levelOfStep(step) <= level)
    ? problem
    : undefined;
}
