import { expect } from '@open-wc/testing';
import { bead, columnsOf, drawn, mount, part, tap, warnings, worths } from '../support/abacus.js';
import { boxOf, contrast, rgbOf, screenshot } from '../support/page.js';
import { devTools, emulate, inChromium, isChromium, middleOf } from '../support/person.js';

const FRAMES = ['2/5', '3/5', '1/5', '1/4'];

const BRAND = {
  'frame-color': '#4b32c3',
  background: '#f1eefe',
  'rod-color': '#b3a6f0',
  'bead-color': '#ccc2f7',
  'counted-color': '#00a38d',
};
const IN_BRAND = Object.entries(BRAND)
  .map(([name, color]) => `--suan-pan-${name}: ${color}`)
  .join(';');

/** A point of an element, in shares of its width and height. */
function pointIn(element, across, down) {
  const { x, y, width, height } = boxOf(element);
  return { x: x + across * width, y: y + down * height };
}

const unitMarkOf = (abacus) => ({
  x: middleOf(columnsOf(abacus).at(-1)).x,
  y: middleOf(part(abacus, 'beam')).y,
});

describe('look="flat"', () => {
  for (const frame of FRAMES) {
    inChromium(`draws each colour of a ${frame} frame exactly as it is given #slow`, async () => {
      const abacus = await mount(
        `<suan-pan look="flat" frame="${frame}" columns="3" value="4" style="${IN_BRAND}"></suan-pan>`,
      );
      const pixelAt = await screenshot();
      const onBead = (target) => [0.25, 0.5, 0.75].map((share) => pointIn(target, 0.3 + 0.4 * share, share));
      const gap = middleOf(part(abacus, 'beam')).y + 25;
      const spots = {
        'frame-color': [
          pointIn(part(abacus, 'frame'), 0.03, 0.04),
          pointIn(part(abacus, 'frame'), 0.5, 0.985),
          part(abacus, 'beam'),
        ],
        background: [{ x: boxOf(columnsOf(abacus)[0]).left, y: gap }, unitMarkOf(abacus)],
        'rod-color': [{ x: middleOf(columnsOf(abacus)[0]).x, y: gap }],
        'bead-color': onBead(bead(abacus, 0, 'earth', 1)),
        'counted-color': onBead(bead(abacus, 2, 'earth', 1)),
      };
      for (const [name, points] of Object.entries(spots))
        expect(points.map(pixelAt), name).to.eql(points.map(() => rgbOf(BRAND[name])));
    });

    it(`leaves the beads of a ${frame} frame where they were, and working`, async () => {
      const abacus = await mount(`<suan-pan frame="${frame}" columns="3" show-digits></suan-pan>`);
      const places = () =>
        [abacus, bead(abacus, 0, 'heaven', 0), bead(abacus, 2, 'earth', 3)]
          .map(middleOf)
          .flatMap(({ x, y }) => [x, y]);
      const before = places();
      await Object.assign(abacus, { look: 'flat' }).updateComplete;
      places().forEach((pixels, index) => expect(pixels).to.be.closeTo(before[index], 0.5));
      await tap(abacus, 1, 'earth', 2);
      expect(worths(drawn(abacus))).to.eql([0, 3, 0]);
    });
  }

  for (const scheme of ['light', 'dark'])
    inChromium(`stands out by default on a ${scheme} page #slow`, async () => {
      const abacus = await mount(
        `<div style="color-scheme: ${scheme}; background: Canvas"><suan-pan look="flat" columns="3" value="4"></suan-pan></div>`,
      );
      const pixelAt = await screenshot();
      const pairs = [
        [bead(abacus, 2, 'earth', 1), bead(abacus, 0, 'earth', 1)],
        [part(abacus, 'beam'), unitMarkOf(abacus)],
        [part(abacus, 'beam'), pointIn(abacus.parentElement, 0.9, 0.5)],
      ];
      for (const pair of pairs) expect(contrast(...pair.map(pixelAt))).to.be.above(3);
    });

  it('is wood by default, and for a look that it does not have', async () => {
    expect((await mount('<suan-pan look="line"></suan-pan>')).look).to.equal('wood');
    expect(warnings).to.eql(['<suan-pan>: look got “line”, but takes wood or flat. Using "wood".']);
  });
});

describe('on a page that is made dark', () => {
  afterEach(() => isChromium && devTools('Emulation.setAutoDarkModeOverride', {}));

  for (const attributes of ['', 'frame="1/4"', 'look="flat"'])
    inChromium(`the unit mark of [${attributes}] shows under forced dark mode #slow`, async () => {
      await devTools('Emulation.setAutoDarkModeOverride', { enabled: true });
      const abacus = await mount(`<suan-pan columns="3" ${attributes}></suan-pan>`);
      const pixelAt = await screenshot();
      expect(contrast(pixelAt(unitMarkOf(abacus)), pixelAt(part(abacus, 'beam')))).to.be.above(3);
    });

  inChromium('the readouts print in black', async () => {
    const abacus = await mount(
      '<div style="color: #eee; color-scheme: dark"><suan-pan show-value show-digits show-places></suan-pan></div>',
    );
    await emulate({}, 'print');
    const texts = [...abacus.shadowRoot.querySelectorAll('.digits div, .places span, .total')];
    expect([...new Set(texts.map((each) => getComputedStyle(each).color))]).to.eql(['rgb(0, 0, 0)']);
  });
});
