import { expect } from '@open-wc/testing';
import { arrows, buttonOf, click, find, problemIn, said, shown, textsIn, until } from '../support/lesson.js';
import { listen, tap, warnings } from '../support/abacus.js';
import { press, type } from '../support/person.js';
import { answer, answerAndWait, trainerOf } from '../support/trainer.js';
import { pass, useFakeClock, withTimePassing } from '../support/clock.js';

useFakeClock();

const EVENTS = ['trainer-answer', 'trainer-level', 'trainer-complete'];
/** What the events told, but for the time and the rules, which have tests of their own. */
const told = (events) =>
  events.map(({ type, detail }) => [
    type,
    Object.fromEntries(Object.entries(detail).filter(([key]) => !['ms', 'missed'].includes(key))),
  ]);

describe('exercises', () => {
  it('rise a level after five typed answers, and tell the page #slow', async () => {
    const trainer = await trainerOf('mode="exercise" seed="a" level="2"');
    const events = listen(trainer.parentNode, ...EVENTS);
    const asked = [];
    for (let round = 0; round < 5; round++) {
      asked.push(trainer.problem);
      expect([trainer.abacus.value, textsIn(trainer, '.expression')]).to.eql([
        trainer.problem.start,
        [`${trainer.problem.text} = ?`],
      ]);
      await answerAndWait(trainer);
    }
    expect(told(events)).to.eql([
      ...asked.map((problem, index) => [
        'trainer-answer',
        { problem, assisted: false, score: 10 * (index + 1) },
      ]),
      ['trainer-level', { level: 3 }],
    ]);
    expect([trainer.level, trainer.score, trainer.problem.start]).to.eql([3, 50, asked[4].answer]);
    expect(said(trainer)).to.contain('Right! +10').and.contain('Level 3 · Heaven beads');
  });

  for (const attributes of [
    'base="hex" level="6"',
    'frame="1/4" level="13"',
    'frame="1/5" level="14"',
    'base="hex" level="15"',
  ]) {
    it(`can be done by following hints, with [${attributes}] #slow`, async () => {
      const trainer = await trainerOf(`mode="exercise" seed="a" ${attributes}`);
      const events = listen(trainer, 'trainer-answer');
      while (events.length === 0) {
        trainer.hint();
        await trainer.updateComplete;
        const [{ column, rack, from, to }] = trainer.abacus.highlight;
        await tap(trainer.abacus, column, rack, to > from ? to - 1 : to);
      }
      expect([events[0].detail.assisted, trainer.score, warnings]).to.eql([true, 5, []]);
    });
  }

  it('say where a dividend goes', async () => {
    const trainer = await trainerOf('problems="2432 ÷ 64" show-digits');
    expect(said(trainer)).to.contain('Set 2432 over the bracket');
    expect(textsIn(trainer, '.labels div')).to.eql(['2432']);
    expect(trainer.abacus.shadowRoot.querySelectorAll('.point')).to.have.length(0);
  });

  it('let the pupil pick a level by keyboard, which gives a class the same problems #slow', async () => {
    const [trainer, other] = [
      await trainerOf('mode="exercise" seed="a"'),
      await trainerOf('mode="exercise" seed="a" level="2"'),
    ];
    await answerAndWait(trainer);
    const events = listen(trainer, 'trainer-level');
    find(trainer, 'select').focus();
    await press('ArrowDown');
    expect([trainer.problem, trainer.score, told(events)]).to.eql([
      other.problem,
      10,
      [['trainer-level', { level: 2 }]],
    ]);
  });

  it('keep the progress bar when the pupil looks at another level', async () => {
    const trainer = await trainerOf('mode="exercise" level="2"');
    await answer(trainer);
    find(trainer, 'select').focus();
    await press('ArrowDown', 'ArrowUp');
    expect(find(trainer, '.timeline [role=img]').getAttribute('aria-label')).to.contain('1 / 5');
  });

  it('differ from visit to visit with no seed', async () => {
    const visit = async () => (await trainerOf('mode="exercise" level="9"')).problem.text;
    expect(new Set([await visit(), await visit(), await visit()]).size).to.be.above(1);
  });

  it('fall back to level 1, with a warning, from one that does not exist', async () => {
    const trainer = await trainerOf('mode="exercise" level="99"');
    expect([trainer.level, warnings.join()]).to.eql([
      1,
      '<suan-pan-trainer>: level got “99”, but takes a whole number from 1 to 15. Using 1.',
    ]);
  });
});

