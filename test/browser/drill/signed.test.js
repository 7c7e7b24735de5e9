import { expect } from '@open-wc/testing';
import { callsOf } from '../../../src/elements/drill/series.js';
import { useFakeClock } from '../support/clock.js';
import { boxIn, marksOf, started } from '../support/drill.js';
import { buttonOf, click, find, said, textsIn, until } from '../support/lesson.js';
import { useScreen } from '../support/page.js';
import { press, type } from '../support/person.js';

useFakeClock();

describe('a drill that may go below zero', () => {
  it('hands in the complement or the size, as the card shows it #slow', async () => {
    const drill = await started('problems="12 − 29; 1 − 3" negative test');
    await type('983');
    expect(said(drill)).to.equal('Your answer 983');
    await click(drill, 'Complement');
    expect(said(drill)).to.equal('Your answer −17');
    await press('Enter');
    await type('-2');
    expect(said(drill)).to.equal('Your answer −2');
    await press('Enter');
    expect(marksOf(drill)).to.eql(['-17 true', '-2 true']);
  });

  it('has the typed digits again after a skip', async () => {
    const drill = await started('problems="25 − 40; 30 − 47" negative test answer-by="keypad"');
    await type('-1');
    await click(drill, 'Skip');
    expect(boxIn(drill).value).to.equal('');
    await click(drill, 'Skip');
    expect(boxIn(drill).value).to.equal('-1');
  });

  it('shows the quotient that would be handed in, with no sign to choose', async () => {
    const drill = await started('problems="1476 ÷ 12" negative');
    await type('123');
    expect([said(drill), textsIn(drill, '.card .choices')]).to.eql(['Your answer 123', []]);
  });

  it('has a minus and a point on the keypad, though no answer needs them #slow', async () => {
    const drill = await started('problems="0.25 × 4" negative answer-by="keypad"');
    for (const key of ['1', '.', '0', '−']) await click(drill, key);
    expect(boxIn(drill).value).to.equal('−1.0');
    for (const key of ['−', 'Answer']) await click(drill, key);
    expect(marksOf(drill)).to.eql(['1 true']);
  });
});

describe('a drill that is rounded', () => {
  it('asks for the further place to be rounded, and marks only then #slow', async () => {
    const drill = await started('problems="0.919 × 0.5" round-to="3"');
    expect(textsIn(drill, '.rounding')).to.eql(['Round to 3 decimal places.']);
    await type('0.4595');
    await press('Enter');
    expect([textsIn(drill, '.refusal')[0], drill.results]).to.eql([
      'Round your answer first, and clear the beads to the right of it.',
      [],
    ]);
    await press('Backspace');
    await drill.updateComplete;
    expect(textsIn(drill, '.refusal')).to.eql([]);
    drill.submit('0.460');
    await drill.updateComplete;
    expect([marksOf(drill), textsIn(drill, 'td').slice(1, 3)]).to.eql([['0.46 true'], ['0.46', '0.46']]);
  });

  it('ends Show me with the rounding #slow', async () => {
    const drill = await started('problems="0.5 × 0.5" round-to="1"');
    drill.submit('0.2');
    await drill.updateComplete;
    await click(drill, 'Show me');
    await until(() => said(drill).includes('rounds'));
    expect(said(drill)).to.equal('The answer is 0.3. 0.25 rounds to 0.3.');
  });

  it('says the rounding before the numbers', () => {
    const { opening } = callsOf({ text: '2 ÷ 3', roundTo: 0 }, { lang: 'en', base: 'decimal' });
    expect(opening).to.equal('Round to a whole number. Ready');
  });
});

describe('a test of exam-1 on a phone', () => {
  it('jumps between its sections by touch and by key, and fits in each #slow', async () => {
    await useScreen(320, 640);
    const drill = await started('grade="exam-1" seed="a" test');
    const fits = () =>
      [document.documentElement, find(drill, '.sections'), find(drill, '.asked')].every(
        (each) => each.scrollWidth <= each.clientWidth,
      );
    const place = () => [drill.list.indexOf(drill.problem), fits()];
    expect(place()).to.eql([0, true]);
    await click(drill, 'Division');
    expect(place()).to.eql([30, true]);
    drill.submit('1');
    await drill.updateComplete;
    buttonOf(drill, 'Multiplication').focus();
    await press('Enter');
    expect(place()).to.eql([10, true]);
    await click(drill, 'Division');
    expect(place()).to.eql([31, true]);
  });
});
