import { expect, fixtureSync } from '@open-wc/testing';
import { wait } from '../../../src/sequence/motion.js';
import { emulate, inChromium } from '../support/person.js';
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
  setHidden,
  slide,
  start,
  timers,
} from './harness.js';

const reduceMotion = () => emulate({ 'prefers-reduced-motion': 'reduce' });

/** Slides a piece out and back, and logs where it is after each. */
const outAndBack = (element, first = slide(element, 100)) =>
  function* () {
    for (const motion of [first, slide(element, 20)]) {
      yield motion;
      log.push(offsetOf(element));
    }
  };

for (const [where, arrange] of [
  ['under reduced motion', reduceMotion],
  ['in a hidden tab', () => setHidden(true)],
]) {
  describe(`a run ${where}`, () => {
    inChromium('skips each animation to its end', async () => {
      await arrange();
      expect(await outcome(start(outAndBack(piece())))).to.equal(true);
      expect(log).to.eql([100, 20]);
    });

    inChromium('ends an animation that began earlier, and skips the next', async () => {
      const element = piece();
      const first = slide(element, 100);
      const run = start(outAndBack(element, first));
      await arrange();
      expect(log).to.eql([]);
      // The hour passes.
      [...timers.values()][0].fire();
      expect(await outcome(run)).to.equal(true);
      expect(log).to.eql([100, 20]);
    });

    inChromium('still waits, since that is time to read', async () => {
      await arrange();
      const run = start(function* () {
        yield wait(AN_HOUR);
      });
      expect(await isSettled(run)).to.equal(false);
      [...timers.values()][0].fire();
      expect(await outcome(run)).to.equal(true);
    });

    inChromium('does not freeze the page with a script that loops', async () => {
      await arrange();
      const element = piece();
      const run = start(function* () {
        // As good as endless, but a failure does not hang the browser.
        for (let lap = 0; lap < 2000; lap++) yield () => element.animate({ opacity: 0 }, AN_HOUR);
      });
      setTimeout(() => run.cancel());
      expect(await outcome(run)).to.equal(false);
    });
  });
}

describe('a run whose animation never finishes', () => {
  it('goes on when the animation is cancelled, and does not bring it back', async () => {
    const element = piece();
    const motion = slide(element, 100);
    const run = start(function* () {
      yield motion;
    });
    motion.animation.cancel();
    expect(await outcome(run)).to.equal(true);
    expect(offsetOf(element)).to.equal(0);
  });

  it('goes on by the clock when the animation stands still, with the piece at the end', async () => {
    const element = piece();
    const motion = slide(element, 100, 10);
    const run = start(function* () {
      yield motion;
      log.push(offsetOf(element));
    });
    motion.animation.pause();
    expect(await outcome(run)).to.equal(true);
    expect(log).to.eql([100]);
  });
});

describe('a run that meets an error', () => {
  const error = new Error('jammed');
  const throwing = () => {
    throw error;
  };

  for (const [does, motion] of [
    ['throws', throwing],
    ['rejects', () => Promise.reject(error)],
  ]) {
    it(`rejects when a motion ${does}, after \`finally\``, async () => {
      const run = start(function* () {
        try {
          yield motion;
          yield instant('next');
        } finally {
          log.push('finally');
        }
      });
      expect(await outcome(run)).to.equal(error);
      expect(log).to.eql(['finally']);
    });

    it(`ends the rest of a group in which a motion ${does}, and lets the script catch that`, async () => {
      const [before, after] = [piece(), piece()];
      const run = start(function* () {
        try {
          yield [slide(before, 100), motion, slide(after, 50), wait(AN_HOUR)];
        } catch (caught) {
          log.push(caught, offsetOf(before), offsetOf(after));
        }
        yield instant('next');
      });
      expect(await outcome(run)).to.equal(true);
      expect(log).to.eql([error, 100, 50, 'next']);
    });
  }

  it('rejects while it is paused', async () => {
    const motion = held('motion');
    const run = start(function* () {
      yield motion;
    });
    run.pause();
    motion.fail(error);
    expect(await outcome(run)).to.equal(error);
  });

  for (const [when, before] of [
    ['at once', []],
    ['after a motion', [instant('first')]],
  ]) {
    it(`rejects when the script itself throws ${when}`, async () => {
      const run = start(function* () {
        yield* before;
        throwing();
      });
      expect(await outcome(run)).to.equal(error);
    });
  }

  it('leaves no unhandled rejection when a motion fails after it was cancelled', async () => {
    const report = ({ reason }) => log.push(reason);
    addEventListener('unhandledrejection', report);
    const motion = held('motion');
    const run = start(function* () {
      yield motion;
    });
    run.cancel();
    expect(await outcome(run)).to.equal(false);
    await motion.fail(error);
    await idle();
    removeEventListener('unhandledrejection', report);
    expect(log).to.eql(['motion']);
  });
});

describe('a run whose element leaves the page', () => {
  const shadowOf = (host) => host.attachShadow({ mode: 'closed' });
  const childOf = (parent) => parent.appendChild(document.createElement('div'));

  /** An element two shadow roots deep, and everything around it. */
  function nest() {
    const ancestor = fixtureSync('<div></div>');
    const outerHost = childOf(ancestor);
    const innerHost = childOf(shadowOf(outerHost));
    const parent = childOf(shadowOf(innerHost));
    return { ancestor, outerHost, innerHost, parent, element: childOf(parent) };
  }

  const startOn = (element, options) =>
    start(
      function* () {
        try {
          yield [slide(element, 100), wait(AN_HOUR), held('motion')];
          log.push('resumed');
        } finally {
          log.push('finally');
        }
      },
      { element, ...options },
    );

  it('is cancelled in mid-motion', async () => {
    const element = piece();
    const run = startOn(element);
    element.remove();
    expect(await outcome(run)).to.equal(false);
    expect(log).to.eql(['motion', 'finally']);
  });

  for (const removed of ['element', 'parent', 'innerHost', 'outerHost', 'ancestor']) {
    for (const paused of [false, true]) {
      it(`is cancelled in a shadow root, ${paused ? 'paused' : 'playing'}, with its ${removed}`, async () => {
        const around = nest();
        const run = startOn(around.element, { paused });
        await idle();
        around[removed].remove();
        expect(await outcome(run)).to.equal(false);
        expect(log).to.eql(paused ? ['finally'] : ['motion', 'finally']);
      });
    }
  }

  it('goes on when the element is only moved, and is cancelled when it leaves its new place', async () => {
    const [element, { parent }] = [piece(), nest()];
    const run = startOn(element);
    parent.append(element);
    expect(await isSettled(run)).to.equal(false);
    element.remove();
    expect(await isSettled(run)).to.equal(true);
    expect(await outcome(run)).to.equal(false);
  });

  it('goes on when something else is removed', async () => {
    const { element, parent } = nest();
    const others = [childOf(element), childOf(parent)];
    const run = startOn(element);
    for (const other of others) other.remove();
    expect(await isSettled(run)).to.equal(false);
  });

  it('is cancelled before any motion if the element has already left', async () => {
    const run = startOn(document.createElement('div'));
    expect(await isSettled(run)).to.equal(true);
    expect(await outcome(run)).to.equal(false);
    expect(log).to.eql(['finally']);
  });
});
