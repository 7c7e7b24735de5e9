import { expect } from 'chai';
import { rackOf, tap, worth } from '../../../src/model/index.js';
import { expectRefusal } from './support.js';

const eight = { heaven: 1, earth: 3 };
const heaven = Object.freeze(rackOf(eight, 'heaven'));
const earth = Object.freeze(rackOf(eight, 'earth'));
const suspended = rackOf({ heaven: 3, earth: 0 }, 'heaven');

describe('a rack', () => {
  it('has the size that its frame gives it', () => {
    expect(heaven).to.deep.equal({ type: 'heaven', size: 2, counted: 1, unit: 5 });
    expect(rackOf(eight, 'earth', '1/4')).to.deep.equal({ type: 'earth', size: 4, counted: 3, unit: 1 });
  });

  it('is worth its unit for each counted bead', () => {
    expect([heaven, earth, eight, suspended].map(worth)).to.deep.equal([5, 3, 8, 15]);
  });
});

describe('tap', () => {
  it('releases a counted bead and those behind it', () => {
    expect([0, 1, 2].map((bead) => tap(earth, bead).counted)).to.deep.equal([0, 1, 2]);
  });

  it('counts an uncounted bead and those between it and the beam', () => {
    expect([3, 4].map((bead) => tap(earth, bead).counted)).to.deep.equal([4, 5]);
    expect(tap(heaven, 1)).to.deep.equal({ ...heaven, counted: 2 });
  });

  it('undoes the suspended bead', () => {
    expect([0, 1].map((bead) => tap(suspended, bead).counted)).to.deep.equal([0, 1]);
  });

  it('refuses a bead that the rack lacks, and so never suspends one', () => {
    for (const bead of [2, -1, 0.5, undefined]) {
      expectRefusal(() => tap(heaven, bead), 'bad-move', `“${bead}” is not a bead from 0 to 1.`);
    }
  });
});
