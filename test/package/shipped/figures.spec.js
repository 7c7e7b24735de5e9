// Figures as they are used: drawn by a renderer that is no browser, and made by the scripts in the docs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { toSVG } from 'suan-pan/svg';
import { proportionsOf, RIM } from '../../../dist/geometry/proportions.js';
import { fc } from '../../unit/support/property.js';
import { visit } from './person.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));
await initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));

const COLUMN_PIXELS = 56;
const FRAMES = ['1/4', '1/5', '2/5', '3/5'];

/** Draws a figure on white. Its points are in column widths, so the first rod is at 1. */
function draw(svg) {
  const { pixels, width, height } = new Resvg(svg, { background: '#fff' }).render();
  const at = (x, y) => {
    const start = 4 * (Math.floor(y * COLUMN_PIXELS) * width + Math.floor(x * COLUMN_PIXELS));
    return [...pixels.subarray(start, start + 3)];
  };
  return { at, pixels, columns: width / COLUMN_PIXELS - 1, height: height / COLUMN_PIXELS };
}

const isBlack = (color) => Math.max(...color) < 100;
const isWhite = (color) => Math.min(...color) > 240;
const isBlue = ([red, , blue]) => blue > red + 40;

/** The middles of the beads of one colour, down the side of a rod. A line is too thin to pass for one. */
function beadsOn(picture, rod, isInk) {
  const middles = [];
  let length = 0;
  for (let row = 0.5; row < picture.height * COLUMN_PIXELS; row++) {
    if (isInk(picture.at(rod + 0.3, row / COLUMN_PIXELS))) length++;
    else {
      if (length > 7) middles.push((row - 0.5 - length / 2) / COLUMN_PIXELS);
      length = 0;
    }
  }
  return middles;
}

/** The number, as a pupil reads it from the counted beads. */
function read(picture, frame, isInk) {
  const beam = RIM + proportionsOf(frame).beamTop;
  const digits = Array.from({ length: picture.columns }, (_, index) =>
    beadsOn(picture, index + 1, isInk).reduce((sum, y) => sum + (y < beam ? 5 : 1), 0),
  );
  return Number(digits.join(''));
}

const line = (options) => draw(toSVG({ look: 'line', ...options }));

describe('drawn by resvg, a figure', () => {
  it('shows its number, on any frame and in either look', () => {
    const any = [
      fc.nat(999),
      fc.constantFrom(...FRAMES),
      fc.constantFrom('wood', 'line'),
      fc.constantFrom('all', 'counted'),
    ];
    const showsNumber = fc.property(...any, (value, frame, look, showBeads) => {
      const picture = draw(toSVG({ value, frame, look, showBeads, colors: { counted: '#00f' } }));
      assert.equal(read(picture, frame, isBlue), value);
    });
    fc.assert(showsNumber, { seed: 804, numRuns: 20 });
  });

  it('hangs the suspended bead clear of its neighbour and of the frame', () => {
    const [top, next] = beadsOn(line({ beads: [{ heaven: 3, earth: 0 }], columns: 1 }), 1, isBlack);
    const { bead, gap } = proportionsOf('2/5');
    assert.ok(Math.abs(next - top - bead - gap / 2) < 0.03, `${next - top} apart`);
  });

  it('marks the unit column on the beam', () => {
    const { beamTop, beam } = proportionsOf('2/5');
    const marked = (picture, isMark) =>
      [1, 2, 3].filter((rod) => isMark(picture.at(rod, RIM + beamTop + beam / 2)));
    assert.deepEqual(marked(line({ value: '1.5' }), isBlack), [2]);
    assert.deepEqual(
      marked(draw(toSVG({ value: '1.25' })), ([, green]) => green > 200),
      [1],
    );
  });

  it('points an arrow the way that its bead goes', () => {
    const { beamTop, beam, bead, gap } = proportionsOf('2/5');
    const first = RIM + beamTop + beam + bead / 2;
    const move = (value, to) => line({ value, columns: 1, highlight: [{ column: 0, rack: 'earth', to }] });
    // An arrow is wide at its tail.
    const ends = (picture, y, isInk) => [-0.11, 0.11].map((down) => isInk(picture.at(1.1, y + down)));
    assert.deepEqual(ends(move(0, 1), first + gap, isBlack), [false, true]);
    assert.deepEqual(ends(move(1, 0), first, isWhite), [true, false]);
  });

  it('colours beads by place, and keeps those that do not count pale', () => {
    const { beamTop, beam, bead, wellHeight } = proportionsOf('2/5');
    const picture = draw(toSVG({ value: 111, placeColors: true }));
    const strongest = (color) => ['red', 'green', 'blue'][color.indexOf(Math.max(...color))];
    for (const [index, name] of ['red', 'blue', 'green'].entries()) {
      const counted = picture.at(index + 1, RIM + beamTop + beam + bead / 2);
      const resting = picture.at(index + 1, RIM + wellHeight - bead / 2);
      assert.deepEqual([counted, resting].map(strongest), [name, name]);
      assert.ok(Math.min(...resting) > Math.min(...counted) + 80);
    }
  });

  it('leaves out the beads that it is told to', () => {
    const { wellHeight, bead } = proportionsOf('2/5');
    const shown = (showBeads) => {
      const picture = line({ value: 1, showBeads, colors: { bead: '#00f' } });
      return [read(picture, '2/5', isBlack), isBlue(picture.at(3.2, RIM + wellHeight - bead / 2))];
    };
    assert.deepEqual(['all', 'counted', 'none'].map(shown), [
      [1, true],
      [1, false],
      [0, false],
    ]);
  });

  it('in line has no colour, and inks under a quarter of its area', () => {
    for (const frame of FRAMES) {
      const { pixels } = line({ value: '1234567890', frame, highlight: [{ column: 0 }] });
      let ink = 0;
      for (let start = 0; start < pixels.length; start += 4) {
        if (pixels[start] !== pixels[start + 1] || pixels[start] !== pixels[start + 2])
          assert.fail('It has colour.');
        ink += 1 - pixels[start] / 255;
      }
      assert.ok(ink / (pixels.length / 4) < 0.25, `${frame}: ${ink / (pixels.length / 4)}`);
    }
  });
});

