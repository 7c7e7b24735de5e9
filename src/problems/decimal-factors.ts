// Products and quotients that have a point, or an answer to round.
import { power } from '../model/exact.js';
import { withoutNeedlessZeros, withPoint } from './decimal-text.js';
import { drawBetween, drawNumber } from './numbers.js';
import type { Problem } from './problem.js';
import type { Random } from './random.js';

/** A number as it is written: `units` of the last of its `places`. */
export interface Factor {
  readonly units: bigint;
  readonly places: number;
}

/** A number that is all fraction starts with 0.0 once in so many times. */
const SELDOM = 3;

/** A number of so many digits. Zeros after the point count, and the one before it does not: 0.04163 has five. */
export function drawFactor(digits: number, places: number, random: Random): Factor {
  const length = places === digits && digits > 2 && random(SELDOM) === 0 ? digits - 1 : digits;
  for (;;) {
    const units = drawNumber([length, length], 'decimal', random);
    // A last 0 would be dropped after a point, and like a 1, it leaves little to work.
    if (units > 1 && units % 10n > 0) return { units, places };
  }
}

export function productOf(a: Factor, b: Factor): Problem {
  return { text: `${write(a)} × ${write(b)}`, start: '0', answer: write(times(a, b)) };
}

export function times(a: Factor, b: Factor): Factor {
  return { units: a.units * b.units, places: a.places + b.places };
}

/** A dividend that gives a little more than this quotient, so that there is something to round. */
export function inexactDividend(quotient: Factor, divisor: Factor, random: Random): Factor {
  const { units, places } = times(quotient, divisor);
  return { units: units + drawBetween(1n, divisor.units - 1n, random), places };
}

/** The answer is cut off after so many `places`. */
export function quotientOf(dividend: Factor, divisor: Factor, places: number): Problem {
  const units = (dividend.units * tenTo(divisor.places + places)) / (divisor.units * tenTo(dividend.places));
  return { text: `${write(dividend)} ÷ ${write(divisor)}`, start: '0', answer: write({ units, places }) };
}

export function tenTo(exponent: number): bigint {
  return power('decimal', exponent);
}

function write({ units, places }: Factor): string {
  return withoutNeedlessZeros(withPoint(units, places));
}
