import { expect, fixture } from '@open-wc/testing';
import { click, problemIn, until } from '../support/lesson.js';
import { answer, answerAndWait, trainerOf } from '../support/trainer.js';
import { useFakeClock } from '../support/clock.js';
import { mouse } from '../support/person.js';

useFakeClock();

const KEY = 'class-3b';
const VERSION_1 = await (await fetch('/test/data/progress-v1.json')).text();

const saving = (attributes = '') => trainerOf(`storage-key="${KEY}" ${attributes}`);
const stateOf = ({ mode, level, score, problem, abacus }) => ({
  mode,
  level,
  score,
  problem,
  tally: abacus.value,
});

const { getItem, setItem } = Storage.prototype;
afterEach(() => {
  Object.assign(Storage.prototype, { getItem, setItem });
  localStorage.clear();
});

describe('saved progress', () => {
  it('is not kept without a key', async () => {
    await answer(await trainerOf('mode="exercise"'));
    expect(localStorage.length).to.equal(0);
  });

  it('survives a reload, and wins over a mode, and over a level that has not changed #slow', async () => {
    const trainer = await saving('level="2"');
    await click(trainer, 'Exercises');
    trainer.level = 7;
    await answerAndWait(trainer);
    const state = stateOf(trainer);
    trainer.remove();
    expect(state).to.include({ mode: 'exercise', level: 7, score: 10 });
    expect(stateOf(await saving('mode="calculator" level="2"'))).to.eql(state);
    expect(stateOf(await saving('level="3"'))).to.include({ level: 3, score: 10 });
  });

  it('is not written by reading a property', async () => {
    const trainer = await trainerOf();
    trainer.storageKey = KEY;
    expect([trainer.score, trainer.ruleStats, localStorage.length]).to.eql([0, {}, 0]);
  });

  it('carries a seed’s problems on from where they were #slow', async () => {
    const [steady, before] = [
      await trainerOf('mode="exercise" seed="a"'),
      await saving('mode="exercise" seed="a"'),
    ];
    for (const trainer of [steady, steady, before]) await answerAndWait(trainer);
    before.remove();
    const after = await saving('seed="a"');
    await answerAndWait(after);
    expect(stateOf(after)).to.eql(stateOf(steady));
  });

  it('opens version 1 whole, with the hint that was taken', async () => {
    localStorage.setItem(KEY, VERSION_1);
    const problem = { text: '1,400 + 63', start: '1400', answer: '1463' };
    const [trainer, hex, list] = [
      await saving(),
      await saving('base="hex"'),
      await saving('problems="804; 36 + 75"'),
    ];
    expect(stateOf(trainer)).to.eql({ mode: 'exercise', level: 3, score: 125, problem, tally: '1400' });
    expect([hex.mode, hex.level, hex.problem.answer, list.problem.text, list.score]).to.eql([
      'calculator',
      10,
      '470',
      '36 + 75',
      10,
    ]);
    expect(JSON.parse(localStorage.getItem(KEY))).to.eql(JSON.parse(VERSION_1));
    await answer(trainer);
    expect(trainer.score).to.equal(130);
  });
});

describe('storage that fails', () => {
  for (const method of ['getItem', 'setItem']) {
    it(`in ${method} leaves the trainer working, and says so`, async () => {
      Storage.prototype[method] = () => {
        throw new DOMException('No', 'QuotaExceededError');
      };
      const trainer = await saving('mode="exercise" level="2"');
      await answerAndWait(trainer);
      await answer(trainer);
      expect([trainer.score, problemIn(trainer)]).to.eql([20, 'Progress cannot be saved in this browser.']);
    });
  }

  it('once it is full, does not go back to what it saved before', async () => {
    const trainer = await saving('mode="exercise" level="2"');
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    await answerAndWait(trainer);
    Storage.prototype.setItem = setItem;
    await answer(trainer);
    expect([trainer.score, problemIn(trainer), (await saving()).score]).to.eql([20, '', 20]);
  });

  for (const type of ['pagehide', 'visibilitychange']) {
    it(`once it has room again, is saved at ${type}`, async () => {
      const trainer = await saving('mode="exercise" level="2"');
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
      await answerAndWait(trainer);
      await trainer.updateComplete;
      Storage.prototype.setItem = setItem;
      document.dispatchEvent(new Event(type, { bubbles: true }));
      await null;
      expect(JSON.parse(localStorage.getItem(KEY)).games.decimal.score).to.equal(10);
    });
  }

  it('once a button on the page has cleared it, shows a fresh start at once', async () => {
    const trainer = await saving('mode="exercise" level="2"');
    await answerAndWait(trainer);
    const points = () => trainer.shadowRoot.querySelector('.bar').textContent;
    expect(points()).to.contain('10 points');
    const button = await fixture('<button>Reset</button>');
    button.addEventListener('click', () => localStorage.clear());
    await mouse.click(button);
    await trainer.updateComplete;
    expect(points()).to.match(/\b0 points/);
  });
});

describe('text that cannot be read', () => {
  const cases = {
    'is cut short': [VERSION_1.slice(0, 90), 'damaged'],
    'is empty': ['', 'damaged'],
    'is null': ['null', 'damaged'],
    'belongs to something else': ['{"theme":"dark"}', 'damaged'],
    'has a list for its games': ['{"version":1,"games":[]}', 'damaged'],
    'has a level that does not exist': [VERSION_1.replace('"level": 3', '"level": 99'), 'damaged'],
    'has a score that is text': [VERSION_1.replace('125', '"125"'), 'damaged'],
    'has a tally that is not its problem’s': [VERSION_1.replace('1400', '1401'), 'damaged'],
    'has a problem that cannot be worked': [VERSION_1.replace('+ 63', '+'), 'damaged'],
    'is from a newer version': ['{"version":99,"pupils":[]}', 'newer version'],
  };
  for (const [name, [text, cause]] of Object.entries(cases)) {
    it(`and ${name} is named, and left alone #slow`, async () => {
      localStorage.setItem(KEY, text);
      const trainer = await saving('mode="exercise"');
      await answer(trainer);
      expect([localStorage.getItem(KEY), trainer.score]).to.eql([text, 10]);
      expect(problemIn(trainer)).to.contain(cause);
    });
  }

  it('is left alone when it arrives later, and replaced when the user asks', async () => {
    const trainer = await saving('mode="exercise"');
    localStorage.setItem(KEY, '{"version":99}');
    await answer(trainer);
    expect(localStorage.getItem(KEY)).to.equal('{"version":99}');
    await click(trainer, 'Replace it');
    expect([problemIn(trainer), (await saving()).score]).to.eql(['', 10]);
  });
});

describe('two tabs', () => {
  it('add up their points, even if neither hears of the other #slow', async () => {
    const [first, second] = [await saving('mode="exercise" level="7"'), await saving()];
    for (const trainer of [first, first, second, first]) await answerAndWait(trainer);
    await click(second, 'Calculator');
    expect([first.score, second.score, (await saving()).score]).to.eql([40, 40, 40]);
  });

  it('follow each other', async () => {
    const trainer = await saving('mode="exercise"');
    const tab = trainer.parentNode.appendChild(document.createElement('iframe'));
    tab.contentWindow.localStorage.setItem(KEY, VERSION_1);
    await until(() => trainer.level === 3);
    expect([trainer.score, trainer.abacus.value]).to.eql([125, '1400']);
  });
});