describe('an answer', () => {
  it('in another form gets “now carry” and the column, and is accepted once carried', async () => {
    const trainer = await trainerOf('problems="7 + 3"');
    await tap(trainer.abacus, -1, 'heaven', 1);
    expect([said(trainer), trainer.score]).to.eql([
      'That is the right total. Now carry: look at the ones.',
      0,
    ]);
    expect(trainer.abacus.highlight).to.eql([{ column: 7 }]);
    await tap(trainer.abacus, -1, 'heaven', 0);
    await tap(trainer.abacus, -2, 'earth', 0);
    expect(trainer.score).to.equal(10);
  });

  it('in another form is carried by the hint, and never taken apart', async () => {
    const trainer = await trainerOf('problems="4 + 6"');
    await tap(trainer.abacus, -1, 'earth', 4);
    await tap(trainer.abacus, -1, 'heaven', 0);
    await click(trainer, 'Hint');
    await tap(trainer.abacus, -1, 'earth', 0);
    expect([said(trainer).includes('Now carry'), arrows(trainer)]).to.eql([
      true,
      ['-2 earth up', '-1 heaven up'],
    ]);
  });

  it('that is typed is not told of a shorter way', async () => {
    const trainer = await trainerOf('problems="10"');
    await answer(trainer);
    expect(said(trainer)).to.contain('Right!').and.not.contain('moves');
  });

  it('is not five earth beads', async () => {
    const trainer = await trainerOf('problems="50"');
    await tap(trainer.abacus, -2, 'earth', 4);
    expect([said(trainer).includes('look at the tens'), trainer.score]).to.eql([true, 0]);
  });

  it('is told of a shorter way only when there was one #slow', async () => {
    const trainer = await trainerOf('problems="3; 2; 1"');
    for (const number of [0, 1, 2]) await tap(trainer.abacus, -1, 'earth', number);
    expect(said(trainer)).to.contain('You made 3 moves. The rule needs only 1. 三上三');
    await until(() => trainer.problem.text === '2');
    await trainer.updateComplete;
    await tap(trainer.abacus, -1, 'earth', 1);
    expect(said(trainer)).to.contain('2 · Right!').and.not.contain('moves');
  });

  it('scores once, however often it is made #slow', async () => {
    const trainer = await trainerOf('problems="1; 2"');
    trainer.abacus.focus();
    await press('ArrowUp', 'ArrowDown', 'ArrowUp');
    expect(trainer.score).to.equal(10);
  });
});

describe('help', () => {
  async function onTally() {
    const trainer = await trainerOf('mode="exercise" seed="a" level="7"');
    await answerAndWait(trainer);
    return trainer;
  }

  it('Reset goes back to the last tally, and costs nothing #slow', async () => {
    const trainer = await onTally();
    await type('9');
    await click(trainer, 'Reset');
    expect(trainer.abacus.value).to.equal(trainer.problem.start).and.not.equal('0');
    await answer(trainer);
    expect(trainer.score).to.equal(20);
  });

  it('Hint shows the move and its rule, follows a wrong move, and ends when it is made', async () => {
    const trainer = await trainerOf('problems="21"');
    await click(trainer, 'Hint');
    expect([said(trainer).includes('二上二'), arrows(trainer)]).to.eql([
      true,
      ['-2 earth up', '-2 earth up'],
    ]);
    await tap(trainer.abacus, -3, 'earth', 0);
    expect([said(trainer).includes('Move these beads back'), arrows(trainer)]).to.eql([
      true,
      ['-3 earth down'],
    ]);
    await tap(trainer.abacus, -3, 'earth', 0);
    expect(arrows(trainer)).to.eql([]);
  });

  it('Show me plays from the last tally, scores nothing, and stays until the pupil goes on #slow', async () => {
    const trainer = await onTally();
    const { problem } = trainer;
    const events = listen(trainer, 'trainer-answer');
    await type('9');
    await click(trainer, 'Show me');
    expect(trainer.abacus.value).to.equal(problem.start);
    find(trainer, '[aria-label=Speed]').focus();
    await press('End', 'Shift+Tab', 'End');
    await pass(5000);
    expect([trainer.problem, trainer.abacus.value]).to.eql([problem, problem.answer]);
    await click(trainer, 'Go on');
    expect(trainer.problem).not.to.equal(problem);
    expect(told(events)).to.eql([['trainer-answer', { problem, assisted: true, score: 10 }]]);
    expect([trainer.abacus.value, trainer.abacus.readOnly]).to.eql([problem.answer, false]);
  });

  it('showSolution() moves on by itself, and gives the focus to the abacus', async () => {
    const trainer = await trainerOf('problems="21; 3"');
    void trainer.showSolution();
    await trainer.updateComplete;
    find(trainer, '[type=range]').focus();
    await press('End');
    await until(() => trainer.problem.text === '3');
    await trainer.updateComplete;
    expect(trainer.shadowRoot.activeElement === trainer.abacus, 'the focus').to.equal(true);
  });

  it('a solution that is cut short still costs the points', async () => {
    const trainer = await trainerOf('problems="36 + 75"');
    const stopped = trainer.showSolution();
    trainer.reset();
    await stopped;
    const events = listen(trainer, 'trainer-answer');
    await answer(trainer);
    expect(events[0].detail).to.include({ assisted: true, score: 0 });
  });
});

