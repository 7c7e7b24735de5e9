// The worksheet and the drill take the same attributes, and must make the same problems of them.
import { parseProblems, type Mistake } from '../../lists/parse-problems.js';
import { AbacusError, catchRefusal } from '../../model/error.js';
import type { Base } from '../../model/settings.js';
import { createProblems, type ProblemKind, type ProblemOptions } from '../../problems/create.js';
import type { Grade } from '../../problems/grades.js';
import type { Problem } from '../../problems/problem.js';
import type { Settings } from '../shared/settings.js';

/** The attributes that are options of `createProblems()`, which must be told only of those that were given. */
const OPTIONS = ['kind', 'count', 'rows', 'digits', 'minus', 'rules', 'grade'] as const;

interface Host extends Pick<ProblemOptions, (typeof OPTIONS)[number]> {
  readonly base: Base;
  readonly problems: string;
  readonly decimalComma: boolean;
}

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

export function sourceOf(host: Host, settings: Settings): ProblemSource {
  const { base, problems, decimalComma, kind, grade } = host;
  const given = OPTIONS.filter((name) => settings.isGiven(name) && host[name] !== '');
  const options: ProblemOptions = { base, ...Object.fromEntries(given.map((name) => [name, host[name]])) };
  return problems.trim()
    ? { options: { base }, ownList: problems, decimalComma, kind: options.kind }
    : { options, kind, grade };
}

export function problemsFrom({ options, ownList, decimalComma }: ProblemSource, seed: string): MadeProblems {
  if (ownList) return parseProblems(ownList, options.base, { decimalComma });
  const made = catchRefusal(() => createProblems({ ...options, seed }));
  return made instanceof AbacusError
    ? { problems: [], mistakes: [], refusal: made }
    : { problems: made, mistakes: [] };
}

/** Short enough to copy from paper, with no letter that looks like a digit. */
export function randomSeed(): string {
  const characters = 'abcdefghjkmnpqrstuvwxyz23456789';
  return Array.from({ length: 5 }, () => characters[Math.floor(Math.random() * characters.length)]).join('');
}
