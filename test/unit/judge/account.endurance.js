// The figures in docs/trainer.md. Set FIRST_SEED to meet other pupils.
import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/index.js';
import { accountOf } from '../../../src/judge/account.js';
import { beadsFor, planOf, SOLVE_SETTINGS } from '../support/pupil.js';
import { DETOURS, MISREADINGS, MIX_UPS, RARER_SLIPS, REPEATS, SLIPS } from '../support/simulated-pupil.js';
import { falseMarks, rowsNamed, rulesInDoubt, rulesNamed, SHARE, trials } from './trials.js';

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);

const percent = (share) => (Number.isNaN(share) ? '-' : `${(100 * share).toFixed(1)}%`);

function report(name, results) {
  const named = `rows ${percent(rowsNamed(results))}, rules ${percent(rulesNamed(results))}`;
  console.log(`      ${name}: ${results.length} sums, ${falseMarks(results).length} false, ${named}`);
}

describe('the judge, over thousands of simulated pupils,', () => {
  it('names nothing that was right, and the row of nine single slips in ten', () => {
    const results = trials(6000, SLIPS, ['none'], FIRST_SEED);
    const hasLongNumber = ({ text }) => /\w\w/.test(text);
    report('One slip', results);
    report(
      'with only one-digit numbers',
      results.filter((each) => !hasLongNumber(each)),
    );
    report('with longer ones', results.filter(hasLongNumber));
    const inDoubt = rulesInDoubt(results.slice(0, 1500 * SHARE));
    console.log(
      `      Same moves as another slip: ${percent(inDoubt.bySlip)}, or as a misreading: ${percent(inDoubt.byAny)}`,
    );
    expect(falseMarks(results)).to.eql([]);
    expect(rowsNamed(results)).to.be.at.least(0.9);
    expect(rulesNamed(results)).to.be.at.least(0.79);
  });

  it('blames nothing in sound work', () => {
    expect(falseMarks(trials(3000 * SHARE, [undefined], DETOURS, FIRST_SEED))).to.eql([]);
  });

  for (const [name, slips, detours, least = 0.85] of [
    ['a slip and a detour', SLIPS, DETOURS.slice(1)],
    ['a misreading, with or without a detour', MISREADINGS, DETOURS],
    ['a mix-up, with or without a detour', MIX_UPS, DETOURS],
    ['a repeat, with or without a detour', REPEATS, DETOURS, 0.7],
  ]) {
    it(`names nothing that was right after ${name}`, () => {
      const results = trials(3000 * SHARE, slips, detours, FIRST_SEED);
      report(name, results);
      expect(falseMarks(results)).to.eql([]);
      expect(rowsNamed(results)).to.be.at.least(least);
    });
  }

  it('names nothing that was right after a rarer slip', () => {
    const results = trials(3000 * SHARE, RARER_SLIPS, ['none'], FIRST_SEED);
    report('A rarer slip', results);
    expect(falseMarks(results)).to.eql([]);
    expect(rowsNamed(results)).to.be.at.least(0.65);
  });

  it('seldom takes two slips for another, though they can make the same moves', () => {
    const results = trials(1000 * SHARE, SLIPS, ['none'], FIRST_SEED, { slipsTwice: true });
    report('Two slips', results);
    expect(falseMarks(results).length / results.length).to.be.below(0.02);
  });
});

describe('the account of a long sum', () => {
  it('finds one bead too many in 100 rows of 15 digits', () => {
    const rows = Array.from({ length: 100 }, (_, index) => `${7n ** BigInt(40 + index)}`.slice(0, 15));
    const { steps, columns } = solve(rows.join(' + '));
    const index = steps.findIndex(
      ({ note, rule, beads, column }) =>
        rows.indexOf(note) >= 60 && rule === 'add-direct-1' && beads[column].earth < 4,
    );
    const row = rows.indexOf(steps[index].note);
    const place = 10n ** BigInt(columns - 1 - steps[index].column);
    const slipped = solve(rows.with(row, BigInt(rows[row]) + place).join(' + ')).steps;
    const plan = planOf(
      beadsFor(0, SOLVE_SETTINGS, columns),
      slipped.flatMap(({ moves }) => moves),
    );
    const moves = plan.map((beads) => ({ beads, input: 'finger' }));
    const account = accountOf(rows.join(' + '), solve(rows.join(' + ')), SOLVE_SETTINGS, moves);
    expect([account.slip.row, account.missed]).to.eql([row, ['add-direct-1']]);
  });
});
