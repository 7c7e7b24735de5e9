import type { Solution } from '../arithmetic/solve.js';
import { check, checkNames } from '../model/check.js';
import { cardOf } from './card.js';

export interface ExplainOptions {
  /** A language tag. The default is English. */
  readonly lang?: string;
  /** By default, 2 on a soroban and 3 on any other frame. */
  readonly fingers?: 2 | 3;
}

/** The text of the tutor's card for one step. */
export interface Explanation {
  /** What the step is for. */
  readonly task: string;
  /** There is none in hex, for some steps, and in languages other than English and Chinese. */
  readonly rhyme: string | undefined;
  /** Why the beads move as they do. */
  readonly reason: string;
  /** One line for each movement of a finger. */
  readonly fingers: readonly string[];
}

/** Words each step of a solution. It throws an `AbacusError` that names a bad or unknown option. */
export function explain(solution: Solution, options: ExplainOptions = {}): Explanation[] {
  check(Array.isArray(solution?.steps) && Boolean(solution.base), solution, 'what solve() returns');
  checkNames(options, ['lang', 'fingers']);
  const { lang = 'en', fingers } = options;
  check(typeof lang === 'string', lang, 'a lang: use a language tag, such as zh-TW');
  check([undefined, 2, 3].includes(fingers), fingers, 'a number of fingers: use 2 or 3');

  const { steps, base, frame } = solution;
  return steps.map((step, index) => {
    const { task, rhyme, reasons, strokes } = cardOf(step, steps[index - 1], { base, frame, lang, fingers });
    return {
      task: task.text,
      rhyme: rhyme?.text,
      reason: reasons.map(({ text }) => text).join(' '),
      fingers: strokes.map(({ text }) => text),
    };
  });
}
