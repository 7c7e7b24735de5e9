import { expect } from '@open-wc/testing';
import { buttonOf, click, find, said, shown, textsIn, until } from '../support/lesson.js';
import { part, tap } from '../support/abacus.js';
import { boxOf, deckAround, fontSizeOf, frameOf, tooNewIn } from '../support/page.js';
import { mouse, press, type } from '../support/person.js';
import { answerAndWait, trainerOf } from '../support/trainer.js';
import { useFakeClock } from '../support/clock.js';

useFakeClock();

/** Does what a browser's page translator does: it puts new elements in place of the text nodes. */
function translate(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data }) => data.trim())) {
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
}

describe('the trainer in a host page', () => {
  it('keeps its looks and works in another document, and back #slow', async () => {
    const trainer = await trainerOf('style="--suan-pan-column-width: 30px; --suan-pan-duration: 0s"');
    const home = trainer.parentNode;
    const sizes = () => [boxOf(part(trainer.abacus, 'frame')).height, fontSizeOf(buttonOf(trainer, 'Reset'))];
    const before = sizes();
    const frame = await frameOf();
    for (const parent of [frame.contentDocument.body, home]) {
      parent.append(trainer);
      frame.hidden = parent === home;
      await trainer.updateComplete;
      await tap(trainer.abacus, -1, 'earth', 2);
      expect([sizes(), await shown(trainer)]).to.eql([before, '3']);
      await click(trainer, 'Reset');
      expect(await shown(trainer)).to.equal('0');
    }
  });

  it('keeps the keys of its field and its abacus from a slide deck', async () => {
    const trainer = await trainerOf();
    const heardByDeck = deckAround(trainer);
    find(trainer, 'input').focus();
    await press('7', ' ', 'ArrowLeft', 'Home');
    trainer.abacus.focus();
    await press('ArrowLeft', 'ArrowUp', 'n');
    expect([await shown(trainer), heardByDeck()]).to.eql(['1 0', ['keydown n', 'keyup n']]);
  });

  for (const [name, send] of [
    ['Enter', () => press('Enter')],
    ['the button', (field) => mouse.click(field.nextElementSibling)],
  ]) {
    it(`works an expression on ${name}, in a frame that may not submit forms #slow`, async () => {
      const frame = await frameOf('lessons.html', 'sandbox="allow-scripts allow-same-origin"');
      frame.contentDocument.body.innerHTML = '<suan-pan-trainer></suan-pan-trainer>';
      const trainer = frame.contentDocument.body.firstChild;
      await trainer.updateComplete;
      await mouse.click(find(trainer, 'input'));
      await type('7/2');
      await send(find(trainer, 'input'));
      await until(() => said(trainer).includes('Set 7'));
    });
  }

  it('shows the next question and its card after a page translator has been over it #slow', async () => {
    const attributes = 'mode="exercise" problems="1 + 2; 30 + 40"';
    const seen = [];
    for (const isTranslated of [false, true]) {
      const trainer = await trainerOf(attributes);
      await click(trainer, 'Hint');
      if (isTranslated) translate(trainer.shadowRoot);
      await answerAndWait(trainer);
      if (isTranslated) translate(trainer.shadowRoot);
      await click(trainer, 'Hint');
      expect(textsIn(trainer, '.expression')).to.eql(['30 + 40 = ?']);
      seen.push(said(trainer));
      trainer.remove();
    }
    expect(seen[1]).to.equal(seen[0]).and.contain('30');
  });

  it('needs no CSS that is newer than mid-2024', async () => {
    expect(tooNewIn(await trainerOf())).to.eql([]);
  });
});
