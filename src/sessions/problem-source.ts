// The worksheet and the drill take the same attributes, and must make the same problems of them.
import type { Mistake } from '../lists/mistake.js';
import { parseProblems } from '../lists/parse-problems.js';
import { AbacusError, catchRefusal } from '../model/error.js';
import { createProblems, type ProblemKind, type ProblemOptions } from '../problems/create.js';
import type { Grade } from '../problems/grades.js';
import type { Problem } from '../problems/problem.js';

/** Where an element's problems come from. */
export interface ProblemSource {
  readonly options: ProblemOptions;
  /** A teacher's own problems, which take the place of the options. */
  readonly ownList?: string;
  readonly decimalComma?: boolean;
  /** An own list has a kind only if the teacher gives one, and never a grade. */
  readonly kind?: ProblemKind;
  readonly grade?: Grade;
}

export interface MadeProblems {
  readonly problems: readonly Problem[];
  readonly mistakes: readonly Mistake[];
  readonly refusal?: AbacusError;
}

export function problemsFrom({ options, ownList, decimalComma }: ProblemSource, seed: string): MadeProblems {
  const { base, roundTo, negative } = options;
  const made = catchRefusal(() =>
    ownList
      ? parseProblems(ownList, base, { decimalComma, roundTo, negative })
      : { problems: createProblems({ ...options, seed }), mistakes: [] },
  );
  return made instanceof AbacusError ? { problems: [], mistakes: [], refusal: made } : made;
}
