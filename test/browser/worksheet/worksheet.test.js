import { expect, nextFrame } from '@open-wc/testing';
import '../../../src/worksheet.js';
import { createProblems } from '../../../src/exercises.js';
import { mount, warnings } from '../support/abacus.js';
import { heard, inChromium } from '../support/person.js';

const tag = (attributes) => `<suan-pan-worksheet ${attributes}></suan-pan-worksheet>`;
const sheetOf = (attributes) => mount(tag(attributes), 'suan-pan-worksheet');
const all = (root, selector) => [...(root.shadowRoot ?? root).querySelectorAll(selector)];
const texts = (root, selector) =>
  all(root, selector).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

describe('a worksheet', () => {
  it('has the problems of createProblems(), numbered, in rows, and without their answers', async () => {
    const sheet = await sheetOf('rows="4" digits="4" rules="five ten" count="6" seed="week 12"');
    const list = createProblems({ rows: 4, digits: 4, rules: ['five', 'ten'], count: 6, seed: 'week 12' });
    const printed = (row) => Number(row).toLocaleString('en').replace('-', '−');
    expect(sheet.list).to.eql(list);
    expect(all(sheet, '.rows').map((rows) => texts(rows, 'bdi'))).to.eql(
      list.map(({ rows }) => rows.map(printed)),
    );
    expect([texts(sheet, '.number').join(''), texts(sheet, '.answer bdi'), warnings]).to.eql([
      '123456',
      [],
      [],
    ]);
  });

  it('prints the seed that makes each of its different sheets again, and all their keys #slow', async () => {
    const sheet = await sheetOf('copies="30" count="3" answers="page"');
    const pages = all(sheet, '.copy');
    expect(new Set(pages.map((page) => texts(page, '.rows').join())).size).to.equal(30);
    for (const index of [0, 29]) {
      const seed = texts(pages[index], '.seed')[0].replace('Seed: ', '');
      const again = await sheetOf(`count="3" seed="${seed}"`);
      expect(texts(again, '.rows')).to.eql(texts(pages[index], '.rows'));
      expect(texts(all(sheet, '.key')[index], 'li > bdi')).to.eql(again.list.map(({ answer }) => answer));
    }
  });

  it('keeps its own seed when it is drawn again', async () => {
    const sheet = await sheetOf('');
    const { list } = sheet;
    await Object.assign(sheet, { answers: 'shown', heading: '<i>Week 12</i>' }).updateComplete;
    expect([sheet.list, texts(sheet, '.answer bdi'), texts(sheet, 'h2')]).to.eql([
      list,
      list.map(({ answer }) => answer),
      ['<i>Week 12</i>'],
    ]);
  });

  it('is a whole paper for a grade, with its time and pass mark', async () => {
    const sheet = await sheetOf('grade="kyu-6" seed="a"');
    expect(texts(sheet, 'h3')).to.eql([
      'Sums 10 points each',
      'Multiplication 5 points each',
      'Division 5 points each',
    ]);
    expect([texts(sheet, '.top b'), texts(sheet, '.number').at(-1)]).to.eql([
      ['Time: 30 minutes', 'Pass mark: 210 of 300'],
      '50',
    ]);
  });

  it('lays out a teacher’s own list in its order, and in hex', async () => {
    const sheet = await sheetOf('base="hex" problems="FF + A − 1; 2 × B; C0" answers="shown"');
    expect(all(sheet, '.boxes').map(({ className }) => className)).to.eql([
      'boxes column',
      'boxes line',
      'boxes set',
    ]);
    expect(texts(sheet, '.rows bdi, .answer bdi, .given')).to.eql(['FF', 'A', '−1', '108', '16', 'C0']);
  });

  it('shares its name line and one key with the tags beside it, as they come and go', async () => {
    const first = await mount(
      tag('count="1" answers="page"') + tag('kind="read" count="1" answers="page"'),
      'suan-pan-worksheet',
    );
    const second = first.nextElementSibling;
    const counts = (sheet) => [all(sheet, '.blanks').length, all(sheet, '.key').length];
    expect([counts(first), counts(second)]).to.eql([
      [1, 0],
      [0, 2],
    ]);
    second.remove();
    await first.updateComplete;
    expect(counts(first)).to.eql([1, 1]);
  });

  it('collates a class set of several tags, a pupil at a time, and follows changes to each', async () => {
    const shared = 'count="1" copies="2" seed="a" answers="page"';
    const first = await mount(tag(shared) + tag(`kind="read" frame="9" ${shared}`), 'suan-pan-worksheet');
    const second = first.nextElementSibling;
    expect(texts(first, 'h2')).to.eql(['Sums', 'Read the beads', 'Sums', 'Read the beads']);
    expect(all(first, '.sheet').map((sheet) => all(sheet, '.blanks').length)).to.eql([1, 0, 1, 0]);
    for (const each of [first, second])
      expect(texts(each, '.seed').join()).to.equal('Seed: a,Seed: a,Seed: a/2,Seed: a/2');
    expect(texts(first, '[role=alert]')[0]).to.contain('frame got “9”');
    expect([texts(second, '[role=alert]'), texts(second, 'h2')]).to.eql([[''], ['Answer key']]);

    second.lang = 'zh';
    await nextFrame();
    expect(texts(first, 'h2')[1]).to.match(/^\p{Script=Han}+$/u);
    first.remove();
    await second.updateComplete;
    expect(all(second, '.blanks')).to.have.length(2);
  });

  it('has its own name line after a tag that prints nothing, and a paper has its own score line', async () => {
    const refused = await mount(
      tag('rules="x"') + tag('count="1"') + tag('grade="kyu-10"'),
      'suan-pan-worksheet',
    );
    const sums = refused.nextElementSibling;
    expect([sums, sums.nextElementSibling].map((sheet) => texts(sheet, '.blanks > span'))).to.eql([
      ['Name', 'Date'],
      ['Name', 'Date', 'Score'],
    ]);
  });

  for (const attributes of [
    'grade="kyu-1"',
    'kind="product" digits="15" count="2" answers="shown"',
    'kind="read" digits="12"',
    'kind="set" answers="page"',
  ]) {
    it(`fits 320 px, and passes axe, with [${attributes}] #slow`, async () => {
      const sheet = await sheetOf(`${attributes} style="width: 304px"`);
      expect(sheet.scrollWidth).to.equal(304);
      await expect(sheet).to.be.accessible();
    });
  }
});

