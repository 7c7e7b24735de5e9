import { expect } from 'chai';
import { parseProblems } from '../../../src/exercises.js';
import { wordMistakes } from '../../../src/explain/mistakes.js';
import { fc, RUNS } from '../support/property.js';
import { read } from './support.js';

function reads(title, cases) {
  describe(title, () => {
    for (const [list, expected, options] of cases)
      it(`reads ${JSON.stringify(list)} as ${expected}`, () =>
        expect(read(list, options)).to.equal(expected));
  });
}

const COMMA = { decimalComma: true };

reads('a list in columns', [
  ['25\n-12\n33\n-14', '32'],
  ['25\n-12\n\n33\n-14', '13 19'],
  ['25\n-12\n---\n33\n-14\n---', '13 19'],
  ['345\n+128\n500\n-120', 'unclearColumn'],
  ['345\n+128\n500\n-120\n---', 'unclearColumn'],
  ['345\n128\n67\n-----', '540'],
  ['345\n128\n67', '345 128 67'],
  ['23\n45\n-12\n\n11\n22\n33', '56 unclearColumn'],
  ['11\n22\n\n23\n45\n---', '68 unclearColumn'],
  ['23\n+45\n\n11\n22', '68 11 22'],
  ['1) 23\n   45\n   12\n\n2) 11\n   22\n   33', 'unclearColumn unclearColumn'],
  ['a) 23\n45\nb) 11\n22', 'unclearColumn unclearColumn'],
  [
    'No.\t1\t2\t3\n1\t25\t31\t44\n2\t12\t10\t13\n3\t7\t22\t21\nTotal\t44\t63\t78',
    'notAProblem unclearColumn notAProblem',
  ],
  ['\t1\t2\n\t25\t31\n\t-12\t10\n\t7\t22\nAns\t20\t63', 'unclearColumn notAProblem'],
  ['No.\t1\t2\n\t25\t31\n\t+12\t+10\nTotal\t37\t41', '37 41 notAProblem notAProblem'],
  ['25\t31\n12\t10\n37\t41', 'unclearColumn'],
  ['1 200\t2 100\n1 300\t3 100\n2 500\t5 200', 'unclearColumn'],
  ['1\t25\t31\n2\t12\t10\nTotal\t\t\n\n1 + 1', '2 unclearColumn'],
  ['250\t31\n120\t10\n380\t40', 'unclearColumn'],
  ['36\t75\t111\n48\t27\t75', 'unclearColumn'],
  ['804\t215\t36', '804 215 36'],
  ['1\t804\t804\n2\t215\t215\n\n3\t51\n4\t71\n5\t122', '804 215 51 71 122'],
  ['1. 804\t2. 215\n3. 36\t4. 75', '804 215 36 75'],
  ['5 000\n7 250\n3 100', '5000 7250 3100'],
  ['36\t+75\n48\t+27', '111 75'],
  ['36\t-5\n48\t-7', 'unclearColumn'],
  ['1. 804\n2. 12  *  4', '804 48'],
  ['1. 345 2. 500\n+128 +120', '473 620'],
  ['12.03\n25\n-12', 'unclearColumn'],
  ['12.05\n3.50\n-1.25', '14.3'],
  ['25\t31\n-12\t-10\nAnswer', '13 21'],
  ['345\n-128\n---\n217\n500\n-120\n---\n380', '217 380'],
  ['345\n128\n---\n12\n13\n14\n---', '473 39'],
  ['345\n△128', '217'],
  ['2026\n25\n-12\n33', 'unclearColumn'],
  ['2026\n-12\n33', '2047'],
  ['2026\n1500\n-12', '3514'],
  ...['No.', 'Nr', ''].map((corner) => [
    `${corner}\t1\t2\n1\t25\t31\n2\t12\t10\n3\t33\t11`,
    `${corner && 'notAProblem '}unclearColumn`,
  ]),
  ['1\t2\n2\t15\n3\t33', '2 15 33'],
  ['1. 345 + 128 -\n120 + 33 =', '386'],
  ['345 + 128 -\n120 + 33', 'unclearColumn'],
  ['△345\n△128', '345 128'],
  ['1. 345 + 128\n- 120 + 33 =', '386'],
  ['1. 345 + 128\n- 120 + 33\n2. 1 + 1', '2 unclearColumn'],
  ['25\t30\n-12\t14\n33\t-5', 'unclearColumn'],
  ['25\t30\n-12\t14', 'unclearColumn'],
  ['345\t500\n+128\t-120\n---\t---', '473 380'],
  ['25\n12\n33\nTotal\n31\n10\n5\n合計', 'unclearColumn unclearColumn'],
  ['25\n12\n33\n= 70\n31\n10\n= ____', '70 41'],
  ['1) 25, 12, 33\n2) 31, 10, 5', 'unclearColumn unclearColumn'],
  ['25\n12\n33\nAns: ____', 'unclearColumn notAProblem'],
  ['25\n12\n33\nTotal\t70', 'unclearColumn notAProblem'],
  ['345\n\n+128\n\n500\n\n-120', 'unclearColumn unclearColumn unclearColumn negativeAnswer'],
  ['1+1\n345\n+128\nPage 2\n-67', '2 unclearColumn notAProblem negativeAnswer'],
  ['1,250\n(300)\n475\n-----', 'unclearColumn'],
  ['345\n+128\n\nAnswer\n473', '473'],
  ['• 345\n- 67', '345 67'],
  ['1\t2\n25\t30\n-12\t-14', 'unclearColumn'],
  ['1) 345    2) 500\n+128    +120', '473 620'],
  ['345 500\n+128 -120\n12 13\n+1 -2', 'unclearColumn'],
  [
    '36 + 75\nAnswer: 111\n48 + 27\nAnswer: ___\n1 + 1\nAnswer: 3',
    '111 75 2 notAProblem notAProblem notAProblem',
  ],
]);

