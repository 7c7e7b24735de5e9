// A person at the school, with a browser profile of their own. All input goes through the browser.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { quickLaunchOptions } from '../../../scripts/chrome.js';
import { temporaryFolder } from '../support/install.js';

const downloads = temporaryFolder();
const browser = await puppeteer.launch(await quickLaunchOptions());
after(() => browser.close());

/** It looks at each frame, because `waitForSelector()` may not notice a change inside a shadow root. */
export function find({ page }, selector, text = '') {
  const look = (selector, text) =>
    [...(document.querySelector('suan-pan-school')?.shadowRoot?.querySelectorAll(selector) ?? [])].find(
      ({ textContent }) => textContent.includes(text),
    );
  return page.waitForFunction(look, {}, selector, text).catch((cause) => {
    throw new Error(`Found no ${selector} ${text}`, { cause });
  });
}

/** The test fails on any error or warning in the console, and on anything that the page's policy refuses. */
export async function newPerson(test) {
  const downloadPath = mkdtempSync(join(downloads, 'person-'));
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: 'allow', downloadPath } });
  const page = await context.newPage();
  const [problems, requests] = [[], []];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => /error|warn/.test(message.type()) && problems.push(message.text()));
  page.on('request', (request) => {
    if (!/^(about|blob|data):/.test(request.url())) requests.push(request.url().split('#')[0]);
  });
  await page.evaluateOnNewDocument(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
      console.error(`${violatedDirective} refused ${blockedURI}`),
    ),
  );
  await page.setViewport({ width: 390, height: 844 });
  test.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });

  // Waiting for it to be visible makes the driver look at each frame too.
  const sees = (text) =>
    page.waitForSelector(`suan-pan-school >>> ::-p-text(${JSON.stringify(text)})`, { visible: true });
  // It is by keyboard, since a drill's own buttons take no tap for a moment after its end.
  const press = async (name) =>
    (await page.waitForSelector(`::-p-aria([name="${name}"][role="button"])`)).press('Enter');

  return {
    page,
    problems,
    requests,
    sees,
    press,

    /** A visit of its own, even where only the fragment differs from the last. */
    async open(url) {
      await page.goto('about:blank');
      await page.goto(url);
      await find({ page }, 'h1');
    },

    /** Waits until the service worker of this page's own folder has it. */
    async isKept() {
      await page.waitForFunction(
        () => navigator.serviceWorker.controller?.scriptURL === new URL('sw.js', location).href,
      );
    },

    async giveName(name) {
      await (await find({ page }, 'input[name=name]')).type(`${name}\n`);
    },

    /** Types the answers of a test on the beads. */
    async answer(...answers) {
      const drill = await find({ page }, 'suan-pan-drill');
      for (const answer of answers) {
        const asked = await drill.evaluate(({ problem }) => problem.text);
        await drill.evaluate(({ abacus }) => abacus.focus());
        await page.keyboard.type(`${answer}\n`);
        await page.waitForFunction((drill, asked) => drill.problem?.text !== asked, {}, drill, asked);
      }
    },

    /** Presses a button that saves a file, and gives the file's path. */
    async save(name) {
      const before = readdirSync(downloadPath);
      await press(name);
      for (let tries = 0; tries < 200; tries++) {
        const file = readdirSync(downloadPath).find(
          (each) => !before.includes(each) && /\.(html|txt|csv)$/.test(each),
        );
        if (file) return join(downloadPath, file);
        await setTimeout(50);
      }
      assert.fail(`“${name}” saved no file`);
    },
  };
}
