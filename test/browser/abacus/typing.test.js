import { expect } from '@open-wc/testing';
import { columnsOf, listen, mount, noticeOf, part, slidersOf, tap } from '../support/abacus.js';
import { dataOf, flagsOf, submissions } from '../support/form.js';
import { boxOf, isInside } from '../support/page.js';
import { clipboard, mouse, paste, press, type, typeForeign } from '../support/person.js';

async function typedIn(text, attributes = '') {
  const abacus = await mount(
    `<form><suan-pan name="n" ${attributes} columns="3"></suan-pan><button>Send</button></form>`,
  );
  abacus.focus();
  await type(text);
  return abacus;
}

async function switchOnAndOff(abacus, property) {
  for (const value of [true, false]) await Object.assign(abacus, { [property]: value }).updateComplete;
}

describe('refused typing', () => {
  for (const [text, flags] of [
    ['1200', ['badInput', 'rangeOverflow']],
    ['90,25', ['badInput']],
    ['-5', ['badInput', 'rangeUnderflow']],
    ['1.5', ['badInput', 'stepMismatch']],
  ]) {
    it(`${text} blocks the form, through Enter, blur and a click on the button`, async () => {
      const abacus = await typedIn(text);
      const sent = submissions(abacus.form);
      await press('Enter', 'Tab');
      await mouse.click(abacus.nextElementSibling);
      expect([sent, flagsOf(abacus), dataOf(abacus.form)]).to.eql([[], flags, { n: '' }]);
      expect(abacus.validationMessage).to.contain(`“${text}”`).and.equal(noticeOf(abacus).textContent);
    });
  }

  it('sends nothing for the number, from a form that skips validation', async () => {
    const { form } = await typedIn('1200');
    const sent = submissions(Object.assign(form, { noValidate: true }));
    await press('Enter');
    expect(sent).to.eql([{ n: '' }]);
  });

  for (const [name, end, value] of [
    ['Escape', () => press('Escape'), '120'],
    ['a new number', () => press('Enter', '7'), '7'],
    ['the same number as the beads show', () => press('Enter', '1', '2', '0'), '120'],
    ['Backspace', () => press('Backspace'), '120'],
    ['a tap on a bead', (abacus) => tap(abacus, 2, 'earth', 0), '121'],
    ['a key that moves a bead', () => press('ArrowUp'), '121'],
    ['Shift+Delete', () => press('Shift+Delete'), '0'],
    ['Ctrl+Z', () => press('Control+z'), '120'],
    ['a reset', (abacus) => abacus.form.reset(), '0'],
    ['clear()', (abacus) => abacus.clear(), '0'],
    ['undo()', (abacus) => abacus.undo(), '120'],
    ['a different value', (abacus) => (abacus.value = 5), '5'],
  ]) {
    it(`ends on ${name}`, async () => {
      const abacus = await typedIn('1200');
      await end(abacus);
      expect([flagsOf(abacus), dataOf(abacus.form)]).to.eql([[], { n: value }]);
      await abacus.updateComplete;
      expect(noticeOf(abacus)?.textContent).to.equal(undefined);
    });
  }

  for (const [name, act] of [
    ['Ctrl+Y', () => press('Control+y')],
    ['Ctrl+Shift+Z', () => press('Control+Shift+Z')],
    ['redo()', (abacus) => abacus.redo()],
    ['a time of being disabled', (abacus) => switchOnAndOff(abacus, 'disabled')],
    ['a time of being read-only', (abacus) => switchOnAndOff(abacus, 'readOnly')],
  ]) {
    it(`stands through ${name}`, async () => {
      const abacus = await typedIn('1FF', 'base="hex" columns="2"');
      await act(abacus);
      expect([abacus.validity.badInput, dataOf(abacus.form)]).to.eql([true, { n: '' }]);
    });
  }

  it('is all that undo takes back, and typing goes on from what did fit', async () => {
    const abacus = await typedIn('90.25', 'columns="5" decimals="2"');
    await paste(abacus, 'abc');
    await press('Control+z');
    expect(dataOf(abacus.form)).to.eql({ n: '90.25' });
    await press('8', '0', 'x', 'y', 'Control+z', '4');
    expect(dataOf(abacus.form)).to.eql({ n: '804' });
  });

  it('ends on a reset that moves no bead', async () => {
    const abacus = await typedIn('-5');
    abacus.form.reset();
    expect([flagsOf(abacus), dataOf(abacus.form)]).to.eql([[], { n: '0' }]);
  });

  it('ends on a different value that moves no bead, because it does not fit', async () => {
    const abacus = await typedIn('-5');
    abacus.value = 12345;
    expect([flagsOf(abacus), dataOf(abacus.form)]).to.eql([['rangeOverflow'], { n: '12345' }]);
  });

  it('stands through an echo of the value', async () => {
    const abacus = await typedIn('1200');
    await Object.assign(abacus, { value: 120 }).updateComplete;
    expect([abacus.validity.badInput, dataOf(abacus.form)]).to.eql([true, { n: '' }]);
  });

  for (const [name, settings] of [
    ['showDigits', { showDigits: true }],
    ['columns', { columns: 5 }],
    ['decimals', { columns: 4, decimals: 1 }],
  ]) {
    it(`does not hand on the part that did fit when ${name} changes`, async () => {
      const abacus = await typedIn('1200');
      await Object.assign(abacus, settings).updateComplete;
      expect([abacus.validity.badInput, dataOf(abacus.form)]).to.eql([true, { n: '' }]);
    });
  }

  for (const columns of [1, 3, 30])
    it(`shows a notice inside ${columns} columns, and clear of the total`, async () => {
      const abacus = await mount(`<suan-pan columns="${columns}" show-value></suan-pan>`);
      abacus.focus();
      await type('-12');
      const notice = noticeOf(abacus);
      expect([isInside(boxOf(notice), boxOf(abacus)), notice.scrollHeight]).to.eql([
        true,
        notice.clientHeight,
      ]);
      expect(boxOf(notice).bottom).to.be.below(boxOf(part(abacus, 'value')).top);
    });

  it('shows a notice that moves nothing, and lets a click through to the beads', async () => {
    const abacus = await typedIn('120');
    const boxes = () =>
      [abacus, part(abacus, 'frame'), abacus.nextElementSibling].map((each) => boxOf(each).toJSON());
    const before = boxes();
    await type('0');
    expect(boxOf(noticeOf(abacus)).height).to.be.above(10);
    expect(boxes()).to.eql(before);
    await tap(abacus, 1, 'earth', 4);
    expect(abacus.value).to.equal('150');
  });

  it('keeps the first Escape from a dialog', async () => {
    const dialog = await mount('<dialog><suan-pan></suan-pan></dialog>', 'dialog');
    dialog.showModal();
    await press('-', 'Escape');
    expect(dialog.open).to.equal(true);
    await press('Escape');
    expect(dialog.open).to.equal(false);
  });
});

