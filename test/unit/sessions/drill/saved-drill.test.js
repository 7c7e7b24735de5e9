import { expect } from 'chai';
import { textOf, withText } from '../../../../src/sessions/drill/lesson.js';
import { data } from '../../support/data.js';
import { fc, forAll } from '../../support/property.js';
import { Device } from '../../support/storage.js';
import { DrillPupil } from './support.js';

const LIST = '1 + 2; 3 + 4';
const FLASH = [{ grade: 'flash-10' }, { present: 'flash', isTest: true, answerBy: 'keypad' }];

const deviceWith = (json) => Object.assign(new Device(JSON.stringify(json)), { now: 1798277950000 });
const isFound = (saved, opened) =>
  new DrillPupil(opened[0], opened[1], new DrillPupil(...saved).start().device).phase !== 'ready';

describe('a drill’s name in storage', () => {
  for (const [what, ...drills] of [
    ['a list typed with other spaces and signs', ['12 × 4; 1,000 + 2'], ['1) 12*4 =\n2) 1000+2 = ?']],
    ['defaults that are spelt out', [{}], [{ kind: 'sum', count: 10, rows: 5, digits: '2-2' }]],
    ['rules in another order', [{ rules: 'five ten' }], [{ rules: 'Ten, five' }]],
    ['an interval that nothing uses', [LIST], [LIST, { interval: 500 }]],
  ])
    it(`is the same for ${what}`, () => expect(isFound(...drills)).to.equal(true));

  for (const change of [
    { interval: 500 },
    { answerBy: 'keypad' },
    { seed: 'b' },
    { isTest: true },
    { timeLimit: 9 },
  ])
    it(`differs with ${JSON.stringify(change)}`, () =>
      expect(isFound([LIST, { present: 'flash' }], [LIST, { present: 'flash', ...change }])).to.equal(false));
});

describe('a saved drill', () => {
  it('is never written over when it cannot be read', () => {
    const { device, run } = new DrillPupil('1; 2; 3; 4').start();
    const spoilt = fc
      .tuple(fc.constantFrom(...Object.keys(run)), fc.constantFrom(-1, [], { 0: 7 }, null, [1, 2, 3, 'x']))
      .map(([key, value]) =>
        device.text.replace(JSON.stringify(run), JSON.stringify({ ...run, [key]: value })),
      );
    const others = ['"pupil":1', '"pupil":0,"pupils":[7]'].map((text) =>
      device.text.replace('"pupil":0', text),
    );
    forAll(fc.oneof(spoilt, fc.constantFrom(...others), fc.json(), fc.string()), (text) => {
      const pupil = new DrillPupil('1; 2; 3; 4', {}, new Device(text)).start().answer();
      expect([pupil.trouble, pupil.device.text, pupil.run.given[0]]).to.eql(['damaged', text, '1']);
    });
  });

  it('keeps a list’s problems, for a later reader that finds others in it', () => {
    const { device } = new DrillPupil('5 + 5; 6 + 6').start().answer();
    device.text = device.text.replace('"text":"5 + 5; 6 + 6"', `"text":"${LIST}"`);
    const pupil = new DrillPupil(LIST, {}, device);
    expect([pupil.problem.text, pupil.answer().reopened().outcome.correct]).to.eql(['6 + 6', 2]);
    expect(pupil.reopened({ isTest: true }).session.plan.config.problems[0].text).to.equal('1 + 2');
    device.text = device.text.replace('"answer":"10"', '"answer":"11"');
    expect(pupil.reopened().phase).to.equal('ready');
  });

  it('comes back from the text that a form keeps', () => {
    const pupil = new DrillPupil({ count: 2 }, { storageKey: '' }).start().answer().do('finish');
    const [back, other] = [pupil.reopened(), pupil.reopened({ isTest: true })];
    for (const text of ['damaged', textOf(pupil.session)])
      for (const each of [back, other])
        each.use((controller) => controller.update(withText(controller.session, text, 0)));
    expect([back.outcome, other.phase]).to.eql([pupil.outcome, 'ready']);
  });
});

describe('a drill of version 1', () => {
  const VERSION_1 = data('drill-v1');
  const [flash, list] = Object.values(VERSION_1.drills);

  it('opens whole, and is moved to version 5 with the others kept', () => {
    const device = deviceWith(VERSION_1);
    const own = new DrillPupil('1+2;  3+4', {}, device);
    expect(own.run).to.deep.include({ ...list.run, since: device.now });
    expect(device.writes).to.equal(0);
    expect(own.answer().reopened().outcome).to.include({ correct: 2, attempt: 1 });
    const { version, oldDrills } = JSON.parse(device.text);
    expect([version, Object.values(oldDrills)]).to.eql([5, [flash]]);
    const graded = new DrillPupil(...FLASH, device);
    expect(graded.run).to.deep.include({ ...flash.run, seed: 'zj72x', score: { correct: 9, points: 9 } });
    expect(graded.start().reopened().history).to.have.length(1);
  });

  it('keeps its answers unmarked if its list now gives another number of problems', () => {
    const device = deviceWith(VERSION_1);
    device.text = device.text.replace(LIST, '25 − 12');
    const pupil = new DrillPupil('25 − 12', {}, device);
    expect([pupil.phase, pupil.session.unmarked]).to.eql(['ready', ['3', '']]);
    const later = pupil.start().answer().reopened();
    expect([later.outcome.correct, later.session.unmarked]).to.eql([1, ['3', '']]);
  });

  const named = (entry) => ({ drills: { [Object.keys(VERSION_1.drills)[0]]: entry } });
  for (const [what, change, reason] of [
    ['a later version', { version: 2 }, 'newer'],
    ['a version that never was', { version: 0 }, 'damaged'],
    ['a list for its drills', { drills: [] }, 'damaged'],
    ['no run', named({ seed: '' }), 'damaged'],
    ['no answers', named({ seed: '', run: {} }), 'damaged'],
    ['another number of problems', named(list), 'damaged'],
  ]) {
    it(`is left alone if it has ${what}`, () => {
      const pupil = new DrillPupil(...FLASH, deviceWith({ ...VERSION_1, ...change })).start();
      expect([pupil.trouble, pupil.device.writes]).to.eql([reason, 0]);
    });
  }
});

describe('the problem in hand', () => {
  it('has its beads and its moves after a reload', () => {
    const before = new DrillPupil('12 + 31 + 5').start().move([10, 12, 42]);
    const after = before.reopened();
    expect(after.session.drillFrame).to.deep.equal(before.session.drillFrame);
    expect(after.move([44, 49]).answer('49').run.recordings[0].slip).to.include({ row: 1 });
  });

  it('starts clear on a frame of another shape', () => {
    const before = new DrillPupil('12 + 31').start().move([12]);
    const solveSettings = { ...before.request.solveSettings, type: '1/4' };
    expect(before.reopened({ solveSettings }).session.drillFrame.moves).to.eql([]);
  });

  it('has its moves again after it was skipped in a test', () => {
    const pupil = new DrillPupil(LIST, { isTest: true }).start().move([1]).do('skip').answer();
    expect(pupil.reopened().session.drillFrame.moves).to.have.length(1);
  });
});
