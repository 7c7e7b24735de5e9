import { solve } from '../../../src/arithmetic/index.js';
import { expect } from '@open-wc/testing';
import { wordTip } from '../../../src/locales/trainer.js';
import { arrows, buttonOf, click, find, problemIn, said, shown, textsIn, until } from '../support/lesson.js';
import { listen, part, tap } from '../support/abacus.js';
import { mouse, press, type } from '../support/person.js';
import { answer, answerAndWait, trainerOf } from '../support/trainer.js';
import { pass, useFakeClock, withTimePassing } from '../support/clock.js';

useFakeClock();

afterEach(() => localStorage.clear());

/** Taps written as `column rack bead`, with columns counted from the right. */
async function taps({ abacus }, ...list) {
  for (const [column, rack, bead] of list.map((each) => each.split(' ')))
    await tap(abacus, Number(column), rack, Number(bead));
}

async function calculate(trainer, text) {
  find(trainer, 'form input').select();
  find(trainer, 'form input').focus();
  await type(text);
  await press('Enter');
}

describe('Check', () => {
  it('tells of a wrong total, which costs the same as a hint', async () => {
    const trainer = await trainerOf('problems="1 + 2"');
    await taps(trainer, '-1 earth 3');
    await click(trainer, 'Check');
    expect(said(trainer)).to.contain('not the answer');
    await answer(trainer);
    expect(trainer.score).to.equal(5);
  });

  it('answers 7 × 0, and is offered for it whatever `controls` says', async () => {
    const trainer = await trainerOf('problems="7 × 0; 1" controls=""');
    expect(textsIn(trainer, '[part=button]')).to.eql(['Check']);
    await click(trainer, 'Check');
    expect(trainer.score).to.equal(10);
    await until(() => textsIn(trainer, '[part=button]').length === 0);
  });

  it('is not needed once a sum that passes through its answer has been worked', async () => {
    const trainer = await trainerOf('problems="2 + 1 − 1"');
    await taps(trainer, '-1 earth 1', '-1 earth 2');
    expect(trainer.score).to.equal(0);
    await taps(trainer, '-1 earth 2');
    expect(trainer.score).to.equal(10);
  });
});

describe('rules', () => {
  it('are recorded from the beads, and told with the time', async () => {
    const trainer = await trainerOf('problems="4 + 1" storage-key="k"');
    const events = listen(trainer, 'trainer-answer');
    await pass(1500);
    await taps(trainer, '-1 earth 3', '-1 earth 4', '-1 earth 0', '-1 heaven 0');
    const stats = { 'add-direct-4': { right: 1, missed: 0 }, 'add-five-1': { right: 0, missed: 1 } };
    expect([trainer.ruleStats, events[0].detail.missed, trainer.score]).to.eql([stats, ['add-five-1'], 10]);
    expect(events[0].detail.ms).to.equal(1500);
    expect((await trainerOf('storage-key="k"')).ruleStats).to.eql(stats);
  });

  it('are not recorded from a typed answer', async () => {
    const trainer = await trainerOf('problems="4 + 3"');
    await answer(trainer);
    expect([trainer.score, trainer.ruleStats]).to.eql([10, {}]);
  });

  it('have a map, worked by keys, which offers a round on the weak ones and comes back #slow', async () => {
    const trainer = await trainerOf('problems="3; 9"');
    trainer.hint();
    await taps(trainer, '-1 earth 2');
    await click(trainer, 'My rules');
    expect([textsIn(trainer, '.row .ruleWeak'), textsIn(trainer, '.detail')]).to.eql([
      ['3'],
      ['+3 Right: 0 out of 1.'],
    ]);
    await withTimePassing(expect(trainer).to.be.accessible());
    await press('Tab', 'ArrowRight');
    expect(textsIn(trainer, '.detail')).to.eql(['+4 Not met yet']);
    await click(trainer, 'Practise my weak rule');
    expect(trainer.problem.text).to.match(/^\d\d \+ 3$/);
    expect(said(trainer)).to.equal(wordTip(2, 'en').text);
    await click(trainer, 'My question');
    expect(trainer.problem.text).to.equal('9');
  });

  it('end their round with a message #slow', async () => {
    const trainer = await trainerOf('problems="3; 9"');
    trainer.hint();
    await answerAndWait(trainer);
    await click(trainer, 'My rules');
    await click(trainer, 'Practise my weak rule');
    for (let count = 0; count < 5; count++) await answerAndWait(trainer);
    expect(trainer.problem.text).to.equal('9');
    expect(said(trainer)).to.contain('Practice finished! 5 of 5 without help.');
  });
});

