import { expect } from 'chai';
import { AbacusError } from '../../../src/model/index.js';
import { toSVG } from '../../../src/svg/index.js';
import { fc, forAll } from '../support/property.js';
import { descendantsOf, parseSVG } from '../support/svg.js';

const FRAMES = ['1/4', '1/5', '2/5', '3/5'];
const LOOKS = ['wood', 'flat', 'line'];

const nameOf = (options) => parseSVG(toSVG(options)).attributes['aria-label'];
const elementsOf = (options) => descendantsOf(parseSVG(toSVG(options)));
const textElementsOf = (options) => elementsOf(options).filter(({ name }) => name === 'text');
const textsOf = (options) => textElementsOf(options).map(({ text }) => text);

const anyOptions = fc.record(
  {
    value: fc.bigInt(0n, 10n ** 13n - 1n),
    frame: fc.constantFrom(...FRAMES),
    look: fc.constantFrom(...LOOKS),
    showBeads: fc.constantFrom('all', 'counted', 'none'),
    showDigits: fc.boolean(),
    showPlaces: fc.boolean(),
    placeColors: fc.constantFrom(true, false, 'teal rgb(1 2 3)'),
    colors: fc.constantFrom({ frame: 'navy' }, { bead: '#fed', counted: 'var(--brand, red)' }),
    highlight: fc.array(
      fc.record({ column: fc.nat(2), rack: fc.constantFrom('heaven', 'earth'), to: fc.nat(1) }),
      { maxLength: 3 },
    ),
    lang: fc.constantFrom('en', 'zh-TW', 'no such tag'),
  },
  { requiredKeys: [] },
);

