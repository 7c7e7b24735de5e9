import { expect } from '@open-wc/testing';
import { mount, part, tap } from '../support/abacus.js';
import { middleOf, mouse, press } from '../support/person.js';

const placed = (attributes, style = '') =>
  mount(
    `<div style="margin: 80px; width: 224px; ${style}"><suan-pan columns="3" ${attributes}></suan-pan></div>`,
  );

/** A point on the wood, halfway between the well and an edge, however the abacus is turned. */
function rimOf(abacus) {
  const [frame, well] = [part(abacus, 'frame'), part(abacus, 'beam').parentNode].map((element) =>
    element.getBoundingClientRect(),
  );
  return { x: Math.round(frame.x + frame.width / 2), y: Math.round((frame.top + well.top) / 2) };
}

async function shiftOf(abacus, action) {
  const before = middleOf(abacus);
  await action(rimOf(abacus));
  const after = middleOf(abacus);
  return [Math.round(after.x - before.x) + 0, Math.round(after.y - before.y) + 0];
}

const dragBy = (x, y) => (rim) => mouse.drag(rim, { x: rim.x + x, y: rim.y + y });

describe('movable', () => {
  for (const style of ['', 'scale: 0.5; rotate: 90deg']) {
    it(`follows a drag of the frame, and then another, under [${style}]`, async () => {
      const abacus = await placed('movable', style);
      expect(await shiftOf(abacus, dragBy(120, 40))).to.eql([120, 40]);
      expect(await shiftOf(abacus, dragBy(-20, 10))).to.eql([-20, 10]);
    });
  }

  it('keeps pace with the pointer and the arrow keys under CSS zoom', async () => {
    const abacus = await placed('movable', 'zoom: 1.25');
    // WebKit's boxes leave out the zoom.
    const zoom = abacus.currentCSSZoom ? 1 : 1.25;
    const onScreen = async (action) => (await shiftOf(abacus, action)).map((length) => zoom * length);
    expect(await onScreen(({ x, y }) => dragBy(120, 40)({ x: zoom * x, y: zoom * y }))).to.eql([120, 40]);
    part(abacus, 'frame').focus();
    expect(await onScreen(() => press('ArrowRight', 'Shift+ArrowDown'))).to.eql([10, 50]);
  });

  it('leaves the beads to work where it was put', async () => {
    const abacus = await placed('movable');
    await shiftOf(abacus, dragBy(120, 40));
    expect(await shiftOf(abacus, () => tap(abacus, 2, 'earth', 1))).to.eql([0, 0]);
    expect(abacus.value).to.equal('2');
  });

  for (const [source, markup] of [
    [
      'a style sheet',
      '<suan-pan columns="3" movable></suan-pan><style>suan-pan { translate: -50% -50% }</style>',
    ],
    ['its own style', '<suan-pan columns="3" movable style="translate: -50% -50%"></suan-pan>'],
  ]) {
    it(`starts from, and goes home to, where ${source} has translated it`, async () => {
      const abacus = await mount(`<div style="padding: 250px 0 0 250px">${markup}</div>`);
      expect(await shiftOf(abacus, mouse.click)).to.eql([0, 0]);
      expect(await shiftOf(abacus, dragBy(120, 40))).to.eql([120, 40]);
      part(abacus, 'frame').focus();
      expect(await shiftOf(abacus, () => press('ArrowRight'))).to.eql([10, 0]);
      expect(await shiftOf(abacus, () => press('Home'))).to.eql([-130, -40]);
    });
  }

  it('goes back on Escape', async () => {
    const abacus = await placed('movable');
    const shift = await shiftOf(abacus, async (rim) => {
      await mouse.down(rim);
      await mouse.move({ x: 400, y: 300 });
      await press('Escape');
    });
    expect(shift).to.eql([0, 0]);
  });

  it('moves by arrow keys, cannot be lost off the page, and goes home', async () => {
    const abacus = await placed('movable');
    const home = middleOf(abacus);
    part(abacus, 'frame').focus();
    expect(await shiftOf(abacus, () => press('ArrowRight', 'Shift+ArrowDown'))).to.eql([10, 50]);
    await press(...Array(8).fill('Shift+ArrowLeft'));
    expect(middleOf(abacus).x).to.be.closeTo(0, 1);
    await press('Home', 'Tab', 'ArrowUp');
    expect([middleOf(abacus), abacus.value]).to.eql([home, '1']);
  });

  for (const attributes of ['', 'movable disabled']) {
    it(`stays put with [${attributes}]`, async () => {
      expect(await shiftOf(await placed(attributes), dragBy(120, 40))).to.eql([0, 0]);
    });
  }
});
