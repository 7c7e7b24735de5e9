import { expect } from 'chai';
import { createGame } from '../../../src/exercises.js';
import { startExercise } from '../../../src/sessions/trainer/exercise.js';
import { fc, forAll } from '../support/property.js';
import {
  after,
  beadsFor,
  SOLVE_SETTINGS,
  EVERY_FRAME,
  exerciseOf,
  radixOf,
  withStroke,
} from '../support/pupil.js';

function hintAt(text, start, value) {
  const { step, moves } = after(
    exerciseOf(text, { start, solveSettings: { ...SOLVE_SETTINGS, columns: 4 } }),
    [value, 'hint'],
  ).hint;
  return [step?.rhyme ?? 'astray', ...moves.map(({ column, rack, to }) => `${column} ${rack} ${to}`)];
}

describe('a hint', () => {
  for (const [where, value, hint] of [
    ['at the start', 36, ['七去三进一', '2 earth 0', '1 earth 1']],
    ['halfway through a step', 6, ['七去三进一', '1 earth 1']],
    ['after a step', 106, ['五去五进一', '3 heaven 0', '2 earth 1']],
    ['after the ones were added first', 41, ['七去三进一', '2 earth 1', '1 earth 1']],
    ['astray', 108, ['astray', '3 earth 1']],
  ]) {
    it(`for 36 + 75, ${where}`, () => {
      expect(hintAt('36 + 75', '36', value)).to.eql(hint);
    });
  }

  it('puts back the beads that counting keys left on the way', () => {
    const counted = after(exerciseOf('5'), [1, 2], 'count');
    expect(after(counted, ['hint']).hint.to).to.eql(beadsFor(5));
  });

  it('goes on with a number that is being set from the right', () => {
    expect(hintAt('804', '0', 4)).to.eql(['八上八', '1 heaven 1', '1 earth 3']);
  });

  it('finishes an exchange that was left behind when the next digit was added', () => {
    const tenOnTheOnes = (tens) => beadsFor(10 * tens).with(4, { heaven: 2, earth: 0 });
    const { hint } = after(exerciseOf('27 + 14 + 16'), [tenOnTheOnes(0), tenOnTheOnes(3), 'hint']);
    expect(hint).to.eql({
      kind: 'exchange',
      column: 4,
      moves: [{ column: 4, rack: 'heaven', from: 2, to: 0 }],
      to: beadsFor(30),
    });
  });

  const options = fc.record({
    level: fc.integer({ min: 1, max: 15 }),
    seed: fc.string(),
    tally: fc.nat(9999),
  });
  const column = fc.oneof(
    fc.constant({ heaven: 0, earth: 0 }),
    fc.record({ heaven: fc.nat(3), earth: fc.nat(5) }),
  );
  it('leads to the answer from any beads at all, at every level and on every frame #slow', () => {
    forAll(
      options,
      fc.constantFrom(...EVERY_FRAME),
      fc.array(column, { maxLength: 6 }),
      (settings, kind, columns) => {
        const solveSettings = { ...kind, columns: 10 };
        const [heavens, earths] = solveSettings.type.split('/').map(Number);
        const { problem } = createGame({ ...settings, base: solveSettings.base });
        let exercise = startExercise(problem, solveSettings);
        const { steps, unit, columns: width } = exercise.solution;
        const beads = columns.map(({ heaven, earth }) => ({
          heaven: Math.min(heaven, heavens),
          earth: Math.min(earth, earths),
        }));
        exercise = after(exercise, [[...beadsFor(0, solveSettings, width - beads.length), ...beads]]);
        for (let hints = 0; !exercise.outcome; hints++) {
          expect(hints, problem.text).to.be.at.most(3 * steps.length + 20);
          exercise = after(exercise, ['hint']);
          // One move at a time, as a pupil who asks again after each.
          exercise = after(exercise, [withStroke(exercise.attempt.beads, exercise.hint.moves[0])]);
        }
        const answer = Number(problem.answer) * radixOf(solveSettings) ** (width - 1 - unit);
        expect(exercise.attempt.beads).to.eql(beadsFor(answer, solveSettings, width));
      },
    );
  });
});
