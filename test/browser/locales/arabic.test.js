import { expect } from '@open-wc/testing';
import '../../../src/course.js';
import '../../../src/locales/ar/index.js';
import '../../../src/steps.js';
import '../../../src/worksheet.js';
import { parseProblems } from '../../../src/exercises.js';
import { abacusMessages } from '../../../src/locales/abacus.js';
import { wordError } from '../../../src/locales/errors.js';
import { wordMistakes } from '../../../src/explain/mistakes.js';
import { trainerMessages } from '../../../src/locales/trainer.js';
import { errorFor } from '../../../src/model/error.js';
import { toSVG } from '../../../src/svg/index.js';
import { columnsOf, mount, noticeOf } from '../support/abacus.js';
import '../support/drill.js';
import { buttonOf, find, until } from '../support/lesson.js';
import { boxOf } from '../support/page.js';
import { mouse, paste } from '../support/person.js';
import { useFakeClock } from '../support/clock.js';

useFakeClock();

/** The characters that take room in an element, each with the box that it is drawn in. */
function charactersIn(element) {
  const characters = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement.closest('.spoken')) continue;
    for (const { 0: text, index } of node.data.matchAll(/[^\s\p{Cf}\p{M}]/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      // At the edge of a run, WebKit also gives an empty box in the run next to it.
      const { left, width, top, bottom } =
        [...range.getClientRects()].find((box) => box.width > 0) ?? range.getBoundingClientRect();
      characters.push({ text, x: left + width / 2, top, bottom });
    }
  }
  return characters;
}

/** What the eye meets, line by line from the left. Spaces are left out, and each run of Arabic words is a `w`. */
function drawnIn(element) {
  const lines = [];
  for (const character of charactersIn(element)) {
    const middle = (character.top + character.bottom) / 2;
    const line = lines.find(([{ top, bottom }]) => top < middle && middle < bottom);
    if (line) line.push(character);
    else lines.push([character]);
  }
  return lines
    .flatMap((line) => [...line.sort((a, b) => a.x - b.x).map(({ text }) => text), '\n'])
    .join('')
    .replace(/[\u0621-\u064a]+/g, 'w')
    .trim();
}

const allIn = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];

const runLeftward = (elements) => elements.slice(1).every((each, i) => boxOf(each).x < boxOf(elements[i]).x);

const runRightward = (elements) => runLeftward(elements.toReversed());

