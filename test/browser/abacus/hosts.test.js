import { expect } from '@open-wc/testing';
import { registerLocale } from '../../../src/locales/index.js';
import {
  beadsIn,
  columnsOf,
  drawn,
  listen,
  mount,
  noticeOf,
  part,
  slidersOf,
  tap,
  worths,
} from '../support/abacus.js';
import { boxOf, deckAround, frameOf, tooNewIn } from '../support/page.js';
import { mouse, paste, press, type } from '../support/person.js';

describe('moved to another document and back', () => {
  it('an abacus keeps its looks, and takes the pointer, the keys and a paste #slow', async () => {
    const abacus = await mount('<suan-pan columns="3" value="804"></suan-pan>');
    const [home, { height }] = [abacus.parentNode, boxOf(abacus)];
    const frame = await frameOf();
    abacus.style.setProperty('--suan-pan-duration', '0s');
    for (const parent of [frame.contentDocument.body, home]) {
      parent.append(abacus);
      frame.hidden = parent === home;
      await Object.assign(abacus, { value: 804 }).updateComplete;
      await tap(abacus, 0, 'earth', 0);
      expect([boxOf(abacus).height, worths(drawn(abacus))]).to.eql([height, [5, 0, 4]]);
      await type('42');
      expect(abacus.value).to.equal('42');
      await paste(abacus, '215');
      expect(abacus.value).to.equal('215');
    }
  });

  it('an abacus that is first drawn there has styles, and so have columns added later', async () => {
    const { body } = (await frameOf()).contentDocument;
    const abacus = body.appendChild(Object.assign(document.createElement('suan-pan'), { columns: 1 }));
    await abacus.updateComplete;
    abacus.style.setProperty('--suan-pan-duration', '0s');
    await Object.assign(abacus, { columns: 3, value: 804 }).updateComplete;
    expect(worths(drawn(abacus))).to.eql([8, 0, 4]);
  });

  it('a column keeps its looks, and takes the pointer', async () => {
    const column = await mount('<abacus-column></abacus-column>', 'abacus-column');
    const [home, { height }, events] = [column.parentNode, boxOf(column), listen(column, 'bead-move')];
    const frame = await frameOf();
    for (const parent of [frame.contentDocument.body, home]) {
      parent.append(column);
      frame.hidden = parent === home;
      expect(boxOf(column).height).to.equal(height);
      await mouse.click(beadsIn(column, 'earth')[1]);
    }
    expect(events.map(({ detail }) => detail.to)).to.eql([2, 2]);
  });
});

describe('in a slide deck', () => {
  it('the keys that the abacus uses stay with it, down and up', async () => {
    const abacus = await mount('<suan-pan></suan-pan>');
    const [heardByDeck, own] = [deckAround(abacus), listen(abacus, 'keydown')];
    const keys =
      '7 Backspace ArrowLeft ArrowRight ArrowUp ArrowDown PageDown PageUp Home End Delete Escape'.split(' ');
    abacus.focus();
    await press(...keys);
    expect([heardByDeck(), own.map(({ key }) => key)]).to.eql([[], keys]);
  });

  it('the others reach the deck', async () => {
    const abacus = await mount('<suan-pan></suan-pan>');
    const heardByDeck = deckAround(abacus);
    abacus.focus();
    await press('n', 'Escape');
    expect(heardByDeck()).to.eql(['keydown n', 'keyup n', 'keydown Escape', 'keyup Escape']);
  });

  it('the handle keeps its arrow keys', async () => {
    const abacus = await mount('<suan-pan movable></suan-pan>');
    const heardByDeck = deckAround(abacus);
    part(abacus, 'frame').focus();
    await press('ArrowRight', 'Home', 'n');
    expect(heardByDeck()).to.eql(['keydown n', 'keyup n']);
  });

  it('the Escape that calls off a drag stays with the drag', async () => {
    const abacus = await mount('<suan-pan></suan-pan>');
    const heardByDeck = deckAround(abacus);
    await mouse.down(beadsIn(columnsOf(abacus)[0], 'earth')[0]);
    await press('Escape');
    await mouse.up();
    await press('n');
    expect([abacus.value, heardByDeck()]).to.eql(['0', ['keydown n', 'keyup n']]);
  });
});

describe('text is marked with the language that it is in', () => {
  const langOf = (element) => element.closest('[lang]')?.lang;
  async function languagesUnder(lang) {
    const abacus = await mount(`<suan-pan lang="${lang}" columns="1" value="99" movable></suan-pan>`);
    const named = part(abacus, 'beam').closest('[role]');
    return [named, part(abacus, 'frame'), slidersOf(abacus)[0], noticeOf(abacus)].map(langOf);
  }

  it('English on a French page', async () => {
    expect(await languagesUnder('fr')).to.eql(['en', 'en', 'en', 'en']);
  });

  it('a language that has only some of its words', async () => {
    registerLocale('eo', { abacus: { name: 'Abako' } });
    expect(await languagesUnder('eo')).to.eql(['eo', 'en', 'en', 'en']);
  });

  it('Simplified Chinese under a private-use tag', async () => {
    const abacus = await mount('<suan-pan lang="zh-CN-x-mobile"></suan-pan>');
    const named = part(abacus, 'beam').closest('[role]');
    expect([named.getAttribute('aria-label'), new Intl.Locale(named.lang).maximize().script]).to.eql([
      '算盘',
      'Hans',
    ]);
  });

  for (const attributes of ['', 'movable']) {
    it(`the page’s own label, with [${attributes}]`, async () => {
      const abacus = await mount(`<suan-pan lang="fr" label="Somme" ${attributes}></suan-pan>`);
      expect(langOf(part(abacus, 'beam').closest('[role]')) ?? abacus.lang).to.equal('fr');
    });
  }
});

describe('children', () => {
  it('stand in until the tag is defined, and then only the legend shows', async () => {
    const { body } = (await frameOf()).contentDocument;
    body.innerHTML = '<suan-pan><svg width="90" height="40"></svg><p slot="legend">Yuan</p></suan-pan>';
    const abacus = body.firstChild;
    const shown = () => [...abacus.children].map((child) => boxOf(child).height > 0);
    expect(shown()).to.eql([true, true]);
    (await mount('<p></p>', 'p')).append(abacus);
    await abacus.updateComplete;
    expect(shown()).to.eql([false, true]);
  });
});

it('needs no CSS that is newer than mid-2024', async () => {
  const abacus = await mount('<suan-pan></suan-pan>');
  expect([abacus, columnsOf(abacus)[0]].flatMap(tooNewIn)).to.eql([]);
});
