import { expect } from 'chai';
import {
  playbackOfTutor,
  sceneOfTutor,
  stepsDone,
  tutorLesson,
} from '../../../../src/sessions/tutor/lesson.js';
import {
  beadsFor,
  byTheBook,
  forSeeds,
  SOLVE_SETTINGS,
  moveTo,
  pick,
  totalOf,
  withStroke,
} from '../../support/pupil.js';

class Lesson {
  now = 0;

  constructor(expression, settings, practice = true) {
    const options = { base: 'decimal', frame: '2/5', ...settings };
    this.session = tutorLesson.start({ expression, options, columns: 1, practice });
    this.solution = this.session.solution;
  }

  get scene() {
    return sceneOfTutor(this.session);
  }

  get isDone() {
    return stepsDone(this.session) === this.solution.steps.length;
  }

  do(type, details) {
    this.session = tutorLesson.reduce(this.session, { type, ...details }, this.now);
    return this;
  }

  wait(ms = 900) {
    this.now += ms;
    return this.do('tick');
  }

  move(plan, input) {
    for (const each of plan) {
      const { beads } = this.scene;
      this.do(
        'move',
        moveTo(beads, typeof each === 'number' ? beadsFor(each, SOLVE_SETTINGS, beads.length) : each, input),
      );
    }
    return this;
  }
}

const CALCULATIONS = [
  '36 + 75',
  '5 + 5 + 5',
  '7 − 7',
  '77 − 94',
  '77 − 94 + 20',
  '12 + 31 − 31',
  '1.5 + 2.75',
  '78 × 89',
  '2461 ÷ 64',
  '3 ÷ 4',
  '998001 ÷ 999',
  '√200703',
  '∛12167',
  '1 + 2 × 3',
  '2 × 3 + 1',
  '(9 + 3) ÷ 4',
  '2 - 3 × 4',
  '999 + 1',
  '1000 − 1',
  '-(3 × 4)',
];
const randomLesson = (random, seed, isPractice) => {
  const text = CALCULATIONS[seed % CALCULATIONS.length];
  return [new Lesson(text, { method: pick(random, ['modern', 'traditional']) }, isPractice), text];
};

describe('practice', () => {
  it('is not completed by the carry of 5 + 5 + 5', () => {
    const lesson = new Lesson('5 + 5 + 5').move([5, 15]);
    expect([lesson.isDone, lesson.move([10]).isDone, lesson.move([15]).isDone]).to.eql([false, false, true]);
  });

  it('is not completed by the heaven bead down and up in 7 − 7', () => {
    expect(stepsDone(new Lesson('7 − 7').move([5, 0]).session)).to.equal(0);
  });

  it('puts back four beads at the first step of 2 + 2', () => {
    const lesson = new Lesson('2 + 2').move([4]).wait();
    expect([
      stepsDone(lesson.session),
      totalOf(lesson.scene.beads),
      lesson.session.practice.isCorrected,
    ]).to.eql([0, 0, true]);
  });

  it('waits for digits that are typed slowly', () => {
    const lesson = new Lesson('36 + 75');
    for (const typed of [3, 36, 1, 11, 111])
      expect(totalOf(lesson.move([typed], 'typed').wait().scene.beads)).to.equal(typed);
    expect(lesson.isDone).to.equal(true);
  });

  for (const [step, typed, kept] of [
    [0, 45, 0],
    [1, 85, 40],
  ]) {
    it(`puts back ${typed}, typed at step ${step} of 47 + 38`, () => {
      const lesson = new Lesson('47 + 38').do('seek', { step }).move([typed], 'typed').wait();
      expect([totalOf(lesson.scene.beads), lesson.session.practice.isCorrected]).to.eql([kept, true]);
    });
  }

  it('waits for right digits that are typed column by column', () => {
    const lesson = new Lesson('347 + 138').do('seek', { step: 3 });
    for (const typed of [447, 487, 485])
      expect(totalOf(lesson.move([typed], 'typed').wait().scene.beads)).to.equal(typed);
    expect(lesson.isDone).to.equal(true);
  });

  it('keeps its answer when it is finished, and calls no move wrong', () => {
    const lesson = new Lesson('2 + 2').move([2, 4, 3]).wait();
    expect([totalOf(lesson.scene.beads), lesson.session.practice.isCorrected]).to.eql([4, false]);
  });

  it('makes the next step from sound beads when a number is left half typed', () => {
    const lesson = new Lesson('36 + 75').do('seek', { step: 2 }).move([25], 'typed').do('next').do('land');
    expect([totalOf(lesson.scene.beads), lesson.scene.reads]).to.eql([106, 'progress']);
  });

  it('keeps a right move that comes just after a wrong one', () => {
    const lesson = new Lesson('36 + 75').move([400, 430]).wait();
    expect([stepsDone(lesson.session), totalOf(lesson.scene.beads)]).to.eql([1, 30]);
  });

  it('knows whether a step was made for the learner', () => {
    const made = new Lesson('2 + 2').move([2, 4]);
    const helped = new Lesson('2 + 2').move([2]).do('next').do('land');
    expect([made, helped].map(({ isDone, session }) => [isDone, session.practice.firstGiven])).to.eql([
      [true, undefined],
      [true, 1],
    ]);
  });

  it('never corrects a learner who follows the steps, and ends with the last stroke', () => {
    forSeeds(60, (random, seed) => {
      const [lesson, text] = randomLesson(random, seed);
      for (const beads of byTheBook(lesson.scene.beads, lesson.solution.steps, random)) {
        expect(lesson.isDone, text).to.equal(false);
        expect(lesson.move([beads]).wait().scene.beads, text).to.eql(beads);
      }
      expect(lesson.isDone, text).to.equal(true);
    });
  });

  it('goes to any step, and makes one step at a time when asked', () => {
    forSeeds(60, (random, seed) => {
      const [lesson, text] = randomLesson(random, seed);
      for (const [step, { beads }] of lesson.solution.steps.entries()) {
        lesson.do('next').do('land');
        expect([stepsDone(lesson.session), lesson.scene.beads], text).to.eql([step + 1, beads]);
      }
      for (const step of lesson.solution.steps.keys())
        expect(stepsDone(lesson.do('seek', { step }).session), text).to.equal(step);
    });
  });
});

