import { expect } from 'chai';
import { drillLesson } from '../../../../src/sessions/drill/lesson.js';
import { isRecording, readMoves, writeMoves } from '../../../../src/sessions/drill/recording.js';
import { fc, forAll } from '../../support/property.js';
import { SOLVE_SETTINGS, totalOf } from '../../support/pupil.js';
import { DrillPupil } from './support.js';

const slipped = (how) => new DrillPupil('10 + 20 + 10; 1 + 1', how).start().move([10, 40, 50]).answer('50');
const totalsOf = ({ frames }) => frames.map((beads) => totalOf(beads));

describe('a pupil’s moves', () => {
  it('are read back as they were written', () => {
    const column = fc.record({ heaven: fc.nat(3), earth: fc.nat(5) });
    const move = fc.record({
      ms: fc.nat(),
      input: fc.constantFrom('finger', 'count', 'typed', 'other'),
      beads: fc.array(column, { minLength: 12, maxLength: 12 }),
    });
    forAll(fc.array(move, { minLength: 1 }), (moves) => {
      const recording = { frame: '2/5', columns: 12, decimals: 0, moves: writeMoves(moves) };
      expect(isRecording(recording)).to.equal(true);
      expect(JSON.parse(JSON.stringify(readMoves(recording)))).to.eql(JSON.parse(JSON.stringify(moves)));
    });
  });

  it('are refused if the frame could not show them', () => {
    const sound = { frame: '1/4', columns: 3, decimals: 0, moves: '5f/2.14' };
    const damaged = [
      { moves: '5f/2.15' },
      { moves: '' },
      { moves: 5 },
      { frame: '9/9' },
      { columns: 0 },
      { decimals: 3 },
      { slip: { row: -1, from: 0 } },
    ];
    expect([{}, ...damaged].map((change) => isRecording({ ...sound, ...change }))).to.eql([
      true,
      ...damaged.map(() => false),
    ]);
  });

  it('are saved with their times, Clear among them', () => {
    const pupil = new DrillPupil('1 + 2')
      .start()
      .wait(500)
      .move([2])
      .wait(300)
      .do('clear')
      .move([3], 'typed')
      .answer();
    expect(
      readMoves(pupil.reopened().run.recordings[0]).map(({ ms, input, beads }) => [
        ms,
        input,
        totalOf(beads),
      ]),
    ).to.eql([
      [500, 'finger', 2],
      [800, 'other', 0],
      [800, 'typed', 3],
    ]);
  });
});

describe('a comparison', () => {
  it('starts both frames at the row that went wrong', () => {
    const { own, right, row } = slipped().do('compare', { index: 0 }).session.comparison;
    expect([totalsOf(own), totalsOf(right), row]).to.eql([[10, 40, 50], [10, 30, 40], 1]);
  });

  it('starts from a clear frame where no row can be named', () => {
    const pupil = new DrillPupil('10 + 20').start().move([77], 'typed').answer('77');
    const { own, right, row } = pupil.do('compare', { index: 0 }).session.comparison;
    expect([totalsOf(own), totalsOf(right), row]).to.eql([[0, 77], [0, 10, 30], undefined]);
  });

  it('plays to its end, steps, and closes', () => {
    const pupil = slipped().do('compare', { index: 0 });
    const state = ({ session, device }) => [session.comparison.step, drillLesson.wakeAt(session, device.now)];
    expect(state(pupil.do('play'))).to.eql([1, 1000]);
    expect(state(pupil.wait(999))).to.eql([1, 1000]);
    expect(state(pupil.wait(1))).to.eql([2, Infinity]);
    expect(state(pupil.do('play'))).to.eql([0, 2000]);
    expect(state(pupil.do('pause'))).to.eql([0, Infinity]);
    expect(state(pupil.do('next'))).to.eql([1, Infinity]);
    expect(state(pupil.do('seek', { step: 9 }))).to.eql([2, Infinity]);
    expect(pupil.do('compare').session.comparison).to.equal(undefined);
  });

  it('waits for the end of a test, and then has the frame that the moves were made on', () => {
    const pupil = slipped({ isTest: true });
    expect(pupil.do('compare', { index: 0 }).session.comparison).to.equal(undefined);
    const later = pupil
      .do('finish')
      .reopened({ solveSettings: { ...SOLVE_SETTINGS, type: '1/4', columns: 9 } });
    const { frame, own } = later.do('compare', { index: 0 }).session.comparison;
    expect([frame, own.frames[0].length]).to.eql(['2/5', 5]);
  });
});
