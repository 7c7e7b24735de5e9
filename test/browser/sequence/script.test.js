import { expect } from '@open-wc/testing';
import { wait } from '../../../src/sequence/motion.js';
import {
  AN_HOUR,
  held,
  idle,
  instant,
  isSettled,
  log,
  offsetOf,
  outcome,
  piece,
  slide,
  start,
  timers,
} from './harness.js';

describe('a script', () => {
  it('starts at once, and is resumed only when each motion is over', async () => {
    const [a, b] = [held('a'), held('b')];
    const run = start(function* () {
      yield a;
      log.push('after a');
      yield b;
      log.push('after b');
    });
    expect(log).to.eql(['a']);
    await idle();
    expect(log).to.eql(['a']);
    await a.end();
    expect(log).to.eql(['a', 'after a', 'b']);
    expect(await isSettled(run)).to.equal(false);
    await b.end();
    expect(log).to.eql(['a', 'after a', 'b', 'after b']);
    expect(await outcome(run)).to.equal(true);
  });

  it('may have no motions, even when it starts paused', async () => {
    expect(await outcome(start(function* () {}, { paused: true }))).to.equal(true);
  });

  it('may hand over to another script', async () => {
    function* twice(name) {
      yield instant(`${name}1`);
      yield instant(`${name}2`);
    }
    const run = start(function* () {
      yield* twice('a');
      yield* twice('b');
    });
    expect(await outcome(run)).to.equal(true);
    expect(log).to.eql(['a1', 'a2', 'b1', 'b2']);
  });

  it('waits for an animation, and then finds its piece at the end', async () => {
    const element = piece();
    const motion = slide(element, 100);
    const run = start(function* () {
      yield motion;
      log.push(offsetOf(element));
    });
    motion.animation.currentTime = AN_HOUR / 2;
    await idle();
    expect(offsetOf(element)).to.be.closeTo(50, 1);
    expect(log).to.eql([]);
    motion.animation.currentTime = AN_HOUR - 20;
    expect(await outcome(run)).to.equal(true);
    expect(log).to.eql([100]);
  });

  for (const [wall, stops] of [
    [25, [10, 20, 30]],
    [5, [10]],
  ]) {
    it(`loops until its piece has really passed one that was put at ${wall} in mid-run`, async () => {
      const [runner, marker] = [piece(), piece()];
      const left = (element) => element.getBoundingClientRect().left;
      marker.style.marginLeft = '500px';
      const run = start(function* () {
        while (left(runner) < left(marker)) {
          yield slide(runner, offsetOf(runner) + 10, 10);
          log.push(offsetOf(runner));
        }
      });
      marker.style.marginLeft = `${wall}px`;
      expect(await outcome(run)).to.equal(true);
      expect(log).to.eql(stops);
    });
  }

  it('runs beside another, which shares neither its pause nor its end', async () => {
    const element = piece();
    const script = (name) =>
      function* () {
        yield instant(`${name}1`);
        yield instant(`${name}2`);
      };
    const [first, second] = [start(script('a'), { element }), start(script('b'), { element })];
    first.pause();
    await second.finished;
    expect(log).to.eql(['a1', 'b1', 'b2']);
    first.resume();
    expect(await outcome(first)).to.equal(true);
  });
});

describe('a group', () => {
  it('starts together, and is over when its last motion is', async () => {
    const [a, b] = [held('a'), held('b')];
    const animated = slide(piece(), 100);
    const run = start(function* () {
      yield [a, b, animated, instant('c')];
      yield instant('next');
    });
    await b.end();
    await a.end();
    expect(log).to.eql(['a', 'b', 'c']);
    animated.animation.finish();
    expect(await outcome(run)).to.equal(true);
    expect(log).to.eql(['a', 'b', 'c', 'next']);
  });

  it('may be empty', async () => {
    const run = start(function* () {
      yield [];
      yield instant('next');
    });
    expect(await outcome(run)).to.equal(true);
    expect(log).to.eql(['next']);
  });
});

describe('wait()', () => {
  it('holds the script until its time is up', async () => {
    const run = start(function* () {
      yield wait(AN_HOUR);
    });
    expect(await isSettled(run)).to.equal(false);
    const [timer] = timers.values();
    expect(timer.delay).to.equal(AN_HOUR);
    timer.fire();
    expect(await outcome(run)).to.equal(true);
  });
});
