// Measures a drag, and the rest after it.
import { median, spent } from './support.js';

const BATCHES = 9;
const MOVES = 30;

/** Drags a bead on the first of `count`. Gives a frame's milliseconds, and how many other columns changed. */
export async function drag(page, kind, count) {
  const { x, y } = await page.evaluate((...settings) => window.bench.grip(...settings), kind, count);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.evaluate(() => window.bench.watch());
  await page.emulateCPUThrottling(4);

  // The browser hands over one move a frame, and answers when it has.
  const samples = [];
  for (let batch = 0; batch < BATCHES; batch++) {
    const before = await spent(page);
    for (let move = 0; move < MOVES; move++) await page.mouse.move(x, y - 2 - move);
    const after = await spent(page);
    samples.push({ work: (after.work - before.work) / MOVES, all: (after.all - before.all) / MOVES });
  }

  await page.emulateCPUThrottling(null);
  const { held, others } = await page.evaluate(() => window.bench.watched());
  if (!held) throw new Error('The drag moved nothing.');
  await page.mouse.up();
  await page.evaluate(() => window.bench.rest());
  return {
    work: median(samples.map(({ work }) => work)),
    all: median(samples.map(({ all }) => all)),
    others,
  };
}

/** How many timers and animation frames fire in a second, by the browser's own trace. */
export async function idle(page) {
  await page.tracing.start({ categories: ['devtools.timeline'] });
  await new Promise((resolve) => setTimeout(resolve, 1000));
  // One timer of our own proves that the trace would show them.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  return (
    traceEvents.filter(({ name }) => /TimerFire|FireAnimationFrame|FireIdleCallback/.test(name)).length - 1
  );
}
