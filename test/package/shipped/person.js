// A person at one of the pages here. All input goes through the browser, as a hand's would.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import puppeteer from 'puppeteer-core';
import { readHandIns, writeHomework } from 'suan-pan/homework';
import { quickLaunchOptions } from '../../../scripts/chrome.js';

const browser = await puppeteer.launch(await quickLaunchOptions());
after(() => browser.close());

/** Opens a page in a new tab and works it. It fails on any warning or error in the console. */
export async function visit(url, work) {
  const page = await browser.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => /error|warn/.test(message.type()) && problems.push(message.text()));
  try {
    await page.setViewport({ width: 800, height: 2400, hasTouch: true });
    await page.goto(url);
    await work(page);
  } catch (error) {
    if (problems.length === 0) throw error;
    throw new Error(`The console said: ${problems.join('\n')}`, { cause: error });
  } finally {
    await page.close();
  }
  assert.deepEqual(problems, []);
}

/** An earth bead. Columns count from the right when negative, and beads count from the beam. */
async function earthBead(host, column, number) {
  const columns = await host.$$('>>> abacus-column');
  return (await columns.at(column).$$('>>> abacus-bead[rack="earth"]'))[number];
}

/** Gives a function that waits for the element to fire this event, and returns its `detail`. */
async function expectEvent(page, element, type) {
  const details = await element.evaluateHandle((element, type) => {
    const details = [];
    element.addEventListener(type, ({ detail }) => details.push(detail));
    return details;
  }, type);
  return async () => {
    await page
      .waitForFunction((details) => details.length > 0, { timeout: 5000 }, details)
      .catch((error) => assert.fail(`${type} was not fired: ${error.message}`));
    return details.evaluate((details) => details.shift());
  };
}

/** A stroke too short to carry a bead over, but for its speed. The times are given, so the machine's does not count. */
async function flickUp(page, bead) {
  const { x, y } = await bead.clickablePoint();
  const session = await page.createCDPSession();
  const now = Date.now() / 1000;
  const touch = (type, touchPoints, seconds) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + seconds });
  await touch('touchStart', [{ x, y }], 0);
  await touch('touchMove', [{ x, y: y - 18 }], 0.02);
  await touch('touchEnd', [], 0.025);
}

/** Works the abacus by mouse, finger and keyboard, and checks each value that the page hears. */
export async function workAbacus(page) {
  const abacus = await page.$('suan-pan');
  const nextChange = await expectEvent(page, abacus, 'change');
  const heard = async () => (await nextChange()).value;

  await (await earthBead(abacus, -3, 1)).click();
  assert.equal(await heard(), '200', 'after a click');
  await (await earthBead(abacus, -2, 2)).tap();
  assert.equal(await heard(), '230', 'after a tap');
  await flickUp(page, await earthBead(abacus, -1, 0));
  assert.equal(await heard(), '231', 'after a flick');

  await abacus.evaluate((abacus) => {
    abacus.blur();
    abacus.focus();
  });
  await page.keyboard.type('7');
  assert.equal(await heard(), '7', 'after a digit');
  await page.keyboard.press('ArrowUp');
  assert.equal(await heard(), '8', 'after an arrow key');
}

/** Answers the trainer's one question, and makes each move of the tutor's lesson. */
export async function workLessons(page) {
  const trainer = await page.$('suan-pan-trainer');
  const answered = await expectEvent(page, trainer, 'trainer-answer');
  await trainer.evaluate(({ abacus }) => abacus.focus());
  await page.keyboard.type('804');
  assert.equal((await answered()).score, 10);

  const tutor = await page.$('suan-pan-tutor');
  const completed = await expectEvent(page, tutor, 'tutor-complete');
  await (await earthBead(tutor, -1, 0)).click();
  await (await earthBead(tutor, -1, 2)).click();
  assert.equal((await completed()).value, '3');
}

/** Puts the school on the page, and does a homework in it. */
export async function workSchool(page) {
  const code = await writeHomework({ problems: '1 + 2', test: true });
  const school = await page.evaluateHandle((code) => {
    localStorage.clear();
    location.hash = code;
    document.body.replaceChildren(document.createElement('suan-pan-school'));
    return document.body.firstChild;
  }, code);
  const handedIn = await expectEvent(page, school, 'school-hand-in');
  await (await school.waitForSelector('>>> input[name=name]')).type('Mei\n');
  await page.locator('::-p-aria([name="Start"][role="button"])').click();
  await page.keyboard.type('3\n');
  const [{ pupil, correct }] = (await readHandIns((await handedIn()).link)).handIns;
  assert.deepEqual([pupil, correct], ['Mei', 1]);
}
