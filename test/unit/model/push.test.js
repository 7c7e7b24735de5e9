import { expect } from 'chai';
import { offsetsOf, push, rackOf, settle } from '../../../src/model/index.js';
import { fc, forAll } from '../support/property.js';
import { anyFrame, expectRefusal } from './support.js';

const two = rackOf({ heaven: 0, earth: 2 }, 'earth');
const suspended = rackOf({ heaven: 3, earth: 0 }, 'heaven');

const anyRack = fc
  .tuple(anyFrame, fc.constantFrom('heaven', 'earth'))
  .map(([frame, type]) => rackOf(frame.beads[0], type, frame.type));

describe('offsetsOf', () => {
  it('rests counted beads at the beam, and the suspended bead halfway', () => {
    expect(offsetsOf(two)).to.deep.equal([0, 0, 1, 1, 1]);
    expect(offsetsOf(suspended)).to.deep.equal([0, 0.5]);
  });
});

describe('push', () => {
  const rest = Object.freeze(offsetsOf(two));

  it('pushes the beads that it meets, either way', () => {
    expect(push(rest, 3, 0.25)).to.deep.equal([0, 0, 0.25, 0.25, 1]);
    expect(push(rest, 0, 0.75)).to.deep.equal([0.75, 0.75, 1, 1, 1]);
  });

  it('leaves a pushed bead where it was pushed', () => {
    expect(push(push(rest, 3, 0.25), 3, 1)).to.deep.equal([0, 0, 0.25, 1, 1]);
  });

  it('stops at the ends of the rack', () => {
    expect(push(rest, 4, -Infinity)).to.deep.equal([0, 0, 0, 0, 0]);
    expect(push(rest, 0, 40)).to.deep.equal([1, 1, 1, 1, 1]);
  });

  it('moves nothing for NaN', () => expect(push(rest, 3, NaN)).to.deep.equal(rest));

  it('refuses a bead that the rack lacks', () => {
    expectRefusal(() => push(rest, 5, 0), 'bad-move', '“5” is not a bead from 0 to 4.');
  });

  it('keeps beads in order and in range, whatever the drag', () => {
    const anyOffset = fc.oneof(
      fc.double(),
      fc.integer({ min: -20, max: 120 }).map((percent) => percent / 100),
    );
    forAll(anyRack, fc.array(fc.tuple(fc.nat(), anyOffset), { minLength: 1 }), (rack, strokes) => {
      let offsets = offsetsOf(rack);
      for (const [pick, offset] of strokes) {
        offsets = push(Object.freeze(offsets), pick % rack.size, offset);
        expect(offsets).to.have.length(rack.size);
        offsets.forEach((each, bead) => expect(each).to.be.within(offsets[bead - 1] ?? 0, 1));
      }
      expect(settle(rack, offsets).counted).to.be.within(0, Math.max(rack.size, rack.counted));
    });
  });
});

describe('settle', () => {
  it('sends each bead to the nearer end', () => {
    expect(settle(two, [0, 0.2, 0.49, 0.51, 1])).to.deep.equal({ ...two, counted: 3 });
  });

  it('leaves a rack at rest as it is', () => {
    forAll(anyRack, (rack) => {
      expect(settle(rack, offsetsOf(rack))).to.deep.equal(rack);
    });
  });

  it('keeps the suspended bead hanging until something moves it', () => {
    const after = (bead, offset) => settle(suspended, push(offsetsOf(suspended), bead, offset)).counted;
    expect([after(0, 0.3), after(0, 0.8), after(1, 0.2), after(1, 0.8)]).to.deep.equal([3, 0, 2, 1]);
  });

  it('never suspends a bead that is let go halfway', () => {
    expect(settle(rackOf({ heaven: 2, earth: 0 }, 'heaven'), [0, 0.5]).counted).to.equal(1);
  });
});
