import { expect, nextFrame } from '@open-wc/testing';
import { bead, listen, mount, part, slidersOf } from '../support/abacus.js';
import { emulate, heard, inChromium, press } from '../support/person.js';

const namesOf = (abacus) => slidersOf(abacus).map((slider) => slider.getAttribute('aria-label'));
const nameOf = (abacus) => abacus.shadowRoot.querySelector('.well').getAttribute('aria-label');

describe('for a screen reader', () => {
  inChromium('it is a named group of vertical sliders, and no beads', async () => {
    const abacus = await mount(
      '<suan-pan columns="3" value="804" show-digits show-places show-value></suan-pan>',
    );
    const nodes = await heard();
    expect(nodes.map(({ role, name }) => `${role}: ${name}`)).to.eql([
      'group: Abacus',
      'slider: hundreds',
      'slider: tens',
      'slider: ones',
      'StaticText: Total 804',
    ]);
    expect(nodes[1]).to.include({ value: 8, orientation: 'vertical' });
    expect(slidersOf(abacus)[0].getAttribute('aria-valuetext')).to.equal(
      '8: one heaven bead, three earth beads',
    );
  });

  inChromium('a readonly one is one image, named with its number', async () => {
    const abacus = await mount('<suan-pan value="804" readonly show-value></suan-pan>');
    expect((await heard()).map(({ role, name }) => `${role}: ${name}`)).to.eql(['image: Abacus: 804']);
    expect(slidersOf(abacus)).to.eql([]);
  });

  for (const [markup, name] of [
    ['<suan-pan label="Score"></suan-pan>', 'Score'],
    ['<label>Price <suan-pan label="Score"></suan-pan></label>', 'Price'],
    ['<label for="a">Net</label><label>price <suan-pan id="a"></suan-pan></label>', 'Net price'],
    ['<label for="b">Tax <suan-pan id="a"></suan-pan></label><input id="b">', 'Abacus'],
    ['<label>Price <suan-pan aria-label="Cost"></suan-pan></label>', 'Cost'],
    ['<p id="a">Your</p><p id="b">answer</p><suan-pan aria-labelledby="a b"></suan-pan>', 'Your answer'],
  ]) {
    it(`it is named “${name}” by ${markup}`, async () => {
      expect(nameOf(await mount(markup))).to.equal(name);
    });
  }

  it('stepping a slider moves beads, and only the abacus’s own events escape', async () => {
    const abacus = await mount('<suan-pan columns="3" value="40"></suan-pan>');
    const events = listen(abacus.parentNode, 'input', 'change');
    const tens = slidersOf(abacus)[1];
    // No driver has a touch screen reader. This is what one makes the browser do.
    tens.stepUp();
    tens.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    tens.dispatchEvent(new Event('change', { bubbles: true }));
    expect(events.map(({ type, detail }) => `${type} ${detail.value}`)).to.eql(['input 50', 'change 50']);
  });

  it('the total is announced only while it has the focus', async () => {
    const abacus = await mount('<suan-pan></suan-pan>');
    const spoken = abacus.shadowRoot.querySelector('[aria-live]');
    abacus.value = 3;
    await abacus.updateComplete;
    expect([spoken.getAttribute('aria-live'), spoken.textContent]).to.eql(['polite', '']);
    abacus.focus();
    await press('7');
    expect([spoken.getAttribute('aria-live'), spoken.textContent.trim()]).to.eql(['polite', 'Total 7']);
  });

  for (const attributes of [
    'show-value show-digits show-places',
    'readonly',
    'disabled',
    'movable',
    'value="1e20"',
  ]) {
    it(`axe finds no fault with [${attributes}] #slow`, async () => {
      await expect(await mount(`<suan-pan ${attributes}></suan-pan>`)).to.be.accessible();
    });
  }
});

describe('words', () => {
  it('follow the nearest lang, through shadow roots, and when it changes', async () => {
    const outer = await mount('<p lang="zh-CN"></p>', 'p');
    outer.attachShadow({ mode: 'open' }).innerHTML = '<suan-pan columns="5" value="x"></suan-pan>';
    const abacus = outer.shadowRoot.firstElementChild;
    await abacus.updateComplete;
    expect([nameOf(abacus), namesOf(abacus)[0]]).to.eql(['算盘', '万位']);
    outer.lang = 'zh-TW';
    await nextFrame();
    expect([nameOf(abacus), namesOf(abacus)[0]]).to.eql(['算盤', '萬位']);
    expect(abacus.validationMessage).to.contain('讀取');
    abacus.lang = 'fr';
    await nextFrame();
    expect(namesOf(abacus)[0]).to.equal('ten thousands');
  });
});

describe('preferences', () => {
  inChromium('reduced motion makes beads jump', async () => {
    const abacus = await mount('<suan-pan style="--suan-pan-duration: 5s"></suan-pan>');
    const duration = () => getComputedStyle(bead(abacus, 0, 'earth', 0)).transitionDuration;
    expect(duration()).to.equal('5s');
    await emulate({ 'prefers-reduced-motion': 'reduce' });
    expect(duration()).to.equal('0s');
  });

  inChromium('forced colours fill counted beads and outline the others', async () => {
    const abacus = await mount('<suan-pan value="1"></suan-pan>');
    await emulate({ 'forced-colors': 'active' });
    const [counted, idle] = [0, 1].map((number) => getComputedStyle(bead(abacus, -1, 'earth', number)));
    const { color } = getComputedStyle(abacus);
    expect(counted.backgroundColor).to.equal(color);
    expect(idle.boxShadow).to.contain(color);
    expect(getComputedStyle(part(abacus, 'beam')).backgroundColor).to.equal(color);
    expect(idle.backgroundColor).not.to.equal(color);
  });
});
