import { expect } from 'chai';
import { rowsNamed, SHARE } from '../../judge/trials.js';
import { MISREADINGS, SLIPS } from '../../support/simulated-pupil.js';
import { asTaught, signedTrials, wronglyBlamed } from './signed-trials.js';

describe('the drill’s judge, with simulated pupils', () => {
  for (const [what, count, slips, sums] of [
    ['no slip, below zero', 300, [undefined], {}],
    ['one slip, below zero', 800, SLIPS, {}],
    ['a misreading, below zero', 200, MISREADINGS, {}],
    ['no slip, rounded', 100, [undefined], { isBelowZero: false, isRounded: true }],
    ['one slip, rounded', 100, SLIPS, { isBelowZero: false, isRounded: true }],
    ['one slip, below zero and rounded', 100, SLIPS, { isRounded: true }],
  ]) {
    it(`blames no right row after ${what}`, () => {
      const results = signedTrials(count * SHARE, slips, sums);
      const [all, taught] = [results, asTaught(results)].map((each) => (100 * rowsNamed(each)).toFixed(1));
      console.log(
        `${what}: the row is named in ${all}% of ${results.length}, and in ${taught}% of those worked as taught`,
      );
      const blamed = wronglyBlamed(results).map(({ text, order, hands, ahead, slip, given, rows, account }) =>
        [text, order, hands, ahead, slip, given, rows, account.slip.row].join(' | '),
      );
      expect(blamed).to.eql([]);
    }).timeout(0);
  }
});
