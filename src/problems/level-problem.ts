import { solve } from '../arithmetic/solve.js';
import { RADIX, type Base } from '../model/settings.js';
import { levelOf, levelOfStep, LEVELS, type Skill } from './levels.js';
import { writeWhole, type Problem } from './problem.js';
import type { Random } from './random.js';

export const MAX_TALLY = 1_000_000_000;

/** How many random sums to try for one that needs the level's new rule. */
const TRIES = 40;

/** The fewest and the most digits that a level adds to the tally. */
const DIGITS: Partial<Record<Skill, [number, number]>> = {
  'three-digits': [3, 3],
  'five-digits': [4, 5],
  'seven-digits': [6, 7],
};

/** The problem after `last`, whose answer is the tally. */
export function levelProblem(level: number, base: Base, random: Random, last: Problem): Problem {
  const skill = LEVELS[level - 1] as Skill;
  const radix = RADIX[base];
  const write = (number: number): string => writeWhole(number, base);
  const number = (fewest: number, most = fewest): number => {
    const least = radix ** (fewest - 1 + random(most - fewest + 1));
    return least + random(least * (radix - 1));
  };
  // A factor that ends in 0 or 1 would hardly be worked at all.
  const factor = (fewest: number, most?: number): number => {
    const drawn = number(fewest, most);
    return drawn % radix > 1 ? drawn : factor(fewest, most);
  };
  const quotient = (by: number): string => `${write(by * factor(2))} ÷ ${write(by)}`;
  const fresh: Partial<Record<Skill, () => string>> = {
    set: () => write(number(random(3) ? 2 : 1, 3)),
    products: () => `${write(factor(2))} × ${write(factor(1))}`,
    'long-products': () => `${write(factor(2, 3))} × ${write(factor(2))}`,
    quotients: () => quotient(factor(1)),
    'long-quotients': () => quotient(factor(2)),
    'square-roots': () => `√${write(factor(2) ** 2)}`,
    'cube-roots': () => `∛${write(factor(2) ** 3)}`,
  };

  const text = fresh[skill]?.();
  if (text === last.text) return levelProblem(level, base, random, last);
  if (text) return { text, start: '0', answer: solve(text, { base }).value };

  const tally = Number(last.answer);
  const drawn = Array.from(
    { length: TRIES },
    () => (random(5) < 3 ? 1 : -1) * number(...(DIGITS[skill] ?? [random(3) ? 2 : 1, 2])),
  );
  // One earth bead can always be added to the ones, or taken from some column, so these never all fail.
  const sure = Array.from({ length: 20 }, (_, index) => (index % 2 ? -1 : 1) * radix ** (index >> 1));
  // Undoing the last sum, or going back to zero, would be no fun.
  const varied = drawn.filter((change) => ![last.start, '0'].includes(`${tally + change}`));
  return bestSum(level, base, tally, [...varied, ...sure]);
}

export function sumOf(tally: number, change: number, base: Base): Problem {
  const text = `${writeWhole(tally, base)} ${change < 0 ? '−' : '+'} ${writeWhole(Math.abs(change), base)}`;
  return { text, start: `${tally}`, answer: `${tally + change}` };
}

/** The first sum that needs the level's new rule and none later; failing that, the first that needs none later. */
function bestSum(level: number, base: Base, tally: number, changes: readonly number[]): Problem {
  let easier: Problem | undefined;
  for (const change of changes) {
    if (tally + change < 0 || tally + change > MAX_TALLY) continue;
    const problem = sumOf(tally, change, base);
    const hardest = Math.max(...solve(problem.text, { base }).steps.map(levelOfStep));
    if (hardest === level || level > levelOf('mixed')) return problem;
    if (hardest < level) easier ??= problem;
  }
  return easier as Problem;
}
