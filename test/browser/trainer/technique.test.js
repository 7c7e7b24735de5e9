import { expect } from '@open-wc/testing';
import { solve } from '../../../src/arithmetic/index.js';
import { warnings } from '../support/abacus.js';
import { click, problemIn, said, shown, textsIn, tutorOf } from '../support/lesson.js';
import { answer, trainerOf } from '../support/trainer.js';
import { useFakeClock } from '../support/clock.js';

useFakeClock();

describe('a tutor’s technique', () => {
  it('lets multiplication override the preset, and keeps its division', async () => {
    const tutor = await tutorOf('78 × 89 ÷ 13', 'multiplication="shin-tou" method="traditional"');
    const options = { multiplication: 'shin-tou', division: 'gui-chu' };
    expect(tutor).to.include(options);
    expect(tutor.solution).to.eql(solve('78 × 89 ÷ 13', options));
    tutor.removeAttribute('multiplication');
    expect(tutor.solution).to.eql(solve('78 × 89 ÷ 13', { method: 'traditional' }));
  });

  for (const [attributes, fingers, line] of [
    ['', 3, 'Middle finger'],
    ['frame="1/4"', 2, 'Index finger'],
    ['fingers="2"', 2, 'Index finger'],
    ['frame="1/4" fingers="3"', 3, 'Middle finger'],
  ]) {
    it(`uses ${fingers} fingers with ${attributes || 'no attributes'}`, async () => {
      const tutor = await tutorOf('5', attributes);
      expect(tutor.fingers).to.equal(fingers);
      expect(said(tutor)).to.contain(`${line}: 1 heaven bead down`);
    });
  }

  it('keeps its step when the fingers change', async () => {
    const tutor = await tutorOf('1 + 5');
    Object.assign(tutor, { step: 1, fingers: 2 });
    await tutor.updateComplete;
    expect(tutor.step).to.equal(1);
    expect(said(tutor)).to.contain('Index finger: 1 heaven bead down');
  });

  it('warns once of each setting that it cannot use, and works by the default', async () => {
    const tutor = await tutorOf('6 × 2', 'frame="1/4" multiplication="liu-tou" division="long" fingers="4"');
    tutor.requestUpdate();
    await tutor.updateComplete;
    expect(tutor).to.include({ multiplication: 'kong-pan', division: 'shang-chu', fingers: 2 });
    expect([tutor.solution.value, problemIn(tutor)]).to.eql(['12', '']);
    expect(warnings).to.have.length(3);
    expect(warnings.join()).to.contain(
      '“liu-tou”, but takes only kong-pan, po-tou or shin-tou on a 1/4 frame',
    );
  });
});

describe('a trainer’s technique', () => {
  const SOROBAN = 'frame="1/4" multiplication="shin-tou"';

  it('shows where the multiplicand goes, sets it on a hint, and hints by the method', async () => {
    const trainer = await trainerOf(`${SOROBAN} problems="37 × 432"`);
    expect(said(trainer)).to.contain('Set 37 over the bracket.');
    await click(trainer, 'Hint');
    expect(await shown(trainer)).to.equal('3 7 0 0 0 0');
    expect(said(trainer)).to.contain('Add 7 × 4 = 28').and.contain('of the product');
  });

  it('scores an answer that is simply typed', async () => {
    const trainer = await trainerOf(`${SOROBAN} problems="37 × 432"`);
    await answer(trainer);
    expect(trainer.score).to.equal(10);
  });

  it('asks for Check too, where setting the multiplicand passes through the answer', async () => {
    const trainer = await trainerOf('multiplication="po-tou" problems="25 × 8"');
    expect(said(trainer)).to.contain('Set 25 over the bracket.').and.contain('press Check');
  });

  it('starts the problem again when the method changes, and keeps the cost of a hint', async () => {
    const trainer = await trainerOf(`${SOROBAN} problems="37 × 432"`);
    trainer.hint();
    trainer.multiplication = 'kong-pan';
    expect(await shown(trainer)).to.equal('0');
    await answer(trainer);
    expect(trainer.score).to.equal(5);
  });

  it('goes back to the default when the frame no longer fits the method', async () => {
    const trainer = await trainerOf('division="gui-chu" fingers="3" problems="4727 ÷ 29"');
    trainer.hint();
    await trainer.updateComplete;
    expect(textsIn(trainer, '.task')).to.eql(['Divide by 2']);
    trainer.frame = '1/4';
    trainer.hint();
    await trainer.updateComplete;
    expect(said(trainer)).to.contain('Try a digit');
    expect(warnings).to.have.length(1);
  });
});
