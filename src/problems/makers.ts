import { refuse } from '../model/error.js';
import { digitsIn } from '../model/exact.js';
import { RADIX, type Base } from '../model/settings.js';
import { drawFactor, inexactDividend, productOf, quotientOf, times, type Factor } from './decimal-factors.js';
import { withoutNeedlessZeros, withPoint } from './decimal-text.js';
import { drawNumber, sumOf, valueOf } from './numbers.js';
import type { Problem } from './problem.js';
import { randomFrom, type Random } from './random.js';
import type { Lengths, Recipe } from './recipe.js';
import { Rulebook } from './rulebook.js';
import { rowSigns, signedRows } from './signed-sum.js';
import { buildSum, type Row, type Sign, type Sum } from './sum.js';
import { searchSum, varySum, type TightPlan } from './tight-sum.js';

/** Makes candidates for a set. */
export interface Maker {
  /** How often to try for a new problem before deciding that there are no more. */
  readonly patience: number;
  /** The candidate for a place in the set. It grows less choosy with the `tries` already made. */
  make(index: number, tries: number): Problem | undefined;
}

/** Tries after which a factor may be 1 or end in 0, and a sum may need another listed rule than its own. */
const CHOOSY = 200;

/** Tries after which the number of minus rows may stray further from a third. */
const NEAR_A_THIRD = 24;

/** Tries after which a short sum may have an idle row, as 4 − 4 + 3 has. In a long one it does no harm. */
const SELDOM_IDLE = 20;
const SHORT_SUM = 10;

/** Tries after which a sum's digits and signs are drawn evenly, to find the sums that are left. */
const WELL_FORMED = 24;

/** The digits that are worked in varying a tight sum, and the changes that are tried at least. */
const VARYING = { digits: 6000, changes: 8 };

export function makerFor(recipe: Recipe, base: Base, random: Random): Maker {
  const { kind, decimals, roundTo } = recipe;
  if (kind === 'sum') return sumMaker(recipe, base, random);
  const hasPlaces = (kind === 'product' || kind === 'quotient') && (decimals || roundTo !== undefined);
  return hasPlaces ? decimalMaker(recipe, random) : numberMaker(recipe, base, random);
}

function numberMaker({ kind, shapes, decimals }: Recipe, base: Base, random: Random): Maker {
  const radix = RADIX[base];
  const draw = (lengths: Lengths): bigint => drawNumber(lengths, base, random);
  const write = (number: bigint): string => digitsIn(number, base);
  return {
    patience: 20_000,
    make(index, tries) {
      const [a = 0n, b = 0n] = shapes[index % shapes.length]?.map(draw) ?? [];
      const problem = (text: string, answer: bigint, ...factors: bigint[]): Problem | undefined => {
        const isTooEasy = factors.some((factor) => factor === 1n || factor % BigInt(radix) === 0n);
        return isTooEasy && tries < CHOOSY ? undefined : { text, start: '0', answer: `${answer}` };
      };
      if (kind === 'product') return problem(`${write(a)} × ${write(b)}`, a * b, a, b);
      if (kind === 'quotient') return problem(`${write(a * b)} ÷ ${write(b)}`, a, a, b);
      if (kind === 'square-root') return problem(`√${write(a ** 2n)}`, a, a);
      if (kind === 'cube-root') return problem(`∛${write(a ** 3n)}`, a, a);
      if (!decimals) return problem(write(a), a);
      const text = withPoint(a, decimals);
      return { text, start: '0', answer: withoutNeedlessZeros(text) };
    },
  };
}

/** The two numbers share out the places, so that a dividend has no more than any other number may. */
function decimalMaker({ kind, shapes, decimals = 0, roundTo }: Recipe, random: Random): Maker {
  const draw = ([fewest, most]: Lengths, mostPlaces: number): Factor => {
    const digits = fewest + random(most - fewest + 1);
    return drawFactor(digits, random(Math.min(digits, mostPlaces) + 1), random);
  };
  return {
    patience: 20_000,
    make(index) {
      const [first, second] = shapes[index % shapes.length] as [Lengths, Lengths];
      const b = draw(second, decimals);
      // A quotient keeps its digits only if it has no more places than it is rounded to.
      const a = draw(
        first,
        kind === 'product' ? decimals : Math.min(decimals - b.places, roundTo ?? decimals),
      );
      const dividend = roundTo === undefined ? times(a, b) : inexactDividend(a, b, random);
      const problem =
        kind === 'product' ? productOf(a, b) : quotientOf(dividend, b, (roundTo ?? decimals) + 1);
      return decimals === 0 || problem.text.includes('.') ? problem : undefined;
    },
  };
}

