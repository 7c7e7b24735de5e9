import { check, checkBase, checkNames } from '../model/check.js';
import { refuse } from '../model/error.js';
import type { Base } from '../model/settings.js';
import { examSection } from './exam.js';
import { GRADE_RANGES, GRADES, paperOf, type Grade } from './grades.js';
import { makerFor, signedSumMaker, type Maker } from './makers.js';
import { rounded, type Problem } from './problem.js';
import { randomFrom, type Random } from './random.js';
import { readRecipe, type ProblemKind, type Recipe, type RecipeOptions } from './recipe.js';
import { answerSigns, checkBothSigns } from './signed-sum.js';
import type { Sign } from './sum.js';

export type { ProblemKind };

export interface ProblemOptions extends RecipeOptions {
  /** A whole paper. It is refused beside any of the other options but `base` and `seed`. */
  readonly grade?: Grade;
  readonly base?: Base;
  /** Any text. The same options and seed give the same problems in every release. Without one, each call differs. */
  readonly seed?: string | number;
}

/** The options that say what to ask. */
export const ASKING_OPTIONS = [
  'kind',
  'count',
  'rows',
  'digits',
  'minus',
  'rules',
  'decimals',
  'roundTo',
  'negative',
  'grade',
] as const;

export const PROBLEM_OPTIONS = [...ASKING_OPTIONS, 'base', 'seed'] as const;

/** For this many tries, a problem is passed over if its answer has had its share already. */
const TRIES_FOR_VARIETY = 8;

/** For this many tries, a problem is passed over if rounding leaves nothing of its answer. */
const TRIES_FOR_NOT_ZERO = 32;

/** The more problems there are, the longer the last few take to find. */
const TRIES_FOR_EACH_FOUND = 40;

/** Makes problems to order. It throws an `AbacusError` that names an option that is bad or cannot be met. */
export function createProblems(options: ProblemOptions = {}): Problem[] {
  checkNames(options, PROBLEM_OPTIONS);
  const { grade, base = 'decimal', seed = '', ...others } = options;
  checkBase(base);
  check(typeof seed === 'string' || typeof seed === 'number', seed, 'a seed: use text');
  check(grade === undefined || GRADES.includes(grade), grade, `a grade: use ${GRADE_RANGES}`);
  for (const [name, value] of Object.entries(others)) {
    const isOff = (name === 'decimals' && value === 0) || (name === 'negative' && value === false);
    if (grade && value !== undefined && !isOff)
      refuse('bad-setting', name, 'cannot stand beside a grade, which sets it');
  }

  const paper = grade && paperOf(grade);
  if (paper?.isExam && base === 'hex')
    refuse('bad-setting', grade, 'is only for decimal numbers, and the base is hex');
  const recipes: readonly Recipe[] = paper?.sections ?? [readRecipe(others, base)];
  const text = seed === '' ? `${Math.random()}` : `${seed}`;
  return recipes.flatMap((recipe) => {
    // With the kind in the seed, numbers to read are not the ones to draw on the same page.
    const random = randomFrom(`${text} ${recipe.kind}`);
    if (paper?.isExam) return examSection(recipe, random);
    if (recipe.negative) return makeSignedSet(recipe, base, random);
    return makeSet(makerFor(recipe, base, random), recipe);
  });
}

/** Each sign has a set of its own, so that it keeps its share even when it has few sums. */
function makeSignedSet(recipe: Recipe, base: Base, random: Random): Problem[] {
  checkBothSigns(recipe, base);
  const signs = answerSigns(recipe.count, random);
  const setFor = (wanted: Sign): Problem[] =>
    makeSet(signedSumMaker(recipe, wanted, base, random), {
      ...recipe,
      count: signs.filter((sign) => sign === wanted).length,
    });
  const [above, below] = [setFor(1), setFor(-1)];
  return signs.map((sign) => (sign > 0 ? above : below).shift() as Problem);
}

/** No problem comes twice while there are others to be had. */
function makeSet(maker: Maker, { count, roundTo }: Recipe): Problem[] {
  const problems = new Map<string, Problem>();
  const answers = new Map<string, number>();
  // The maker has shown that there is at least one, so the search for the first does not give up.
  const givesUp = (tries: number): boolean =>
    problems.size > 0 && tries >= maker.patience + TRIES_FOR_EACH_FOUND * problems.size;
  for (let tries = 0; problems.size < count && !givesUp(tries); tries++) {
    const exact = maker.make(problems.size, tries);
    if (!exact || problems.has(exact.text)) continue;
    const problem = rounded(exact, roundTo);
    if (tries < TRIES_FOR_NOT_ZERO && problem.answer === '0') continue;
    const uses = answers.get(problem.answer) ?? 0;
    if (tries < TRIES_FOR_VARIETY && uses > problems.size / 20) continue;
    problems.set(problem.text, problem);
    answers.set(problem.answer, uses + 1);
    tries = -1;
  }
  const different = [...problems.values()];
  return Array.from({ length: count }, (_, index) => different[index % different.length] as Problem);
}
