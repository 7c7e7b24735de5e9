import { expect } from '@open-wc/testing';
import '../../../src/drill.js';
import { parseProblems } from '../../../src/exercises.js';
import { registerLocale } from '../../../src/locales/index.js';
import '../../../src/worksheet.js';
import { mount } from '../support/abacus.js';
import { problemIn } from '../support/lesson.js';
import { fc, forAll } from '../../unit/support/property.js';

const read = (list, base) => parseProblems(list, base, { decimalComma: true });
const answersOf = ({ problems }) => problems.map(({ answer }) => answer);

describe('a list with decimalComma', () => {
  for (const [list, answers] of [
    ['1,5 + 2,25; 1.250 + 2.500', ['3.75', '3750']],
    ['1. 1,5 + 1 = 2,5\n2. 1.234,5 − 0,5 = 1.234', ['2.5', '1234']],
    ['1 234,5 + 1; １，５ ＋ １', ['1235.5', '2.5']],
    ['1.5 + 1; 1,250.5 + 1', ['2.5', '1251.5']],
    ['· 3 · 4\n· 1,5·(2 + 2)', ['12', '6']],
    ['36+75, 4,8+2', ['111', '6.8']],
    ['1,5\n+ 2,5\n- 1', ['3']],
  ]) {
    it(`reads ${JSON.stringify(list)}`, () => {
      expect([answersOf(read(list)), read(list).mistakes]).to.eql([answers, []]);
    });
  }

  it('gives what the same list gives with points #slow', () => {
    const number = fc.integer({ min: 1, max: 9_999_999 }).map((hundredths) => hundredths / 100);
    forAll(fc.array(fc.tuple(number, number), { minLength: 1, maxLength: 3 }), (pairs) => {
      const listIn = (tag) =>
        pairs.map((pair) => pair.map((each) => each.toLocaleString(tag)).join(' + ')).join('\n');
      expect(read(listIn('de'))).to.eql(parseProblems(listIn('en')));
      expect(read(listIn('de')).problems).to.have.length(pairs.length);
    });
  });

  it('names a mistake as it was typed, and leaves hex alone', () => {
    expect(read('1,5 + 1.000 = 3').mistakes[0]).to.include({ text: '1,5 + 1.000 = 3', code: 'wrong-answer' });
    expect(answersOf(read('1.800 + 1', 'hex'))).to.eql(['2.5']);
  });

  it('refuses a bad option by name', () => {
    expect(() => parseProblems('1', 'decimal', { comma: true })).to.throw('“comma” is not an option');
    expect(() => parseProblems('1', 'decimal', { decimalComma: 'no' })).to.throw('decimalComma');
  });
});

for (const tag of ['suan-pan-trainer', 'suan-pan-drill', 'suan-pan-worksheet']) {
  describe(`the problems of <${tag}>`, () => {
    before(() => registerLocale('de', { abacus: { name: 'Abakus' } }));

    for (const [attributes, answer, isDoubted] of [
      ['lang="de" decimal-comma', '1251', false],
      ['lang="en" decimal-comma', '1251', false],
      ['lang="de"', '2.25', true],
      ['lang="de" decimal-comma="false"', '2.25', false],
      ['lang="en"', '2.25', false],
    ]) {
      it(`make 1.250 + 1 ${answer} with ${attributes}, ${isDoubted ? 'with a' : 'and no'} notice`, async () => {
        const element = await mount(`<${tag} problems="1.250 + 1" ${attributes}></${tag}>`, tag);
        expect((element.problem ?? element.list[0]).answer).to.equal(answer);
        expect(problemIn(element)).to.match(isDoubted ? /“1\.250”.*decimal-comma/ : /^$/);
      });
    }
  });
}
