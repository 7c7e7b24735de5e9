import { expect } from 'chai';
import { trainerLesson } from '../../../../src/sessions/trainer/lesson.js';
import { data } from '../../support/data.js';
import { SOLVE_SETTINGS } from '../../support/pupil.js';
import { Tab } from '../../support/storage.js';
import { DrillPupil } from '../drill/support.js';
import { deviceWith, Pupil } from './support.js';

const SAVED = data('store-v4');
const holding = (store) => Object.assign(deviceWith(), { text: JSON.stringify(store) });

function master(pupil, unit) {
  for (pupil.skipTo(unit); pupil.visit;) pupil.step();
  return pupil;
}

describe('the course’s saved progress', () => {
  it('of version 4 opens whole, where the pupil left off', () => {
    const pupil = new Pupil({ device: holding(SAVED), unit: 'add-five-4' });
    expect(pupil.session.progress).to.eql(SAVED.course);
    expect(pupil.mastered).to.include.members(['set-1-4', 'read-1-4']);
    expect([pupil.visit.phase, pupil.units['add-five-4'].earned]).to.eql(['alone', 3]);
  });

  it('joins a store of version 3, and leaves the rest of it alone', () => {
    const { device } = master(new Pupil({ device: holding(data('store-v3')) }), 'five');
    const { course, ...rest } = JSON.parse(device.text);
    expect([rest, Object.keys(course.units)]).to.eql([
      { ...data('store-v3'), version: 5, school: {} },
      ['five'],
    ]);
  });

  it('shares a key with a trainer and a drill', () => {
    const device = holding(SAVED);
    const pupil = new Pupil({ device });
    const request = {
      solveSettings: SOLVE_SETTINGS,
      mode: 'exercise',
      seed: '',
      ownSeed: 'a',
      storageKey: 'key',
    };
    new Tab(trainerLesson, device, { ...request, problems: '8 + 1', decimalComma: false });
    const drill = new DrillPupil('1 + 2', {}, device).start().answer();
    const before = JSON.parse(device.text);
    expect(before.course).to.eql(SAVED.course);
    expect(before.games).not.to.eql(SAVED.games);
    master(pupil, 'tens');
    expect(JSON.parse(device.text)).to.eql({ ...before, course: pupil.session.progress });
    expect(drill.reopened().outcome.correct).to.equal(1);
  });

  it('keeps units that this release does not have', () => {
    const later = { stage: 'alone', earned: 2, returns: 0, review: { gap: 1, due: 0 } };
    const device = deviceWith({ ...SAVED.course, units: { later } });
    expect(master(new Pupil({ device }).act('next'), 'five').units.later).to.eql(later);
    expect(JSON.parse(device.text).course.units.later).to.eql(later);
  });

  it('is not written by a tab that only opens', () => {
    expect(new Pupil().device.writes).to.equal(0);
    for (const unit of ['', 'set-1-4', 'tens']) {
      const tab = new Pupil({ device: holding(SAVED), unit }).wait();
      expect(tab.device.writes, unit).to.equal(0);
      const { device } = master(new Pupil({ device: tab.device }), 'hundreds');
      const { text } = device;
      expect([tab.update().mastered.includes('hundreds'), device.text]).to.eql([true, text]);
    }
  });

  it('has the work of two tabs, though one found the store full, or wrote before it had heard of the other', () => {
    const device = deviceWith();
    const [one, other] = [new Pupil({ device }), new Pupil({ device })];
    device.isFull = true;
    expect(master(one, 'five').trouble).to.equal('blocked');
    device.isFull = false;
    master(other, 'tens');
    one.update();
    device.text = master(new Pupil(), 'hundreds').device.text;
    one.update();
    expect(new Pupil({ device }).mastered).to.have.members(['five', 'tens', 'hundreds']);
  });

  it('is not written over if it is damaged or newer, and the course goes on', () => {
    const withCourse = (change) => ({ ...SAVED, course: { ...SAVED.course, ...change } });
    const withUnit = (change) =>
      withCourse({ units: { five: { stage: 'watch', earned: 0, returns: 0, ...change } } });
    const reviews = [null, { gap: 0, due: 1 }, { gap: 1 }, { gap: 1, due: 1, isShaky: 1 }];
    const damaged = [
      { ...SAVED, course: [] },
      ...[
        { units: [] },
        { units: { five: null } },
        { day: null },
        { day: { on: 1, ms: -1, reviews: 0 } },
        { isAloud: 1 },
      ].map(withCourse),
      ...[
        { stage: 'review' },
        { earned: 1.5 },
        { returns: '1' },
        ...reviews.map((review) => ({ review })),
      ].map(withUnit),
    ];
    for (const store of [...damaged, { ...SAVED, version: 99 }]) {
      const { trouble, device, visit } = new Pupil({ device: holding(store) }).act('next');
      expect([trouble, device.writes, visit.unit.id], JSON.stringify(store.course)).to.eql([
        store.version === 99 ? 'newer' : 'damaged',
        0,
        'set-1-4',
      ]);
    }
  });
});
