// dist/school as a site: on a host, with no network, from a file, and across versions.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { readHandIns, writeHomework } from 'suan-pan/homework';
import { launchOptions } from '../../../scripts/chrome.js';
import { siteFiles } from '../../../scripts/site/files.js';
import { temporaryFolder } from '../support/install.js';
import { SITE, startHost } from './host.js';
import { newPerson } from './person.js';

const NAME = 'Meiling';
const CODE = await writeHomework({ heading: 'Week 12', problems: '1 + 2; 3 + 4', test: true });

/** The site as it would be built from a later script. */
const NEXT_VERSION = siteFiles(
  `${readFileSync(new URL('../../../dist/cdn/school.js', import.meta.url), 'utf8')}\nwindow.isNextVersion = true;`,
);

async function hostFor(test, options) {
  const host = await startHost(options);
  test.after(() => host.stop());
  return host;
}

async function beginHomework(pupil, link) {
  await pupil.open(link);
  await pupil.giveName(NAME);
  await pupil.press('Start');
}

/** Saves the hand-in of a finished homework, checks it, and gives its text. */
async function assertHandIn(pupil, answers) {
  const text = readFileSync(await pupil.save('Save as a file'), 'utf8');
  const { handIns } = await readHandIns(text);
  assert.deepEqual(
    handIns.map(({ pupil, results }) => [pupil, results.map(({ given }) => given)]),
    [[NAME, answers]],
  );
  return text;
}

async function doHomework(pupil, link) {
  await beginHomework(pupil, link);
  await pupil.answer('3', '8');
  return assertHandIn(pupil, ['3', '8']);
}

const cachesOf = ({ page }) => page.evaluate(() => caches.keys());
const isNextVersion = ({ page }) => page.evaluate(() => window.isNextVersion === true);

/** A visit, which lasts until the browser has put the new version in place of the old. */
async function visitUntilUpdated(person, address) {
  const before = await cachesOf(person);
  await person.open(address);
  await person.page.waitForFunction(
    async (before) => {
      const now = await caches.keys();
      return now.length === before.length && now.some((name) => !before.includes(name));
    },
    { polling: 100 },
    before,
  );
}

describe('from a folder of a host', () => {
  for (const redirectsIndex of [false, true])
    for (const file of ['', 'index.html'])
      it(`works at /a/b c/${file}${redirectsIndex ? ', where index.html is redirected' : ''}, and then offline`, async (test) => {
        const [host, pupil] = [await hostFor(test, { redirectsIndex }), await newPerson(test)];
        const address = host.put('/a/b%20c/');
        await beginHomework(pupil, `${address}${file}#${CODE}`);
        await pupil.isKept();

        host.stop();
        for (const rest of ['', 'index.html']) {
          await pupil.open(address + rest);
          await pupil.sees('Week 12');
        }
      });

  it('opens a new homework offline after one visit, from a link that a messenger has added a query to', async (test) => {
    const [host, pupil] = [await hostFor(test), await newPerson(test)];
    const address = host.put('/abacus/');
    await pupil.open(address);
    await pupil.isKept();

    host.stop();
    await doHomework(pupil, `${address}?from=groupmessage#${CODE}&shareTo=weixin`);
  });

  it('can be installed', async (test) => {
    const host = await hostFor(test);
    // Only the whole browser installs anything, and not in a private profile.
    const browser = await puppeteer.launch(await launchOptions());
    test.after(() => browser.close());
    const page = await browser.newPage();
    const session = await page.createCDPSession();
    const errorsAt = async (address) => {
      await page.goto(address);
      const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
      return installabilityErrors.map(({ errorId }) => errorId);
    };
    assert.deepEqual(await errorsAt(host.put('/abacus/')), []);
    assert.notDeepEqual(await errorsAt(host.put('/bare/', { 'index.html': SITE['index.html'] })), []);
  });
});

