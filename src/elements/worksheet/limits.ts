// How much one tag may print. More would keep a school laptop busy for a long time.
import { AbacusError, catchRefusal } from '../../model/error.js';
import type { Base } from '../../model/settings.js';
import type { ProblemOptions } from '../../problems/create.js';
import { paperOf } from '../../problems/grades.js';
import { isOnlyNumber } from '../../problems/problem.js';
import { readRecipe, type Recipe } from '../../problems/recipe.js';
import { LEAST_COLUMNS } from '../../model/settings.js';
import { frameForAnswers } from '../../problems/answer-frame.js';
import type { Sheet } from './sheets.js';

/** On all the sheets together, by the key of the message that refuses more. */
export const LIMITS = { tooManyProblems: 6000, tooManyRows: 30_000 };

export type Excess = keyof typeof LIMITS;

/** A figure is much slower to draw than text. At this rate, 60 sheets of 20 figures of 5 columns still print. */
const ROWS_IN_A_COLUMN = 5;

/** What is on one sheet. */
interface Size {
  readonly problems: number;
  readonly rows: number;
}

/** The limit that so many copies would pass, if any. */
export function excessOf({ problems, rows }: Size, copies: number): Excess | undefined {
  if (problems * copies > LIMITS.tooManyProblems) return 'tooManyProblems';
  return rows * copies > LIMITS.tooManyRows ? 'tooManyRows' : undefined;
}

/** The size of a sheet that is not made yet. Bad options make nothing. */
export function sizeOfOptions({ grade, base = 'decimal', ...options }: ProblemOptions): Size {
  const recipes = grade ? paperOf(grade).sections : catchRefusal(() => [readRecipe(options, base)]);
  const sizes = recipes instanceof AbacusError ? [] : recipes.map(sizeOfRecipe);
  const total = (key: keyof Size): number => sizes.reduce((sum, size) => sum + size[key], 0);
  return { problems: total('problems'), rows: total('rows') };
}

function sizeOfRecipe({ kind, count, rows, shapes, decimals = 0 }: Recipe): Size {
  // A figure of 0.25 has a column for its zero too.
  const digits = Math.max(decimals + 1, ...shapes.map(([[, most]]) => most));
  const isFigure = kind === 'read' || kind === 'set';
  const each = isFigure ? ROWS_IN_A_COLUMN * Math.max(digits, LEAST_COLUMNS) : kind === 'sum' ? rows : 1;
  return { problems: count, rows: count * each };
}

/** The size of a teacher's own list. Figures that stand together are all as wide as the widest. */
export function sizeOfSheet({ problems, rows }: Sheet, base: Base): Size {
  const figures = problems.filter((problem, index) => !rows[index] && isOnlyNumber(problem, base));
  const columns = frameForAnswers(figures, { base, frame: '2/5' }).beads.length;
  const lines = rows.reduce((sum, each) => sum + (each?.length ?? 1), 0) - figures.length;
  return { problems: problems.length, rows: lines + figures.length * columns * ROWS_IN_A_COLUMN };
}
