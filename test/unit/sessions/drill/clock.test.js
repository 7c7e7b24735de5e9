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

  it('gives no time back when the computer’s clock is set back, and goes on counting', () => {
    const pupil = timed().wait(1_000_000).start().wait(20_000);
    const left = (each) => secondsLeftIn(each.session, 1, each.device.now);
    pupil.device.now -= 600_000;
    expect(left(pupil)).to.equal(40);
    expect([left(pupil.wait(0).wait(5000)), left(pupil.reopened())]).to.eql([35, 35]);
    expect(pupil.wait(35_000).outcome).to.include({ timedOut: true, ms: 60_000 });
  });

  it('takes a clock that is set back into account once, with two tabs open', () => {
    const first = timed().wait(1_000_000).start();
    const second = first.reopened();
    first.wait(20_000);
    second.wait(0);
    first.wait(-600_000);
    second.wait(1000);
    expect([first, second].map(({ session, device }) => secondsLeftIn(session, 1, device.now))).to.eql([
      39, 39,
    ]);
  });

  it('does not write to storage as it ticks', () => {
    const pupil = timed().start();
    const { writes } = pupil.device;
    expect(pupil.wait(1000).wait(1000).device.writes).to.equal(writes);
  });

  for (const [timeLimit, ms] of [
    [undefined, 5000],
    [86_400, 80_005_000],
  ]) {
    it(`${timeLimit ? 'counts' : 'does not count'} a night away from a test ${timeLimit ? 'with a' : 'with no'} limit`, () => {
      for (const comeBack of [(pupil) => pupil.reopened(), (pupil) => pupil.do('return')]) {
        const pupil = new DrillPupil('1 + 2', { isTest: true, timeLimit }).start().wait(2000).do('leave');
        pupil.device.now += 80_000_000;
        expect(comeBack(pupil).wait(3000).answer().outcome.ms).to.equal(ms);
      }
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