/** Sums that may go below zero, and whose answers have the `wanted` sign. */
export function signedSumMaker(recipe: Recipe, wanted: Sign, base: Base, random: Random): Maker {
  const [lengths] = recipe.shapes[0] as [Lengths, Lengths];
  return {
    patience: 200,
    make: () =>
      sumOf(signedRows(rowSigns(recipe, random), wanted, lengths, base, random), base, recipe.decimals),
  };
}

function sumMaker(recipe: Recipe, base: Base, random: Random): Maker {
  const { rows, minus, rules, shapes } = recipe;
  const [lengths] = shapes[0] as [Lengths, Lengths];
  const rulebook = new Rulebook(base, rules, lengths[1] === 1 ? 1 : 0);
  // Short sums are cheap, and are the ones that may be hard to find or soon used up.
  const patience = Math.max(2 * NEAR_A_THIRD + rows, Math.floor(20_000 / (rows * lengths[1])));
  const choosy = Math.min(CHOOSY, patience / 2);
  const build = (wanted: string | undefined, tries: number, source: Random): Sum | undefined => {
    const aThird = tries < NEAR_A_THIRD ? Math.floor((rows + source(3)) / 3) : tries % rows;
    return buildSum(
      { rulebook, lengths, rows, minus: minus ?? aThird, wanted, isChoosy: tries < WELL_FORMED },
      source,
    );
  };

  // The trial has a seed of its own, so that options which one seed accepts are never refused for another.
  const trial = randomFrom('trial');
  const tryFor = (rule: string | undefined): Sum | undefined => {
    for (let tries = 0; tries < patience; tries++) {
      const sum = build(rule, tries, trial);
      if (sum && (!rule || sum.needs.has(rule))) return sum;
    }
    return undefined;
  };
  if (![undefined, ...rules].every(tryFor)) return tightSumMaker(recipe, rulebook, tryFor, base, random);

  // The listed rules take turns, so that each is well used.
  const firstTurn = random(rules.length || 1);
  return {
    patience,
    make(index, tries) {
      const wanted = rules[(firstTurn + index) % rules.length];
      const sum = build(wanted, tries, random);
      if (!sum || (tries < SELDOM_IDLE && rows <= SHORT_SUM && sum.hasIdleRow)) return undefined;
      const needsRule = !wanted || (tries < choosy ? sum.needs.has(wanted) : sum.needs.size > 0);
      return needsRule ? problemOf(sum.rows, recipe, base) : undefined;
    },
  };
}

/** For options that building at random cannot be relied on to meet. It refuses them if a search finds no sum either. */
function tightSumMaker(
  recipe: Recipe,
  rulebook: Rulebook,
  tryFor: (rule: string | undefined) => Sum | undefined,
  base: Base,
  random: Random,
): Maker {
  const { rows, minus = Math.round(rows / 3), rules, shapes } = recipe;
  const [lengths] = shapes[0] as [Lengths, Lengths];
  const planFor = (wanted?: string): TightPlan => ({ rulebook, lengths, rows, minus, wanted });
  const find = (wanted?: string): readonly Row[] | undefined =>
    searchSum(planFor(wanted)) ?? tryFor(wanted)?.rows;
  const sums = (rules.length > 0 ? rules : [undefined]).map(
    (rule) => find(rule) ?? refuseRecipe(recipe, lengths, rule && searchSum(planFor()) ? rule : undefined),
  );
  const changes = VARYING.changes + Math.floor(VARYING.digits / (rows * lengths[1]));
  const firstTurn = random(sums.length);
  return {
    patience: 1000,
    make(index, tries) {
      // A rule whose sums are used up passes its turn on.
      const turn = (firstTurn + index + Math.floor(tries / CHOOSY)) % sums.length;
      // The search's own sum is nearly all ones and zeros, so the first for each rule is varied for longer.
      const effort = tries > 0 ? VARYING.changes : index < sums.length ? changes * rows : changes;
      sums[turn] = varySum(sums[turn] as Row[], planFor(rules[turn]), effort, random);
      return problemOf(sums[turn], recipe, base);
    },
  };
}

function problemOf(rows: readonly Row[], { decimals }: Recipe, base: Base): Problem {
  return sumOf(
    rows.map(({ sign, digits }) => BigInt(sign) * valueOf(digits, base)),
    base,
    decimals,
  );
}

function refuseRecipe(
  { rows, minus, rules }: Recipe,
  [fewest, most]: Lengths,
  rule: string | undefined,
): never {
  const digits = fewest === most ? fewest : `${fewest}-${most}`;
  const others = `rows ${rows}, digits ${digits}${minus === undefined ? '' : ` and minus ${minus}`}`;
  if (rule) return refuse('bad-setting', rule, `is one of the rules, but no sum needs it with ${others}`);
  if (rules.length === 0)
    return refuse('bad-setting', 'minus', `is too high to keep the total above zero, with ${others}`);
  return refuse(
    'bad-setting',
    rules.join(' '),
    `cannot make a sum with ${others}: list more rules, or change those options`,
  );
}
