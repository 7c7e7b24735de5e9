import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after } from 'node:test';
import puppeteer from 'puppeteer-core';
import { quickLaunchOptions } from '../../../../scripts/chrome.js';

const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';

/** Lit says this in every development build. */
const LIT_NOTICE = /^Lit is in dev mode\./;

let site;
const server = createServer(({ url }, response) => {
  if (url === '/script.js') response.setHeader('Content-Type', 'text/javascript').end(site.script);
  else response.setHeader('Content-Type', 'text/html').end(HEAD + site.html);
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const options = await quickLaunchOptions();
// A machine with no GPU would emulate one, which is slower than painting without.
const browser = await puppeteer.launch({ ...options, args: [...options.args, '--disable-gpu'] });
after(() => browser.close().then(() => server.close()));

// One tab serves every test in a file, because opening one takes longer than most tests.
const [page] = await browser.pages();
const problems = [];
page.on('pageerror', (error) => problems.push(error.message));
page.on('console', (message) => {
  if (/error|warn/.test(message.type()) && !LIT_NOTICE.test(message.text())) problems.push(message.text());
});

/**
 * Loads a page afresh, with a script at /script.js, and works it. It fails on any warning or error in the
 * console that `work` has not taken out of the list.
 */
export async function visit({ html, script, width = 800 }, work) {
  site = { html, script };
  problems.length = 0;
  await page.setViewport({ width, height: 1200 });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  try {
    await work(page, problems);
  } catch (error) {
    if (problems.length === 0) throw error;
    throw new Error(`The console said: ${problems.join('\n')}`, { cause: error });
  } finally {
    await page.mouse.reset();
  }
  assert.deepEqual(problems, []);
}
