import { expect } from '@open-wc/testing';
import { listen } from '../support/abacus.js';
import { boxIn, drillOf, marksOf } from '../support/drill.js';
import { buttonOf, click, problemIn, said, textsIn, until } from '../support/lesson.js';
import { jump, pass, useFakeClock } from '../support/clock.js';
import { type } from '../support/person.js';

useFakeClock();

const KEY = 'drill-test';
const stored = (attributes) => drillOf(`storage-key="${KEY}" answer-by="keypad" ${attributes}`);
const fixture = async (name) => (await fetch(`/test/data/${name}.json`)).text();

async function reloaded(drill) {
  const attributes = [...drill.attributes].map(({ name, value }) => `${name}="${value}"`).join(' ');
  drill.remove();
  return drillOf(attributes);
}

describe('a drill with a storage key', () => {
  afterEach(() => localStorage.removeItem(KEY));

  it('loses no answer at a reload, and gives no time back', async () => {
    const before = await stored('test time-limit="600"');
    before.start();
    before.submit(before.problem.answer);
    jump(290_000);
    const after = await reloaded(before);
    expect([after.list, after.results, after.problem]).to.eql([before.list, before.results, before.list[1]]);
    expect(textsIn(after, '.clock')[0]).to.match(/^5:(10|0\d)$/);
  });

  it('is over if the time ran out meanwhile, and says so once', async () => {
    const first = await stored('test time-limit="600"');
    const events = listen(document, 'drill-complete');
    first.start();
    jump(601_000);
    const second = await reloaded(first);
    await until(() => textsIn(second, 'h2').length > 0);
    const third = await reloaded(second);
    expect([textsIn(third, 'h2'), events.length]).to.eql([['0 of 10 right'], 1]);
  });

  it('comes back to a mark that was on show, and does not count the time away', async () => {
    const first = await stored('problems="1 + 2; 3 + 4"');
    first.start();
    first.submit('4');
    const second = await reloaded(first);
    expect(said(second)).to.contain('The answer is 3.');
    second.next();
    jump(9000_000);
    const third = await reloaded(second);
    third.submit('7');
    expect(third.results[1].ms).to.be.below(1_000_000);
  });

  it('waits for the pupil before it flashes again', async () => {
    const first = await stored('present="flash" test');
    first.start();
    expect(buttonOf(await reloaded(first), 'Go on')).to.exist;
  });

  it('follows itself in another tab, and leaves another drill’s answers alone', async () => {
    const [one, twin, other] = [
      await stored('problems="1 + 2; 3 + 4"'),
      await stored('problems="1 + 2; 3 + 4"'),
      await stored('problems="9 - 1; 8 - 1"'),
    ];
    one.start();
    other.start();
    one.submit('3');
    other.submit('8');
    twin.submit('7');
    expect([marksOf(await reloaded(one)), marksOf(await reloaded(other))]).to.eql([
      ['3 true', '7 true'],
      ['8 true'],
    ]);
  });

  it('gives no answer to a problem that another tab has gone on to', async () => {
    const drill = await stored('problems="1 + 2; 3 + 4; 5 + 6"');
    await click(drill, 'Start');
    await type('3');
    const twin = await stored('problems="1 + 2; 3 + 4; 5 + 6"');
    // The pupil presses Enter before this tab hears of the other's answer.
    twin.submit('3');
    boxIn(drill).dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, composed: true }));
    await drill.updateComplete;
    expect([marksOf(drill), boxIn(drill).value]).to.eql([['3 true'], '']);
  });

  it('starts afresh when another tab clears the storage', async () => {
    const drill = await stored('problems="1 + 2; 3 + 4"');
    drill.start();
    drill.submit('3');
    drill.parentNode.appendChild(document.createElement('iframe')).contentWindow.localStorage.clear();
    await until(() => buttonOf(drill, 'Start'));
    expect([drill.results, localStorage.getItem(KEY)]).to.eql([[], null]);
  });

  it('goes on counting down after the clock is set back', async () => {
    const drill = await stored('test time-limit="60"');
    drill.start();
    await pass(10_000);
    jump(-3_600_000);
    await pass(5000);
    expect(textsIn(drill, '.clock')[0]).to.match(/^0:4[56]$/);
  });

  it('shows old answers unmarked if their list now gives another number of problems', async () => {
    localStorage.setItem(KEY, (await fixture('drill-v1')).replace('1 + 2; 3 + 4', '25 - 12'));
    expect(problemIn(await stored('problems="25 - 12"'))).to.contain('not marked: 3; –');
  });

  it('opens version 1', async () => {
    localStorage.setItem(KEY, await fixture('drill-v1'));
    const graded = await stored('grade="flash-10" test');
    expect(graded.results.map(({ correct }) => correct)).to.eql([true, false, ...Array(8).fill(true)]);
    expect(textsIn(graded, '.score')[0]).to.contain('Passed!').and.contain('Extra time: × 2');
    const own = await stored('problems="1 + 2; 3 + 4"');
    expect([marksOf(own), own.problem.text]).to.eql([['3 true'], '3 + 4']);
  });

  for (const [name, textOf] of Object.entries({
    'a page’s own text': () => 'dark',
    'a newer version': () => '{"format":"suan-pan-drill","version":2,"drills":{}}',
    'a damaged entry': async () => (await fixture('drill-v1')).replace(/"at": 1,/, '"at": 7,'),
  })) {
    it(`works on, and does not write over ${name} #slow`, async () => {
      const text = await textOf();
      localStorage.setItem(KEY, text);
      const drill = await stored('problems="1 + 2; 3 + 4"');
      drill.start();
      drill.submit('3');
      expect([marksOf(drill), localStorage.getItem(KEY)]).to.eql([['3 true'], text]);
      expect(problemIn(drill)).to.contain('Answers are not being saved');
    });
  }

  for (const method of ['getItem', 'setItem']) {
    it(`works on when ${method}() is refused`, async () => {
      const real = Storage.prototype[method];
      const drill = await stored('problems="1 + 2; 3 + 4; 5 + 6"');
      drill.start();
      Storage.prototype[method] = () => {
        throw new DOMException('Refused');
      };
      try {
        drill.submit('3');
        drill.submit('7');
        await drill.updateComplete;
        expect([marksOf(drill), problemIn(drill)]).to.eql([
          ['3 true', '7 true'],
          'Answers cannot be saved in this browser.',
        ]);
      } finally {
        Storage.prototype[method] = real;
      }
    });
  }
});
