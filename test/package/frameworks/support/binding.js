// What every app must do with its text box, its checkbox and the abacus that is bound to them.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Abacus, eventually, renderAgain, retype, textOf } from './person.js';

const BOX = 'input:not([type="checkbox"])';

export function itBinds(open) {
  const test = (name, work, options) =>
    it(name, () =>
      open(
        (page, problems) =>
          work({ page, problems, abacus: new Abacus(page, 'bound'), box: textOf(page, BOX) }),
        options,
      ),
    );

  test('binds both ways, by pointer and by key', async ({ page, abacus, box }) => {
    await eventually(abacus.beads, [8, 0, 4]);
    await retype(page, BOX, '71');
    await eventually(abacus.beads, [7, 1]);
    await abacus.tap(2, 'earth', 1);
    await eventually(box, '271');
    await page.keyboard.type('59');
    await eventually(box, '59');
    await retype(page, BOX, '271');
    await eventually(abacus.beads, [2, 7, 1]);
    await page.click(BOX, { count: 3 });
    await page.keyboard.press('Backspace');
    await eventually(abacus.beads, [0]);
    assert.equal(await box(), '');
  });

  test('leaves a half-typed number in the box', async ({ page, abacus, box }) => {
    await retype(page, BOX, '1.');
    await renderAgain(page);
    assert.equal(await box(), '1.');
    assert.deepEqual(await abacus.beads(), [1]);
  });

  test('leaves junk in the box, and the beads as they were', async ({ page, problems, abacus, box }) => {
    await retype(page, BOX, '12');
    await eventually(abacus.beads, [1, 2]);
    await page.keyboard.type('?');
    await renderAgain(page);
    assert.equal(await box(), '12?');
    assert.deepEqual(await abacus.beads(), [1, 2]);
    await abacus.tap(0, 'earth', 2);
    await eventually(box, '13');
    // The abacus says once what it ignored. Nothing else may be said.
    assert.match(problems.shift(), /^<suan-pan>: .*12\?.* It is ignored\.$/);
  });

  test('is valid again once a typo in the box is taken back', async ({ page, problems }) => {
    const isValid = () => page.$eval('suan-pan[name=bound]', (abacus) => abacus.validity.valid);
    await retype(page, BOX, '12x');
    await eventually(isValid, false);
    await page.keyboard.press('Backspace');
    await eventually(isValid, true);
    assert.match(problems.shift(), /^<suan-pan>: .*12x.* It is ignored\.$/);
  });

  test('keeps two heaven beads, and undo, through an echo and a render', async ({ page, abacus, box }) => {
    await abacus.tap(1, 'heaven', 1);
    await eventually(box, '904');
    // Vue skips an echo of the very same text, so spell the number another way too.
    await page.click(BOX);
    await page.keyboard.press('End');
    await page.keyboard.type('.');
    await renderAgain(page);
    assert.equal(await box(), '904.');
    assert.deepEqual(await abacus.beads(), [8, 10, 4]);
    // Past the checkbox, to the abacus.
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.down('Control');
    await page.keyboard.press('z');
    await page.keyboard.up('Control');
    await eventually(box, '804');
  });

  test('keeps a drag through a render', async ({ page, abacus, box }) => {
    // Text that differs from the value is what makes Vue write it again.
    await retype(page, BOX, '804.');
    await eventually(abacus.beads, [8, 0, 4]);
    const bead = () => abacus.locate(1, 'earth', 2);
    const { x, y } = await bead();
    const raised = async () => Math.round(y - (await bead()).y);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - 12);
    await eventually(raised, 12);
    await renderAgain(page);
    assert.equal(await raised(), 12);
    assert.equal(await box(), '804.');
    await page.mouse.move(x, y - 40);
    await page.mouse.up();
    await eventually(box, '834');
  });

  test('disables and enables', async ({ page, abacus, box }) => {
    await page.click('[type="checkbox"]');
    await eventually(abacus.submitted, null);
    await abacus.tap(1, 'earth', 0);
    await page.click('[type="checkbox"]');
    await eventually(abacus.submitted, '804');
    await abacus.tap(3, 'earth', 0);
    await eventually(box, '1804');
  });

  test(
    'binds to an abacus that is defined after the app has rendered',
    async ({ page, abacus, box }) => {
      await eventually(box, '804');
      await retype(page, BOX, '71');
      await page.evaluate('defineNow()');
      await eventually(abacus.beads, [7, 1]);
      await abacus.tap(2, 'earth', 1);
      await eventually(box, '271');
      await retype(page, BOX, '71');
      await eventually(abacus.beads, [7, 1]);
    },
    { defineLate: true },
  );
}
