// Times the built site in Chromium: a homework link beside a bare drill page, and a class's year beside its first week.
import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { writeHandIn } from '../dist/homework/hand-in.js';
import { problemsOf, writeHomework } from '../dist/homework/homework.js';
import { launchOptions } from '../scripts/chrome.js';
import { startHost } from '../test/package/school/host.js';
import { inTurns, report, round, stopwatchFor } from './support.js';

const ROUNDS = 7;
const [PUPILS, WEEKS] = [40, 40];

const homeworkOf = (week) => ({ heading: `Week ${week}`, rules: 'five', count: 10, seed: `${week}` });

const BARE_DRILL = {
  'index.html': `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
    <script type="module" src="all.js"></script>
    <suan-pan-drill heading="Week 1" rules="five" count="10" seed="1"></suan-pan-drill>`,
  'all.js': readFileSync(new URL('../dist/cdn/all.js', import.meta.url)),
};

/** Three answers in ten are wrong, and each of those comes with its moves. */
function handInOf(week, pupil) {
  const homework = homeworkOf(week);
  const isWrong = (index) => (index + pupil + week) % 10 < 3;
  const results = problemsOf(homework).map(({ answer }, index) => ({
    given: isWrong(index) ? `${Number(answer) + 5}` : answer,
    correct: !isWrong(index),
    ms: 9000 + 37 * pupil * index,
    missed: isWrong(index) ? [`add-five-${1 + (index % 4)}`] : [],
  }));
  const recordings = results.map(({ given }) => {
    const digits = [...`${BigInt(given) ** 20n}`.slice(0, 20)];
    const moves = digits.map((digit, at) => `0f/${5 + (at % 2)}.${Math.floor(digit / 5)}${digit % 5}`);
    return { frame: '2/5', columns: 7, decimals: 0, moves: moves.join(' ') };
  });
  const startedAt = new Date(Date.UTC(2025, 0, 7 * week, pupil)).toISOString();
  return writeHandIn(
    { homework, pupil: `Pupil ${pupil}`, sender: `phone${pupil}`, recordings },
    { attempt: 1, startedAt, timeFactor: 1, timedOut: false, results },
  );
}

/** These two run in the page. The frames after a screen appears count too, so that no work can be put off. */
async function settle(tag, selector, count) {
  const found = () => document.querySelector(tag).shadowRoot?.querySelectorAll(selector).length ?? 0;
  while (found() < count) await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

function paste(box, text) {
  box.value = text;
  box.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste' }));
}

const host = await startHost();
const [site, bare] = [host.put('/school/'), host.put('/drill/', BARE_DRILL)];
const blank = host.put('/blank/', { 'index.html': '<link rel="icon" href="data:,">' });
const browser = await puppeteer.launch({ ...(await launchOptions()), protocolTimeout: 600_000 });

/** Each visit has a fresh profile, so that no code is warm. */
async function inFreshPage(work) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 390, height: 844 });
  const result = await work(page);
  await context.close();
  return result;
}

/** What a teacher's browser has saved after so many weeks. */
async function classAfter(weeks) {
  const codes = [];
  for (let week = 1; week <= weeks; week++)
    for (let pupil = 1; pupil <= PUPILS; pupil++) codes.push(await handInOf(week, pupil));
  return inFreshPage(async (page) => {
    await page.goto(`${site}#class`);
    await page.locator('suan-pan-school >>> form .primary').click();
    await (
      await page.waitForSelector('suan-pan-school >>> .inbox textarea')
    ).evaluate(paste, codes.join('\n'));
    await page.waitForFunction((last) => localStorage['suan-pan-school'].includes(last), {}, codes.at(-1));
    return page.evaluate(() => ({ ...localStorage }));
  });
}

function open({ url, shows, saved = {} }) {
  return inFreshPage(async (page) => {
    await page.goto(blank);
    await page.evaluate((saved) => void Object.assign(localStorage, saved), saved);
    const stopwatch = await stopwatchFor(page);
    return stopwatch(async () => {
      await page.goto(url);
      await page.evaluate(settle, ...shows);
    });
  });
}

try {
  const classOf = (saved) => ({ url: `${site}#class`, shows: ['suan-pan-school', '.marks', PUPILS], saved });
  const savedYear = await classAfter(WEEKS);
  const cases = [
    {
      url: `${site}#${await writeHomework(homeworkOf(1))}`,
      shows: ['suan-pan-school', 'input[name=name]', 1],
    },
    { url: bare, shows: ['suan-pan-drill', '.primary', 1] },
    classOf(savedYear),
    classOf(await classAfter(1)),
  ];
  const [link, drill, year, week] = await inTurns(ROUNDS, cases, open);
  const row = (work, ours, floor, target) => ({
    work,
    ms: round(ours.all),
    against: round(floor.all),
    ratio: round(ours.all / floor.all, 2),
    target,
    met: ours.all / floor.all <= target,
  });
  report(
    `The school. A year is saved in ${round(JSON.stringify(savedYear).length / 1e6, 2)} million characters.`,
    [
      row('A homework link, against a bare drill page', link, drill, 1.5),
      row(`A class of ${PUPILS} with ${WEEKS} weeks, against one week`, year, week, 3),
    ],
  );
} finally {
  await browser.close();
  host.stop();
}
