import { expect } from '@open-wc/testing';
import { listen } from '../support/abacus.js';
import { drillOf, marksOf, started } from '../support/drill.js';
import { buttonOf, click, find, said, textsIn, until } from '../support/lesson.js';
import { jump, useFakeClock } from '../support/clock.js';

useFakeClock();

const THREE = 'problems="1 + 2; 3 + 4; 5 + 6" answer-by="keypad"';

describe('a test', () => {
  it('looks the same after a right answer and a wrong one', async () => {
    const seen = [];
    for (const answer of ['3', '4']) {
      const drill = await started(`${THREE} test`);
      drill.submit(answer);
      await drill.updateComplete;
      seen.push(drill.shadowRoot.innerHTML);
      drill.remove();
    }
    expect(seen[0]).to.equal(seen[1]).and.contain('Problem 2 of 3');
  });

  it('comes back to a problem that was skipped, and adds up its time', async () => {
    const drill = await drillOf(`${THREE} test`);
    // Skip takes the place of Start, so two quick clicks would be one double click.
    drill.start();
    const events = listen(drill, 'drill-answer', 'drill-complete');
    jump(100_000);
    await click(drill, 'Skip');
    drill.submit('7');
    drill.submit('12');
    expect(drill.problem.text).to.equal('1 + 2');
    jump(100_000);
    drill.submit('3');
    expect(events.map(({ type }) => type)).to.eql([...Array(3).fill('drill-answer'), 'drill-complete']);
    const { results, ...counts } = events[3].detail;
    expect(counts)
      .to.have.keys(
        'heading',
        'seed',
        'startedAt',
        'attempt',
        'correct',
        'total',
        'ms',
        'timeFactor',
        'timedOut',
      )
      .and.include({ correct: 2, total: 3, timeFactor: 1 });
    expect(results.map(({ ms }) => Math.floor(ms / 100_000))).to.eql([2, 0, 0]);
  });

  it('ends by itself when the time is up, and keeps what was answered', async () => {
    const drill = await started(`${THREE} test time-limit="600"`);
    const events = listen(drill, 'drill-complete');
    drill.submit('3');
    jump(600_000);
    await until(() => events.length > 0);
    expect([marksOf(drill), events[0].detail.ms]).to.eql([['3 true', ' false', ' false'], 600_000]);
    expect(textsIn(drill, '.notes')[0]).to.contain('Time is up.');
  });

  it('takes no answer after the time, however late the timer is', async () => {
    const drill = await started(`${THREE} test time-limit="600"`);
    jump(601_000);
    drill.submit('3');
    expect(marksOf(drill)).to.eql([' false', ' false', ' false']);
  });

  it('gives extra time that is chosen before the start, and says so', async () => {
    const drill = await drillOf(`${THREE} test time-limit="600"`);
    const events = listen(drill, 'drill-complete');
    Object.assign(find(drill, 'select'), { value: '1.5' }).dispatchEvent(new Event('change'));
    await drill.updateComplete;
    expect(textsIn(drill, '.clock')).to.eql(['15:00']);
    drill.start();
    drill.timeFactor = 10;
    jump(800_000);
    drill.submit('3');
    jump(100_000);
    drill.submit('7');
    await drill.updateComplete;
    expect(events[0].detail).to.include({ timeFactor: 1.5, correct: 1 });
    expect(textsIn(drill, '.notes')[0]).to.contain('Extra time: × 1.5');
  });

  it('asks before it is handed in', async () => {
    const drill = await started(`${THREE} test`);
    await click(drill, 'Hand in');
    expect(said(drill)).to.contain('Problems with no answer: 3.');
    await click(drill, 'Keep going');
    await click(drill, 'Hand in');
    find(drill, '.actions .primary').click();
    await drill.updateComplete;
    expect(textsIn(drill, 'h2')).to.eql(['0 of 3 right']);
    // The answers are on show now, so the same problems cannot be sat again.
    expect(buttonOf(drill, 'Start again')).to.equal(undefined);
  });

  it('passes a grade by its points, and not by the count #slow', async () => {
    // Kyu 10 has 10 sums at 10 points and 20 products at 5, and 60 pass.
    for (const [from, to, passed] of [
      [0, 6, true],
      [0, 5, false],
      [10, 21, false],
      [10, 22, true],
    ]) {
      const drill = await drillOf('grade="kyu-10" test answer-by="keypad"');
      const events = listen(drill, 'drill-complete');
      expect(drill.timeLimit).to.equal(1200);
      drill.start();
      drill.list.forEach(({ answer }, index) => drill.submit(index >= from && index < to ? answer : '0'));
      expect(events[0].detail).to.include({ passed, total: 30 });
    }
  });

  it('takes its defaults from a flash grade', async () => {
    expect(await drillOf('grade="flash-3"')).to.include({
      present: 'flash',
      answerBy: 'keypad',
      interval: 1200,
      timeLimit: undefined,
    });
  });
});
