import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { explain } from '../../../src/explain/index.js';
import { AbacusError } from '../../../src/model/index.js';
import { fc, forAll } from '../support/property.js';

describe('explain()', () => {
  it('gives the text of each step’s card', () => {
    expect(explain(solve('4 + 3'))[1]).to.eql({
      task: 'Add 3',
      rhyme: '三下五去二',
      reason: 'Too few earth beads for 3: add 5 and take 2 away.',
      fingers: ['Middle finger: 1 heaven bead down, ones', 'Index finger: 2 earth beads down, ones'],
    });
  });

  it('follows the language, the base and the fingers', () => {
    expect(explain(solve('8 + 7'), { lang: 'zh-TW' })[1]).to.include({ task: '加 7', rhyme: '七去三進一' });
    expect(explain(solve('9 + C', { base: 'hex' }))[1]).to.include({ task: 'Add C', rhyme: undefined });
    const heaven = (frame, fingers) =>
      explain(solve('5', { frame }), { fingers })[0].fingers[0].split(':')[0];
    expect([heaven('2/5', 2), heaven('1/4'), heaven('1/4', 3)]).to.eql([
      'Index finger',
      'Index finger',
      'Middle finger',
    ]);
  });

  it('has a task, a reason and a line for each move, in any calculation', () => {
    const number = fc.integer({ min: 1, max: 9999 });
    const method = fc.constantFrom('modern', 'traditional');
    forAll(number, fc.constantFrom('+', '-', '×', '÷', '× √4 ×'), number, method, (a, sign, b, method) => {
      const solution = solve(`${a} ${sign} ${b}`, { method });
      explain(solution).forEach(({ task, reason, fingers }, index) => {
        const { rule, moves } = solution.steps[index];
        expect([task, reason, ...fingers].filter((text) => !text || /undefined|NaN/.test(text))).to.eql([]);
        expect(fingers).to.have.length(rule === 'clear' ? 0 : moves.length);
      });
    });
  });

  for (const [solution, options, cause] of [
    ['4 + 3', {}, '“4 + 3” is not what solve() returns'],
    [solve('1'), { language: 'zh' }, '“language” is not an option'],
    [solve('1'), { fingers: 4 }, '“4” is not a number of fingers'],
    [solve('1'), { lang: 1 }, '“1” is not a lang'],
  ]) {
    it(`refuses with ${cause}`, () => expect(() => explain(solution, options)).to.throw(AbacusError, cause));
  }
});
