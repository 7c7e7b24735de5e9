import { expect } from '@open-wc/testing';
import '../../../src/steps.js';
import '../../../src/tutor.js';
import { solve } from '../../../src/arithmetic/index.js';
import { explain } from '../../../src/explain/index.js';
import { mount, warnings } from '../support/abacus.js';

const stripOf = (attributes) => mount(`<suan-pan-steps ${attributes}></suan-pan-steps>`, 'suan-pan-steps');
const all = ({ shadowRoot }, selector) => [...shadowRoot.querySelectorAll(selector)];
const textOf = ({ textContent }) => textContent.replace(/\s+/g, ' ').trim();
const namesIn = (strip) =>
  all(strip, 'svg').map((svg) => svg.getAttribute('aria-label') ?? svg.querySelector('title').textContent);

describe('<suan-pan-steps>', () => {
  it('has a figure before each step, with the words of explain(), and one of the answer', async () => {
    const strip = await stripOf('expression="47 + 38"');
    const captions = all(strip, 'figcaption').map(textOf);
    explain(solve('47 + 38')).forEach(({ task, rhyme, reason, fingers }, index) => {
      for (const text of [task, rhyme, reason, ...fingers]) expect(captions[index]).to.contain(text);
    });
    expect(namesIn(strip)).to.eql(['So far 0', 'So far 40', 'So far 47', 'So far 77', '85']);
    expect([captions.at(-1), all(strip, '.number').map(textOf).join('')]).to.eql([
      'The answer is 85.',
      '1234=',
    ]);
  });

  it('never names two numbers as one total', async () => {
    const strip = await stripOf('expression="2461 ÷ 64" method="traditional" look="line"');
    expect(namesIn(strip).at(-1)).to.equal('quotient 38, remainder 29');
  });

  it('parts two numbers with a line, and gives each its own places #slow', async () => {
    const strip = await stripOf('expression="2461 ÷ 64" show-digits show-places');
    const svg = all(strip, 'svg').at(-1);
    const [digits, places] = [...svg.querySelectorAll('g[text-anchor]')].map((row) => [...row.children]);
    expect([digits.map(textOf).join(' '), places.map(textOf).join(' ')]).to.eql([
      '3 8 0 2 9',
      '10 1 100 10 1',
    ]);
    const [before, line, after] = [digits[1], svg.lastChild, digits[2]].map((each) =>
      each.getBoundingClientRect(),
    );
    expect(line.left).to.be.within(before.right, after.left);
    expect(line.height).to.be.above(before.height);
  });

  it('works by the chosen methods and fingers', async () => {
    const strip = await stripOf(
      'expression="7 × 6 ÷ 3" multiplication="shin-tou" division="gui-chu" fingers="2"',
    );
    const captions = all(strip, 'figcaption').map(textOf).join(' ');
    expect(captions).to.contain('The 7 is used up: clear its column.').and.contain('Divide by 3');
    expect(captions).to.contain('Index finger: 1 heaven bead down').and.not.contain('Middle finger');
  });

  for (const [attributes, cause] of [
    ['expression="1 + <b>"', '“<” at position 5'],
    [`expression="${'7'.repeat(25)} × ${'8'.repeat(25)}"`, 'more than 500 steps'],
  ]) {
    it(`says “${cause}”, and draws nothing`, async () => {
      const strip = await stripOf(attributes);
      expect(textOf(all(strip, '[role=alert]')[0])).to.contain(cause);
      expect([all(strip, 'svg, b').length, warnings.length]).to.eql([0, 1]);
    });
  }

  it('follows its settings and its language', async () => {
    const strip = await stripOf('expression="1"');
    await Object.assign(strip, { expression: 'F + 1', base: 'hex', lang: 'zh' }).updateComplete;
    expect(textOf(all(strip, 'figcaption').at(-1))).to.contain('答案是 10');
  });

  const narrowStripOf = (expression) =>
    stripOf(`expression="${expression}" columns="3" style="width: 304px"`);

  for (const expression of ['47 + 38', '92 ÷ 4']) {
    it(`fits ${expression} in 320 px, and passes axe #slow`, async () => {
      const strip = await narrowStripOf(expression);
      expect(strip.scrollWidth).to.equal(304);
      await expect(strip).to.be.accessible();
    });
  }

  // Axe takes seconds over this one, and does so in the endurance suite.
  it('fits 123456789012 ÷ 987 in 320 px #slow', async () => {
    expect((await narrowStripOf('123456789012 ÷ 987')).scrollWidth).to.equal(304);
  });
});

describe('the abacus of a lesson', () => {
  const tutorAt = async (step, attributes) => {
    const tutor = await mount(
      `<suan-pan-tutor show-digits show-places ${attributes}></suan-pan-tutor>`,
      'suan-pan-tutor',
    );
    await Object.assign(tutor, { step }).updateComplete;
    await tutor.abacus.updateComplete;
    return tutor;
  };

  it('reads two numbers as the strip does', async () => {
    const { abacus } = await tutorAt(
      solve('√2', { decimals: 3 }).steps.length,
      'expression="√2" decimals="3"',
    );
    const read = (cell) =>
      textOf(cell) + (cell.dataset.point ?? '') + (getComputedStyle(cell).boxShadow === 'none' ? '' : '|');
    expect(all(abacus, '.digits div').map(read).join('')).to.equal('1.414|…006040');
    expect(all(abacus, '.places span').map(textOf).slice(0, 6)).to.eql([
      '1',
      '.1',
      '.01',
      '10⁻³',
      '.01',
      '10⁻³',
    ]);
  });

  it('does not write “ones” under the thousands of the remainder', async () => {
    const wordAt = async (step) => textOf(all(await tutorAt(step, 'expression="2461 ÷ 64"'), '.legend b')[0]);
    expect([await wordAt(4), await wordAt(solve('2461 ÷ 64').steps.length)]).to.eql(['', 'ones']);
  });
});
