import { expect } from '@open-wc/testing';
import { buttonOf, click, find, said, shown, tutorOf, until } from '../support/lesson.js';
import { part } from '../support/abacus.js';
import {
  boxOf,
  contrast,
  deckAround,
  enterFullScreen,
  fontSizeOf,
  frameOf,
  isInside,
  rgbOf,
  screenBox,
  tooNewIn,
  useScreen,
} from '../support/page.js';
import { press } from '../support/person.js';

describe('the tutor in a host page', () => {
  it('keeps its looks and works in another document, and back #slow', async () => {
    const tutor = await tutorOf(
      '1 + 2 + 1',
      'speed="1000" style="--suan-pan-column-width: 30px; --suan-pan-duration: 0s"',
    );
    const home = tutor.parentNode;
    const sizes = () => [boxOf(part(tutor.abacus, 'frame')).height, fontSizeOf(find(tutor, '.expression'))];
    const before = sizes();
    const frame = await frameOf();
    for (const [parent, beads] of [
      [frame.contentDocument.body, '1'],
      [home, '3'],
    ]) {
      parent.append(tutor);
      frame.hidden = parent === home;
      const card = said(tutor);
      await click(tutor, 'Next');
      await until(() => said(tutor) !== card);
      expect([sizes(), await shown(tutor)]).to.eql([before, beads]);
    }
  });

  it('keeps the keys of its controls from a slide deck', async () => {
    const tutor = await tutorOf('36 + 75', 'speed="1000"');
    const heardByDeck = deckAround(tutor);
    find(tutor, '[type=range]').focus();
    await press('ArrowRight', 'ArrowLeft', 'Home', 'End');
    expect(await shown(tutor)).to.equal('1 1 1');
    buttonOf(tutor, 'Next').focus();
    await press('Enter', ' ', 'n');
    expect(heardByDeck()).to.eql(['keydown n', 'keyup n']);
  });

  it('is all in view, large and readable in full screen', async () => {
    await useScreen(1920, 1080);
    const tutor = await tutorOf('36 + 75');
    await Object.assign(tutor, { step: 2 }).updateComplete;
    await enterFullScreen(tutor);
    const [frame, card] = [part(tutor.abacus, 'frame'), find(tutor, '.message')];
    for (const each of [find(tutor, '.expression'), frame, card, buttonOf(tutor, 'Next')]) {
      expect(isInside(boxOf(each), screenBox()), each.textContent).to.equal(true);
    }
    const { color, backgroundColor } = getComputedStyle(tutor);
    expect(contrast(rgbOf(color), rgbOf(backgroundColor))).to.be.above(7);
    expect(boxOf(frame).height).to.be.above(innerHeight / 3);
    expect(fontSizeOf(card)).to.be.at.least(16);
  });

  it('marks its English as English on a French page', async () => {
    const tutor = await tutorOf('36 + 75', 'lang="fr"');
    const texts = document.createTreeWalker(tutor.shadowRoot, NodeFilter.SHOW_TEXT);
    const languages = new Set();
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      if (/[A-Z][a-z]+/.test(data)) languages.add(parentElement.closest('[lang]')?.lang);
    }
    expect([...languages]).to.eql(['en']);
  });

  it('needs no CSS that is newer than mid-2024', async () => {
    expect(tooNewIn(await tutorOf('1 + 1'))).to.eql([]);
  });
});
