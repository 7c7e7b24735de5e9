// Makes a unit's problems. Each is small, and needs nothing that a later unit teaches.
import type { Solution } from '../../arithmetic/solve.js';
import { solveProblem, type Problem } from '../../problems/problem.js';
import type { Random } from '../../problems/random.js';
import { RUN_STOPS, unitsUpTo, type Ask, type Unit } from './path.js';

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

export function questionFor(unit: Unit, { index, size, last }: Order, random: Random): Question {
  const ask = unit.asks[index % unit.asks.length] as Ask;
  if (ask === 'run') return runOf(unit, index % RUN_STOPS.length);
  const draw = (): Question => {
    if (ask === 'pair') return drawPair(unit, random);
    if (ask === 'sum' || ask === 'flash') return drawSum(unit, ask, { index, size }, random);
    return questionOf(ask, [drawNumber(unit, index, random)]);
  };
  const isFresh = ({ problem }: Question): boolean => problem.text !== last?.text;
  const choices: Question[] = [];
  for (let count = 0; count < DRAWS; count++) {
    choices.push(draw());
    if (size !== 'easy' && choices.some(isFresh)) break;
  }
  const fresh = choices.some(isFresh) ? choices.filter(isFresh) : choices;
  // There are so few numbers of one digit that the smallest would be asked every time.
  const isSmaller = (a: Question, b: Question): boolean =>
    a.numbers.length > 1 && ask !== 'pair' && sizeOf(a) < sizeOf(b);
  return fresh.reduce((best, each) => (isSmaller(each, best) ? each : best));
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

function questionOf(ask: Question['ask'], numbers: readonly number[], rule?: string): Question {
  const [first = 0, ...rest] = numbers;
  const text = [first, ...rest.map((row) => `${row < 0 ? '-' : '+'} ${Math.abs(row)}`)].join(' ');
  const start = ask === 'sum' || ask === 'read' || ask === 'glance' ? first : 0;
  return { ask, numbers, rule, problem: { text, start: `${start}`, answer: `${totalOf(numbers)}` } };
}

function sizeOf({ numbers }: Question): number {
  return totalOf(numbers.map(Math.abs));
}

function between(least: number, most: number, random: Random): number {
  return least + random(most - least + 1);
}

function drawNumber({ id, range: [least, most] }: Unit, index: number, random: Random): number {
  // The unit has one new number. It is asked among the old ones, or it would be the answer every time.
  if (id === 'five') return index % 3 === 0 ? most : between(least, most - 1, random);
  return between(least, most, random);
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
  const isSound = (numbers: readonly number[], isWanted: (steps: Solution['steps']) => boolean): boolean => {
    const [total, row] = [totalOf(numbers), numbers.at(-1) as number];
    // A sum that comes back to where it has been would be right with some of its work left out.
    const isRepeat = numbers.some((_, count) => count > 0 && totalOf(numbers.slice(0, count)) === total);
    if (total < least || total > most || isRepeat) return false;
    const steps = stepsOf(total - row, row);
    return (
      steps.every((step) => taught.has(step.rule) && (!step.cause || taught.has(step.cause))) &&
      isWanted(steps)
    );
  };
  const isPractice = (steps: Solution['steps']): boolean =>
    steps.some((step) => (passesOn ? step.cause === passesOn : !rule || step.rule === rule));

  for (;;) {
    const numbers = [between(Math.max(least, 1), most, random), drawRow()];
    if (!isSound(numbers, isPractice)) continue;
    for (let tries = 0; numbers.length < rows && tries < 10 * DRAWS; tries++) {
      const row = drawRow();
      if (isSound([...numbers, row], () => true)) numbers.push(row);
    }
    return questionOf(ask, numbers, rule);
  }
}

/** A unit with no rules of its own practises those of its family. One of longer rows takes them as they come. */
function ruleToPractise(unit: Unit, index: number, random: Random): string | undefined {
  if (unit.digits) return index % 3 === 2 ? unit.rules[0] : undefined;
  if (unit.rules.length > 0) return unit.rules[index % unit.rules.length];
  const rules = unitsUpTo(unit).flatMap((each) => (each.family === unit.family ? each.rules : []));
  // Only the 9 of 9 − 9 can be taken from one column, and it leaves nothing to picture.
  const choices = rules.filter((rule) => rule !== 'sub-direct-9');
  return choices[random(Math.max(choices.length, 1))];
}

function stepsOf(total: number, row: number): Solution['steps'] {
  const { steps } = solveProblem(questionOf('sum', [total, row]).problem.text, 'decimal') as Solution;
  return steps.filter(({ task }) => task !== 'set');
}
