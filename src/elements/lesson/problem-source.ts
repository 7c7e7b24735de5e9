import type { Base } from '../../model/settings.js';
import type { ProblemOptions } from '../../problems/create.js';
import type { ProblemSource } from '../../sessions/problem-source.js';
import type { Settings } from '../shared/settings.js';

/** The attributes that are options of `createProblems()`, which must be told only of those that were given. */
const OPTIONS = ['kind', 'count', 'rows', 'digits', 'minus', 'rules', 'grade'] as const;

interface Host extends Pick<ProblemOptions, (typeof OPTIONS)[number]> {
  readonly base: Base;
  readonly problems: string;
  readonly decimalComma: boolean;
}

export function sourceOf(host: Host, settings: Settings): ProblemSource {
  const { base, problems, decimalComma, kind, grade } = host;
  const given = OPTIONS.filter((name) => settings.isGiven(name) && host[name] !== '');
  const options: ProblemOptions = { base, ...Object.fromEntries(given.map((name) => [name, host[name]])) };
  return problems.trim()
    ? { options: { base }, ownList: problems, decimalComma, kind: options.kind }
    : { options, kind, grade };
}

/** Short enough to copy from paper, with no letter that looks like a digit. */
export function randomSeed(): string {
  const characters = 'abcdefghjkmnpqrstuvwxyz23456789';
  return Array.from({ length: 5 }, () => characters[Math.floor(Math.random() * characters.length)]).join('');
}
