import { expect } from '@open-wc/testing';
import { bead, drawn, listen, mount, part, worths } from '../support/abacus.js';
import { below, inChromium, middleOf, mouse, touch } from '../support/person.js';
import { useFakeClock } from '../support/clock.js';

const onLongPage = (attributes = '') =>
  mount(`<suan-pan columns="3" ${attributes}></suan-pan><p style="height: 3000px"></p>`);

const rimOf = (abacus) => {
  const { x, bottom, width } = part(abacus, 'frame').getBoundingClientRect();
  return { x: x + width / 2, y: bottom - 10 };
};

describe('touch', () => {
  inChromium('takes back the beads that touch the beam, at the size of a phone', async () => {
    const abacus = await mount('<suan-pan style="width: 304px" columns="8" value="66"></suan-pan>');
    for (const rack of ['earth', 'heaven']) await touch.tap(bead(abacus, -2, rack, 0));
    expect(abacus.value).to.equal('6');
  });

  inChromium('two fingers raising three beads on two columns give 33, and the page stays', async () => {
    const abacus = await onLongPage();
    const events = listen(abacus, 'change');
    const starts = [1, 2].map((index) => middleOf(bead(abacus, index, 'earth', 2)));
    for (const [finger, start] of starts.entries()) await touch.down(finger, start);
    for (const rise of [-20, -50, -90]) {
      for (const [finger, start] of starts.entries()) await touch.move(finger, below(start, rise));
    }
    expect(worths(drawn(abacus))).to.eql([0, 3, 3]);
    await touch.up(0);
    await touch.up(1);
    expect(events.map(({ detail }) => detail.value)).to.eql(['30', '33']);
    expect(scrollY).to.equal(0);
  });

  inChromium('two fingers pinch both racks of a column, and a third on a held rack is ignored', async () => {
    const abacus = await onLongPage();
    const [heaven, earth] = [bead(abacus, 2, 'heaven', 0), bead(abacus, 2, 'earth', 1)].map(middleOf);
    await touch.down(0, heaven);
    await touch.down(1, earth);
    await touch.down(2, bead(abacus, 2, 'earth', 4));
    await touch.move(0, below(heaven, 40));
    await touch.move(1, below(earth, -40));
    for (const finger of [2, 0, 1]) await touch.up(finger);
    expect(abacus.value).to.equal('7');
  });

  inChromium('a cancelled drag puts the rack back', async () => {
    const abacus = await onLongPage();
    const start = middleOf(bead(abacus, 2, 'earth', 2));
    await touch.down(0, start);
    await touch.move(0, below(start, -50));
    await touch.cancel();
    expect(worths(drawn(abacus))).to.eql([0, 0, 0]);
    await touch.tap(bead(abacus, 2, 'earth', 0));
    expect(abacus.value).to.equal('1');
  });

  for (const [name, seconds, value] of [
    ['a flick carries a bead across', 0.02, '1'],
    ['the same short stroke made slowly does not', 0.5, '0'],
  ]) {
    inChromium(name, async () => {
      const abacus = await onLongPage('style="--suan-pan-column-width: 80px"');
      const start = middleOf(bead(abacus, 2, 'earth', 0));
      const now = Date.now() / 1000;
      await touch.down(0, start, now);
      await touch.move(0, below(start, -18), now + seconds);
      await touch.up(0, now + seconds + 0.005);
      expect(abacus.value).to.equal(value);
    });
  }

  inChromium('a double tap on the beam clears', async () => {
    const abacus = await onLongPage('value="804"');
    const now = Date.now() / 1000;
    await touch.tap(part(abacus, 'beam'), now);
    await touch.tap(part(abacus, 'beam'), now + 0.15);
    expect(abacus.value).to.equal('0');
  });

  inChromium('a swipe on a readonly abacus scrolls the page', async () => {
    const abacus = await onLongPage('readonly');
    await touch.swipe(bead(abacus, 1, 'earth', 4), -120);
    expect(scrollY).to.be.above(50);
  });

  inChromium('a swipe on the frame scrolls the page', async () => {
    await touch.swipe(rimOf(await onLongPage()), -120);
    expect(scrollY).to.be.above(50);
  });

  inChromium('a swipe on a movable frame moves the abacus instead', async () => {
    const abacus = await onLongPage('movable');
    const { y } = middleOf(abacus);
    await touch.swipe(rimOf(abacus), -120);
    expect(scrollY).to.equal(0);
    expect(middleOf(abacus).y).to.be.closeTo(y - 120, 1);
  });
});

