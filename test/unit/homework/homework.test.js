import { createHash } from 'node:crypto';
import { expect } from 'chai';
import { checksumOf, findCodes, pack, unpack } from '../../../src/homework/code.js';
import { readFullHandIns } from '../../../src/homework/hand-in.js';
import { idOf, problemsOf, settled, toFields } from '../../../src/homework/homework.js';
import { readHandIns, readHomework, writeHomework } from '../../../src/homework/index.js';
import { sha256 } from '../../../src/homework/sha256.js';
import { randomFrom } from '../../../src/problems/random.js';
import { ruleTable } from '../../../src/problems/rule-table.js';
import { data } from '../support/data.js';
import { checkDamage, checkHostile, checkList, checkRoundTrip, checkSizes } from './checks.js';
import {
  eachSeed,
  framed,
  handIn,
  handInCode,
  handInData,
  homeworkCode,
  refusalOf,
  troubleWith,
  WEEK,
} from './support.js';

const CODES = data('school-codes-v1');
const ONE = { seed: 'a', count: 1 };
const countsIn = async (text) => {
  const { handIns, damaged } = await readHandIns(text);
  return [handIns.length, damaged];
};

describe('a homework’s code', () => {
  it('is letters and digits, and reads back from a link', async () => {
    const code = await writeHomework(WEEK);
    expect(code).to.match(/^[\dA-Za-z]+$/);
    expect(await readHomework(`https://example.org/abacus/#${code}`)).to.eql(WEEK);
  });

  it('of version 1 opens with the same id and the same problems', async () => {
    for (const { code, homework, id, problems } of CODES.homeworks) {
      const read = await readHomework(code);
      expect([read, idOf(read), problemsOf(read).map(({ text, answer }) => [text, answer])]).to.eql([
        homework,
        id,
        problems,
      ]);
    }
  });

  it('keeps its fields, and so does a hand-in', () => eachSeed(8, checkRoundTrip));
  it('holds a list as the problems that the drill asks', () => eachSeed(15, checkList));
  it('fits a QR code, and a hand-in fits an e-mail with its moves', () => eachSeed(3, checkSizes));
  it('is refused or safe to use, whatever it holds', () => eachSeed(8, checkHostile));

  it('gains a seed, and loses what a list replaces', () => {
    expect(settled({ seed: '', heading: undefined })).to.have.keys('seed');
    expect(settled({ problems: '1. 1,5 + 2\n2. 3 × 4 = 12', decimalComma: true, count: 7 })).to.eql({
      problems: '1.5 + 2; 3 × 4',
    });
  });

  it('is refused with the name of a bad option', async () => {
    const refusals = [
      [{ colour: 1 }, 'colour'],
      [{ heading: 'a'.repeat(101) }, 'heading'],
      [{ count: 201 }, 'count'],
      [{ count: 200, rows: 16 }, 'too many rows'],
      [{ rules: 'five '.repeat(500) }, 'rules'],
      [{ answerBy: 'class' }, 'way to answer'],
      [{ lang: '<b>' }, 'language'],
      [{ problems: '1 +' }, 'no problems'],
      [{ problems: '1 + 1\n'.repeat(201) }, 'too many problems'],
    ];
    for (const [homework, words] of refusals)
      expect((await refusalOf(() => writeHomework(homework))).message).to.contain(words);
    await refusalOf(() => readHomework(null));
    await refusalOf(() => readHandIns(null));
  });

  it('is damaged if the drill would ask other problems than it is marked against', async () => {
    const lists = ['1+2;3+4', '12\n+ 5', '1 ÷ 3', '1 − 2', '', `${'9'.repeat(400)} × ${'9'.repeat(400)}`];
    for (const homework of [
      ...lists.map((problems) => ({ problems })),
      { problems: '1 + 2', rows: {} },
      { count: 1 },
    ])
      expect(await troubleWith(() => readHomework(homeworkCode(homework))), homework.problems).to.equal(
        'damaged',
      );
  });

  it('says whether it is missing, cut, newer or too long', async () => {
    const code = homeworkCode(WEEK);
    const troubles = [
      ['https://example.org/#class', 'missing'],
      [handInCode(), 'missing'],
      [`${code.slice(0, 30)} ${homeworkCode(ONE)}`, 'damaged'],
      [framed('H', '', { bytes: Uint8Array.of(255, 255) }), 'damaged'],
      [framed('H', '[1,'), 'damaged'],
      [framed('H', '[3,"a"]'), 'damaged'],
      [framed('H', JSON.stringify(toFields(WEEK)), { version: 2 }), 'newer'],
      [framed('H', ' '.repeat(2_000_000)), 'too-long'],
      [' '.repeat(10_000_001), 'too-long'],
    ];
    for (const [text, trouble] of troubles)
      expect(await troubleWith(() => readHomework(text))).to.equal(trouble);
    expect(await troubleWith(() => pack('H', ' '.repeat(200_000)))).to.equal('too-long');
    expect(await readHomework(`${code.slice(0, 30)}… ${code}`)).to.eql(WEEK);
  });

  it('is whole even where its letters would have spelt a mark', async () => {
    const text = CODES.spellsAMark;
    expect(findCodes(framed('A', JSON.stringify(text), { level: 6 }))).to.have.length(2);
    const [found, ...others] = findCodes(await pack('A', text));
    expect([await unpack(found.code), others]).to.eql([text, []]);
  });

  it('has an id that another homework with the same checksum does not share', () => {
    const twins = CODES.sameChecksum.map((seed) => ({ seed }));
    expect(new Set(twins.map((each) => checksumOf(JSON.stringify(toFields(each))))).size).to.equal(1);
    expect(new Set(twins.map(idOf)).size).to.equal(2);
    for (const length of [0, 1, 55, 56, 63, 64, 119, 120, 1000]) {
      for (const text of ['a'.repeat(length), '算'.repeat(length)])
        expect(Buffer.from(sha256(text)).toString('hex')).to.equal(
          createHash('sha256').update(text).digest('hex'),
        );
    }
  });
});

