// Times the minified abacus in Chromium, beside a floor of plain divs.
import { cpus } from 'node:os';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../scripts/chrome.js';
import { serveFiles } from '../scripts/serve.js';
import { drag, idle } from './drag.js';
import { inTurns, report, round, stopwatchFor } from './support.js';

const ROUNDS = 9;
const WINDOW = { width: 1280, height: 800 };
/** It has room for a grid of 100. */
const WALL = { width: 3000, height: 1500 };

/** Mounts some, changes every digit on them, and gives the milliseconds of each. */
async function mountAndChange(page, stopwatch, { kind, count, layout = '' }) {
  const time = async (name, ...settings) => {
    const spent = await stopwatch(() =>
      page.evaluate((name, settings) => window.bench[name](...settings), name, settings),
    );
    await page.evaluate(() => window.bench.rest());
    const work = spent.evaluated + spent.script + spent.style + spent.layout;
    return { [name]: work, [`${name}All`]: spent.all };
  };
  await page.evaluate(() => window.gc());
  const sample = { ...(await time('mount', kind, count, layout)), ...(await time('change', kind)) };
  await page.evaluate(() => window.bench.clear());
  return sample;
}

/** One figure of two cases, as a row of a table. With no target, it is only shown. */
function compare(work, figure, ours, theirs, target) {
  const ratio = ours[figure] / theirs[figure];
  return {
    work,
    ms: round(ours[figure], 2),
    'against ms': round(theirs[figure], 2),
    ratio: round(ratio, 2),
    target: target ?? '',
    met: target ? ratio <= target : '',
    'ratio of all tasks': round(ours[`${figure}All`] / theirs[`${figure}All`]),
  };
}

const server = await serveFiles();
const options = await launchOptions();
const args = [...options.args, '--js-flags=--expose-gc'];
const browser = await puppeteer.launch({ ...options, args, protocolTimeout: 600_000 });
try {
  const page = await browser.newPage();
  console.log(`${await browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);

  /** Each group of cases has a fresh page, so that it does not collect the garbage of the last. */
  const run = async (viewport, measure, cases, rounds = ROUNDS) => {
    await page.setViewport(viewport);
    await page.goto(`${server.url}/bench/page.html`);
    const stopwatch = await stopwatchFor(page);
    return inTurns(rounds, cases, (each) => measure(page, stopwatch, each));
  };

  const counts = [1, 10, 40, 100];
  const downPage = (kind) => counts.map((count) => ({ kind, count }));
  const mounts = await run(WINDOW, mountAndChange, [...downPage('abacus'), ...downPage('floor')]);
  const [ours, floors] = [mounts.slice(0, counts.length), mounts.slice(counts.length)];
  const [forty, down, downFloor] = [ours.at(-2), ours.at(-1), floors.at(-1)];
  const [seen, seenFloor] = await run(WALL, mountAndChange, [
    { kind: 'abacus', count: 100, layout: 'grid' },
    { kind: 'floor', count: 100, layout: 'grid' },
  ]);
  const [dragFloor, dragAlone, dragInCrowd] = await run(WINDOW, drag, [
    { kind: 'floor', count: 1 },
    { kind: 'abacus', count: 1 },
    { kind: 'abacus', count: 100 },
  ]);
  report('Script, style and layout, against the floor.', [
    ...counts.map((count, index) =>
      compare(
        `Mount ${count} down a page`,
        'mount',
        ours[index],
        floors[index],
        count === 100 ? 2.5 : undefined,
      ),
    ),
    compare('Change every digit, down a page', 'change', down, downFloor, 2),
    compare('Mount 100, all on screen', 'mount', seen, seenFloor, 4),
    compare('Change every digit, all on screen', 'change', seen, seenFloor, 3),
    compare('A frame of a drag', 'frame', dragAlone, dragFloor, 3),
    compare('A frame of a drag, on one of 100', 'frame', dragInCrowd, dragFloor, 3),
  ]);

  const calls = await idle(page);
  report('A second at rest, after a drag. Target: no timers and no animation frames.', [
    { calls, met: calls === 0 },
  ]);

  const sizes = [100, 1000].map((count) => ({ kind: 'abacus', count }));
  const [hundred, thousand] = await run(WINDOW, mountAndChange, sizes, 3);
  report('Down a page, against the time for 100.', [
    compare('Mount 40', 'mount', forty, down, 0.5),
    compare('Mount 1,000', 'mount', thousand, hundred, 12),
    compare('Change every digit on 1,000', 'change', thousand, hundred, 12),
  ]);
} finally {
  await browser.close();
  server.close();
}
