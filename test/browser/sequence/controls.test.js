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

/** A script that yields each of these in turn, and logs its `finally`. */
const each = (...motions) =>
  function* () {
    try {
      yield* motions;
    } finally {
      log.push('finally');
    }
  };

const [a, b, c, d] = [...'abcd'].map(instant);

describe('pause and resume', () => {
  it('let the motion under way end, and hold the next', async () => {
    const first = held('first');
    const run = start(each(first, a, b));
    run.pause();
    await idle();
    expect(first.tempo.signal.aborted).to.equal(false);
    await first.end();
    expect(log).to.eql(['first']);
    run.resume();
    expect(await outcome(run)).to.equal(true);
    expect(log).to.eql(['first', 'a', 'b', 'finally']);
  });

  it('hold the first motion of a run that starts paused', async () => {
    const run = start(each(a), { paused: true });
    await idle();
    expect(log).to.eql([]);
    run.resume();
    expect(await outcome(run)).to.equal(true);
    expect(log).to.eql(['a', 'finally']);
  });

  it('do not cut a motion short, however often they are called', async () => {
    const first = held('first');
    const run = start(each(first, a));
    for (const command of ['resume', 'pause', 'step', 'pause', 'resume']) {
      run[command]();
      await idle();
    }
    expect(log).to.eql(['first']);
    await first.end();
    expect(log).to.eql(['first', 'a', 'finally']);
  });

  it('obey the last call', async () => {
    const run = start(each(a), { paused: true });
    run.resume();
    run.pause();
    await idle();
    expect(log).to.eql([]);
  });

  it('work from inside the script and from inside a motion', async () => {
    const run = start(function* () {
      yield a;
      run.pause();
      yield b;
      yield () => run.pause();
      yield c;
    });
    await idle();
    expect(log).to.eql(['a']);
    run.resume();
    await idle();
    expect(log).to.eql(['a', 'b']);
  });

  it('do not hold the end of a script whose last motion is under way', async () => {
    const last = held('last');
    const run = start(each(last));
    run.pause();
    await last.end();
    expect(await outcome(run)).to.equal(true);
  });
});

describe('step', () => {
  it('makes one motion or one group', async () => {
    const run = start(each(a, [b, c], d), { paused: true });
    for (const expected of [['a'], ['b', 'c'], ['d', 'finally']]) {
      run.step();
      await idle();
      expect(log.splice(0)).to.eql(expected);
    }
    expect(await outcome(run)).to.equal(true);
  });

  it('counts every call, also in mid-motion', async () => {
    const first = held('first');
    const run = start(each(first, a, b, c), { paused: true });
    run.step();
    run.step();
    await idle();
    run.step();
    await first.end();
    expect(log).to.eql(['first', 'a', 'b']);
  });

  it('pauses a playing run after one more motion', async () => {
    const first = held('first');
    const run = start(each(first, a, b));
    run.step();
    await first.end();
    expect(log).to.eql(['first', 'a']);
  });

  it('is taken back by a pause', async () => {
    const first = held('first');
    const run = start(each(first, a));
    run.step();
    run.pause();
    await first.end();
    expect(log).to.eql(['first']);
  });
});

describe('speed', () => {
  it('is 1 unless it is given, and a change applies from the next motion', async () => {
    const [first, second] = [held('first'), held('second')];
    const run = start(each(first, second));
    run.speed = 3;
    await first.end();
    expect([first.tempo.speed, second.tempo.speed]).to.eql([1, 3]);
  });

  it('sets the rate of an animation and divides a wait', () => {
    const motion = slide(piece(), 100);
    start(each([wait(AN_HOUR), motion]), { speed: 4 });
    expect(motion.animation.playbackRate).to.equal(4);
    expect([...timers.values()][0].delay).to.equal(AN_HOUR / 4);
  });

  it('gives a slow animation all of its time', () => {
    start(each(slide(piece(), 100)), { speed: 0.25 });
    expect([...timers.values()][0].delay).to.be.at.least(4 * AN_HOUR);
  });
});

describe('cancel', () => {
  it('ends every motion under way, with its piece at the end, and runs only `finally`', async () => {
    const element = piece();
    const endless = held('endless');
    const run = start(function* () {
      try {
        yield [slide(element, 100), wait(AN_HOUR), endless];
        log.push('resumed');
      } catch {
        log.push('caught');
      } finally {
        log.push(offsetOf(element));
      }
    });
    run.cancel();
    expect(await outcome(run)).to.equal(false);
    expect(endless.tempo.signal.aborted).to.equal(true);
    expect(log).to.eql(['endless', 100]);
  });

  it('ends an animation that something else has paused', async () => {
    const element = piece();
    const motion = slide(element, 100);
    const run = start(each(motion));
    motion.animation.pause();
    run.cancel();
    expect(await outcome(run)).to.equal(false);
    expect(offsetOf(element)).to.equal(100);
  });

  it('ends a paused run, and is not undone by a resume or a step', async () => {
    const run = start(each(a), { paused: true });
    run.cancel();
    run.resume();
    run.step();
    expect(await outcome(run)).to.equal(false);
    expect(log).to.eql(['finally']);
  });

  it('wins over a motion that ends in the same moment', async () => {
    const first = held('first');
    const run = start(each(first));
    first.end();
    run.cancel();
    expect(await outcome(run)).to.equal(false);
  });

  it('works from inside the script', async () => {
    const run = start(function* () {
      yield a;
      run.cancel();
      yield* each(b)();
    });
    expect(await outcome(run)).to.equal(false);
    expect(log).to.eql(['a', 'finally']);
  });

  it('works from inside a motion, and ends the rest of its group', async () => {
    const element = piece();
    const run = start(each(a, [() => run.cancel(), slide(element, 100), wait(AN_HOUR)], b));
    expect(await outcome(run)).to.equal(false);
    expect(log).to.eql(['a', 'finally']);
    expect(offsetOf(element)).to.equal(100);
  });

  it('runs every `finally` from the inside out, and no motion that one of them yields', async () => {
    function* inner() {
      try {
        yield held('first');
      } finally {
        log.push('inner');
        yield a;
      }
    }
    const run = start(function* () {
      try {
        yield* inner();
      } finally {
        log.push('outer');
      }
    });
    run.cancel();
    expect(await outcome(run)).to.equal(false);
    expect(log).to.eql(['first', 'inner', 'outer']);
  });

  it('rejects with the error of a `finally`', async () => {
    const error = new Error('untidy');
    const tidy = () => {
      throw error;
    };
    const run = start(function* () {
      try {
        yield wait(AN_HOUR);
      } finally {
        tidy();
      }
    });
    run.cancel();
    expect(await outcome(run)).to.equal(error);
  });

  it('leaves the motions of another run alone', async () => {
    const element = piece();
    const other = start(each(slide(element, 100)), { element });
    start(each(wait(AN_HOUR)), { element }).cancel();
    expect(await isSettled(other)).to.equal(false);
  });
});
