import { expect } from 'chai';
import { solve } from '../../../src/arithmetic/solve.js';
import { parseProblems } from '../../../src/exercises.js';
import { wordMistakes } from '../../../src/explain/mistakes.js';
import { mistakeFor } from '../../../src/lists/mistake.js';
import { lists } from '../../../src/locales/en/lists.js';
import { AbacusError } from '../../../src/model/error.js';
import { fc, forAll } from '../support/property.js';
import { read } from './support.js';

describe('a list of problems', () => {
  for (const list of [
    '804; 36 + 75; 12 × 4',
    '\n  804\r\n  36 + 75 =\n\n  12 x 4 = ?\n',
    '８０４；３６＋７５＝＿＿；１２＊４；',
    '1. 804\n2) 36 + 75\n(3) 12 × 4',
    '- 804\n① 36＋75＝（　）\nQ3: 12×4＝□',
    '1\t804\nb) 36 + 75\nc. 12 × 4',
    '1、804\n• 36 + 75\n* 12 × 4',
  ]) {
    it(`reads ${JSON.stringify(list)}`, () => {
      const { problems, mistakes } = parseProblems(list);
      expect([problems.map(({ start, answer }) => `${start} ${answer}`), mistakes]).to.eql([
        ['0 804', '0 111', '0 48'],
        [],
      ]);
    });
  }

  it('takes nothing for numbering that is part of the problem', () => {
    const { problems } = parseProblems('(2) × 3; (2) x 3; 1.5 + 1; 7 ÷ 8; 1. + 2');
    expect(problems.map(({ answer }) => answer)).to.eql(['6', '6', '2.5', '0.875', '3']);
  });

  it('is read in the base', () => {
    expect(parseProblems('10; FF + 1', 'hex').problems.map(({ answer }) => answer)).to.eql(['16', '256']);
  });

  it('asks a word before a colon only if it is a number in the base', () => {
    const answers = (base) => parseProblems('FACE: 2 + 1', base).problems.map(({ answer }) => answer);
    expect([answers('decimal'), answers('hex')]).to.eql([[], [`${0xface / 2 + 1}`]]);
  });

  it('names each bad entry with its place, and keeps the good ones', () => {
    const { problems, mistakes } = parseProblems('1;; 3 +; 2 − 5; 1 ÷ 3; 2');
    expect(problems.map(({ text }) => text)).to.eql(['1', '2']);
    expect(mistakes.map(({ place, text, code }) => [place, text, code])).to.eql([
      [2, '3 +', 'missing-number'],
      [3, '2 − 5', 'negative'],
      [4, '1 ÷ 3', 'inexact'],
    ]);
  });
});

