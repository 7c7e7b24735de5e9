import { check, checkNumber } from '../model/check.js';
import { refuse } from '../model/error.js';
import { toAscii } from '../model/parse.js';
import { isWhole, type Base } from '../model/settings.js';
import { RULE_NAMES } from './rule-names.js';
import { ruleTable } from './rule-table.js';

export type ProblemKind = 'sum' | 'set' | 'read' | 'product' | 'quotient' | 'square-root' | 'cube-root';

export const KINDS: readonly ProblemKind[] = [
  'sum',
  'set',
  'read',
  'product',
  'quotient',
  'square-root',
  'cube-root',
];

export const LIMITS = { count: 1000, rows: 100, digits: 15, places: 6 };

/** The options that say what to ask. */
export interface RecipeOptions {
  readonly kind?: ProblemKind;
  readonly count?: number;
  readonly rows?: number;
  /** A number, a range such as `'2-4'`, or two of them such as `'3x2'`. */
  readonly digits?: number | string;
  readonly minus?: number;
  /** A list, or text that parts them with spaces or commas. */
  readonly rules?: readonly string[] | string;
  /** From 0 to 6: the places in each row of a sum, and the most in a product or a quotient. */
  readonly decimals?: number;
  /** From 0 to 6: the places that the answer is rounded to, half up. */
  readonly roundTo?: number;
  /** Whether a sum may go below zero. About one answer in three then does. */
  readonly negative?: boolean;
}

export type Lengths = readonly [fewest: number, most: number];

/** Those options, checked and with their defaults. */
export interface Recipe {
  readonly kind: ProblemKind;
  readonly count: number;
  readonly rows: number;
  /** The lengths of the first number and of the second. Problems take turns at these. */
  readonly shapes: readonly (readonly [Lengths, Lengths])[];
  /** Without it, about a third of the rows. */
  readonly minus?: number;
  /** With no list, any rule is allowed. */
  readonly rules: readonly string[];
  /** These three are absent where they change nothing. */
  readonly decimals?: number;
  readonly roundTo?: number;
  readonly negative?: true;
}

export function readRecipe(options: RecipeOptions, base: Base): Recipe {
  const { kind = 'sum', count = 10, rows = 5, digits = 2, minus, rules = [] } = options;
  check(KINDS.includes(kind), kind, `a kind: use ${KINDS.join(', ')}`);
  checkNumber(isWhole(count, 1, LIMITS.count), count, 'a count from 1 to 1,000');
  checkNumber(isWhole(rows, 2, LIMITS.rows), rows, 'a number of rows from 2 to 100');
  checkNumber(
    minus === undefined || isWhole(minus, 0, rows - 1),
    minus,
    `a number of minus rows from 0 to ${rows - 1}, as the first row is added`,
  );
  const listed = readRules(rules, base);
  if (kind !== 'sum' && (listed.length > 0 || minus)) {
    refuse('bad-setting', minus ? 'minus' : 'rules', `is only for sums, and the kind is ${kind}`);
  }
  const recipe = { kind, count, rows, minus, shapes: [readDigits(digits, kind)], rules: listed };
  return { ...recipe, ...readPlaces(options, recipe, base), ...readNegative(options, recipe) };
}

/** For `roundTo`, which a list takes too. */
export function checkRoundTo(roundTo: unknown, base: Base): void {
  if (roundTo === undefined) return;
  checkNumber(isWhole(roundTo, 0, LIMITS.places), roundTo, 'a number of places to round to, from 0 to 6');
  if (base === 'hex') refuse('bad-setting', 'roundTo', 'is only for decimal numbers, and the base is hex');
}

function readPlaces(
  { decimals = 0, roundTo }: RecipeOptions,
  { kind, shapes }: Recipe,
  base: Base,
): Partial<Recipe> {
  checkNumber(isWhole(decimals, 0, LIMITS.places), decimals, 'a number of decimals from 0 to 6');
  checkRoundTo(roundTo, base);
  const hasTwoNumbers = kind === 'product' || kind === 'quotient';
  if (roundTo !== undefined && kind !== 'sum' && !hasTwoNumbers)
    refuse('bad-setting', 'roundTo', `is only for sums, products and quotients, and the kind is ${kind}`);
  const rounding = roundTo === undefined ? {} : { roundTo };
  if (decimals === 0) return rounding;
  if (base === 'hex') refuse('bad-setting', 'decimals', 'is only for decimal numbers, and the base is hex');
  if (kind.endsWith('root')) refuse('bad-setting', 'decimals', `is not for roots, and the kind is ${kind}`);
  const [, most = 0] = shapes.flat(2);
  if (kind === 'sum' && roundTo !== undefined && most + roundTo < decimals)
    refuse(
      'bad-setting',
      'roundTo',
      `is ${roundTo}, which makes 0 of every row with digits ${most} and decimals ${decimals}`,
    );
  return { decimals, ...rounding };
}

function readNegative({ negative = false }: RecipeOptions, { kind, minus, rules }: Recipe): Partial<Recipe> {
  check(typeof negative === 'boolean', negative, 'a value for negative: use true or false');
  if (!negative) return {};
  if (kind !== 'sum') refuse('bad-setting', 'negative', `is only for sums, and the kind is ${kind}`);
  if (minus === 0) refuse('bad-setting', 'negative', 'needs a row to subtract, and minus is 0');
  if (rules.length > 0)
    refuse(
      'bad-setting',
      'negative',
      'cannot stand beside rules, because working below zero may need any of them',
    );
  return { negative };
}

function readDigits(digits: unknown, kind: ProblemKind): [Lengths, Lengths] {
  const text = typeof digits === 'string' || typeof digits === 'number' ? toAscii(`${digits}`) : '';
  const parts = text.split(/[x×*]/i).map((part): Lengths => {
    const [, fewest, most = fewest] = /^(\d+)(?:\s*[-~〜]\s*(\d+))?$/.exec(part.trim()) ?? [];
    return [Number(fewest), Number(most)];
  });
  const [first, second = first] = parts;
  const isSound = parts.every(([fewest, most]) => isWhole(fewest, 1, most) && most <= LIMITS.digits);
  if (!first || !second || !isSound || parts.length > 2) {
    refuse(
      'bad-setting',
      digits,
      'is not a number of digits: use 1 to 15, a range such as 2-4, or a pair such as 3x2',
    );
  }
  if (parts.length > 1 && kind !== 'product' && kind !== 'quotient') {
    refuse('bad-setting', digits, 'gives the digits of two numbers, which only a product or a quotient has');
  }
  return [first, second];
}

function readRules(rules: unknown, base: Base): string[] {
  const items: unknown =
    typeof rules === 'string'
      ? toAscii(rules)
          .toLowerCase()
          .split(/[\s,;、،]+/)
          .filter(Boolean)
      : rules;
  check(Array.isArray(items), rules, 'a list of rules');
  const known = [...RULE_NAMES, ...ruleTable({ base, type: '2/5' }).map(({ rule }) => rule)];
  const wanted = `one of the rules: use ${RULE_NAMES.join(', ')}, or an id such as add-five-3`;
  for (const item of items) check(known.includes(item), item, wanted);
  // In a fixed order, so that the order of the list cannot change a seed's problems.
  return known.filter((rule) => items.includes(rule));
}
