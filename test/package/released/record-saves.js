// Plays a pupil at a release's trainer and drill, in a real browser, and notes what each leaves in storage.
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../../scripts/chrome.js';
import { STATE_OF } from './saves.js';

const KEY = 'released';

/** A pupil's hands. Each function waits until the element has taken what it did. */
function pupilAt(page, element) {
  const answer = () =>
    element.evaluate(({ problem, base }) =>
      base === 'hex' ? BigInt(problem.answer).toString(16) : problem.answer,
    );
  const press = (label) => page.locator(`>>> button::-p-text(${label})`).click();
  const type = async (text) => {
    await (await element.$('>>> :is(.keypad input, input[type=range][tabindex="0"])')).focus();
    await page.keyboard.type(text);
  };
  const untilNextProblem = async (act) => {
    const before = await element.evaluateHandle(({ problem }) => problem);
    await act();
    await page.waitForFunction((element, before) => element.problem !== before, {}, element, before);
  };
  return {
    press,
    tapEarthBead: async (number) =>
      (await (await element.$$('>>> abacus-column')).at(-1).$$('>>> [rack=earth]'))[number].click(),
    untilNextProblem,
    answerTrainer: () => untilNextProblem(async () => type(await answer())),
    answerDrill: async (text) => type(`${text ?? (await answer())}\n`),
  };
}

async function answerFourInTest(pupil) {
  await pupil.press('Start');
  await pupil.answerDrill();
  await pupil.answerDrill('1');
  await pupil.answerDrill();
  await pupil.answerDrill();
}

async function goWrongInPractice(pupil) {
  await pupil.press('Start');
  await pupil.answerDrill();
  await pupil.answerDrill('1');
}

async function answerWithOneHint(pupil) {
  await pupil.answerTrainer();
  await pupil.press('Hint');
  await pupil.answerTrainer();
}

/** Each is a tag, its attributes, and what the pupil does before closing the page. */
const VISITS = [
  ['suan-pan-trainer', 'mode="exercise" level="4" seed="week 12"', answerWithOneHint],
  ['suan-pan-trainer', 'mode="exercise" level="3" base="hex"', answerWithOneHint],
  [
    'suan-pan-trainer',
    'problems="3; 36 + 75; 12 × 4; 804"',
    async (pupil) => {
      await pupil.untilNextProblem(() => pupil.tapEarthBead(2));
      await answerWithOneHint(pupil);
    },
  ],
  ['suan-pan-drill', 'rules="five" count="4" seed="a" test', answerFourInTest],
  ['suan-pan-drill', 'kind="product" digits="2x1" count="6" answer-by="keypad" test', answerFourInTest],
  ['suan-pan-drill', 'grade="kyu-9" seed="b" time-factor="1.5" test', answerFourInTest],
  ['suan-pan-drill', 'count="3" rows="3" base="hex" seed="c"', goWrongInPractice],
  ['suan-pan-drill', 'problems="1) 36 + 75 =\n2) 1,5 + 2\n3) 12 × 4" decimal-comma', goWrongInPractice],
];

/** `script` is the text of the release's `all.global.js`. */
export async function recordSaves(script) {
  const browser = await puppeteer.launch(await launchOptions());
  const saves = [];
  try {
    for (const [tag, attributes, work] of VISITS) {
      const page = await (await browser.createBrowserContext()).newPage();
      const markup = `<${tag} ${attributes} storage-key="${KEY}"></${tag}>`;
      await page.setViewport({ width: 800, height: 1200 });
      // A blank page has no storage, and one from a file has.
      await page.goto(new URL('blank.html', import.meta.url).href);
      await page.addScriptTag({ content: script });
      await page.$eval('body', (body, markup) => (body.innerHTML = markup), markup);
      const element = await page.$(tag);
      await work(pupilAt(page, element));
      const text = await page.evaluate((key) => localStorage.getItem(key), KEY);
      saves.push({ tag, markup, time: Date.now(), text, state: await element.evaluate(STATE_OF[tag]) });
    }
  } finally {
    await browser.close();
  }
  return saves;
}