describe('figures on one page', () => {
  it('look as each does alone, even after hidden ones', () =>
    visit('about:blank', async (page) => {
      const kinds = [
        {},
        { look: 'line' },
        { frame: '1/4', placeColors: true },
        { colors: { frame: 'navy' } },
      ];
      const figures = kinds.map((options) => toSVG({ value: 804, ...options }));
      const hidden = kinds.map((options) => toSVG({ value: 805, ...options }));
      const look = async (others, svg) => {
        await page.setContent(
          `${others}<div id="it" style="position: fixed; top: 0; background: #fff">${svg}</div>`,
        );
        return (await page.$('#it')).screenshot({ encoding: 'base64' });
      };
      await page.setViewport({ width: 300, height: 400 });
      const crowd = `<div hidden>${hidden.join('')}</div><div style="margin-top: 400px">${figures.join('')}</div>`;
      for (const svg of figures) assert.ok((await look(crowd, svg)) === (await look('', svg)));
    }));
});

describe('docs/figures.md', () => {
  const docs = readFileSync(join(root, 'docs/figures.md'), 'utf8');
  const folder = mkdtempSync(join(tmpdir(), 'figures-'));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/suan-pan'), 'junction');
  after(() => rmSync(folder, { recursive: true }));

  /** Saves the block of code that follows a file's name, in a project that has the package. */
  function save(name) {
    const [, code] = /```js\n([^]*?)```/.exec(docs.slice(docs.indexOf(`\`${name}\``)));
    writeFileSync(join(folder, name), code);
    return join(folder, name);
  }
  const run = (name) => execFileSync(process.execPath, [save(name)], { cwd: folder });

  it('writes a file from a script', () => {
    run('figure.mjs');
    assert.equal(read(draw(readFileSync(join(folder, '804.svg'), 'utf8')), '2/5', isBlack), 804);
  });

  it('builds a static site', () => {
    run('build.mjs');
    return visit(pathToFileURL(join(folder, 'index.html')).href, async (page) => {
      const { children } = await page.accessibility.snapshot();
      const images = children.filter(({ role }) => role === 'image');
      assert.deepEqual(
        images.map(({ name }) => name.match(/\d+/)[0]),
        ['4', '5', '10'],
      );
      assert.equal(await page.$('script'), null);
    });
  });

  for (const width of [800, 360])
    it(`has a stand-in that gives way with no shift, ${width} pixels wide`, async (test) => {
      const { page: markup } = await import(pathToFileURL(save('page.mjs')));
      let sendScript;
      const held = new Promise((resolve) => (sendScript = resolve));
      const server = createServer(async ({ url }, response) => {
        if (url !== '/suan-pan.js')
          return response.writeHead(200, { 'Content-Type': 'text/html' }).end(markup);
        await held;
        response.writeHead(200, { 'Content-Type': 'text/javascript' });
        response.end(readFileSync(join(root, 'dist/cdn/suan-pan.js')));
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      test.after(() => server.close().closeAllConnections());

      await visit('about:blank', async (page) => {
        const painted = () =>
          page.evaluate(
            () => new Promise((done) => globalThis.requestAnimationFrame(() => setTimeout(done))),
          );
        const boxes = () =>
          Promise.all(['suan-pan', 'p', 'svg'].map(async (tag) => (await page.$(tag)).boundingBox()));
        await page.setViewport({ width, height: 800 });
        const loaded = page.goto(`http://127.0.0.1:${server.address().port}/`);
        await page.waitForSelector('p');
        await painted();
        const before = await boxes();
        sendScript();
        await loaded;
        await painted();
        const later = await boxes();

        assert.equal(await page.$eval('suan-pan', ({ value }) => value), '804');
        assert.deepEqual(
          [before[2], later[2]],
          [before[0], null],
          'the figure fills the tag, and then is gone',
        );
        for (const index of [0, 1])
          for (const [side, pixels] of Object.entries(before[index]))
            assert.ok(
              Math.abs(later[index][side] - pixels) < 0.5,
              `${side}: ${pixels}, then ${later[index][side]}`,
            );
      });
    });
});