describe('a paste', () => {
  for (const [text, sent] of [
    [' 804\n', '804'],
    ['۴۲', '42'],
    ['४२', '42'],
    ['1200', ''],
    ['12\n3', ''],
    ['twelve', ''],
  ]) {
    it(`of ${JSON.stringify(text)} gives the form “${sent}”`, async () => {
      const abacus = await typedIn('', 'value="7"');
      await paste(abacus, text);
      expect([dataOf(abacus.form), abacus.value]).to.eql([{ n: sent }, sent || '7']);
    });
  }
});

describe('a key with a modifier', () => {
  for (const modifier of ['Control', 'Meta', 'Alt']) {
    it(`${modifier} never steps the hidden slider`, async () => {
      const abacus = await typedIn('4');
      const events = listen(abacus, 'input');
      // Alt+Home and Ctrl+PageUp would take the browser to another page.
      const keys =
        modifier === 'Alt' ? ['End', 'ArrowUp', 'ArrowDown'] : ['End', 'Home', 'ArrowUp', 'ArrowDown'];
      await press(...keys.map((key) => `${modifier}+${key}`));
      expect([abacus.value, slidersOf(abacus)[2].value, events.length]).to.eql(['4', '4', 0]);
    });
  }

  it('Ctrl+Y with nothing to redo does not end the number', async () => {
    const abacus = await typedIn('80');
    await press('Control+y', '4');
    expect(abacus.value).to.equal('804');
  });

  it('Ctrl+Y redoes', async () => {
    const abacus = await typedIn('80');
    await press('Control+z', 'Control+z', 'Control+y');
    expect(abacus.value).to.equal('8');
  });
});