describe('a new version', () => {
  it('is taken up at the visit after it is found, with the class and a half-done homework', async (test) => {
    const [host, person] = [await hostFor(test), await newPerson(test)];
    const address = host.put('/abacus/');
    await person.open(`${address}#class`);
    await person.page.type('suan-pan-school >>> textarea', 'Omar');
    await person.press('I am the teacher: set up my class');
    await beginHomework(person, `${address}#${CODE}`);
    await person.answer('3');
    await person.isKept();
    assert.equal(await isNextVersion(person), false);

    host.put('/abacus/', NEXT_VERSION);
    await visitUntilUpdated(person, address);
    host.stop();
    await person.open(`${address}#class`);
    assert.equal(await isNextVersion(person), true);
    await person.sees('Omar');
    await person.open(`${address}#${CODE}`);
    await person.answer('7');
    await assertHandIn(person, ['3', '7']);
  });

  it('leaves the copies in other folders of the host as they were', async (test) => {
    const [host, person] = [await hostFor(test), await newPerson(test)];
    const [updated, ...others] = ['/abacus/', '/abacus/club/', '/abacus-2/'].map((folder) =>
      host.put(folder),
    );
    for (const address of [updated, ...others]) {
      await person.open(address);
      await person.isKept();
    }

    host.put('/abacus/', NEXT_VERSION);
    await visitUntilUpdated(person, updated);
    host.stop();
    for (const address of [updated, ...others]) {
      await person.open(address);
      assert.equal(await isNextVersion(person), address === updated, address);
    }
  });
});

describe('by double-click', () => {
  function pageAlone() {
    const path = join(temporaryFolder(), 'index.html');
    writeFileSync(path, SITE['index.html']);
    return pathToFileURL(path).href;
  }

  it('index.html works with no other file beside it', async (test) => {
    const [url, pupil] = [pageAlone(), await newPerson(test)];
    await doHomework(pupil, `${url}#${CODE}`);
    assert.deepEqual(pupil.requests, [url]);
  });

  it('a homework that was saved as one file can be finished', async (test) => {
    const [teacher, pupil] = [await newPerson(test), await newPerson(test)];
    await teacher.open(`${pageAlone()}#set`);
    await teacher.page.locator('suan-pan-school >>> label::-p-text(My own list)').click();
    await teacher.page.locator('suan-pan-school >>> textarea').fill('20 + 2\n30 + 4');
    await teacher.sees('34');
    await teacher.page.waitForSelector(
      'suan-pan-school >>> .sharing button.primary:not([aria-disabled=true])',
    );
    const url = pathToFileURL(await teacher.save('Save as one HTML file')).href;

    await beginHomework(pupil, url);
    await pupil.answer('22', '34');
    await assertHandIn(pupil, ['22', '34']);
    assert.equal(pupil.requests.length, 1);
  });
});

it('asks only for its own files, sends no name, and keeps to its policy on every page', async (test) => {
  const [host, person] = [await hostFor(test), await newPerson(test)];
  const address = host.put('/abacus/');
  const handIn = await doHomework(person, `${address}#${CODE}`);
  await person.open(`${address}#class`);
  await person.press('I am the teacher: set up my class');
  await person.open(handIn.match(/http\S+/)[0]);
  await person.page.locator('suan-pan-school >>> .marks button').click();
  await person.sees('The pupil gave 8.');
  await person.save('Save as CSV');
  await person.save('Back up');

  const pages = {
    '': 'suan-pan',
    abacus: 'suan-pan-trainer',
    learn: 'suan-pan-course',
    practise: 'suan-pan-trainer',
    drill: 'input',
    me: 'input',
    set: '.qr',
    'class/pupil/1': '.marks',
    [`drill/${CODE}`]: 'suan-pan-drill',
    [`print/${CODE}`]: 'suan-pan-worksheet',
    [`project/${CODE}`]: 'suan-pan-drill',
    [`try/${CODE}`]: 'suan-pan-drill',
  };
  for (const [place, selector] of Object.entries(pages)) {
    await person.open(`${address}#${place}`);
    await person.page.waitForSelector(`suan-pan-school >>> main ${selector}`);
  }

  const own = ['', ...Object.keys(SITE)].map((name) => address + name);
  const asked = [...person.requests, ...host.requests.map(({ url }) => new URL(url, address).href)];
  assert.deepEqual(
    asked.filter((url) => !own.includes(url)),
    [],
  );
  assert.deepEqual([...new Set(host.requests.map(({ method }) => method))], ['GET']);
  for (const secret of [NAME, handIn.match(/#(\w+)/)[1]])
    assert(!JSON.stringify(host.requests).includes(secret), `The host was sent ${secret}`);
  assert.deepEqual(person.problems, []);

  // The policy is in force, and a breach of it would have been heard.
  await person.page.addScriptTag({ content: 'window.hasRun = true' }).catch(() => {});
  assert.equal(await person.page.evaluate(() => window.hasRun), undefined);
  assert.match(person.problems.splice(0).join(), /script-src/);
});
