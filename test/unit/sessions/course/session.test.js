import { expect } from 'chai';
import { dayOf, isDayOver, planOf } from '../../../../src/sessions/course/progress.js';
import { forSeeds } from '../../support/pupil.js';
import { checkAnyActions } from './checks.js';
import { byTheHand, DAY, deviceAt, guessing, needsOf, Pupil, rightly, typing, wrongly } from './support.js';

const times = (count, act) => Array.from({ length: count }, act);
const todayOf = ({ device }) => dayOf(device.now);
const reviewsOf = (pupil) => planOf(pupil.session.progress, todayOf(pupil)).reviews.map(({ id }) => id);

describe('a unit of the course', () => {
  it('is watched, done with help, and done alone', () => {
    const pupil = new Pupil({ unit: 'add-five-4' });
    const phases = [];
    for (; pupil.visit; pupil.step())
      phases.push(pupil.visit.screen.kind === 'mastered' ? '!' : pupil.visit.phase[0]);
    expect([phases.join(''), pupil.mastered]).to.eql(['wwwwwgggaaaaa!', ['add-five-4']]);
  });

  it('makes a slide’s move before it leaves the slide', () => {
    const pupil = new Pupil({ unit: 'set-1-4' }).do('next');
    expect([pupil.visit.step, pupil.visit.screen.hasMoved, pupil.do('next').visit.step]).to.eql([0, true, 1]);
  });

  it('is passed with a skip and five answers', () => {
    for (const id of ['pairs-6-9', 'head-ten', 'sub-mixed-7-9', 'borrow-on']) {
      const adult = new Pupil().skipTo(id);
      expect(
        times(5, () => adult.step().mastered.length),
        id,
      ).to.eql([0, 0, 0, 0, 1]);
    }
  });

  for (const way of [byTheHand, guessing, typing])
    it(`is not mastered by ${way.name}`, () => {
      const pupil = new Pupil({ pace: 12_000 });
      pupil.day(way);
      expect([pupil.met.length > 8, pupil.mastered]).to.eql([true, []]);
    });

  it('goes back to the number pair, and then to help, when a mistake repeats', () => {
    const pupil = new Pupil().skipTo('add-five-4').step(wrongly).step(wrongly);
    expect([pupil.visit.phase, pupil.task.question.problem.text]).to.eql(['guided', '5 - 4']);
    expect(times(4, () => pupil.step().visit.phase)).to.eql(['guided', 'guided', 'guided', 'alone']);
  });

  it('is not said to be mastered because another tab has mastered it', () => {
    const pupil = new Pupil().skipTo('set-1-4');
    const other = new Pupil({ device: pupil.device }).skipTo('set-1-4');
    times(5, () => other.step());
    expect([pupil.mastered, pupil.step(byTheHand).visit.screen.kind]).to.eql([['set-1-4'], 'task']);
  });

  it('keeps its question, and the help that was given, on another frame', () => {
    const pupil = new Pupil().skipTo('add-five-4').act('hint');
    const { question } = pupil.task;
    expect(pupil.update({ ...pupil.request, frame: '1/4' }).task).to.include({
      question,
      frame: '1/4',
      help: 'how',
    });
  });
});

describe('a day of the course', () => {
  it('ends after about ten minutes, for a quick pupil and a slow one', () => {
    for (const pace of [4000, 20_000]) expect(new Pupil({ pace }).day()).to.be.within(8, 13);
  });

  it('ends for a pupil who is nearly there, but takes every hint', () => {
    const pupil = new Pupil({ pace: 8000 }).skipTo('set-1-4');
    times(4, () => pupil.step());
    expect(pupil.act('leave').day(byTheHand)).to.be.within(10, 13);
    expect(pupil.units['set-1-4'].earned).to.equal(4);
  });

  it('has a little more to give after its end, and after the course’s', () => {
    const pupil = new Pupil({ device: deviceAt() });
    times(2, () => {
      expect(pupil.act('next').visit.phase).to.equal('review');
      while (pupil.visit) pupil.step();
      expect(isDayOver(pupil.session.progress, todayOf(pupil))).to.equal(true);
    });
    expect(Object.values(pupil.units).filter(({ review }) => review.gap !== 32)).to.eql([]);
  });

  it('is no longer after a missed week, and takes nothing away', () => {
    const pupil = new Pupil({ device: deviceAt('add-ten-9', { gap: 2 }), pace: 6000 });
    const { mastered } = pupil;
    pupil.device.now += 8 * DAY;
    expect([reviewsOf(pupil).length, pupil.day() < 13]).to.eql([6, true]);
    expect(pupil.mastered).to.include.members([...mastered, 'add-ten-9']);
  });
});

describe('the course’s reviews', () => {
  const review = (pupil, unit, way) => {
    for (pupil.act('open', { unit }); pupil.visit;) pupil.step(way);
    return pupil.units[unit].review;
  };

  it('spread out while they go well, and come back sooner when they do not', () => {
    const pupil = new Pupil({ device: deviceAt('read-1-4', { gap: 1 }) });
    const waits = [...times(7, () => rightly), byTheHand, rightly, wrongly, rightly, rightly].map((way) => {
      pupil.device.now += (pupil.units['set-1-4'].review.due - todayOf(pupil)) * DAY;
      return review(pupil, 'set-1-4', way).due - todayOf(pupil);
    });
    expect(waits).to.eql([2, 4, 8, 16, 32, 64, 64, 1, 64, 1, 1, 2]);
  });

  const stopping = (pupil) => pupil.push(pupil.task.question.numbers[0] + 5).submit();
  for (const [way, gap] of [
    [stopping, 1],
    [byTheHand, 32],
  ])
    it(`bring a rule back the next day, before all else that is due, after ${way.name}`, () => {
      const device = deviceAt('sub-five-4', { gap: 1 });
      const saved = JSON.parse(device.text);
      saved.course.units['add-five-4'].review = { gap: 32, due: todayOf({ device }) + 32 };
      device.text = JSON.stringify(saved);
      const pupil = new Pupil({ device }).skipTo('add-five-4').step(way).act('leave');
      device.now += DAY;
      expect(pupil.units['add-five-4'].review.gap).to.equal(gap);
      expect(pupil.act('next').visit.phase).to.equal('review');
      expect(needsOf(pupil.task.question.numbers)).to.eql(['add-five-4']);
    });

  it('ask every rule of the unit, even after a mistake', () => {
    const pupil = new Pupil({ device: deviceAt('sub-ten-9-8', { dueIn: 0 }) });
    review(pupil, 'add-ten-4-1', wrongly);
    expect(pupil.met.flatMap(({ question }) => needsOf(question.numbers))).to.have.members(
      [1, 2, 3, 4].map((digit) => `add-ten-${digit}`),
    );
  });
});

describe('the course, whatever is done to it', () => {
  it('is never stuck, and loses nothing', () => forSeeds(5, (random) => checkAnyActions(random, 80)));
});
