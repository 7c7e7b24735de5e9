import { expect } from '@open-wc/testing';
import { SuanPan } from '../../../src/index.js';
import { columnsOf, drawn, mount, part, tap, warnings, worths } from '../support/abacus.js';

const orders = (list) =>
  list.length < 2
    ? [list]
    : list.flatMap((first, at) => orders(list.toSpliced(at, 1)).map((rest) => [first, ...rest]));

let made = 0;

describe('the value', () => {
  it('is decimal text in either base, current at once, and does not reflect', async () => {
    const abacus = await mount('<suan-pan base="hex" value="10"></suan-pan>');
    expect([abacus.value, abacus.digits, abacus.valueAsNumber]).to.eql(['10', 'A', 10]);
    abacus.digits = '10';
    expect([abacus.value, abacus.defaultValue]).to.eql(['16', '10']);
    expect(worths(abacus.beads).slice(-2)).to.eql([1, 0]);
  });

  it('is exact past 2^53', async () => {
    const abacus = await mount('<suan-pan columns="22"></suan-pan>');
    abacus.value = 2n ** 64n;
    await abacus.updateComplete;
    await tap(abacus, -1, 'earth', 1);
    expect(abacus.value).to.equal(`${2n ** 64n + 1n}`);
  });

  for (const [write, value] of [
    [{ value: '123456789012.5' }, '123456789012.5'],
    [{ value: 'FF.8' }, '255.5'],
    [{ digits: '10.8' }, '16.5'],
    [{ beads: Array(12).fill({ heaven: 0, earth: 0 }).with(10, { heaven: 0, earth: 5 }) }, '5'],
  ]) {
    const writes = Object.entries({ ...write, base: 'hex', columns: 12, decimals: 1 });

    it(`ends as ${value} in every order, before or after the element is defined #slow`, async () => {
      const page = await mount('<p></p>', 'p');
      for (const order of orders(writes)) {
        const tag = `late-abacus-${made++}`;
        page.innerHTML = `<suan-pan value="7"></suan-pan><${tag} value="7" columns="2"></${tag}>`;
        for (const abacus of page.children) for (const [name, asked] of order) abacus[name] = asked;
        customElements.define(tag, class extends SuanPan {});
        for (const abacus of page.children) {
          await abacus.updateComplete;
          expect([abacus.value, abacus.validity.valid, columnsOf(abacus).length]).to.eql([value, true, 12]);
        }
      }
      expect(warnings.filter((warning) => !/taken as hex/.test(warning))).to.eql([]);
    });
  }

  it('is the same for every order of attributes', async () => {
    for (const order of orders(['value="0x1.8"', 'base="16"', 'columns="14"', 'decimals="12"'])) {
      const abacus = await mount(`<suan-pan ${order.join(' ')}></suan-pan>`);
      expect(worths(abacus.beads).slice(0, 4)).to.eql([0, 1, 8, 0]);
      // WebKit with no graphics card takes seconds to draw two dozen.
      abacus.remove();
    }
    expect(warnings).to.eql([]);
  });

  it('keeps a write made just after the element is defined', async () => {
    const abacus = await mount('<later-abacus></later-abacus>', 'later-abacus');
    abacus.value = 42;
    customElements.define('later-abacus', class extends SuanPan {});
    abacus.value = 43;
    await abacus.updateComplete;
    expect(abacus.value).to.equal('43');
  });

  it('written straight back by a listener leaves two heaven beads where they are', async () => {
    const abacus = await mount('<suan-pan columns="3"></suan-pan>');
    abacus.addEventListener('input', (event) => {
      abacus.value = Number(event.target.value);
      abacus.setAttribute('value', event.target.value);
    });
    await tap(abacus, 2, 'heaven', 1);
    expect(drawn(abacus)[2]).to.eql({ heaven: 2, earth: 0 });
    abacus.undo();
    expect(abacus.value).to.equal('0');
  });

  it('can be rejected by a listener', async () => {
    const abacus = await mount('<suan-pan columns="3" value="2"></suan-pan>');
    abacus.addEventListener('input', ({ detail }) => (abacus.value = detail.previousValue));
    await tap(abacus, 2, 'earth', 4);
    expect(worths(drawn(abacus))).to.eql([0, 0, 2]);
  });

  it('is laid out again when a setting changes', async () => {
    const abacus = await mount('<suan-pan columns="3" value="255"></suan-pan>');
    abacus.base = 'hex';
    await abacus.updateComplete;
    expect(worths(drawn(abacus))).to.eql([0, 15, 15]);
  });

  it('follows a changed attribute, and not a repeated defaultValue', async () => {
    const abacus = await mount('<suan-pan value="1"></suan-pan>');
    abacus.value = 2;
    abacus.defaultValue = 1;
    expect(abacus.value).to.equal('2');
    abacus.setAttribute('value', '3');
    expect(abacus.value).to.equal('3');
    abacus.removeAttribute('value');
    expect(abacus.value).to.equal('0');
  });

  it('draws any arrangement, and keeps its own copy', async () => {
    const abacus = await mount('<suan-pan columns="3"></suan-pan>');
    const beads = [
      { heaven: 3, earth: 3 },
      { heaven: 0, earth: 5 },
    ];
    abacus.beads = beads;
    beads[0].earth = 0;
    await abacus.updateComplete;
    expect(worths(drawn(abacus))).to.eql([0, 18, 5]);
    expect(abacus.value).to.equal('185');
  });
});

