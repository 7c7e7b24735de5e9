// Prints a page with Chromium, and reads the PDF back with Poppler.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { quickLaunchOptions } from '../../../scripts/chrome.js';
import { run } from '../support/run.js';

const script = new URL('../../../dist/cdn/all.global.js', import.meta.url);

/** In points: about a centimetre, as a browser's print dialog has by default. */
const MARGIN = 28;

let browser;
let folder;
before(async () => {
  browser = await puppeteer.launch(await quickLaunchOptions());
  folder = mkdtempSync(join(tmpdir(), 'suan-pan-'));
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Gives each page's text with no spaces, whether any word is outside the margins, and for each piece that
 * `selector` finds in the elements' shadow roots, the text that must stay together.
 */
export async function print(body, format, selector) {
  const [html, pdf] = ['page.html', 'page.pdf'].map((name) => join(folder, name));
  writeFileSync(
    html,
    `<!doctype html><html lang="en"><meta charset="utf-8"><script src="${script}"></script>${body}`,
  );
  const page = await browser.newPage();
  await page.goto(pathToFileURL(html).href);
  const pieces = await page.$$eval(`>>> ${selector}`, (all) =>
    all.map((piece) => [...piece.querySelectorAll('bdi')].map(({ textContent }) => textContent).join('')),
  );
  const side = `${MARGIN / 72}in`;
  await page.pdf({ path: pdf, format, margin: { top: side, right: side, bottom: side, left: side } });
  await page.close();

  const pages = run('pdftotext', ['-raw', pdf, '-']).split('\f').slice(0, -1);
  const boxes = run('pdftotext', ['-bbox', pdf, '-']);
  const width = Number(/width="([\d.]+)"/.exec(boxes)[1]);
  const overflows = [...boxes.matchAll(/xMax="([\d.]+)"/g)].some(([, x]) => Number(x) > width - MARGIN + 1);
  const squeezed = (text) => text.replace(/[\s+]|Answer(?! key)/g, '');
  return { pages: pages.map(squeezed), pieces: pieces.map(squeezed), overflows };
}

/** Each word on the first printed page, and the span from its lightest pixel to its darkest, out of 255. */
export async function inkOfWords(body) {
  await print(body, 'A4', 'bdi');
  const [pdf, picture] = ['page.pdf', 'page'].map((name) => join(folder, name));
  const SCALE = 4;
  run('pdftoppm', ['-gray', '-singlefile', '-r', `${72 * SCALE}`, pdf, picture]);
  // A PGM file is a short heading, and then a byte for each pixel.
  const file = readFileSync(`${picture}.pgm`);
  const [heading, width] = /^P5\s(\d+) \d+\s255\s/.exec(file.toString('latin1', 0, 40));
  const data = file.subarray(heading.length);
  const words = run('pdftotext', ['-bbox', '-l', '1', pdf, '-']).matchAll(/<word ([^>]+)>([^<]+)/g);
  return [...words].map(([, box, word]) => {
    const [left, top, right, bottom] = box.match(/[\d.]+/g).map((points) => Math.round(points * SCALE));
    const greys = new Set();
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) greys.add(data[y * width + x]);
    return { word, ink: Math.max(...greys) - Math.min(...greys) };
  });
}
