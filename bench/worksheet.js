// Times a class set of worksheets in Chromium, beside a floor of the same text in plain elements.
// To time another build, give the path of its all.global.js.
import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../scripts/chrome.js';
import { inTurns, report, round, stopwatchFor } from './support.js';

const ROUNDS = 7;
const [COPIES, COUNT] = [30, 20];
const MOST_NODES = 45;
/** Half of the ratio of version 0.1.0. */
const MOST_RATIO = 3.25;

const script = readFileSync(process.argv[2] ?? new URL('../dist/cdn/all.global.js', import.meta.url), 'utf8');

const PAGE = `<!doctype html><html lang="en"><style>
  ol { display: grid; grid-template-columns: repeat(5, 1fr); max-width: 50em; list-style: none }
  li { border: 1px solid; text-align: right }
</style><body>`;

/** These two run in the page. */
function mountWorksheet(copies, count) {
  document.body.innerHTML = `<suan-pan-worksheet copies="${copies}" count="${count}" seed="a"></suan-pan-worksheet>`;
}

function mountFloor(sheets) {
  const box = document.createElement('li');
  box.append(...sheets[0][0].map(() => document.createElement('div')));
  for (const sums of sheets) {
    const list = document.createElement('ol');
    for (const texts of sums) {
      const { children } = list.appendChild(box.cloneNode(true));
      texts.forEach((text, index) => (children[index].textContent = text));
    }
    document.body.append(list);
  }
}

/** The frames after a mount count too, so that no work can be put off. */
async function settle() {
  await document.body.firstChild.updateComplete;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

/** The worksheet's nodes, comments and text included, and the number and rows of each of its sums. */
function readWorksheet() {
  const root = document.body.firstChild.shadowRoot;
  const walker = document.createTreeWalker(root);
  let nodes = 0;
  while (walker.nextNode()) nodes++;
  const all = (parent, selector) => [...parent.querySelectorAll(selector)];
  const sheets = all(root, '[part=sheet]').map((sheet) =>
    all(sheet, '[part=problem]').map((box) => all(box, 'bdi').map(({ textContent }) => textContent)),
  );
  return { nodes, sheets };
}

const browser = await puppeteer.launch({ ...(await launchOptions()), protocolTimeout: 600_000 });
try {
  /** Each mount has a fresh page, as a teacher's has, so that no code is warm. */
  const mount = async (work, settings, read = () => undefined) => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    await page.setContent(PAGE);
    await page.addScriptTag({ content: script });
    const stopwatch = await stopwatchFor(page);
    const { all } = await stopwatch(async () => {
      await page.evaluate(work, ...settings);
      await page.evaluate(settle);
    });
    const found = await page.evaluate(read);
    await context.close();
    return { ms: all, ...found };
  };

  const { nodes, sheets } = await mount(mountWorksheet, [COPIES, COUNT], readWorksheet);
  if (sheets.flat().length !== COPIES * COUNT) throw new Error('The worksheet did not draw all its sums.');
  const cases = [
    [mountWorksheet, [COPIES, COUNT]],
    [mountFloor, [sheets]],
  ];
  const [ours, floor] = await inTurns(ROUNDS, cases, (each) => mount(...each));
  const row = (figure, value, target) => ({ figure, value: round(value), target, met: value <= target });
  report(
    `${COPIES} worksheets of ${COUNT} sums: ${round(ours.ms)} ms, against a floor of ${round(floor.ms)} ms.`,
    [
      row('Nodes a sum', nodes / (COPIES * COUNT), MOST_NODES),
      row('Time, × the floor', ours.ms / floor.ms, MOST_RATIO),
    ],
  );
} finally {
  await browser.close();
}
