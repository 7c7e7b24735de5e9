// What a pupil can see and press in the course.
import '../../../src/course.js';
import { mount, tap } from '../support/abacus.js';
import { pass } from '../support/clock.js';
import { buttonOf, click, find, textsIn } from '../support/lesson.js';

export const courseOf = (attributes = '') =>
  mount(`<suan-pan-course ${attributes}></suan-pan-course>`, 'suan-pan-course');

export const cardOf = (course) => textsIn(course, '.card p')[0];

export const focusIn = (course) => course.shadowRoot.activeElement;

/** Presses a button, long enough after the last for it to be no double tap. */
export async function pressButton(course, text) {
  await pass(450);
  await click(course, text);
}

export async function guided(attributes) {
  const course = await courseOf(attributes);
  while (course.phase === 'watch') course.next();
  await course.updateComplete;
  return course;
}

export async function alone(attributes) {
  const course = await courseOf(attributes);
  buttonOf(course, 'I know this').click();
  await course.updateComplete;
  return course;
}

/** Answers as a script does, and goes on. */
export async function answer(course) {
  if (find(course, '.keypad')) course.submit(course.problem.answer);
  else {
    course.abacus.value = course.problem.answer;
    course.submit();
  }
  course.next();
  await course.updateComplete;
}

/** Taps the bead that makes a number from 1 to 4 on an empty column. */
export async function make(course, number) {
  await tap(course.abacus, 0, 'earth', number - 1);
  await course.updateComplete;
}
