import { expect } from 'chai';
import { solve } from '../../../../src/arithmetic/index.js';
import { hintFor } from '../../../../src/judge/hint.js';
import { isSumRule } from '../../../../src/problems/rule-names.js';
import { marksOf } from '../../../../src/sessions/trainer/exercise.js';
import { solveWith } from '../../../../src/sessions/solve-settings.js';
import { reduceExercise } from '../../../../src/sessions/trainer/exercise.js';
import { openingOf } from '../../../../src/sessions/scene.js';
import { reducePractice, startPractice } from '../../../../src/sessions/tutor/practice.js';
import { playbackOfTrainer } from '../../../../src/sessions/trainer/state.js';
import { reduceTrainer, startTrainer } from '../../../../src/sessions/trainer/session.js';
import {
  after,
  SOLVE_SETTINGS,
  EVERY_FRAME,
  exerciseOf,
  forSeeds,
  history,
  moveTo,
  pick,
  planFor,
  radixOf,
  withStroke,
} from '../../support/pupil.js';
import { freshProgress } from '../../support/trainer-pupil.js';

const TRADITIONAL_FRAMES = [SOLVE_SETTINGS, { ...SOLVE_SETTINGS, type: '3/5' }];

function anyProblem(random, solveSettings, sign) {
  const radix = radixOf(solveSettings);
  const [a, b] = [2 + random(radix ** 3), 2 + random(radix ** (1 + random(3)))];
  return `${(sign === '×' ? a : a * b).toString(radix)} ${sign} ${b.toString(radix)}`;
}

for (const [method, sign, frames] of [
  [{ multiplication: 'po-tou' }, '×', EVERY_FRAME],
  [{ multiplication: 'shin-tou' }, '×', EVERY_FRAME],
  [{ multiplication: 'liu-tou' }, '×', TRADITIONAL_FRAMES],
  [{ division: 'gui-chu' }, '÷', TRADITIONAL_FRAMES],
]) {
  describe(`an exercise by ${Object.values(method)}`, () => {
    const anyExercise = (random) => {
      const solveSettings = { ...pick(random, frames), ...method };
      return exerciseOf(anyProblem(random, solveSettings, sign), { solveSettings });
    };

    it('finds every move of the method sound, blames no rule, and ends at the last', () => {
      forSeeds(80, (random) => {
        const exercise = anyExercise(random);
        const states = history(exercise, planFor(exercise));
        const { text } = exercise.problem;
        expect(
          states.every(({ attempt }) => attempt.status === 'sound'),
          text,
        ).to.equal(true);
        expect(
          states.findIndex(({ outcome }) => outcome === 'right'),
          text,
        ).to.equal(states.length - 1);
        expect(
          marksOf(states.at(-1)).filter(({ right }) => !right),
          text,
        ).to.eql([]);
      });
    });

    it('credits each rule for adding or subtracting that fingers made, and none that keys did', () => {
      forSeeds(10, (random) => {
        const exercise = anyExercise(random);
        const rules = exercise.solution.steps.map(({ rule }) => rule).filter(isSumRule);
        expect(marksOf(after(exercise, planFor(exercise)))).to.eql(
          rules.map((rule) => ({ rule, right: true })),
        );
        expect(marksOf(after(exercise, planFor(exercise), 'count'))).to.eql([]);
      });
    });

    it('has none of its moves put back in a tutor’s practice', () => {
      forSeeds(80, (random) => {
        const exercise = anyExercise(random);
        let practice = startPractice(exercise.solution, exercise.attempt.ways[0], 0);
        for (const beads of planFor(exercise)) {
          practice = reducePractice(practice, moveTo(practice.attempt.beads, beads), 0);
          expect(practice.stray, exercise.problem.text).to.equal(undefined);
        }
      });
    });

    it('leads to the answer by hints, none of which goes back', () => {
      forSeeds(40, (random) => {
        let exercise = anyExercise(random);
        for (let left = exercise.solution.steps.length; left > 0 && !exercise.outcome; left--) {
          exercise = after(exercise, ['hint']);
          expect(exercise.hint.kind, exercise.problem.text).to.equal('step');
          exercise = after(exercise, [exercise.hint.to]);
        }
        expect(exercise.outcome, exercise.problem.text).to.equal('right');
      });
    });

    it('counts a right answer that was found some other way', () => {
      forSeeds(40, (random) => {
        const exercise = anyExercise(random);
        const { columns, unit, value } = exercise.solution;
        const total = value * radixOf(exercise.attempt.ways[0]) ** (columns - 1 - unit);
        const plan = [total, ...(exercise.needsCheck ? ['check'] : [])];
        expect(after(exercise, plan)).to.include({ outcome: 'right', help: 'none' });
      });
    });
  });
}