describe('column mode', () => {
  for (const key of ['Shift+Delete', 'Control+Backspace', 'Escape', 'Control+a']) {
    it(`ends on ${key}`, async () => {
      const abacus = await typedIn('1', 'columns="5" decimals="2"');
      await press('ArrowLeft', key);
      await type('90.25');
      expect(abacus.value).to.equal('90.25');
    });
  }

  for (const [name, clear] of [
    [
      'a double click on the beam',
      async (abacus) => {
        for (const beam of Array(2).fill(part(abacus, 'beam'))) await mouse.click(beam);
      },
    ],
    ['clear()', (abacus) => abacus.clear()],
    ['a reset', (abacus) => abacus.form.reset()],
  ]) {
    it(`ends on ${name}`, async () => {
      const abacus = await typedIn('1', 'columns="5" decimals="2"');
      await press('ArrowLeft', 'ArrowLeft');
      await clear(abacus);
      await type('90.25');
      expect(abacus.value).to.equal('90.25');
    });
  }

  it('shows as a ring around one column, and is announced', async () => {
    const abacus = await typedIn('1');
    const state = () => [
      columnsOf(abacus).map((column) => getComputedStyle(column).outlineStyle === 'solid'),
      abacus.shadowRoot.textContent.includes('Digits go into this column: tens'),
    ];
    await press('ArrowLeft');
    expect(state()).to.eql([[false, true, false], true]);
    await press('Escape');
    expect(state()).to.eql([[false, false, false], false]);
  });
});

describe('digits of another script', () => {
  for (const text of ['۴۲', '٤٢', '४२', '４２']) {
    it(`${text} is 42, as a number and column by column`, async () => {
      const abacus = await typedIn('');
      await typeForeign(text);
      expect(abacus.value).to.equal('42');
      await press('Home');
      await typeForeign(text);
      expect(abacus.value).to.equal('422');
    });
  }
});

describe('under a language with a decimal comma, whose words are not loaded', () => {
  const inSpanish = (text) => typedIn(text, 'lang="es" columns="7" decimals="3" show-value');

  for (const [text, value] of [
    ['1,5', '1.5'],
    [',5', '0.5'],
    ['1.250', '1250'],
    ['1.5', '1.5'],
    ['1.250,5', '1250.5'],
    ['1,2,3', ''],
  ]) {
    it(`${text} gives the form “${value}”`, async () => {
      expect(dataOf((await inSpanish(text)).form)).to.eql({ n: value });
    });
  }

  it('the total, a copy and Backspace all use the comma', async () => {
    const abacus = await inSpanish('');
    await Object.assign(abacus, { value: '1.125' }).updateComplete;
    expect(part(abacus, 'value').textContent).to.equal('1,125');
    await press('Control+c', 'Backspace');
    expect([abacus.value, await clipboard()]).to.eql(['1.12', '1,125']);
  });

  it('a screen reader, which is given English words, is given an English number', async () => {
    const abacus = await inSpanish('1,25');
    expect(abacus.shadowRoot.querySelector('.spoken > *').textContent).to.equal('Total 1.25');
  });

  it('the comma goes to the tenths in column mode', async () => {
    const abacus = await inSpanish('');
    await press('Home', '2', ',', '5');
    expect(abacus.value).to.equal('2000.5');
  });
});

describe('a refusal’s notice', () => {
  it('takes a tap, which moves no bead under it, and leaves the lowest beads in reach', async () => {
    const abacus = await typedIn('55,5', 'columns="13" style="width: 304px"');
    await mouse.click(noticeOf(abacus));
    expect([abacus.value, abacus.validity.valid]).to.eql(['55', false]);
    abacus.style.width = '84px';
    expect(boxOf(noticeOf(abacus)).bottom).to.be.below(boxOf(part(abacus, 'frame')).bottom - 20);
  });

  it('quotes the number as it was typed', async () => {
    expect(noticeOf(await typedIn('1,255', 'lang="de" decimals="2"')).textContent).to.contain('“1,255”');
  });
});
