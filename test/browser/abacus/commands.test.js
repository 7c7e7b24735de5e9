import { expect } from '@open-wc/testing';
import { beadsIn, columnsOf, drawn, listen, mount, tap, warnings, worths } from '../support/abacus.js';
import { middleOf, press } from '../support/person.js';

const three = (attributes = '') => mount(`<suan-pan columns="3" ${attributes}></suan-pan>`);
const hintsIn = (abacus) =>
  columnsOf(abacus).flatMap((column) => [...column.shadowRoot.querySelectorAll('.hint')]);

describe('events', () => {
  it('are input and then change, once each, with the value and the form already current', async () => {
    const abacus = await mount('<form><suan-pan name="n" columns="3" value="4"></suan-pan></form>');
    const seen = [];
    for (const name of ['input', 'change']) {
      abacus.form.addEventListener(name, ({ type, composed, detail, target }) =>
        seen.push([type, composed, detail, target.value, new FormData(target.form).get('n')]),
      );
    }
    await tap(abacus, 1, 'heaven', 0);
    const detail = {
      value: '54',
      previousValue: '4',
      moves: [{ column: 1, rack: 'heaven', from: 0, to: 1 }],
    };
    expect(seen).to.eql([
      ['input', true, detail, '54', '54'],
      ['change', false, detail, '54', '54'],
    ]);
  });

  it('fire when only the arrangement changes, and not when nothing does', async () => {
    const abacus = await three();
    abacus.beads = [{ heaven: 0, earth: 5 }];
    const events = listen(abacus, 'change');
    abacus.focus();
    await press('5', 'Enter', '5', 'Home', 'Delete');
    expect(events.map(({ detail }) => [detail.previousValue, detail.value])).to.eql([['5', '5']]);
  });

  it('do not fire for a write, a method or a reset', async () => {
    const abacus = await mount('<form><suan-pan></suan-pan></form>');
    const events = listen(abacus, 'input', 'change', 'bead-move');
    abacus.value = 4;
    abacus.clear();
    abacus.undo();
    abacus.redo();
    await abacus.move({ column: 0, rack: 'earth', to: 1 });
    abacus.form.reset();
    await abacus.updateComplete;
    expect(events).to.eql([]);
  });
});

describe('history', () => {
  it('goes back over a hundred actions, and forward again #slow', async () => {
    const abacus = await three();
    abacus.focus();
    await press(...Array(51).fill(['ArrowUp', 'ArrowDown']).flat());
    const values = (command) => Array.from({ length: 102 }, () => (abacus[command](), abacus.value)).join('');
    expect(values('undo')).to.equal('10'.repeat(51));
    expect(values('redo')).to.equal('10'.repeat(51));
  });

  it('covers clear()', async () => {
    const abacus = await three('value="804"');
    abacus.clear();
    expect(abacus.value).to.equal('0');
    abacus.undo();
    expect(abacus.value).to.equal('804');
  });

  for (const [name, change] of Object.entries({
    'a write': (abacus) => (abacus.value = 9),
    'a setting': (abacus) => (abacus.columns = 5),
    'move()': (abacus) => abacus.move({ column: 0, rack: 'earth', to: 1 }),
  })) {
    it(`is emptied by ${name}`, async () => {
      const abacus = await three();
      await tap(abacus, 2, 'earth', 1);
      change(abacus);
      const { beads } = abacus;
      abacus.undo();
      expect(abacus.beads).to.eql(beads);
    });
  }
});

describe('move()', () => {
  const slow = async () => {
    const abacus = await three('style="--suan-pan-duration: 150ms"');
    expect(worths(drawn(abacus))).to.eql([0, 0, 0]);
    return abacus;
  };

  it('changes the value at once, and resolves when the beads rest', async () => {
    const abacus = await slow();
    const moving = abacus.move({ column: 2, rack: 'earth', from: 0, to: 3 });
    expect(abacus.value).to.equal('3');
    await moving;
    expect(worths(drawn(abacus))).to.eql([0, 0, 3]);
  });

  it('resolves when it is overtaken, removed or never shown', async () => {
    const abacus = await slow();
    abacus.style.setProperty('--suan-pan-duration', '60s');
    const overtaken = abacus.move({ column: 2, rack: 'earth', to: 3 });
    const removed = abacus.move({ column: 1, rack: 'earth', to: 3 });
    await new Promise((resolve) => setTimeout(resolve, 50));
    abacus.value = 30;
    await overtaken;
    abacus.remove();
    await removed;
    const unseen = document.createElement('suan-pan');
    await unseen.move({ column: 9, rack: 'heaven', to: 3 });
    expect([abacus.value, unseen.value]).to.eql(['30', '15']);
  });

  it('names a move that cannot be made, and makes none', async () => {
    const abacus = await three();
    await abacus.move({ column: 3, rack: 'earth', to: 1 });
    await abacus.move({ column: 0, rack: 'earth', from: 2, to: 1 });
    await abacus.move();
    expect(abacus.value).to.equal('0');
    expect(warnings).to.have.length(3);
    expect(warnings[0]).to.contain('0 to 2');
  });
});

describe('highlight', () => {
  it('lights a column, and marks the beads of a move with their direction', async () => {
    const abacus = await three('value="1"');
    abacus.highlight = [{ column: 0 }, { column: 2, rack: 'earth', to: 3 }];
    await abacus.updateComplete;
    expect(abacus.shadowRoot.querySelectorAll('.lit')).to.have.length(2);
    expect(hintsIn(abacus).map((each) => beadsIn(columnsOf(abacus)[2], 'earth').indexOf(each))).to.eql([
      1, 2,
    ]);
    expect(hintsIn(abacus).filter((each) => each.matches('.down'))).to.have.length(0);
    await tap(abacus, 2, 'earth', 2);
    expect([abacus.value, hintsIn(abacus).length]).to.eql(['3', 0]);
  });

  it('brings a lit column of a wide abacus into view', async () => {
    const abacus = await mount('<suan-pan columns="60" style="width: 300px"></suan-pan>');
    abacus.highlight = [{ column: 5 }];
    await abacus.updateComplete;
    const { left, right } = abacus.getBoundingClientRect();
    expect(middleOf(columnsOf(abacus)[5]).x).to.be.within(left, right);
  });

  it('names an entry that the frame cannot show, and shows the rest', async () => {
    const abacus = await three();
    abacus.highlight = [{ column: 7 }, { column: 1 }];
    await abacus.updateComplete;
    expect(abacus.shadowRoot.querySelectorAll('.lit')).to.have.length(1);
    expect(warnings).to.eql(['<suan-pan>: highlight: “7” is not a column from 0 to 2.']);
  });
});
