import { familyOf } from '../arithmetic/rhymes.js';
import type { Step } from '../arithmetic/step.js';
import type { Base } from '../model/settings.js';

/** What each level adds, from level 1. */
export const LEVELS = Object.freeze([
  'set',
  'earth',
  'heaven',
  'five',
  'ten',
  'mixed',
  'three-digits',
  'five-digits',
  'seven-digits',
  'products',
  'long-products',
  'quotients',
  'long-quotients',
  'square-roots',
  'cube-roots',
] as const);

export type Skill = (typeof LEVELS)[number];

export function levelOf(skill: Skill): number {
  return LEVELS.indexOf(skill) + 1;
}

/** @internal The level that teaches a step of a sum. Setting the tally is not the pupil's work. */
export function levelOfStep({ task, rule, moves }: Pick<Step, 'task' | 'rule' | 'moves'>): number {
  if (task === 'set') return levelOf('set');
  const family = familyOf(rule).slice('add-'.length);
  if (family !== 'direct') return levelOf(family as Skill);
  return levelOf(moves.some(({ rack }) => rack === 'heaven') ? 'heaven' : 'earth');
}

/** For each level, one short calculation that shows its new rule and as little else as it can. */
export const LEVEL_EXAMPLES: Readonly<Record<Skill, Readonly<Record<Base, string>>>> = {
  set: { decimal: '27', hex: '2B' },
  earth: { decimal: '1 + 3 − 2', hex: '1 + 3 − 2' },
  heaven: { decimal: '2 + 6 − 5', hex: '2 + 6 − 5' },
  five: { decimal: '4 + 3', hex: '4 + 3' },
  ten: { decimal: '8 + 7', hex: 'E + 8' },
  mixed: { decimal: '6 + 7', hex: 'A + 7' },
  'three-digits': { decimal: '248 + 175', hex: '248 + 1C5' },
  'five-digits': { decimal: '3,612 + 4,759', hex: '3612 + 4C59' },
  'seven-digits': { decimal: '251,300 + 174,800', hex: '251300 + 1C4800' },
  products: { decimal: '23 × 4', hex: '23 × 7' },
  'long-products': { decimal: '12 × 34', hex: '12 × 3A' },
  quotients: { decimal: '92 ÷ 4', hex: '8C ÷ 4' },
  'long-quotients': { decimal: '736 ÷ 32', hex: '6D6 ÷ 32' },
  'square-roots': { decimal: '√1,156', hex: '√A90' },
  'cube-roots': { decimal: '∛12,167', hex: '∛A77B' },
};
