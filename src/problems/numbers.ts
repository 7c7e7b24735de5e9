// Drawing numbers, and writing them as problems.
import { digitsIn } from '../model/exact.js';
import { RADIX, type Base } from '../model/settings.js';
import { withoutNeedlessZeros, withPoint } from './decimal-text.js';
import type { Problem } from './problem.js';
import type { Random } from './random.js';
import type { Lengths } from './recipe.js';

export function valueOf(digits: readonly number[], base: Base): bigint {
  return digits.reduce((sum, digit) => sum * BigInt(RADIX[base]) + BigInt(digit), 0n);
}

/** A whole number that does not start with 0. */
export function drawNumber([fewest, most]: Lengths, base: Base, random: Random): bigint {
  const radix = RADIX[base];
  const length = fewest + random(most - fewest + 1);
  return valueOf(
    Array.from({ length }, (_, index) => (index === 0 ? 1 + random(radix - 1) : random(radix))),
    base,
  );
}

/** From `least` to `most`, however large they are. */
export function drawBetween(least: bigint, most: bigint, random: Random): bigint {
  // Three digits to spare make every number about as likely.
  const digits = Array.from({ length: `${most - least}`.length + 3 }, () => random(10));
  return least + (valueOf(digits, 'decimal') % (most - least + 1n));
}

/** The problem for signed rows. With `places`, each row counts in units of the last place. */
export function sumOf(rows: readonly bigint[], base: Base, places = 0): Problem {
  const write = (size: bigint): string => (places > 0 ? withPoint(size, places) : digitsIn(size, base));
  const text = rows.map(
    (row, index) => (index === 0 ? '' : row < 0 ? '− ' : '+ ') + write(row < 0 ? -row : row),
  );
  return {
    text: text.join(' '),
    start: '0',
    answer: withoutNeedlessZeros(withPoint(totalOf(rows), places)),
    rows: rows.map((row) => withPoint(row, places)),
  };
}

export function totalOf(rows: readonly bigint[]): bigint {
  return rows.reduce((total, row) => total + row, 0n);
}
