import { tokensOf } from '../../arithmetic/tokens.js';
import type { Base } from '../../model/settings.js';
import type { Problem } from '../problem.js';

/** The rows of a sum of whole numbers, signed and in the base, if the problem is one. */
export function rowsOf({ text }: Problem, base: Base): string[] | undefined {
  const tokens = tokensOf(text, base);
  const isColumnSum = tokens.every(({ sign, quantity }, index) =>
    index % 2 ? sign === '+' || sign === '-' : quantity && !quantity.text.includes('.'),
  );
  if (!isColumnSum || tokens.length < 3) return undefined;
  return tokens.flatMap(({ quantity }, index) =>
    quantity ? (tokens[index - 1]?.sign === '-' ? '-' : '') + quantity.text : [],
  );
}

/** Whether a problem is only a number, to set or to read. */
export function isOnlyNumber({ text }: Problem, base: Base): boolean {
  return tokensOf(text, base).length === 1;
}
