// The abacus does what a native input does in the same place, so most of these tests run on both.
import { aTimeout, expect, nextFrame, waitUntil } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { listen, mount, part, tap, worths } from '../support/abacus.js';
import { data } from '../support/data.js';
import { dataOf, flagsOf, submissions } from '../support/form.js';
import { frameOf, visit } from '../support/page.js';
import { clipboard, isWebKit, mouse, paste, press, type } from '../support/person.js';

for (const tag of ['input', 'suan-pan']) {
  // What the native input does changes only with the browser.
  const name = tag === 'input' ? '<input> #slow' : '<suan-pan>';
  const markup = (attributes = '') => `<${tag} id="field" name="n" ${attributes}></${tag}>`;
  const field = (attributes) => mount(markup(attributes), '#field');

  describe(`Enter in ${name}`, () => {
    for (const [name, inside, outside, submitters] of [
      ['submits a form with no button', '', '', [null]],
      [
        'presses the first submit button',
        '<button type="button"></button><button id="a"></button><button></button>',
        '',
        ['a'],
      ],
      ['does nothing if that is disabled', '<button disabled></button><button></button>', '', []],
      ['presses an image button', '<input type="image" id="a" alt="Send"><button></button>', '', ['a']],
      ['presses a button outside the form', '', '<button id="a" form="form"></button>', ['a']],
      ['does nothing with two fields and no button', '<input>', '', []],
      ['does nothing with two of its kind and no button', `<${tag}></${tag}>`, '', []],
      ['submits two fields that have a button', '<input><input type="submit" id="a">', '', ['a']],
      [
        'counts no checkbox or hidden input as a field',
        '<input type="checkbox"><input type="hidden">',
        '',
        [null],
      ],
    ]) {
      it(name, async () => {
        const control = await mount(`<form id="form">${markup()}${inside}</form>${outside}`, '#field');
        const [events, sent] = [listen(control.form, 'submit'), submissions(control.form)];
        control.focus();
        await press('7', 'Enter');
        expect(events.map(({ submitter }) => submitter && submitter.id)).to.eql(submitters);
        expect(sent.map(({ n }) => n)).to.eql(submitters.map(() => '7'));
      });
    }
  });

  describe(`autofocus on ${name}`, () => {
    // A window honours autofocus only once, so this needs a new one, and that needs a click.
    it('takes the focus when the page loads', async () => {
      const button = await mount('<button>Open</button>', 'button');
      let popup;
      button.onclick = () => (popup = open(`/test/browser/pages/autofocus.html?tag=${tag}`));
      // The page behind the new one draws no frames, so the click must not wait for one.
      await mouse.move(button);
      for (const type of ['down', 'up']) await sendMouse({ type });
      try {
        await waitUntil(() => popup.document.activeElement?.id === 'field', 'focus', { timeout: 8000 });
      } finally {
        popup.close();
      }
    });

    for (const show of ['show', 'showModal']) {
      it(`takes the keys after a dialog’s ${show}(), also in markup that is new`, async () => {
        const dialog = await mount('<dialog></dialog>', 'dialog');
        dialog.innerHTML = `<button>Close</button>${markup('autofocus')}`;
        dialog[show]();
        await type('42');
        expect(dialog.lastElementChild.value).to.equal('42');
        dialog.close();
      });
    }
  });

  describe(name, () => {
    it('blocks its form while it is required and has no number', async () => {
      const control = await mount(`<form>${markup('required')}</form>`, '#field');
      const sent = submissions(control.form);
      expect([flagsOf(control), control.matches(':invalid')]).to.eql([['valueMissing'], true]);
      expect(control.validationMessage).not.to.equal('');
      control.focus();
      await press('Enter', '7', 'Enter');
      expect(sent).to.eql([{ n: '7' }]);
      control.form.reset();
      expect(control.checkValidity()).to.equal(false);
      control.required = false;
      expect(control.checkValidity()).to.equal(true);
    });

    for (const attribute of ['readonly', 'disabled']) {
      it(`is not required while it is ${attribute}`, async () => {
        const form = await mount(`<form>${markup(`required ${attribute}`)}</form>`, 'form');
        expect(form.checkValidity()).to.equal(true);
      });
    }

    it('takes a paste, as one input', async () => {
      const control = await field();
      const events = listen(control, 'input');
      await paste(control, '804');
      expect([control.value, events.length]).to.eql(['804', 1]);
    });

    it('adds a paste to what is being typed', async () => {
      const control = await field();
      await paste(control, '80');
      await press('4', 'Control+v');
      expect(control.value).to.equal('80480');
    });

    it('leaves a paste that the page cancels', async () => {
      const control = await field();
      // Firefox sends a slider's paste to the body, and so past the elements between.
      document.body.addEventListener('paste', (event) => event.preventDefault(), { once: true });
      await paste(control, '804');
      expect(Number(control.value)).to.equal(0);
    });

    for (const [name, key, start, left] of [
      ['copies', 'Control+c', '215', 215],
      ['cuts', 'Control+x', '216', 0],
    ]) {
      it(`${name} its number`, async () => {
        const control = await field(`value="${start}"`);
        control.focus();
        await press('Control+a', key);
        expect([Number(control.value), await clipboard()]).to.eql([left, start]);
      });
    }

    for (const [key, left] of [
      ['7', 7],
      ['Backspace', 0],
      ['Delete', 0],
    ]) {
      it(`replaces the whole number on ${key} after Ctrl+A`, async () => {
        const control = await field();
        control.focus();
        await press('8', '4', 'Control+a', key);
        expect(Number(control.value)).to.equal(left);
      });
    }

    it('ends the selection on a click', async () => {
      const control = await field('value="80"');
      control.focus();
      await press('Control+a');
      await (tag === 'input' ? mouse.click(control) : tap(control, -1, 'earth', 0));
      await press('Delete');
      expect(control.value).to.equal('80');
    });

    it('leaves Escape to a dialog', async () => {
      const dialog = await mount(`<dialog>${markup()}</dialog>`, 'dialog');
      dialog.showModal();
      await press('7', 'Escape');
      expect([dialog.firstElementChild.value, dialog.open]).to.eql(['7', false]);
    });
  });
}

