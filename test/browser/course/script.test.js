import { expect } from '@open-wc/testing';
import { listen, warnings } from '../support/abacus.js';
import { pass, useFakeClock } from '../support/clock.js';
import { buttonOf, find } from '../support/lesson.js';
import { alone, answer, cardOf, courseOf } from './support.js';

useFakeClock();

describe('a script', () => {
  it('reads the open unit from `unit`, and is warned once of a bad one', async () => {
    const course = await courseOf('unit="nonsense"');
    expect([course.unit, course.phase]).to.eql(['', 'map']);
    course.next();
    await course.updateComplete;
    expect([course.unit, course.phase]).to.eql(['set-1-4', 'watch']);
    course.unit = 'tens';
    expect(course.problem).to.equal(undefined);
    await course.updateComplete;
    buttonOf(course, 'All lessons').click();
    await course.updateComplete;
    expect([course.unit, course.phase, warnings.length]).to.eql(['', 'map', 1]);
    expect(warnings[0]).to.include('nonsense');
  });

  it('hands in beads that it has set or moved, and hears of each answer', async () => {
    const course = await alone('unit="set-1-4"');
    const events = listen(course.parentNode, 'course-answer');
    const { problem } = course;
    course.next();
    course.submit();
    await pass(700);
    course.abacus.beads = [{ heaven: 1, earth: 0 }];
    course.submit();
    await course.abacus.move({ column: 0, rack: 'heaven', to: 0 });
    await course.abacus.move({ column: 0, rack: 'earth', to: Number(problem.answer) });
    course.submit();
    const shared = { unit: 'set-1-4', problem, missed: [], ms: 700 };
    expect(events.map(({ detail }) => detail)).to.eql([
      { ...shared, correct: false, assisted: false },
      { ...shared, correct: true, assisted: true },
    ]);
    // Beads that are set during the applause must not carry a hint over to the next question.
    course.abacus.value = 9;
    course.hint();
    expect(course.problem).to.eql(problem);
  });

  it('hands in a number, which is then shown, and is warned of what is none', async () => {
    const course = await alone('unit="pairs-5"');
    const events = listen(course, 'course-answer');
    course.submit('many');
    expect([events.length, warnings.length]).to.eql([0, 1]);
    course.hint();
    course.submit(Number(course.problem.answer));
    await course.updateComplete;
    expect([cardOf(course), find(course, '.keypad input').value]).to.eql(['Right!', course.problem.answer]);
    expect(events[0].detail).to.include({ correct: true, assisted: true });
  });

  it('masters a unit before the element is on the page', () => {
    const course = document.createElement('suan-pan-course');
    const events = listen(course, 'course-unit');
    course.hint();
    course.submit();
    course.next();
    while (course.phase === 'watch') course.next();
    for (let count = 0; count < 8; count++) {
      course.abacus.value = course.problem.answer;
      course.submit();
      course.next();
    }
    expect(events.map(({ detail }) => detail)).to.eql([
      { unit: 'set-1-4', state: 'started' },
      { unit: 'set-1-4', state: 'mastered' },
    ]);
  });

  it('shares progress between two courses with one key, and leaves each its own question #slow', async () => {
    try {
      const first = await alone('unit="set-1-4" storage-key="course-test"');
      const second = await alone('unit="pairs-5" storage-key="course-test"');
      const { problem } = second;
      for (let count = 0; count < 5; count++) await answer(first);
      expect(second.problem).to.eql(problem);
      for (let count = 0; count < 5; count++) await answer(second);
      for (const { units } of [first, second])
        expect(units.filter(({ state }) => state === 'mastered').map(({ id }) => id)).to.eql([
          'set-1-4',
          'pairs-5',
        ]);
    } finally {
      localStorage.removeItem('course-test');
    }
  });
});
