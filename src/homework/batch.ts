// The codes of one text or file. Each is within its own limits, but thousands together could still freeze the page.
import { stepsExpected } from '../lists/limits.js';
import { AbacusError, catchRefusal } from '../model/error.js';
import type { Problem } from '../problems/problem.js';
import { readRecipe } from '../problems/recipe.js';
import { CodeError, unpack } from './code.js';
import { fromFields, problemsOf, toFields, type Homework } from './homework.js';
import { linesOf } from './plain-list.js';

interface Amounts {
  /** Once unpacked. */
  bytes: number;
  /** Different ones. */
  homeworks: number;
  /** The sum of `weightOf()` over those. */
  weight: number;
}

export const MOST_IN_TEXT: Amounts = { bytes: 30_000_000, homeworks: 200, weight: 100_000 };
export const MOST_IN_BACKUP: Amounts = { bytes: 60_000_000, homeworks: 1000, weight: 1_000_000 };

/** Finding a problem takes about as long as making this many digits of one. */
const WEIGHT_OF_PROBLEM = 20;
const STEPS_PER_WEIGHT = 5;
const HEAVIEST = 50_000;

/** Unpack every code and add its homework first, and only then ask for problems, so that too much is refused before the slow part. */
export class Batch {
  readonly #most: Amounts;
  readonly #used: Amounts = { bytes: 0, homeworks: 0, weight: 0 };
  /** By their fields as JSON. A class hands in the same one many times. */
  readonly #homeworks = new Map<string, Homework>();
  readonly #problems = new Map<Homework, Problem[] | AbacusError>();

  constructor(most: Amounts) {
    this.#most = most;
  }

  unpack(code: string): Promise<unknown> {
    return unpack(code, (count) => (this.#used.bytes += count));
  }

  /** The same fields always give the same object. */
  addHomework(fields: unknown): Homework {
    const homework = fromFields(fields);
    const key = JSON.stringify(toFields(homework));
    const known = this.#homeworks.get(key);
    if (known) return known;
    this.#homeworks.set(key, homework);
    this.#used.homeworks++;
    this.#used.weight += Math.min(weightOf(homework), HEAVIEST);
    return homework;
  }

  checkLimits(): void {
    const names = ['bytes', 'homeworks', 'weight'] as const;
    if (names.some((name) => this.#used[name] > this.#most[name])) throw new CodeError('too-long');
  }

  /** There are none if the options cannot be met. That is remembered too, as it can be slow to find out. */
  problemsOf(homework: Homework): Problem[] | undefined {
    const problems = this.#problems.get(homework) ?? catchRefusal(() => problemsOf(homework));
    this.#problems.set(homework, problems);
    return problems instanceof AbacusError ? undefined : problems;
  }
}

/** Roughly the digits to be worked. Ten sums of five two-digit rows weigh 300. */
function weightOf(homework: Homework): number {
  const { problems, base = 'decimal' } = homework;
  if (problems !== undefined)
    return linesOf(problems).reduce(
      (sum, line) => sum + line.length + stepsExpected(line) / STEPS_PER_WEIGHT,
      0,
    );
  const { count, rows, shapes } = readRecipe(homework, base);
  return count * (WEIGHT_OF_PROBLEM + rows * Math.max(...shapes.flat(2)));
}
