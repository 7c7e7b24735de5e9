// What the package itself writes must paste back. test/browser/worksheet/paste-back.test.js copies a real sheet.
import { expect } from 'chai';
import { parseProblems } from '../../../src/exercises.js';
import { fc, forAll } from '../support/property.js';

const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant', 'ja', 'ko', 'es', 'ru', 'ar'];
const answersOf = ({ problems }) => problems.map(({ answer }) => answer);

for (const tag of LANGUAGES) {
  const { drill } = await import(`../../../src/locales/${tag}/drill.js`);
  const decimalComma = ['es', 'ru'].includes(tag);

  describe(`our own output in ${tag}`, () => {
    const number = (text) => (decimalComma ? `${text}`.replace('.', ',') : text);
    const header = [
      'columnNumber',
      'columnProblem',
      'columnAnswer',
      'yourAnswer',
      'columnCorrect',
      'columnSeconds',
    ].map((key) => drill[key]);
    const results = [
      ['36 + 75', '111', '112'],
      ['804', '804', ''],
      ['10 + 2.5', '12.5', '12.5'],
      ['1 ÷ 8', '0.125', '3'],
    ];
    const notes = [
      ['Title', '3 + 4'],
      ['Title', 'Say "five"; 1, 2\n5 + 6'],
      ['Seed', '12'],
      ['Date', '2026-12-29 10:15'],
      ['Attempt', '1'],
      [drill.columnProblem, '7'],
      ['8 of 10 right'],
    ];
    const quoted = (cell) => (/[",;\s]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    const formula = (text) =>
      text.replace(/^(\d+)\.(\d+)$/, (_, whole, part) => `=${Number(whole + part)}/${10 ** part.length}`);

    for (const [name, mark, value, last] of [
      ['a file', decimalComma ? ';' : ',', number, []],
      ['a file with missed rules', decimalComma ? ';' : ',', number, ['ten-add-7 five-add-3']],
      ['a copy', '\t', formula, ['ten-add-7']],
    ]) {
      it(`pastes back from the results as ${name}, without the notes under them`, () => {
        const rows = [
          [...header, ...last.map(() => 'Missed')],
          ...results.map(([text, answer, given], index) => [
            `${index + 1}`,
            `${number(text)} =`,
            value(answer),
            value(given),
            '0',
            value('3.5'),
            ...last,
          ]),
          [],
          ...notes.map((cells) => ['', ...cells]),
        ];
        const list = `\ufeff${rows.map((row) => `${row.map(quoted).join(mark)}\r\n`).join('')}`;
        const read = parseProblems(list, 'decimal', { decimalComma });
        expect([answersOf(read), read.mistakes]).to.eql([results.map(([, answer]) => answer), []]);
      });
    }
  });
}

const SHEETS = await Promise.all(LANGUAGES.map((tag) => import(`../../../src/locales/${tag}/sheets.js`)));

describe('our own worksheet', () => {
  it('pastes back in any language, with its answers shown, in a key or not at all', () => {
    // Small numbers are the hard case, as they look like the problems' own numbers.
    const small = fc.integer({ min: 1, max: 4 });
    const problem = fc.oneof(
      fc.tuple(small, small).map(([a, b]) => ({ lines: [a, `+${b}`], answer: a + b })),
      fc.tuple(small, small).map(([a, b]) => ({ lines: [a + b, `−${b}`], answer: a })),
      fc.tuple(small, small).map(([a, b]) => ({ lines: [`${a} × ${b}\u00a0=`], answer: a * b })),
    );
    forAll(
      fc.constantFrom(...SHEETS),
      fc.array(problem, { minLength: 1, maxLength: 5 }),
      fc.constantFrom('none', 'shown', 'page'),
      ({ sheets }, problems, answers) => {
        const seed = sheets.seed({ seed: '12' });
        const list = [
          ...[sheets.titleSum, sheets.name, sheets.date, '', seed, ''],
          ...problems.flatMap(({ lines, answer }, index) => [
            index + 1,
            ...lines,
            sheets.answerBox,
            ...(answers === 'shown' ? [answer] : []),
          ]),
          ...(answers === 'page'
            ? [
                sheets.key,
                `${sheets.titleSum} ${seed}`,
                ...problems.flatMap(({ answer }, index) => [index + 1, answer]),
              ]
            : []),
        ].join('\n');
        const read = parseProblems(list);
        expect(answersOf(read), list).to.eql(problems.map(({ answer }) => `${answer}`));
        expect(new Set(read.mistakes.map(({ code }) => code)), list).to.eql(new Set(['not-a-problem']));
      },
    );
  });
});

describe('our own results', () => {
  it('paste back in hex, and with the apostrophe that guards a cell', () => {
    const header = 'No.,Problem,Right answer\n';
    expect(answersOf(parseProblems(`${header}1,"FF + 1 =",0x100`, 'hex'))).to.eql(['256']);
    expect(answersOf(parseProblems(`${header}1,"'-5 + 8 =",3\n2,"1e16 =",'10000000000000000`))).to.eql([
      '3',
      '10000000000000000',
    ]);
  });
});
