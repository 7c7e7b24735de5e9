// A simulated pupil, who shares no code with the judge. A plan is the list of bead states that the pupil goes through.
import { randomFrom } from '../../../src/problems/random.js';
import { reduceExercise, startExercise } from '../../../src/sessions/trainer/exercise.js';
import { solve } from '../../../src/arithmetic/index.js';
import { RUNS } from './property.js';

export const SOLVE_SETTINGS = { base: 'decimal', type: '2/5', columns: 5 };
export const EVERY_FRAME = [
  ...['2/5', '1/5', '1/4', '3/5'].map((type) => ({ ...SOLVE_SETTINGS, type })),
  ...['2/5', '3/5'].map((type) => ({ ...SOLVE_SETTINGS, base: 'hex', type })),
];

export const radixOf = ({ base }) => (base === 'hex' ? 16 : 10);
export const worthOf = ({ heaven, earth }) => 5 * heaven + earth;
export const totalOf = (beads, solveSettings = SOLVE_SETTINGS) =>
  beads.reduce((sum, each) => sum * radixOf(solveSettings) + worthOf(each), 0);
export const pick = (random, choices) => choices[random(choices.length)];

export function shuffled(random, items) {
  const left = [...items];
  return items.map(() => left.splice(random(left.length), 1)[0]);
}

/** Runs a test with each of many seeds, and names the one that fails. `npm test` takes the first tenth. */
export function forSeeds(count, test) {
  for (let seed = 0; seed < (count * RUNS) / 300; seed++) {
    try {
      test(randomFrom(`pupil ${seed}`), seed);
    } catch (error) {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}

function columnFor(digit, { type }) {
  const heaven = Math.min(Math.floor(digit / 5), Number(type[0]));
  return { heaven, earth: digit - 5 * heaven };
}

export function beadsFor(number, solveSettings = SOLVE_SETTINGS, columns = solveSettings.columns) {
  const digits = [...number.toString(radixOf(solveSettings)).padStart(columns, '0')];
  return digits.map((digit) => columnFor(parseInt(digit, 16), solveSettings));
}

export function strokesBetween(before, after) {
  return after.flatMap((each, column) =>
    ['heaven', 'earth']
      .map((rack) => ({ column, rack, from: before[column][rack], to: each[rack] }))
      .filter(({ from, to }) => from !== to),
  );
}

export const withStroke = (beads, { column, rack, to }) =>
  beads.with(column, { ...beads[column], [rack]: to });

export function moveTo(before, beads, input = 'finger') {
  return { type: 'move', beads, moves: strokesBetween(before, beads), input };
}

export function planOf(start, strokes) {
  let beads = start;
  return strokes.map((stroke) => (beads = withStroke(beads, stroke)));
}

const countsBetween = (from, to) =>
  Array.from({ length: Math.abs(to - from) }, (_, index) => from + Math.sign(to - from) * (index + 1));

export const beadByBead = (strokes) =>
  strokes.flatMap((stroke) => countsBetween(stroke.from, stroke.to).map((to) => ({ ...stroke, to })));

/** Arrow keys count each column up or down to its digit. */
export function counting(before, after, solveSettings) {
  let beads = before;
  return after.flatMap((each, column) =>
    countsBetween(worthOf(before[column]), worthOf(each)).map(
      (digit) => (beads = beads.with(column, columnFor(digit, solveSettings))),
    ),
  );
}

/** A signed number as the amounts that its digits stand for, from the left. */
export function partsOf(number, solveSettings) {
  const radix = radixOf(solveSettings);
  return [...Math.abs(number).toString(radix)]
    .map(
      (digit, index, all) => Math.sign(number) * parseInt(digit, radix) * radix ** (all.length - 1 - index),
    )
    .filter(Boolean);
}

/** Adds each amount in turn. `hands` gives the plan from one total to the next. */
export function adding(start, amounts, solveSettings, hands) {
  let beads = start;
  return amounts.flatMap((amount) => {
    const before = beads;
    beads = beadsFor(totalOf(before, solveSettings) + amount, solveSettings, start.length);
    return hands(before, beads);
  });
}

/** The textbook's steps from some beads, each with its strokes in any order. */
export function byTheBook(start, steps, random) {
  return planOf(
    start,
    steps.flatMap(({ moves }) => (random ? shuffled(random, moves) : moves)),
  );
}

export function planFor({ problem, solution, attempt }, random) {
  const steps = solution.steps.filter(({ task }) => problem.start === '0' || task !== 'set');
  return byTheBook(attempt.beads, steps, random);
}

export function exerciseOf(text, { start = 0, solveSettings = SOLVE_SETTINGS } = {}) {
  const answer = solve(text, { base: solveSettings.base, decimals: 4 }).value;
  return startExercise({ text, start: `${start}`, answer }, solveSettings);
}

/** The exercise after each state of a plan. A number stands for its beads, and a word for an action. */
export function history(exercise, plan, input = 'finger') {
  let now = exercise;
  return plan.map((each) => {
    const { beads, ways } = now.attempt;
    if (typeof each === 'string') return (now = reduceExercise(now, { type: each }));
    const to = typeof each === 'number' ? beadsFor(each, ways[0], beads.length) : each;
    return (now = reduceExercise(now, moveTo(beads, to, input)));
  });
}

export const after = (exercise, plan, input) => history(exercise, plan, input).at(-1);