// In WebKit a new native input does take it, and so does the abacus.
(isWebKit ? it.skip : it)('autofocus does not take the focus from a field that has it', async () => {
  const other = await mount('<input>', 'input');
  other.focus();
  other.insertAdjacentHTML('afterend', '<suan-pan autofocus></suan-pan>');
  await nextFrame();
  await type('42');
  expect(other.value).to.equal('42');
});

describe('the name from a label', () => {
  for (const [label, name] of [
    ['Sum <span aria-hidden="true">*</span>', 'Sum'],
    ['Sum <span hidden>is wrong</span>', 'Sum'],
    ['Sum <span style="display: none">is wrong</span>', 'Sum'],
    ['Sum <span style="visibility: hidden">is wrong</span>', 'Sum'],
    ['Sum<br><img alt="in yuan">', 'Sum in yuan'],
  ]) {
    it(`${label} is “${name}”`, async () => {
      const abacus = await mount(`<label for="a">${label}</label><suan-pan id="a"></suan-pan>`);
      expect(part(abacus, 'beam').closest('[role]').getAttribute('aria-label')).to.equal(name);
    });
  }
});

describe('Back', () => {
  /** The server sends 1, the user works, leaves and comes back, and the server sends 2. */
  async function leaveAndReturn(attributes, work) {
    Object.assign(window, { servedValue: 1, servedAttributes: attributes });
    const frame = await frameOf('served.html');
    const controls = () => frame.contentDocument.forms[0].elements;
    await controls().sum.updateComplete;
    await work?.(controls());
    await aTimeout(50);
    window.servedValue = 2;
    await visit(frame, () => frame.contentWindow.location.assign('/test/browser/pages/empty.html'));
    await visit(frame, () => frame.contentWindow.history.back());
    await aTimeout(100);
    return controls();
  }

  it('shows the server’s new value where the user changed nothing', async () => {
    expect(dataOf((await leaveAndReturn('')).sum.form)).to.eql({ native: '2', sum: '2' });
  });

  it('shows the server’s new value on a readonly abacus', async () => {
    expect((await leaveAndReturn('readonly', ({ sum }) => (sum.value = 7))).sum.value).to.equal('2');
  });

  it('brings back the user’s work, bead for bead', async () => {
    const { native, sum } = await leaveAndReturn('', async ({ native, sum }) => {
      native.select();
      native.focus();
      await type('11');
      await tap(sum, 2, 'heaven', 1);
    });
    expect([native.value, sum.value, worths(sum.beads)]).to.eql(['11', '11', [0, 0, 11]]);
  });

  it('brings back refused typing as it was: unsent, and ready to correct', async () => {
    const { sum } = await leaveAndReturn('', ({ sum }) => (sum.focus(), type('1200')));
    expect([sum.value, dataOf(sum.form).sum]).to.eql(['120', '']);
    expect(sum.validationMessage).to.contain('“1200”');
    sum.focus();
    await press('Backspace');
    expect([dataOf(sum.form).sum, sum.validity.valid]).to.eql(['120', true]);
  });
});

