// Motions that a test ends by hand, and a record of what the sequencer has left running.
import { expect, fixtureSync } from '@open-wc/testing';
import { Run } from '../../../src/sequence/run.js';
import { watchBackground } from '../support/background.js';
import { devTools } from '../support/person.js';

/** Longer than any test may take, so a motion of this length ends only if it is skipped. */
export const AN_HOUR = 3_600_000;

/** What has happened in the current test, in order. */
export const log = [];

export const { timers, observers } = watchBackground('/src/');
const runs = [];

/** Lets everything happen that is not waiting for something. */
export const idle = () => new Promise((resolve) => setTimeout(resolve));

export const piece = () => fixtureSync('<div style="width: 10px; height: 10px"></div>');

export function start(script, { element = piece(), ...options } = {}) {
  runs.push(new Run(script(), element, options));
  return runs.at(-1);
}

/** A motion that is over at once. */
export const instant = (name) => () => void log.push(name);

/** A motion that lasts until its `end()` or `fail()` is called. */
export function held(name) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const motion = (tempo) => {
    log.push(name);
    motion.tempo = tempo;
    return promise;
  };
  const thenIdle = (settle) => (value) => (settle(value), idle());
  return Object.assign(motion, { end: thenIdle(resolve), fail: thenIdle(reject) });
}

/** How far to the right slides have taken a piece. */
export const offsetOf = (element) => new DOMMatrix(getComputedStyle(element).transform).e;

/** A real animation, which keeps itself as the motion's `animation`. */
export function slide(element, to, duration = AN_HOUR) {
  const keyframe = { transform: `translateX(${to}px)` };
  const motion = () => (motion.animation = element.animate(keyframe, { duration, fill: 'forwards' }));
  return motion;
}

/** What the run resolves or rejects with. It must by then have left no timer and no observer. */
export async function outcome(run) {
  const result = await run.finished.catch((error) => error);
  await idle();
  expect({ timers: timers.size, observers: observers.size }).to.eql({ timers: 0, observers: 0 });
  return result;
}

export const isSettled = (run) =>
  Promise.race([Promise.allSettled([run.finished]).then(() => true), idle().then(() => false)]);

/** Really hides the tab, by minimising its window. */
export async function setHidden(hidden) {
  if (document.hidden === hidden) return;
  const changed = new Promise((resolve) =>
    document.addEventListener('visibilitychange', resolve, { once: true }),
  );
  const { windowId } = await devTools('Browser.getWindowForTarget');
  const bounds = { windowState: hidden ? 'minimized' : 'normal' };
  await Promise.all([devTools('Browser.setWindowBounds', { windowId, bounds }), changed]);
}

beforeEach(() => {
  log.length = 0;
});

afterEach(async () => {
  for (const run of runs.splice(0)) run.cancel();
  await setHidden(false);
});