describe('a trainer’s chosen method', () => {
  it('shows where the multiplicand goes', () => {
    const opening = (multiplication) =>
      openingOf(
        exerciseOf('37 × 432', { solveSettings: { ...SOLVE_SETTINGS, columns: 6, multiplication } }).solution,
      );
    expect(opening('shin-tou')).to.include({ role: 'multiplicand', note: '37', from: 0, to: 1 });
    expect(opening('po-tou')).to.include({ role: 'multiplicand', note: '37', from: 1, to: 2 });
    expect(opening('kong-pan')).to.equal(undefined);
  });

  it('does not take a half-set multiplicand for the answer', () => {
    const exercise = exerciseOf('25 × 8', { solveSettings: { ...SOLVE_SETTINGS, multiplication: 'po-tou' } });
    expect(after(exercise, [200]).outcome).to.equal(undefined);
    expect(after(exercise, [200, 250, 240, 40, 140, 200]).outcome).to.equal('right');
  });

  it('hangs the top bead for a finger that can only push it all the way', () => {
    let exercise = exerciseOf('998001 ÷ 999', { solveSettings: { ...SOLVE_SETTINGS, division: 'gui-chu' } });
    const strokes = exercise.solution.steps.flatMap(({ moves }) => moves);
    expect(strokes.some(({ rack, to }) => rack === 'heaven' && to === 3)).to.equal(true);
    for (const stroke of strokes) {
      const { beads } = exercise.attempt;
      const pushed = stroke.rack === 'heaven' ? { ...stroke, to: Math.min(stroke.to, 2) } : stroke;
      exercise = reduceExercise(exercise, moveTo(beads, withStroke(beads, pushed)));
      expect(exercise.attempt.status).to.equal('sound');
    }
    expect(exercise.outcome).to.equal('right');
  });

  for (const text of ['585 ÷ 9', '52591 ÷ 683']) {
    it(`asks for no exchange in ${text}, where half a step shows the total of its end or its start`, () => {
      const exercise = exerciseOf(text, { solveSettings: { ...SOLVE_SETTINGS, division: 'gui-chu' } });
      const hints = history(exercise, planFor(exercise).slice(0, -1)).map(
        ({ attempt }) => hintFor(attempt).kind,
      );
      expect([...new Set(hints)]).to.eql(['step']);
    });
  }

  it('works the calculator, the example and the shown solution', () => {
    const solveSettings = { ...SOLVE_SETTINGS, multiplication: 'shin-tou' };
    const act = (session, ...actions) =>
      actions.reduce((now, action) => reduceTrainer(now, action, 0), session);
    const start = act(startTrainer(freshProgress({ level: 10 }), solveSettings, true, 0), {
      type: 'mode',
      mode: 'exercise',
    });
    for (const actions of [
      [{ type: 'example' }],
      [{ type: 'show' }],
      [
        { type: 'mode', mode: 'calculator' },
        { type: 'work', expression: '6 × 7' },
      ],
    ]) {
      expect(playbackOfTrainer(act(start, ...actions)).steps.at(-1).rule).to.equal('clear-digit');
    }
  });

  it('gives way to the modern one where it would need more than 100 columns', () => {
    const text = `1${'0'.repeat(49)} × 1${'0'.repeat(49)}`;
    expect(() => solve(text, { multiplication: 'shin-tou' })).to.throw('more than 100 columns');
    expect(solveWith({ ...SOLVE_SETTINGS, multiplication: 'shin-tou' }, text).value).to.equal(
      `1${'0'.repeat(98)}`,
    );
  });
});
