import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inkOfWords, print } from './pdf.js';

const sheet = (attributes, content = '') =>
  `<suan-pan-worksheet seed="a" ${attributes}>${content}</suan-pan-worksheet>`;

const CORNER = '<div slot="corner" style="width: 34mm; height: 34mm">Logo</div>';

const HOMEWORK = [
  sheet('rules="five" answers="page"'),
  sheet('kind="read" count="5" digits="3" answers="page"'),
  sheet('kind="set" count="5" digits="3" answers="page"'),
].join('\n');

/** For each page, whether it has a line for the pupil's name, the heading of the key, or neither. */
const rolesOf = (pages) =>
  pages.map((text) => (text.includes('NameDate') ? 'P' : text.includes('Answerkey') ? 'K' : '-')).join('');

for (const format of ['A4', 'Letter']) {
  describe(`On ${format}`, () => {
    for (const [name, body, roles] of [
      ['three tags of homework share a page, with one key apart', HOMEWORK, /^PK$/],
      [
        'a class set has a page for each pupil, and then the keys',
        sheet('copies="30" answers="page"'),
        /^P{30}K{1,4}$/,
      ],
      [
        'a class set of three tags has a page for each pupil',
        HOMEWORK.replaceAll('seed=', 'copies="3" seed='),
        /^PPPK$/,
      ],
      [
        'a later sheet keeps off a key and off a class set, and no page follows the last key',
        [sheet('answers="page"'), sheet('copies="2"'), sheet('answers="page"'), ''].join('<p></p>'),
        /^PKPPPK$/,
      ],
      ['each easy paper has one page', sheet('grade="kyu-8"') + sheet('grade="kyu-10"'), /^PP$/],
      ['the hardest paper goes on over the page', sheet('grade="kyu-1" answers="page"'), /^P{2,4}K$/],
      ...['exam-3', 'exam-2', 'exam-1'].map((grade) => [
        `${grade} has two pages and a key, with a corner too`,
        `<body style="font-family: sans-serif">${sheet(`grade="${grade}" answers="page"`, CORNER)}`,
        /^PPK$/,
      ]),
      [
        'a long sheet has its answers in place',
        sheet('count="37" rows="9" digits="3-6" answers="shown"'),
        /^PP+$/,
      ],
    ]) {
      it(name, async () => {
        const { pages, pieces, overflows } = await print(body, format, '[part=problem]');
        assert.match(rolesOf(pages), roles);
        assert(pages.every(Boolean), 'A page is blank');
        assert(!overflows, 'A word is in the margin');
        assert(pieces.length >= 20);
        const cut = pieces.filter((piece) => !pages.some((text) => text.includes(piece)));
        assert.deepEqual(cut, []);
      });
    }

    it('every page of a graded paper has its heading, a line for the name, and its sheet number', async () => {
      const { pages } = await print(sheet('grade="kyu-6" copies="2"'), format, '[part=problem]');
      const heads = pages.map((text) => /Abacustest,kyu6NameDate.*(Sheet\d)/.exec(text)?.[1]);
      assert.deepEqual(heads, ['Sheet1', 'Sheet1', 'Sheet2', 'Sheet2']);
      assert.match(pages[1], /Seed:a(Multiplication|Division)/);
    });

    it('the keys to one pupil’s sheets are on one page', async () => {
      const { pages } = await print(HOMEWORK.replaceAll('seed=', 'copies="9" seed='), format, '.key');
      const keys = pages.filter((text) => text.includes('Answerkey'));
      assert(keys.length > 1);
      for (let pupil = 1; pupil <= 9; pupil++) {
        const counts = keys.map((text) => text.split(`Sheet${pupil}`).length - 1);
        assert.deepEqual(counts.filter(Boolean), [3]);
      }
    });

    it('a key that is longer than a page says whose it is on each', async () => {
      const { pages } = await print(
        sheet('kind="product" count="300" copies="2" answers="page"'),
        format,
        '.key',
      );
      const keys = pages.filter((text) => text.includes('Answerkey'));
      assert.deepEqual(
        keys.map((text) => text.match(/Sheet\d/g)?.join()),
        ['Sheet1', 'Sheet1', 'Sheet2', 'Sheet2'],
      );
    });

    it('an examination says how to round each ten, and has its corner on the first page alone', async () => {
      const body = sheet('grade="exam-1" copies="2" answers="page"', CORNER);
      const { pages } = await print(body, format, '[part=problem]');
      const tens = 'Roundto3 Roundtoa Roundto3 Roundtoa';
      const marks = pages.map((text) => text.match(/Logo|Roundto./g)?.join(' ') ?? '');
      assert.deepEqual(marks.slice(0, 2), ['Logo', tens]);
      // The second pupil's paper, and then both keys.
      assert.equal(marks.slice(2).join(' ').trim(), `${tens} ${tens} ${tens}`);
    });

    it('a sum that is longer than a page starts on the first', async () => {
      const { pages } = await print(sheet('rows="60" count="3"'), format, '[part=problem]');
      assert.equal(rolesOf(pages), 'PP');
      assert(pages.every((text) => text.length > 100));
    });

    it('no figure of a strip is parted from its caption', async () => {
      const strip = `<suan-pan-steps expression="11${'+11'.repeat(7)}" show-places></suan-pan-steps>`;
      const { pages, overflows } = await print(strip, format, '[part=card]');
      const count = (text, pattern) => text.match(pattern)?.length ?? 0;
      assert(pages.length > 1 && !overflows);
      // A figure has the places 100, 10 and 1 under it, and a caption ends in a place or the answer.
      for (const text of pages) {
        assert.equal(count(text, /100101/g), count(text, /(Set|Add)11|Theansweris/g));
        assert.match(text, /(tens|ones|88\.)(\d+|=)?$/);
      }
    });

    it('a lesson is not parted from its expression', async () => {
      const body =
        '<div style="height: 8.6in">Top</div><suan-pan-tutor expression="36 + 75"></suan-pan-tutor>';
      const { pages } = await print(body, format, '.expression');
      assert.equal(pages[0], 'Top');
      assert(pages[1].includes('3675') && pages[1].includes('Set36'));
    });
  });
}

