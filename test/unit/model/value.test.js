import { expect } from 'chai';
import {
  createFrame,
  isStandard,
  readDigits,
  readValue,
  withBeads,
  withDigits,
  withValue,
} from '../../../src/model/index.js';
import { fc, forAll } from '../support/property.js';
import { anyFrame, anySettings, columns, expectRefusal, radixOf, worths } from './support.js';

const showing = (value, settings) => withValue(createFrame(settings), value);

describe('laying out a value', () => {
  it('uses standard form, heaven beads first', () => {
    expect(showing(805, { columns: 4 }).beads).to.deep.equal(columns([0, 0], [1, 3], [0, 0], [1, 0]));
    expect(showing('0xAF', { base: 'hex', columns: 2 }).beads).to.deep.equal(columns([2, 0], [2, 5]));
  });

  it('keeps the unit column left of the decimals', () => {
    expect(worths(showing('3.5', { columns: 4, decimals: 2 }))).to.deep.equal([0, 3, 5, 0]);
  });

  it('fills from the left up to 15 where standard form does not fit', () => {
    expect(worths(showing(1000, { columns: 3 }))).to.deep.equal([10, 0, 0]);
    expect(worths(showing(1665, { columns: 3 }))).to.deep.equal([15, 15, 15]);
    expect(worths(showing(1110, { columns: 3, type: '1/5' }))).to.deep.equal([10, 10, 10]);
  });

  it('suspends a bead only when nothing else fits', () => {
    expect(showing(15, { columns: 1 }).beads).to.deep.equal(columns([2, 5]));
    expect(showing(16, { columns: 1 }).beads).to.deep.equal(columns([3, 1]));
    expect(worths(showing(1666, { columns: 3 }))).to.deep.equal([16, 6, 6]);
    expect(worths(showing(2220, { columns: 3 }))).to.deep.equal([20, 20, 20]);
  });

  it('refuses one more than the frame holds', () => {
    for (const [type, value] of [
      ['2/5', 2221],
      ['1/5', 1111],
      ['1/4', 1000],
      ['3/5', 2221],
    ]) {
      const message = `“${value}” is too large for a 3-column frame.`;
      expectRefusal(() => showing(value, { type, columns: 3 }), 'too-large', message);
    }
  });

  it('says when decimals have taken the room', () => {
    const message = '“804” is too large for a 4-column frame with 2 after the point.';
    expectRefusal(() => showing(804, { columns: 4, decimals: 2 }), 'too-large', message);
  });

  it('refuses to round', () => {
    const message = '“1.25” needs more decimal places than the frame’s 1.';
    expectRefusal(() => showing('1.250', { decimals: 1 }), 'too-many-places', message);
  });

  it('tells a fraction that needs more hex places from one that no frame can show', () => {
    const settings = { base: 'hex', decimals: 1 };
    expectRefusal(
      () => showing(1 / 256, settings),
      'too-many-places',
      '“0.01” needs more hex places than the frame’s 1.',
    );
    expectRefusal(
      () => showing('0.1', settings),
      'too-many-places',
      '“0.1” is a decimal fraction that never ends in hex.',
    );
  });
});

describe('reading a frame', () => {
  it('gives the value in decimal and the digits in the base', () => {
    const frame = showing('255.0625', { base: 'hex', decimals: 3 });
    expect([readValue(frame), readDigits(frame)]).to.deep.equal(['255.0625', 'FF.1']);
  });

  it('is exact past 2^53', () => {
    const frame = withDigits(createFrame({ base: 'hex', columns: 16 }), 'F'.repeat(16));
    expect(readValue(frame)).to.equal('18446744073709551615');
  });

  it('carries overfull columns, and counts the suspended bead double', () => {
    expect(readValue(withBeads(createFrame(), columns([2, 2], [3, 0])))).to.equal('135');
  });
});

describe('values, on every kind of frame', () => {
  const anyDigits = anySettings.chain((settings) => {
    const length = { minLength: settings.columns, maxLength: settings.columns };
    return fc.tuple(fc.constant(settings), fc.array(fc.nat(radixOf(settings) - 1), length));
  });

  it('puts one digit on each column, and the value gives the same beads', () => {
    forAll(anyDigits, ([settings, digits]) => {
      const text = digits.map((digit) => digit.toString(16)).join('');
      const point = settings.columns - settings.decimals;
      const frame = withDigits(createFrame(settings), `${text.slice(0, point)}.${text.slice(point)}`);
      expect(worths(frame)).to.deep.equal(digits);
      expect(isStandard(frame)).to.equal(true);
      expect(showing(readValue(frame), settings)).to.deep.equal(frame);
    });
  });

  it('reads the sum of each column times its place', () => {
    forAll(anyFrame, (frame) => {
      const radix = BigInt(radixOf(frame));
      const sum = frame.beads
        .toReversed()
        .reduce(
          (total, { heaven, earth }, place) => total + BigInt(5 * heaven + earth) * radix ** BigInt(place),
          0n,
        );
      const [whole, fraction = ''] = readValue(frame).split('.');
      expect(BigInt(whole + fraction) * radix ** BigInt(frame.decimals)).to.equal(
        sum * 10n ** BigInt(fraction.length),
      );
    });
  });

  it('lays out the value and the digits of any arrangement on a fresh frame', () => {
    forAll(anyFrame, (frame) => {
      const fresh = createFrame({ ...frame, columns: frame.beads.length });
      const again = withValue(fresh, readValue(frame));
      expect(readValue(again)).to.equal(readValue(frame));
      expect(withDigits(fresh, readDigits(frame))).to.deep.equal(again);
      // It throws for a column that this type of frame cannot show.
      expect(withBeads(fresh, again.beads)).to.deep.equal(again);
    });
  });
});