// Browsers differ on which digits plain `ar` has.
for (const [lang, dir, digits, point] of [
  ['ar-u-nu-latn', 'ltr', '0123456789', '.'],
  ['ar-EG', 'rtl', '٠١٢٣٤٥٦٧٨٩', '٫'],
]) {
  const local = (text) => text.replace(/\d/g, (digit) => digits[digit]).replace(/\.(?=.)/g, point);
  const inPage = (markup) => `<div lang="${lang}" dir="${dir}" style="width: 320px">${markup}</div>`;
  const show = (tag, attributes) => mount(inPage(`<${tag} ${attributes}></${tag}>`), tag);
  const expectDrawn = (element, selector, text) =>
    expect(drawnIn(find(element, selector)), selector).to.equal(local(text));
  const press = (element, label) => {
    buttonOf(element, label).click();
    return element.updateComplete;
  };

  describe(`${lang} on a page that runs ${dir} #slow`, () => {
    it('keeps the order of an abacus’s columns and read-outs', async () => {
      const abacus = await show('suan-pan', 'value="1234.5" columns="5" decimals="1" show-value show-digits');
      expect(runRightward(columnsOf(abacus))).to.equal(true);
      expectDrawn(abacus, '.digits', '12345');
      expectDrawn(abacus, '.total', '1234.5');
    });

    it('refuses an entry from right to left, and quotes it as it was written', async () => {
      const abacus = await show('suan-pan', 'columns="5"');
      await paste(find(abacus, 'input'), local('47 - 38'));
      await until(() => noticeOf(abacus));
      expect(drawnIn(noticeOf(abacus)).split('\n')[0]).to.match(new RegExp(local('»47-38«w$')));
    });

    it('runs the tutor’s controls from the right, and its sums from the left', async () => {
      const tutor = await show('suan-pan-tutor', 'expression="47 - 38"');
      expect(runLeftward(['السابق', 'تشغيل', 'التالي'].map((label) => buttonOf(tutor, label)))).to.equal(
        true,
      );
      expect(runRightward(columnsOf(tutor.abacus))).to.equal(true);
      const slider = find(tutor, '.track input');
      slider.value = 3;
      slider.dispatchEvent(new Event('input'));
      await tutor.updateComplete;
      expectDrawn(tutor, '.expression', '47−38');
      expectDrawn(tutor, '.formula', '−8=−10+2');
      expectDrawn(tutor, '.task', '38w');
      expectDrawn(tutor, '.count', '3/4');
    });

    it('keeps a product and a minus sign in order inside a sentence', async () => {
      const steps = await show('suan-pan-steps', 'expression="2 × 7 - 30"');
      expectDrawn(steps, '.expression', '2×7−30=−16');
      expect(allIn(steps, '.task').map(drawnIn)).to.include(local('2×7=14w'));
      expect(drawnIn(find(steps, '.verdict'))).to.equal(`.${local('−16w')}`);
    });

    it('ends an alert at the left, and an English reason in it at the right', async () => {
      const steps = await show('suan-pan-steps', 'expression="47 +"');
      expect(drawnIn(find(steps, '.problem')).split('\n').at(-1)).to.match(/^\./);
      const sheet = await show('suan-pan-worksheet', 'digits="99"');
      expect(drawnIn(find(sheet, '.problem [lang=ar]'))).to.equal('.w');
      expect(drawnIn(find(sheet, '.problem [lang=en]'))).to.match(/\.$/);
    });

    it('keeps the order of the trainer’s question, and of a teacher’s sum among Arabic words', async () => {
      const trainer = await show('suan-pan-trainer', `problems="47 - 38; نصف ${local('5 - 3')}"`);
      expectDrawn(trainer, '.expression', '47−38=?');
      expect(allIn(trainer, '.problem').map(drawnIn).join()).to.include(local('»5-3w«'));
    });

    it('draws a typed sum from its first number, and a total in hex from its first group', async () => {
      const trainer = await show('suan-pan-trainer', '');
      const field = find(trainer, 'form input');
      field.value = local('11111 - 22222');
      // A field's characters have no boxes to measure, but a click among the leftmost puts the caret there.
      await mouse.click({ x: boxOf(field).left + 30, y: boxOf(field).top + boxOf(field).height / 2 });
      expect(field.selectionStart).to.be.within(1, 5);

      const abacus = await show('suan-pan', 'base="hex" value="0x12345" show-value');
      abacus.annotation = { hasNoTotal: false, caption: { text: 'حتى الآن', lang } };
      abacus.requestUpdate();
      await abacus.updateComplete;
      expect(drawnIn(find(abacus, '.total'))).to.equal('w12345');
    });

    it('keeps the order of the drill’s rows, clock, count and keys', async () => {
      const drill = await show(
        'suan-pan-drill',
        'problems="147 - 38 + 5; 1 + 2" time-limit="750" answer-by="keypad"',
      );
      expectDrawn(drill, '.clock', '12:30');
      await press(drill, 'ابدأ');
      expectDrawn(drill, '.rows', '147\n−38\n5');
      expectDrawn(drill, '.count', '1/2');
      expect(runRightward([...local('123')].map((digit) => buttonOf(drill, digit)))).to.equal(true);
      const ends = allIn(drill, '.rows bdi').map((row) => Math.round(boxOf(row).right));
      expect(new Set(ends).size).to.equal(1);
    });

    it('runs the course’s top bar from the right, and its sums, columns and keys from the left', async () => {
      const course = await show('suan-pan-course', 'unit="sub-ten-9-8"');
      expect(runLeftward(allIn(course, '.bar button'))).to.equal(true);
      expect(runRightward(columnsOf(course.abacus))).to.equal(true);
      expectDrawn(course, '.expression', '12−9');

      course.unit = 'pairs-10';
      await course.updateComplete;
      expectDrawn(course, '.line', '9+?=10');
      while (course.phase === 'watch') course.next();
      await course.updateComplete;
      expect(runRightward([...local('123')].map((digit) => buttonOf(course, digit)))).to.equal(true);
    });

    it('keeps a sign before its number in the title of a unit', async () => {
      const course = await show('suan-pan-course', '');
      expect(drawnIn(find(course, '[data-unit="sub-five-4"] .title'))).to.include(local('−4'));
    });

    it('numbers a worksheet’s boxes from the right, and keeps the order of its sums and its key', async () => {
      const sheet = await show('suan-pan-worksheet', 'problems="47 - 38; 12 + 3; 120 ÷ 8" answers="page"');
      expect(runLeftward(allIn(sheet, '.boxes.column li'))).to.equal(true);
      expectDrawn(sheet, '.rows', '47\n−38');
      expectDrawn(sheet, '.text', '120÷8=');
      expectDrawn(sheet, '.answers li:nth-child(2) > bdi', '15');
    });

    it('keeps the order of a figure’s digits and places', async () => {
      const figure = toSVG({
        value: '12.5',
        columns: 3,
        decimals: 1,
        showDigits: true,
        showPlaces: true,
        lang,
      });
      const svg = await mount(inPage(figure), 'svg');
      const [digitsRow, placesRow] = new Set(
        [...svg.querySelectorAll('text')].map((text) => text.parentNode),
      );
      expect(drawnIn(digitsRow)).to.equal(local('12.5'));
      expect(drawnIn(placesRow)).to.equal('w10⁻¹');
    });

    if (dir === 'rtl') {
      it('flashes a subtracted row with its sign on the left', async () => {
        const drill = await show('suan-pan-drill', 'problems="47 - 38" present="flash" interval="400"');
        await press(drill, 'ابدأ');
        await until(() => find(drill, '.flash')?.textContent.includes('−'));
        expectDrawn(drill, '.flash', '−38');
      });
    }
  });
}

