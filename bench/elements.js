// Times the minified abacus in Chromium, beside a floor of plain divs.
import { cpus } from 'node:os';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../scripts/chrome.js';
import { serveFiles } from '../scripts/serve.js';
import { drag, idle } from './drag.js';
import { median, report, round, spent } from './support.js';

const ROUNDS = 7;
const TARGET = { floor: 3.5, thousand: 12, drag: 4 };

/** One move, and the three frames after it, so that work which is only put off is counted too. */
async function cost(page, move, ...settings) {
  const times = await page.evaluate(
    async (move, settings) => window.bench[move](...settings),
    move,
    settings,
  );
  const before = await spent(page);
  await page.evaluate(() => window.bench.frames(3));
  const total = times + (await spent(page)).work - before.work;
  await page.evaluate(() => window.bench.rest());
  return total;
}

/** The cases take turns in each round, so that a busy spell falls on all alike. The first round only warms up. */
async function medians(page, cases) {
  const session = await page.createCDPSession();
  const samples = cases.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, [kind, count, layout = '']] of cases.entries()) {
      await session.send('HeapProfiler.collectGarbage');
      const sample = {
        mount: await cost(page, 'mount', kind, count, layout),
        change: await cost(page, 'change', kind),
      };
      if (round > 0) samples[index].push(sample);
      await page.evaluate(() => window.bench.clear());
    }
  }
  return samples.map((each) => (work) => median(each.map((sample) => sample[work])));
}

function compared(ours, theirs, name, most) {
  return ['mount', 'change'].map((work) => {
    const ratio = ours(work) / theirs(work);
    return {
      work,
      ms: round(ours(work)),
      [name]: round(theirs(work)),
      ratio: round(ratio),
      met: most ? ratio <= most : '',
    };
  });
}

const server = await serveFiles();
const browser = await puppeteer.launch({ ...(await launchOptions()), protocolTimeout: 600_000 });
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(`${server.url}/bench/page.html`);
  console.log(`${await browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);

  const [hundred, floor, thousand] = await medians(page, [
    ['abacus', 100],
    ['floor', 100],
    ['abacus', 1000],
  ]);
  report(
    `100 abacuses down a page. Target: ${TARGET.floor} × the floor.`,
    compared(hundred, floor, 'floor ms', TARGET.floor),
  );
  report(
    `1,000 down a page. Target: ${TARGET.thousand} × the time for 100.`,
    compared(thousand, hundred, '100 ms', TARGET.thousand),
  );

  // A new page, so that collecting the thousand's garbage is not counted.
  await page.reload();
  const rows = [];
  for (const [kind, count] of [
    ['floor', 1],
    ['abacus', 1],
    ['abacus', 100],
  ]) {
    const { work, all, others } = await drag(page, kind, count);
    const met = kind === 'floor' ? '' : work <= TARGET.drag && others === 0;
    rows.push({
      kind,
      count,
      'script, style, layout ms': round(work),
      'all tasks ms': round(all),
      'other columns': others,
      met,
    });
  }
  report(
    `One frame of a drag, with the CPU slowed 4 ×. Target: ${TARGET.drag} ms, and no other column rendered.`,
    rows,
  );
  const calls = await idle(page);
  report('A second at rest, after that. Target: no timers and no animation frames.', [
    { calls, met: calls === 0 },
  ]);

  await page.evaluate(() => window.bench.clear());
  await page.setViewport({ width: 3000, height: 1500 });
  const [seen, seenFloor] = await medians(page, [
    ['abacus', 100, 'grid'],
    ['floor', 100, 'grid'],
  ]);
  report('100 abacuses, all on screen.', compared(seen, seenFloor, 'floor ms'));
} finally {
  await browser.close();
  server.close();
}