reads('a numbered list', [
  ['1.- 36 + 75\n2.- 48 + 57', '111 105'],
  ['1.-36 + 75\n2.-48 + 57', 'unclearNumbering unclearNumbering'],
  ['1.36+75=\n2.48+27=', 'unclearNumbering unclearNumbering'],
  ['1.36+75=111\n2.48+27=75', '111 75'],
  ['1.36+75=\t2.12+9=\n3.48+27=\t4.14+8=', Array(4).fill('unclearNumbering').join(' ')],
  ['1- 36+75=\t3- 12+9=\n2- 48+27=\t4- 14+8=', '111 21 75 22'],
  ['1-36+75=\n2-48+57=\n3-12+19=', '111 105 31'],
  ['10-3+2\n11-4+1', '9 8'],
  ['1.1\t36 + 75\n1.2\t48 + 27', 'unclearNumbering unclearNumbering'],
  ...['/ ', ' : ', '- '].map((mark) => [
    `11${mark}4 + 75\n12${mark}8 + 27`,
    'unclearNumbering unclearNumbering',
  ]),
  ['8 : 2\n9 : 3', '4 3'],
  [
    '1. What is 36 + 75?\nA. 101\nB. 111\n2. What is 1 + 1?\nA. 2',
    '111 2 notAProblem notAProblem notAProblem',
  ],
  ['1.36+75=76.36\n2.48+27=29.48', '76.36 29.48'],
  ['1.3.6+7.5\n2.48+2.7', '11.1 50.7'],
  ['1.05 + 1\n2.5 + 1', '2.05 3.5'],
  ['１．３６＋７５\n２．４８＋２７', '111 75'],
  ['1 345 × 28 =\n2 512 × 27 =', '9660 13824'],
  ['1 345 × 28 = 37660\n2 512 × 27 = 67824', '37660 67824'],
  ['1 250 + 3\n2 500 + 4\n5 100 + 2', Array(3).fill('unclearNumbering').join(' ')],
  ['1 000 + 5\n2 000 + 6', '1005 2006'],
  ['1 345 + 2 100\n2 512 + 7', 'unclearNumbering unclearNumbering'],
  ['1 - 36 + 75', '40'],
  ['11 - 36 + 75\n12 - 48 + 57', 'unclearNumbering unclearNumbering'],
  ['10 - 3 + 2\n11 - 4 + 1', '9 8'],
  ['1 - 36 + 75\n2 - 48 + 57\n\n1', '111 105 notAProblem'],
  ['①\n36 + 75\n②\n804', '111 804'],
  ['Q1:\n36 + 75\nQ2:\n\n48 + 27', '111 75'],
  ['1\n36 + 75\n2\n804', '111 804 unclearNumbering unclearNumbering'],
  ['1\n25\n+12\n2\n33\n-14', 'unclearNumbering'],
  ['1\n25\n-12\n2\n33\n-14', 'unclearNumbering'],
  ['1\n5\n7\n2\n9', '5 7 9 unclearNumbering unclearNumbering'],
  ['1\n10\n2\n20', '10 20 unclearNumbering unclearNumbering'],
  ['1.\n36 + 75', '111'],
  ['1、\n36 + 75\n2、\n804', '111 804'],
  ['1．-12\n2．36 + 75', '111 unclearNumbering'],
  ['12/3\n1 - 36 + 75\n2 - 48 + 57\n\n1/1', '111 105 notAProblem notAProblem'],
  ['1\n2\n3\n4', '1 2 3 4'],
  ['1. 36 + 75\n2. 48 + 27\n\n1/2', '111 75 notAProblem'],
  ['Exercise 1\n1 - 36 + 75\n2 - 48 + 57', '111 105'],
  ['Exercise 1\n36 + 75\n804', '111 804'],
  ['1. 36 + 75\n2. 48 + 27\n7', '111 75 notAProblem'],
  ['Draw the beads\n1\n53\n2\n96\n3\n44', '53 96 44 notAProblem'],
]);

