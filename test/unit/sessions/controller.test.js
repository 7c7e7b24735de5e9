import { expect } from 'chai';
import { trainerLesson } from '../../../src/sessions/trainer/lesson.js';
import { tutorLesson } from '../../../src/sessions/tutor/lesson.js';
import { data } from '../support/data.js';
import { planFor, moveTo, SOLVE_SETTINGS } from '../support/pupil.js';
import { Device, Tab } from '../support/storage.js';
import { DrillPupil, requestFor } from './drill/support.js';

const LIST = '1 + 2; 3 + 4; 5 + 6';

function trainerOn(device, settings) {
  const request = { solveSettings: SOLVE_SETTINGS, mode: 'exercise', seed: '', ownSeed: 'own', problems: '' };
  return new Tab(trainerLesson, device, { ...request, decimalComma: false, storageKey: 'key', ...settings });
}

function answer(trainer) {
  for (const beads of planFor(trainer.session.exercise)) {
    const { attempt, outcome } = trainer.session.exercise;
    if (!outcome) trainer.do('move', moveTo(attempt.beads, beads));
  }
  trainer.device.now += 5000;
  return trainer.do('tick');
}

const gameOf = ({ session }) => session.progress.game;

describe('one store', () => {
  it('holds a trainer and a drill under one key', () => {
    const device = new Device(JSON.stringify(data('drill-v1')));
    const [trainer, drill] = [trainerOn(device), new DrillPupil('1 + 2; 3 + 4', {}, device)];
    answer(trainer);
    drill.answer();
    expect([trainer.trouble, gameOf(trainerOn(device)).score, drill.reopened().outcome.correct]).to.eql([
      undefined,
      10,
      2,
    ]);
  });

  it('of version 3 opens whole', () => {
    const saved = data('store-v3');
    const device = Object.assign(new Device(JSON.stringify(saved)), { now: 1798580019700 });
    const trainer = trainerOn(device, { level: 4, seed: 'week 12' });
    expect([gameOf(trainer).level, gameOf(trainer).score]).to.eql([4, 10]);
    const drill = new DrillPupil('26 + 5; 3 + 4', {}, device);
    expect(drill.session.record).to.eql({ pupil: 1, pupils: Object.values(saved.drills)[0].pupils });
    const first = drill.do('finish').do('pupil', { index: 0 });
    expect(first.history.map(({ score }) => score.correct)).to.eql([2, 1]);
    expect(first.outcome.results[0]).to.deep.include({ given: '21', missed: ['add-ten-5'] });
    expect(first.do('compare', { index: 0 }).session.comparison.row).to.equal(1);
    expect(
      new DrillPupil({ count: 2, rules: 'five' }, { present: 'flash', answerBy: 'keypad' }, device).outcome
        .correct,
    ).to.equal(2);
    expect(
      new DrillPupil({ grade: 'flash-10' }, { present: 'flash', isTest: true }, device).outcome.correct,
    ).to.equal(9);
  });

  it('is not written to by reading a session', () => {
    const trainer = trainerOn(new Device());
    const { writes } = trainer.device;
    trainer.request = { ...trainer.request, problems: LIST, level: 3 };
    expect([gameOf(trainer).problem.text, trainer.device.writes]).to.eql(['1 + 2', writes]);
  });

  it('when full, does not roll answers back as another drill saves, and takes them once it has room', () => {
    const drill = new DrillPupil(LIST).start();
    drill.device.isFull = true;
    drill.answer().answer();
    drill.device.isFull = false;
    new DrillPupil('9 − 1', {}, drill.device).start();
    expect([drill.run.given, drill.trouble]).to.eql([['3', '7', null], 'blocked']);
    expect([drill.update().reopened().run.given, drill.trouble]).to.eql([['3', '7', null], undefined]);
  });

  it('when full, does not roll a trainer back as another saves its rules', () => {
    const trainer = trainerOn(new Device(), { level: 2 });
    trainer.device.isFull = true;
    answer(trainer);
    trainer.device.isFull = false;
    answer(trainerOn(trainer.device, { problems: LIST }));
    expect(gameOf(trainer).score).to.equal(10);
  });

  it('when full, keeps answers while the page asks for other work, and takes them once it has room', () => {
    const drill = new DrillPupil(LIST).start().answer();
    const { request, device } = drill;
    device.isFull = true;
    drill.answer().update(requestFor('9 − 1')).update(request);
    expect([drill.run.given, drill.trouble]).to.eql([['3', '7', null], 'blocked']);
    drill.update(requestFor('9 − 1'));
    device.isFull = false;
    expect([drill.update().trouble, drill.reopened().run.given]).to.eql([undefined, ['3', '7', null]]);
  });

  it('when it was full, does not let an idle trainer write over another’s points', () => {
    const idle = trainerOn(Object.assign(new Device(), { isFull: true }));
    idle.device.isFull = false;
    answer(trainerOn(idle.device));
    expect([gameOf(idle.update()).score, gameOf(trainerOn(idle.device)).score]).to.eql([10, 10]);
  });

  it('leaves damaged rules alone when another lesson saves', () => {
    const trainer = trainerOn(new Device('{"version":5,"games":{},"rules":{"decimal":7}}'));
    new DrillPupil(LIST, {}, trainer.device).start();
    expect([trainer.update().trouble, JSON.parse(trainer.device.text).rules]).to.eql([
      'damaged',
      { decimal: 7 },
    ]);
  });

  it('gets back a result that another tab wrote over before it had heard of it', () => {
    const drill = new DrillPupil(LIST).start().answer();
    const { text } = drill.device;
    drill.do('finish').device.text = text;
    expect([
      drill.update().phase,
      drill.reopened().history.length,
      drill.session.record.pupils.length,
    ]).to.eql(['done', 1, 1]);
  });

  it('is not written to while it cannot be read, and loses nothing once it can', () => {
    const { device } = new DrillPupil(LIST).start().answer().do('finish');
    device.isBlocked = true;
    device.now += 1000;
    const { text } = device;
    const drill = new DrillPupil(LIST, {}, device).start().do('finish');
    expect([drill.trouble, device.text]).to.eql(['blocked', text]);
    device.isBlocked = false;
    expect(
      drill
        .update()
        .reopened()
        .session.record.pupils.flat()
        .map(({ score }) => score.correct),
    ).to.eql([0, 1]);
  });

  it('resets an open drill and an open trainer when it is cleared, and stays clear', () => {
    const drill = new DrillPupil(LIST).start().answer();
    const trainer = answer(trainerOn(drill.device, { level: 3 })).do('level', { level: 5 });
    drill.device.text = null;
    expect([
      drill.update().phase,
      gameOf(trainer.update()).score,
      gameOf(trainer).level,
      drill.device.text,
    ]).to.eql(['ready', 0, 3, null]);
  });

  it('is replaced on request, and then keeps every entry that is sound', () => {
    const { device } = new DrillPupil(LIST).start().answer();
    answer(trainerOn(device));
    device.text = device.text.replace('"score":10', '"score":-1');
    const trainer = trainerOn(device);
    expect(trainer.trouble).to.equal('damaged');
    trainer.replaceSaved();
    expect([
      trainerOn(trainer.update().device).trouble,
      new DrillPupil(LIST, {}, device).run.given[0],
    ]).to.eql([undefined, '3']);
  });

  it('has nothing for a list with no problems', () => {
    const { device } = answer(trainerOn(new Device()));
    const { text } = device;
    expect([gameOf(trainerOn(device, { problems: '2 − 5' }).do('reset')).score, device.text]).to.eql([
      0,
      text,
    ]);
  });
});

