import { expect } from '@open-wc/testing';
import { pass, useFakeClock } from '../support/clock.js';
import { drillOf } from '../support/drill.js';
import { buttonOf, click, find, tutorOf } from '../support/lesson.js';
import { press, type } from '../support/person.js';
import { trainerOf } from '../support/trainer.js';

useFakeClock();

/** Gives a function that tells what a lesson and its abacus have announced since it was last called. */
function listenTo(lesson) {
  const heard = [];
  const regions = [lesson, lesson.abacus].flatMap(({ shadowRoot }) => [
    ...(shadowRoot?.querySelectorAll('[role=status], [aria-live]') ?? []),
  ]);
  for (const region of regions) {
    const note = () => {
      expect(region.children).to.have.length(0);
      if (region.textContent) heard.push(region.textContent.trim());
    };
    new MutationObserver(note).observe(region, { childList: true, characterData: true, subtree: true });
  }
  return async (milliseconds = 300) => {
    await lesson.updateComplete;
    await pass(milliseconds);
    return heard.splice(0);
  };
}

const KEYS = 'R repeats the problem. N reads its next row, and P the one before.';

describe('what a drill announces', () => {
  it('is each sum in order, with the last mark before it, and the right answer after a wrong one #slow', async () => {
    const drill = await drillOf('problems="25 + 13 - 7; 1,200 + 5; 3 * 4"');
    const heard = listenTo(drill);
    await click(drill, 'Start');
    expect(await heard()).to.eql([`Problem 1 of 3. 25. plus 13. minus 7. ${KEYS}`]);
    await type('31');
    expect(await heard()).to.eql(['Total 31.']);
    await press('Enter');
    expect(await heard()).to.eql(['31. Right! Problem 2 of 3. 1200. plus 5.']);
    await press('9', 'Enter');
    expect(await heard()).to.eql(['The answer is 1205. Your answer was 9.']);
    drill.finish();
    expect(await heard()).to.eql(['Time taken: 0:01.']);
  });

  for (const answerBy of ['beads', 'keypad']) {
    it(`is the sum again, or one row at a time, with no key going to the ${answerBy}`, async () => {
      const drill = await drillOf(`problems="25 + 13 - 7" answer-by="${answerBy}"`);
      const heard = listenTo(drill);
      await click(drill, 'Start');
      await type('3');
      await heard();
      const rows = [];
      for (const key of ['n', 'n', 'n', 'n', 'p', 'r']) {
        await press(key);
        rows.push(...(await heard()));
      }
      expect(rows.slice(0, 5)).to.eql(['25.', 'plus 13.', 'minus 7.', 'minus 7.', 'plus 13.']);
      expect(rows[5]).to.match(/^Problem 1 of 1. 25. plus 13. minus 7. /);
      await press('1', 'Enter');
      expect(drill.results[0].given).to.equal('31');
    });
  }

  it('is each mark, though two answers running are the same #slow', async () => {
    const drill = await drillOf('problems="1 + 2; 2 + 1; 4 + 4"');
    const heard = listenTo(drill);
    await click(drill, 'Start');
    await press('3', 'Enter');
    await heard();
    await press('3', 'Enter');
    expect(await heard()).to.eql(['3. Right! Problem 3 of 3. 4. plus 4.']);
  });

  it('keeps the keys for the first problem, if the pupil tabs past the keypad to Start', async () => {
    const drill = await drillOf('problems="1 + 2" answer-by="keypad"');
    const heard = listenTo(drill);
    find(drill, '.keypad input').focus();
    expect(await heard()).to.eql([]);
    await click(drill, 'Start');
    expect(await heard()).to.eql([`Problem 1 of 1. 1. plus 2. ${KEYS}`]);
  });

  it('is not hidden from Orca by the removal of the button that the focus leaves for the keypad', async () => {
    const drill = await drillOf('problems="1 + 2" answer-by="keypad"');
    const start = buttonOf(drill, 'Start');
    await click(drill, 'Start');
    expect([drill.shadowRoot.activeElement.localName, start.isConnected]).to.eql(['input', true]);
  });

  it('is a refusal, once', async () => {
    const drill = await drillOf('problems="1 + 2"');
    const heard = listenTo(drill);
    await click(drill, 'Start');
    await heard();
    await type('123456');
    expect([await heard(), drill.abacus.validity.valid]).to.eql([[drill.abacus.validationMessage], false]);
  });
});

