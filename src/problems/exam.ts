// The make-up of the papers of kyu 3 to 1. Their sizes, time and pass mark are in `grades.ts`.
import {
  drawFactor,
  inexactDividend,
  productOf,
  quotientOf,
  tenTo,
  times,
  type Factor,
} from './decimal-factors.js';
import { placesIn } from './decimal-text.js';
import { sumOf, totalOf } from './numbers.js';
import { rounded, type Problem } from './problem.js';
import { shuffled, type Random } from './random.js';
import type { Lengths, Recipe } from './recipe.js';
import { signedRows } from './signed-sum.js';
import type { Sign } from './sum.js';

/** Products and quotients come in tens. The first ten are rounded to three places, and the second ten are money. */
const ROUND_TO = [3, 0];
const TEN = 10;

/** The sums that subtract, counted from 0. */
const SUBTRACTING = [1, 4, 6, 9];

/** The most places in a number that is multiplied, and in a divisor. */
const MOST_PLACES = { factor: 5, divisor: 3 };

export function examSection(recipe: Recipe, random: Random): Problem[] {
  if (recipe.kind === 'sum') return sums(recipe, random);
  const draw = recipe.kind === 'product' ? drawProduct : drawQuotient;
  const problems = new Map<string, Problem>();
  for (const roundTo of ROUND_TO) {
    // Half of each ten have a point, and a few of those quotients leave a remainder. Their places do not tell which.
    const inexact = 1 + random(3);
    const ranks = shuffled([...Array(TEN).keys()], random);
    for (let index = 0; index < TEN;) {
      const rank = ranks[index] as number;
      const [[first], [second]] = recipe.shapes[random(recipe.shapes.length)] as [Lengths, Lengths];
      const order = { first, second, roundTo, hasPoint: rank < TEN / 2, isInexact: rank < inexact };
      const problem = draw(order, random);
      if (!problem || problems.has(problem.text)) continue;
      problems.set(problem.text, rounded(problem, roundTo));
      index++;
    }
  }
  return [...problems.values()];
}

function sums({ count, rows, shapes, negative }: Recipe, random: Random): Problem[] {
  const [lengths] = shapes[0] as [Lengths, Lengths];
  const belowZero = negative ? SUBTRACTING[random(SUBTRACTING.length)] : undefined;
  return Array.from({ length: count }, (_, index) => {
    for (;;) {
      const signs = SUBTRACTING.includes(index) ? twoPairs(rows, random) : Array<Sign>(rows).fill(1);
      const drawn = signedRows(signs, index === belowZero ? -1 : 1, lengths, 'decimal', random);
      if (index === belowZero || drawn.every((_, row) => totalOf(drawn.slice(0, row + 1)) > 0))
        return sumOf(drawn, 'decimal');
    }
  });
}

/** Two pairs of subtracted rows, after the first two and with an added row between them. */
function twoPairs(rows: number, random: Random): Sign[] {
  const first = 2 + random(rows - 6);
  const second = first + 3 + random(rows - first - 4);
  return Array.from({ length: rows }, (_, row) =>
    [first, first + 1, second, second + 1].includes(row) ? -1 : 1,
  );
}

interface Order {
  /** The digits of the two factors, or of the quotient and the divisor. */
  readonly first: number;
  readonly second: number;
  readonly roundTo: number;
  readonly hasPoint: boolean;
  readonly isInexact: boolean;
}

/** A sum of money is whole, and so only what it is multiplied by has a point. */
function drawProduct({ first, second, roundTo, hasPoint }: Order, random: Random): Problem | undefined {
  const placesFor = (digits: number): number =>
    hasPoint ? random(Math.min(digits, MOST_PLACES.factor) + 1) : 0;
  const a = drawFactor(first, roundTo > 0 ? placesFor(first) : 0, random);
  const b = drawFactor(second, placesFor(second), random);
  const product = productOf(a, b);
  return hasPoint === a.places + b.places > 0 && rounded(product, roundTo).answer !== '0'
    ? product
    : undefined;
}

function drawQuotient(
  { first, second, roundTo, hasPoint, isInexact }: Order,
  random: Random,
): Problem | undefined {
  const places = isInexact ? roundTo : hasPoint ? random(roundTo + 1) : 0;
  if (places > first) return undefined;
  const quotient = drawFactor(first, places, random);
  const divisor = drawFactor(
    second,
    hasPoint ? random(Math.min(second, MOST_PLACES.divisor) + 1) : 0,
    random,
  );
  const exact = isInexact ? inexactDividend(quotient, divisor, random) : times(quotient, divisor);
  const dividend = roundTo === 0 ? wholePartOf(exact) : exact;
  const problem = quotientOf(dividend, divisor, roundTo + 1);
  const goesEvenly =
    (dividend.units * tenTo(divisor.places + roundTo)) % (divisor.units * tenTo(dividend.places)) === 0n;
  const { answer } = rounded(problem, roundTo);
  const digits = answer.replace(/^0\.|\./, '').length + (isInexact ? roundTo - placesIn(answer) : 0);
  return goesEvenly !== isInexact && problem.text.includes('.') === hasPoint && digits === first
    ? problem
    : undefined;
}

function wholePartOf({ units, places }: Factor): Factor {
  return { units: units / tenTo(places), places: 0 };
}
