import { expect } from '@open-wc/testing';
import { parseProblems } from '../../../src/exercises.js';
import '../../../src/locales/ar/index.js';
import '../../../src/locales/es/index.js';
import '../../../src/locales/ru/index.js';
import '../../../src/worksheet.js';
import { mount } from '../support/abacus.js';
import { clipboard, inChromium, press } from '../support/person.js';

describe('the text of a worksheet #slow', () => {
  for (const attributes of [
    'digits="1" rows="3"',
    'digits="4" answers="shown"',
    'answers="page"',
    'kind="product"',
    'kind="quotient" answers="shown"',
    'kind="set" answers="page"',
    'grade="kyu-10" answers="page"',
    'lang="zh-Hans" answers="page"',
    'problems="1 + 2; 3.5 + 1; 804; √144"',
    'digits="1" rows="3" negative answers="shown"',
    'problems="-5 + 2; 2 ÷ 3; 7.255; 1 - 2.125" round-to="2" negative answers="shown"',
    'lang="ru" decimal-comma count="4" digits="7" decimals="2" negative answers="shown"',
    'lang="es" decimal-comma kind="product" count="4" digits="6x3" decimals="2" round-to="1" answers="shown"',
    'lang="ar-EG" count="4" digits="6" decimals="2" round-to="1" negative answers="page"',
  ]) {
    inChromium(`pastes back as its problems with ${attributes}`, async () => {
      // Select All copies nothing from a page whose only text is in a shadow root.
      const markup = `<div><p>Homework</p><suan-pan-worksheet seed="a" ${attributes}></suan-pan-worksheet><p>Good luck</p></div>`;
      const sheet = await mount(markup, 'suan-pan-worksheet');
      await press('Control+a', 'Control+c');
      const { decimalComma, roundTo, negative } = sheet;
      const { problems, mistakes } = parseProblems(await clipboard(), 'decimal', {
        decimalComma,
        roundTo,
        negative,
      });
      expect(problems.map(({ answer }) => answer)).to.eql(sheet.list.map(({ answer }) => answer));
      expect(mistakes.filter(({ code }) => code !== 'not-a-problem')).to.eql([]);
    });
  }
});
