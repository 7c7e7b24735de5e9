import { expect } from 'chai';
import { solve } from '../../../../src/arithmetic/index.js';
import { LEVEL_EXAMPLES } from '../../../../src/problems/levels.js';
import { reviewSums } from '../../../../src/sessions/trainer/weak-rules.js';
import { levelOf, levelOfStep, LEVELS } from '../../../../src/problems/levels.js';
import { afterAnswer } from '../../../../src/sessions/trainer/progress.js';
import { randomFrom } from '../../../../src/problems/random.js';
import { ruleTable } from '../../../../src/problems/rule-table.js';
import { SOLVE_SETTINGS, EVERY_FRAME } from '../../support/pupil.js';
import { freshProgress } from '../../support/trainer-pupil.js';

const HEX = EVERY_FRAME[4];
const JUST_MISSED = { right: 0, missed: 1, streak: 0 };

const stepsOf = ({ text, start }, { base }) =>
  solve(text, { base }).steps.filter(({ task }) => start === '0' || task !== 'set');
const needs = (rule) => (steps) => steps.some((step) => step.rule === rule);

/** The steps of each problem that a pupil is asked, who stays in one level and misses only the rule `misses`. */
function asked({ count, misses, solveSettings = SOLVE_SETTINGS, ...options }) {
  let progress = freshProgress({ ...options, solveSettings, isSeeded: false });
  return Array.from({ length: count }, () => {
    const steps = stepsOf(progress.game.problem, solveSettings);
    const marks = steps.map(({ rule }) => ({ rule, right: rule !== misses }));
    progress = afterAnswer(
      { ...progress, game: { ...progress.game, earned: 0 } },
      marks,
      solveSettings,
      false,
    );
    return steps;
  });
}

describe('without a seed, problems', () => {
  for (const [level, rule, solveSettings = SOLVE_SETTINGS] of [
    [1, 'add-direct-7'],
    [2, 'sub-direct-3'],
    [3, 'add-direct-8'],
    [4, 'add-five-3'],
    [5, 'add-ten-7'],
    [6, 'add-ten-9', HEX],
    [7, 'add-mixed-8'],
    [9, 'sub-five-4'],
    [10, 'add-five-4'],
    [12, 'sub-ten-8'],
  ]) {
    it(`at ${solveSettings.base} level ${level} need ${rule} twice as often for a pupil who keeps missing it #slow`, () => {
      const met = (options) =>
        asked({ count: 60, level, solveSettings, ...options }).filter(needs(rule)).length;
      const usual = met({});
      expect(met({ misses: rule, rules: { [rule]: JUST_MISSED } })).to.be.at.least(Math.max(2 * usual, 9));
    });
  }

  it('stop favouring a rule once it is mastered', () => {
    const rule = 'add-five-3';
    const meetings = asked({ count: 100, level: 5, rules: { [rule]: { ...JUST_MISSED, missed: 20 } } }).map(
      needs(rule),
    );
    const usual = asked({ count: 100, level: 5 }).map(needs(rule));
    const countOf = (list) => list.filter(Boolean).length;
    expect(countOf(meetings.slice(0, 15))).to.be.at.least(3);
    expect(countOf(meetings.slice(30))).to.be.below(1.5 * countOf(usual.slice(30)) + 3);
  });

  it('never need a rule that has not been taught #slow', () => {
    for (const solveSettings of [SOLVE_SETTINGS, HEX]) {
      for (let level = 2; level < levelOf('mixed'); level++) {
        for (const { rule } of ruleTable(solveSettings).filter((_, index) => index % 7 === level)) {
          const steps = asked({
            count: 3,
            level,
            solveSettings,
            misses: rule,
            rules: { [rule]: JUST_MISSED },
          }).flat();
          expect(Math.max(...steps.map(levelOfStep)), `${rule} at ${level}`).to.be.at.most(level);
        }
      }
    }
  });

  it('come quickly, even if no problem of the level needs the weak rule #slow', () => {
    for (const level of [2, 4, 6, 9, 10, 15]) {
      const times = ['sub-direct-4', 'sub-mixed-9', 'sub-five-1'].map((rule) => {
        const started = performance.now();
        asked({ count: 4, level, misses: rule, rules: { [rule]: JUST_MISSED } });
        return (performance.now() - started) / 4;
      });
      expect(Math.max(...times), `level ${level}`).to.be.below(150);
    }
  });
});

describe('a review', () => {
  it('needs the weak rule in every sum, for every rule', () => {
    for (const solveSettings of [SOLVE_SETTINGS, HEX]) {
      for (const { rule } of ruleTable(solveSettings)) {
        const sums = reviewSums({ [rule]: JUST_MISSED }, solveSettings, randomFrom(rule));
        expect(sums.map((sum) => stepsOf(sum, solveSettings)).filter(needs(rule)), rule).to.have.length(5);
        for (const { text, answer } of sums)
          expect(solve(text, { base: solveSettings.base }).value).to.equal(answer);
      }
    }
  });

  it('passes over a weak rule that this frame does not have', () => {
    expect(reviewSums({ 'add-ten-12': JUST_MISSED }, SOLVE_SETTINGS, randomFrom(''))).to.eql([]);
  });

  it('is empty when no rule is weak', () => {
    expect(
      reviewSums({ 'add-five-3': { right: 3, missed: 9, streak: 3 } }, SOLVE_SETTINGS, randomFrom('')),
    ).to.eql([]);
  });
});

describe('the example of a level', () => {
  const SHAPES = {
    'three-digits': /^\w{3} \+ \w{3}$/,
    'five-digits': /^\w{4,5} \+ \w{4,5}$/,
    'seven-digits': /^\w{6,7} \+ \w{6,7}$/,
    products: /^\w\w × \w$/,
    'long-products': /^\w\w × \w\w$/,
    quotients: /÷ \w$/,
    'long-quotients': /÷ \w\w$/,
    'square-roots': /^√/,
    'cube-roots': /^∛/,
  };
  for (const base of ['decimal', 'hex']) {
    it(`is exact, and needs that level’s rule and no later one, in ${base}`, () => {
      for (const skill of LEVELS) {
        const text = LEVEL_EXAMPLES[skill][base];
        const { steps, remainder } = solve(text, { base });
        expect(remainder, text).to.equal('0');
        if (skill in SHAPES) expect(text.replaceAll(',', '')).to.match(SHAPES[skill]);
        else expect(Math.max(...steps.map(levelOfStep)), text).to.equal(levelOf(skill));
      }
    });
  }
});