describe('help', () => {
  it('after a wrong bead, Show me is not called right', async () => {
    const trainer = await trainerOf('problems="2; 3"');
    await taps(trainer, '-2 earth 0');
    await click(trainer, 'Show me');
    find(trainer, '[type=range]').focus();
    await press('End');
    await click(trainer, 'Go on');
    expect(trainer.problem.text).to.equal('3');
    expect(said(trainer)).not.to.match(/Right|moves/);
  });

  it('takes 75 first in 36 + 75, and hints at the 36', async () => {
    const trainer = await trainerOf('problems="36 + 75"');
    await taps(trainer, '-2 heaven 0', '-2 earth 1', '-1 heaven 0');
    await click(trainer, 'Hint');
    expect(said(trainer)).to.contain('Add 36').and.contain('+3 = −7 + 10');
  });

  it('sets the dividend for a hint', async () => {
    const trainer = await trainerOf('problems="2432 ÷ 64"');
    await click(trainer, 'Hint');
    expect([await shown(trainer), arrows(trainer).length > 0]).to.eql(['2 4 3 2', true]);
  });

  it('does not say that the ones column has moved, when the pupil’s has not', async () => {
    const trainer = await trainerOf('problems="2432 ÷ 64"');
    await click(trainer, 'Hint');
    expect(said(trainer)).to.contain('Try a digit').and.not.contain('has moved');
  });

  it('offers an example at a new level, which a touch on the frame ends', async () => {
    const trainer = await trainerOf('mode="exercise" level="4" seed="a"');
    const { problem } = trainer;
    await taps(trainer, '-2 heaven 0');
    await click(trainer, 'Reset');
    await click(trainer, 'See an example');
    expect(textsIn(trainer, '.expression')).to.eql(['4 + 3']);
    await mouse.click(part(trainer.abacus, 'beam'));
    await answer(trainer);
    expect([trainer.problem, trainer.score]).to.eql([problem, 10]);
  });

  it('counts the question, worked in the calculator, as its solution #slow', async () => {
    const trainer = await trainerOf('problems="36 + 75"');
    await click(trainer, 'Calculator');
    await calculate(trainer, '75+36');
    await click(trainer, 'Exercises');
    const events = listen(trainer, 'trainer-answer');
    await answer(trainer);
    expect(events[0].detail).to.include({ assisted: true, score: 0 });
    expect(said(trainer)).to.contain('Right! +0').and.contain('because you saw the solution');
  });
});

describe('between problems', () => {
  it('undo does not go back into the last one', async () => {
    const trainer = await trainerOf('mode="exercise" level="2" seed="a"');
    const { problem } = trainer;
    await answer(trainer);
    await until(() => trainer.problem !== problem);
    await press('Control+z');
    expect(trainer.abacus.value).to.equal(problem.answer);
  });

  it('a move during the applause is kept', async () => {
    const trainer = await trainerOf('problems="1; 32"');
    await taps(trainer, '-1 earth 0', '-2 earth 2');
    await pass(1000);
    expect([trainer.problem.text, await shown(trainer)]).to.eql(['32', '3 0']);
  });
});

describe('the calculator', () => {
  for (const [expression, key, total] of [
    ['25-40', 'End', ''],
    ['22/7', 'End', ''],
    ['144/12', 'PageUp', ''],
    ['36+75', 'ArrowRight', 'So far30'],
    ['7/2', 'End', '3.5'],
  ]) {
    it(`shows the total “${total}” for ${expression}, and comes back to all of it #slow`, async () => {
      const trainer = await trainerOf();
      await calculate(trainer, expression);
      find(trainer, '[type=range]').focus();
      await press(key, ...(key === 'PageUp' ? Array(3).fill('ArrowRight') : []));
      find(trainer, 'form input').focus();
      await press('End');
      await type('+');
      const state = async () => [
        await shown(trainer),
        part(trainer.abacus, 'value').textContent,
        said(trainer),
        find(trainer, 'form input').value,
      ];
      const before = await state();
      await click(trainer, 'Exercises');
      await click(trainer, 'Calculator');
      expect([before[1], before[3], await state()]).to.eql([total, `${expression}+`, before]);
    });
  }
});

describe('storage', () => {
  it('two trainers on one page score a question once', async () => {
    const attributes = 'problems="1; 2" storage-key="k"';
    const [first, second] = [await trainerOf(attributes), await trainerOf(attributes)];
    await answer(first);
    expect([second.problem.text, second.score]).to.eql(['2', 10]);
  });

  it('that is cleared is not written back', async () => {
    const trainer = await trainerOf('problems="1; 2" storage-key="k"');
    await answer(trainer);
    trainer.parentNode.appendChild(document.createElement('iframe')).contentWindow.localStorage.clear();
    await until(() => trainer.score === 0);
    expect([localStorage.length, trainer.problem.text]).to.eql([0, '1']);
  });
});

describe('a list with nothing to ask', () => {
  it('says so, asks nothing else, and counts most of its mistakes #slow', async () => {
    const trainer = await trainerOf(`problems="${'1 ÷ 0;'.repeat(300)}"`);
    expect([trainer.problem, said(trainer), buttonOf(trainer, 'Hint')]).to.eql([
      undefined,
      'There are no questions to ask.',
      undefined,
    ]);
    expect(textsIn(trainer, '.problem')).to.have.length(6);
    expect(problemIn(trainer)).to.contain('295');
  });
});

it('the bracket for a multiplicand goes once the work has begun', async () => {
  const trainer = await trainerOf('problems="7 × 3" multiplication="shin-tou" frame="1/4"');
  const labels = [];
  for (const index of [-1, 0, 1]) {
    const { steps } = solve('7 × 3', { multiplication: 'shin-tou', frame: '1/4', columns: 8 });
    if (index >= 0) trainer.abacus.beads = steps[index].beads;
    trainer.check();
    await trainer.updateComplete;
    labels.push(trainer.abacus.querySelector('.labels').textContent.trim());
  }
  expect(labels).to.eql(['7', '7', '']);
});
