import { expect } from '@open-wc/testing';
import { boxIn, drillOf, marksOf, started } from '../support/drill.js';
import { buttonOf, click, said } from '../support/lesson.js';
import { devTools, inChromium, middleOf, press, touch } from '../support/person.js';

const THREE = 'problems="1 + 2; 3 + 4; 5 - 5"';

async function placeOf(drill, label) {
  await drill.updateComplete;
  buttonOf(drill, label).scrollIntoView({ block: 'nearest' });
  return middleOf(buttonOf(drill, label));
}

async function doubleClick(drill, label) {
  const point = await placeOf(drill, label);
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await devTools('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount });
    await drill.updateComplete;
  }
}

async function doubleTap(drill, label) {
  const point = await placeOf(drill, label);
  const now = Date.now() / 1000;
  for (const time of [now, now + 0.15]) await touch.tap(point, time);
  await drill.updateComplete;
}

describe('a double press in the drill', () => {
  for (const twice of [doubleClick, doubleTap]) {
    inChromium(`on Start skips nothing, and leaves the keyboard in the box: ${twice.name}`, async () => {
      const drill = await drillOf(`${THREE} answer-by="keypad"`);
      await twice(drill, 'Start');
      await press('3', 'Enter');
      expect(marksOf(drill)).to.eql(['3 true']);
    });
  }

  inChromium('on Answer leaves the right answer on show, and on Next answers nothing #slow', async () => {
    const drill = await started(THREE);
    await press('4');
    await doubleClick(drill, 'Answer');
    expect(said(drill)).to.contain('The answer is 3.');
    await doubleClick(drill, 'Next');
    expect([drill.problem.text, marksOf(drill)]).to.eql(['3 + 4', ['4 false']]);
  });

  inChromium('on Answer gives no 0 for the next problem of a test', async () => {
    const drill = await started(`${THREE} test`);
    await press('3');
    await doubleClick(drill, 'Answer');
    expect(marksOf(drill)).to.eql(['3 true']);
  });

  inChromium('on Skip counts twice only where the problems come round again #slow', async () => {
    const reached = [];
    for (const attributes of ['', 'test']) {
      const drill = await started(`${THREE} ${attributes}`);
      await doubleClick(drill, 'Skip');
      reached.push(drill.problem.text);
      drill.remove();
    }
    expect(reached).to.eql(['3 + 4', '5 - 5']);
  });

  inChromium('is two presses if the pupil types between them #slow', async () => {
    const drill = await started(`${THREE} test`);
    const now = Date.now() / 1000;
    for (const [answer, time] of [
      ['3', now],
      ['7', now + 0.15],
    ]) {
      await press(answer);
      await touch.tap(await placeOf(drill, 'Answer'), time);
    }
    expect(marksOf(drill)).to.eql(['3 true', '7 true']);
  });

  it('of Enter on the flag does not hand the test in', async () => {
    const drill = await started(`${THREE} test`);
    buttonOf(drill, 'Hand in').focus();
    await press('Enter');
    expect(said(drill)).to.contain('Hand in now?');
    await press('Enter');
    expect(drill.problem?.text).to.equal('1 + 2');
  });
});

describe('a key of the keypad', () => {
  it('brings the keyboard to the box when the focus was elsewhere, as after a reload', async () => {
    const drill = await started('problems="10 + 2" answer-by="keypad"');
    boxIn(drill).blur();
    await click(drill, '1');
    await press('2', 'Enter');
    expect(marksOf(drill)).to.eql(['12 true']);
  });
});
