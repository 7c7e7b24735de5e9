import { expect } from 'chai';
import { columnToExchange, isAtOpening, reduceExercise } from '../../../../src/sessions/trainer/exercise.js';
import {
  after,
  beadsFor,
  exerciseOf,
  history,
  moveTo,
  planFor,
  SOLVE_SETTINGS,
} from '../../support/pupil.js';

describe('an exercise', () => {
  it('points at the column to exchange when only the form of the total is wrong, and a check costs nothing', () => {
    const fiveEarthBeads = beadsFor(0).with(4, { heaven: 0, earth: 5 });
    const [started, totalled, checked, exchanged] = history(exerciseOf('2 + 3'), [
      2,
      fiveEarthBeads,
      'check',
      5,
    ]);
    expect([started, totalled, exchanged].map(columnToExchange)).to.eql([undefined, 4, undefined]);
    expect(checked).to.include({ help: 'none', isWrong: false });
    expect(checked.hint).to.deep.include({ kind: 'exchange', column: 4, to: beadsFor(5) });
    expect(exchanged).to.include({ help: 'none', outcome: 'right' });
  });

  it('asks for no exchange in a total that the work only passes through', () => {
    const fiveEarthBeads = beadsFor(0).with(4, { heaven: 0, earth: 5 });
    expect(columnToExchange(after(exerciseOf('5 + 3 − 3'), [fiveEarthBeads]))).to.equal(undefined);
  });

  it('is at its opening until the pupil goes on from the dividend', () => {
    const exercise = exerciseOf('84 ÷ 7');
    const states = [exercise, ...history(exercise, [80, 84, 1084]), after(exercise, planFor(exercise))];
    expect(states.map(isAtOpening)).to.eql([true, true, true, false, false]);
  });

  for (const [input, details] of [
    ['count', {}],
    ['finger', { isKey: true }],
  ]) {
    it(`hangs the top bead when a key takes the column past 9, with ${JSON.stringify({ input, ...details })}`, () => {
      const exercise = exerciseOf('998001 ÷ 999', {
        solveSettings: { ...SOLVE_SETTINGS, division: 'gui-chu' },
      });
      const { steps } = exercise.solution;
      const isHanging = ({ heaven }) => heaven === 3;
      const index = steps.findIndex(({ beads }) => beads.some(isHanging));
      const [before, wanted] = [steps[index - 1].beads, steps[index].beads];
      const column = wanted.findIndex(isHanging);
      const ready = after(
        exercise,
        steps.slice(0, index).map(({ beads }) => beads),
      );
      const pastNine = before.with(column, { heaven: 2, earth: 0 });
      const { attempt } = reduceExercise(ready, { ...moveTo(before, pastNine, input), ...details });
      expect([attempt.status, attempt.beads[column]]).to.eql(['sound', wanted[column]]);
    });
  }
});