describe('Arabic counts', () => {
  it('has a form for one, a pair, a few and many', () => {
    const say = (count) => trainerMessages.in('ar').say('points', { score: `${count}`, count });
    expect([1, 2, 3, 11, 103].map(say)).to.eql(['نقطة واحدة', 'نقطتان', '3 نقاط', '11 نقطة', '103 نقاط']);
  });

  it('are in the page’s digits in every message', () => {
    const list = '١ + $; ١ ÷ ٣; (١ ÷ ٣) × ٢; ١ - ٢; ١ - ٣; ١ - ٤; ١ - ٥; ١ - ٦';
    const refusals = [
      errorFor('tooLarge', '٩', { columns: 13, decimals: 3 }),
      errorFor('tooManyPlaces', '٩', { decimals: 3 }),
      errorFor('badBeadList', '٩', { columns: 100 }),
    ];
    const lines = [
      ...wordMistakes(parseProblems(list).mistakes, 'ar-EG'),
      ...refusals.map((error) => wordError(error, 'ar-EG')),
      abacusMessages.in('ar-EG').word('place', { place: 12, base: 'decimal' }),
    ];
    expect(lines).to.have.length(10);
    for (const { text } of lines) expect(text).to.match(/[٠-٩]/).and.not.match(/\d/);
  });

  it('makes the adjective agree with a pair of beads', () => {
    const column = abacusMessages
      .in('ar')
      .say('column', { digit: '7', heaven: 1, earth: 2, suspended: false });
    expect(column).to.equal('7: خرزة علوية واحدة وخرزتان سفليتان');
  });
});
