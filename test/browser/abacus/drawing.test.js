import { expect, nextFrame } from '@open-wc/testing';
import { bead, beadsIn, columnsOf, drawn, listen, mount, part, warnings, worths } from '../support/abacus.js';
import { boxOf, screenshot } from '../support/page.js';
import { heard, inChromium, middleOf, mouse } from '../support/person.js';

const textsOf = (abacus, row) =>
  [...abacus.shadowRoot.querySelectorAll(`${row} div`)].map((cell) => cell.textContent);

describe('size', () => {
  it('fits 13 columns in 320 px, with a margin, and keeps its proportions', async () => {
    const abacus = await mount('<div><suan-pan columns="13"></suan-pan></div>');
    const shape = () => boxOf(part(abacus, 'frame')).height / boxOf(part(abacus, 'frame')).width;
    const wide = shape();
    abacus.parentElement.style.width = '288px';
    expect(boxOf(part(abacus, 'frame')).width).to.be.closeTo(288, 0.5);
    expect(shape()).to.be.closeTo(wide, 0.005);
  });

  for (const layout of ['display: flex', 'display: grid', 'display: inline-block', 'position: absolute']) {
    it(`takes its natural width in ${layout}`, async () => {
      const abacus = await mount(`<div style="${layout}"><suan-pan columns="3"></suan-pan></div>`);
      expect(boxOf(part(abacus, 'frame')).width).to.be.closeTo(4 * 56, 0.5);
    });
  }

  it('scrolls inside itself below its minimum size, showing the units first', async () => {
    const abacus = await mount('<div style="width: 300px"><suan-pan columns="100"></suan-pan></div>');
    expect(abacus.parentElement.scrollWidth).to.equal(300);
    const unit = boxOf(columnsOf(abacus).at(-1));
    expect(unit.width).to.be.closeTo(20, 0.5);
    expect(unit.right).to.be.within(boxOf(abacus).left, boxOf(abacus).right);
  });

  for (const style of ['', 'scale: 0.5', 'zoom: 1.5', 'rotate: 180deg']) {
    it(`scrolls a lit column and both its neighbours into view under [${style}]`, async () => {
      const abacus = await mount(
        `<div style="width: 300px; ${style}"><suan-pan columns="100"></suan-pan></div>`,
      );
      for (const column of [10, 80, 40]) {
        abacus.highlight = [{ column }];
        await abacus.updateComplete;
        for (const near of columnsOf(abacus).slice(column - 1, column + 2)) {
          expect(middleOf(near).x, `column ${column}`).to.be.within(boxOf(abacus).left, boxOf(abacus).right);
        }
      }
    });
  }

  it('never mirrors', async () => {
    const abacus = await mount('<div dir="rtl"><suan-pan columns="2" show-digits></suan-pan></div>');
    for (const [first, second] of [columnsOf(abacus), abacus.shadowRoot.querySelectorAll('.digits div')]) {
      expect(middleOf(first).x).to.be.below(middleOf(second).x);
    }
  });

  it('can be hidden', async () => {
    expect(boxOf(await mount('<suan-pan hidden></suan-pan>')).height).to.equal(0);
  });
});

describe('readouts', () => {
  it('show the total, digits and places in the frame’s base', async () => {
    const abacus = await mount(
      '<suan-pan base="hex" columns="4" decimals="1" value="255.5" show-value show-digits show-places></suan-pan>',
    );
    expect(part(abacus, 'value').textContent).to.equal('FF.8');
    expect(textsOf(abacus, '.digits')).to.eql(['0', 'F', 'F', '8']);
    expect(textsOf(abacus, '.places')).to.eql(['256', '16', '1', '16⁻¹']);
  });

  it('wrap a long total between its groups', async () => {
    const abacus = await mount(
      `<suan-pan style="width: 300px" columns="25" value="${'8'.repeat(25)}" show-value></suan-pan>`,
    );
    const groups = [...part(abacus, 'value').children];
    expect(groups.map((group) => group.getClientRects().length)).to.eql(Array(9).fill(1));
    expect(groups.at(-1).offsetTop).to.be.above(groups[0].offsetTop);
  });

  it('line up with the columns, as does the legend', async () => {
    const abacus = await mount('<suan-pan columns="4" show-digits><div slot="legend">x</div></suan-pan>');
    const columns = columnsOf(abacus);
    abacus.shadowRoot
      .querySelectorAll('.digits div')
      .forEach((digit, at) => expect(middleOf(digit).x).to.be.closeTo(middleOf(columns[at]).x, 0.5));
    expect(boxOf(abacus.firstElementChild).left).to.be.closeTo(boxOf(columns[0]).left, 0.5);
    expect(boxOf(abacus.firstElementChild).right).to.be.closeTo(boxOf(columns[3]).right, 0.5);
  });

  inChromium('paint the unit column’s mark over the beam #slow', async () => {
    const abacus = await mount('<suan-pan columns="2"></suan-pan>');
    const { y } = middleOf(part(abacus, 'beam'));
    const [tens, ones] = columnsOf(abacus).map((column) => middleOf(column).x);
    const pixelAt = await screenshot();
    expect([tens, ones].map((x) => pixelAt({ x, y })[1] > 200)).to.eql([false, true]);
  });

  it('mark the unit column, and every third from it', async () => {
    const abacus = await mount('<suan-pan columns="8" decimals="3"></suan-pan>');
    const middles = columnsOf(abacus).map((column) => Math.round(middleOf(column).x));
    const marked = (name) =>
      [...abacus.shadowRoot.querySelectorAll(name)].map((mark) =>
        middles.indexOf(Math.round(middleOf(mark).x)),
      );
    expect([marked('.mark'), marked('.unit')]).to.eql([[1, 4, 7], [4]]);
  });
});

