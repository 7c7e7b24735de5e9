import { expect } from 'chai';
import { lengthOf } from '../../../../src/sessions/drill/comparison.js';
import { valueOn } from '../../../../src/sessions/drill/drill-frame.js';
import { layoutOf, solveOn } from '../../../../src/sessions/drill/layout.js';
import { planOf } from '../../../../src/sessions/drill/plan.js';
import { EMPTY_RECORD } from '../../../../src/sessions/drill/record.js';
import { restoreDrill, withDrill } from '../../../../src/sessions/drill/saved-drill.js';
import { EMPTY_STORE } from '../../../../src/sessions/store.js';
import { rowsNamed } from '../../judge/trials.js';
import { SOLVE_SETTINGS, totalOf } from '../../support/pupil.js';
import { SLIPS } from '../../support/simulated-pupil.js';
import { signedTrials, wronglyBlamed } from './signed-trials.js';
import { DrillPupil, requestFor } from './support.js';

const END = { step: Infinity };

/** A pupil at a teacher's list that has `negative` or `roundTo`. */
function listed(list, options, how) {
  const { source } = requestFor(list).description;
  return new DrillPupil(list, { source: { ...source, options: { ...source.options, ...options } }, ...how });
}

const signed = (list) => listed(list, { negative: true }).start();

/** The columns before and after the point, for each problem. */
function shapesOf({ session: { plan } }) {
  return plan.config.problems.map((problem) => {
    const { columns, unit } = solveOn(problem, SOLVE_SETTINGS, layoutOf(problem, plan, SOLVE_SETTINGS));
    return [unit + 1, columns - 1 - unit];
  });
}

describe('the columns of a drill', () => {
  for (const [list, options, shape] of [
    ['0.25 × 4; 3 × 2', {}, [3, 2]],
    ['1.50 + 2.50; 3 + 4', {}, [3, 2]],
    ['8 ÷ 4; 2 ÷ 3', { roundTo: 2 }, [1, 5]],
    ['√4; 1.5 + 1', { roundTo: 1 }, [3, 2]],
    ['5432 + 1234; 1234 − 5432', { negative: true }, [6, 0]],
    ['5432 + 1234; 5432 − 1234', { negative: true }, [6, 0]],
  ]) {
    it(`are the same for both of ${list}`, () => {
      expect(shapesOf(listed(list, options))).to.eql([shape, shape]);
    });
  }

  it('keep one width in each section of exam-1, and are at most 15', () => {
    const widths = shapesOf(new DrillPupil({ grade: 'exam-1' }, { seed: 'a' })).map(([a, b]) => a + b);
    for (const section of [widths.slice(0, 10), widths.slice(10, 30), widths.slice(30)])
      expect(new Set(section).size).to.equal(1);
    expect(Math.max(...widths)).to.be.at.most(15);
  });
});

describe('a set', () => {
  for (const [what, hasPoint, hasMinus] of [
    [{ count: 1 }, false, false],
    [{ count: 1, negative: true }, false, true],
    [{ count: 1, kind: 'quotient', roundTo: 1 }, true, false],
    [{ grade: 'exam-3' }, true, false],
    [{ grade: 'exam-2' }, true, true],
  ]) {
    it(`of ${JSON.stringify(what)} has a point and a minus by its options`, () => {
      expect(new DrillPupil(what).session.plan).to.include({ hasPoint, hasMinus });
    });
  }
});

describe('an answer below zero', () => {
  for (const [list, shown, values] of [
    ['12 − 29', 983, ['983', '-983', '-17']],
    ['12 − 29', 99983, ['99983', '-99983', '-17']],
    ['12 − 29', 9000, ['9000', '-9000', '-1000']],
    ['1.25 − 2.5', 9875, ['98.75', '-98.75', '-1.25']],
    ['12 − 29', 0, ['0', '0', '0']],
  ]) {
    it(`is read from ${shown} in ${list} as the pupil says`, () => {
      const pupil = signed(list).move([shown]);
      const read = (as) => valueOn(pupil.do('read', { as }).session.drillFrame);
      expect(['positive', 'size', 'complement'].map(read)).to.eql(values);
    });
  }

  it('is saved, and leaves the next problem above zero', () => {
    const pupil = signed('12 − 29; 1 + 1').do('read', { as: 'size' }).answer('-17');
    expect([pupil.session.drillFrame.readAs, pupil.reopened().run.given]).to.eql(['positive', ['-17', null]]);
  });
});

