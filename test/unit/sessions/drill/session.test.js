import { expect } from 'chai';
import { solve } from '../../../../src/arithmetic/index.js';
import { deadlineOf, phaseOf } from '../../../../src/sessions/drill/run.js';
import { activeOf, pendingSeriesId, wrongOnesOf } from '../../../../src/sessions/drill/session.js';
import { createProblems } from '../../../../src/exercises.js';
import { KINDS } from '../../../../src/problems/recipe.js';
import { resized } from '../../../../src/model/column.js';
import { unitsOf } from '../../../../src/model/value.js';
import { fc, forAll, RUNS } from '../../support/property.js';
import { DrillPupil } from './support.js';
import { beadsFor } from '../../support/pupil.js';

describe('a drill’s session', () => {
  it('never changes an answer, takes none late, counts no time twice, and survives being saved', () => {
    const config = fc.record({
      isTest: fc.boolean(),
      present: fc.constantFrom('column', 'flash'),
      timeLimit: fc.constantFrom(undefined, 20),
    });
    const act = fc.constantFrom(
      'right',
      'right',
      'wrong',
      'wrong',
      'skip',
      'proceed',
      'proceed',
      'tick',
      'shown',
      'repeat',
      'retry',
      'reload',
      'finish',
    );
    forAll(config, fc.array(fc.tuple(act, fc.nat(4000)), { maxLength: 30, size: 'max' }), (rules, acts) => {
      let pupil = new DrillPupil({ count: 4, rows: 2 }, { ...rules, seed: 'a', answerBy: 'keypad' }).start();
      const { problems } = pupil.session.plan.config;
      for (const [type, delay] of acts) {
        const now = (pupil.device.now += delay);
        const before = pupil.run;
        if (type === 'reload') pupil = pupil.reopened();
        else if (type === 'right' || type === 'wrong') pupil.answer(type === 'right' ? undefined : '0');
        else pupil.do(type);
        const { run, session } = pupil;
        if (before.isOver) expect(run).to.eql(before);
        if (type === 'reload') expect({ ...run, since: 0 }).to.eql({ ...before, since: 0 });
        if (now >= deadlineOf(run, rules)) expect(run.given).to.eql(before.given);
        expect(before.given.every((each, index) => each === null || each === run.given[index])).to.equal(
          true,
        );
        if (activeOf(session).config.isTest) expect(phaseOf(run)).not.to.equal('marked');
        const { ms, correct } = pupil.outcome;
        expect(ms).to.be.at.most(Math.min(now, deadlineOf(run, rules)));
        expect(correct).to.equal(problems.filter(({ answer }, index) => answer === run.given[index]).length);
      }
    });
  });

  it('finds the row that a pupil got wrong, and replays just that row #slow', () => {
    let found = 0;
    forAll(fc.nat(), fc.nat(4), fc.integer({ min: 1, max: 9 }), (seed, row, error) => {
      const [problem] = createProblems({ count: 1, seed });
      const totals = problem.rows.map((_, index) =>
        problem.rows.slice(0, index + 1).reduce((sum, each) => sum + BigInt(each), 0n),
      );
      const worked = problem.rows
        .with(row, `${Number(problem.rows[row]) + error}`)
        .join(' + ')
        .replaceAll('+ -', '- ');
      const { steps, value } = solve(worked, { columns: 5 });
      // A pupil whose frame happens to pass through the right total of that row was right up to there.
      fc.pre(steps.every(({ beads }) => unitsOf(beads, 'decimal') !== totals[row]));
      const pupil = new DrillPupil(problem.text, { storageKey: '' }).start();
      for (const { beads, moves } of steps)
        pupil.do('move', { beads: resized(beads, 5), moves, input: 'finger' });
      const { slip, playback } = pupil.answer(value).session.drillFrame;
      // The judge says nothing where the moves have two accounts.
      if (!slip) return;
      found++;
      expect(slip).to.eql({ row, total: `${totals[row - 1] ?? 0}` });
      expect([playback.start, playback.steps.at(-1).beads].map((beads) => unitsOf(beads, 'decimal'))).to.eql([
        totals[row - 1] ?? 0n,
        totals[row],
      ]);
    });
    expect(found).to.be.above((2 / 3) * RUNS);
  });

  it('gives no last right total, and compares from the start, after rows in another order', () => {
    const pupil = new DrillPupil('23 + 14 + 48 + 31', { storageKey: '' }).start();
    for (const total of [30, 31, 81, 51, 54, 64, 69, 68, 18, 8, 108, 106])
      pupil.do('move', { beads: beadsFor(total), moves: [], input: 'finger' });
    expect(pupil.answer('106').session.drillFrame.slip).to.eql({ row: 2, total: undefined });
    const { row, own, right } = pupil.do('compare', { index: 0 }).session.comparison;
    const ends = ({ frames }) => [frames[0], frames.at(-1)].map((beads) => unitsOf(beads, 'decimal'));
    expect([row, ends(own), ends(right)]).to.eql([2, [0n, 106n], [0n, 116n]]);
  });

  it('has a frame for the longest problem of every kind', () => {
    for (const kind of KINDS) {
      const { problem, session } = new DrillPupil({ kind, digits: 15, count: 1 }, { seed: 'a' }).start();
      // Beads that are to be read are a picture, and the answer is typed.
      expect(session.drillFrame?.solution.value).to.equal(kind === 'read' ? undefined : problem.answer);
    }
  });

  it('takes no answer before the start, and does not start again in the middle', () => {
    const pupil = new DrillPupil('1 + 2; 3 + 4');
    expect(pupil.answer('3').phase).to.equal('ready');
    expect(pupil.start().answer('3').start().run.given).to.eql(['3', null]);
    expect(pupil.answer('0').start().phase).to.equal('marked');
    expect(pupil.do('proceed').start().run.given).to.eql([null, null]);
    expect(new DrillPupil('2 − 5').start().phase).to.equal('ready');
  });

  it('asks the wrong ones again until they are right, and leaves the result as it was', () => {
    const pupil = new DrillPupil('1 + 2; 3 + 4; 5 + 6', { isTest: true }).start();
    const wrongOnes = () => wrongOnesOf(pupil.session).map(({ text }) => text);
    pupil.answer('0').answer('7');
    expect(wrongOnes()).to.eql([]);
    const { run } = pupil.answer('0');
    expect(wrongOnes()).to.eql(['1 + 2', '5 + 6']);
    pupil.do('retry').answer('3').answer('0').do('proceed');
    expect(wrongOnes()).to.eql(['5 + 6']);
    expect(pupil.do('retry').answer('11').do('retry').phase).to.equal('done');
    expect(pupil.run).to.equal(run);
  });

  it('has rows to flash once for each problem, and again on request except in a test', () => {
    const pupil = new DrillPupil('1 + 2; 3 + 4');
    const idAfter = (each) => pendingSeriesId(each.session);
    expect(idAfter(pupil)).to.equal(undefined);
    const first = idAfter(pupil.start());
    expect(first).to.be.a('string');
    expect(idAfter(pupil.do('shown'))).to.equal(undefined);
    expect(idAfter(pupil.do('repeat'))).to.equal(first);
    expect(idAfter(pupil.answer('3')))
      .to.be.a('string')
      .and.not.equal(first);
    expect(idAfter(pupil.answer('0'))).to.equal(undefined);
    const test = new DrillPupil('1 + 2', { isTest: true }).start();
    expect(idAfter(test.do('shown').do('repeat'))).to.equal(undefined);
  });
});
