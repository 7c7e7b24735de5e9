import { expect, nextFrame } from '@open-wc/testing';
import { COLORS } from '../../../src/geometry/colors.js';
import { bead, beadsIn, columnsOf, drawn, mount, part, tap, warnings, worths } from '../support/abacus.js';
import {
  boxOf,
  contrast,
  enterFullScreen,
  fontSizeOf,
  isInside,
  rgbOf,
  screenBox,
  screenshot,
  useScreen,
} from '../support/page.js';
import { emulate, inChromium, press } from '../support/person.js';

const READOUTS = 'show-value show-digits show-places';
const all = (abacus, selector) => [...abacus.shadowRoot.querySelectorAll(selector)];
const colorOf = (element) => rgbOf(getComputedStyle(element).backgroundColor);
const shownParts = (abacus) => all(abacus, '[part~=frame], .digits div, .places span, [part~=value]');

describe('fit="contain"', () => {
  for (const frame of ['2/5', '1/4', '3/5']) {
    for (const [width, height] of [
      [700, 250],
      [250, 500],
    ]) {
      it(`makes a ${frame} frame as large as fits ${width} × ${height}`, async () => {
        const abacus = await mount(
          `<suan-pan fit="contain" frame="${frame}" columns="5" style="width: ${width}px; height: ${height}px"></suan-pan>`,
        );
        const box = boxOf(part(abacus, 'frame'));
        expect(isInside(box, boxOf(abacus))).to.equal(true);
        expect(Math.max(box.width / width, box.height / height)).to.be.above(0.96);
        await tap(abacus, -1, 'earth', 2);
        expect(worths(drawn(abacus))).to.eql([0, 0, 0, 0, 3]);
      });
    }
  }

  it('leaves room for the readouts and the legend', async () => {
    const abacus = await mount(`<suan-pan fit="contain" ${READOUTS} style="width: 700px; height: 300px">
      <div slot="legend" style="height: 50px"></div></suan-pan>`);
    await nextFrame();
    await nextFrame();
    const parts = [...shownParts(abacus), abacus.firstElementChild];
    expect(parts.filter((each) => !isInside(boxOf(each), boxOf(abacus))).length).to.equal(0);
    expect(boxOf(abacus.firstElementChild).bottom).to.be.at.most(boxOf(part(abacus, 'value')).top + 1);
  });

  it('fills the width where the page gives no height', async () => {
    const abacus = await mount(
      '<div style="width: 400px"><suan-pan fit="contain" columns="3"></suan-pan></div>',
    );
    expect(boxOf(part(abacus, 'frame')).width).to.be.closeTo(400, 1);
    expect(isInside(boxOf(part(abacus, 'frame')), boxOf(abacus))).to.equal(true);
  });
});

describe('full screen', () => {
  it('shows all of the abacus, large and readable, until it ends', async () => {
    await useScreen(1920, 1080);
    const abacus = await mount(`<suan-pan value="804" ${READOUTS}></suan-pan>`);
    const { width } = boxOf(part(abacus, 'frame'));
    await enterFullScreen(abacus);
    expect(shownParts(abacus).filter((each) => !isInside(boxOf(each), screenBox())).length).to.equal(0);
    expect(boxOf(part(abacus, 'frame')).height).to.be.above(0.6 * innerHeight);
    expect(fontSizeOf(part(abacus, 'value'))).to.be.above(innerHeight / 20);
    expect(contrast(rgbOf(getComputedStyle(abacus).color), colorOf(abacus))).to.be.above(7);
    await tap(abacus, -1, 'earth', 4);
    expect(abacus.value).to.equal('805');
    await document.exitFullscreen();
    await nextFrame();
    await nextFrame();
    expect(boxOf(part(abacus, 'frame')).width).to.equal(width);
  });
});

describe('place-colors', () => {
  const countedColors = (abacus) => columnsOf(abacus).map((column) => colorOf(beadsIn(column, 'earth')[0]));

  it('is green, blue and red from the unit column, on both sides of it', async () => {
    const abacus = await mount('<suan-pan place-colors columns="5" decimals="1" value="1111.1"></suan-pan>');
    const hues = countedColors(abacus).map((color) => 'RGB'[color.indexOf(Math.max(...color))]);
    expect(hues.join('')).to.equal('GRBGR');
    for (const column of columnsOf(abacus))
      expect(contrast(...beadsIn(column, 'earth').slice(0, 2).map(colorOf))).to.be.above(2);
  });

  it('takes a list, follows the unit column, and can be turned off', async () => {
    const abacus = await mount(
      '<suan-pan place-colors="rgb(1, 2, 3), navy" columns="3" value="111"></suan-pan>',
    );
    const [first, second] = [
      [1, 2, 3],
      [0, 0, 128],
    ];
    expect(countedColors(abacus)).to.eql([first, second, first]);
    await Object.assign(abacus, { decimals: 1, value: 11.1 }).updateComplete;
    expect(countedColors(abacus)).to.eql([second, first, second]);
    await Object.assign(abacus, { placeColors: false }).updateComplete;
    expect(countedColors(abacus)).to.eql(Array(3).fill(rgbOf(COLORS.counted)));
  });

  it('names a list that is not of colours', async () => {
    const abacus = await mount('<suan-pan place-colors="red bleu" columns="1" value="1"></suan-pan>');
    expect(countedColors(abacus)).to.eql([rgbOf(COLORS.counted)]);
    expect(warnings.join()).to.contain('place-colors got “red bleu”');
  });
});

