import { expect } from 'chai';
import { resultOf } from '../../../src/elements/school/draft-result.js';
import { newDraft } from '../../../src/elements/school/draft.js';
import { wrongRowOf } from '../../../src/elements/school/wrong-row.js';
import { columnWorth } from '../../../src/model/column.js';
import { ruleTable } from '../../../src/problems/rule-table.js';

const result = (change, lang = 'en') => resultOf({ ...newDraft(), count: 3, seed: 'a', ...change }, lang);
const said = ({ notices }) => notices.map(({ text }) => text).join(' ');

describe('the form for homework', () => {
  it('gives a homework for every kind and manner, or says that the digits are too few', () => {
    for (const what of ['sum', 'read', 'product', 'quotient', 'grade', 'list'])
      for (const [index, how] of ['beads', 'keypad', 'flash', 'speak'].entries())
        for (const digits of [1, 4]) {
          const more = { decimals: index, roundTo: index || undefined, negative: index === 1 };
          const made = result({ what, how, digits, list: '1 + 2', ...more });
          const isShort = ['sum', 'read'].includes(what) && digits < index;
          expect(Boolean(made.homework), `${what} ${how} ${digits}`).to.equal(!isShort);
          expect(said(made)).to.match(isShort ? /digits or more/ : /^$/);
        }
  });

  it('can set homework on any rule that a class missed', () => {
    for (const { rule } of ruleTable({ base: 'decimal', type: '2/5' }))
      expect(result({ ...newDraft(rule), count: 1, seed: 'a' }).homework.rules).to.equal(rule);
    expect(said(result({ rules: 'none' }))).to.contain('No problems can be made');
  });

  it('shows all that was left out of a list in its place, by line', () => {
    const made = result({ what: 'list', list: `1 + 2\n${'1 - 2\n'.repeat(6)}2 × 4` });
    const read = made.items.map(({ answer, text }) => answer ?? text.slice(0, 6));
    expect(read).to.eql(['3', 'Line 2', 'Line 3', 'Line 4', 'Line 5', 'Line 6', 'Line 7', '8']);
    expect(said(made)).to.contain('6 entries are left out').and.contain('“More”');
  });

  it('names the form’s own controls, and the line of each problem', () => {
    const made = result({ what: 'list', list: '1 - 2\n\n1 ÷ 3\n2 × 4\n1,5 + 2' });
    expect(made.items[0].text).to.contain('tick “Answers may be below zero”');
    expect(made.items[1].text).to.contain('“Rounding”');
    expect([...made.lines.values()]).to.eql([4]);
    expect(said(made)).to.contain('Check “1,5”');
    expect(said(result({ what: 'list', list: '1,5 + 2' }))).to.contain('Check “1,5”');
    expect(said(result({ what: 'list', list: '1,250 - 2,000' }))).not.to.contain('Check');
  });

  it('says when a list cannot be read aloud', () => {
    expect(said(result({ what: 'list', list: '2 × (3 + 4)', how: 'speak' }))).to.contain('Brackets');
  });

  it('says why a list gives no homework', () => {
    expect(said(result({ what: 'list', list: ' ' }))).to.contain('no problems yet');
    expect(said(result({ what: 'list', list: '1 + 2\n'.repeat(201) }))).to.contain('at most 200');
  });
});

describe('the row that went wrong', () => {
  function find(sum, shown, slip, { base = 'decimal', decimals = 0 } = {}) {
    const beadsOf = (digits) => [...digits].map((digit) => columnWorth(parseInt(digit, 16), '2/5'));
    const found = wrongRowOf(
      sum.split(' '),
      shown.split(' ').map(beadsOf),
      { slip, decimals, frame: '2/5' },
      base,
    );
    return found && [found.end, found.before, found.after, found.due];
  }

  it('ends where the pupil finished it, in any base and with decimals', () => {
    const slip = { row: 1, from: 1 };
    expect(find('13 14 -5', '00 13 23 28 23', slip)).to.eql([3, '13', '28', '27']);
    expect(find('1.3 1.4 -0.5', '00 13 23 28 23', slip, { decimals: 1 })).to.eql([3, '1.3', '2.8', '2.7']);
    expect(find('1A 4 10', '00 1A 1F 2F', slip, { base: 'hex' })).to.eql([2, '1A', '1F', '1E']);
  });

  it('is not guessed after two slips', () => {
    expect(find('13 14 -5', '00 13 23 28 21', { row: 1, from: 1 })).to.equal(undefined);
  });
});
