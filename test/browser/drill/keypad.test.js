import { expect } from '@open-wc/testing';
import { pass, useFakeClock } from '../support/clock.js';
import { boxIn, marksOf, started } from '../support/drill.js';
import { buttonOf, click, find } from '../support/lesson.js';
import { useScreen } from '../support/page.js';
import { below, inChromium, middleOf, press, touch, type } from '../support/person.js';

useFakeClock();

let drill;
const key = (text) => buttonOf(drill, text);

beforeEach(async () => {
  await useScreen(360, 740);
  drill = await started('problems="5 + 7; 1 + 2; 3 + 4" answer-by="keypad" test');
});

/** What is in the box, once any key that was waiting has had its turn. */
async function typed() {
  await pass(1000);
  await drill.updateComplete;
  return boxIn(drill).value;
}

describe('a key of the keypad', () => {
  it('types once by mouse, by Enter, by Space and by a screen reader’s click', async () => {
    await click(drill, '1');
    key('2').focus();
    await press('Enter', ' ');
    key('3').click();
    expect(await typed()).to.equal('1223');
  });

  it('types and erases at the caret', async () => {
    await type('159');
    await press('ArrowLeft');
    for (const text of ['Delete', '2', '3']) await click(drill, text);
    await type('4');
    expect(await typed()).to.equal('12349');
    await press('Home');
    await click(drill, 'Delete');
    expect(await typed()).to.equal('12349');
  });

  for (const [text, left] of [
    ['7', '174'],
    ['Delete', '14'],
  ]) {
    it(`${text} takes the place of the selection`, async () => {
      await type('1234');
      await press('ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
      await click(drill, text);
      expect(await typed()).to.equal(left);
    });
  }

  it('keeps the focus, and the caret’s place, when it is pressed from the keyboard', async () => {
    await type('19');
    await press('ArrowLeft');
    key('5').focus();
    await press('Enter', 'Enter');
    expect([await typed(), drill.shadowRoot.activeElement === key('5')]).to.eql(['1559', true]);
  });
});

describe('fingers on the keypad', () => {
  inChromium('type once for each tap, and bring the keyboard to the box', async () => {
    boxIn(drill).blur();
    for (const text of '112') await touch.tap(key(text));
    await type('3');
    expect(await typed()).to.equal('1123');
  });

  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    inChromium(`type in the order that they land, when they overlap and lift as ${order}`, async () => {
      await touch.down(0, key('1'));
      await touch.down(1, key('3'));
      for (const finger of order) await touch.up(finger);
      expect(await typed()).to.equal('13');
    });
  }

  inChromium('are no pinch when they roll apart', async () => {
    await touch.down(0, below(key('8'), 15));
    await touch.down(1, below(key('2'), -15));
    await touch.move(0, below(key('8'), -15));
    await touch.move(1, below(key('2'), 15));
    for (const finger of [0, 1]) await touch.up(finger);
    expect(await typed()).to.equal('82');
  });

  for (const [place, selector] of [
    ['a key', '.keys button'],
    ['the problem', '.asked'],
  ]) {
    inChromium(`type while a thumb rests on ${place}, which types nothing`, async () => {
      await touch.down(1, find(drill, selector));
      await pass(1000);
      for (const text of '12') await touch.tap(key(text));
      expect(boxIn(drill).value).to.equal('12');
      await touch.up(1);
      expect(await typed()).to.equal('12');
    });
  }

  inChromium('type with a slow press', async () => {
    await touch.down(0, key('4'));
    await pass(1000);
    await touch.up(0);
    expect(await typed()).to.equal('4');
  });

  inChromium('type nothing when they slide off', async () => {
    const { x, y } = middleOf(key('4'));
    const edge = x + key('4').offsetWidth / 2;
    // With a second finger down, the browser takes the slide for no scroll.
    await touch.down(0, { x: edge - 20, y });
    await touch.down(1, key('9'));
    await touch.move(0, { x: edge + 20, y });
    for (const finger of [0, 1]) await touch.up(finger);
    expect(await typed()).to.equal('9');
  });

  inChromium('type nothing when they scroll the page', async () => {
    drill.style.marginBottom = '200vh';
    await touch.swipe(key('2'), -120);
    expect([await typed(), scrollY > 50]).to.eql(['', true]);
  });

  inChromium('type nothing when the system takes the touch', async () => {
    await touch.down(0, key('4'));
    await touch.cancel();
    await touch.tap(key('5'));
    expect(await typed()).to.equal('5');
  });

  inChromium('give one answer, and one click, for a tap on Answer', async () => {
    for (const text of '12') await touch.tap(key(text));
    let clicks = 0;
    drill.addEventListener('click', () => clicks++);
    await touch.tap(key('Answer'));
    expect([await typed(), marksOf(drill), clicks]).to.eql(['', ['12 true'], 1]);
  });

  inChromium('start the next answer with a key that overlaps Answer', async () => {
    await type('12');
    await touch.down(0, key('Answer'));
    await touch.down(1, key('3'));
    for (const finger of [1, 0]) await touch.up(finger);
    expect([await typed(), marksOf(drill)]).to.eql(['3', ['12 true']]);
  });
});
