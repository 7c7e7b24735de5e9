import type { Base } from '../../model/settings.js';
import { ASKING_OPTIONS, type ProblemOptions } from '../../problems/create.js';
import type { ProblemSource } from '../../sessions/problem-source.js';
import type { Settings } from '../shared/settings.js';

interface Host extends Pick<ProblemOptions, (typeof ASKING_OPTIONS)[number]> {
  readonly base: Base;
  readonly problems: string;
  readonly decimalComma: boolean;
}

export function sourceOf(host: Host, settings: Settings): ProblemSource {
  const { base, problems, decimalComma, kind, grade } = host;
  const isGiven = (name: string): boolean => settings.isGiven(name === 'roundTo' ? 'round-to' : name);
  // `createProblems()` must be told only of the options that were given.
  // A framework writes an empty text or `false` for what it does not want.
  const given = ASKING_OPTIONS.filter((name) => isGiven(name) && host[name] !== '' && host[name] !== false);
  const options: ProblemOptions = { base, ...Object.fromEntries(given.map((name) => [name, host[name]])) };
  const { roundTo, negative } = options;
  return problems.trim()
    ? { options: { base, roundTo, negative }, ownList: problems, decimalComma, kind: options.kind }
    : { options, kind, grade };
}