describe('a value that cannot be read', () => {
  const cases = [
    ['value', 'abc', /not a decimal number/],
    ['value', -4, /negative/],
    ['value', NaN, /NaN/],
    ['value', '1,5', /comma/],
    ['value', '9'.repeat(1e6), /1,000/],
    ['value', '1e999999999', /1,000/],
    ['value', Object.create(null), /not a number/],
    ['value', Symbol('x'), /not a number/],
    ['digits', 'FF', /not a decimal number/],
    ['beads', [{ heaven: 9, earth: 0 }], /beads\[0\]/],
    ['beads', [null], /beads\[0\]/],
    ['beads', '804', /list/],
    ['beads', Array(1e6), /list/],
  ];
  cases.forEach(([name, input, cause], number) => {
    it(`is ignored and named: ${name} ${number + 1}, ${cause}`, async () => {
      const abacus = await mount('<suan-pan columns="3"></suan-pan>');
      abacus.value = 804;
      abacus[name] = input;
      expect([abacus.value, abacus.validity.badInput]).to.eql(['804', true]);
      expect(abacus.validationMessage).to.match(cause);
      await abacus.updateComplete;
      abacus[name] = input;
      await abacus.updateComplete;
      expect(worths(drawn(abacus))).to.eql([8, 0, 4]);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(cause);
      abacus.value = 804;
      expect(abacus.validity.valid).to.equal(true);
    });
  });
});

describe('a value that does not fit', () => {
  for (const [value, flag, mend] of [
    ['123456', 'rangeOverflow', { columns: 6 }],
    ['1.25', 'stepMismatch', { decimals: 2 }],
  ]) {
    it(`is kept whole, with ${flag} and a notice, until the frame can hold it`, async () => {
      const abacus = await mount(`<suan-pan columns="3" value="${value}" show-digits></suan-pan>`);
      expect([abacus.value, abacus.validity[flag]]).to.eql([value, true]);
      expect(worths(drawn(abacus))).to.eql([0, 0, 0]);
      expect(abacus.shadowRoot.querySelector('.notice').textContent).to.contain(value);
      expect(abacus.shadowRoot.querySelector('.digits').textContent).not.to.match(/\d/);
      await Object.assign(abacus, mend).updateComplete;
      expect(worths(drawn(abacus)).join('')).to.equal(value.replace('.', ''));
      expect(abacus.validity.valid).to.equal(true);
      expect(abacus.shadowRoot.querySelectorAll('.notice')).to.have.length(0);
    });
  }

  it('ends at the next move of the user, who can undo that', async () => {
    const abacus = await mount('<suan-pan columns="3" value="123456" show-value></suan-pan>');
    await tap(abacus, 2, 'earth', 0);
    expect([abacus.value, abacus.validity.valid, part(abacus, 'value').textContent]).to.eql(['1', true, '1']);
    abacus.undo();
    expect([abacus.value, abacus.validity.rangeOverflow]).to.eql(['123456', true]);
  });
});
