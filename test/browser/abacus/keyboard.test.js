import { expect } from '@open-wc/testing';
import { drawn, listen, mount, slidersOf, tap, worths } from '../support/abacus.js';
import { press, type } from '../support/person.js';

async function focused(attributes = '') {
  const abacus = await mount(`<input /><suan-pan columns="4" ${attributes}></suan-pan><input />`);
  abacus.previousElementSibling.focus();
  await press('Tab');
  return abacus;
}

const columnInFocus = (abacus) => slidersOf(abacus).indexOf(abacus.shadowRoot.activeElement);

describe('focus', () => {
  it('has one tab stop, entered at the unit column every time', async () => {
    const abacus = await focused('decimals="1"');
    expect(columnInFocus(abacus)).to.equal(2);
    await press('Home', 'Tab');
    expect(document.activeElement === abacus.nextElementSibling).to.equal(true);
    await press('Shift+Tab');
    expect(columnInFocus(abacus)).to.equal(2);
    await press('Shift+Tab');
    expect(document.activeElement === abacus.previousElementSibling).to.equal(true);
  });

  for (const attribute of ['readonly', 'disabled']) {
    it(`skips an abacus that is ${attribute}`, async () => {
      const abacus = await focused(attribute);
      expect(document.activeElement === abacus.nextElementSibling).to.equal(true);
    });
  }

  it('follows the arrows, Home and End, and stops at the edges, also on a right-to-left page', async () => {
    const abacus = await focused('dir="rtl"');
    const visited = [];
    for (const key of ['ArrowRight', 'ArrowLeft', 'Home', 'ArrowLeft', 'ArrowRight', 'End']) {
      await press(key);
      visited.push(columnInFocus(abacus));
    }
    expect(visited).to.eql([3, 2, 0, 0, 1, 3]);
  });

  it('goes to a column that is tapped', async () => {
    const abacus = await mount('<suan-pan columns="4"></suan-pan>');
    await tap(abacus, 1, 'earth', 0);
    await press('ArrowUp');
    expect(abacus.value).to.equal('200');
  });

  it('answers to focus() and blur(), and tells the page once', async () => {
    const abacus = document.createElement('suan-pan');
    const events = listen(abacus, 'focus', 'blur');
    (await mount('<p></p>', 'p')).append(abacus);
    abacus.focus();
    await press('ArrowLeft');
    abacus.blur();
    expect(events.map((event) => event.type)).to.eql(['focus', 'blur']);
  });
});

describe('typing a number', () => {
  const cases = [
    ['value="55"', '804', '804'],
    ['', '007', '7'],
    ['decimals="2"', '1.05', '1.05'],
    ['decimals="2"', '.5', '0.5'],
    ['base="hex"', 'fF', '255'],
    ['base="hex"', '10', '16'],
    ['', '1,234', '1234'],
    ['', 'a2', '2'],
  ];
  for (const [attributes, text, value] of cases) {
    it(`${text} with [${attributes}] gives ${value}`, async () => {
      const abacus = await focused(attributes);
      await type(text);
      expect(abacus.value).to.equal(value);
      expect(drawn(abacus)).to.eql(abacus.beads);
    });
  }

  it('takes a digit back with Backspace, also from a number that was not typed', async () => {
    const abacus = await focused('value="804"');
    await press('Backspace', '7');
    expect(abacus.value).to.equal('807');
  });

  for (const [text, value, cause] of [
    ['12345', '1234', 'more digits than there are columns'],
    ['999999', '9999', 'too large'],
    ['1.5', '1', 'needs more decimal places'],
    ['1,5', '1', 'a comma'],
    [',5', '0', 'a comma'],
    ['-5', '0', 'negative'],
    ['12+3', '12', '“+”'],
    ['1.0.3', '1', 'more than one point'],
  ]) {
    it(`says why it cannot show ${text}, and never shifts a digit to the wrong place`, async () => {
      const abacus = await focused();
      await type(text);
      expect(abacus.value).to.equal(value);
      expect(abacus.shadowRoot.querySelector('.notice').textContent)
        .to.contain(`“${text}”`)
        .and.contain(cause);
    });
  }

  it('goes on once the refused key is taken back', async () => {
    const abacus = await focused();
    await press('1', 'x', 'Backspace', '2');
    expect([abacus.value, abacus.shadowRoot.querySelector('.notice')]).to.eql(['12', null]);
  });

  it('starts afresh after Enter, or after the page changes the value', async () => {
    const abacus = await focused();
    await press('1', 'Enter', '2');
    expect(abacus.value).to.equal('2');
    abacus.value = 9;
    await press('3');
    expect(abacus.value).to.equal('3');
  });

  it('goes on when a listener echoes each value', async () => {
    const abacus = await focused('decimals="1"');
    abacus.addEventListener('input', ({ detail }) => (abacus.value = detail.value));
    await type('80.4');
    expect(abacus.value).to.equal('80.4');
  });

  it('sets one column at a time after an arrow, until focus leaves', async () => {
    const abacus = await focused('value="1111"');
    await press('Home', 'ArrowRight', '8', '0');
    expect(abacus.value).to.equal('1801');
    await press('Backspace', 'Backspace', 'Backspace');
    expect(abacus.value).to.equal('1000');
    await press('Tab', 'Shift+Tab', '7');
    expect(abacus.value).to.equal('7');
  });
});