describe('a screen reader', () => {
  inChromium('hears the beads of a figure to read, and not its number', async () => {
    await sheetOf('kind="read" problems="806"');
    const nodes = await heard();
    expect(nodes.filter(({ role }) => role === 'image').map(({ name }) => name)).to.eql([
      'hundreds: 1 heaven bead and 3 earth beads. tens: no beads. ones: 1 heaven bead and 1 earth bead.',
    ]);
    expect(JSON.stringify(nodes)).not.to.contain('806');
  });

  inChromium('hears a sum with its signs', async () => {
    await sheetOf('problems="36 + 75 − 4"');
    const said = (await heard()).filter(({ role }) => role === 'StaticText').map(({ name }) => name.trim());
    expect(said.join(' ')).to.match(/36\s+\+\s+75\s+−4\s+Answer/);
  });
});

describe('bad options', () => {
  for (const [attributes, cause, problems] of [
    ['rows="1"', 'rows got “1”', 10],
    ['digits="99"', 'digits', 0],
    ['rules="fives"', 'fives', 0],
    ['grade="kyu-6" rows="5"', 'rows', 0],
    ['rows="3" minus="3"', 'minus', 0],
    ['count="1000" rows="2" copies="60"', '“copies” times “count”', 0],
    ['count="100" rows="60" copies="6"', 'at most 30,000 rows', 0],
    ['kind="read" count="100" digits="13" copies="5"', 'at most 30,000 rows', 0],
    [`problems="${`1${' + 1'.repeat(59)};`.repeat(9)}" copies="60"`, 'at most 30,000 rows', 0],
    ['problems="1 ÷ 0; 2 + 2"', 'Line 1, “1 ÷ 0”, is left out', 1],
  ]) {
    it(`[${attributes.slice(0, 60)}] are named on the sheet, and warned of once`, async () => {
      const sheet = await sheetOf(attributes);
      await Object.assign(sheet, { heading: 'Again' }).updateComplete;
      expect(texts(sheet, '[role=alert]')[0]).to.contain(cause);
      expect([sheet.list.length, warnings.length]).to.eql([problems, 1]);
    });
  }
});

it('a hidden worksheet does not take its neighbour’s key with it', async () => {
  const tag = '<suan-pan-worksheet answers="page"></suan-pan-worksheet>';
  const first = await mount(tag + tag, 'suan-pan-worksheet');
  const keys = [];
  for (const hidden of [true, false]) {
    first.nextSibling.hidden = hidden;
    await first.updateComplete;
    keys.push(first.shadowRoot.querySelectorAll('[part~=key]').length);
  }
  expect(keys).to.eql([1, 0]);
});
