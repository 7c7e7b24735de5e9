import { expect } from 'chai';
import { openingOn, valueOn } from '../../../../src/sessions/drill/drill-frame.js';
import { SOLVE_SETTINGS, totalOf } from '../../support/pupil.js';
import { DrillPupil } from './support.js';

const started = (list) => new DrillPupil(list).start();
const END = { step: Infinity };

describe('the frame of a drill', () => {
  it('reads the pupil’s beads as a total, with the answer’s point', () => {
    const whole = started('36 + 75').move([111]);
    expect([valueOn(whole.session.drillFrame), whole.scene.reads, whole.scene.unit]).to.eql([
      '111',
      'total',
      4,
    ]);
    const decimal = started('1.25 + 2').move([325]);
    expect([valueOn(decimal.session.drillFrame), decimal.scene.unit]).to.eql(['3.25', 2]);
  });

  it('shows where a dividend goes until the pupil has gone on from it, and again once it is clear', () => {
    const pupil = started('84 ÷ 7');
    const noteAfter = (...numbers) => openingOn(pupil.move(numbers).session.drillFrame)?.note;
    expect([noteAfter(), noteAfter(80), noteAfter(84), noteAfter(1084), noteAfter(0)]).to.eql([
      '84',
      '84',
      '84',
      undefined,
      '84',
    ]);
    expect(pupil.scene.reads).to.equal('none');
  });

  it('replays the wrong row alone, and does not call its end the answer', () => {
    const pupil = started('10 + 20 + 300').move([10, 40, 340]).answer('340');
    expect(pupil.session.drillFrame.slip).to.eql({ row: 1, total: '10' });
    expect(totalOf(pupil.scene.beads)).to.equal(10);
    pupil.do('seek', END);
    expect([totalOf(pupil.scene.beads), pupil.scene.reads]).to.eql([30, 'progress']);
  });

  for (const [list, totals, row] of [
    ['20 + 43 + 14 + 20 − 13', [20, 63, 77, 97, 98, 85], 3],
    ['5 + 3 + 2 − 4 + 3', [4, 7, 9, 5, 8], 0],
    ['56 − 15 + 36 + 21 − 63', [56, 41, 77, 0, 56, 42, 78, 99, 36], 1],
    ['56 − 15 + 36 + 21 − 63', [36], undefined],
  ]) {
    it(`names ${row === undefined ? 'no row' : `row ${row + 1}`} after ${totals.join(', ')}, and again after a reload`, () => {
      const pupil = started(list)
        .move(totals)
        .answer(`${totals.at(-1)}`);
      expect([pupil, pupil.reopened()].map(({ session }) => session.drillFrame.slip?.row)).to.eql([row, row]);
    });
  }

  it('names the row of a sum with decimals, and the total before it', () => {
    const { slip } = started('1.25 + 2.5 + 1').move([125, 385, 485]).answer('4.85').session.drillFrame;
    expect(slip).to.eql({ row: 1, total: '1.25' });
  });

  it('reports a forgotten carry as a missed rule, but not in work that is given up', () => {
    const worked = () => started('26 + 5').move([20, 25, 26, 21]);
    expect(worked().answer('21').do('finish').outcome.results[0].missed).to.eql(['add-ten-5']);
    expect(worked().do('skip').outcome.results[0].missed).to.eql([]);
  });

  for (const [why, list, numbers, input, answer] of [
    ['the answer was only typed', '10 + 20 + 30', [61], 'typed', 60],
    ['every row was right on the beads', '10 + 20 + 30', [10, 30, 60], 'finger', 60],
    ['the total dips below zero', '10 − 20 + 30', [10, 61], 'finger', 20],
    ['the problem has no rows', '12 × 5', [61], 'finger', 60],
  ]) {
    it(`blames no row, and replays all the work, if ${why}`, () => {
      const pupil = started(list).move(numbers, input).answer('61');
      expect([pupil.session.drillFrame.slip, totalOf(pupil.scene.beads)]).to.eql([undefined, 0]);
      pupil.do('seek', END);
      expect([totalOf(pupil.scene.beads), pupil.scene.reads]).to.eql([answer, 'total']);
    });
  }

  it('is cleared on request, but is not the pupil’s to change while a mark is on show', () => {
    const pupil = started('36 + 75').move([36]).do('clear');
    expect(totalOf(pupil.scene.beads)).to.equal(0);
    const marked = pupil.move([36]).answer('36').session;
    expect(pupil.move([5]).do('clear').session).to.equal(marked);
  });

  it('has nothing to play before a wrong answer', () => {
    const pupil = started('36 + 75');
    const { session } = pupil;
    expect(pupil.do('play').session).to.equal(session);
  });

  for (const [change, number, columns, kept] of [
    [{ columns: 8 }, 36, 8, 36],
    [{ columns: 3 }, 36, 3, 36],
    [{ columns: 3 }, 3600, 3, 0],
    [{ type: '1/4' }, 36, 5, 0],
  ]) {
    it(`${kept ? 'keeps' : 'clears'} ${number} on a change to ${JSON.stringify(change)}`, () => {
      const solveSettings = { ...SOLVE_SETTINGS, ...change };
      const { beads } = started('36 + 75').move([number]).change({ solveSettings }).scene;
      expect([beads.length, totalOf(beads)]).to.eql([columns, kept]);
    });
  }

  it('goes for the keypad, and comes back with the correction of a wrong answer', () => {
    const pupil = new DrillPupil('36 + 75', { storageKey: '' }).start().change({ answerBy: 'keypad' });
    expect(pupil.answer('1').session.drillFrame).to.equal(undefined);
    pupil.change({ answerBy: 'beads' }).do('seek', END);
    expect(totalOf(pupil.scene.beads)).to.equal(111);
  });
});