describe('a trainer’s level and seed', () => {
  const lastWeek = () =>
    answer(answer(trainerOn(new Device(), { level: 4, seed: 'a' })).do('level', { level: 6 })).device;

  it('give way to saved progress while they are unchanged or not given', () => {
    for (const settings of [{ level: 4, seed: 'a' }, {}])
      expect(gameOf(trainerOn(lastWeek(), settings))).to.include({ level: 6, score: 20, round: 1 });
  });

  it('apply once when the level has changed, and lose no points', () => {
    const trainer = trainerOn(lastWeek(), { level: 7, seed: 'a' });
    expect(gameOf(trainer)).to.include({ level: 7, score: 20 });
    trainer.do('level', { level: 6 });
    expect(gameOf(trainerOn(trainer.device, { level: 7, seed: 'a' }))).to.include({ level: 6, earned: 10 });
  });

  it('give the class’s problems at every level when the seed has changed, and lose no points', () => {
    const trainer = trainerOn(lastWeek(), { level: 4, seed: 'b' });
    for (const level of [6, 4]) {
      const { problem } = gameOf(trainerOn(new Device(), { level, seed: 'b' }));
      expect(gameOf(trainer.do('level', { level }))).to.deep.include({ problem, earned: 10, score: 20 });
    }
  });

  it('leave a list where it is', () => {
    const { device } = answer(trainerOn(new Device(), { problems: LIST, seed: 'a' }));
    expect(gameOf(trainerOn(device, { problems: LIST, seed: 'b' })).round).to.equal(1);
  });

  it('count as unchanged in an older save', () => {
    const device = new Device(JSON.stringify(data('progress-v2')));
    expect(gameOf(trainerOn(device, { level: 9, seed: 'b' }))).to.include({ level: 5, score: 185, round: 2 });
  });

  it('are not changed by a level that only follows the pupil', () => {
    const trainer = trainerOn(lastWeek(), { level: 4, seed: 'a', storageKey: '' });
    trainer.update({
      ...trainer.request,
      level: 9,
      mode: 'calculator',
      solveSettings: { ...SOLVE_SETTINGS, columns: 9 },
    });
    expect([
      gameOf(trainer).level,
      trainer.session.progress.mode,
      trainer.session.solveSettings.columns,
    ]).to.eql([9, 'calculator', 9]);
    expect(gameOf(trainer.update({ ...trainer.request, storageKey: 'key' })).level).to.equal(6);
  });
});

describe('a tutor', () => {
  const options = {
    base: 'decimal',
    frame: '2/5',
    multiplication: 'kong-pan',
    division: 'shang-chu',
    decimals: 0,
  };
  const tutorOf = (expression) =>
    new Tab(tutorLesson, new Device(), { expression, options, columns: 3, practice: false });

  it('plays on from its step on a wider frame, and starts afresh for another expression', () => {
    const tutor = tutorOf('36 + 75').do('seek', { step: 2 }).do('play');
    const { playback } = tutor.update({ ...tutor.request, columns: 9 }).session;
    expect([playback.done, playback.playing, playback.start.length]).to.eql([2, true, 9]);
    expect(tutor.update({ ...tutor.request, expression: '1 + 2' }).session.playback.done).to.equal(0);
  });

  it('shows no work beside text that it refused, until the field is sent again', () => {
    const error = new Error('Refused');
    const tutor = tutorOf('1 + 2').do('send', { typed: '1,2', error }).do('play');
    expect(tutor.update({ ...tutor.request, columns: 9 }).session).to.include({ error, typed: '1,2' });
    expect(tutor.session.playback).to.equal(undefined);
    expect(tutor.do('send', { typed: '1 + 2' }).session.solution.value).to.equal('3');
  });
});
