import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { it } from 'node:test';
import { PNG } from 'pngjs';
import { visit } from '../shipped/person.js';

it('a full-page screenshot has the beads of 40 abacuses, though most were skipped at first', () =>
  visit('about:blank', async (page) => {
    const abacus =
      '<suan-pan look="flat" columns="1" value="1" style="--suan-pan-counted-color: #00f"></suan-pan>';
    await page.setViewport({ width: 200, height: 400 });
    await page.setContent(abacus.repeat(40));
    await page.addScriptTag({ path: fileURLToPath(import.meta.resolve('suan-pan/dist/cdn/all.global.js')) });
    const last = (await page.$$('>>> abacus-column')).at(-1);
    await page.waitForFunction(
      (column) => !column.checkVisibility({ contentVisibilityAuto: true }),
      {},
      last,
    );

    const { data, width, height } = PNG.sync.read(Buffer.from(await page.screenshot({ fullPage: true })));
    const isBlue = (y) => data.readUInt32BE(4 * (y * width + 72)) === 0x0000ffff;
    const beads = Array.from({ length: height - 1 }, (_, y) => !isBlue(y) && isBlue(y + 1)).filter(Boolean);
    assert.equal(beads.length, 40);
  }));
