// The figures in docs/trainer.md.
import { expect } from 'chai';
import { DETOURS, SLIPS } from '../support/simulated-pupil.js';
import { falseMarks, rowsNamed, rulesNamed, trials } from './trials.js';

const percent = (share) => `${(100 * share).toFixed(1)}%`;

function report(name, results) {
  const named = `rows ${percent(rowsNamed(results))}, rules ${percent(rulesNamed(results))}`;
  console.log(`      ${name}: ${results.length} sums, ${falseMarks(results).length} false, ${named}`);
}

describe('the judge, over thousands of simulated pupils,', () => {
  it('names nothing that was right, and the row of nine single slips in ten', () => {
    const results = trials(6000, SLIPS, ['none']);
    const hasLongNumber = ({ text }) => /\w\w/.test(text);
    report('One slip', results);
    report(
      'with only one-digit numbers',
      results.filter((each) => !hasLongNumber(each)),
    );
    report('with longer ones', results.filter(hasLongNumber));
    expect(falseMarks(results)).to.eql([]);
    expect(rowsNamed(results)).to.be.at.least(0.9);
    expect(rulesNamed(results.filter(hasLongNumber))).to.be.at.least(0.9);
    expect(rulesNamed(results)).to.be.at.least(0.8);
  });

  it('blames nothing in sound work', () => {
    expect(falseMarks(trials(3000, [undefined], DETOURS))).to.eql([]);
  });

  it('is seldom misled by a slip and a detour together', () => {
    const results = trials(3000, SLIPS, DETOURS.slice(1));
    report('A slip and a detour', results);
    expect(falseMarks(results).length).to.be.below(15);
  });
});
