// Plain pages with one script tag, under a strict Content Security Policy, in a real browser.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after } from 'node:test';
import puppeteer from 'puppeteer-core';
import { quickLaunchOptions } from '../../../scripts/chrome.js';
import { coloursOf } from '../support/colours.js';

const browser = await puppeteer.launch(await quickLaunchOptions());
after(() => browser.close());

const ABACUS = '<suan-pan value="804"></suan-pan>';

/** Between them, these use nearly every style. */
const GALLERY = `
  <suan-pan value="804.5" decimals="2" columns="7" show-value show-digits show-places movable></suan-pan>
  <suan-pan value="804" frame="1/4" columns="13" readonly></suan-pan>
  <suan-pan value="804" columns="3" disabled></suan-pan>
  <suan-pan-tutor expression="2461 ÷ 64" editable></suan-pan-tutor>
  <suan-pan-trainer mode="exercise" level="12" seed="804"></suan-pan-trainer>
  <suan-pan-course unit="tens"></suan-pan-course>
  <abacus-column heaven="3" earth="2"></abacus-column>
`;

export function checkPlainPage(script) {
  return visit(script, ABACUS, async (page) => {
    const beads = await page.$$('suan-pan >>> abacus-bead');
    assert.equal(beads.length, 70, `${beads.length} beads were drawn, not 70`);

    const heard = await page.evaluateHandle(() => {
      const values = [];
      document.addEventListener('change', (event) => values.push(event.target.value));
      return values;
    });
    const hundreds = (await page.$$('suan-pan >>> abacus-column')).at(-3);
    await (await hundreds.$('>>> abacus-bead[rack="earth"]')).click();
    assert.deepEqual(await heard.jsonValue(), ['504']);

    await page.evaluate(async () => void (await import('/script.js?second-copy')));
  });
}

export function checkBrand(script) {
  return visit(script, '<suan-pan look="flat" value="804" columns="3"></suan-pan>', async (page) => {
    const brand = { frame: '#123456', bead: '#abcdef', counted: '#e91e63' };
    await page.evaluate((brand) => {
      for (const name in brand) document.body.style.setProperty(`--suan-pan-${name}-color`, brand[name]);
      document.body.style.setProperty('--suan-pan-duration', '0s');
    }, brand);
    const colours = await coloursOf(await page.$('suan-pan'));
    for (const colour of Object.values(brand)) assert(colours.includes(colour), `${colour} in ${colours}`);
  });
}

/** A file for a script tag must draw what a user's own bundle of the modules draws, to the pixel. */
export async function checkSameLook(minified, original) {
  const media = {
    'a light page': {},
    'a dark page': { features: [{ name: 'prefers-color-scheme', value: 'dark' }] },
    'forced colours': { features: [{ name: 'forced-colors', value: 'active' }] },
    print: { media: 'print' },
  };
  for (const [name, emulated] of Object.entries(media)) {
    const prepare = async (page) => {
      const session = await page.createCDPSession();
      await session.send('Emulation.setEmulatedMedia', emulated);
      // The course's hand moves, so two pictures would catch it in different places.
      await session.send('Animation.enable');
      await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    };
    const shoot = (page) => page.screenshot({ encoding: 'base64', optimizeForSpeed: true });
    const picture = (script) => visit(script, GALLERY, shoot, prepare);
    assert((await picture(minified)) === (await picture(original)), `The look differs in ${name}`);
  }
}

/** Serves a page, works it, and fails if it logged an error or a warning. */
async function visit(script, body, work, prepare) {
  const server = await serve(script, body);
  const page = await browser.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => /error|warn/.test(message.type()) && problems.push(message.text()));
  try {
    await page.setViewport({ width: 800, height: 3800 });
    await prepare?.(page);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const result = await work(page);
    assert.deepEqual(problems, []);
    return result;
  } finally {
    await page.close();
    server.close();
  }
}

async function serve(script, body) {
  const html = `<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="light dark">
    <script type="module" src="/script.js"></script>${body}`;
  const server = createServer(({ url }, response) => {
    response.setHeader('Content-Security-Policy', "default-src 'self'");
    if (url === '/') response.setHeader('Content-Type', 'text/html').end(html);
    else if (url.startsWith('/script.js')) response.setHeader('Content-Type', 'text/javascript').end(script);
    // The browser asks for an icon, and would log a 404 as an error.
    else response.writeHead(url === '/favicon.ico' ? 204 : 404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}
