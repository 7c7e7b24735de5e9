// The built Storybook and the built package, served to a browser.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import puppeteer from 'puppeteer-core';
import { quickLaunchOptions } from '../../../scripts/chrome.js';

export const root = new URL('../../..', import.meta.url);

export const entries = Object.values(
  JSON.parse(readFileSync(new URL('storybook-static/index.json', root), 'utf8')).entries,
);

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Storybook is at the root, the package is in node_modules, and `/plain.html?html=…` is a page of that HTML. */
async function respond(request, response) {
  // A URL's path has had its dots resolved, so it cannot leave the checkout.
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  // The browser asks for an icon, and would log a 404 as an error.
  if (pathname === '/favicon.ico') return response.writeHead(204).end();
  const path = pathname === '/' ? '/index.html' : pathname;
  const file = path.startsWith('/node_modules/suan-pan/')
    ? path.replace('/node_modules/suan-pan/', './')
    : `./storybook-static${path}`;
  const body =
    path === '/plain.html' ? searchParams.get('html') : await readFile(new URL(file, root)).catch(() => null);
  const headers = { 'Content-Type': TYPES[extname(path)] ?? 'text/plain', 'Cache-Control': 'max-age=600' };
  response.writeHead(body ? 200 : 404, headers).end(body);
}

export async function openSite() {
  const server = createServer(respond);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const browser = await puppeteer.launch(await quickLaunchOptions());
  const page = await browser.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    // Our elements warn of a setting that they cannot use.
    const isOurWarning = message.type() === 'warn' && /^<(suan-pan|abacus)/.test(message.text());
    if (message.type() === 'error' || isOurWarning)
      problems.push(`${message.text()} ${message.location().url}`);
  });

  return {
    page,
    goto: (path) => page.goto(url + path),
    /** The errors and warnings since the last call. */
    takeProblems: () => problems.splice(0),

    /** Shows a story or a docs page without the sidebar. Only the first call loads Storybook, which is slow. */
    async show({ id, type }) {
      const viewMode = type === 'docs' ? 'docs' : 'story';
      if (!page.url().includes('/iframe.html')) {
        await page.goto(`${url}/iframe.html?globals=a11y.manual:!true`);
        await page.evaluate(() => window.__STORYBOOK_PREVIEW__.ready());
      }
      await page.evaluate(
        (storyId, viewMode) =>
          new Promise((resolve, reject) => {
            const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
            channel.once(`${viewMode}Rendered`, resolve);
            setTimeout(() => reject(new Error(`${storyId} did not render`)), 30_000);
            channel.emit('setCurrentStory', { storyId, viewMode });
          }),
        id,
        viewMode,
      );
    },

    /** The widths of a phone at which the page scrolls sideways. */
    async overflowingWidths() {
      const widths = [];
      for (const width of [320, 360]) {
        await page.setViewport({ width, height: 640 });
        await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
        if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width) widths.push(width);
      }
      return widths;
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
