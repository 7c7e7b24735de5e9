import { expect } from 'chai';
import { createProblems } from '../../../../src/exercises.js';
import { outcomeOf, pointsOf } from '../../../../src/sessions/drill/outcome.js';
import { DrillPupil } from './support.js';

describe('a drill’s outcome', () => {
  it('has each answer and its time, and gives the time spent on a mark to no problem', () => {
    const pupil = new DrillPupil('1 + 2; 3 + 4; 5 + 6').start(2);
    pupil.wait(100).answer('3').wait(200).answer('8').wait(5000).do('proceed').wait(400).do('finish');
    const { run, config } = pupil.session;
    const [first, second, third] = config.problems;
    expect(outcomeOf(run, config.problems, undefined)).to.eql({
      results: [
        { problem: first, given: '3', correct: true, ms: 100 },
        { problem: second, given: '8', correct: false, ms: 200 },
        { problem: third, given: '', correct: false, ms: 400 },
      ],
      correct: 1,
      total: 3,
      ms: 700,
      timeFactor: 2,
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
      const problems = createProblems({ grade, seed: 'a' });
      const pupil = new DrillPupil(problems, { isTest: true }).start();
      problems.slice(0, firstRight).forEach(() => pupil.do('skip'));
      for (const { answer } of problems.slice(firstRight, firstRight + count)) pupil.answer(answer);
      const outcome = outcomeOf(pupil.do('finish').session.run, problems, grade);
      expect([outcome.correct, pointsOf(outcome.results, grade), outcome.passed]).to.eql([
        count,
        points,
        passed,
      ]);
    });
  }
});