describe('the state that a browser has saved', () => {
  let first, saved;
  before(async () => ([first, saved] = await Promise.all([data('form-state-v1'), data('form-state-v2')])));

  async function restored(state, attributes = '') {
    const abacus = await mount(`<suan-pan columns="3" value="2" ${attributes}></suan-pan>`);
    abacus.formStateRestoreCallback(typeof state === 'string' ? state : JSON.stringify(state), 'restore');
    return worths(abacus.beads);
  }

  it('is written as version 2', async () => {
    const { setFormValue } = ElementInternals.prototype;
    let last;
    ElementInternals.prototype.setFormValue = (_value, state) => (last = JSON.parse(state));
    try {
      const abacus = await mount('<suan-pan value="100"></suan-pan>');
      expect(last).to.eql(saved.untouched);
      await tap(abacus, -1, 'heaven', 1);
      expect(last).to.eql(saved.twoHeavenBeads);
      await type('12x');
      expect(last).to.eql(saved.refused);
    } finally {
      ElementInternals.prototype.setFormValue = setFormValue;
    }
  });

  it('is read from each version, as a number where the frame lacks the beads', async () => {
    for (const { untouched, twoHeavenBeads } of [first, saved]) {
      expect(await restored(untouched)).to.eql([0, 0, 2]);
      expect(await restored(twoHeavenBeads)).to.eql([1, 0, 10]);
      expect(await restored(twoHeavenBeads, 'frame="1/4"')).to.eql([1, 1, 0]);
    }
  });

  it('is read with its refusal', async () => {
    expect(await restored(saved.refused)).to.eql([0, 1, 2]);
    expect(document.querySelector('suan-pan').validationMessage).to.equal(
      '“12x” is not a decimal number: it has “x”.',
    );
  });

  it('is read from the bare number of the last release', async () => {
    expect(await restored('804')).to.eql([8, 0, 4]);
  });

  it('is left alone if it is newer or damaged, or autocomplete is off', async () => {
    expect(await restored({ ...saved.twoHeavenBeads, version: 3 })).to.eql([0, 0, 2]);
    expect(await restored({ ...saved.refused, refused: { text: '1', reason: 'new' } })).to.eql([0, 0, 2]);
    expect(await restored('{"version":1,"val')).to.eql([0, 0, 2]);
    expect(await restored('804', 'autocomplete="off"')).to.eql([0, 0, 2]);
  });
});
