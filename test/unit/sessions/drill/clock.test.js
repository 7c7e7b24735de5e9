import { expect } from 'chai';
import { nextTickOf, secondsLeftIn } from '../../../../src/sessions/drill/clock.js';
import { DrillPupil } from './support.js';

const timed = () => new DrillPupil('1 + 2; 3 + 4', { timeLimit: 60 });

describe('a drill’s clock', () => {
  it('shows the whole time with its factor before the start, and does not tick', () => {
    const { session } = timed();
    expect([1, 1.5, 1.1].map((factor) => secondsLeftIn(session, factor, 5000))).to.eql([60, 90, 66]);
    expect(nextTickOf(session, 5000)).to.equal(undefined);
  });

  // The drill starts at 10,500 ms, and has 90 seconds.
  for (const [when, now, seconds, tick] of [
    ['at the start', 10_500, 90, 11_500],
    ['just before a second is over', 11_499, 90, 11_500],
    ['after a second', 11_500, 89, 12_500],
    ['in the last second', 100_499, 1, 100_500],
    ['at the deadline', 100_500, 0, 100_500],
    ['when the timer is late', 200_000, 0, 100_500],
    ['when the computer’s clock is set back', 0, 90, 500],
  ]) {
    it(`shows ${seconds} ${when}`, () => {
      const { session } = timed().wait(10_500).start(1.5);
      expect([secondsLeftIn(session, 1.5, now), nextTickOf(session, now)]).to.eql([seconds, tick]);
    });
  }

  it('is gone with no limit, after the end, and in a second try', () => {
    for (const { session } of [
      new DrillPupil('1 + 2').start(),
      timed().start().do('finish'),
      timed().start().do('finish').do('retry'),
    ])
      expect([secondsLeftIn(session, 1, 0), nextTickOf(session, 0)]).to.eql([undefined, undefined]);
  });
});
