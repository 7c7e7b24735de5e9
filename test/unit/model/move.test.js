import { expect } from 'chai';
import { applyMove, createFrame, movesBetween, readValue, withValue } from '../../../src/model/index.js';
import { fc, forAll } from '../support/property.js';
import { anyFrameWith, anySettings, expectRefusal } from './support.js';

const frame = withValue(createFrame({ columns: 3 }), 804);

describe('applyMove', () => {
  it('moves one rack, with or without `from`', () => {
    expect(readValue(applyMove(frame, { column: 0, rack: 'earth', from: 3, to: 0 }))).to.equal('504');
    expect(readValue(applyMove(frame, { column: 1, rack: 'heaven', to: 1 }))).to.equal('854');
  });

  it('suspends a bead on a 2/5 frame only', () => {
    const move = { column: 2, rack: 'heaven', to: 3 };
    expect(readValue(applyMove(frame, move))).to.equal('819');
    expectRefusal(
      () => applyMove(createFrame({ type: '1/5' }), move),
      'bad-move',
      '“3” is not a count of heaven beads from 0 to 1.',
    );
  });

  for (const [move, message] of [
    [{ column: 3, rack: 'earth', to: 1 }, '“3” is not a column from 0 to 2.'],
    [{ column: -1, rack: 'earth', to: 1 }, '“-1” is not a column from 0 to 2.'],
    [{ column: 0, rack: 'sky', to: 1 }, '“sky” is not a rack: use heaven or earth.'],
    [{ column: 0, rack: 'earth', to: 6 }, '“6” is not a count of earth beads from 0 to 5.'],
    [
      { column: 0, rack: 'earth', from: 0, to: 1 },
      '“0” is not where the move starts: that rack has 3 counted.',
    ],
    [null, '“undefined” is not a column from 0 to 2.'],
  ]) {
    it(`refuses ${JSON.stringify(move)}`, () =>
      expectRefusal(() => applyMove(frame, move), 'bad-move', message));
  }
});

describe('movesBetween', () => {
  it('takes a column that is missing at the start for an empty one', () => {
    expect(movesBetween([], [{ heaven: 0, earth: 2 }])).to.eql([
      { column: 0, rack: 'earth', from: 0, to: 2 },
    ]);
  });

  it('lists the racks that differ, left to right and heaven first', () => {
    expect(movesBetween(frame.beads, withValue(frame, 505).beads)).to.deep.equal([
      { column: 0, rack: 'earth', from: 3, to: 0 },
      { column: 2, rack: 'heaven', from: 0, to: 1 },
      { column: 2, rack: 'earth', from: 4, to: 0 },
    ]);
  });

  it('replays one arrangement into another, with no idle move', () => {
    const anyPair = anySettings.chain((settings) => fc.tuple(anyFrameWith(settings), anyFrameWith(settings)));
    forAll(anyPair, ([before, after]) => {
      const moves = movesBetween(before.beads, after.beads);
      expect(moves.reduce(applyMove, before)).to.deep.equal(after);
      expect(moves.filter(({ from, to }) => from === to)).to.deep.equal([]);
    });
  });
});
