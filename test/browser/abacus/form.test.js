import { expect } from '@open-wc/testing';
import { drawn, listen, mount, slidersOf, tap } from '../support/abacus.js';
import { dataOf, submissions } from '../support/form.js';
import { mouse, press } from '../support/person.js';

const inForm = (attributes = '') =>
  mount(`<form>
    <fieldset>
      <label for="sum">Sum</label><suan-pan id="sum" name="sum" columns="3" ${attributes}></suan-pan>
    </fieldset>
    <button>Send</button>
  </form>`);

describe('in a form', () => {
  it('submits its decimal value, by the button or by Enter', async () => {
    const abacus = await inForm('base="hex"');
    const sent = submissions(abacus.form);
    await tap(abacus, 1, 'earth', 0);
    await press('Enter');
    abacus.digits = 'FF';
    abacus.form.requestSubmit();
    expect(sent).to.eql([{ sum: '16' }, { sum: '255' }]);
  });

  it('submits zero when it was never touched, and under a name set later', async () => {
    const form = await mount('<form></form>', 'form');
    form.append(Object.assign(document.createElement('suan-pan'), { name: 'n' }));
    expect(dataOf(form)).to.eql({ n: '0' });
  });

  it('resets to its attribute in standard form', async () => {
    const abacus = await inForm('value="10"');
    abacus.beads = [{ heaven: 2, earth: 0 }];
    await abacus.updateComplete;
    abacus.form.reset();
    await abacus.updateComplete;
    expect(drawn(abacus).slice(1)).to.eql([
      { heaven: 0, earth: 1 },
      { heaven: 0, earth: 0 },
    ]);
  });

  it('is restored when the user comes back to the page', async () => {
    const frame = await mount('<iframe></iframe>', 'iframe');
    const visit = (go) => new Promise((resolve) => ((frame.onload = resolve), go()));
    const abacus = () => frame.contentDocument.querySelector('suan-pan');
    await visit(() => (frame.src = '/test/browser/pages/form.html'));
    await frame.contentWindow.customElements.whenDefined('suan-pan');
    abacus().value = 804;
    await new Promise((resolve) => setTimeout(resolve, 50));
    await visit(() => frame.contentWindow.location.assign('/test/browser/pages/form.html?elsewhere'));
    expect(abacus().value).to.equal('1');
    await visit(() => frame.contentWindow.history.back());
    await new Promise((resolve) => setTimeout(resolve, 100));
    expect(abacus().value).to.equal('804');
  });

  it('takes the focus from a click on its label, and moves no bead', async () => {
    const abacus = await inForm('value="4"');
    await mouse.click(abacus.labels[0]);
    expect(slidersOf(abacus).indexOf(abacus.shadowRoot.activeElement)).to.equal(2);
    expect(abacus.value).to.equal('4');
  });

  it('keeps the tapped column inside a label that wraps it', async () => {
    const abacus = await mount('<label>Sum <suan-pan columns="3"></suan-pan></label>');
    await tap(abacus, 0, 'earth', 0);
    await press('ArrowUp');
    expect(abacus.value).to.equal('200');
  });

  it('follows a disabled fieldset, there and back', async () => {
    const abacus = await inForm();
    const fieldset = abacus.closest('fieldset');
    fieldset.disabled = true;
    await tap(abacus, 2, 'earth', 0);
    expect([abacus.value, dataOf(abacus.form)]).to.eql(['0', {}]);
    fieldset.disabled = false;
    await tap(abacus, 2, 'earth', 0);
    expect(dataOf(abacus.form)).to.eql({ sum: '1' });
  });

  it('blocks submission while invalid, and takes the focus to say why', async () => {
    const abacus = await inForm('value="123456"');
    const [sent, invalid] = [submissions(abacus.form), listen(abacus, 'invalid')];
    abacus.form.requestSubmit();
    expect([sent.length, invalid.length, abacus.checkValidity()]).to.eql([0, 1, false]);
    expect(document.activeElement === abacus).to.equal(true);
  });

  it('keeps a custom error through changes, until it is withdrawn', async () => {
    const abacus = await inForm();
    abacus.setCustomValidity('Not yet');
    await tap(abacus, 2, 'earth', 0);
    expect([abacus.validity.customError, abacus.validationMessage]).to.eql([true, 'Not yet']);
    abacus.setCustomValidity('');
    expect(abacus.reportValidity()).to.equal(true);
  });

  it('is submitted and not validated when readonly', async () => {
    const abacus = await inForm('readonly value="123456"');
    expect([abacus.form.checkValidity(), dataOf(abacus.form)]).to.eql([true, { sum: '123456' }]);
  });

  it('joins the form whose id is assigned', async () => {
    const abacus = await mount('<form id="far"></form><suan-pan></suan-pan>');
    abacus.form = 'far';
    expect(abacus.form.id).to.equal('far');
  });
});
