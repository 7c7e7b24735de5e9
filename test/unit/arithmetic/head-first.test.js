import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { explain } from '../../../src/explain/index.js';
import { worth } from '../../../src/model/index.js';
import { expectRefusal, HEX, TRADITIONAL, workOf } from './support.js';

const PO_TOU = { multiplication: 'po-tou' };
const SHIN_TOU = { multiplication: 'shin-tou' };

/** The columns at the end of each task: a number set, a small product added, or a digit cleared. */
function statesOf(expression, options) {
  const { steps } = solve(expression, options);
  return steps
    .filter(({ note }, index) => note !== steps[index + 1]?.note)
    .map(({ beads }) => beads.map((each) => worth(each).toString(16)).join(''));
}

const reasonsOf = (expression, options, lang) =>
  explain(solve(expression, options), { lang }).map(({ reason }) => reason);

describe('新頭乗法', () => {
  // From funabacus.blogspot.com, which leaves out 373024 and 315984, the states just before a digit is cleared.
  it('passes through the published states of 37 × 432', () => {
    const published = '370000 372800 373010 303024 315024 315924 015984'.split(' ');
    const states = statesOf('37 × 432', { ...SHIN_TOU, frame: '1/4' });
    expect(states.filter((state) => !['373024', '315984'].includes(state))).to.eql(published);
  });

  // From totton.idirect.com, whose frame has one more column on the right.
  it('passes through the published states of 306 × 4', () => {
    const states = statesOf('306 × 4', { ...SHIN_TOU, frame: '1/4' }).map((state) => `${state}0`);
    expect(states).to.eql(['306000', '306240', '300240', '312240', '012240']);
  });

  it('keeps the digit on the beads until its last product, and then says to clear it', () => {
    const steps = workOf('9 × 999', SHIN_TOU);
    expect(steps.map(({ beads }) => worth(beads[0]))).to.eql([...Array(steps.length - 1).fill(9), 0]);
    expect(explain(solve('9 × 999', SHIN_TOU)).at(-1)).to.include({
      task: 'Clear the 9',
      reason: 'The 9 is used up: clear its column.',
    });
  });
});

describe('破头乘', () => {
  it('takes the multiplier from its head, whose product replaces the digit', () => {
    expect(statesOf('37 × 432', PO_TOU)).to.eql('37000 32800 33010 33024 15024 15924 15984'.split(' '));
  });

  it('splits a product at sixteen in hex', () => {
    expect(statesOf('F × FE', { ...PO_TOU, ...HEX })).to.eql(['f00', 'e10', 'ee2']);
  });

  it('says to remember the digit only when it has more products to make', () => {
    expect(reasonsOf('7 × 43', PO_TOU)[1]).to.contain('Remember the 7, which you still need');
    expect(reasonsOf('7 × 43', PO_TOU, 'zh')[1]).to.contain('记住 7');
    expect(reasonsOf('7 × 40', PO_TOU)[1]).to.contain('The 7 is used up');
  });
});

describe('the unit column', () => {
  for (const [multiplier, places] of [
    ['432', 3],
    ['30', 2],
    ['0.45', 0],
    ['0.045', -1],
  ]) {
    it(`moves ${places} right for × ${multiplier} by 破头乘, and one more by 新頭乗法`, () => {
      const shifts = [PO_TOU, SHIN_TOU]
        .map((options) => solve(`37 × ${multiplier}`, options))
        .map(({ unit, steps }) => unit - steps[0].unit);
      expect(shifts).to.eql([places, places + 1]);
    });
  }
});

describe('choosing a method', () => {
  const stepsOf = (expression, options) => solve(expression, options).steps;

  it('overrides half of a preset, and keeps the other half', () => {
    const options = { ...TRADITIONAL, ...SHIN_TOU };
    expect(stepsOf('78 × 89', options)).to.eql(stepsOf('78 × 89', SHIN_TOU));
    expect(stepsOf('4727 ÷ 72', options)).to.eql(stepsOf('4727 ÷ 72', TRADITIONAL));
    expect(stepsOf('4727 ÷ 72', { ...TRADITIONAL, division: 'shang-chu' })).to.eql(stepsOf('4727 ÷ 72'));
  });

  it('names the methods of the presets', () => {
    const named = { multiplication: 'liu-tou', division: 'gui-chu' };
    expect(stepsOf('78 × 89 ÷ 13', named)).to.eql(stepsOf('78 × 89 ÷ 13', TRADITIONAL));
  });

  it('refuses one that does not fit, by its name', () => {
    const refusal = (sign, how) =>
      `“6 ${sign} 2” at position 1 cannot be worked by ${how}: use the modern method.`;
    const onSoroban = { multiplication: 'liu-tou', frame: '1/4' };
    expectRefusal('6 × 2', onSoroban, 'bad-method', 0, refusal('×', '留头乘 on a 1/4 frame'));
    expectRefusal('6 ÷ 2', { division: 'gui-chu', ...HEX }, 'bad-method', 0, refusal('÷', '归除 in hex'));
  });
});
