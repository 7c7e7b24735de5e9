import { expect } from '@open-wc/testing';
import { arrows, buttonOf, click, said, shown, tutorOf, until } from '../support/lesson.js';
import { bead, listen, slidersOf, tap } from '../support/abacus.js';
import { below, inChromium, mouse, press, touch, type } from '../support/person.js';
import { pass, useFakeClock } from '../support/clock.js';

useFakeClock();

async function practice(expression, step = 0, attributes = '') {
  const tutor = await tutorOf(expression, `practice ${attributes}`);
  tutor.step = step;
  await tutor.updateComplete;
  return tutor;
}

/** Makes a move by the tap that a learner would use. The top bead is the one that hangs. */
function tapFor({ abacus }, { column, rack, from, to }) {
  const hangs = rack === 'heaven' && Math.max(from, to) === 3 && to > 0;
  return tap(abacus, column, rack, hangs ? 1 : to > from ? to - 1 : to);
}

describe('practice', () => {
  it('waits for the learner from the cleared frame on, and lights only the column', async () => {
    const tutor = await practice('36 + 75', 0, 'autoplay speed="1000"');
    await tutor.play();
    await pass(50);
    expect([tutor.step, tutor.abacus.highlight, buttonOf(tutor, 'Play')]).to.eql([
      0,
      [{ column: 6 }, { column: 6 }],
      undefined,
    ]);
  });

  for (const [expression, attributes, value] of [
    ['36 + 75', '', '111'],
    ['E + 1 − 5', 'base="hex"', '10'],
    ['998001 ÷ 999', 'method="traditional"', '999'],
    ['99 × 99', 'method="traditional"', '9801'],
  ]) {
    it(`takes ${expression} tap by tap #slow`, async () => {
      const tutor = await practice(expression, 0, `${attributes} columns="1"`);
      const done = listen(tutor, 'tutor-complete');
      for (const [index, { moves }] of tutor.solution.steps.entries()) {
        expect(tutor.step).to.equal(index);
        for (const move of moves) await tapFor(tutor, move);
      }
      expect([done.map(({ detail }) => detail.value), tutor.abacus.value]).to.eql([[value], value]);
    });
  }

  it('takes a step’s moves in any order, bead by bead, and by dragging', async () => {
    const tutor = await practice('36 + 75', 2);
    const first = bead(tutor.abacus, -3, 'earth', 0);
    await mouse.drag(first, below(first, -40));
    for (const number of [2, 1]) await tap(tutor.abacus, -2, 'earth', number);
    await pass(800);
    expect([tutor.step, await shown(tutor)]).to.eql([2, '1 1 6']);
    await tap(tutor.abacus, -2, 'earth', 0);
    expect(tutor.step).to.equal(3);
  });

  inChromium('takes two fingers at once', async () => {
    const tutor = await practice('7');
    await touch.down(0, bead(tutor.abacus, -1, 'heaven', 0));
    await touch.down(1, bead(tutor.abacus, -1, 'earth', 1));
    await touch.up(0);
    await touch.up(1);
    expect(tutor.step).to.equal(1);
  });

  it('takes arrow keys that count up slowly, and numbers typed one after another', async () => {
    const tutor = await practice('4 + 3 + 8 + 8', 1);
    tutor.abacus.focus();
    await press('ArrowUp');
    await pass(800);
    await press('ArrowUp', 'ArrowUp');
    expect(tutor.step).to.equal(2);
    await type('1523');
    expect([tutor.step, await shown(tutor)]).to.eql([4, '2 3']);
  });

  it('takes a whole number typed at once, but not the final answer', async () => {
    const tutor = await practice('36 + 75 + 1');
    tutor.abacus.focus();
    await type('36112');
    expect(tutor.step).to.equal(2);
  });

  for (const [expression, numbers, attributes] of [
    ['12 + 0.5', ['12', '12.5']],
    ['12 + 1.5', ['12', '13', '13.5']],
    ['12 + 1.5', ['12', '13.5']],
    ['1.205 + 1', ['1.205', '2.205']],
    ['1.25', ['1', '1.2', '1.25']],
    ['A + 0.B', ['a', 'a.b'], 'base="hex"'],
  ]) {
    it(`takes ${numbers.join(' then ')} for ${expression}, though one number starts another #slow`, async () => {
      const tutor = await practice(expression, 0, attributes);
      tutor.abacus.focus();
      await type(numbers.join(''));
      expect([tutor.step, tutor.abacus.value]).to.eql([tutor.solution.steps.length, tutor.solution.value]);
    });
  }

  it('does not start again at a stray 0', async () => {
    const tutor = await practice('47 + 38');
    tutor.abacus.focus();
    await type('47770');
    await until(() => said(tutor).includes('Not that move'));
    expect([tutor.step, await shown(tutor)]).to.eql([3, '7 7']);
  });

  it('shows the whole of a long card after a wrong move, at 320 px', async () => {
    const tutor = await practice('37 × 432', 2, 'multiplication="po-tou" style="width: 320px"');
    await tap(tutor.abacus, 0, 'earth', 0);
    await until(() => said(tutor).includes('Not that move'));
    const { scrollHeight, clientHeight } = tutor.shadowRoot.querySelector('.card');
    expect(scrollHeight).to.equal(clientHeight);
  });

  it('puts a wrong move back, keeps the right ones, and shows what is left', async () => {
    const tutor = await practice('36 + 75', 2);
    await tap(tutor.abacus, -2, 'earth', 0);
    await tap(tutor.abacus, -1, 'earth', 3);
    await until(() => said(tutor).includes('Not that move'));
    expect([tutor.step, await shown(tutor), arrows(tutor)]).to.eql([2, '6', ['-3 earth up']]);
    await tap(tutor.abacus, -3, 'earth', 0);
    expect([tutor.step, arrows(tutor)]).to.eql([3, []]);
    expect(said(tutor)).not.to.contain('Not that move');
  });

  it('puts back a finger’s move that only counts toward the digit', async () => {
    const tutor = await practice('4 + 3', 1);
    await tap(tutor.abacus, -1, 'heaven', 0);
    await tap(tutor.abacus, -1, 'earth', 0);
    await until(() => said(tutor).includes('Not that move'));
    expect(await shown(tutor)).to.equal('9');
  });

  it('does not put beads back after the lesson has moved on', async () => {
    const tutor = await practice('36 + 75');
    await tap(tutor.abacus, -1, 'earth', 3);
    await click(tutor, 'Next');
    await pass(800);
    expect([tutor.step, await shown(tutor)]).to.eql([1, '3 0']);
    expect(said(tutor)).not.to.contain('Not that move');
  });

  describe('a step that needs the suspended bead', () => {
    const start = () => practice('998001 ÷ 999', 4, 'method="traditional" columns="1"');

    it('says how, and is done by a key', async () => {
      const tutor = await start();
      expect(said(tutor)).to.contain('stops halfway');
      slidersOf(tutor.abacus)[1].focus();
      await press('PageDown');
      expect([tutor.step, await shown(tutor)]).to.eql([5, '9 18 8 0 0 1']);
      await press('PageDown');
      expect(await shown(tutor)).to.equal('9 13 8 0 0 1');
    });

    it('is not done by clearing the column', async () => {
      const tutor = await start();
      slidersOf(tutor.abacus)[1].focus();
      await press('Delete');
      expect(tutor.step).to.equal(4);
    });

    it('is done by a screen reader stepping the slider', async () => {
      const tutor = await start();
      const slider = slidersOf(tutor.abacus)[1];
      slider.stepUp();
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      expect(await shown(tutor)).to.equal('9 18 8 0 0 1');
    });
  });
});