describe('a sum that goes below zero', () => {
  const SUM = '12 − 29 − 31 + 76';
  const TO_ROW_3 = [10, 12, 1012, 992, 983];

  it('is right up to its signed total, and never reads a complement as a total', () => {
    const pupil = signed(SUM)
      .move([...TO_ROW_3, 943, 942, 1012, 1018, 18])
      .answer('18');
    expect(pupil.session.drillFrame.slip).to.eql({ row: 2, total: '-17' });
    expect([totalOf(pupil.scene.beads), pupil.scene.reads]).to.eql([983, 'none']);
    pupil.do('seek', END);
    expect([totalOf(pupil.scene.beads), pupil.scene.reads]).to.eql([952, 'none']);
    const { comparison } = pupil.do('compare', { index: 0 }).session;
    const ends = [comparison.own, comparison.right].map(({ frames }) =>
      [frames[0], frames.at(-1)].map((each) => totalOf(each)),
    );
    expect(ends).to.eql([
      [983, 18],
      [983, 28],
    ]);
    expect(lengthOf(comparison)).to.be.above(4);
  });

  it('repays the loan in the replay of the row that climbs back', () => {
    const pupil = signed(SUM)
      .move([...TO_ROW_3, 953, 952, 1022, 1029, 29])
      .answer('29')
      .do('seek', END);
    expect([pupil.session.drillFrame.slip.row, totalOf(pupil.scene.beads), pupil.scene.reads]).to.eql([
      3,
      28,
      'progress',
    ]);
  });

  for (const [why, numbers, given] of [
    ['the complement was handed in as it stood', TO_ROW_3, '983'],
    ['it was misread', [...TO_ROW_3, 0, 20, 27], '-27'],
  ]) {
    it(`blames no row if ${why}`, () => {
      expect(signed('12 − 29').move(numbers).answer(given).session.drillFrame.slip).to.equal(undefined);
    });
  }

  it('does not take a smaller loan for a slip', () => {
    const pupil = signed('67 − 96 + 22 − 82').move([60, 67, 167, 77, 71, 91, 94, 14, 12, 912]).answer('-88');
    expect(pupil.session.drillFrame.slip).to.equal(undefined);
  });

  it('has no right row blamed by simulated pupils #slow', () => {
    const results = signedTrials(6, SLIPS, {});
    expect(wronglyBlamed(results)).to.eql([]);
    expect(rowsNamed(results)).to.be.above(0);
  });
});

describe('an answer that is rounded', () => {
  const worked = (list, numbers, given) => listed(list, { roundTo: 1 }).start().move(numbers).answer(given);
  const SUM = '1.21 + 2.13 + 3.52';

  it('has no blame for the moves that round it, rightly or wrongly', () => {
    const moves = [100, 120, 121, 321, 331, 334, 634, 684, 686, 680];
    for (const pupil of [
      worked(SUM, moves, '6.8'),
      worked(SUM, [...moves, 690], '6.9'),
      worked('1.2 × 0.3', [30, 36, 30], '0.3'),
    ])
      expect([pupil.run.recordings[0].slip, pupil.run.missed]).to.eql([undefined, {}]);
  });

  it('still has its wrong row named', () => {
    const pupil = worked(SUM, [100, 120, 121, 421, 431, 434, 734, 784, 786, 780, 790], '7.9');
    expect(pupil.session.drillFrame.slip).to.eql({ row: 1, total: '1.21' });
  });

  it('is compared with work that goes one place further', () => {
    const { right } = worked('2 ÷ 3', [5], '0.5').do('compare', { index: 0 }).session.comparison;
    expect([right.decimals, totalOf(right.frames.at(-1))]).to.eql([4, 6602]);
  });
});

describe('a saved list that is now read in another way', () => {
  for (const [answer, count] of [
    ['-0.67', 1],
    ['-0.66', 0],
  ]) {
    it(`${count ? 'keeps' : 'does not trust'} a rounded answer of ${answer}`, () => {
      const { description } = listed('2 ÷ 3', { roundTo: 2, negative: true }).request;
      const problems = [{ text: '0.004 − 0.67', start: '0', answer, roundTo: 2 }];
      const store = withDrill(EMPTY_STORE, {
        request: { description },
        record: { ...EMPTY_RECORD },
        plan: planOf(description, '', problems),
      });
      const { plan } = restoreDrill(store, description, planOf(description, ''));
      expect(plan.config.problems.filter(({ text }) => text === problems[0].text)).to.have.length(count);
    });
  }
});

describe('a jump', () => {
  it('goes to an open problem of a test, and nowhere in practice', () => {
    const at = (isTest, index) =>
      new DrillPupil('1 + 1; 2 + 2; 3 + 3', { isTest }).start().answer().do('go', { index }).run.at;
    expect([at(true, 2), at(true, 0), at(true, 3), at(false, 2)]).to.eql([2, 1, 1, 1]);
  });
});
