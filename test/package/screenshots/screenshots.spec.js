// Compares the shipped elements with the pictures in baselines/. After a change that is meant, look at the new
// pictures in .cache/screenshots, and take them with `UPDATE=1 npm run test:screenshots`.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../../scripts/chrome.js';
import { SCENES } from './scenes.js';

/** Versions of Chromium smooth an edge in slightly different ways. The smallest bead here has 400 pixels. */
const MOST_DIFFERENT_PIXELS = 40;

/** The fonts have no Chinese, so the rhymes are left out. */
const STYLE = `
  body { margin: 0; font: 16px sans-serif; caret-color: transparent }
  .dark { color-scheme: dark; background: #171514; color: #eee }
  ::part(rhyme) { display: none }`;

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));

const options = await launchOptions();
const browser = await puppeteer.launch({
  ...options,
  args: [...options.args, '--font-render-hinting=none', '--disable-lcd-text', '--disable-gpu'],
  env: { ...process.env, FONTCONFIG_FILE: pathOf('fonts.conf') },
});
after(() => browser.close());

async function screenshotOf({ markup, width = 320, height = 700, media, act, keys }) {
  const page = await browser.newPage();
  await page.setViewport({ width, height });
  const features = [{ name: 'prefers-reduced-motion', value: 'reduce' }, ...(media?.features ?? [])];
  await (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { ...media, features });
  await page.setContent(`<!doctype html><html lang="en"><style>${STYLE}</style>${markup}`);
  await page.addScriptTag({ path: pathOf('../../../dist/cdn/all.global.js') });
  if (act) await page.$eval('body > *', act);
  if (keys) {
    await page.focus('body > *');
    await page.keyboard.type(keys);
  }
  const picture = Buffer.from(await (await page.$('body')).screenshot());
  await page.close();
  return picture;
}

describe('the look', { skip: process.platform !== 'linux' && 'Only Linux can be given its fonts.' }, () => {
  for (const [name, scene] of Object.entries(SCENES))
    it(`of ${name} is as in its baseline`, async () => {
      const picture = await screenshotOf(scene);
      const baseline = pathOf(`baselines/${name}.png`);
      if (process.env.UPDATE) writeFileSync(baseline, picture);
      mkdirSync(pathOf('../../../.cache/screenshots'), { recursive: true });
      writeFileSync(pathOf(`../../../.cache/screenshots/${name}.png`), picture);

      const [now, before] = [picture, readFileSync(baseline)].map((each) => PNG.sync.read(each));
      assert.deepEqual([now.width, now.height], [before.width, before.height]);
      const different = pixelmatch(now.data, before.data, undefined, now.width, now.height, {
        threshold: 0.05,
      });
      assert(
        different <= MOST_DIFFERENT_PIXELS,
        `${different} pixels differ: see .cache/screenshots/${name}.png`,
      );
    });
});
