import { SolveError } from '../arithmetic/error.js';
import { familyOf } from '../arithmetic/rhymes.js';
import type { Step } from '../arithmetic/step.js';
import { trySolve } from '../arithmetic/try-solve.js';
import { AbacusError } from '../model/error.js';
import type { Base } from '../model/settings.js';
import { levelOfStep, LEVELS } from './levels.js';

export type RuleName = 'earth' | 'heaven' | 'five' | 'ten' | 'mixed';

/** In the order that they are taught. */
export const RULE_NAMES: readonly RuleName[] = ['earth', 'heaven', 'five', 'ten', 'mixed'];

/** The rules for adding and subtracting one digit. The other steps of a method are not learnt by heart. */
export function isSumRule(rule: string): boolean {
  return /^(add|sub)-(direct|five|ten|mixed)$/.test(familyOf(rule));
}

export function nameOfRule({ rule, moves }: Pick<Step, 'rule' | 'moves'>): RuleName {
  return LEVELS[levelOfStep({ rule, moves, task: 'add' }) - 1] as RuleName;
}

/** The rules that working an expression needs after its first number is set, in teaching order. */
export function rulesOf(expression: string, base: Base = 'decimal'): RuleName[] {
  const solution = trySolve(expression, { base });
  if (solution instanceof SolveError) throw new AbacusError('bad-setting', solution.input, solution.message);
  const needed = solution.steps.filter(({ task, rule }) => task !== 'set' && isSumRule(rule)).map(nameOfRule);
  return RULE_NAMES.filter((name) => needed.includes(name));
}