describe('the place parts', () => {
  it('name each column and its beads, and follow the unit column', async () => {
    const abacus = await mount(`<suan-pan columns="3" decimals="1"></suan-pan><style>
      ::part(column place-1) { order: 1 } ::part(column place-0) { order: 2 } ::part(column place--1) { order: 3 }
      ::part(bead place-0) { order: 4 } ::part(heaven place--1) { order: 5 }
    </style>`);
    const orders = () =>
      columnsOf(abacus).map((column) =>
        [column, beadsIn(column, 'heaven')[0], beadsIn(column, 'earth')[0]]
          .map((each) => getComputedStyle(each).order)
          .join(''),
      );
    expect(orders()).to.eql(['100', '244', '350']);
    await Object.assign(abacus, { decimals: 0 }).updateComplete;
    expect(orders()).to.eql(['000', '100', '244']);
  });
});

describe('frame="3/5"', () => {
  it('counts three heaven beads at the beam, by pointer and key, and suspends none', async () => {
    const abacus = await mount('<suan-pan frame="3/5" columns="2"></suan-pan>');
    await tap(abacus, 1, 'heaven', 2);
    expect([abacus.value, drawn(abacus)[1]]).to.eql(['15', { heaven: 3, earth: 0 }]);
    await press(...Array(6).fill('ArrowUp'));
    expect([abacus.value, drawn(abacus)[1]]).to.eql(['20', { heaven: 3, earth: 5 }]);
    await press('PageUp');
    expect(drawn(abacus)[1]).to.eql({ heaven: 2, earth: 5 });
  });

  it('works in hex', async () => {
    const abacus = await mount('<suan-pan frame="3/5" base="hex" columns="2"></suan-pan>');
    abacus.focus();
    await press('f', 'a');
    expect([abacus.value, worths(drawn(abacus)), warnings]).to.eql(['250', [15, 10], []]);
  });
});

describe('place labels', () => {
  for (const attributes of [
    'columns="13"',
    'columns="13" decimals="4"',
    'columns="8"',
    'columns="7"',
    'columns="13" base="hex"',
    'columns="13" lang="zh"',
    'columns="30"',
  ]) {
    it(`are 12 px or more and do not overlap, on a phone with [${attributes}]`, async () => {
      const labels = all(
        await mount(`<suan-pan style="width: 304px" show-places ${attributes}></suan-pan>`),
        '.places span',
      );
      expect(Math.min(...labels.map(fontSizeOf))).to.be.at.least(12);
      // A line of text is as tall as its font; the rest of its box is empty.
      const overlaps = (a, b) =>
        boxOf(a).right > boxOf(b).left + 0.5 && Math.abs(boxOf(a).top - boxOf(b).top) < fontSizeOf(a);
      const crowded = labels.filter((label, index) =>
        labels.slice(index + 1).some((other) => overlaps(label, other)),
      );
      expect(crowded.map(({ textContent }) => textContent)).to.eql([]);
    });
  }
});

describe('paint', () => {
  const pointIn = (element, across, down) => {
    const { x, y, width, height } = boxOf(element);
    return { x: x + across * width, y: y + down * height };
  };

  for (const scheme of ['light', 'dark']) {
    inChromium(`an arrow stands out from its bead in ${scheme} forced colours #slow`, async () => {
      await emulate({ 'forced-colors': 'active', 'prefers-color-scheme': scheme });
      const abacus = await mount('<suan-pan columns="2" value="10"></suan-pan>');
      abacus.highlight = [
        { column: 0, rack: 'earth', to: 0 },
        { column: 1, rack: 'earth', to: 1 },
      ];
      await abacus.updateComplete;
      const pixelAt = await screenshot();
      for (const each of [0, 1].map((index) => bead(abacus, index, 'earth', 0))) {
        expect(contrast(pixelAt(each), pixelAt(pointIn(each, 0.2, 0.5)))).to.be.above(7);
      }
    });
  }

  const yellowBead = async () =>
    bead(
      await mount('<suan-pan frame="1/4" columns="1" style="--suan-pan-bead-color: #ffe066"></suan-pan>'),
      0,
      'earth',
      1,
    );
  const SPOTS = [
    [0.5, 0.2],
    [0.5, 0.6],
    [0.5, 0.85],
    [0.2, 0.6],
    [0.8, 0.6],
    [0.8, 0.4],
  ];

  inChromium('a yellow soroban bead stays yellow, in its shade too #slow', async () => {
    const [target, pixelAt] = [await yellowBead(), await screenshot()];
    for (const spot of SPOTS) {
      const [red, green, blue] = pixelAt(pointIn(target, ...spot));
      // Olive is a dark yellow with nearly as much green as red.
      expect(red, `red at ${spot}`).to.be.above(190);
      expect(green / red, `green at ${spot}`).to.be.within(0.72, 0.95);
      expect(blue / red, `blue at ${spot}`).to.be.below(0.65);
    }
  });

  inChromium('a soroban bead is flat in print #slow', async () => {
    await emulate({}, 'print');
    const [target, pixelAt] = [await yellowBead(), await screenshot()];
    expect(SPOTS.map((spot) => pixelAt(pointIn(target, ...spot)))).to.eql(SPOTS.map(() => [255, 224, 102]));
  });

  it('has the default colours that the manifest gives', async () => {
    const { modules } = await (await fetch('/custom-elements.json')).json();
    const { cssProperties } = modules
      .flatMap(({ declarations }) => declarations ?? [])
      .find(({ tagName }) => tagName === 'suan-pan');
    const colors = cssProperties.filter((property) => property.default.startsWith('#'));
    expect(
      Object.fromEntries(
        colors.map((property) => [property.name.replace(/^--suan-pan-|-color$/g, ''), property.default]),
      ),
    ).to.eql(COLORS);
  });
});