describe('a pasted list', () => {
  for (const [list, expected] of [
    ['1．36＋75＝\n2．48＋27＝', '111 75'],
    ['1．36＋75＝　2．48＋27＝', '111 75'],
    ['1．5＋2．5\n2．5＋1．5', 'unclearNumbering unclearNumbering'],
    ['1.5 + 1\n2.5 + 1', 'unclearNumbering unclearNumbering'],
    ['1.5 + 1.5\n2.5 + 1.5', '3 4'],
    ['1 - 36 + 75\n2 - 48 + 57', '111 105'],
    ['1 - 1\n2 - 1', '0 1'],
    ['1 - 1 + 5\n2 - 1 + 3', 'unclearNumbering unclearNumbering'],
    ['1 200\n2 300', '1200 2300'],
    ['56 : 7; 81: 9', '8 unclearNumbering'],
    ['٣٦+٧٥، ٤٨+٢٧', '111 75'],
    ['١٥، ٠٠٠', 'unclearComma'],
    ['7 : 100; 7: 100', '0.07 unclearNumbering'],
    ['8: 2\n9: 3', 'unclearNumbering unclearNumbering'],
    ['Class: 3\nDate: 2024-03-12\n36 + 75', '111 notAProblem notAProblem'],
    ['口算练习\n2024-03-12\nAdd: 36 + 75', '111 notAProblem notAProblem'],
    ['345\n+ 128\n- 67', '406'],
    ['345\n+ 128\n= 473', '473'],
    ['345\n+ 128\n= 470', 'wrongAnswer'],
    ['12  34\n+ 5  + 6\n× 2  - 1', '39 unclearColumn'],
    ['b) 36 + 75\n- 12 × 4', 'unclearColumn'],
    ['1번 36+75\n2º 9-2\n[3] 1+1\nⅣ 2+2', '111 7 2 4'],
    ['36+75   48+27', '111 75'],
    ['136+175   248+127', '311 375'],
    ['36 + 75\n+ 12', 'unclearColumn'],
    ['1. 804\t804\n2. 36 + 75\t111', '804 111'],
    ['1 + 2，3 + 4', '3 7'],
    ['1 + 2,3 + 4', 'unclearComma'],
    ['1 + 2,300 + 4', '2305'],
    ['5. - 3', 'unclearNumbering'],
    ['1．36＋75', 'unclearNumbering'],
    ['7．5＋1', '8.5'],
    ['3．5＋1\n4．5＋1\n36＋75', '4.5 5.5 111'],
    ['3．36＋75\n4．48＋27', 'unclearNumbering unclearNumbering'],
    ['8:2\n9:3', 'unclearNumbering unclearNumbering'],
    ['1: 804\n2: 36 + 75', '804 111'],
    ['1:36 + 75\n2:48 + 27', 'unclearNumbering unclearNumbering'],
    ['3:4\n4:5', 'unclearNumbering unclearNumbering'],
    ['1 36 + 75\n2 48 + 27', '111 75'],
    ['No.\tQuestion\tAnswer\n1\t36 + 75\t111\n2\t\t', '111'],
    ['Answer\tQuestion\n111\t36 + 75', '111'],
    ['Question\tAnswer\n36 + 75\t111\n\t48', '111 48'],
    ['Question\n36 + 75', '111 notAProblem'],
    ['1. 345\n+ 128\n-----\n473\n2. 12\n× 4', '473 48'],
    ['345\n128\n+ 67\n-----', '540'],
    ['345\n128\n+ 67', 'unclearColumn'],
    ['3\n+ 4\n× 2', 'unclearColumn'],
    ['345\t200\n+ 128\t- 17', '473 183'],
    ['345    500\n+ 128  -  120', '473 380'],
    ['３４５　　５００\n＋１２８　　－１２０', '473 380'],
    ['345 500\n+128 -120', '473 380'],
    ['1 000\t2 000\n+ 5\t+ 6', '1005 2006'],
    ['1 000\n+ 2 000', '3000'],
    ['345\t500\n+128\t-120\n---\t---\n473\t381', 'unclearColumn'],
    ['345  500\n+128  -120\n---- ----\n12  13\n+1  +2', 'unclearColumn'],
    ['1.\n3 + 4\n2.\n5 + 6\n3.', '7 11 notAProblem'],
    ['（11）\n\n804\n\n（12）\n\n5 + 6', '804 11 unclearNumbering unclearNumbering'],
    ['804.\n215', '804 215'],
    ['1.\n2.\n3.', 'unclearNumbering unclearNumbering'],
    ['3 + 4\n= 7\n5 + 6\n= 12', '7 wrongAnswer'],
    ['1) 3＋4×2\n＝3＋8\n＝11\n2) 5＋6\n＝＿＿', '11 11'],
    ['3 + 4\n=5+6\n', 'wrongAnswer'],
    ['=3+4\n=7', 'bad-character'],
    ['"345\n+ 128"\t473', '473'],
    ['- 345\n- 67', '345 67'],
    ['804、215', '804 215'],
    ['1、2、3', '1 2 3'],
    ['5、804', 'unclearNumbering'],
    ['1. -5 + 8', '3'],
    ['1. 3 + 4\n2. -5 + 8', '7 3'],
    ['36 + 75 = 111; 1 + 1 = 3', '111 wrongAnswer'],
    ['17÷5=3 r 2; 17÷3=5余2; 17÷5=3……2; 17:5=3 (ост. 2)', Array(4).fill('remainderAnswer').join(' ')],
    ['10 × 10 = 1e2; 17 ÷ 5 = 3.4; 17 ÷ 5 = 3', '100 3.4 wrongAnswer'],
    ['4)128\n6)1,242', 'unclearNumbering unclearNumbering'],
    ['1)804\n2)128', '804 128'],
    ['7)804\n8)128', 'unclearNumbering unclearNumbering'],
    ['4) 128', '128'],
    ['（1）36＋75＝（ ）', '111'],
    ['1\t36 + 75\t111', '111'],
    ['1\t36 + 75\t112', 'wrongAnswer'],
    ['1\t36+75\t3\t1+1\n2\t4+4\t4\t2+2', '2 4 wrongAnswer wrongAnswer'],
    ['36\t+\t75\t=\t111', '111'],
    ['No,Question,Answer\n1,"1,200 + 5","1,205"\n2,3+4,7', '1205 7'],
    ['No,Question\n1,1,200 + 5', 'unclearCells'],
    ['a. 36 + 75\n● 36 + 75\niv. 36 + 75\n一、36 + 75', '111 111 111 111'],
    ['36+75, 48+27', '111 75'],
    ['36＋75，48＋27', '111 75'],
    ['36+75,48+27', 'unclearComma'],
    ['1, 234 + 5', 'unclearComma'],
    ['(1) 36+75=( ) (2) 48+27=( )', '111 75'],
    ['36+75=  48+27=', '111 75'],
    ['A\tB\tSum\n36\t75\t111', 'unclearColumn'],
    ['First\tSecond\tAnswer\n36\t75\t111\n48\t27\t75', 'notAProblem unclearColumn'],
    ['36+75\n48+27\nTotal: 20 marks', '111 75 notAProblem'],
    ['36+75=【 】', '111'],
    ['48+27 ____; =1+2', '75 bad-character'],
  ]) {
    it(`reads ${JSON.stringify(list)} as ${expected}`, () => expect(read(list)).to.equal(expected));
  }

  const whole = fc.integer({ min: 1, max: 9999 });
  const sum = fc.oneof(
    fc.tuple(whole, whole).map(([a, b]) => ({ text: `${a} + ${b}`, answer: a + b })),
    fc.tuple(whole, whole).map(([a, b]) => ({ text: `${a + b + 20} - ${b}`, answer: a + 20 })),
    fc.tuple(whole, whole).map(([a, b]) => ({ text: `${a}×${b}`, answer: a * b })),
    fc.tuple(whole, whole).map(([a, b]) => ({ text: `${a * b} ÷ ${b}`, answer: a })),
  );
  const letter = (number) => 'abcdefgh'[number - 1];

  // Version 1 took off these labels and kept all the rest of an entry. Saved games are named by those texts.
  const RELEASED_LABELS = [
    ...['. ', '.\t', ') ', ': ', '、', '\t'].map((mark) => (number) => `${number}${mark}`),
    ...['', '- ', '• ', '* '].map((bullet) => () => bullet),
    (number) => `(${number}) `,
    (number) => `（${number}）\u3000`,
    (number) => `Q${number}: `,
    (number) => `${letter(number)}) `,
    (number) => '①②③④⑤⑥⑦⑧'[number - 1],
  ];
  const RELEASED_ENDINGS = ['', ' =', '＝', ' = ?', '＝（　）', ' = ___', '=□', ' =\t___'];

  it('keeps the texts that name a saved game', () => {
    const plain = [
      '804',
      '1,234',
      '1 234 + 5',
      '1.5 + 1',
      '３６＋７５',
      '(2) × 3',
      '(1 + 2) x 3',
      '√144',
      'sqrt(9)',
      '12  *  4',
    ];
    forAll(
      fc.array(
        fc.oneof(
          sum.map(({ text }) => text),
          fc.constantFrom(...plain),
        ),
        { minLength: 1, maxLength: 8 },
      ),
      fc.constantFrom(...RELEASED_LABELS),
      fc.constantFrom(...RELEASED_ENDINGS),
      fc.constantFrom('\n', '\r\n', '\n\n  ', '; ', '；'),
      (questions, label, ending, separator) => {
        const texts = questions.map((text) => text + ending);
        const list = texts.map((text, index) => label(index + 1) + text).join(separator);
        const { problems, mistakes } = parseProblems(list);
        expect([problems.map(({ text }) => text), mistakes]).to.eql([texts, []]);
      },
    );
  });

  it('gives the same answers however it is labelled, ended and laid out', () => {
    const labels = [
      ...RELEASED_LABELS,
      ...['．', ')', ' - '].map((mark) => (number) => `${number}${mark}`),
      ...['● ', '\uf0b7\t'].map((bullet) => () => bullet),
      (number) => `（${number}）`,
      (number) => `第${number}题：`,
      (number) => `${letter(number)}.\t`,
      (number) => `${['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii'][number - 1]}. `,
    ];
    const endings = [
      ...RELEASED_ENDINGS.map((ending) => () => ending),
      ...[' = ', '\t', '=\t'].map((mark) => (answer) => mark + answer),
      (answer) => `＝（${answer}）`,
    ];
    forAll(
      // With a small first number, "1 - 1 + 5" would have two readings.
      fc.array(
        sum.filter(({ text }) => parseInt(text) > 8),
        { minLength: 2, maxLength: 8 },
      ),
      fc.constantFrom(...labels),
      fc.constantFrom(...endings),
      fc.constantFrom('\n', '\r\n', '\v', '\t\n\n', '；'),
      (sums, label, ending, separator) => {
        const lines = sums.map(({ text, answer }, index) => label(index + 1) + text + ending(answer));
        expect(read(lines.join(separator))).to.equal(sums.map(({ answer }) => answer).join(' '));
      },
    );
  });

  it('gives only problems that can be solved, whatever is pasted', () => {
    const piece = fc.constantFrom(...'1230 \t\n;,、.．:=+-×()"a_①', 'Question', '---');
    forAll(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      for (const { text, answer } of parseProblems(pieces.join('')).problems) {
        expect(solve(text, { decimals: 4 })).to.include({ value: answer, remainder: '0' });
      }
    });
  });
});