describe('a tutor’s session', () => {
  it('can start at a later step, to be watched or practised', () => {
    for (const isPractice of [false, true]) {
      const { session: before } = new Lesson('36 + 75', {}, !isPractice).do('seek', { step: 2 });
      const request = { ...before.request, practice: isPractice };
      const session = tutorLesson.follow({ ...before, request }, () => false);
      expect([stepsDone(session), totalOf(sceneOfTutor(session).beads)]).to.eql([2, 36]);
    }
  });

  it('has steps to play when it is watched, and in practice only the one that was asked for', () => {
    const stepsOf = ({ session }) => playbackOfTutor(session)?.steps.length;
    expect(stepsOf(new Lesson('36 + 75', {}, false))).to.equal(4);
    const lesson = new Lesson('36 + 75');
    expect([stepsOf(lesson), stepsOf(lesson.do('next')), stepsOf(lesson.do('land'))]).to.eql([
      undefined,
      1,
      undefined,
    ]);
  });

  it('waits for the rest of a decimal that is being typed', () => {
    const lesson = new Lesson('1.5 + 2');
    const { turn } = lesson.session.practice;
    expect(lesson.move([10], 'typed').session.practice).to.deep.include({ turn, goesOnWith: ['.'] });
    expect(lesson.move([15], 'typed').session.practice).to.include({ turn: turn + 1, goesOnWith: undefined });
  });

  it('does not read the remainder of 3 ÷ 4 as a total', () => {
    expect(new Lesson('3 ÷ 4', {}, false).do('seek', { step: 99 }).scene.reads).to.equal('none');
  });

  it('shows no total but the answer, and can be finished, whatever is done to it', () => {
    forSeeds(60, (random, seed) => {
      const [lesson, text] = randomLesson(random, seed, random(4) > 0);
      const { steps, columns, value } = lesson.solution;
      const stroke = (move) => move && lesson.move([withStroke(lesson.scene.beads, move)]);
      const actions = [
        ...['play', 'pause', 'next', 'begin', 'stroke', 'land'].map((type) => () => lesson.do(type)),
        ...Array(4).fill(() => stroke(lesson.scene.step?.moves[0])),
        () => stroke({ column: random(columns), rack: 'earth', to: random(6) }),
        () => stroke({ column: random(columns), rack: 'heaven', to: random(3) }),
        () => lesson.move([random(10 ** Math.min(columns, 2))], 'typed'),
        () => lesson.do('seek', { step: random(steps.length + 1) }),
        () => lesson.wait(random(1000)),
      ];
      for (let count = 0; count < 50; count++) {
        pick(random, actions)();
        const { reads, beads, unit } = lesson.scene;
        if (reads === 'total' && !lesson.session.practice?.stray)
          expect(totalOf(beads) / 10 ** (columns - 1 - unit), text).to.equal(Number(value));
      }
      for (let count = 0; count < 2 * steps.length; count++) lesson.wait().do('next').do('land');
      expect([lesson.isDone, lesson.scene.beads], text).to.eql([true, steps.at(-1).beads]);
    });
  });
});
