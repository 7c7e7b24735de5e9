import { nextFrame } from '@open-wc/testing';
import FakeTimers from '@sinonjs/fake-timers';

/** How far `until()` winds the clock between two looks, and in all, in milliseconds. */
const STRIDE = 250;
const PATIENCE = 30_000;

let clock;

/**
 * Gives each test here a clock that stands still until `pass()` or `until()` winds it. So no test sleeps, and
 * a slow machine cannot make a person seem slow. Frames and the times of events stay real.
 */
export function useFakeClock() {
  beforeEach(() => {
    const toFake = ['setTimeout', 'clearTimeout', 'Date', 'performance'];
    // Each of the files that share a page asks for the clock.
    clock ??= FakeTimers.install({ now: Date.now(), toFake, shouldClearNativeTimers: true });
  });
  afterEach(() => {
    clock?.uninstall();
    clock = undefined;
  });
}

/** Lets some milliseconds go by, with all that their timers do. */
export const pass = (milliseconds) => clock.tickAsync(milliseconds);

/** Lets time go by at once, as for a laptop that sleeps: no timer fires on the way. */
export const jump = (milliseconds) => clock.setSystemTime(Date.now() + milliseconds);

/** Waits for something to be true. Time is wound on if the clock is fake. */
export async function until(condition) {
  const start = Date.now();
  while (!(await condition())) {
    if (Date.now() - start > (clock ? PATIENCE : 8000)) throw new Error(`Never true: ${condition}`);
    await clock?.tickAsync(STRIDE);
    if (!(await condition())) await nextFrame();
  }
}

/** Waits for a promise that needs timers to fire, such as axe's. */
export async function withTimePassing(promise) {
  let isSettled = false;
  void Promise.allSettled([promise]).then(() => (isSettled = true));
  await until(() => isSettled);
  return promise;
}