reads('a table', [
  ['60+70,130\n85+40,125', '130 125'],
  ['60+70,130\n85+40,126', '130 wrongAnswer'],
  ['60+70,131\n85+40,126', '70191 40211'],
  ['36+75,112\n48+27,76', 'unclearComma bad-number'],
  ['Aufgabe,Lösung\n60+70,131\n85+40,126', 'notAProblem unclearComma unclearComma'],
  ['36+75\t111\n12+\t13', '111 missing-number'],
  ['36+75,111\n12 ×,13', '111 missing-number'],
  ['1\t36+75\t111\n2\t5+\t9', '111 missing-number'],
  ['36 +\t75\n12\t+\t13\n48 +\t27 =', '25 75 missing-number'],
  ['Class\t3\n36+75', '111 notAProblem'],
  ['36+75\t111\n12\t+\t13\t25', '111 25'],
  ['5+5,10', '10'],
  ['1+2,3', '3.3', COMMA],
  ['1,36+75,111\n2,48+27,75', '111 75'],
  ['1,36+75\n2,48+27', '111 75'],
  ['1,200+5\n2,300+4', 'unclearNumbering unclearNumbering'],
  ['"1,200 + 5","3 + 4"', 'unclearComma'],
  ['"36 + 75"; “48 + 27”', 'bad-character bad-character'],
  ['"36 + 75\n48 + 27', '75 bad-character'],
  ['Question,Answer\n36 + 75,111', '111', COMMA],
  ['1;36+75;111\n2;48+27;75', '111 75'],
  ['1;36+75\n2;48+27', '111 75'],
  ['1;1,5+2;3,5\n2;4,5+1;5,5', '3.5 5.5', COMMA],
  ['2 + 3; 5', '5 5'],
  ['Sums, products\n1,200 + 5', '1205 notAProblem'],
  ['Question, Answer\n1 + 200, 202', 'wrongAnswer'],
  ['2 + 3, 5, 804', '5 5 804'],
  ['2 + 3, 5\n4 + 4, 8', '5 8'],
  ['36+75; 804\n12×4; 215', '111 804 48 215'],
  ['6+7\t13\t2\n8+4\t12\t2', '13 12'],
  ['番号\t問題\t答え\n1\t36+75\t112', 'wrongAnswer'],
  ['Nr.\tAufgabe\tLösung\n1\t36+75\t112\n2\t1+1\t2', '2 notAProblem wrongAnswer'],
  ['题号,题目,答案,分数\n1,36+75,111,5\nMarch 12, 2024\n2,804,804,5', '111 804 notAProblem'],
  ['No.,Problem\n1,3+4\n\n,Seed,12\n,8/10', '7 notAProblem'],
]);

