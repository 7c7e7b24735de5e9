// Builds a sum digit by digit from the rules allowed. Drawing numbers and discarding them could never find
// 15 rows of 8 digits that need only five-complements.
import { pickWeighted, type Random } from './random.js';
import type { Lengths } from './recipe.js';
import type { Rulebook, Total } from './rulebook.js';

/** How much likelier a digit is for each thing in its favour. */
const WEIGHT = {
  notZero: 4,
  newInRow: 4,
  unlikeAbove: 3,
  leavesRoom: 12,
  keepsPace: 100,
  notIdle: 30,
  listedRule: 3,
  wantedRule: 6,
  thrifty: 20,
};

/** A subtraction follows another once in so many times, when it need not. */
const SELDOM = 12;

interface SumPlan {
  readonly rulebook: Rulebook;
  readonly lengths: Lengths;
  readonly rows: number;
  readonly minus: number;
  /** A rule to favour until the sum has needed it. */
  readonly wanted?: string;
  /** Whether to favour what makes a good sum. The last sums to be had are found only without that. */
  readonly isChoosy: boolean;
}

export interface Sum {
  /** Each row's sign, and its digits from the left. */
  readonly rows: readonly Row[];
  /** The listed rules that it needs. */
  readonly needs: ReadonlySet<string>;
  /** Whether a row undoes one just above, or clears the frame. */
  readonly hasIdleRow: boolean;
}

export type Sign = 1 | -1;

export interface Row {
  readonly sign: Sign;
  readonly digits: readonly number[];
}

/** A sum that is being built. */
interface Draft {
  readonly plan: SumPlan;
  readonly rows: Row[];
  readonly needs: Set<string>;
  hasIdleRow: boolean;
  total: Total;
  /** The rows of each sign that are still to come. */
  adds: number;
  subtractions: number;
  /** Whether each digit is checked for leaving a way to finish. */
  readonly looksAhead: boolean;
}

/** There is none if the rows chosen so far leave no way to go on. */
export function buildSum(plan: SumPlan, random: Random): Sum | undefined {
  const { rulebook, rows, minus } = plan;
  const [fewest, most] = plan.lengths;
  // Rows of several lengths may fit where long ones alone would not. Then there is nothing to do but try.
  const looksAhead = rulebook.canFinish([], rows - minus, minus);
  if (!looksAhead && fewest === most) return undefined;
  const mustSubtractLittle = !looksAhead && 2 * minus > rows;

  const draft: Draft = {
    plan,
    rows: [],
    needs: new Set(),
    hasIdleRow: false,
    total: [],
    adds: rows - minus,
    subtractions: minus,
    looksAhead,
  };
  const longestFirst = Array.from({ length: most - fewest + 1 }, (_, index) => most - index);
  while (draft.rows.length < rows) {
    const signs = nextSigns(draft, random);
    const length = mustSubtractLittle && signs[0] === -1 ? fewest : fewest + random(most - fewest + 1);
    const isAdded = [length, ...longestFirst].some((each) =>
      signs.some((sign) => addRow(draft, sign, each, random)),
    );
    if (!isAdded) return undefined;
  }
  return draft.total.some(Boolean) ? draft : undefined;
}

/** The signs that the next row may have, in the order to try them. */
function nextSigns({ rows, adds, subtractions, plan }: Draft, random: Random): Sign[] {
  const last = rows.at(-1);
  if (!last || subtractions === 0) return [1];
  if (adds === 0) return [-1];
  // Each added row is as likely as any other to have a subtraction after it, so they are spread over the sum.
  let isMinus = random(adds + 1) < subtractions;
  if (!plan.isChoosy) isMinus = random(adds + subtractions) < subtractions;
  else if (last.sign < 0) isMinus = random(subtractions) >= adds || random(SELDOM) === 0;
  return isMinus ? [-1, 1] : [1, -1];
}

/** Tells whether the row had a first digit. After that a zero always fits, so it cannot fail. */
function addRow(draft: Draft, sign: Sign, length: number, random: Random): boolean {
  const { rulebook } = draft.plan;
  const digits: number[] = [];
  const row = { sign, digits };
  for (let place = length - 1; place >= 0; place--) {
    const weights: number[] = [];
    for (let digit = 0; digit < rulebook.radix; digit++) {
      weights.push(fits(draft, row, place, digit) ? weightOf(draft, row, place, digit) : 0);
    }
    const digit = pickWeighted(weights, random);
    if (digit < 0) return false;
    if (place === 0 && isIdle(draft, row, digit)) draft.hasIdleRow = true;
    for (const rule of listedFor(draft, place, sign * digit)) draft.needs.add(rule);
    draft.total = rulebook.apply(draft.total, place, sign * digit);
    digits.push(digit);
  }
  draft.rows.push(row);
  if (sign > 0) draft.adds--;
  else draft.subtractions--;
  return true;
}