describe('a list from a school in another language', () => {
  for (const list of [
    '٣٦ + ٧٥ = ؟؛ ٩ − ٢ = ؟',
    'أ) 36 + 75\nب) 9 - 2',
    '問1 ３６＋７５\n問2 ９ー２',
    '第1問 36+75\n第2問 9-2',
    'ア. 36+75\nイ. 9-2',
    '가) 36+75\n나) 9-2',
    'а) 36 + 75\nб) 9 - 2',
    '№ 1. 36 + 75\nПример 2: 9 - 2',
  ]) {
    it(`reads ${JSON.stringify(list)}`, () => expect(read(list)).to.equal('111 7'));
  }
});

describe('the limits of a list', () => {
  const huge = '9'.repeat(45);

  it('allow 1,000 long products #slow', () => {
    expect(parseProblems('98765 × 4321\n'.repeat(1000)).problems).to.have.length(1000);
  });

  for (const [list, limit] of [
    ['1\n'.repeat(1001), '1,000 problems'],
    ['36 + 75\n'.repeat(100_000), '50,000 characters'],
    [`${huge} × ${huge}\n`.repeat(400), '150,000 steps'],
  ]) {
    it(`refuse more than ${limit} with one mistake #slow`, () => {
      const { problems, mistakes } = parseProblems(list);
      expect([problems.length, mistakes.length]).to.eql([0, 1]);
      expect(mistakes[0].message).to.include(limit);
      expect(mistakes[0].code).to.equal('too-long');
    });
  }

  it('count the work of a problem that is refused late, and not of one that is refused at once', () => {
    const causes = (problem) =>
      new Set(parseProblems(`${problem}\n`.repeat(20)).mistakes.map(({ cause, code }) => cause ?? code));
    expect(causes(`${huge} + ${huge} ÷ 0`)).to.eql(new Set(['tooManySteps']));
    expect(causes(`${huge} + ${huge} + 9e99 + 9e99`)).to.eql(new Set(['tooManySteps']));
    expect(causes(`${huge} + ${huge} ÷`)).to.eql(new Set(['missing-number']));
    expect(causes('1 + '.repeat(500) + '1')).to.eql(new Set(['too-long']));
  });

  for (const [args, cause] of [
    [[null], '“null” is not a list'],
    [['', 8], '“8” is not a base'],
  ]) {
    it(`refuse the arguments ${JSON.stringify(args)}`, () => {
      expect(() => parseProblems(...args)).to.throw(AbacusError, cause);
    });
  }
});

