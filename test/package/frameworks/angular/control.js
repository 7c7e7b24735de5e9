import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Abacus, eventually, renderAgain } from '../support/person.js';

export function itTracksTheControl(open) {
  it('is dirty after a move, and touched only when the focus leaves', () =>
    open(async (page) => {
      const abacus = new Abacus(page, 'bound');
      const status = () =>
        page.$eval(abacus.selector, ({ classList }) =>
          ['dirty', 'touched'].filter((name) => classList.contains(`ng-${name}`)),
        );
      await eventually(abacus.beads, [8, 0, 4]);
      assert.deepEqual(await status(), []);
      await abacus.tap(1, 'earth', 0);
      // The focus goes from one column's slider to the next.
      await page.keyboard.press('ArrowLeft');
      await renderAgain(page);
      assert.deepEqual(await status(), ['dirty']);
      await page.click('h1');
      await eventually(status, ['dirty', 'touched']);
    }));
}
