// A user's own unit tests. Jest and Vitest each run them, in jsdom and in happy-dom.
import 'suan-pan/course';
import 'suan-pan/school';
import 'suan-pan/trainer';
import 'suan-pan/tutor';

async function mount(markup) {
  document.body.innerHTML = markup;
  const element = document.body.firstElementChild;
  await element.updateComplete;
  return element;
}

afterEach(() => document.body.replaceChildren());

test.each([
  'suan-pan',
  'abacus-column',
  'abacus-bead',
  'suan-pan-tutor',
  'suan-pan-trainer',
  'suan-pan-course',
  'suan-pan-school',
])('<%s> can be made, shown and removed', async (tag) => {
  const element = document.body.appendChild(document.createElement(tag));
  await element.updateComplete;
  expect(element).toBeInstanceOf(customElements.get(tag));
  element.remove();
});

test('an abacus reads its value from markup', async () => {
  const abacus = await mount('<suan-pan value="804" base="hex" show-value></suan-pan>');
  expect([abacus.value, abacus.digits]).toEqual(['804', '324']);
});

test('an abacus takes a value, and clears', async () => {
  const abacus = await mount('<suan-pan decimals="2"></suan-pan>');
  abacus.value = 90.25;
  await abacus.updateComplete;
  expect([abacus.value, abacus.valueAsNumber]).toEqual(['90.25', 90.25]);
  abacus.clear();
  expect(abacus.valueAsNumber).toBe(0);
});

test('a tutor puts its answer on its abacus', async () => {
  const tutor = await mount('<suan-pan-tutor expression="36 + 75"></suan-pan-tutor>');
  tutor.step = tutor.solution.steps.length;
  await tutor.updateComplete;
  expect(tutor.abacus.value).toBe('111');
});

test('a course opens its first unit', async () => {
  const course = await mount('<suan-pan-course></suan-pan-course>');
  course.next();
  await course.updateComplete;
  expect([course.unit, course.phase]).toEqual(['set-1-4', 'watch']);
});

test('a trainer asks its question', async () => {
  const trainer = await mount('<suan-pan-trainer problems="36 + 75"></suan-pan-trainer>');
  expect([trainer.problem.answer, trainer.abacus.value]).toEqual(['111', '0']);
});
