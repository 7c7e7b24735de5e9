import { expect } from '@open-wc/testing';
import { createProblems } from '../../../src/exercises.js';
import '../../../src/worksheet.js';
import { listen, mount, tap, warnings } from '../support/abacus.js';
import { asked, boxIn, drillOf, marksOf, started } from '../support/drill.js';
import { buttonOf, click, find, problemIn, said, shown, textsIn, until } from '../support/lesson.js';
import { press, type } from '../support/person.js';
import { pass, useFakeClock } from '../support/clock.js';

useFakeClock();

describe('a drill', () => {
  it('asks what a worksheet and the function make of the same options', async () => {
    const attributes = 'rules="five" rows="4" count="6" seed="week 12"';
    const sheet = await mount(
      `<suan-pan-worksheet ${attributes}></suan-pan-worksheet>`,
      'suan-pan-worksheet',
    );
    expect((await drillOf(attributes)).list)
      .to.eql(sheet.list)
      .and.eql(createProblems({ rules: 'five', rows: 4, count: 6, seed: 'week 12' }));
  });

  it('shows nothing of a problem until it is started', async () => {
    const drill = await drillOf('problems="34 + 13 - 26"');
    expect([drill.problem, asked(drill)]).to.eql([undefined, 'Abacus practice Problems: 1']);
    await click(drill, 'Start');
    expect(textsIn(drill, '.rows bdi')).to.eql(['34', '13', '−26']);
  });

  it('takes an answer from the beads, and goes on', async () => {
    const drill = await started('problems="1 + 2; 5 + 5"');
    const events = listen(drill.parentNode, 'drill-answer');
    await tap(drill.abacus, -1, 'earth', 2);
    await click(drill, 'Answer');
    expect(events[0].detail).to.include({ problem: drill.list[0], given: '3', correct: true });
    expect(said(drill)).to.contain('3 · Right!');
    // A second tap on the button is no answer to the next problem.
    await click(drill, 'Answer');
    expect([drill.problem.text, await shown(drill), events.length]).to.eql(['5 + 5', '0', 1]);
  });

  it('names the row that went wrong, and replays it from the last right total', async () => {
    const drill = await started('problems="1 + 2 + 5 + 1; 7"');
    await tap(drill.abacus, -1, 'earth', 0);
    await tap(drill.abacus, -1, 'earth', 2);
    await tap(drill.abacus, -1, 'earth', 3);
    await click(drill, 'Answer');
    expect(said(drill)).to.equal(
      'The answer is 9. Your answer was 4. You were right up to 3. Look at row 3.',
    );
    expect([textsIn(drill, 'mark'), await shown(drill)]).to.eql([['5'], '3']);
    await click(drill, 'Show me');
    await until(() => drill.abacus.value === '8' && buttonOf(drill, 'Show me'));
    expect(marksOf(drill)).to.eql(['4 false']);
    await click(drill, 'Next');
    expect([asked(drill), await shown(drill)]).to.eql(['Set 7', '0']);
  });

  it('blames no row for a total that was only typed', async () => {
    const drill = await started('problems="34 + 13"');
    await type('46');
    await press('Enter');
    expect(said(drill)).to.equal('The answer is 47. Your answer was 46.');
  });

  it('does not take the start of a number that the beads refused', async () => {
    const drill = await started('problems="34 + 13"');
    await type('1234567');
    await press('Enter');
    expect(drill.results).to.eql([]);
    expect(problemIn(drill)).to.equal(drill.abacus.validationMessage).and.not.equal('');
  });

  it('is worked by the keyboard alone, from Start to the summary', async () => {
    const drill = await drillOf('problems="1 + 2; 5 + 5" answer-by="keypad"');
    buttonOf(drill, 'Start').focus();
    await press('Enter', '3', 'Enter', '9', 'Enter');
    expect([said(drill), boxIn(drill).value]).to.eql(['The answer is 10. Your answer was 9.', '9']);
    await press('Enter');
    expect(drill.shadowRoot.activeElement.textContent).to.equal('1 of 2 right');
  });

  it('has a keypad that fingers and keys both work', async () => {
    const drill = await started('problems="1.25 + 11" answer-by="keypad"');
    for (const key of ['1', '3', 'Delete', '2', '.']) await click(drill, key);
    buttonOf(drill, 'Skip').focus();
    await type('25');
    await click(drill, 'Answer');
    expect(marksOf(drill)).to.eql(['12.25 true']);
  });

  for (const [attributes, typed] of [
    ['problems="1000 + 234"', [' 1,234 ', '１２３４', '1 234', '= 1234', '01234.0', '۱۲۳۴']],
    ['problems="A0 + F" base="hex"', ['af', '0xAF']],
  ]) {
    it(`takes ${typed.join(' | ')}`, async () => {
      const drill = await drillOf(`${attributes} answer-by="keypad"`);
      for (const text of typed) {
        drill.start();
        drill.submit(text);
        expect(marksOf(drill), text).to.eql([`${drill.list[0].answer} true`]);
      }
    });
  }

  it('asks again for what it cannot read, and keeps the text', async () => {
    const drill = await started('problems="1 + 2" answer-by="keypad"');
    await press('Enter');
    expect(problemIn(drill)).to.equal('Give an answer first.');
    await type('1,2');
    await press('Enter');
    expect(problemIn(drill)).to.contain('“1,2” has a comma');
    expect([drill.results, boxIn(drill).value]).to.eql([[], '1,2']);
  });

  it('asks the wrong ones again, and leaves the result as it was', async () => {
    const drill = await started('problems="1 + 2; 3 + 4; 5 + 6" answer-by="keypad"');
    drill.submit('3');
    drill.submit('8');
    drill.next();
    drill.skip();
    const events = listen(drill, 'drill-answer', 'drill-complete');
    await pass(1000);
    await click(drill, 'Try the wrong ones again');
    expect(drill.problem.text).to.equal('3 + 4');
    drill.submit('7');
    drill.submit('11');
    await drill.updateComplete;
    expect(textsIn(drill, '.score')[0]).to.contain('1 of 3 right').and.contain('Tried again: 2 of 2 right.');
    expect([marksOf(drill), events]).to.eql([['3 true', '8 false', ' false'], []]);
    expect([...find(drill, '.chart div').children].map(({ className }) => className)).to.eql([
      'right',
      'wrong',
      'wrong',
    ]);
  });

  it('has new problems at each start, unless it has a seed #slow', async () => {
    for (const seed of ['', 'a']) {
      const drill = await drillOf(`seed="${seed}"`);
      drill.start();
      const before = JSON.stringify(drill.list);
      drill.finish();
      await pass(1000);
      await click(drill, 'Start again');
      expect([JSON.stringify(drill.list) === before, drill.results]).to.eql([seed !== '', []]);
      drill.remove();
    }
  });

  it('shows beads to read without their number, and takes the answer on the keypad', async () => {
    const drill = await started('kind="read" problems="72" show-digits show-value');
    expect(find(drill, '.asked svg').getAttribute('aria-label')).to.contain(
      'tens: 1 heaven bead and 2 earth beads',
    );
    expect(drill.shadowRoot.textContent).not.to.contain('72');
    await type('72');
    await press('Enter');
    expect(marksOf(drill)).to.eql(['72 true']);
  });

  it('keeps the answers and the beads when a setting that is not about the problems changes', async () => {
    const drill = await started('problems="1 + 2; 30 + 4"');
    drill.submit('3');
    await drill.updateComplete;
    await type('30');
    Object.assign(drill, { columns: 9, lang: 'zh', showDigits: true });
    expect([marksOf(drill), await shown(drill)]).to.eql([['3 true'], '3 0']);
  });

  it('names a list’s mistakes before the start, and not while the pupil works', async () => {
    const drill = await drillOf('problems="1 +; 2"');
    expect([textsIn(drill, '.notices')[0].includes('1 +'), warnings.length]).to.eql([true, 1]);
    await click(drill, 'Start');
    expect([textsIn(drill, '.notices'), drill.problem.text]).to.eql([[''], '2']);
  });

  for (const [attributes, message, canStart] of [
    ['kind="read" present="speak"', 'present="speak" cannot ask kind="read"', true],
    ['base="hex" present="speak"', 'cannot read out base="hex"', true],
    ['problems="(1 + 2) * 3" present="speak"', 'with brackets', true],
    ['kind="set" answer-by="keypad"', 'answer-by="keypad" would only copy', true],
    ['interval="50"', 'interval got “50”', true],
    ['time-factor="11"', 'time-factor got “11”', true],
    ['grade="kyu-3" rows="4"', '“rows” cannot stand beside a grade', false],
  ]) {
    it(`names what is wrong with ${attributes}`, async () => {
      const drill = await started(attributes);
      expect(textsIn(drill, '.notices')[0]).to.contain(message);
      expect(warnings).to.have.length(1);
      expect(drill.problem !== undefined).to.equal(canStart);
    });
  }
});
