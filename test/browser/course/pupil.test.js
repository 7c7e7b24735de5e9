import { expect } from '@open-wc/testing';
import { bead, listen, tap } from '../support/abacus.js';
import { jump, pass, useFakeClock } from '../support/clock.js';
import { buttonOf, find, shown, textsIn } from '../support/lesson.js';
import { boxOf, isInside, screenBox, useScreen } from '../support/page.js';
import { heard, inChromium, middleOf, mouse, press, touch, type } from '../support/person.js';
import { alone, answer, cardOf, courseOf, focusIn, guided, make, pressButton } from './support.js';

useFakeClock();

describe('a child', () => {
  inChromium('follows the hand to the bead and then to the tick, by touch #slow', async () => {
    await useScreen(320, 568);
    const course = await guided('unit="set-1-4"');
    const { x, y } = boxOf(find(course, '.board .hand'));
    await touch.tap({ x, y });
    expect([await shown(course), cardOf(course)]).to.eql([course.problem.answer, 'Now press the tick.']);
    const tip = boxOf(find(course, '.pointing'));
    await touch.tap({ x: tip.right, y: tip.bottom + 8 });
    await course.updateComplete;
    expect(cardOf(course)).to.equal('Right!');
  });

  it('is sent to the tick after pressing a number, with help but not alone', async () => {
    const course = await guided('unit="read-1-4"');
    await pressButton(course, '2');
    expect(cardOf(course)).to.equal('Now press the tick.');
    await pressButton(course, 'I know this');
    await pressButton(course, '2');
    expect(cardOf(course)).to.equal('What number is this?');
  });

  it('makes the move of a slide, and no other, by touching any bead', async () => {
    const course = await courseOf('unit="set-1-4"');
    for (const number of [4, 3]) {
      await make(course, number);
      expect([`${course.abacus.value}`, cardOf(course)]).to.eql([
        '1',
        'A bead counts when it goes to the bar.',
      ]);
    }
  });

  it('loses nothing by tapping twice, and can still enter 33 #slow', async () => {
    const course = await courseOf('unit="tens"');
    const twice = async (text) => {
      await pass(450);
      const point = middleOf(buttonOf(course, text));
      await mouse.click(point);
      await mouse.click(point);
      await course.updateComplete;
    };
    // The hint's button takes the place of this one.
    await twice('I know this');
    expect(cardOf(course)).to.equal(`Make ${course.problem.answer}.`);
    course.abacus.value = course.problem.answer;
    await twice('Check');
    expect(cardOf(course)).to.equal('Right!');
    await pass(1500);
    await twice('3');
    expect(find(course, '.keypad input').value).to.equal('33');
  });

  it('gets the next question on clear beads by moving one during the applause', async () => {
    const course = await alone('unit="set-1-4"');
    const answers = listen(course, 'course-answer');
    await make(course, Number(course.problem.answer));
    await pressButton(course, 'Check');
    await tap(course.abacus, 0, 'heaven', 0);
    expect([await shown(course), cardOf(course), answers.length]).to.eql([
      '0',
      `Make ${course.problem.answer}.`,
      1,
    ]);
  });

  it('cannot move beads that are to be read', async () => {
    const course = await alone('unit="read-6-9"');
    await mouse.click(bead(course.abacus, 0, 'heaven', 0));
    expect(await shown(course)).to.equal(course.problem.answer);
  });

  it('comes back to the same place on the map, or to the day’s button #slow', async () => {
    const course = await courseOf();
    const stop = () => find(course, '[data-unit=add-ten-9]');
    stop().scrollIntoView();
    await mouse.click(stop());
    expect(isInside(boxOf(buttonOf(course, 'All lessons')), screenBox())).to.equal(true);
    await pressButton(course, 'All lessons');
    expect([focusIn(course) === stop(), isInside(boxOf(stop()), screenBox())]).to.eql([true, true]);
    await pressButton(course, 'Start');
    await pressButton(course, 'All lessons');
    expect(focusIn(course).textContent.trim()).to.equal('Start');
  });

  it('finds a review in a tab that was left open overnight #slow', async () => {
    const course = await alone('unit="set-1-4"');
    for (let count = 0; count < 5; count++) await answer(course);
    await pass(1000);
    await pressButton(course, 'Next');
    jump(25 * 3_600_000);
    document.dispatchEvent(new Event('visibilitychange'));
    await course.updateComplete;
    expect(textsIn(course, '.today p')).to.eql(['Go over 1 thing, then learn: Read 0 to 4']);
    await pressButton(course, 'Start');
    expect([course.unit, course.phase]).to.eql(['set-1-4', 'review']);
  });
});

