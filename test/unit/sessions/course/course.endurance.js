import { expect } from 'chai';
import { randomFrom } from '../../../../src/problems/random.js';
import { PATH } from '../../../../src/sessions/course/path.js';
import { forSeeds } from '../../support/pupil.js';
import { checkAnyActions, checkHand, checkProblems, checkSlides, SIZES } from './checks.js';
import {
  byTheHand,
  clearing,
  counting,
  FRAMES,
  guessing,
  Pupil,
  rightIn100,
  rightly,
  typing,
} from './support.js';

const report = (name, days) =>
  console.log(`      ${name}: ${days.length} days, of ${days.map(Math.round).join(' ')} minutes`);

/** The last day ends with the course. */
function expectAboutTenMinutes(days) {
  for (const minutes of days.slice(0, -1)) expect(minutes).to.be.within(8, 15);
}

describe('the course, at length', () => {
  for (const frame of FRAMES)
    it(`is finished by a quick pupil on ${frame}, who is never marked down`, () => {
      const pupil = new Pupil({ frame, seed: frame, storageKey: '' });
      const days = pupil.finish(rightly, 14);
      report('quick', days);
      expectAboutTenMinutes(days);
      expect(pupil.met.filter(({ phase }) => phase === 'alone')).to.have.length(5 * PATH.length);
    });

  for (const [frame, pace] of [
    ['2/5', 6000],
    ['1/4', 3000],
  ])
    it(`is finished by a pupil who is right 85 times in 100, and takes ${pace} ms over each move`, () => {
      const days = new Pupil({ frame, pace, storageKey: '' }).finish(rightIn100(85), 120);
      report('85 in 100', days);
      expectAboutTenMinutes(days);
    });

  for (const [way, isFor] of [
    [byTheHand, () => true],
    [guessing, () => true],
    [typing, ({ asks }) => asks.every((ask) => ['set', 'sum', 'run'].includes(ask))],
    [clearing, ({ asks }) => ['sum', 'run'].includes(asks[0])],
    [counting, ({ asks, family, digits }) => asks[0] === 'sum' && family !== 'direct' && !digits],
  ])
    it(`has no unit that is mastered by ${way.name}`, () => {
      const mastered = PATH.filter(isFor).flatMap((unit, index) => {
        const pupil = new Pupil({ frame: FRAMES[index % 4], seed: unit.id, storageKey: '' }).skipTo(unit.id);
        const count = unit.asks[0] === 'run' ? 6 : 20;
        while (pupil.met.length < count && pupil.visit) pupil.act('skip').step(way);
        return pupil.mastered;
      });
      expect(mastered).to.eql([]);
    });

  it('has only sound problems', () => {
    const random = randomFrom('problems');
    for (const unit of PATH)
      for (const size of SIZES) for (let count = 0; count < 4; count++) checkProblems(unit, size, random, 10);
  });

  it('has only true slides', () => {
    for (const unit of PATH) for (const frame of FRAMES) checkSlides(unit, frame);
  });

  it('has a hand that always arrives', () => forSeeds(5000, checkHand));

  it('is never stuck, and loses nothing', () => forSeeds(100, (random) => checkAnyActions(random, 150)));
});
