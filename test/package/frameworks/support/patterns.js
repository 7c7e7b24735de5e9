// What the rest of each demo must do.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { coloursOf } from '../../support/colours.js';
import { Abacus, eventually, renderAgain, textOf } from './person.js';

export function itLeavesUncontrolled(open) {
  it('leaves an uncontrolled abacus to the user', () =>
    open(async (page) => {
      const abacus = new Abacus(page, 'uncontrolled');
      await eventually(abacus.beads, [3, 6]);
      await abacus.tap(0, 'heaven', 1);
      await renderAgain(page);
      assert.deepEqual(await abacus.beads(), [3, 11]);
      assert.equal(await abacus.submitted(), '41');
    }));
}

export function itRejects(open) {
  it('rejects a change, and keeps the arrangement from before it', () =>
    open(async (page) => {
      const abacus = new Abacus(page, 'limited');
      const state = textOf(page, '#small');
      await abacus.tap(0, 'heaven', 1);
      await eventually(state, '10');
      await abacus.tap(2, 'earth', 0);
      await renderAgain(page);
      assert.deepEqual(await abacus.beads(), [10]);
      assert.equal(await state(), '10');
      await abacus.tap(1, 'earth', 0);
      await eventually(state, '20');
    }));
}

export function itHearsTheTutor(open) {
  it("hears the tutor's event", () =>
    open(async (page) => {
      await page.focus('suan-pan-tutor >>> input[aria-label="Step"]');
      await page.keyboard.press('End');
      await eventually(textOf(page, '#answer'), '3');
    }));
}

export function itWearsABrand(open) {
  it('draws a flat abacus in exactly the page’s colours', () =>
    open(async (page) => {
      await page.addStyleTag({
        content: 'form { --suan-pan-frame-color: #123456; --suan-pan-counted-color: #e91e63 }',
      });
      const commonest = await coloursOf(await page.$('suan-pan[name="uncontrolled"]'));
      for (const colour of ['#123456', '#e91e63'])
        assert(commonest.includes(colour), `${colour} in ${commonest}`);
    }));
}