describe('a teacher’s questions', () => {
  it('are asked in order, end with a summary, and can be started again #slow', async () => {
    const trainer = await trainerOf('problems="804; 36 + 75\n7 ÷ 2"');
    const events = listen(trainer, ...EVENTS);
    expect(textsIn(trainer, '.expression')).to.eql(['Set 804']);
    await answerAndWait(trainer);
    trainer.hint();
    await answerAndWait(trainer);
    await answerAndWait(trainer);
    expect(events.map(({ detail }) => [detail.problem?.answer, detail.assisted, detail.score])).to.eql([
      ['804', false, 10],
      ['111', true, 15],
      ['3.5', false, 25],
      [undefined, undefined, 25],
    ]);
    expect([events.at(-1).type, trainer.problem]).to.eql(['trainer-complete', undefined]);
    expect(said(trainer)).to.contain('2 of 3 without help.');
    await pass(1000);
    await click(trainer, 'Start again');
    await click(trainer, 'Yes, start again');
    expect([trainer.problem.text, trainer.score, await shown(trainer)]).to.eql(['804', 0, '0']);
  });

  it('keep their score through two presses of the button, but not through reset() #slow', async () => {
    const trainer = await trainerOf('problems="8"');
    await answerAndWait(trainer);
    // This tap was meant for Check.
    await click(trainer, 'Start again');
    expect(said(trainer)).to.contain('1 of 1 without help.');
    await pass(1000);
    await click(trainer, 'Start again');
    expect([said(trainer), trainer.score]).to.eql(['Start again? Your score will go back to zero.', 10]);
    await press('Enter');
    expect([said(trainer).includes('1 of 1 without help.'), trainer.score]).to.eql([true, 10]);
    trainer.reset();
    expect([trainer.problem.text, trainer.score]).to.eql(['8', 0]);
  });

  it('name a bad entry with its place, as text, and ask the rest', async () => {
    const trainer = await trainerOf('problems="<b>1</b>; 2 − 5; 7"');
    expect(problemIn(trainer)).to.match(
      /^Line 1, “<b>1<\/b>”, is left out\. “<”.*Line 1, “2 − 5”, is left out\. The answer is negative/,
    );
    expect([trainer.problem.text, warnings.length]).to.eql(['7', 2]);
  });

  it('are replaced at once, with no late step from the old ones', async () => {
    const trainer = await trainerOf('problems="1; 2"');
    await answer(trainer);
    trainer.problems = '30; 40';
    await trainer.updateComplete;
    await tap(trainer.abacus, -2, 'earth', 0);
    await pass(1000);
    expect([trainer.problem.text, trainer.score, await shown(trainer)]).to.eql(['30', 0, '1 0']);
  });
});

describe('everyone', () => {
  for (const [lang, hint, text] of [
    ['zh-CN', '提示', '七上七 qī shàng qī 拨入 7'],
    ['zh-HK', '提示', '七上七 qī shàng qī 撥入 7'],
  ]) {
    it(`gets words in ${lang}`, async () => {
      const trainer = await trainerOf(`problems="7" lang="${lang}"`);
      await click(trainer, hint);
      expect(said(trainer)).to.contain(text);
    });
  }

  it('keeps the focus on the abacus from problem to problem, and on the button between modes', async () => {
    const trainer = await trainerOf('mode="exercise" seed="a"');
    await answerAndWait(trainer);
    expect(trainer.shadowRoot.activeElement === trainer.abacus).to.equal(true);
    await press('Shift+Tab', 'Enter');
    expect([trainer.mode, trainer.shadowRoot.activeElement === buttonOf(trainer, 'Exercises')]).to.eql([
      'calculator',
      true,
    ]);
  });

  for (const attributes of ['', 'mode="exercise" level="9"', 'problems="804; x"']) {
    it(`passes axe, and fits 320 px, with [${attributes}] #slow`, async () => {
      const trainer = await trainerOf(`${attributes} style="width: 304px"`);
      trainer.hint();
      await trainer.updateComplete;
      await withTimePassing(expect(trainer).to.be.accessible());
      expect(trainer.scrollWidth).to.equal(304);
    });
  }
});
