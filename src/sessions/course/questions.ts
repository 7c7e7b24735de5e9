// Makes a unit's problems. Each is small, and needs nothing that a later unit teaches.
import { stepsForDigit, type RuleStep } from '../../arithmetic/digit.js';
import { columnWorth, type Beads } from '../../model/column.js';
import type { FrameType } from '../../model/frame-types.js';
import type { Problem } from '../../problems/problem.js';
import type { Random } from '../../problems/random.js';
import { columnsOf, RUN_STOPS, unitsUpTo, type Ask, type Unit } from './path.js';

export interface Question {
  readonly ask: Exclude<Ask, 'run'>;
  /** A pair is the subtraction of its known part from its whole. A sum's first number is on the frame already. */
  readonly problem: Problem;
  /** The number to set or read, a pair's whole and its known part, or the signed rows of a sum. */
  readonly numbers: readonly number[];
  /** The rule that it is there to practise. */
  readonly rule?: string;
}

export interface Order {
  /** Which of the unit's kinds of problem, and of its rules, has its turn. */
  readonly index: number;
  /** An `easy` one has small numbers, and a `longer` sum has one more row. */
  readonly size: 'easy' | 'usual' | 'longer';
  /** The problem before, which is not asked again at once if there is any other. */
  readonly last?: Problem;
}

/** How many problems are drawn, to choose a small or a fresh one from. */
const DRAWS = 6;

/** How many tries a sum's first two numbers get, and each later row. No unit comes near the first. */
const TRIES = { opening: 5000, row: 60 };

export function questionFor(unit: Unit, { index, size, last }: Order, random: Random): Question {
  const ask = unit.asks[index % unit.asks.length] as Ask;
  if (ask === 'run') return runOf(unit, index % RUN_STOPS.length);
  const draw = (): Question => {
    if (ask === 'pair') return drawPair(unit, random);
    if (ask === 'sum' || ask === 'flash') return drawSum(unit, ask, { index, size }, random);
    return questionOf(ask, [drawNumber(unit, index, random)]);
  };
  const faultsOf = ({ problem, numbers }: Question): number => {
    if (problem.text === last?.text) return Infinity;
    if (ask !== 'sum' && ask !== 'flash') return 0;
    // The smallest sum would be the same one every time, so any with as few tens will do.
    const tens = size === 'easy' ? Math.floor(Math.max(Number(problem.answer), ...numbers) / 10) : 0;
    // 3 − 3 can be answered by clearing the frame.
    return tens + Number(problem.answer === '0');
  };
  let best = draw();
  for (let count = 1; count < DRAWS && faultsOf(best) > 0; count++) {
    const other = draw();
    if (faultsOf(other) < faultsOf(best)) best = other;
  }
  return best;
}

/** One of a unit's examples, as the question that it answers. */
export function exampleOf(unit: Unit, text: string): Question {
  const numbers = text
    .replaceAll(/([+-]) /g, '$1')
    .split(' ')
    .map(Number);
  const [ask] = unit.asks;
  if (ask === 'pair') return questionOf(ask, numbers);
  return questionOf(numbers.length > 1 ? 'sum' : ask === 'read' ? ask : 'set', numbers);
}

/** The pair that a complement is made from: 4 and 1 for `add-five-4`, and 5 and 2 for `sub-mixed-7`. */
export function pairOf(rule: string): Question | undefined {
  const [, kind, digit] = rule.split('-');
  if (kind === 'mixed') return questionOf('pair', [Number(digit), -5]);
  if (kind === 'five' || kind === 'ten')
    return questionOf('pair', [kind === 'five' ? 5 : 10, -Number(digit)]);
  return undefined;
}

export function totalOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export function beadsFor(number: number, columns: number, frame: FrameType): Beads {
  return digitsOf(number, columns).map((digit) => columnWorth(digit, frame));
}

function digitsOf(number: number, columns: number): number[] {
  return [...`${number}`.padStart(columns, '0')].map(Number);
}

function questionOf(ask: Question['ask'], numbers: readonly number[], rule?: string): Question {
  const [first = 0, ...rest] = numbers;
  const text = [first, ...rest.map((row) => `${row < 0 ? '-' : '+'} ${Math.abs(row)}`)].join(' ');
  const start = ask === 'sum' || ask === 'read' || ask === 'glance' ? first : 0;
  return { ask, numbers, rule, problem: { text, start: `${start}`, answer: `${totalOf(numbers)}` } };
}

function between(least: number, most: number, random: Random): number {
  return least + random(most - least + 1);
}