describe('on a phone 360 px wide', () => {
  useFakeClock();

  const onPhone = (attributes = '') =>
    mount(`<suan-pan style="width: 344px" value="804" ${attributes}></suan-pan>`);
  // The hundreds have a bead on each side of the beam, and the tens have bare rod.
  const offBeam = (abacus, distance, column = -2) => ({
    x: middleOf(bead(abacus, column, 'earth', 0)).x,
    y: middleOf(part(abacus, 'beam')).y + distance,
  });

  for (const distances of [
    [6, 6],
    [-6, -6],
    [8, 0],
    [0, -8],
    [7, -7],
  ]) {
    inChromium(`taps ${distances.join(' and ')} px off the beam’s middle clear, as one change`, async () => {
      const abacus = await onPhone();
      const events = listen(abacus, 'change');
      for (const distance of distances) await touch.tap(offBeam(abacus, distance));
      expect(events.map(({ detail }) => [detail.previousValue, detail.value])).to.eql([['804', '0']]);
    });
  }

  inChromium('a double tap leaves the locked columns', async () => {
    const abacus = await onPhone('active-places="0"');
    for (const distance of [6, 6]) await touch.tap(offBeam(abacus, distance));
    expect(abacus.value).to.equal('800');
  });

  for (const [name, distances, values] of [
    ['on both beads beside the beam move them', [7, -7], ['504', '4']],
    ['on a bead and then on the beam move the bead', [7, 0], ['504']],
    ['on the beam and then on a bead move the bead', [0, 7], ['504']],
    ['on a bead and then where it was move it once', [7, 7], ['504']],
  ])
    inChromium(`quick taps ${name}, at once, and clear nothing`, async () => {
      const abacus = await onPhone();
      const events = listen(abacus, 'change');
      for (const distance of distances) await touch.tap(offBeam(abacus, distance, -3));
      expect(events.map(({ detail }) => detail.value)).to.eql(values);
    });

  inChromium('quick taps on locked beads beside the beam clear nothing', async () => {
    const abacus = await onPhone('active-places="0"');
    for (const distance of [7, -7]) await touch.tap(offBeam(abacus, distance, -3));
    expect(abacus.value).to.equal('804');
  });

  it('a click on the edge of a bead and then on the beam clears nothing', async () => {
    const abacus = await onPhone();
    for (const distance of [6, 3]) await mouse.click(offBeam(abacus, distance, -3));
    expect(abacus.value).to.equal('504');
  });

  inChromium('a short push away from the beam is no tap', async () => {
    const abacus = await onPhone();
    await touch.swipe(bead(abacus, -2, 'earth', 1), 8);
    expect(abacus.value).to.equal('804');
  });
});

describe('the context menu', () => {
  // Only a phone asks for it after a long press, so the test asks while a real finger is down.
  const isOffered = (target) =>
    target.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true, composed: true }));

  for (const [attributes, offered] of [
    ['', false],
    ['readonly', true],
  ]) {
    inChromium(`is ${offered ? '' : 'not '}offered for a long press with [${attributes}]`, async () => {
      const target = bead(await onLongPage(attributes), 2, 'earth', 1);
      await touch.down(0, target);
      expect(isOffered(target)).to.equal(offered);
    });
  }

  it('is offered to a mouse', async () => {
    const target = bead(await onLongPage(), 2, 'earth', 1);
    await mouse.click(target);
    expect(isOffered(target)).to.equal(true);
  });
});