describe('keys on a column', () => {
  const cases = [
    ['value="4"', ['ArrowUp'], { heaven: 1, earth: 0 }],
    ['value="9"', ['ArrowUp'], { heaven: 2, earth: 0 }],
    ['value="9" frame="1/4"', ['ArrowUp'], { heaven: 1, earth: 4 }],
    ['value="15" base="hex"', ['ArrowUp'], { heaven: 2, earth: 5 }],
    ['value="5"', ['ArrowDown'], { heaven: 0, earth: 4 }],
    ['', ['ArrowDown'], { heaven: 0, earth: 0 }],
    ['value="4"', ['Shift+ArrowUp', 'Shift+ArrowUp'], { heaven: 0, earth: 5 }],
    ['value="6"', ['Shift+ArrowDown', 'Shift+ArrowDown'], { heaven: 1, earth: 0 }],
    ['', ['PageDown', 'PageDown', 'PageDown'], { heaven: 2, earth: 0 }],
    ['value="7"', ['PageUp', 'PageUp'], { heaven: 0, earth: 2 }],
  ];
  for (const [attributes, keys, column] of cases) {
    it(`${keys.join(' ')} with [${attributes}] leaves ${JSON.stringify(column)} and no carry`, async () => {
      const abacus = await focused(attributes);
      await press(...keys);
      expect(abacus.beads[3]).to.eql(column);
      expect(worths(abacus.beads.slice(0, 3))).to.eql([0, 0, 0]);
    });
  }

  it('Delete clears the column, and with Shift the frame', async () => {
    const abacus = await focused('value="1234"');
    await press('ArrowLeft', 'Delete');
    expect(abacus.value).to.equal('1204');
    await press('Shift+Delete');
    expect(abacus.value).to.equal('0');
  });

  it('undoes and redoes with Ctrl or ⌘', async () => {
    const abacus = await focused();
    const events = listen(abacus, 'change');
    await press('8', '0', 'Control+z', 'Meta+z', 'Control+z', 'Control+Shift+Z');
    expect(events.map(({ detail }) => detail.value)).to.eql(['8', '80', '8', '0', '8']);
  });

  it('leaves other shortcuts to the browser', async () => {
    const abacus = await focused('base="hex"');
    const keys = listen(abacus, 'keydown');
    await press('Control+c', 'Alt+7', 'x');
    expect(keys.filter((event) => event.defaultPrevented)).to.eql([]);
    expect(abacus.value).to.equal('0');
  });
});
