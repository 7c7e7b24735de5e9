import { expect } from 'chai';
import { RUNS } from '../support/property.js';
import { solveWithoutRevising } from '../../../src/arithmetic/solve.js';
import { createGame } from '../../../src/exercises.js';
import { ruleTable } from '../../../src/problems/rule-table.js';
import { fewestMoves, marksOf, startExercise } from '../../../src/sessions/trainer/exercise.js';
import {
  adding,
  after,
  beadByBead,
  beadsFor,
  byTheBook,
  counting,
  SOLVE_SETTINGS,
  EVERY_FRAME,
  exerciseOf,
  forSeeds,
  history,
  partsOf,
  pick,
  planFor,
  planOf,
  radixOf,
  shuffled,
  strokesBetween,
  withStroke,
} from '../support/pupil.js';

const rulesOf = (exercise, right) =>
  marksOf(exercise)
    .filter((mark) => mark.right === right)
    .map(({ rule }) => rule);

function expectAccepted(exercise, plan, input) {
  const states = history(exercise, plan, input);
  const { text } = exercise.problem;
  expect(
    states.map(({ attempt }) => attempt.status),
    text,
  ).not.to.include('lost');
  expect(states.at(-1).outcome, text).to.equal('right');
  expect(rulesOf(states.at(-1), false), text).to.eql([]);
  return states.at(-1);
}

/** Two to four rows, whose total stays above zero in any order that starts with the first. */
function randomSum(random) {
  const solveSettings = pick(random, EVERY_FRAME);
  const radix = radixOf(solveSettings);
  const others = Array.from(
    { length: 1 + random(3) },
    () => pick(random, [1, 1, -1]) * (1 + random(radix ** 2)),
  );
  const first = others.reduce((sum, row) => sum + Math.max(-row, 0), 1 + random(radix ** 2));
  const write = (row) => Math.abs(row).toString(radix).toUpperCase();
  const text = write(first) + others.map((row) => ` ${row < 0 ? '−' : '+'} ${write(row)}`).join('');
  return { solveSettings, rows: [first, ...others], exercise: exerciseOf(text, { solveSettings }) };
}

describe('the judge accepts a sum', () => {
  const fingers = (order) => (before, to) => planOf(before, order(strokesBetween(before, to)));
  const ways = {
    'with the carry first': () => ({ hands: fingers((strokes) => strokes) }),
    'with the strokes of a digit in any order': (random) => ({
      hands: fingers((strokes) => shuffled(random, strokes)),
    }),
    'bead by bead': (random) => ({
      hands: fingers((strokes) => beadByBead(shuffled(random, strokes))),
      isSlow: true,
    }),
    'with digits from the right': () => ({ digits: (parts) => parts.toReversed() }),
    'with rows in another order': (random) => ({
      order: (rows) =>
        [true, false].flatMap((isAdded) =>
          shuffled(
            random,
            rows.filter((row) => row > 0 === isAdded),
          ),
        ),
    }),
    'by counting keys': (_, solveSettings) => ({
      hands: (before, to) => counting(before, to, solveSettings),
      input: 'count',
    }),
  };
  for (const [name, wayFor] of Object.entries(ways)) {
    it(name, () => {
      forSeeds(30, (random) => {
        const { solveSettings, rows, exercise } = randomSum(random);
        const same = (items) => items;
        const {
          hands = fingers((strokes) => strokes.toReversed()),
          digits = same,
          order = same,
          input,
          isSlow,
        } = wayFor(random, solveSettings);
        const amounts = order(rows).flatMap((row) => digits(partsOf(row, solveSettings)));
        const done = expectAccepted(
          exercise,
          adding(exercise.attempt.beads, amounts, solveSettings, hands),
          input,
        );
        if (input) expect(marksOf(done)).to.eql([]);
        else if (!isSlow) expect(done.moves, exercise.problem.text).to.be.at.most(fewestMoves(done));
      });
    });
  }

  it('that is typed, and learns nothing of rules from it', () => {
    const done = expectAccepted(exerciseOf('36 + 75', { start: 36 }), [1, 11, 111], 'typed');
    expect([marksOf(done), done.moves]).to.eql([[], undefined]);
    expect(marksOf(after(exerciseOf('36 + 75'), [9, 99, 1, 11, 111], 'typed'))).to.eql([]);
  });

  it('in an order that takes more moves, and does not tell of fewer', () => {
    const solveSettings = EVERY_FRAME[4];
    const exercise = exerciseOf('B6 + F − 20 + 95', { solveSettings });
    const hands = (before, to) => planOf(before, strokesBetween(before, to).toReversed());
    const done = expectAccepted(
      exercise,
      adding(exercise.attempt.beads, [176, 6, 15, 144, 5, -32], solveSettings, hands),
    );
    expect([done.moves, fewestMoves(done)]).to.eql([12, 12]);
  });

  it('with 75 set first in 36 + 75', () => {
    expectAccepted(exerciseOf('36 + 75'), [50, 70, 75, 55, 5, 105, 106, 101, 111]);
  });

  it('by the fifth earth bead and an exchange, but records the rule as missed', () => {
    const five = beadsFor(0).with(4, { heaven: 0, earth: 5 });
    const states = history(exerciseOf('4 + 1', { start: 4 }), [
      five,
      five.with(4, { heaven: 1, earth: 5 }),
      5,
    ]);
    expect(states.map(({ attempt, outcome }) => outcome ?? attempt.status)).to.eql([
      'sound',
      'sound',
      'right',
    ]);
    expect([rulesOf(states[2], false), rulesOf(states[2], true)]).to.eql([['add-five-1'], []]);
  });
});

