import { expect } from '@open-wc/testing';
import { beadsIn, columnsOf, mount, warnings } from '../support/abacus.js';

describe('settings', () => {
  it('have the documented defaults', async () => {
    const { value, base, columns, decimals, frame, label, readOnly, showValue, movable, sound } =
      await mount('<suan-pan></suan-pan>');
    expect([value, base, columns, decimals, frame, label]).to.eql(['0', 'decimal', 10, 0, '2/5', 'Abacus']);
    expect([readOnly, showValue, movable, sound]).to.eql([false, false, false, false]);
  });

  it('read every spelling of a base', async () => {
    const abacus = await mount('<suan-pan></suan-pan>');
    const read = (base) => Object.assign(abacus, { base }).base;
    expect([16, '16', 'HEX', ' Hexadecimal '].map(read)).to.eql(Array(4).fill('hex'));
    expect([10, 'Decimal'].map(read)).to.eql(['decimal', 'decimal']);
  });

  for (const [frame, heaven, earth] of [
    ['2/5', 2, 5],
    ['1/5', 1, 5],
    ['1/4', 1, 4],
    ['3/5', 3, 5],
  ]) {
    it(`give a ${frame} frame its beads`, async () => {
      const [column] = columnsOf(await mount(`<suan-pan frame="${frame}"></suan-pan>`));
      expect([beadsIn(column, 'heaven').length, beadsIn(column, 'earth').length]).to.eql([heaven, earth]);
    });
  }

  for (const [attributes, name, fallback, takes] of [
    ['columns="1000000"', 'columns', 10, '1 to 100'],
    ['columns="2.5"', 'columns', 10, '1 to 100'],
    ['decimals="3" columns="3"', 'decimals', 0, '0 to 2'],
    ['base="octal"', 'base', 'decimal', 'decimal or hex'],
    ['frame="4/5"', 'frame', '2/5', '1/4'],
    ['frame="1/4" base="hex"', 'frame', '2/5', 'only 2/5 or 3/5 in hex'],
  ]) {
    it(`fall back from ${attributes}, with one warning`, async () => {
      const abacus = await mount(`<suan-pan ${attributes}></suan-pan>`);
      await Object.assign(abacus, { value: 1 }).updateComplete;
      expect(abacus[name]).to.equal(fallback);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.contain(name).and.contain(abacus.getAttribute(name)).and.contain(takes);
    });
  }

  it('go back to their defaults silently', async () => {
    const abacus = await mount('<suan-pan columns="3" base="hex" show-value></suan-pan>');
    abacus.removeAttribute('columns');
    await Object.assign(abacus, { base: undefined, showValue: undefined }).updateComplete;
    expect([abacus.columns, abacus.base, abacus.showValue]).to.eql([10, 'decimal', false]);
    expect(warnings).to.eql([]);
  });

  it('read "false" as off, except for disabled', async () => {
    const abacus = await mount(
      '<suan-pan readonly="false" show-value="false" movable="false" disabled="false"></suan-pan>',
    );
    expect([abacus.readOnly, abacus.showValue, abacus.movable, abacus.disabled]).to.eql([
      false,
      false,
      false,
      true,
    ]);
    abacus.disabled = false;
    expect(abacus.willValidate).to.equal(true);
  });

  it('never throw, whatever is assigned', async () => {
    const abacus = await mount('<suan-pan></suan-pan>');
    const names =
      `value valueAsNumber defaultValue digits beads base columns decimals frame readOnly disabled name
      showValue showDigits showPlaces movable sound label highlight form required fit placeColors activePlaces`.split(
        /\s+/,
      );
    const inputs = [Symbol('s'), Object.create(null), [[]], [null, 7], () => 1, NaN, -1, 10n, true, '', null];
    for (const name of names) {
      for (const input of inputs) await Object.assign(abacus, { [name]: input }).updateComplete;
    }
    expect(columnsOf(abacus)).to.have.length(10);
  });

  it('keep text as text', async () => {
    const markup = '<img src=x>';
    const abacus = await mount('<suan-pan show-value readonly></suan-pan>');
    await Object.assign(abacus, { label: markup, value: markup }).updateComplete;
    expect(abacus.shadowRoot.querySelectorAll('img')).to.have.length(0);
    expect(abacus.validationMessage).to.contain(markup);
  });
});