describe('a screen reader', () => {
  async function announced(course) {
    await course.updateComplete;
    await pass(200);
    return find(course, '.announcer').textContent.trim();
  }

  it('is told of beads but not of their number, and R repeats what is still on show #slow', async () => {
    const course = await alone('unit="head-direct"');
    expect(await announced(course)).to.equal('By yourself. Look, and remember.');
    await pass(1300);
    expect(await announced(course)).to.match(/^[A-Za-z ]+ at the bar\.$/);
    await pass(2300);
    expect(await announced(course)).to.equal('What number did you see?');
    find(course, '.announcer').textContent = '';
    await press('r');
    expect(await announced(course)).to.equal('What number did you see?');
    const { answer: number } = course.problem;
    await type(number);
    await press('Enter');
    expect(await announced(course)).to.equal(`${number}. Right!`);
  });

  it('keeps the focus in the answer’s box after “Once more”', async () => {
    const course = await alone('unit="head-direct"');
    await pass(4000);
    await press('Tab', 'Tab', 'Enter');
    expect([cardOf(course), focusIn(course).localName]).to.eql(['Look, and remember.', 'input']);
  });

  inChromium('finds no column that gives the answer, and no rings that are not there #slow', async () => {
    const course = await alone('unit="set-1-4"');
    const roles = async () => (await heard()).map(({ role }) => role);
    expect(await roles()).to.include('slider');
    for (const unit of ['read-6-9', 'head-direct', 'pairs-5']) {
      course.unit = unit;
      await course.updateComplete;
      buttonOf(course, 'I know this').click();
      await course.updateComplete;
      expect(await roles(), unit).not.to.include('slider');
    }
    expect(JSON.stringify(await heard())).not.to.include('empty ring');
  });
});

describe('the voice', () => {
  const NAMES = ['speechSynthesis', 'SpeechSynthesisUtterance'];
  const real = NAMES.map((name) => Object.getOwnPropertyDescriptor(window, name));
  afterEach(() =>
    NAMES.forEach((name, index) =>
      real[index] ? Object.defineProperty(window, name, real[index]) : delete window[name],
    ),
  );

  /** Gives a function that tells what has been said since it was last called. */
  function useVoice() {
    const lines = [];
    const synthesis = Object.assign(new EventTarget(), {
      getVoices: () => [{ lang: 'en-US', name: 'English', localService: true }],
      cancel() {},
      speak(utterance) {
        lines.push(utterance.text);
        queueMicrotask(() => utterance.dispatchEvent(new Event('end')));
      },
    });
    function Utterance(text) {
      return Object.assign(new EventTarget(), { text });
    }
    [synthesis, Utterance].forEach((value, index) =>
      Object.defineProperty(window, NAMES[index], { value, configurable: true }),
    );
    return async () => (await pass(200), lines.splice(0));
  }

  it('asks once, is silent while beads move, and repeats for R or a tap on the card', async () => {
    const said = useVoice();
    const course = await alone('unit="add-to-4"');
    expect(await said()).to.eql([]);
    const [first, second] = course.problem.text.split(' + ');
    const question = [`${first} plus ${second}`, `Add ${second}.`];
    await pressButton(course, 'Read aloud');
    expect(await said()).to.eql(question);
    await tap(course.abacus, 0, 'earth', Number(first));
    expect(await said()).to.eql([]);
    await press('r');
    expect(await said()).to.eql(question);
    await mouse.click(find(course, '.card'));
    expect(await said()).to.eql(question);
  });
});