describe('the judge accepts', () => {
  it('the worked steps at every level, with their strokes in any order', () => {
    forSeeds(60, (random, seed) => {
      const solveSettings = pick(random, EVERY_FRAME);
      const { problem } = createGame({
        level: 1 + (seed % 15),
        base: solveSettings.base,
        seed: `${seed}`,
        tally: random(9999),
      });
      const exercise = startExercise(problem, solveSettings);
      const done = expectAccepted(exercise, planFor(exercise, random));
      expect(done.moves, problem.text).to.be.at.most(fewestMoves(done));
    });
  });

  it('a digit of a quotient or a root that is guessed right at once', () => {
    let revised = 0;
    forSeeds(120, (random, seed) => {
      const solveSettings = pick(random, EVERY_FRAME);
      const { problem } = createGame({ level: 13 + (seed % 3), base: solveSettings.base, seed: `${seed}` });
      const exercise = startExercise(problem, solveSettings);
      const { columns } = exercise.solution;
      const { steps } = solveWithoutRevising(problem.text, {
        base: solveSettings.base,
        frame: solveSettings.type,
        columns,
      });
      revised += Number(steps.length !== exercise.solution.steps.length);
      expectAccepted(exercise, byTheBook(exercise.attempt.beads, steps));
    });
    expect(revised).to.be.above(RUNS / 30);
  });
});

describe('the judge blames', () => {
  it('each rule, for a wrong stroke on its column that is handed in, and credits it for the right ones #slow', () => {
    for (const solveSettings of [SOLVE_SETTINGS, EVERY_FRAME[2], EVERY_FRAME[4]]) {
      const radix = radixOf(solveSettings);
      for (const { rule, change, digits } of ruleTable(solveSettings)) {
        const start = 2 * radix + digits[0];
        const text = `${start.toString(radix)} ${change < 0 ? '-' : '+'} ${Math.abs(change).toString(radix)}`;
        const exercise = exerciseOf(text, { start, solveSettings });
        expect(rulesOf(after(exercise, planFor(exercise)), true), text).to.eql([rule]);

        // The step ends with one earth bead too many, or if they are all up, one too few.
        const goal = beadsFor(start + change, solveSettings);
        const to = goal[4].earth + (goal[4].earth < 4 ? 1 : -1);
        const wrong = withStroke(goal, { column: 4, rack: 'earth', to });
        if (strokesBetween(exercise.attempt.beads, wrong).length === 0) continue;
        const mended = after(exercise, [wrong, 'check', start, ...planFor(exercise)]);
        expect([mended.outcome, rulesOf(mended, false), rulesOf(mended, true)], text).to.eql([
          'right',
          [rule],
          [],
        ]);
      }
    }
  });

  it('only the wrong step', () => {
    const lost = after(exerciseOf('36 + 75', { start: 36 }), [6, 106, 101]);
    expect([rulesOf(lost, true), rulesOf(lost, false)]).to.eql([['add-ten-7'], ['add-ten-5']]);
  });

  for (const action of ['check', 'hint', 'reset']) {
    it(`a wrong step that the pupil mends after ${action}`, () => {
      const done = after(exerciseOf('21 + 2', { start: 21 }), [24, action, 21, 23]);
      expect([done.outcome, marksOf(done)]).to.eql(['right', [{ rule: 'add-direct-2', right: false }]]);
    });
  }

  it('a forgotten carry that is added after a refused check', () => {
    const marksAfter = (...plan) => marksOf(after(exerciseOf('26 + 7', { start: 26 }), [28, 23, ...plan]));
    expect(marksAfter('check', 33)).to.eql([{ rule: 'add-mixed-7', right: false }]);
    expect(marksAfter(33)).to.eql([{ rule: 'add-mixed-7', right: true }]);
  });

  it('no rule for a stray bead that is put back', () => {
    const plan = [10075, 10055, 10155, 10159, 10154, 10164, 164];
    const done = after(exerciseOf('75 + 89', { start: 75 }), plan);
    expect([done.outcome, rulesOf(done, false), rulesOf(done, true)]).to.eql([
      'right',
      [],
      ['add-ten-8', 'add-mixed-9'],
    ]);
  });

  it('no rule for a ten and a carry that go up in one stroke', () => {
    const done = after(exerciseOf('26 + 17', { start: 26 }), [46, 48, 43]);
    expect([done.outcome, rulesOf(done, false), rulesOf(done, true)]).to.eql([
      'right',
      [],
      ['add-direct-1', 'add-mixed-7'],
    ]);
  });

  it('no rule, and credits none, for a wrong bead on its own column that is mended at once', () => {
    expect(marksOf(after(exerciseOf('21 + 2', { start: 21 }), [24, 23]))).to.eql([]);
  });

  it('no rule for a slip on a column that the sum does not touch', () => {
    const lost = after(exerciseOf('36 + 75', { start: 36 }), [10036]);
    expect([lost.attempt.status, marksOf(lost)]).to.eql(['lost', []]);
  });

  it('the rule of a step that was shown', () => {
    const done = after(exerciseOf('36 + 75', { start: 36 }), ['hint', 6, 106, 101, 111]);
    expect([rulesOf(done, false), rulesOf(done, true)]).to.eql([['add-ten-7'], ['add-ten-5']]);
  });
});