reads('a line', [
  ['136 + 175 248 + 127', 'unclearSpace'],
  ['136 + 175; 248 + 127', '311 375'],
  ['136 + 175 248 + 127 = 175511', '175511'],
  ['1 136 + 175 248', '176384'],
  ['6 ÷ 1/2', '12'],
  ['6 : 1/2; 6 / 1/2; 12/3/2', '12 12 2'],
  ['1 1/2 + 2\n2 1/4 + 1', '3.5 3.25'],
  ['6 − 2 1/2; 2 × 1 1/2', '3.5 3'],
  ['What is 36 + 75?', '111'],
  ['1. What is 36 + 75?', '111'],
  ['12 х 4', '48'],
  ['8/2, 3', '4 3'],
  ['Set 1\n3+4\nAdd 10\n5+10\nAdd:\n1+1', '7 15 2 notAProblem notAProblem notAProblem'],
  ['Set 1: 3+4\nSet 2: 4+4\nSet: 804', '7 8 804'],
  ['Half of 36 + 4', 'notAProblem'],
  ['2024/4/1\n2024-3-12\n12/03/24\n10:20', 'notAProblem notAProblem notAProblem notAProblem'],
  ['Week 12\n2026\n36 + 75\n48 + 27\n3/12', '111 75 notAProblem notAProblem notAProblem'],
  ...['12/3', '2026-03', '12.03', '26-3-12', '20260312'].map((date) => [
    `${date}\n36+75\n48+27`,
    '111 75 notAProblem',
  ]),
  ['5+3\n9-4\n3x4\n12/3', '8 5 12 4'],
  ['26-3-12\n9-4\n1+1\n12.03', '11 5 2 notAProblem'],
  ['12.03\n1.5+1\n2+2', '12.03 2.5 4'],
  ['Homework\n12/3\n1. 36+75\n2. 48+27', '111 75 notAProblem notAProblem'],
  ['12/3\t36+75\t111\n15/3\t48+27\t75', '111 75 notAProblem notAProblem'],
  ['Date:\n12/3\nClass:\n3\n36+75\n48+27', '111 75 notAProblem notAProblem notAProblem notAProblem'],
  ['Numbers:\n804\n215\n36+75', '804 215 111 notAProblem'],
  ['36+75\n48+27\n\n1/2\n\n12+13\n\n2/2', '111 75 25 notAProblem notAProblem'],
  ['36+75\n48+27\n1\n\f12+13\n2', '111 75 25 notAProblem notAProblem'],
  ['36+75\n12/3\n48+27\n\n7', '111 4 75 notAProblem'],
  ['36+75\n48+27\n7', '111 75 7'],
  ['36+75\n48+27\n1\n12+9\n14+8\n2', '111 75 21 22 notAProblem notAProblem'],
  ['1\n2\n3\n1+2', '1 2 3 3'],
  ...['S. 45', 'с. 45', '2025/2026'].map((stray) => [`${stray}\n36+75`, '111 notAProblem']),
  ['36 + 75 = ____ (2 marks)', '111'],
  ['36;+;75;=;111', 'notAProblem missing-number notAProblem empty notAProblem'],
  ['8/2\n\n36+75\n\n9/3\n\n4*5', '4 111 3 20'],
  ['1. 36+75   /2\n2. 48+27\t/2\n3. 8 + 6 /2', '11 unclearSpace unclearSpace'],
  ['3/12\n1/2\n48 + 27', '0.25 0.5 75'],
  ['2026\n804\n48 + 27', '2026 804 75'],
  ['2026; 36 + 75; 48 + 27; 3/12', '2026 111 75 0.25'],
  ['2-5=-3 36+75=111', '111 negativeAnswer'],
  ['Puntos: 8/10\nPages: 15-12\nSumar: 8 + 10', 'notAProblem notAProblem notAProblem'],
]);

reads('a list with answers at its end', [
  ['1. 36 + 75\nAnswers\n1. 111', '111 answerKey'],
  ['1. 36 + 75 =\n2. 1 + 1\nAnswers\n1. 36 + 75 = 111\n2. 1 + 1 = 3', '111 2 answerKey'],
  ['1. 36 + 75\n2. 1 + 1\nAnswers: 111, 2', '111 2 notAProblem'],
  ['1. 36 + 75\n2. 1 + 1\nAnswers\n1. 112\n2. 2\n3. 9', '111 2 answerKey'],
  ['36 + 75\n1 + 1\n答案\n111\n2', '111 2 answerKey'],
  ['①36+75\n②48+27\n答え\n①111\n②75', '111 75 answerKey answerKey'],
  ['36 + 75 =\n111\n48 + 27 =\n75', '111 75 answerKey answerKey'],
  ['36 + 75\n48 + 27\nLösungen\n111\n75', '111 75 notAProblem answerKey answerKey'],
  ['36+75\n48+27\nAnswers: 111; 75', '111 75 notAProblem notAProblem'],
  ['2 + 3\n5\n4 + 4\n7', '5 5 8 7'],
  ['1. 36 + 75\nLösungen\n1. 111', '111 notAProblem answerKey'],
  ['1. 36 + 75\nNumbers to set\n1. 804', '111 804 notAProblem'],
]);

describe('a mistake', () => {
  it('is named by its line, which headings, blank lines and lines inside a cell all count towards', () => {
    const { mistakes } = parseProblems('Week 12\r\n\r\n"345\n+ 128"\n8) 1 + 1\n9) 2 − 5; 1 ÷ 3');
    expect(mistakes.map(({ line, place }) => [line, place])).to.eql([
      [1, 1],
      [6, 4],
      [6, 5],
    ]);
    expect(wordMistakes(mistakes, 'en')[1].text).to.match(/^Line 6, “2 − 5”, is left out/);
  });
});

