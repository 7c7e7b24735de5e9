import { aTimeout, expect } from '@open-wc/testing';
import { bead, drawn, listen, mount, part, slack, tap, worths } from '../support/abacus.js';
import { below, isWebKit, middleOf, mouse, press } from '../support/person.js';

const three = (attributes = '') => mount(`<suan-pan columns="3" ${attributes}></suan-pan>`);
const gapOf = (abacus) => slack(abacus, 0, 'earth').at(-1);

describe('a tap', () => {
  it('on the hundreds earth bead nearest the beam turns 804 into 504', async () => {
    const abacus = await mount('<suan-pan value="804"></suan-pan>');
    await tap(abacus, -3, 'earth', 0);
    expect(abacus.value).to.equal('504');
    expect(worths(drawn(abacus)).join('')).to.equal('0000000504');
  });

  it('on the outer counted bead turns 3 into 2', async () => {
    const abacus = await three('value="3"');
    await tap(abacus, -1, 'earth', 2);
    expect(abacus.value).to.equal('2');
  });

  it('counts an uncounted bead and those between it and the beam', async () => {
    const abacus = await three();
    await tap(abacus, 2, 'earth', 3);
    await tap(abacus, 2, 'heaven', 1);
    expect(abacus.beads[2]).to.eql({ heaven: 2, earth: 4 });
    expect(abacus.value).to.equal('14');
  });

  for (const [value, rack, distance] of [
    ['0', 'earth', 6],
    ['0', 'heaven', -6],
    ['1', 'earth', -6],
    ['5', 'heaven', 6],
  ]) {
    it(`is not a short push the other way, on the first ${rack} bead at ${value}`, async () => {
      const abacus = await three(`value="${value}"`);
      const start = middleOf(bead(abacus, 2, rack, 0));
      await mouse.drag(start, below(start, distance));
      expect(abacus.value).to.equal(value);
      await mouse.drag(start, below(start, -distance));
      expect(abacus.value, 'the same push, the way that a tap goes').not.to.equal(value);
    });
  }

  it('still counts when the mouse slips a little', async () => {
    const abacus = await three();
    const { x, y } = middleOf(bead(abacus, 2, 'earth', 1));
    await mouse.drag({ x, y }, { x: x + 6, y });
    expect(abacus.value).to.equal('2');
  });

  it('undoes the suspended bead', async () => {
    const abacus = await three();
    abacus.beads = [{ heaven: 3, earth: 0 }];
    await abacus.updateComplete;
    await tap(abacus, 2, 'heaven', 1);
    expect(abacus.beads[2].heaven).to.equal(1);
  });

  it('hits the bead under it after the page scrolls and the layout shifts', async () => {
    const abacus = await mount('<p></p><suan-pan columns="3"></suan-pan><p style="height: 2000px"></p>');
    await tap(abacus, 2, 'earth', 0);
    abacus.previousElementSibling.style.height = '700px';
    abacus.style.marginLeft = '130px';
    scrollTo(0, 640);
    await tap(abacus, 1, 'earth', 2);
    expect(abacus.value).to.equal('31');
  });

  // WebKit's driver never lets go of the middle button, which would spoil every later test.
  (isWebKit ? it.skip : it)('with another button moves nothing', async () => {
    const abacus = await three();
    await mouse.down(bead(abacus, 2, 'earth', 0), 'middle');
    await mouse.up('middle');
    expect(abacus.value).to.equal('0');
  });

  it('on the bare rod moves nothing', async () => {
    const abacus = await three();
    await mouse.click(below(bead(abacus, 2, 'earth', 0), -gapOf(abacus)));
    expect(abacus.value).to.equal('0');
  });

  for (const attribute of ['readonly', 'disabled']) {
    it(`does nothing when ${attribute}`, async () => {
      const abacus = await three(`value="7" ${attribute}`);
      await tap(abacus, 2, 'earth', 0);
      await mouse.click(part(abacus, 'beam'));
      await mouse.click(part(abacus, 'beam'));
      expect(worths(drawn(abacus))).to.eql([0, 0, 7]);
    });
  }
});

