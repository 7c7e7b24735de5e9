// Every Markdown page appears in Storybook, whole, with its pictures and its links working.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { after, describe, it } from 'node:test';
import { marked } from 'marked';
import { entries, openSite, root } from './site.js';

const docs = readdirSync(new URL('docs', root)).filter((name) => name.endsWith('.md'));
const files = ['README.md', 'CHANGELOG.md', ...docs.map((name) => `docs/${name}`)];
const site = await openSite();
const { page } = site;
after(() => site.close());

/** The text of each heading and table cell, in Storybook's page and in the given HTML. */
function outlines(html) {
  const outline = (parent) =>
    [...parent.querySelectorAll('h1, h2, h3, h4, th, td')].map((each) => each.textContent.trim());
  const expected = new DOMParser().parseFromString(html, 'text/html');
  return [outline(document.querySelector('#storybook-docs')), outline(expected)];
}

describe('a guide', () => {
  const anchors = new Set();
  const links = [];

  for (const file of files)
    it(`shows ${file}`, async () => {
      const id = `${basename(file, '.md').toLowerCase()}--guide`;
      await site.show(entries.find((entry) => entry.id === id));
      await page.waitForSelector('.guide h1');
      assert.deepEqual(...(await page.evaluate(outlines, marked(readFileSync(new URL(file, root), 'utf8')))));
      await page.$$eval('.guide img', (images) => Promise.all(images.map((image) => image.decode())));
      assert.deepEqual(await site.overflowingWidths(), []);
      assert.deepEqual(site.takeProblems(), []);

      anchors.add(id);
      for (const anchor of await page.$$eval('.guide [id]', (all) => all.map((each) => each.id)))
        anchors.add(`${id}#${anchor}`);
      for (const href of await page.$$eval('.guide a', (all) => all.map((a) => a.getAttribute('href'))))
        if (!href.startsWith('https:'))
          links.push(decodeURI(href).replace('./?path=/docs/', '').replace(/^#/, `${id}#`));
    });

  it('links only to pages and headings that are there', () => {
    assert(links.length > files.length);
    assert.deepEqual(
      links.filter((link) => !anchors.has(link)),
      [],
    );
  });
});

it('opens on the abacus and how to install it, and follows a link to a heading on another page', async () => {
  await page.setViewport({ width: 1280, height: 800 });
  await site.goto('/');
  const frame = await page.waitForFrame((each) => each.url().includes('iframe.html'));
  for (const selector of ['suan-pan:defined', '#storybook-docs ::-p-text(npm install)', '#install'])
    await frame.waitForSelector(selector);
  for (const selector of ['suan-pan', '#install'])
    assert(await (await frame.$(selector)).isIntersectingViewport());

  const link = await frame.$('.guide a[href*="--guide#"]');
  const [path, anchor] = (await link.evaluate((a) => a.getAttribute('href'))).slice(2).split('#');
  await link.click();
  await frame.waitForFunction(
    (id) => {
      const top = document.getElementById(id)?.getBoundingClientRect().top;
      return scrollY > 0 && top > -1 && top < innerHeight;
    },
    {},
    anchor,
  );
  assert(page.url().includes(path));
  assert.deepEqual(site.takeProblems(), []);
});