describe('hand-ins', () => {
  it('of version 1 open with the same marks and moves', async () => {
    expect(await readFullHandIns(CODES.handIn.code)).to.eql({ handIns: [CODES.handIn], damaged: 0 });
  });

  const broken = (glue) => (code) => `https://example.org/#${code.match(/.{1,19}/g).join(glue)}`;
  const MANGLED = {
    'a sentence': (code) => `Here (<https://example.org/a_b/#${code}>). _Thanks_`,
    WeChat: (code) => `https://example.org/?from=singlemessage&isappinstalled=0#${code}&shareTo=weixin`,
    Outlook: (code) => `https://example.org/?url=${encodeURIComponent(broken('\r\n')(code))}&data=05%7C`,
    'two redirects': (code) => encodeURIComponent(encodeURIComponent(broken(' ')(code))),
    'a quoted reply': broken('\r\n> > '),
    'quoted-printable': broken('=\r\n'),
    'unseen breaks': broken('\u200b\u00ad\u200f\u00a0'),
    hyphens: broken('-\n'),
    HTML: broken('<wbr>&shy;&#8203;<br />&gt; '),
    'full width': (code) =>
      code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
    'UTF-16 read as bytes': (code) => [...code].join('\0'),
  };
  for (const [name, mangle] of Object.entries(MANGLED)) {
    it(`and homework come through ${name}`, async () => {
      expect(await readHomework(mangle(homeworkCode(ONE)))).to.eql(ONE);
      expect(await countsIn(mangle(handInCode(ONE)))).to.eql([1, 0]);
    });
  }

  it('are damaged, once, by any changed, dropped or added letter and any cut', () =>
    checkDamage(homeworkCode(ONE), handInCode(ONE), randomFrom('damage')));

  it('are found in a whole chat, each once, whatever else is there', async () => {
    const [ann, ben, cy] = ['Ann', 'Ben', 'Cy'].map((pupil) => handInCode(ONE, { pupil }));
    const repacked = framed('A', JSON.stringify(handInData(ONE)), { level: 0 });
    const newer = framed('A', JSON.stringify(handInData(ONE, { pupil: 'Di' })), { version: 2 });
    const deep = framed('A', `[${'['.repeat(50_000)}${']'.repeat(50_000)}]`);
    const messages = [
      homeworkCode(ONE),
      ann,
      cy.slice(0, 40),
      ben,
      'Thanks! 100%',
      ann,
      repacked,
      newer,
      deep,
    ];
    const { handIns, damaged } = await readHandIns(
      messages.map((text) => `[1/9, 18:02] Parent: ${text}`).join('\n'),
    );
    expect([handIns.map(({ pupil }) => pupil), damaged]).to.eql([['Ann', 'Ben'], 3]);
    expect(await countsIn(`${ann}\n`.repeat(5001) + ben)).to.eql([2, 0]);
    expect(await countsIn('This PNA 1 is Spna1, quiz pnA. 宿題です 50%25 https://example.org/#class')).to.eql(
      [0, 0],
    );
  });

  it('are damaged if they could not be shown or replayed', async () => {
    const recording = { frame: '2/5', columns: 5, decimals: 0, moves: '0f/4.01' };
    const faults = [
      ...['', '\u200b', '\u3164\u2800', '\u200d\ufe0f', '\u0301'].map((pupil) => ({ pupil })),
      { given: ['1', '2'], times: [1, 2], missed: ['', ''] },
      { given: ['<b>'] },
      { missed: [['add-five-3']] },
      { recordings: { 1: recording } },
      { recordings: { 0: { ...recording, moves: '0f '.repeat(7000) + '0f' } } },
      { recordings: { 0: { ...recording, frame: '1/4' } }, fields: toFields({ ...ONE, base: 'hex' }) },
      { fields: toFields({ ...ONE, digits: 1, rows: 100, minus: 99 }) },
    ];
    expect(await countsIn(handInCode(ONE, { recordings: { 0: recording } }))).to.eql([1, 0]);
    for (const fault of faults)
      expect(await countsIn(handInCode(ONE, fault)), JSON.stringify(fault)).to.eql([0, 1]);
    await refusalOf(() => handIn(ONE, { pupil: '\u3164' }));
  });

  it('can name any rule as missed, in either base, and nothing else', async () => {
    const rules = ['decimal', 'hex'].flatMap((base) =>
      ruleTable({ base, type: '2/5' }).map(({ rule }) => rule),
    );
    const { handIns } = await readHandIns(
      handInCode(
        { seed: 'a', count: rules.length },
        { missed: rules.map((rule) => `${rule} constructor <b>`) },
      ),
    );
    expect(handIns[0].results.flatMap(({ missed }) => missed)).to.eql(rules);
  });

  it('leave out moves that do not fit or could not be read, and keep the rest', async () => {
    const random = randomFrom('muddle');
    const withMoves = (moves) => ({ frame: '2/5', columns: 5, decimals: 0, moves });
    const muddle = Array.from({ length: 1500 }, () => `9f/${random(5)}.${random(2)}${random(5)}`).join(' ');
    const recordings = [muddle, '', '5f/4.01'].map(withMoves);
    const { code } = await handIn({ seed: 'a', count: 3 }, { wrong: [0, 1, 2], recordings });
    expect((await readFullHandIns(code)).handIns[0].recordings).to.eql({ 2: withMoves('0f/4.01') });
  });

  it('are refused together, and not dropped, past the limits of one text', async () => {
    const heavy = ['a', 'b', 'c'].map((seed) => handInCode({ seed, count: 200, rows: 15, digits: 15 }));
    for (const text of [heavy.join(' '), 'sPnA1 '.repeat(5001)])
      expect(await troubleWith(() => readHandIns(text))).to.equal('too-long');
  });
});
