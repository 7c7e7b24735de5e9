// Every story works in Storybook, and its code works when it is pasted into a plain page.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { languageBundles } from '../../../scripts/entries.js';
import { jobOf, jobs } from './jobs.js';
import { entries, openSite } from './site.js';

/** It uses the sequencer, which the package does not export. */
const WITHOUT_CODE = 'look-inside-sequencer--mah-jongg';

/** It has neither a page of examples nor a Code panel. */
const GALLERY = 'every-tag--every-tag';

const stories = entries.filter(({ type }) => type === 'story');
const site = await openSite();
const { page } = site;
after(() => site.close());

/** What "Copy code" gives for each story on the pages of examples. */
async function codeOnExamplePages() {
  const code = new Map();
  for (const entry of entries.filter(({ name }) => name === 'All examples')) {
    await site.show(entry);
    for (const { id } of stories.filter(({ title }) => title === entry.title)) {
      const anchor = `[id$="anchor--${id}"], [id$="anchor--primary--${id}"]`;
      await page.waitForSelector(`:is(${anchor}) .example > *`);
      const selector = `:is(${anchor}) pre.prismjs`;
      if (id !== WITHOUT_CODE)
        await page.waitForFunction((pre) => document.querySelector(pre)?.textContent, {}, selector);
      code.set(id, await page.evaluate((pre) => document.querySelector(pre)?.textContent, selector));
    }
  }
  return code;
}

/** The same in the Code panel, beside one story. */
async function codeInPanel(id) {
  await page.setViewport({ width: 1280, height: 800 });
  await site.goto(`/?path=/story/${id}&addonPanel=storybook/docs/panel&globals=a11y.manual:!true`);
  // Until the story has rendered, the panel shows the story's own definition.
  const text = await page.waitForFunction(
    () => /^<[^]+/.exec(document.querySelector('#storybook-panel-root pre.prismjs')?.textContent)?.[0],
  );
  return text.jsonValue();
}

function paste(code, head = '') {
  const bundle = code.includes('<suan-pan-school') ? 'dist/cdn/school.js' : 'dist/cdn/all.js';
  const scripts = [bundle, ...languageBundles.map(({ file }) => file)].map(
    (file) => `<script type="module" src="node_modules/suan-pan/${file}"></script>`,
  );
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">`;
  return site.goto(`/plain.html?${new URLSearchParams({ html: html + head + scripts.join('') + code })}`);
}

/** The page's custom tags, and whether each is defined and draws an abacus, a lesson, a sheet or the school. */
function customTags() {
  return [...document.querySelectorAll('body *')]
    .filter(({ localName }) => localName.includes('-'))
    .map(({ localName, shadowRoot }) => ({
      localName,
      isDrawn: [...(shadowRoot?.querySelectorAll('[part], main') ?? [])].some(
        (part) => part.offsetHeight > 0,
      ),
    }));
}

it('each job is that of a story', () => {
  for (const id of Object.keys(jobs))
    assert(
      stories.some((story) => story.id === id),
      id,
    );
});

describe('in Storybook, on a phone', () => {
  for (const story of stories)
    it(story.id, async () => {
      await site.show(story);
      await page.waitForSelector('#storybook-root .example > *');
      assert.deepEqual(await site.overflowingWidths(), []);
      // Storybook has to rewrite this script's import.
      if (story.id === 'add-a-control-abacus--language') await jobOf(story)(page);
      assert.deepEqual(site.takeProblems(), []);
    });
});

describe('pasted into a plain page', () => {
  let copied;
  before(async () => {
    copied = await codeOnExamplePages();
    assert.deepEqual(site.takeProblems(), []);
  });

  it('the Code panel has the same code as the page of examples', async () => {
    for (const id of ['add-a-control-abacus--playground', 'illustrate-figures--arrows'])
      assert.equal(await codeInPanel(id), copied.get(id));
  });

  it('a story that could not run offers no code', () => assert.equal(copied.get(WITHOUT_CODE), undefined));

  for (const story of stories.filter(({ id }) => id !== WITHOUT_CODE && id !== GALLERY))
    it(story.id, async () => {
      const code = copied.get(story.id);
      const job = jobOf(story);
      assert.equal(Boolean(job), code.includes('<script'), 'A script needs a job in jobs.js');
      await paste(code);
      assert.deepEqual(await site.overflowingWidths(), []);
      const tags = await page.evaluate(customTags);
      assert(tags.length > 0 || job, 'It has neither a tag nor a script');
      assert.deepEqual(
        tags.filter(({ isDrawn }) => !isDrawn),
        [],
      );
      assert.deepEqual(site.takeProblems(), []);
      await job?.(page);
      // One job types a "z" for a hex digit, which the abacus rightly warns of.
      assert.deepEqual(
        site.takeProblems().filter((text) => !text.includes('“100000z”')),
        [],
      );
    });

  it('no story offers full screen on an iPhone, which has none', async () => {
    const iPhone = `<script>
      delete Document.prototype.fullscreenEnabled;
      delete Element.prototype.requestFullscreen;
    </script>`;
    const offering = [...copied.values()].filter((code) => code?.includes('requestFullscreen'));
    assert(offering.length > 0);
    for (const code of offering) {
      await paste(code, iPhone);
      assert.equal(await page.$('::-p-aria(Full screen)'), null);
    }
  });
});
