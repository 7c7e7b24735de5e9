import { aTimeout, expect } from '@open-wc/testing';
import { watchBackground } from '../support/background.js';
import { drillOf, started } from '../support/drill.js';
import { click, find } from '../support/lesson.js';
import { boxOf, deckAround, fontSizeOf, isInside, screenBox, tooNewIn, useScreen } from '../support/page.js';
import { heard, inChromium, press } from '../support/person.js';

describe('the drill on a screen', () => {
  for (const [width, height, attributes, leastFont] of [
    [320, 660, 'answer-by="keypad"', 16],
    [320, 580, 'answer-by="keypad"', 14],
    [360, 660, '', 16],
    [740, 360, 'fit="contain" style="width: 720px; height: 340px"', 12],
    [1920, 1080, 'fit="contain" answer-by="keypad" style="width: 1900px; height: 1060px"', 60],
  ]) {
    inChromium(
      `has ten rows of ten digits and every control in view at ${width} × ${height} #slow`,
      async () => {
        await useScreen(width, height);
        const drill = await started(`grade="kyu-1" test ${attributes}`);
        expect(isInside(boxOf(find(drill, '.sum')), boxOf(find(drill, '.asked')))).to.equal(true);
        expect(fontSizeOf(find(drill, '.sum'))).to.be.at.least(leastFont);
        for (const each of drill.shadowRoot.querySelectorAll('[part=button], suan-pan, .card, .clock')) {
          expect(isInside(boxOf(each), screenBox()), each.outerHTML.slice(0, 80)).to.equal(true);
        }
      },
    );
  }

  inChromium('keeps its buttons in view when a paper goes from sums to quotients', async () => {
    await useScreen(360, 640);
    const drill = await started('grade="kyu-8" test');
    while (!drill.problem.text.includes('÷')) drill.skip();
    await drill.updateComplete;
    expect(isInside(boxOf(find(drill, '.actions')), screenBox())).to.equal(true);
  });

  inChromium('scrolls back to the first row, and to the score, on a screen that is too low', async () => {
    await useScreen(640, 320);
    const drill = await started('rows="10" count="1" answer-by="keypad"');
    expect(boxOf(find(drill, '.sum')).top).to.be.at.least(-1);
    await click(drill, 'Skip');
    expect(boxOf(find(drill, 'h2')).top).to.be.at.least(-1);
  });

  inChromium('gives a short sum the spare height beside the abacus', async () => {
    await useScreen(740, 360);
    const drill = await started('fit="contain" style="width: 720px; height: 340px"');
    expect(fontSizeOf(find(drill, '.sum'))).to.be.at.least(22);
  });

  for (const attributes of ['', 'fit="contain" style="width: 720px; height: 340px"']) {
    it(`lets no notices cover the results or spill out, with [${attributes}]`, async () => {
      const drill = await started(`interval="1" count="0" rows="1" time-factor="0" ${attributes}`);
      expect(isInside(boxOf(find(drill, '.notices')), boxOf(drill))).to.equal(true);
      drill.finish();
      await drill.updateComplete;
      expect(boxOf(find(drill, '.notices')).bottom).to.be.at.most(boxOf(find(drill, '.summary')).top);
      expect(find(drill, '.notices').getAttribute('tabindex')).to.equal('0');
    });
  }

  for (const answerBy of ['beads', 'keypad']) {
    it(`keeps one size and passes axe in each phase, with the ${answerBy} #slow`, async () => {
      const drill = await drillOf(`problems="1 + 2; 30 + 4 + 5" time-limit="600" answer-by="${answerBy}"`);
      const { width, height } = boxOf(drill);
      for (const act of [() => {}, () => drill.start(), () => drill.submit('4'), () => drill.finish()]) {
        act();
        await drill.updateComplete;
        expect(boxOf(drill)).to.include({ width, height });
        await expect(drill).to.be.accessible();
      }
      expect(tooNewIn(drill)).to.eql([]);
    });
  }

  inChromium('tells a screen reader the rows with their signs, the clock and the box', async () => {
    await started('problems="34 + 13 - 26" time-limit="600" answer-by="keypad"');
    const names = (await heard())
      .map(({ role, name }) => (role === 'StaticText' ? name : `${role}: ${name}`))
      .join(' ');
    for (const text of ['34 + 13 −26', 'timer: Time left', 'textbox: Your answer', 'Problem 1 of 1']) {
      expect(names.replace(/\s+/g, ' ')).to.contain(text);
    }
  });

  it('keeps its keys from a slide deck', async () => {
    const drill = await started('problems="1 + 2" answer-by="keypad"');
    const heardByDeck = deckAround(drill);
    await press('3', 'ArrowLeft', 'Enter');
    expect([drill.results.length, heardByDeck()]).to.eql([1, []]);
  });
});

describe('the drill’s timers', () => {
  const { timers } = watchBackground('');

  it('run only while a time limit does #slow', async () => {
    const drill = await drillOf('problems="1 + 2" time-limit="600"');
    const counts = [];
    const others = timers.size;
    for (const act of [
      () => {},
      () => drill.start(),
      () => drill.finish(),
      () => drill.start(),
      () => drill.remove(),
    ]) {
      act();
      // The announcer waits a moment before it speaks.
      await aTimeout(300);
      counts.push(timers.size - others);
    }
    expect(counts).to.eql([0, 1, 0, 1, 0]);
  });
});
