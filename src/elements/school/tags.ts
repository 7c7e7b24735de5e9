// A homework as the properties and the markup of the other tags.
import type { Homework } from '../../homework/homework.js';
import { readRecipe } from '../../problems/recipe.js';
import { headingOf as headingOfPlan } from '../drill/heading.js';
import type { SchoolView } from './view.js';

/** The school has set the language already. A frame that the teacher has not chosen is the pupil's own. */
export function drillOf(homework: Homework, { frame, look }: Pick<SchoolView, 'frame' | 'look'>): object {
  const properties = Object.entries(homework).filter(([name]) => name !== 'lang');
  return { ...(homework.base !== 'hex' && { frame }), look, ...Object.fromEntries(properties) };
}

/** Whether the drill shows a keypad, which needs more height than a phone has when it is held sideways. */
export function isTyped({ answerBy, kind, grade }: Homework): boolean {
  return answerBy === 'keypad' || kind === 'read' || (!answerBy && grade?.startsWith('flash') === true);
}

/** The teacher's title, or else the one that the drill would give. */
export function headingOf(homework: Homework, lang: string): string {
  const { heading = '', problems, kind, grade, base = 'decimal' } = homework;
  const recipe = problems || grade ? undefined : readRecipe(homework, base);
  return heading.trim() || headingOfPlan({ kind: recipe?.kind ?? kind, grade, recipe }, lang).text;
}

/** For a teacher's own page. */
export function markupOf(homework: Homework): string {
  const escape = (text: string): string =>
    text.replace(/[&"<>\n]/g, (character) => `&#${character.charCodeAt(0)};`);
  const attributes = Object.entries(homework)
    .filter(([, value]) => value !== false)
    .map(
      ([name, value]) =>
        name.replace(/[A-Z]/g, '-$&').toLowerCase() + (value === true ? '' : `="${escape(`${value}`)}"`),
    );
  return `<suan-pan-drill ${attributes.join(' ')}></suan-pan-drill>`;
}
