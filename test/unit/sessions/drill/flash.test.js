import { expect } from 'chai';
import { cuesOf } from '../../../../src/sessions/drill/flash.js';
import { fc, forAll } from '../../support/property.js';

describe('the cues of a flash', () => {
  it('put each row one interval after the last, with a blank between', () => {
    forAll(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 100, max: 60_000 }), (rows, interval) => {
      const cues = cuesOf(rows, interval);
      const lit = cues.filter(({ row }) => row !== undefined);
      expect(lit.map(({ time }) => time - lit[0].time)).to.eql(
        Array.from({ length: rows }, (_, row) => row * interval),
      );
      expect(cues.every((cue, index) => index === 0 || cue.time - cues[index - 1].time >= 25)).to.equal(true);
    });
  });

  it('count down from 3, leave a blank beat, and end a whole interval after the last row', () => {
    expect(cuesOf(2, 2000)).to.eql([
      { time: 0, countdown: 3 },
      { time: 500, countdown: 2 },
      { time: 1000, countdown: 1 },
      { time: 1500 },
      { time: 2000, row: 0 },
      { time: 3750 },
      { time: 4000, row: 1 },
      { time: 5750 },
      { time: 6000 },
    ]);
  });
});
