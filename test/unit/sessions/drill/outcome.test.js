import { expect } from 'chai';
import { DrillPupil } from './support.js';

describe('a drill’s outcome', () => {
  it('has each answer and its time, and gives the time spent on a mark to no problem', () => {
    const pupil = new DrillPupil('1 + 2; 3 + 4; 5 + 6').start(2);
    pupil.wait(100).answer('3').wait(200).answer('8').wait(5000).do('proceed').wait(400).do('finish');
    const [first, second, third] = pupil.session.plan.config.problems;
    expect(pupil.outcome).to.eql({
      heading: 'Title',
      seed: '',
      startedAt: '1970-01-01T00:00:00.000Z',
      attempt: 1,
      results: [
        { problem: first, given: '3', correct: true, ms: 100, missed: [] },
        { problem: second, given: '8', correct: false, ms: 200, missed: [] },
        { problem: third, given: '', correct: false, ms: 400, missed: [] },
      ],
      correct: 1,
      total: 3,
      ms: 700,
      timeFactor: 2,
      timedOut: false,
    });
  });

  // A kyu paper has 10 sums at 10 points, and then problems at 5. Kyu 9 is passed at 120, and flash at 7 of 10.
  for (const [grade, firstRight, count, points, passed] of [
    ['kyu-9', 0, 14, 120, true],
    ['kyu-9', 0, 13, 115, false],
    ['kyu-9', 10, 20, 100, false],
    ['flash-10', 3, 7, 7, true],
    ['flash-10', 0, 6, 6, false],
  ]) {
    it(`${passed ? 'passes' : 'fails'} ${grade} with ${count} right, from problem ${firstRight + 1} on`, () => {
      const pupil = new DrillPupil({ grade }, { seed: 'a', isTest: true, answerBy: 'keypad' }).start();
      for (let index = 0; index < firstRight + count; index++)
        pupil.answer(index < firstRight ? '0' : undefined);
      expect(pupil.do('finish').outcome).to.include({ grade, correct: count, points, passed });
    });
  }
});