describe('a drag', () => {
  it('keeps the bead under the pointer, pushes those that it meets, and pulls none', async () => {
    const abacus = await three();
    const gap = gapOf(abacus);
    const start = middleOf(bead(abacus, 2, 'earth', 2));
    const expectSlack = (...wanted) =>
      slack(abacus, 2, 'earth').forEach((pixels, at) => expect(pixels).to.be.closeTo(wanted[at], 1.5));
    await mouse.down(start);
    await mouse.move(below(start, -20));
    expectSlack(gap - 20, gap - 20, gap - 20, gap, gap);
    await mouse.move(below(start, -5));
    expectSlack(gap - 20, gap - 20, gap - 5, gap, gap);
    await mouse.move(below(start, -200));
    expectSlack(0, 0, 0, gap, gap);
    await mouse.move(below(start, 100));
    expectSlack(0, 0, gap, gap, gap);
    expect(abacus.value).to.equal('0');
    await mouse.up();
    expect(abacus.value).to.equal('2');
  });

  it('settles each bead at the nearer end', async () => {
    const abacus = await three();
    const pull = (index, rack, part) =>
      mouse.drag(bead(abacus, index, rack, 0), below(bead(abacus, index, rack, 0), part * gapOf(abacus)));
    await pull(1, 'earth', -0.4);
    await pull(2, 'earth', -0.6);
    await pull(1, 'heaven', 0.6);
    expect(worths(drawn(abacus))).to.eql([0, 5, 1]);
    expect(abacus.value).to.equal('51');
  });

  it('does not lag under a slow transition from the page, and slides on from where it is let go', async () => {
    const abacus = await mount(
      '<style>::part(bead) { transition: transform 1000s }</style><suan-pan columns="3"></suan-pan>',
    );
    const held = bead(abacus, 2, 'earth', 0);
    const goal = below(held, -0.7 * gapOf(abacus));
    await mouse.down(middleOf(held));
    await mouse.move(goal);
    // Long enough for the animation on a held bead to take effect, if it were running.
    await aTimeout(1300);
    expect(middleOf(held).y).to.be.closeTo(goal.y, 1.5);
    await mouse.up();
    expect(middleOf(held).y).to.be.closeTo(goal.y, 1.5);
    expect(held.getAnimations().map((each) => each.transitionProperty)).to.eql(['transform']);
    expect(abacus.value).to.equal('1');
  });

  it('never suspends a bead', async () => {
    const abacus = await three('value="5"');
    const top = bead(abacus, 2, 'heaven', 1);
    await mouse.drag(top, below(top, gapOf(abacus) / 2));
    expect(abacus.beads[2].heaven).to.be.oneOf([1, 2]);
  });

  it('released outside the window leaves no bead stuck to the pointer', async function () {
    const abacus = await three();
    const start = middleOf(bead(abacus, 2, 'earth', 1));
    await mouse.down(start);
    // Only Chromium's driver lets the pointer leave the window.
    await mouse.move({ x: start.x, y: 'chrome' in window ? -40 : 0 });
    await mouse.up();
    await mouse.move(below(start, 30));
    expect(worths(drawn(abacus))).to.eql([0, 0, 2]);
    expect(abacus.value).to.equal('2');
  });

  const interruptions = {
    Escape: () => press('Escape'),
    'a write to its rack': (abacus) => (abacus.value = 1),
    readonly: (abacus) => (abacus.readOnly = true),
    'a change of frame': (abacus) => (abacus.frame = '1/4'),
    'a move in the document': (abacus) => abacus.parentNode.append(abacus),
    'the window losing focus': () => dispatchEvent(new Event('blur')),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`is called off by ${name}`, async () => {
      const abacus = await three();
      const events = listen(abacus, 'input');
      const start = middleOf(bead(abacus, 2, 'earth', 3));
      await mouse.down(start);
      await mouse.move(below(start, -60));
      await interrupt(abacus);
      await mouse.move(below(start, -70));
      expect(drawn(abacus)).to.eql(abacus.beads);
      await mouse.up();
      expect(abacus.value).to.be.oneOf(['0', '1']);
      expect(events).to.eql([]);
    });
  }

  it('survives a write that leaves its rack alone', async () => {
    const abacus = await three();
    const start = middleOf(bead(abacus, 2, 'earth', 1));
    await mouse.down(start);
    await mouse.move(below(start, -60));
    abacus.value = 705;
    await abacus.updateComplete;
    await mouse.up();
    expect(abacus.value).to.equal('707');
  });

  for (const style of [
    'scale: 0.5',
    'zoom: 1.4',
    'rotate: 90deg',
    'rotate: 200deg',
    'transform: skewX(25deg)',
  ]) {
    it(`follows the pointer under ${style}`, async () => {
      const abacus = await mount(
        `<div style="width: 224px; margin: 50px 100px; ${style}"><suan-pan columns="3" value="300"></suan-pan></div>`,
      );
      // WebKit's boxes leave out the zoom.
      const zoom = abacus.currentCSSZoom ? 1 : Number(getComputedStyle(abacus.parentNode).zoom);
      const placeOf = (number) => {
        const { x, y } = middleOf(bead(abacus, 2, 'earth', number));
        return { x: zoom * x, y: zoom * y };
      };
      const [start, next] = [placeOf(1), placeOf(0)];
      const goal = { x: start.x + 0.8 * (next.x - start.x), y: start.y + 0.8 * (next.y - start.y) };
      await mouse.down(start);
      await mouse.move(goal);
      expect(Math.hypot(placeOf(1).x - goal.x, placeOf(1).y - goal.y)).to.be.below(2);
      await mouse.up();
      expect(abacus.value).to.equal('302');
    });
  }

  it('works after a hidden mount', async () => {
    const abacus = await mount('<div hidden><suan-pan columns="3"></suan-pan></div>');
    abacus.parentElement.hidden = false;
    await mouse.drag(bead(abacus, 2, 'earth', 3), below(bead(abacus, 2, 'earth', 3), -40));
    expect(abacus.value).to.equal('4');
  });
});

describe('the beam', () => {
  it('clears on a double click, takes the focus, and undo brings the beads back', async () => {
    const abacus = await three('value="804"');
    const events = listen(abacus, 'change');
    await mouse.click(part(abacus, 'beam'));
    await mouse.click(part(abacus, 'beam'));
    expect(abacus.value).to.equal('0');
    expect(events).to.have.length(1);
    expect(document.activeElement === abacus).to.equal(true);
    await press('Control+z');
    expect(abacus.value).to.equal('804');
  });

  it('ignores two clicks that are far apart in time', async () => {
    const abacus = await three('value="804"');
    await aTimeout(600);
    await mouse.click(part(abacus, 'beam'));
    await aTimeout(600);
    await mouse.click(part(abacus, 'beam'));
    expect(abacus.value).to.equal('804');
  });
});
