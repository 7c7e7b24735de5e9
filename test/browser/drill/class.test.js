import { expect } from '@open-wc/testing';
import { listen } from '../support/abacus.js';
import { pass, until, useFakeClock, withTimePassing } from '../support/clock.js';
import { asked, drillOf, started } from '../support/drill.js';
import { buttonOf, click, find, textsIn } from '../support/lesson.js';
import { boxOf, deckAround, fontSizeOf, isInside, useScreen } from '../support/page.js';
import { devTools, inChromium, middleOf, mouse, press } from '../support/person.js';

useFakeClock();

const KEY = 'class-test';
const THREE = 'negative problems="12.5 + 3.25 - 20; 3 + 4; 5 + 6"';
const forClass = (attributes) => started(`answer-by="class" ${attributes}`);
const revealed = (drill) => textsIn(drill, '.revealed .value')[0];
const placeOf = (drill, selector) => boxOf(find(drill, selector)).toJSON();
const isWhole = (drill) => isInside(placeOf(drill, '.sum'), placeOf(drill, '.screen'));

afterEach(() => localStorage.removeItem(KEY));

describe('a drill for a class', () => {
  it('goes by one key, and scores, times and saves nothing #slow', async () => {
    const drill = await forClass(`${THREE} test time-limit="5" storage-key="${KEY}"`);
    const events = listen(drill, 'drill-answer', 'drill-complete');
    const heardByDeck = deckAround(drill);
    await pass(6000);
    const seen = [];
    for (const key of ['Space', 'Enter', 'PageDown', 'PageUp', 'ArrowRight', 'ArrowDown']) {
      await press(key);
      seen.push(revealed(drill));
    }
    expect(seen).to.eql(['−4.25', undefined, '7', '7', undefined, '11']);
    drill.next();
    await press('PageDown');
    expect(events.map(({ type, detail }) => [type, detail.results])).to.eql([['drill-complete', []]]);
    expect([drill.problem, localStorage.getItem(KEY), heardByDeck()]).to.eql([undefined, null, []]);
    await press('Enter');
    expect(drill.problem).to.equal(drill.list[0]);
  });

  it('does not hold a form back', async () => {
    expect((await drillOf('answer-by="class" name="sums"')).checkValidity()).to.equal(true);
  });

  it('obeys the remote after a click on anything #slow', async () => {
    const drill = await forClass('seed="a"');
    drill.next();
    await click(drill, 'Running totals');
    await mouse.click(find(drill, '.totals'));
    await press('ArrowDown', 'Space');
    await click(drill, 'On the beads');
    await mouse.click(drill.abacus);
    await press('ArrowRight', 'PageDown');
    await click(drill, 'On the beads');
    await press('Space');
    expect([drill.list.indexOf(drill.problem), revealed(drill)]).to.eql([3, undefined]);
  });

  inChromium('takes a held key or a double click as one press', async () => {
    const drill = await forClass(THREE);
    const key = { key: 'PageDown', code: 'PageDown' };
    for (const autoRepeat of [false, true, true])
      await devTools('Input.dispatchKeyEvent', { type: 'keyDown', ...key, autoRepeat });
    await devTools('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
    expect(revealed(drill)).to.equal('−4.25');
    const point = middleOf(buttonOf(drill, 'Next'));
    for (const clickCount of [1, 2])
      for (const type of ['mousePressed', 'mouseReleased'])
        await devTools('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount });
    expect([drill.problem.answer, revealed(drill)]).to.eql(['7', undefined]);
  });

  it('reveals nothing before the last row, repeats, and keeps a fast pace small #slow', async () => {
    await useScreen(1024, 768);
    const drill = await forClass('present="flash" interval="400" problems="88 + 11; 88888 + 1"');
    await until(() => asked(drill) === '88');
    expect(boxOf(find(drill, '.flash')).height).to.be.above(innerHeight / 3);
    await press('PageDown');
    await until(() => asked(drill) === '?');
    await press('PageUp');
    await until(() => asked(drill) === '11');
    await until(() => asked(drill) === '?');
    await press('PageDown');
    expect(revealed(drill)).to.equal('99');
    find(drill, 'select').focus();
    await press('ArrowDown', 'ArrowRight');
    await until(() => asked(drill) === '88,888');
    const { width, height } = boxOf(find(drill, '.flash'));
    expect([drill.interval, width <= 240, height <= 90]).to.eql([300, true, true]);
  });

  for (const screen of [
    [1024, 768],
    [320, 600],
  ]) {
    it(`keeps the sum and the main button still, and the points in line, at ${screen.join(' × ')}`, async () => {
      await useScreen(...screen);
      const drill = await forClass(THREE);
      const places = () => ['.sum', '.actions'].map((selector) => placeOf(drill, selector));
      const before = places();
      expect(isWhole(drill)).to.equal(true);
      await press('Space');
      expect(places()).to.eql(before);
      await click(drill, 'Running totals');
      expect(textsIn(drill, '.totals bdi:last-child')).to.eql(['12.50', '15.75', '−4.25']);
      const ends = [...drill.shadowRoot.querySelectorAll('.totals bdi')].map((number) => {
        const range = new Range();
        range.selectNodeContents(number);
        return Math.round(boxOf(range).right);
      });
      expect(new Set(ends).size).to.equal(2);
      await click(drill, 'On the beads');
      expect([revealed(drill), placeOf(drill, '.actions')]).to.eql(['−4.25', before[1]]);
    });
  }

  inChromium('writes all of a long sum large', async () => {
    await useScreen(1024, 768);
    const drill = await forClass('seed="a" rows="15" digits="4"');
    expect(isWhole(drill)).to.equal(true);
    expect(fontSizeOf(find(drill, '.sum'))).to.be.above(50);
  });

  it('says the problem and the answer once, and passes axe #slow', async () => {
    const drill = await drillOf('answer-by="class" problems="3 + 4"');
    const said = [];
    const announcer = find(drill, '.announcer');
    new MutationObserver(() => said.push(announcer.textContent)).observe(announcer, { childList: true });
    for (const label of ['Start', 'Show the answer', 'Running totals', 'Running totals', 'Running totals']) {
      await click(drill, label);
      await pass(250);
    }
    expect(said).to.have.length(2);
    expect(said[0]).to.match(/3.+4/);
    expect(said[1]).to.include('7');
    await withTimePassing(expect(drill).to.be.accessible());
  });

  it("leaves a pupil's saved attempt as it was", async () => {
    const drill = await started(`problems="1 + 2; 3 + 4; 5 + 6" answer-by="keypad" storage-key="${KEY}"`);
    drill.submit('3');
    await pass(1000);
    const saved = localStorage.getItem(KEY);
    drill.answerBy = 'class';
    for (let count = 0; count < 7; count++) drill.next();
    await pass(1000);
    expect([drill.problem, localStorage.getItem(KEY)]).to.eql([undefined, saved]);
    drill.answerBy = 'keypad';
    await drill.updateComplete;
    expect([drill.problem.answer, drill.results.map(({ given }) => given)]).to.eql(['7', ['3']]);
  });
});