describe('toSVG()', () => {
  it('has as many columns as the number needs, and at least 3', () => {
    const digits = (options) => textsOf({ ...options, showDigits: true }).join(' ');
    expect(digits({})).to.equal('0 0 0');
    expect(digits({ value: 7 })).to.equal('0 0 7');
    expect(digits({ value: 7, columns: 1 })).to.equal('7');
    expect(digits({ value: '12.75' })).to.equal('1 2 7 5 .');
    expect(digits({ value: 4096, base: 'hex' })).to.equal('1 0 0 0');
    expect(digits({ digits: 'FF', base: 'hex' })).to.equal('0 F F');
    expect(digits({ beads: [{ heaven: 3, earth: 2 }] })).to.equal('0 0 17');
  });

  it('puts the point after the unit column, and names the places', () => {
    const texts = textElementsOf({ value: '1.25', showDigits: true });
    texts.sort((a, b) => a.attributes.x - b.attributes.x);
    expect(texts.map(({ text }) => text).join('')).to.equal('1.25');
    expect(textsOf({ value: '12.5', showPlaces: true })).to.eql(['10', '1', '.1']);
  });

  it('underlines a column that holds more than a digit', () => {
    const elements = elementsOf({ beads: [{ heaven: 2, earth: 2 }], showDigits: true });
    const underlined = elements.filter(({ attributes }) => 'text-decoration' in attributes);
    expect(underlined.map(({ text }) => text)).to.eql(['12']);
  });

  it('is named by its number in its language, unless it shows no beads', () => {
    expect(nameOf({ value: '123456789012345678901' })).to.match(/^Abacus\W+123456789012345678901$/);
    expect(nameOf({ value: 804, lang: 'zh-TW' })).to.match(/^算盤.*804$/);
    expect(nameOf({ value: 804, showBeads: 'none' })).to.equal('Abacus');
  });

  it('takes a label for its name', () => {
    expect(nameOf({ value: 804, label: 'Which <number> is this?' })).to.equal('Which <number> is this?');
  });

  it('stands alone: one line of plain shapes, with a size, a role and all that it refers to #slow', () => {
    const shapes = 'defs g use rect path circle text pattern linearGradient radialGradient stop'.split(' ');
    forAll(anyOptions, (options) => {
      const text = toSVG(options);
      const svg = parseSVG(text);
      const { role, width, height, viewBox } = svg.attributes;
      const [, , boxWidth, boxHeight] = viewBox.split(' ');
      const elements = descendantsOf(svg);
      expect(text).not.to.match(/\n|NaN|undefined|@| style=| on\w+=/);
      expect(role).to.equal('img');
      expect(width / boxWidth).to.be.closeTo(0.56, 0.001);
      expect(height / boxHeight).to.be.closeTo(0.56, 0.001);
      expect(elements.filter(({ name }) => !shapes.includes(name))).to.eql([]);
      const ids = elements.flatMap(({ attributes: { id } }) => (id === undefined ? [] : `#${id}`));
      expect(new Set(ids).size).to.equal(ids.length);
      const references = text.match(/(?<=href="|url\()[^")]*/g) ?? [];
      expect(references.filter((each) => !ids.includes(each))).to.eql([]);
    });
  });

  it('gives equal text for equal options, in any order and whatever was drawn before #slow', () => {
    const samples = fc.sample(anyOptions, { seed: 804, numRuns: 300 });
    const first = samples.map((options) => toSVG(options));
    const turned = (options) => Object.fromEntries(Object.entries(options).reverse());
    const second = samples.toReversed().map((options) => toSVG(turned(options)));
    expect(second.reverse()).to.eql(first);
  });

  it('never gives one id two meanings #slow', () => {
    const meanings = new Map();
    forAll(anyOptions, (options) => {
      for (const element of elementsOf(options).filter(({ attributes }) => 'id' in attributes)) {
        const { id } = element.attributes;
        // Two figures may come to the same hash, so it is left out.
        const [key, meaning] = [id[0] + id.at(-1), JSON.stringify(element).replaceAll(id.slice(0, -1), '')];
        expect(meaning).to.equal(meanings.get(key) ?? meaning);
        meanings.set(key, meaning);
      }
    });
  });

  it('draws 13 columns in 6 kB, with every row and colour', () => {
    // A 6 parts the beads of both racks, which takes the most shapes.
    const options = { value: '6666666666666', showDigits: true, showPlaces: true, placeColors: true };
    for (const frame of FRAMES)
      for (const look of LOOKS)
        expect(new Blob([toSVG({ ...options, frame, look })]).size, `${frame} ${look}`).to.be.at.most(6000);
  });

  it('draws the flat look in plain colours, with marks in the colour of its background', () => {
    const colors = { frame: 'navy', background: 'ivory' };
    const elements = elementsOf({ value: 804, look: 'flat', colors });
    expect(elements.filter(({ name }) => /Gradient/.test(name))).to.eql([]);
    expect(toSVG({ look: 'flat', colors })).to.equal(
      toSVG({ look: 'flat', colors: { ...colors, metal: 'ivory' } }),
    );
    expect(toSVG({ look: 'flat', colors: { ...colors, metal: 'gold' } })).to.contain('"gold"');
  });

  it('takes the colours that an element does', () => {
    for (const color of [
      'tan',
      '#fed8',
      'oklch(70% 0.1 20)',
      'var(--brand)',
      'color-mix(in srgb, red, #00f)',
    ])
      expect(toSVG({ value: 1, placeColors: color })).to.contain(`fill="${color}"`);
  });

  for (const [options, ...words] of [
    [804, '804', 'options'],
    [null, 'null', 'options'],
    [{ colour: 'red' }, 'colour', 'not an option'],
    [{ look: 'ink' }, 'ink', 'look'],
    [{ showBeads: true }, 'showBeads'],
    [{ showDigits: 'yes' }, 'showDigits'],
    [{ showPlaces: 1 }, 'showPlaces'],
    [{ label: 5 }, 'label'],
    [{ lang: null }, 'lang'],
    [{ frame: '2/4' }, '2/4', 'frame'],
    [{ base: 8 }, 'base'],
    [{ base: 'hex', frame: '1/4' }, 'hex'],
    [{ columns: 0 }, 'columns'],
    [{ decimals: -1 }, 'decimal'],
    [{ value: 'many' }, 'many'],
    [{ value: -1 }, '-1'],
    [{ value: 1000, columns: 3, frame: '1/4' }, '1000'],
    [{ value: '1.25', decimals: 1 }, '1.25'],
    [{ value: 1, digits: '1' }, 'value', 'digits'],
    [{ beads: null }, 'beads'],
    [{ beads: [{ heaven: 2, earth: 0 }], frame: '1/4' }, 'heaven'],
    [{ highlight: { column: 0 } }, '“highlight” is not a list, such as [{ column: 0 }]'],
    [{ highlight: [null] }, 'highlight'],
    [{ highlight: [{ column: 3 }] }, '3', 'column'],
    [{ highlight: [{ column: 0, rack: 'earth' }] }, 'earth beads'],
    [{ highlight: [{ column: 0, to: 1 }] }, 'rack'],
    [{ colors: 'red' }, 'colors'],
    [{ colors: { beads: 'red' } }, 'beads', 'colors'],
    [{ colors: { bead: '#12345' } }, 'colors.bead'],
    [{ colors: { bead: 'url(#other)' } }, 'colors.bead'],
    [{ colors: { rod: 'red" x="1' } }, 'colors.rod'],
    [{ placeColors: 3 }, 'placeColors'],
    [{ placeColors: ['red', '<b>'] }, 'placeColors'],
  ]) {
    it(`refuses ${JSON.stringify(options)} by name`, () => {
      for (const word of words) expect(() => toSVG(options)).to.throw(AbacusError, word);
    });
  }
});
