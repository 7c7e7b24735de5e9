import { expect } from '@open-wc/testing';
import { solve } from '../../../src/arithmetic/index.js';
import { openingOf } from '../../../src/sessions/scene.js';
import { tap, warnings } from '../support/abacus.js';
import { marksOf, started } from '../support/drill.js';
import { click, said, shown, textsIn, until } from '../support/lesson.js';
import { press } from '../support/person.js';
import { useFakeClock } from '../support/clock.js';

useFakeClock();

/** Taps the beads of moves, as a pupil who knows the method does. */
async function make({ abacus }, steps) {
  for (const { column, rack, from, to } of steps.flatMap(({ moves }) => moves)) {
    await tap(abacus, column, rack, to > from ? to - 1 : to);
  }
}

describe('a drill’s methods', () => {
  for (const [text, first, answer, options] of [
    ['92 ÷ 4', '92', '23', {}],
    ['92 ÷ 4', '92', '23', { division: 'gui-chu' }],
    ['37 × 4', '37', '148', { multiplication: 'shin-tou', frame: '1/4' }],
    ['37 × 4', '37', '148', { multiplication: 'po-tou' }],
  ]) {
    const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);

    it(`bracket the ${first} of ${text} until the work begins, with [${attributes}] #slow`, async () => {
      const drill = await started(`problems="${text}" ${attributes.join(' ')}`);
      const isBracketed = () => [textsIn(drill, '.labels div'), said(drill).includes('over the bracket')];
      const { steps } = solve(text, { ...options, columns: drill.abacus.columns });
      const setting = steps.filter(({ task }) => task === 'set');
      await make(drill, setting);
      expect(isBracketed()).to.eql([[first], true]);
      await make(drill, steps.slice(setting.length));
      expect(isBracketed()).to.eql([[], false]);
      await press('Enter');
      expect([marksOf(drill), warnings]).to.eql([[`${answer} true`], []]);
    });
  }

  it('bracket every digit of a number with decimals', () => {
    const widths = ['12.75 × 4', '0.25 × 4', '7.5 ÷ 2.5', '100 × 4', '1.05 ÷ 5'].map((text) => {
      const { from, to } = openingOf(solve(text, { multiplication: 'shin-tou', decimals: 2 }));
      return to - from + 1;
    });
    expect(widths).to.eql([4, 2, 2, 3, 3]);
  });

  it('say that the mark is the answer’s ones, which is not its end', async () => {
    const drill = await started('problems="1.5 × 1.5" multiplication="shin-tou"');
    expect(said(drill)).to.contain('The answer’s ones will be at the ▲.');
  });

  it('bring the bracket back on a frame that is cleared', async () => {
    const drill = await started('problems="8 ÷ 4"');
    await make(drill, solve('8 ÷ 4', { columns: drill.abacus.columns }).steps);
    await press('Shift+Delete');
    expect([await shown(drill), textsIn(drill, '.labels div')]).to.eql(['0', ['8']]);
  });

  it('show a wrong product by the chosen one, which starts with the multiplicand', async () => {
    const drill = await started('problems="3 × 2" multiplication="shin-tou"');
    drill.submit('5');
    await click(drill, 'Show me');
    await until(() => said(drill).includes('Set 3'));
    expect(marksOf(drill)).to.eql(['5 false']);
  });
});
