import { expect } from '@open-wc/testing';
import { click, find, problemIn, said, shown, until } from '../support/lesson.js';
import { listen, part, tap } from '../support/abacus.js';
import { press, type } from '../support/person.js';
import { trainerOf } from '../support/trainer.js';
import { pass, useFakeClock } from '../support/clock.js';

useFakeClock();

const TIP = 'Move the beads, or type a calculation and watch it worked.';

async function typeIn(trainer, text) {
  find(trainer, 'form input').focus();
  await type(text);
  await press('Enter');
}

describe('the calculator', () => {
  it('is the default, with free beads, a live total and Reset', async () => {
    const trainer = await trainerOf();
    await tap(trainer.abacus, -2, 'heaven', 1);
    expect([trainer.mode, part(trainer.abacus, 'value').textContent]).to.eql(['calculator', '100']);
    await click(trainer, 'Reset');
    expect(await shown(trainer)).to.equal('0');
  });

  it('works a typed expression step by step, and scores nothing #slow', async () => {
    const trainer = await trainerOf();
    const events = listen(trainer, 'trainer-answer');
    await typeIn(trainer, '7/2');
    expect(said(trainer)).to.contain('Set 7');
    find(trainer, '[type=range]').focus();
    await press('End');
    expect([said(trainer), trainer.abacus.value, events]).to.eql(['The answer is 3.5.', '3.5', []]);
    await click(trainer, 'Reset');
    expect([trainer.abacus.decimals, said(trainer)]).to.eql([0, TIP]);
  });

  it('hands the beads over when one is touched #slow', async () => {
    const trainer = await trainerOf();
    await typeIn(trainer, '30+1');
    await until(() => said(trainer).includes('Add 1'));
    await tap(trainer.abacus, -3, 'earth', 0);
    await pass(2000);
    expect([await shown(trainer), said(trainer)]).to.eql(['1 3 0', TIP]);
  });

  it('explains a mistake, and keeps the text and the beads', async () => {
    const trainer = await trainerOf();
    await tap(trainer.abacus, -1, 'earth', 1);
    await typeIn(trainer, '1/0');
    expect(problemIn(trainer)).to.contain('is zero');
    expect([find(trainer, 'form input').value, await shown(trainer)]).to.eql(['1/0', '2']);
  });

  it('stops the last calculation when the next has a mistake #slow', async () => {
    const trainer = await trainerOf();
    await typeIn(trainer, '12*34');
    await typeIn(trainer, '+');
    expect([said(trainer), find(trainer, '.expression')]).to.eql(['', null]);
  });

  it('keeps its beads when the page changes the columns or the level', async () => {
    const trainer = await trainerOf();
    await tap(trainer.abacus, -6, 'earth', 0);
    Object.assign(trainer, { columns: 3, level: 5 });
    expect([await shown(trainer), trainer.abacus.columns]).to.eql(['1 0 0 0 0 0', 6]);
  });
});

describe('switching modes', () => {
  it('loses neither mode’s beads, nor their form #slow', async () => {
    const trainer = await trainerOf('level="12" seed="a"');
    await tap(trainer.abacus, -1, 'heaven', 1);
    await click(trainer, 'Exercises');
    const { problem } = trainer;
    await tap(trainer.abacus, -1, 'earth', 4);
    const { value } = trainer.abacus;
    await click(trainer, 'Calculator');
    expect([await shown(trainer), trainer.abacus.value]).to.eql(['10', '10']);
    await click(trainer, 'Exercises');
    expect([trainer.abacus.beads.at(-1), trainer.abacus.value, trainer.problem]).to.eql([
      { heaven: 0, earth: 5 },
      value,
      problem,
    ]);
  });

  it('takes no answer from the calculator', async () => {
    const trainer = await trainerOf('problems="1" mode="calculator"');
    await tap(trainer.abacus, -1, 'earth', 0);
    trainer.hint();
    await trainer.showSolution();
    expect([trainer.score, trainer.problem.text, await shown(trainer)]).to.eql([0, '1', '1']);
  });

  it('just after an answer leaves the calculator alone, and comes back to the next problem #slow', async () => {
    const trainer = await trainerOf('problems="1; 2"');
    await tap(trainer.abacus, -1, 'earth', 0);
    await click(trainer, 'Calculator');
    await tap(trainer.abacus, -1, 'earth', 2);
    await pass(1000);
    expect(await shown(trainer)).to.equal('3');
    await click(trainer, 'Exercises');
    expect([trainer.problem.text, await shown(trainer)]).to.eql(['2', '0']);
  });
});