function drawNumber({ id, range: [least, most] }: Unit, index: number, random: Random): number {
  // The unit has one new number. It is asked among the old ones, or it would be the answer every time.
  if (id === 'five') return index % 3 === 0 ? most : between(least, most - 1, random);
  // Of so few numbers, the hardest must not be left to chance.
  return most < 10 && index === 3 ? most : between(least, most, random);
}

function drawPair({ wholes = [], range: [least, most] }: Unit, random: Random): Question {
  const whole = wholes[random(wholes.length)] as number;
  return questionOf('pair', [whole, wholes.length > 1 ? -5 : -between(least, most, random)]);
}

function runOf({ isDown, range: [, most] }: Unit, stop: number): Question {
  const upTo = (last = 0): number[] => Array.from({ length: last }, (_, index) => index + 1);
  const done = upTo(RUN_STOPS[stop - 1]);
  const rows = upTo(RUN_STOPS[stop]).slice(done.length);
  if (isDown) return questionOf('sum', [most - totalOf(done), ...rows.map((row) => -row)]);
  return questionOf('sum', done.length > 0 ? [totalOf(done), ...rows] : rows);
}

/** The first two numbers call for the rule whose turn it is, and any more are drawn from all that has been taught. */
function drawSum(unit: Unit, ask: 'sum' | 'flash', { index, size }: Order, random: Random): Question {
  const {
    range: [least, most],
    digits = 1,
    passesOn,
  } = unit;
  const units = unitsUpTo(unit);
  const taught = new Set<string | undefined>(units.flatMap((each) => [...each.rules, each.passesOn]));
  const rule = ruleToPractise(unit, index, random);
  const rows = size === 'easy' ? 2 : (unit.rows ?? (size === 'longer' ? 3 : 2));

  const drawRow = (): number => between(10 ** (digits - 1), 10 ** digits - 1, random) * (random(2) ? 1 : -1);
  const isSound = (
    numbers: readonly number[],
    isWanted: (steps: readonly RuleStep[]) => boolean,
  ): boolean => {
    const [total, row] = [totalOf(numbers), numbers.at(-1) as number];
    // A sum that comes back to where it has been would be right with some of its work left out.
    const isRepeat = numbers.some((_, count) => count > 0 && totalOf(numbers.slice(0, count)) === total);
    if (total < least || total > most || isRepeat) return false;
    const steps = stepsOf(total - row, row, columnsOf(unit));
    return (
      steps.every((step) => taught.has(step.rule) && (!step.cause || taught.has(step.cause))) &&
      isWanted(steps)
    );
  };
  const isPractice = (steps: readonly RuleStep[]): boolean =>
    steps.some((step) => (passesOn ? step.cause === passesOn : !rule || step.rule === rule));

  // A rule of one digit leaves only the first number to chance.
  const ruleRow = rule && digits === 1 ? rowOf(rule) : undefined;
  for (let count = 0; count < TRIES.opening; count++) {
    const numbers = [between(Math.max(least, 1), most, random), ruleRow ?? drawRow()];
    if (!isSound(numbers, isPractice)) continue;
    for (let tries = 0; numbers.length < rows && tries < TRIES.row; tries++) {
      const row = drawRow();
      if (isSound([...numbers, row], () => true)) numbers.push(row);
    }
    return questionOf(ask, numbers, rule);
  }
  throw new RangeError(
    `The unit ${unit.id} has no sum from ${least} to ${most} that needs only what has been taught.`,
  );
}

/** −4 for `sub-five-4`. */
function rowOf(rule: string): number {
  const [way, , digit] = rule.split('-');
  return way === 'add' ? Number(digit) : -Number(digit);
}

/** A unit with no rules of its own practises those of its family. One of longer rows takes them as they come. */
function ruleToPractise(unit: Unit, index: number, random: Random): string | undefined {
  if (unit.digits) return index % 2 === 1 ? unit.rules[0] : undefined;
  if (unit.rules.length > 0) return unit.rules[index % unit.rules.length];
  const rules = unitsUpTo(unit).flatMap((each) => (each.family === unit.family ? each.rules : []));
  // Only the 9 of 9 − 9 can be taken from one column, and it leaves nothing to picture.
  const choices = rules.filter((rule) => rule !== 'sub-direct-9');
  return choices[random(Math.max(choices.length, 1))];
}

/** The steps of one row, from its left. They are the same on every frame. */
function stepsOf(total: number, row: number, columns: number): RuleStep[] {
  const steps: RuleStep[] = [];
  for (const [column, digit] of digitsOf(Math.abs(row), columns).entries()) {
    if (digit === 0) continue;
    const beads = steps.at(-1)?.beads ?? beadsFor(total, columns, '1/4');
    steps.push(...stepsForDigit(beads, column, Math.sign(row) * digit, 'decimal', '1/4'));
  }
  return steps;
}
