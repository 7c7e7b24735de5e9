import { expect } from '@open-wc/testing';
import '../../../src/locales/ar/index.js';
import '../../../src/locales/ru/index.js';
import '../../../src/worksheet.js';
import { callsOf } from '../../../src/elements/drill/series.js';
import { mount } from '../support/abacus.js';
import { useFakeClock } from '../support/clock.js';
import { asked, drillOf } from '../support/drill.js';
import { find, textsIn, until } from '../support/lesson.js';

useFakeClock();

const SUM = '12.5 + 3.25 − 1.75 + 100';

/** How far from the left each number's decimal mark is drawn. */
function marksIn(element, selector) {
  return [...element.shadowRoot.querySelectorAll(selector)].map(({ firstChild: text }) => {
    const range = new Range();
    const index = text.data.search(/[.,٫]/);
    range.setStart(text, index);
    range.setEnd(text, index + 1);
    return range.getBoundingClientRect().left;
  });
}

describe('a sum with decimals', () => {
  for (const [attributes, rows, answer] of [
    [`problems="${SUM}"`, ['12.50', '3.25', '−1.75', '100.00'], '114.00'],
    [`problems="${SUM}" lang="ru"`, ['12,50', '3,25', '−1,75', '100,00'], '114,00'],
    [`problems="${SUM}" lang="ar-EG" dir="rtl"`, ['١٢٫٥٠', '٣٫٢٥', '−١٫٧٥', '١٠٠٫٠٠'], '١١٤٫٠٠'],
    ['problems="A.DD + 1.1 − 2" base="hex"', ['A.DD', '1.10', '−2.00'], '9.ED'],
  ]) {
    it(`stands in a column with its marks in line, in a drill and on a worksheet: ${attributes}`, async () => {
      const drill = await drillOf(attributes);
      drill.start();
      const sheet = await mount(
        `<suan-pan-worksheet ${attributes} answers="shown"></suan-pan-worksheet>`,
        'suan-pan-worksheet',
      );
      await drill.updateComplete;
      for (const element of [drill, sheet]) {
        expect(textsIn(element, '.rows bdi')).to.eql(rows);
        const marks = marksIn(element, '.rows bdi');
        expect(Math.max(...marks) - Math.min(...marks)).to.be.at.most(1);
      }
      expect(textsIn(sheet, '.answer bdi')).to.eql([answer]);
    });
  }

  it('is flashed a row at a time', async () => {
    const drill = await drillOf(`problems="${SUM}" present="flash" interval="100" answer-by="keypad"`);
    const seen = new Set();
    new MutationObserver(() => textsIn(drill, '.flash').forEach((row) => seen.add(row))).observe(
      find(drill, '.asked'),
      { subtree: true, childList: true },
    );
    drill.start();
    await until(() => asked(drill) === '?');
    expect([...seen]).to.eql(['12.50', '3.25', '−1.75', '100.00']);
  });

  it('is called a row at a time, with no needless zeros', () => {
    const linesIn = (lang) => callsOf({ text: SUM }, { base: 'decimal', lang }).lines;
    expect(linesIn('en')).to.eql([
      '12 point five',
      'plus 3 point two five',
      'minus 1 point seven five',
      'plus 100, equals',
    ]);
    expect(linesIn('ru')).to.eql([
      '12 запятая пять',
      'плюс 3 запятая два пять',
      'минус 1 запятая семь пять',
      'плюс 100, равно',
    ]);
  });
});
