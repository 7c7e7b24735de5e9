// Sums that may go below zero.
import { refuse } from '../model/error.js';
import { power } from '../model/exact.js';
import type { Base } from '../model/settings.js';
import { drawBetween, drawNumber, totalOf } from './numbers.js';
import type { Random } from './random.js';
import type { Lengths, Recipe } from './recipe.js';

export type Sign = 1 | -1;

/** The signs of a sum whose answer is to have the `wanted` sign, if the recipe allows that. The first row is added. */
export function signsFor({ rows, minus, shapes }: Recipe, wanted: Sign, base: Base, random: Random): Sign[] {
  const [lengths] = shapes[0] as [Lengths, Lengths];
  // With fewer subtractions, a negative answer would show at a glance in the sizes of the rows.
  const count = minus ?? Math.max(Math.floor((rows + random(2)) * (wanted < 0 ? 0.5 : 0.4)), 1);
  const subtracted = Math.min(count, rows - 1);
  const signs = Array.from({ length: rows }, (_, index): Sign => (index < rows - subtracted ? 1 : -1));
  if (wanted < 0 && !canReach(signs, wanted, lengths, base))
    refuse(
      'bad-setting',
      'negative',
      `cannot be met: a minus of ${subtracted} is too few to take ${rows} rows below zero`,
    );
  for (let index = rows - 1; index > 1; index--) {
    const other = 1 + random(index);
    [signs[index], signs[other]] = [signs[other] as Sign, signs[index] as Sign];
  }
  return signs;
}

/** Rows with these signs, whose total is not zero, and has the `wanted` sign wherever it can. */
export function signedRows(
  signs: readonly Sign[],
  wanted: Sign,
  lengths: Lengths,
  base: Base,
  random: Random,
): bigint[] {
  const goal = BigInt(canReach(signs, wanted, lengths, base) ? wanted : -wanted);
  const [least, most] = rangeOf(lengths, base);
  const rows = signs.map((sign) => BigInt(sign) * drawNumber(lengths, base, random));
  // One row at a time is drawn again, further towards the goal.
  while (totalOf(rows) * goal <= 0) {
    const index = random(rows.length);
    const sign = BigInt(signs[index] as Sign);
    const size = (rows[index] as bigint) * sign;
    rows[index] = sign * (sign === goal ? drawBetween(size, most, random) : drawBetween(least, size, random));
  }
  return rows;
}

function canReach(signs: readonly Sign[], wanted: Sign, lengths: Lengths, base: Base): boolean {
  const [least, most] = rangeOf(lengths, base);
  return totalOf(signs.map((sign) => (sign === wanted ? most : -least))) > 0;
}

function rangeOf([fewest, most]: Lengths, base: Base): [least: bigint, most: bigint] {
  return [power(base, fewest - 1), power(base, most) - 1n];
}
