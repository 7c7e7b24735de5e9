import { expect } from '@open-wc/testing';
import { bead } from '../support/abacus.js';
import { pass, useFakeClock, withTimePassing } from '../support/clock.js';
import { buttonOf, find } from '../support/lesson.js';
import { boxOf, isInside, screenBox, tooNewIn, useScreen } from '../support/page.js';
import { inChromium } from '../support/person.js';
import { alone, answer, courseOf, guided } from './support.js';

useFakeClock();

const beadOf = ({ abacus }) => boxOf(bead(abacus, 0, 'earth', 0));

function expectRoomForFingers(course) {
  expect(beadOf(course).width, 'a bead').to.be.at.least(43.95);
  for (const button of course.shadowRoot.querySelectorAll('.unit button')) {
    const box = boxOf(button);
    expect(Math.min(box.width, box.height), button.textContent).to.be.at.least(43.95);
    expect(isInside(box, screenBox()), button.textContent).to.equal(true);
  }
  expect(document.documentElement.scrollWidth).to.be.at.most(innerWidth);
}

describe('the layout', () => {
  for (const [width, height, frame] of [
    [320, 568, '3/5'],
    [568, 320, '2/5'],
  ]) {
    inChromium(`has room for fingers on three columns of ${frame}, at ${width} × ${height}`, async () => {
      await useScreen(width, height);
      const course = await alone(`unit="hundreds" frame="${frame}"`);
      expectRoomForFingers(course);
      await answer(course);
      expect(find(course, '.keys')).not.to.equal(null);
      expectRoomForFingers(course);
    });
  }

  inChromium('makes a soroban’s beads 44 px tall on the smallest phone', async () => {
    await useScreen(320, 568);
    expect(beadOf(await guided('unit="hundreds" frame="1/4"')).height).to.be.at.least(44);
  });

  it('moves neither the sum nor the beads when help comes', async () => {
    const course = await alone('unit="add-five-4" style="width: 304px"');
    const places = () => ['.expression', '.board', '.foot'].map((each) => boxOf(find(course, each)).toJSON());
    const before = places();
    course.hint();
    await course.updateComplete;
    expect(find(course, '.formula').textContent).to.include('+5');
    expect(places()).to.eql(before);
  });

  it('keeps “Once more” off the beads', async () => {
    const course = await guided('unit="head-ten" style="width: 304px"');
    await pass(4000);
    expect(boxOf(buttonOf(course, 'Once more')).bottom).to.be.at.most(boxOf(course.abacus).top + 4);
  });

  it('takes the page’s width when `fit` is set as a property', async () => {
    const course = await guided('unit="tens" style="height: 400px"');
    course.parentNode.style.width = '700px';
    expect(boxOf(course).width).to.equal(448);
    course.fit = 'contain';
    await course.updateComplete;
    expect(boxOf(find(course, '.lesson'))).to.include({ width: 700, height: 400 });
    expect(tooNewIn(course)).to.eql([]);
  });

  it('passes axe on the map, on the beads, and with keys on a dark page #slow', async () => {
    for (const open of [
      () => courseOf(),
      () => guided('unit="add-five-4"'),
      () => guided('unit="pairs-5" style="background: #111; color: #eee"'),
    ]) {
      const course = await open();
      await withTimePassing(expect(course).to.be.accessible());
      course.remove();
    }
  });
});
