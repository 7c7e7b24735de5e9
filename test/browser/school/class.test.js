import { expect } from '@open-wc/testing';
import { pass, until, useFakeClock, withTimePassing } from '../support/clock.js';
import { useScreen } from '../support/page.js';
import { heard, inChromium, paste, press, type } from '../support/person.js';
import {
  all,
  choose,
  click,
  handIn,
  one,
  open,
  reopen,
  savedBy,
  school,
  SLIP,
  stored,
  textOf,
  texts,
  told,
} from './teacher.js';

const SET_UP = 'I am the teacher: set up my class';
const names = () => texts('.register th a bdi');
const box = () => one('.inbox textarea');

async function classWith(...handIns) {
  await open('class');
  await click(SET_UP);
  if (handIns.length === 0) return;
  await paste(box(), (await Promise.all(handIns)).join('\n'));
  await until(() => !box().value);
}

describe('the class #slow', () => {
  useFakeClock();

  it('shows and stores nothing of a hand-in until it is set up, whatever is opened as a backup', async () => {
    const code = await handIn('Mei');
    await open(code);
    choose(one('[type=file]'), code);
    await told('not a backup');
    choose(one('[type=file]'), '{"format":"suan-pan-school","version":1,"class":{}}');
    await told('cut short');
    expect(stored()).to.equal(undefined);
    expect(textOf(one('main'))).not.to.contain('Mei');
    await paste(one('[name=names]'), '1. Mei\n2. Leo');
    await click(SET_UP);
    await until(() => location.hash.startsWith('#class/') && texts('.week span')[0] === '1 of 2 in');
    expect(texts('.register tbody tr')[0]).to.equal('Leo Not yet');
    await told('1 hand-in added');
    await click(one('.register a'));
    await until(() => one('.record'));
    expect(textOf(one('.told'))).to.equal('');
  });

  it('keeps a paste that is not whole or not saved, and never calls that added', async () => {
    await classWith();
    const code = await handIn('Mei');
    await paste(box(), code.slice(0, 60));
    await told('could not be read');
    await paste(box(), code.slice(60));
    await told('1 hand-in added');
    expect([box().value, school.shadowRoot.activeElement]).to.eql(['', box()]);

    const { setItem } = Storage.prototype;
    const other = await handIn('Omar');
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    try {
      await paste(box(), other);
      await told('Not saved');
    } finally {
      Storage.prototype.setItem = setItem;
    }
    expect(textOf(one('.told'))).not.to.contain('added');
    expect(box().value).to.equal(other);
  });

  it('reads lines that are inserted one by one once, and leaves only the message that is cut', async () => {
    await classWith();
    const [zoe, omar, mei] = await Promise.all(['Zoe', 'Omar', 'Mei'].map((name) => handIn(name)));
    await click('Add pupils');
    await paste(one('[name=names]'), 'Zoë');
    await click(one('details form button'));
    await told('Added: Zoë.');
    const cut = `Week 1 · Omar\n${omar.slice(0, 60)}`;
    box().focus();
    document.execCommand('insertText', false, `Week 1 · Zoe\n${zoe}\n${cut}\nWeek 1 · Mei\n${mei}`);
    await until(() => box().value === cut);
    expect(textOf(one('.told'))).to.match(/^2 hand-ins added. 1 hand-in could not/);
    expect(texts('.doubt')).to.eql(['The same pupil as Zoë?']);
  });

  it('replays a wrong answer to the end of its wrong row, and stops when the page goes', async () => {
    await classWith(handIn('Omar', { wrong: { 0: SLIP, 1: { given: '' } }, timedOut: true }));
    const [first, second] = all('.marks button');
    expect(first.getAttribute('aria-label')).to.equal('Omar, problem 1: wrong. See why');
    expect([first, second].map(textOf)).to.eql(['×', '–']);
    await click(first);
    await until(() => one('.replay suan-pan'));
    await pass(10_000);
    const abacus = one('.replay suan-pan');
    expect(abacus.value).to.equal('78');
    expect(textOf(one('.findings'))).to.contain('row 3. The beads went from 63 to 78, instead of 77.');
    await withTimePassing(expect(school).to.be.accessible());
    await press('Escape');
    expect([one('.replay'), school.shadowRoot.activeElement]).to.eql([null, first]);

    await click(second);
    await until(() => textOf(one('.replay')).includes('when time ran out. The hand-in holds no moves'));
    await click(first);
    await until(() => one('.replay suan-pan'));
    await pass(10_000);
    await click('Play');
    await pass(1000);
    await click('Play');
    await click('Set homework on these');
    await until(() => one('a[href^="#try/"]'));
    expect(texts('.formulas b')).to.eql(['+4 = +5 − 1']);
    let updates = 0;
    school.addController({ hostUpdate: () => updates++ });
    await pass(3000);
    expect(updates).to.equal(0);
  });

  it('replays hex and decimals in their own digits', async () => {
    for (const [homework, given, decimals, moves, said] of [
      [{ base: 'hex', problems: '1A + 4' }, '31', 0, '0f/0.01/1.20 0f/1.25', 'from 1A to 1F, instead of 1E'],
      [{ problems: '1.3 + 1.4' }, '2.8', 1, '0f/0.01/1.03 0f/0.02/1.13', 'from 1.3 to 2.8, instead of 2.7'],
    ]) {
      const recording = { frame: '2/5', columns: 2, decimals, moves, slip: { row: 1, from: 1 } };
      if (!stored()) await classWith();
      await paste(box(), await handIn('Mei', { homework, wrong: { 0: { given, recording } } }));
      await until(() => !box().value);
      await click(one('.marks button'));
      await until(() => one('.replay suan-pan'));
      await pass(1000);
      expect(textOf(one('.findings'))).to.contain(said);
      expect(one('.replay suan-pan').value).to.equal(given);
    }
  });

  inChromium('is a table for a screen reader on a small screen too, and works by keyboard', async () => {
    await useScreen(320, 640);
    await classWith(handIn('Omar', { wrong: { 0: SLIP }, attempt: 2 }));
    expect((await heard()).map(({ role, name }) => `${role}: ${name}`)).to.include.members([
      'table: Week 1',
      'rowheader: Omar',
      'cell: 1 of 2 right',
      'button: Omar, attempt 2, problem 1: wrong. See why',
    ]);
    await press('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
    await until(() => school.shadowRoot.activeElement?.matches('.replay h2'));
  });

  it('shows every attempt, and joins, parts, renames and deletes one thing at a time', async () => {
    await classWith(
      handIn('Mei', { wrong: { 0: SLIP } }),
      handIn('Mei', { attempt: 2, timeFactor: 1.5 }),
      handIn('Mei', { attempt: 3, sender: 'tablet' }),
      handIn('May'),
      handIn('Zoe'),
    );
    expect(texts('.score b')).to.eql(['2/2', '2/2', '2/2', '1/2', '2/2']);
    await click(one('.doubt'));
    await until(() => one('.record'));
    await click(all('details.card button').at(-1));
    expect(textOf(one('h1'))).to.equal('Mei (1)');
    one('main select').focus();
    await type('May');
    await click('Join');
    expect(stored().pupils.length).to.equal(4);
    await click('Yes, join them as Mei');
    expect(stored().pupils.map(({ names }) => names.join())).to.eql(['Mei,May', 'Zoe', 'Mei']);
    one('input[name=value]').select();
    one('input[name=value]').focus();
    await type('Li');
    await press('Enter');
    expect(textOf(one('h1'))).to.equal('Li');
    await click('Delete');
    await click('Yes, delete');
    expect([stored().entries.length, all('.delete[open]')]).to.eql([4, []]);
  });

  it('keeps names as text on a small screen and in the CSV, and restores from its backup', async () => {
    await useScreen(320, 640);
    const homework = { heading: `<img src=x>${'W'.repeat(80)}`, count: 50, rows: 2, seed: 'a' };
    const pupils = ['<i>x</i>', '=1+1', 'W'.repeat(40)];
    await classWith(...pupils.map((name) => handIn(name, { homework, wrong: { 49: { given: '' } } })));
    expect(names()).to.have.members(pupils);
    expect(document.documentElement.scrollWidth).to.be.at.most(innerWidth);
    expect(await savedBy('Save as CSV')).to.contain(",'=1+1,");

    const { entries } = stored();
    const backup = await savedBy('Back up');
    await click(one('.told'));
    await click('Delete the class');
    await click('Yes, delete');
    expect(stored()).to.equal(undefined);
    choose(one('[type=file]'), backup);
    await told('restored');
    expect(stored().entries).to.eql(entries);
  });

  it('takes dropped files, asks for a backup, and opens on the chosen week without unpacking', async () => {
    await classWith();
    const dataTransfer = new DataTransfer();
    for (let week = 0; week < 15; week++) {
      const code = await handIn('Mei', { homework: { heading: 'Sums', problems: `${week} + 1` } });
      dataTransfer.items.add(new File([code], `${week}.txt`));
    }
    box().dispatchEvent(Object.assign(new Event('drop', { bubbles: true }), { dataTransfer }));
    await told('15 hand-ins added');
    await savedBy(one('.reminder button'));
    expect(one('.reminder')).to.equal(null);
    one('.week select').focus();
    await press('ArrowDown');
    expect(school.shadowRoot.activeElement).to.equal(one('.week select'));

    const { DecompressionStream } = window;
    let unpacked = 0;
    window.DecompressionStream = new Proxy(DecompressionStream, {
      construct: (Stream, [format]) => (unpacked++, new Stream(format)),
    });
    await reopen();
    await pass(100);
    window.DecompressionStream = DecompressionStream;
    expect([textOf(one('.week option:checked')), unpacked]).to.eql(['Sums (14)', 0]);
    await click('Delete this homework');
    await click('Yes, delete');
    expect([stored().weeks.length, all('.delete[open]')]).to.eql([14, []]);
  });
});
