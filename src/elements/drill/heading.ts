import { drillMessages } from '../../locales/drill.js';
import type { Wording } from '../../locales/translator.js';
import type { Lengths } from '../../problems/recipe.js';
import { RULE_NAMES } from '../../problems/rule-names.js';
import type { Plan } from '../../sessions/drill/plan.js';
import { titleOf } from '../lesson/titles.js';

const RULE_TITLES = {
  earth: 'titleEarth',
  heaven: 'titleHeaven',
  five: 'titleFive',
  ten: 'titleTen',
  mixed: 'titleMixed',
} as const;

/** A title that says what a drill asks, such as "Small friends: 5 rows of 2 digits". */
export function headingOf(
  { kind, grade, recipe }: Pick<Plan, 'kind' | 'grade' | 'recipe'>,
  lang: string,
): Wording {
  const words = drillMessages.in(lang);
  // The title of a `set` worksheet asks the pupil to draw, so a drill takes the general one.
  const general = titleOf({ grade, kind: kind === 'set' ? undefined : kind }, lang);
  if (!recipe) return general;
  const write = (lengths: Lengths): string =>
    [...new Set(lengths)].map((each) => words.number(`${each}`)).join('–');
  const [first = '', second = ''] = recipe.shapes.flat().map(write);
  const title = general.text;
  switch (recipe.kind) {
    case 'sum': {
      const newest = RULE_NAMES.findLast((name) => recipe.rules.some((rule) => rule.includes(name)));
      const rows = words.number(`${recipe.rows}`);
      return words.word('headingSum', {
        title: newest ? words.say(RULE_TITLES[newest]) : title,
        rows,
        digits: first,
      });
    }
    case 'product':
      return words.word('headingDigits', { title, digits: `${first} × ${second}` });
    case 'set':
    case 'read':
      return words.word('headingDigits', { title, digits: first });
    default:
      return general;
  }
}
