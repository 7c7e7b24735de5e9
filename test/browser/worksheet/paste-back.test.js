import { expect } from '@open-wc/testing';
import { parseProblems } from '../../../src/exercises.js';
import '../../../src/worksheet.js';
import { mount } from '../support/abacus.js';
import { clipboard, inChromium, press } from '../support/person.js';

describe('the text of a worksheet', () => {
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
  ]) {
    inChromium(`pastes back as its problems with ${attributes}`, async () => {
      // Select All copies nothing from a page whose only text is in a shadow root.
      const markup = `<div><p>Homework</p><suan-pan-worksheet seed="a" ${attributes}></suan-pan-worksheet><p>Good luck</p></div>`;
      const sheet = await mount(markup, 'suan-pan-worksheet');
      await press('Control+a', 'Control+c');
      const { problems, mistakes } = parseProblems(await clipboard());
      expect(problems.map(({ answer }) => answer)).to.eql(sheet.list.map(({ answer }) => answer));
      expect(mistakes.filter(({ code }) => code !== 'not-a-problem')).to.eql([]);
    });
  }
});