describe('any problems in any layout', () => {
  const whole = fc.integer({ min: 10, max: 999 });
  const sum = fc
    .tuple(whole, fc.array(fc.tuple(fc.boolean(), whole), { minLength: 1, maxLength: 4 }))
    .map(([first, others]) => {
      let answer = first;
      const rows = others.map(([subtracts, size]) => {
        const row = subtracts && size <= answer ? -size : size;
        answer += row;
        return row;
      });
      const signed = rows.map((row) => (row < 0 ? `${row}` : `+${row}`));
      return { first, rows, signed, answer, text: [first, ...signed].join('') };
    });
  const spaced = ({ text }) => text.replace(/[-+]/g, ' $& ');

  /** Each writes problem `number` as lines. The layouts in `ALWAYS_READ` have only one reading. */
  const ALWAYS_READ = {
    plain: (problem) => [spaced(problem)],
    answered: (problem) => [`${problem.text}=${problem.answer}`],
    numbered: (problem, number) => [`${number}. ${spaced(problem)} =`],
    dashed: (problem, number) => [`${number} - ${spaced(problem)}`],
    spaced: (problem, number) => [`${number} ${spaced(problem)}`],
    wide: (problem, number) => [`${number}．${problem.text}＝`],
    labelAbove: (problem, number) => [`Q${number}:`, problem.text],
    column: ({ first, signed }) => [first, ...signed, ''],
    ruled: ({ first, rows }) => [first, ...rows, '-----', ''],
    ruledAndAnswered: ({ first, signed, answer }, number) => [
      `${number}) ${first}`,
      ...signed,
      '---',
      answer,
    ],
    ...Object.fromEntries(
      ['\t', ',', ';'].flatMap((mark) => [
        [`cells${mark}`, ({ text, answer }) => [[text, answer].join(mark)]],
        [`counted${mark}`, ({ text, answer }, number) => [[number, text, answer, 5].join(mark)]],
        [
          `headed${mark}`,
          ({ text }, number) => [...(number > 1 ? [] : [`No.${mark}Question`]), number + mark + text],
        ],
      ]),
    ),
  };
  const MAY_BE_NAMED = {
    pointed: (problem, number) => [`${number}.${problem.text}`],
    commaCounted: (problem, number) => [`${number},${problem.text}`],
    colon: (problem, number) => [`${number}:${problem.text}`],
    // With no sign at all, the rows would be numbers to set.
    unruled: ({ first, rows }) => [first, ...rows, ...(rows.some((row) => row < 0) ? [] : ['+0']), ''],
  };
  const STRAYS = [
    ...[
      'Week 12',
      'Name: Ann Lee',
      'Class: 3',
      'Al',
      '口算练习',
      'Иван Петров',
      'Score: 8/10',
      'Pages 12-15',
    ],
    ...[
      '2024-3-12',
      '2024/4/1',
      '12/03/2024',
      '12.03.2024',
      '3 March 2024',
      'March 12, 2024',
      '10:30',
      '2024-25',
    ],
    ...['\n1/2\n', 'Class:\n3\n'],
    ...['Page 2', 'p. 3', '- 2 -', '\n7\n', '\n2\n'],
  ];

  const LAYOUTS = { ...ALWAYS_READ, ...MAY_BE_NAMED };

  it('gives those problems or names them, and no others, among stray lines', () => {
    const property = fc.property(
      fc.constantFrom(...Object.keys(LAYOUTS)),
      fc.array(sum, { minLength: 2, maxLength: 5 }),
      fc.array(fc.tuple(fc.nat(5), fc.constantFrom(...STRAYS)), { maxLength: 3 }),
      (name, sums, strays) => {
        const blocks = sums.map((problem, index) => LAYOUTS[name](problem, index + 1).join('\n'));
        for (const [place, stray] of strays) blocks.splice(place, 0, stray);
        const list = blocks.join('\n');
        const { problems, mistakes } = parseProblems(list);
        const answers = problems.map(({ answer }) => Number(answer));
        const meant = sums.map(({ answer }) => answer);
        if (name in ALWAYS_READ) return void expect(answers, list).to.eql(meant);
        expect(meant, list).to.include.members(answers);
        const named = mistakes.filter(({ code }) => code === 'ambiguous');
        expect(answers.length + named.length, list).to.be.at.least(meant.length);
      },
    );
    // There are many layouts to share the cases.
    fc.assert(property, { seed: 804, numRuns: 4 * RUNS });
  });
});