/** Setting the first number is not counted as working. */
function listedFor({ plan, rows, total }: Draft, place: number, change: number): readonly string[] {
  return rows.length === 0 ? [] : plan.rulebook.listedFor(total[place] ?? 0, change);
}

/** Whether a digit can come next in a row, by the rules, and leave a way to finish the sum. */
function fits(draft: Draft, { sign, digits }: Row, place: number, digit: number): boolean {
  const { plan, total, adds, subtractions } = draft;
  const { rulebook } = plan;
  const isFirst = digits.length === 0;
  const reach = rulebook.reach(total, place, sign * digit);
  if (reach === undefined || (isFirst && digit === 0)) return false;
  const headPlace = plan.lengths[1] - 1;
  if (!draft.looksAhead || (!isFirst && reach < headPlace)) return true;
  const head = rulebook.apply(total, place, sign * digit).slice(headPlace);
  return sign > 0
    ? rulebook.canFinish(head, adds - 1, subtractions)
    : rulebook.canFinish(head, adds, subtractions - 1);
}

function weightOf(draft: Draft, row: Row, place: number, digit: number): number {
  const { wanted, isChoosy } = draft.plan;
  const listed = listedFor(draft, place, row.sign * digit);
  let weight = wanted && listed.includes(wanted) && !draft.needs.has(wanted) ? WEIGHT.wantedRule : 1;
  if (!isChoosy) return isThrifty(draft, row, digit) ? weight * WEIGHT.thrifty : weight;
  if (listed.length > 0) weight *= WEIGHT.listedRule;
  if (digit > 0) weight *= WEIGHT.notZero;
  if (!row.digits.includes(digit)) weight *= WEIGHT.newInRow;
  if (draft.rows.at(-1)?.digits.at(-1 - place) !== digit) weight *= WEIGHT.unlikeAbove;
  if (leavesRoom(draft, place, row.sign * digit)) weight *= WEIGHT.leavesRoom;
  if (row.sign > 0 && keepsPace(draft, place, digit)) weight *= WEIGHT.keepsPace;
  if (place > 0 || !isIdle(draft, row, digit)) weight *= WEIGHT.notIdle;
  return weight;
}

/**
 * A column that cannot carry is shared by the additions up to the next subtraction. If the first of them
 * filled it, or a subtraction left it nearly full, the others would be all zeros, and the answer all nines.
 */
function leavesRoom({ plan, total, adds, subtractions }: Draft, place: number, change: number): boolean {
  const room = plan.rulebook.capacity - (total[place] ?? 0);
  if (change < 0) return room - change > adds / subtractions;
  const sharers = Math.ceil(adds / (subtractions + 1));
  return change <= Math.ceil((2 * room) / (sharers + 2));
}

/** Some rules carry, but only so far. A row's first digit then keeps to its share of what the total can take. */
function keepsPace({ plan, total, adds, subtractions }: Draft, place: number, digit: number): boolean {
  const { rulebook, lengths } = plan;
  if (place < lengths[1] - 1 || rulebook.capacity < Infinity) return false;
  // A subtraction gives back about half a column, and an addition takes a carry besides its own digit.
  const room = rulebook.roomAbove(total.slice(place)) + (subtractions * rulebook.radix) / 2;
  return room < Infinity && digit <= Math.max((1.5 * room) / (adds + 1) - 2, 1);
}

/** Where only a mix of lengths can fit, the rows of the commoner sign must be as small as they can be. */
function isThrifty({ plan, looksAhead }: Draft, { sign, digits }: Row, digit: number): boolean {
  const commoner = 2 * plan.minus > plan.rows ? -1 : 1;
  return !looksAhead && sign === commoner && digit === (digits.length === 0 ? 1 : 0);
}

/** Whether a last digit makes its row undo one just above, or clear the frame. */
function isIdle({ rows, total, plan }: Draft, { sign, digits }: Row, last: number): boolean {
  // There are so few rows of one digit that only undoing the last row is avoided.
  const isUndoing = rows
    .slice(digits.length > 0 ? -2 : -1)
    .some(
      (above) =>
        above.sign !== sign && above.digits.at(-1) === last && `${above.digits}` === `${[...digits, last]}`,
    );
  if (isUndoing) return true;
  return sign < 0 && total[0] === last && !plan.rulebook.apply(total, 0, -last).some(Boolean);
}
