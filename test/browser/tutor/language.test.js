import { expect } from '@open-wc/testing';
import { registerLocale } from '../../../src/locales/index.js';
import { find, problemIn, said, textsIn, tutorOf, until } from '../support/lesson.js';
import { press, type } from '../support/person.js';

describe('under a language with a decimal comma', () => {
  before(() => {
    for (const tag of ['de', 'uk']) registerLocale(tag, { lesson: { work: '=' } });
  });

  async function typed(text, lang) {
    const tutor = await tutorOf('', `editable speed="1000" lang="${lang}"`);
    find(tutor, 'form input').focus();
    await type(text);
    await press('Enter');
    return tutor;
  }

  it('the attribute has a point, and the page shows a comma', async () => {
    const tutor = await tutorOf('1,000.5 + 2', 'editable lang="de"');
    tutor.step = Infinity;
    await tutor.updateComplete;
    expect(find(tutor, 'form input').value).to.equal('1.000,5 + 2');
    expect(textsIn(tutor, '.expression')[0]).to.contain('1.000,5 + 2');
    expect(said(tutor)).to.contain('1002,5');
  });

  it('what is typed is read as that language writes it', async () => {
    const tutor = await typed('1.250 + 2,5', 'de');
    await until(() => said(tutor).includes('1252,5'));
    expect([tutor.expression, tutor.solution.value]).to.eql(['1,250 + 2.5', '1252.5']);
  });

  it('a number with two readings is named, and stays in the field', async () => {
    const tutor = await typed('1.250 + 1', 'uk');
    expect(problemIn(tutor)).to.contain('“1.250”').and.contain('two ways');
    expect([find(tutor, 'form input').value, tutor.solution]).to.eql(['1.250 + 1', undefined]);
  });
});
