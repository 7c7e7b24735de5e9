import { expect } from '@open-wc/testing';
import { hintFor } from '../../src/exercises/hint.js';
import { createGame } from '../../src/exercises/index.js';
import { stepsGiven, work } from '../../src/exercises/problem.js';
import {
  applyMove,
  createFrame,
  isStandard,
  readValue,
  withBeads,
  withValue,
} from '../../src/model/index.js';
import { fc, forAll } from '../support/property.js';

function hintAt(text, start, value) {
  const solution = work(text, 'decimal');
  const { beads } = withValue(createFrame({ columns: 4 }), value);
  const { step, moves } = hintFor(solution, stepsGiven({ start }, solution), beads, 'decimal');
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

  it('goes on with a number that is being set from the right', () => {
    expect(hintAt('804', '0', 4)).to.eql(['八上八', '1 heaven 1', '1 earth 3']);
  });

  it('leads to the answer from any beads at all, at every level', function () {
    this.timeout(30_000);
    const column = fc.oneof(
      fc.constant({ heaven: 0, earth: 0 }),
      fc.record({ heaven: fc.nat(2), earth: fc.nat(5) }),
    );
    const options = fc.record({
      level: fc.integer({ min: 1, max: 15 }),
      base: fc.constantFrom('decimal', 'hex'),
      seed: fc.string(),
      tally: fc.nat(9999),
    });
    forAll(options, fc.array(column, { maxLength: 6 }), (settings, beads) => {
      const { problem, base } = createGame(settings);
      const solution = work(problem.text, base);
      const decimals = solution.columns - 1 - solution.unit;
      let frame = withBeads(createFrame({ base, columns: 10, decimals }), beads);
      let hint;
      for (let hints = 0; readValue(frame) !== problem.answer || !isStandard(frame); hints++) {
        expect(hints, problem.text).to.be.at.most(3 * solution.steps.length + 20);
        hint = hintFor(solution, stepsGiven(problem, solution), frame.beads, base, hint);
        // One move at a time, as a pupil who asks again after each.
        frame = applyMove(frame, hint.moves[0]);
      }
    });
  });
});
