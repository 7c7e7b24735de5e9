// Measures a drag, and the rest after it, from the browser's own trace.
import { median } from './support.js';

const MOVES = 120;

/** The events of the page's main thread during some work. */
async function traced(page, work) {
  await page.tracing.start({ categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await page.evaluate(() => console.timeStamp('start'));
  await work();
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const start = traceEvents.find(({ name }) => name === 'TimeStamp');
  return traceEvents.filter(({ pid, tid, ts }) => pid === start.pid && tid === start.tid && ts > start.ts);
}

/** Drags a bead on one abacus of a hundred. Gives a frame's median time, and how many other columns changed. */
export async function drag(page, count = 1) {
  await page.evaluate((count) => window.bench.mount('abacus', count, '').then(window.bench.rest), count);
  const columns = await (await page.$('suan-pan')).$$('>>> abacus-column');
  const { x, y, width, height } = await (await columns[9].$$('>>> abacus-bead')).at(-1).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.evaluate(() => window.bench.rest());

  const changed = await page.evaluateHandle((held) => {
    const roots = new Set();
    const observer = new MutationObserver((records) =>
      records.forEach(({ target }) => roots.add(target.getRootNode())),
    );
    for (const { shadowRoot } of document.querySelectorAll('suan-pan')) {
      const others = [...shadowRoot.querySelectorAll('abacus-column')].filter((column) => column !== held);
      for (const root of [shadowRoot, ...others.map((column) => column.shadowRoot)]) {
        observer.observe(root, { subtree: true, attributes: true, childList: true });
      }
    }
    return roots;
  }, columns[9]);

  await page.emulateCPUThrottling(4);
  const events = await traced(page, async () => {
    for (let move = 0; move < MOVES; move++) {
      await page.mouse.move(x + width / 2, y + height / 2 - 2 - (move % 30));
    }
  });
  await page.emulateCPUThrottling(null);
  const others = await changed.evaluate(({ size }) => size);
  await page.mouse.up();

  // A frame is every task from the one that handles a move up to the one that handles the next.
  const moves = events.filter(
    ({ name, args }) => name === 'EventDispatch' && args.data.type === 'pointermove',
  );
  const tasks = events.filter(({ name, dur }) => name === 'RunTask' && dur);
  const frames = moves
    .slice(1)
    .map((next, index) =>
      tasks
        .filter(({ ts, dur }) => ts + dur > moves[index].ts && ts + dur <= next.ts)
        .reduce((sum, { dur }) => sum + dur / 1000, 0),
    );
  if (process.env.DETAIL) {
    const by = {};
    for (const e of events) if (e.dur) by[e.name] = (by[e.name] ?? 0) + e.dur / 1000 / MOVES;
    console.log(by);
  }
  return { ms: median(frames), others };
}

/** How many timers and animation frames fire in a second, once the beads are at rest. */
export async function idle(page) {
  await page.evaluate(() => window.bench.rest());
  const events = await traced(page, () => new Promise((resolve) => setTimeout(resolve, 1000)));
  await page.evaluate(() => window.bench.clear());
  return events.filter(({ name }) => /TimerFire|FireAnimationFrame|FireIdleCallback/.test(name)).length;
}