describe('what a trainer announces', () => {
  it('is the question, a hint with its rule each time it is asked for, and the mark with nothing over it', async () => {
    const trainer = await trainerOf('problems="4; 8 + 7"');
    const heard = listenTo(trainer);
    trainer.abacus.focus();
    expect(await heard()).to.eql([`Set 4. ${KEYS}`]);
    for (let times = 0; times < 2; times++) {
      trainer.hint();
      expect(await heard()).to.eql([
        'plus 4. Set 4. There is room for 4: move its beads to the beam. Thumb: 4 earth beads up, ones.',
      ]);
    }
    await type('4');
    expect(await heard(3000)).to.eql(['4. Right! 5 points.', '8 plus 7 equals.']);
  });

  it('has a rule made right by the finger buttons of a screen reader on a touch screen', async () => {
    const trainer = await trainerOf('problems="14 + 1"');
    const push = async (name, times = 1) => {
      for (let count = 0; count < times; count++) {
        buttonOf(trainer, name).click();
        await trainer.updateComplete;
      }
    };
    const choose = (place) => {
      Object.assign(find(trainer, '.fingers select'), { value: place }).dispatchEvent(new Event('change'));
      return trainer.updateComplete;
    };
    await choose('tens');
    await push('Thumb: 1 earth bead up, tens');
    await choose('ones');
    await push('Index finger: 1 earth bead down, ones');
    await push('Thumb: 1 earth bead up, ones', 4);
    await push('Middle finger: 1 heaven bead down, ones');
    await push('Index finger: 1 earth bead down, ones', 4);
    expect([trainer.score, trainer.ruleStats['add-five-1']]).to.eql([10, { right: 1, missed: 0 }]);
  });
});

describe('what a tutor announces', () => {
  it('is each step, though its card is the same as the last', async () => {
    const tutor = await tutorOf('1 + 1 + 1');
    const heard = listenTo(tutor);
    tutor.step = 1;
    const card = await heard();
    tutor.step = 2;
    expect([card.length, await heard()]).to.eql([1, card]);
  });

  it('is only the strokes that are left, in the middle of a step', async () => {
    const tutor = await tutorOf('4 + 3', 'practice');
    const heard = listenTo(tutor);
    tutor.abacus.focus();
    await type('4');
    await heard();
    await press('PageDown');
    expect(await heard()).to.eql(['Index finger: 2 earth beads down, ones.']);
  });

  for (const [lang, rhymes] of [
    ['en', 0],
    ['zh', 1],
  ]) {
    it(`in ${lang} is each card once, with ${rhymes ? 'its rhyme and no pinyin' : 'no rhyme'}`, async () => {
      const tutor = await tutorOf('4 + 3', `lang="${lang}"`);
      const heard = listenTo(tutor);
      tutor.step = 1;
      const [card, ...others] = await heard();
      expect([others, card.split('三下五去二').length - 1, /ā/.test(card)]).to.eql([[], rhymes, false]);
      expect(card).to.match(rhymes ? /^加 3 等于 加 5 减 2/ : /^plus 3 equals plus 5 minus 2\. Add 3\. /);
    });
  }
});

describe('a pupil who works by keys', () => {
  it('types a whole number in the next problem, after pushing beads on a chosen column #slow', async () => {
    const drill = await drillOf('problems="40 + 30; 2 + 5"');
    await click(drill, 'Start');
    await press('ArrowLeft', 'PageDown', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Enter');
    await press('7', 'Enter');
    expect(drill.results.map(({ given }) => given)).to.eql(['70', '7']);
  });

  it('hears no old mark after a refusal, the problem again from Next, and the last mark #slow', async () => {
    const drill = await drillOf('problems="4 + 3; 20 + 1; 2 + 2" answer-by="keypad"');
    const heard = listenTo(drill);
    await click(drill, 'Start');
    await press('7', 'Enter', 'Enter');
    await heard();
    await press('9');
    expect(await heard()).to.eql([]);
    await press('Enter');
    await heard();
    await press('r', '5');
    expect((await heard())[0]).to.contain('20. plus 1.');
    await press('Enter');
    await heard();
    await press('4', 'Enter');
    expect((await heard())[0]).to.match(/^4\. Right! Time taken/);
  });

  it('is not told of keys for rows that cannot be read again', async () => {
    const drill = await drillOf('problems="14 + 3" present="flash"');
    const heard = listenTo(drill);
    await click(drill, 'Start');
    expect(await heard()).to.eql(['Problem 1 of 1. Watch!']);
  });
});
