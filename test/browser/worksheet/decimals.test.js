import { expect } from '@open-wc/testing';
import '../../../src/locales/ar/index.js';
import '../../../src/locales/ru/index.js';
import '../../../src/worksheet.js';
import { mount } from '../support/abacus.js';

const sheetWith = (attributes, content = '') =>
  mount(`<suan-pan-worksheet seed="a" ${attributes}>${content}</suan-pan-worksheet>`, 'suan-pan-worksheet');
const all = (sheet, selector) => [...sheet.shadowRoot.querySelectorAll(selector)];
const texts = (sheet, selector) => all(sheet, selector).map(({ textContent }) => textContent.trim());

/** Where a number's whole part ends. */
function pointOf({ firstChild: text }, mark) {
  const end = text.data.split(mark)[0].length;
  const range = new Range();
  range.setStart(text, end - 1);
  range.setEnd(text, end);
  return range.getBoundingClientRect().right;
}

describe('a worksheet with decimals', () => {
  for (const [lang, mark] of [
    ['en', '.'],
    ['ru', ','],
    ['ar-EG', '٫'],
  ])
    it(`lines up the points of a sum, its rounded answer and a key in ${lang}`, async () => {
      const own = `lang="${lang}" round-to="1" negative style="width: 9em"`;
      const sum = await sheetWith(`${own} problems="12.5 - 1234.255 + 3" answers="shown"`);
      const key = await sheetWith(`${own} problems="2 ÷ 3; 12 × 4; -25 ÷ 2" answers="page"`);
      for (const numbers of [all(sum, '.rows bdi, .answer bdi'), all(key, '.answers li > bdi')]) {
        expect(numbers.length).to.be.above(2);
        for (const each of numbers) expect(pointOf(each, mark)).to.be.closeTo(pointOf(numbers[0], mark), 1);
      }
    });

  it('says once how to round, and shows no number rounded before its key', async () => {
    const sheet = await sheetWith(
      'problems="1 - 2.125; 2.3 ÷ 5; 7.255" round-to="2" negative answers="page"',
    );
    expect(texts(sheet, '.rounding')).to.eql(Array(2).fill('Round to 2 decimal places.'));
    expect(texts(sheet, '.given')).to.eql(['7.255']);
    expect(texts(sheet, '.answers li > bdi')).to.eql(['−1.13', '0.46']);
  });

  it('fits an examination in 320 px, with the rounding of each ten and boxes that are all alike', async () => {
    const sheet = await sheetWith('grade="exam-1" style="width: 304px"');
    expect(all(sheet, '.rounding + .boxes, .caption + .boxes').map(({ start }) => start)).to.eql([
      11, 21, 31, 41,
    ]);
    expect(sheet.scrollWidth).to.equal(304);
    expect(new Set(all(sheet, '.answer').map(({ innerHTML }) => innerHTML)).size).to.equal(1);
  });
});

describe('a worksheet’s corner', () => {
  for (const lang of ['en', 'ar'])
    it(`stands beside the title and the name line in ${lang}, and leaves no gap when it goes`, async () => {
      const attributes = `lang="${lang}" count="1" style="width: 700px"`;
      const sheet = await sheetWith(
        attributes,
        '<div slot="corner" style="width: 34mm; height: 34mm"></div>',
      );
      const corner = sheet.firstElementChild.getBoundingClientRect();
      const [title, name, boxes] = all(sheet, 'h2, .blanks, .boxes').map((each) =>
        each.getBoundingClientRect(),
      );
      for (const { top, bottom, left, right } of [title, name]) {
        expect([top + 1 > corner.top, bottom < corner.bottom]).to.eql([true, true]);
        expect(lang === 'ar' ? left - corner.right : corner.left - right).to.be.above(0);
      }
      expect(boxes.top - corner.bottom).to.be.within(0, 16);

      sheet.firstElementChild.remove();
      const plain = await sheetWith(attributes);
      expect(sheet.offsetHeight).to.equal(plain.offsetHeight);
    });
});