describe('the wording of mistakes', () => {
  it('names five and counts the rest #slow', () => {
    const lines = (count) => wordMistakes(parseProblems(`1; ${'2 − 5;'.repeat(count)}`).mistakes, 'en');
    expect(lines(5)).to.have.length(5);
    expect(lines(1)).to.eql([
      {
        text: 'Line 1, “2 − 5”, is left out. The answer is negative, and an abacus has no sign. In a drill or a worksheet, the attribute negative allows it.',
        lang: 'en',
      },
    ]);
    expect(
      [6, 900].map((count) =>
        lines(count)
          .slice(5)
          .map(({ text }) => text),
      ),
    ).to.eql([['1 more is left out.'], ['895 more are left out.']]);
  });

  it('gives every cause in English as its message does, and in Chinese', () => {
    const limits = { tooManyProblems: 1000, tooManyCharacters: 50_000, tooManySteps: 150_000 };
    const causes = Object.keys(lists)
      .filter((key) => !['leftOut', 'moreLeftOut', 'doubtfulMark'].includes(key))
      .map((cause) => mistakeFor(cause, { place: 1, line: 1, text: '7' }, limits[cause]));
    for (const mistake of [...causes, ...parseProblems('3 +').mistakes]) {
      expect(wordMistakes([mistake], 'en')[0].text).to.include(mistake.message);
      for (const lang of ['zh-Hans', 'zh-Hant']) {
        const [line] = wordMistakes([mistake], lang);
        expect(line.lang).to.equal(lang);
        expect(line.text.replace(/negative|round-to/, '')).not.to.match(/[a-z]/i);
      }
    }
  });
});