describe('far down a crowded page #slow', () => {
  const farDown = (frame) =>
    mount(
      `<p style="height: 5000px"></p><suan-pan columns="3" value="804" frame="${frame}"></suan-pan>${'<suan-pan columns="1" readonly></suan-pan>'.repeat(40)}`,
    );

  for (const frame of ['2/5', '1/5', '1/4']) {
    it(`a ${frame} abacus already has the height that its beads will need`, async () => {
      const abacus = await farDown(frame);
      await nextFrame();
      await nextFrame();
      const { height } = boxOf(abacus);
      expect(columnsOf(abacus)[0].checkVisibility({ contentVisibilityAuto: true }), 'drawn').to.equal(false);
      abacus.scrollIntoView();
      await nextFrame();
      await nextFrame();
      expect(boxOf(abacus).height).to.equal(height);
      expect(boxOf(bead(abacus, 1, 'earth', 3).parentNode).bottom).to.be.closeTo(
        boxOf(part(abacus, 'beam').parentNode).bottom,
        1,
      );
      expect(worths(drawn(abacus))).to.eql([8, 0, 4]);
    });
  }

  inChromium('an abacus is still heard', async () => {
    await farDown('2/5');
    await nextFrame();
    expect((await heard()).filter(({ role }) => role === 'slider').map(({ value }) => value)).to.eql([
      8, 0, 4,
    ]);
  });
});

it('draws an abacus that is far down an ordinary page, as a full-page screenshot needs', async () => {
  const abacus = await mount('<p style="height: 5000px"></p><suan-pan></suan-pan>');
  await nextFrame();
  await nextFrame();
  expect(columnsOf(abacus)[0].checkVisibility({ contentVisibilityAuto: true })).to.equal(true);
});

describe('theming', () => {
  it('reaches every part, and beads by rack and by count', async () => {
    const abacus = await mount(`<suan-pan value="6" show-value></suan-pan><style>
      ::part(frame), ::part(beam), ::part(column), ::part(value), ::part(bead) { order: 1 }
      ::part(bead heaven) { order: 2 }
      ::part(bead earth counted) { order: 3 }
    </style>`);
    const parts = ['frame', 'beam', 'column', 'value'].map((name) => part(abacus, name));
    const beads = [bead(abacus, -1, 'earth', 1), bead(abacus, -1, 'heaven', 0), bead(abacus, -1, 'earth', 0)];
    expect([...parts, ...beads].map((element) => getComputedStyle(element).order).join('')).to.equal(
      '1111123',
    );
  });

  it('takes colours from custom properties', async () => {
    const abacus = await mount(`<suan-pan value="1" style="--suan-pan-frame-color: #001;
      --suan-pan-bead-color: #002; --suan-pan-counted-color: #003"></suan-pan>`);
    const painted = [part(abacus, 'frame'), bead(abacus, -1, 'earth', 1), bead(abacus, -1, 'earth', 0)];
    expect(painted.map((element) => getComputedStyle(element).backgroundColor)).to.eql(
      [17, 34, 51].map((blue) => `rgb(0, 0, ${blue})`),
    );
  });
});

describe('under a strict content security policy', () => {
  it('draws and works with no violation', async () => {
    const frame = await mount('<iframe width="600" height="400"></iframe>', 'iframe');
    await new Promise((resolve) =>
      Object.assign(frame, { onload: resolve, src: '/test/browser/pages/strict.html' }),
    );
    const violations = listen(frame.contentDocument, 'securitypolicyviolation');
    frame.contentDocument.body.innerHTML =
      '<suan-pan columns="3" value="804" show-digits show-value></suan-pan>';
    const abacus = frame.contentDocument.querySelector('suan-pan');
    abacus.highlight = [{ column: 1, rack: 'earth', to: 1 }];
    await abacus.updateComplete;
    expect(worths(drawn(abacus))).to.eql([8, 0, 4]);
    const { x, y } = middleOf(bead(abacus, 1, 'earth', 0));
    await mouse.click({ x: x + boxOf(frame).x + 2, y: y + boxOf(frame).y + 2 });
    await nextFrame();
    expect([abacus.value, violations.length]).to.eql(['814', 0]);
  });
});

describe('a column alone', () => {
  const countedIn = (column) =>
    ['heaven', 'earth'].map(
      (rack) => beadsIn(column, rack).filter((each) => each.hasAttribute('counted')).length,
    );

  it('draws its attributes with light beads, and reports a gesture without obeying it', async () => {
    const column = await mount('<abacus-column heaven="1" earth="3"></abacus-column>', 'abacus-column');
    const events = listen(column.parentNode, 'bead-move');
    expect(beadsIn(column, 'earth')[0].shadowRoot).to.equal(null);
    await mouse.click(beadsIn(column, 'earth')[1]);
    expect(events.map(({ detail }) => detail)).to.eql([{ rack: 'earth', from: 3, to: 1 }]);
    expect(countedIn(column)).to.eql([1, 3]);
    await Object.assign(column, { earth: 1 }).updateComplete;
    expect(countedIn(column)).to.eql([1, 1]);
  });

  it('names a count that its frame lacks', async () => {
    const column = await mount('<abacus-column earth="5" frame="1/4"></abacus-column>', 'abacus-column');
    expect(countedIn(column)).to.eql([0, 0]);
    expect(warnings[0]).to.contain('earth got “5”').and.contain('0 to 4');
  });
});