describe('A notice', () => {
  for (const [name, body] of Object.entries({
    'about a list': sheet('problems="36 + 75; 1 ÷ 0"'),
    'about an attribute': sheet('problems="36 + 75" frame="9"'),
    'from an empty tag on the same page': sheet('problems="1 ÷ 0"') + sheet('problems="36 + 75"'),
  }))
    it(`${name} is not on the pupil’s sheet`, async () => {
      const { pages, pieces } = await print(body, 'A4', '[role=alert] p');
      assert.equal(pieces.length, 1);
      assert.deepEqual(pages, ['AbacuspracticeNameDate13675']);
    });

  for (const [attributes, reason] of [
    ['problems="1 ÷ 0"', /1÷0/],
    ['digits="99"', /digits/],
    ['problems=";"', /Therearenoproblemstoprint/],
  ])
    it(`says why [${attributes}] prints no problems`, async () => {
      const { pages } = await print(sheet(attributes), 'A4', '[role=alert] p');
      assert.match(pages.join(), reason);
    });
});

describe('From a dark page', () => {
  const DARK = '<style>:root { color-scheme: dark; color: #ddd; background: #111 }</style>';
  for (const [name, body] of Object.entries({
    'an abacus': '<suan-pan value="804" show-digits show-places show-value></suan-pan>',
    'a strip': '<suan-pan-steps expression="47 + 38" show-digits show-places></suan-pan-steps>',
    'a tutor': '<suan-pan-tutor expression="47 + 38"></suan-pan-tutor>',
    'a course’s map': '<suan-pan-course></suan-pan-course>',
    'a trainer': '<suan-pan-trainer problems="47 + 38"></suan-pan-trainer>',
    'a drill’s results': `<suan-pan-drill id="drill" seed="a"></suan-pan-drill>
      <script>drill.start(); drill.finish()</script>`,
    'a worksheet': sheet('answers="shown"'),
  }))
    it(`every word of ${name} can be read`, async () => {
      const words = await inkOfWords(DARK + body);
      assert(words.length > 3);
      assert.deepEqual(
        words.filter(({ ink }) => ink < 110),
        [],
      );
    });
});
