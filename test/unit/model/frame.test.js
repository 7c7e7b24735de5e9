import { expect } from 'chai';
import { applyMove, createFrame, isStandard, withBeads, withValue } from '../../../src/model/index.js';
import { forAll } from '../support/property.js';
import { anyFrame, columns, expectRefusal, worths } from './support.js';

describe('createFrame', () => {
  it('gives a cleared decimal 2/5 frame of ten columns', () => {
    const beads = Array(10).fill({ heaven: 0, earth: 0 });
    expect(createFrame()).to.deep.equal({ type: '2/5', base: 'decimal', decimals: 0, beads });
  });

  for (const [settings, message] of [
    [{ base: 'octal' }, '“octal” is not a base: use decimal or hex.'],
    [{ type: '4/5' }, '“4/5” is not a decimal frame: use 2/5, 1/5, 1/4, 3/5.'],
    [{ base: 'hex', type: '1/4' }, '“1/4” is not a hex frame: use 2/5, 3/5.'],
    [{ columns: 0 }, '“0” is not a number of columns from 1 to 100.'],
    [{ columns: 2.5 }, '“2.5” is not a number of columns from 1 to 100.'],
    [{ columns: 1e6 }, '“1000000” is not a number of columns from 1 to 100.'],
    [{ columns: 3, decimals: 3 }, '“3” is not a number of decimals from 0 to 2.'],
    [{ decimals: -1 }, '“-1” is not a number of decimals from 0 to 9.'],
    [{ frame: '1/4' }, '“frame” is not a setting: use { type, base, columns, decimals }.'],
    [13, '“13” is not a setting: use { type, base, columns, decimals }.'],
    [{ columns: '3' }, '“3” is text, and not a number of columns from 1 to 100.'],
    [null, '“null” is not a setting: use { type, base, columns, decimals }.'],
  ]) {
    it(`refuses ${JSON.stringify(settings)}`, () => {
      expectRefusal(() => createFrame(settings), 'bad-setting', message);
    });
  }
});

describe('withBeads', () => {
  const frame = withValue(createFrame({ columns: 3 }), 999);

  it('keeps the very arrangement, aligned right', () => {
    expect(withBeads(frame, columns([0, 5], [2, 0])).beads).to.deep.equal(columns([0, 0], [0, 5], [2, 0]));
  });

  it('clears the frame for an empty list', () => {
    expect(worths(withBeads(frame, []))).to.deep.equal([0, 0, 0]);
  });

  it('stores −0 as 0', () => {
    expect(withBeads(frame, columns([3, -0])).beads[2]).to.deep.equal({ heaven: 3, earth: 0 });
  });

  it('refuses anything but a list that fits', () => {
    for (const beads of [null, '804', {}, [...frame.beads, ...frame.beads]]) {
      expectRefusal(
        () => withBeads(frame, beads),
        'bad-beads',
        '“beads” must be a list of at most 3 columns.',
      );
    }
  });

  it('names the column that the frame cannot show', () => {
    const soroban = createFrame({ type: '1/4' });
    const message = '“beads[1]” is not a { heaven, earth } that a 1/4 frame can show.';
    for (const bad of [
      ...columns([2, 0], [3, 0], [0, 5], [0, -1], [0, 1.5], ['1', 0]),
      { earth: 1 },
      null,
      4,
    ]) {
      expectRefusal(() => withBeads(soroban, [{ heaven: 1, earth: 4 }, bad]), 'bad-beads', message);
    }
  });
});

describe('isStandard', () => {
  for (const [base, heaven, earth, standard] of [
    ['decimal', 1, 0, true],
    ['decimal', 0, 5, false],
    ['decimal', 2, 0, false],
    ['hex', 2, 0, true],
    ['hex', 1, 5, false],
    ['hex', 2, 5, true],
    ['hex', 3, 0, false],
  ]) {
    it(`is ${standard} for ${heaven} heaven and ${earth} earth in ${base}`, () => {
      expect(isStandard(withBeads(createFrame({ base }), [{ heaven, earth }]))).to.equal(standard);
    });
  }
});

describe('immutability', () => {
  it('gives frozen frames, and leaves the frame that it was given alone', () => {
    forAll(anyFrame, (frame) => {
      const before = structuredClone(frame);
      for (const made of [
        withValue(frame, 1),
        withBeads(frame, []),
        applyMove(frame, { column: 0, rack: 'earth', to: 2 }),
      ]) {
        expect([made, made.beads, ...made.beads].every(Object.isFrozen)).to.equal(true);
      }
      expect(frame).to.deep.equal(before);
    });
  });

  it('neither keeps nor freezes the caller’s beads', () => {
    const beads = columns([1, 1]);
    const frame = withBeads(createFrame({ columns: 1 }), beads);
    beads[0].earth = 4;
    beads.pop();
    expect(worths(frame)).to.deep.equal([6]);
  });
});
