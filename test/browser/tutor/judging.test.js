import { expect } from '@open-wc/testing';
import { click, find, said, shown, textsIn, tutorOf, until } from '../support/lesson.js';
import { columnsOf, listen, part, tap } from '../support/abacus.js';
import { watchBackground } from '../support/background.js';
import { boxOf } from '../support/page.js';
import { middleOf, press, type } from '../support/person.js';
import { pass, useFakeClock } from '../support/clock.js';

useFakeClock();

async function at(step, expression, attributes) {
  const tutor = await tutorOf(expression, attributes);
  await Object.assign(tutor, { step }).updateComplete;
  return tutor;
}

describe('practice', () => {
  for (const [expression, step, taps] of [
    ['5 + 5 + 5', 1, [[-2, 'earth', 0]]],
    ['7 − 7', 0, Array(2).fill([-1, 'heaven', 0])],
    ['2 + 2', 0, [[-1, 'earth', 3]]],
  ]) {
    it(`of ${expression} is not completed by beads that only look like its end`, async () => {
      const tutor = await at(step, expression, 'practice');
      for (const each of taps) await tap(tutor.abacus, ...each);
      expect(tutor.step).to.equal(step);
    });
  }

  it('waits for digits that are typed slowly', async () => {
    const tutor = await at(2, '36 + 75', 'practice');
    tutor.abacus.focus();
    await type('1');
    await pass(900);
    await type('06');
    expect([tutor.step, said(tutor).includes('Not that')]).to.eql([3, false]);
  });

  it('keeps a right move that comes just after a wrong one', async () => {
    const tutor = await at(0, '30 + 1', 'practice');
    await tap(tutor.abacus, -4, 'earth', 0);
    await tap(tutor.abacus, -2, 'earth', 2);
    expect([tutor.step, await shown(tutor)]).to.eql([1, '3 0']);
  });

  it('tells whether a step was made for the learner', async () => {
    const tutor = await at(0, '1 + 2', 'practice');
    const events = listen(tutor, 'tutor-complete');
    await tutor.next();
    await tap(tutor.abacus, -1, 'earth', 2);
    await Object.assign(tutor, { step: 0 }).updateComplete;
    for (const bead of [0, 2]) await tap(tutor.abacus, -1, 'earth', bead);
    expect(events.map(({ detail }) => detail.assisted)).to.eql([true, false]);
  });
});

describe('what the frame is said to hold', () => {
  it('is no total at the end of 3 ÷ 4', async () => {
    const tutor = await at(Infinity, '3 ÷ 4', 'show-value');
    expect([part(tutor.abacus, 'value').textContent, textsIn(tutor, '.labels div')]).to.eql([
      '',
      ['quotient', 'remainder 3'],
    ]);
  });

  it('gives a remainder its own point', async () => {
    expect(textsIn(await at(Infinity, '2 ÷ 3', 'decimals="1"'), '.labels div')).to.eql([
      'quotient',
      'remainder 0.2',
    ]);
  });

  it('names each finger’s column in its own number', async () => {
    expect(textsIn(await at(6, '2461 ÷ 64'), 'li')).to.eql([
      'Index finger: 4 earth beads down, hundreds of the remainder',
    ]);
  });

  it('ends wide work at the answer', async () => {
    const tutor = await at(
      Infinity,
      '123456789012345678901234 ÷ 12345678901234567890123',
      'style="width: 320px"',
    );
    const { left, right } = boxOf(tutor);
    expect(middleOf(columnsOf(tutor.abacus)[tutor.solution.unit]).x).to.be.within(left, right);
  });
});

describe('the card', () => {
  const { timers } = watchBackground('/');

  it('leads with its formula, and has a part for its rhyme', async () => {
    const tutor = await at(1, '4 + 3');
    expect(said(tutor)).to.match(/^\+3 = \+5 − 2/);
    expect(textsIn(tutor, '[part=rhyme]')).to.eql(['三下五去二 sān xià wǔ qù èr']);
  });

  it('gets longer to be read when it is longer', async () => {
    const waitAt = async (step) => {
      const tutor = await at(step, '2461 ÷ 64');
      void tutor.play();
      await until(() => tutor.step > step && [...timers.values()].some(({ delay }) => delay > 1000));
      const delay = Math.max(
        ...[...timers.values()].map((timer) => timer.delay).filter((each) => each !== 8000 && each < 30_000),
      );
      tutor.pause();
      return [delay, said(tutor).split(' ').length];
    };
    const [[short, fewWords], [long, manyWords]] = [await waitAt(4), await waitAt(3)];
    expect([manyWords > fewWords, long > short, long / manyWords > 150]).to.eql([true, true, true]);
  });

  it('keeps the buttons still as its text changes', async () => {
    const tutor = await at(0, '2461 ÷ 64', 'style="width: 340px"');
    const tops = new Set();
    for (let step = 0; step <= tutor.solution.steps.length; step++) {
      await Object.assign(tutor, { step }).updateComplete;
      tops.add(boxOf(find(tutor, '.actions')).top);
    }
    expect(tops.size).to.equal(1);
  });
});

describe('the controls', () => {
  for (const [controls, buttons, others] of [
    ['back next', ['Back', 'Next'], 0],
    ['play scrubber', ['Play'], 1],
    ['', [], 0],
    ['back nxet', ['Back'], 0],
  ]) {
    it(`are those of controls="${controls}"`, async () => {
      const tutor = await tutorOf('1 + 2', `controls="${controls}"`);
      expect([textsIn(tutor, 'button'), textsIn(tutor, 'input, select').length]).to.eql([buttons, others]);
    });
  }

  it('keep their own input events in', async () => {
    const tutor = await tutorOf('1 + 2', 'editable');
    const events = listen(tutor, 'input');
    await click(tutor, 'Next');
    for (const input of tutor.shadowRoot.querySelectorAll('input')) {
      input.focus();
      await press('ArrowRight', '1');
    }
    expect([tutor.step, events]).to.eql([2, []]);
  });
});
