import { expect, nextFrame } from '@open-wc/testing';
import { click, find } from '../support/lesson.js';
import { part } from '../support/abacus.js';
import { boxOf, isInside, screenBox, useScreen } from '../support/page.js';
import { emulate, inChromium } from '../support/person.js';
import { answer, trainerOf } from '../support/trainer.js';

const piecesOf = (trainer) => [
  find(trainer, '.question'),
  part(trainer.abacus, 'frame'),
  part(trainer, 'card'),
  find(trainer, '.actions'),
];

describe('the trainer’s layout', () => {
  for (const [width, height, attributes, least] of [
    [360, 640, 'level="6"', 320],
    [360, 640, 'level="13" frame="3/5"', 250],
    [360, 640, 'level="4" columns="3"', 150],
    [740, 360, 'level="13" fit="contain" style="height: 344px"', 330],
    [1920, 1080, 'level="6" fit="contain" style="height: 1064px"', 1100],
  ]) {
    inChromium(
      `is all in view at ${width} × ${height} with [${attributes}], and a hint moves nothing`,
      async () => {
        await useScreen(width, height);
        const trainer = await trainerOf(`mode="exercise" seed="a" show-digits ${attributes}`);
        await nextFrame();
        await nextFrame();
        const before = piecesOf(trainer).map((each) => boxOf(each).toJSON());
        await click(trainer, 'Hint');
        const boxes = piecesOf(trainer).map(boxOf);
        expect(boxes.map((box) => isInside(box, screenBox()))).to.eql([true, true, true, true]);
        expect(boxes.map((box) => box.toJSON())).to.eql(before);
        expect(boxes[1].width).to.be.above(least);
        expect(boxes[2].left > boxes[1].right, 'the card is beside the frame').to.equal(width > height);
      },
    );
  }

  inChromium('keeps the word “Example” whole beside a long rod on a phone', async () => {
    await useScreen(340, 640);
    const trainer = await trainerOf('mode="exercise" level="15" seed="a"');
    await click(trainer, 'See an example');
    const [row, ...pieces] = ['.timeline', '.example', '.speed'].map((name) => boxOf(find(trainer, name)));
    expect(pieces[0].height).to.be.at.most(row.height);
    expect(pieces.map((box) => isInside(box, screenBox()))).to.eql([true, true]);
  });

  for (const [motion, cheers] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    inChromium(
      `${cheers ? 'throws' : 'throws no'} beads for a right answer, where motion is at ${motion}`,
      async () => {
        await emulate({ 'prefers-reduced-motion': motion });
        const trainer = await trainerOf('problems="1; 2"');
        await answer(trainer);
        expect(find(trainer, '.celebration').checkVisibility()).to.equal(cheers);
      },
    );
  }

  it('can be read on a dark page that has no color-scheme #slow', async () => {
    const trainer = await trainerOf('problems="4 + 3" style="background: #111; color: #eee"');
    await click(trainer, 'Hint');
    await expect(trainer).to.be.accessible();
  });
});
