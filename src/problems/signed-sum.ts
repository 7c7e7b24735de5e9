// Sums that may go below zero.
import { refuse } from '../model/error.js';
import { power } from '../model/exact.js';
import type { Base } from '../model/settings.js';
import { drawBetween, drawNumber, totalOf } from './numbers.js';
import { shuffled, type Random } from './random.js';
import type { Lengths, Recipe } from './recipe.js';
import type { Sign } from './sum.js';

/** The sign of each answer in a set. A third are below zero, in any order, so that a pupil cannot count on one. */
export function answerSigns(count: number, random: Random): Sign[] {
  const belowZero = Math.floor((count + random(3)) / 3);
  return shuffled(signsOf(count, belowZero), random);
}

/** The first row is added. About half are subtracted, whatever the answer, so that the signs do not give it away. */
export function rowSigns({ rows, minus }: Recipe, random: Random): Sign[] {
  const subtracted = minus ?? Math.floor((rows + random(2)) / 2);
  return [1, ...shuffled(signsOf(rows - 1, subtracted), random)];
}

/** A set needs answers on both sides of zero. */
export function checkBothSigns({ rows, minus, shapes }: Recipe, base: Base): void {
  if (minus === undefined) return;
  const [lengths] = shapes[0] as [Lengths, Lengths];
  const signs = signsOf(rows, minus);
  if (!canReach(signs, -1, lengths, base))
    refuse(
      'bad-setting',
      'negative',
      `cannot be met: a minus of ${minus} is too few to take ${rows} rows below zero`,
    );
  if (!canReach(signs, 1, lengths, base))
    refuse(
      'bad-setting',
      'minus',
      `is too high: with ${minus} of ${rows} rows subtracted, no answer is above zero`,
    );
}

function signsOf(length: number, minus: number): Sign[] {
  return Array.from({ length }, (_, index) => (index < minus ? -1 : 1));
}

/** Rows with these signs, whose total has the `wanted` sign. That must be within their reach. */
export function signedRows(
  signs: readonly Sign[],
  wanted: Sign,
  lengths: Lengths,
  base: Base,
  random: Random,
): bigint[] {
  const goal = BigInt(wanted);
  const [least, most] = rangeOf(lengths, base);
  const rows = signs.map((sign) => BigInt(sign) * drawNumber(lengths, base, random));
  // One row at a time is drawn again, further towards the goal.
  for (let total = totalOf(rows); total * goal <= 0;) {
    const index = random(rows.length);
    const sign = BigInt(signs[index] as Sign);
    const size = (rows[index] as bigint) * sign;
    const next = sign === goal ? drawBetween(size, most, random) : drawBetween(least, size, random);
    rows[index] = sign * next;
    total += sign * (next - size);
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
