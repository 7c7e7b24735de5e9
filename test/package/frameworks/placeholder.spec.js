import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { visit } from './support/browser.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const script = read('react-19/node_modules/suan-pan/dist/cdn/suan-pan.js');

const ABACUSES = [
  'value="804"',
  'columns="3" style="--columns: 3"',
  'columns="13" style="--columns: 13" frame="1/4" readonly',
  'columns="30" style="--columns: 30" frame="1/5"',
  'style="--suan-pan-column-width: 2rem" show-digits',
  'style="width: 100%" show-places',
  'value="804" show-value show-digits show-places',
];

const html = `<style>${read('placeholder.css')}</style>
  ${ABACUSES.map((attributes) => `<suan-pan ${attributes}></suan-pan>`).join('')}`;

const boxesOf = (page) =>
  page.$$eval('suan-pan', (all) => all.map((abacus) => abacus.getBoundingClientRect().toJSON()));

describe('The CSS for an abacus that is not yet defined', () => {
  for (const width of [1200, 320])
    it(`keeps a page ${width} px wide from shifting`, () =>
      visit({ html, script, width }, async (page) => {
        const before = await boxesOf(page);
        await page.evaluate(async () => {
          await import('/script.js');
          await Promise.all([...document.querySelectorAll('suan-pan')].map((each) => each.updateComplete));
        });
        assert.equal((await page.$$('suan-pan:defined')).length, ABACUSES.length);
        for (const [index, box] of (await boxesOf(page)).entries())
          for (const side of ['top', 'right', 'bottom', 'left']) {
            const shift = box[side] - before[index][side];
            // Layout rounds each bead to a 64th of a pixel.
            assert(Math.abs(shift) < 1, `The ${side} of <suan-pan ${ABACUSES[index]}> moved ${shift} px`);
          }
      }));
});
