import { expect } from '@open-wc/testing';
import {
  bead,
  columnsOf,
  drawn,
  listen,
  mount,
  noticeOf,
  part,
  slidersOf,
  tap,
  warnings,
  worths,
} from '../support/abacus.js';
import { below, heard, inChromium, mouse, paste, press, type } from '../support/person.js';

async function locked(places, value = 804) {
  const abacus = await mount(`<suan-pan columns="3" value="${value}" active-places="${places}"></suan-pan>`);
  abacus.focus();
  return abacus;
}

/** As a screen reader does, with no key. */
function stepSlider(abacus, index) {
  const slider = slidersOf(abacus)[index];
  slider.stepUp();
  slider.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
}

async function doubleClickBeam(abacus) {
  await mouse.click(part(abacus, 'beam'));
  await mouse.click(part(abacus, 'beam'));
}

describe('active-places', () => {
  // Each input, and what it makes of 804 with the hundreds locked, and with nothing locked.
  for (const [name, act, whenLocked, whenFree] of [
    ['a tap', (abacus) => tap(abacus, 0, 'earth', 0), '804', '504'],
    [
      'a drag',
      (abacus) => mouse.drag(bead(abacus, 0, 'earth', 3), below(bead(abacus, 0, 'earth', 3), -40)),
      '804',
      '904',
    ],
    ['an arrow key', () => press('Home', 'ArrowUp'), '804', '904'],
    ['PageUp', () => press('Home', 'PageUp'), '804', '304'],
    ['Delete', () => press('Home', 'Delete'), '804', '4'],
    ['digits in column mode', () => press('Home', '1', '2'), '804', '124'],
    ['Backspace', () => press('Backspace'), '804', '80'],
    ['typing', () => type('123'), '804', '123'],
    ['typing that keeps the hundreds', () => type('815'), '815', '815'],
    ['a paste', (abacus) => paste(abacus, '123'), '804', '123'],
    ['a cut', () => press('Control+x'), '800', '0'],
    ['a slider’s step', (abacus) => stepSlider(abacus, 0), '804', '904'],
    ['Shift+Delete', () => press('Shift+Delete'), '800', '0'],
    ['a double click on the beam', doubleClickBeam, '800', '0'],
  ]) {
    it(`keeps ${name} from a locked column`, async () => {
      const abacus = await locked('0 1');
      await act(abacus);
      await abacus.updateComplete;
      expect([abacus.value, worths(drawn(abacus))[0], slidersOf(abacus)[0].value]).to.eql([
        whenLocked,
        8,
        '8',
      ]);
      await press('Escape');
      await Object.assign(abacus, { activePlaces: null, value: 804 }).updateComplete;
      abacus.focus();
      await act(abacus);
      expect(abacus.value).to.equal(whenFree);
    });
  }

  it('keeps undo and redo from a column that has since been locked', async () => {
    const abacus = await locked('0 1 2');
    await press('Home', '1', '2', 'Control+z', 'Control+z');
    abacus.activePlaces = [0, 1];
    await press('Control+y');
    expect(abacus.value).to.equal('804');
    abacus.redo();
    await press('Control+y', 'Control+z', 'Control+z');
    expect(abacus.value).to.equal('104');
  });

  it('calls off a drag on a column that becomes locked', async () => {
    const abacus = await locked('0 1 2');
    await mouse.down(bead(abacus, 0, 'earth', 3));
    await mouse.move(below(bead(abacus, 0, 'earth', 3), -40));
    await Object.assign(abacus, { activePlaces: '0' }).updateComplete;
    await mouse.up();
    expect([abacus.value, worths(drawn(abacus))]).to.eql(['804', [8, 0, 4]]);
  });

  for (const value of ['804', '12345']) {
    it(`locks all of ${value} when it is empty`, async () => {
      const abacus = await locked('', value);
      const events = listen(abacus, 'input');
      await tap(abacus, 2, 'heaven', 0);
      await press('ArrowUp', '0', 'Shift+Delete', 'Control+x');
      expect([abacus.value, events.length]).to.eql([value, 0]);
    });
  }

  it('says why typing is refused', async () => {
    const abacus = await locked('0 1');
    await type('12');
    await press('Enter');
    expect([noticeOf(abacus).textContent, abacus.validity.badInput]).to.eql([
      '“12” would change a locked column.',
      true,
    ]);
  });

  it('starts the keys at an active column, and counts places from the unit column', async () => {
    const abacus = await mount('<suan-pan columns="3" decimals="1" active-places="-1"></suan-pan>');
    abacus.focus();
    await press('ArrowUp');
    expect(abacus.value).to.equal('0.1');
  });

  it('does not bind the page', async () => {
    const abacus = await locked('');
    await abacus.move({ column: 0, rack: 'earth', to: 4 });
    expect(abacus.value).to.equal('904');
    abacus.clear();
    expect(abacus.value).to.equal('0');
  });

  it('dims the locked columns', async () => {
    const columns = columnsOf(await locked('0 1'));
    expect(columns.map((column) => getComputedStyle(column).filter.includes('saturate'))).to.eql([
      true,
      false,
      false,
    ]);
  });

  inChromium('announces the locked columns', async () => {
    const abacus = await locked('0 1');
    expect(slidersOf(abacus).map((slider) => slider.ariaValueText.endsWith(', locked'))).to.eql([
      true,
      false,
      false,
    ]);
    expect((await heard()).filter(({ role }) => role === 'slider')).to.have.length(3);
  });

  it('names a place that the frame lacks, and a list that it cannot read', async () => {
    await locked('0 7');
    const abacus = await locked('tens');
    await tap(abacus, 0, 'earth', 0);
    expect(abacus.value).to.equal('504');
    expect(warnings).to.have.length(2);
    expect(warnings.join()).to.contain('no place 7').and.contain('active-places got “tens”');
  });
});
