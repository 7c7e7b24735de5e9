// What the course, the tutor, the trainer and the drill share: their colours, and their layout on a low screen.
import { expect } from '@open-wc/testing';
import '../../../src/course.js';
import '../../../src/drill.js';
import '../../../src/steps.js';
import { mount, part } from '../support/abacus.js';
import { find } from '../support/lesson.js';
import { boxOf, contrast, isInside, rgbOf, screenBox, useScreen } from '../support/page.js';
import { emulate, inChromium } from '../support/person.js';

const LESSONS = {
  'suan-pan-course': 'unit="tens"',
  'suan-pan-tutor': 'expression="36 + 75"',
  'suan-pan-trainer': 'problems="36 + 75"',
  'suan-pan-drill': 'seed="a"',
};

const lessonOf = (tag, more = '') => mount(`<${tag} ${LESSONS[tag]} ${more}></${tag}>`, tag);
const styleOf = (lesson, selector) => getComputedStyle(find(lesson, selector));

for (const tag of Object.keys(LESSONS))
  describe(`<${tag}>`, () => {
    it('takes a brand’s look, colours and corners', async () => {
      const style =
        '--suan-pan-surface-color: #fffcf7; --suan-pan-card-color: #f1eefe; --suan-pan-action-color: #4b32c3; --suan-pan-radius: 0';
      const lesson = await lessonOf(tag, `look="flat" style="${style}"`);
      const styles = ['.lesson', '.card', '.primary'].map((selector) => styleOf(lesson, selector));
      expect(styles.map(({ backgroundColor }) => rgbOf(backgroundColor))).to.eql(
        ['#fffcf7', '#f1eefe', '#4b32c3'].map(rgbOf),
      );
      expect(styles.map(({ borderTopLeftRadius }) => borderTopLeftRadius)).to.eql(['0px', '0px', '0px']);
      expect([lesson.abacus.look, styleOf(lesson, '.rod i').backgroundImage]).to.eql(['flat', 'none']);
    });

    inChromium('keeps its card and buttons on a phone held sideways, and stands up again', async () => {
      await useScreen(844, 340);
      const lesson = await lessonOf(tag);
      scrollBy(0, boxOf(lesson).top);
      const boxes = [
        part(lesson.abacus, 'frame'),
        find(lesson, '.card'),
        find(lesson, '.actions, .foot'),
      ].map(boxOf);
      expect(boxes.map((box) => isInside(box, screenBox()))).to.eql([true, true, true]);
      expect(boxes[0].height).to.be.above(250);
      await useScreen(340, 844);
      await new Promise(requestAnimationFrame);
      await lesson.updateComplete;
      expect(boxOf(find(lesson, '.card')).top).to.be.above(boxOf(part(lesson.abacus, 'frame')).bottom);
    });

    inChromium('prints in black from a dark page', async () => {
      const lesson = await lessonOf(tag, 'style="color: #eee; color-scheme: dark"');
      lesson.start?.();
      lesson.finish?.();
      await lesson.updateComplete;
      await emulate({}, 'print');
      expect(styleOf(lesson, tag.endsWith('drill') ? 'td' : '.card').color).to.equal('rgb(0, 0, 0)');
    });
  });

describe('a lesson’s buttons', () => {
  it('have readable text on any main colour', async () => {
    const tutor = await lessonOf('suan-pan-tutor');
    for (const color of [
      'yellow',
      'navy',
      '#777',
      '#767676',
      'red',
      '#00a38d',
      'oklch(70% 0.15 200)',
      'white',
    ]) {
      tutor.style.setProperty('--suan-pan-action-color', color);
      expect(contrast(rgbOf(styleOf(tutor, '.primary').color), rgbOf(color)), color).to.be.above(4.5);
    }
  });

  it('are a shade of the card where they are plain', async () => {
    const tutor = await lessonOf('suan-pan-tutor', 'style="--suan-pan-card-color: #c0e0ff"');
    const [red, green, blue] = rgbOf(styleOf(tutor, '.plain').backgroundColor);
    expect([red < green, green < blue, blue < 255, red > 160]).to.eql([true, true, true, true]);
  });
});

inChromium('a lesson in a narrow column of a low screen keeps a frame that can be worked', async () => {
  await useScreen(844, 340);
  const trainer = await lessonOf('suan-pan-trainer', 'style="width: 320px"');
  expect(boxOf(part(trainer.abacus, 'frame')).width).to.be.above(200);
});

it('the figures of a strip and of a drill take the page’s colours', async () => {
  const page = await mount(
    `<p style="--suan-pan-counted-color: #00a38d">
      <suan-pan-steps look="flat" expression="4"></suan-pan-steps>
      <suan-pan-drill look="flat" kind="read" seed="a"></suan-pan-drill>
    </p>`,
    'p',
  );
  page.lastElementChild.start();
  for (const each of page.children) {
    await each.updateComplete;
    const fills = [...each.shadowRoot.querySelectorAll('.picture g')].map(
      (group) => getComputedStyle(group).fill,
    );
    expect(fills).to.include('rgb(0, 163, 141)');
    expect(find(each, '.picture :is(pattern, radialGradient)')).to.equal(null);
  }
});
