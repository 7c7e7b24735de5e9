// What a person can see and press in a tutor or a trainer.
import '../../../src/trainer.js';
import '../../../src/tutor.js';
import { beadsIn, columnsOf, drawn, mount, worths } from './abacus.js';
import { mouse } from './person.js';

export const tutorOf = (expression, attributes = '') =>
  mount(`<suan-pan-tutor expression="${expression}" ${attributes}></suan-pan-tutor>`, 'suan-pan-tutor');

export const find = (lesson, selector) => lesson.shadowRoot.querySelector(selector);

export const textsIn = (lesson, selector) =>
  [...lesson.shadowRoot.querySelectorAll(selector)].map(({ textContent }) =>
    textContent.replace(/\s+/g, ' ').trim(),
  );

/** As it is rendered, since minifying takes out the spaces between paragraphs. */
export const said = (lesson) => find(lesson, '.message').innerText.replace(/\s+/g, ' ').trim();

export const problemIn = (lesson) => textsIn(lesson, '#problem, [role=alert]').join(' ').trim();

export const buttonOf = (lesson, text) =>
  [...lesson.shadowRoot.querySelectorAll('button')].find((each) => each.textContent.trim() === text);

export async function click(lesson, text) {
  await lesson.updateComplete;
  buttonOf(lesson, text).scrollIntoView({ block: 'nearest' });
  await mouse.click(buttonOf(lesson, text));
  await lesson.updateComplete;
}

/** The worths of the columns as they are drawn, from the first that has beads counted. */
export async function shown(lesson) {
  await lesson.updateComplete;
  return worths(drawn(lesson.abacus))
    .join(' ')
    .replace(/^(0 )+/, '');
}

/** The beads that carry an arrow, as `column rack direction`, with columns counted from the right. */
export function arrows({ abacus }) {
  return columnsOf(abacus).flatMap((column, index, { length }) =>
    ['heaven', 'earth'].flatMap((rack) =>
      beadsIn(column, rack)
        .filter((bead) => getComputedStyle(bead, '::after').content === '""')
        .map((bead) => `${index - length} ${rack} ${bead.matches('.down') ? 'down' : 'up'}`),
    ),
  );
}

export { until } from './clock.js';
