// Modelled on the papers of the Japanese chambers of commerce, and on flash anzan. Those of kyu 7 to 10 are our own.
import type { Lengths, ProblemKind, Recipe } from './recipe.js';

export type Grade = `${'kyu' | 'flash'}-${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}` | `exam-${1 | 2 | 3}`;

/** The digits of two numbers: in all, or of each. */
type Pair = number | readonly [number, number];

interface Kyu {
  readonly sums: readonly [digits: number, rows: number, minus: number];
  readonly products: Pair;
  readonly quotients?: Pair;
  readonly pass: number;
}

/** From kyu 1. */
const KYU: readonly Kyu[] = [
  { sums: [10, 10, 4], products: 11, quotients: 10, pass: 240 },
  { sums: [8, 10, 4], products: 9, quotients: 8, pass: 240 },
  { sums: [6, 10, 4], products: 7, quotients: 6, pass: 240 },
  { sums: [5, 10, 4], products: 7, quotients: 6, pass: 210 },
  { sums: [4, 10, 4], products: 6, quotients: 5, pass: 210 },
  { sums: [3, 10, 4], products: 5, quotients: 4, pass: 210 },
  { sums: [2, 10, 3], products: [2, 2], quotients: [3, 1], pass: 120 },
  { sums: [2, 8, 2], products: [3, 1], quotients: [2, 1], pass: 120 },
  { sums: [2, 5, 1], products: [2, 1], pass: 120 },
  { sums: [2, 5, 1], products: [2, 1], pass: 60 },
];

/** The easiest kyu that has the full paper. */
const FULL_PAPER = 6;

/** The easiest examination that has a sum below zero. */
const BELOW_ZERO = 2;

/** From flash 1: the rows of two digits, and the seconds for all of them. */
const FLASH: readonly (readonly [rows: number, seconds: number])[] = [
  [15, 13],
  [12, 12],
  [10, 12],
  [8, 11],
  [7, 10],
  [6, 9],
  [5, 8],
  [4, 7],
  [3, 6],
  [2, 4],
];

/** Every grade, the easiest of each scheme first. */
export const GRADES: readonly Grade[] = Object.freeze([
  ...['kyu', 'flash'].flatMap((scheme) =>
    Array.from({ length: 10 }, (_, index) => `${scheme}-${10 - index}` as Grade),
  ),
  'exam-3',
  'exam-2',
  'exam-1',
]);

/** The same in short, for a message. */
export const GRADE_RANGES = 'kyu-10 to kyu-1, flash-10 to flash-1, or exam-3 to exam-1';

export interface GradedPaper {
  /** In order, each with the points for one of its problems. */
  readonly sections: readonly (Recipe & { readonly points: number })[];
  /** Whether its problems have the make-up of the real paper, with decimals, rounding and a sum below zero. */
  readonly isExam?: boolean;
  readonly pass: number;
  readonly total: number;
  readonly minutes?: number;
  /** The milliseconds for each flashed row. */
  readonly interval?: number;
}

export function paperOf(grade: Grade): GradedPaper {
  const [scheme, number] = grade.split('-');
  const index = Number(number) - 1;
  if (scheme === 'flash') {
    const [rows, seconds] = FLASH[index] as [number, number];
    const sums = { ...section('sum', 10, [2, 2], 1), rows, minus: 0 };
    return { sections: [sums], pass: 7, total: 10, interval: Math.round((1000 * seconds) / rows) };
  }

  const {
    sums: [digits, rows, minus],
    products,
    quotients,
    pass,
  } = KYU[index] as Kyu;
  const isFull = Number(number) <= FULL_PAPER;
  const each = isFull || !quotients ? 20 : 10;
  const isExam = scheme === 'exam';
  const belowZero = isExam && Number(number) <= BELOW_ZERO ? { negative: true as const } : {};
  const sections = [
    { ...section('sum', 10, [digits, digits], 10), rows, minus, ...belowZero },
    section('product', each, products, 5),
    ...(quotients ? [section('quotient', each, quotients, 5)] : []),
  ];
  const total = sections.reduce((sum, { count, points }) => sum + count * points, 0);
  return { sections, isExam, pass, total, minutes: isFull ? 30 : 20 };
}

/** Digits in all are shared out in every way that leaves each number at least two. */
function section(
  kind: ProblemKind,
  count: number,
  pair: Pair,
  points: number,
): GradedPaper['sections'][number] {
  const exactly = (digits: number): Lengths => [digits, digits];
  const pairs =
    typeof pair === 'number'
      ? Array.from({ length: pair - 3 }, (_, index) => [index + 2, pair - index - 2] as const)
      : [pair];
  const shapes = pairs.map(([first, second]) => [exactly(first), exactly(second)] as const);
  return { kind, count, points, shapes, rows: 2, rules: [] };
}
