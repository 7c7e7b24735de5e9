import { aTimeout, expect, nextFrame } from '@open-wc/testing';
import '../../../src/course.js';
import '../../../src/drill.js';
import { writeHomework } from '../../../src/homework/index.js';
import '../../../src/school.js';
import { buttonOf, find } from '../support/lesson.js';
import { bead, beadsIn, part } from '../support/abacus.js';
import { devTools, middleOf } from '../support/person.js';
import { watchBackground } from '../support/background.js';

/** One element that stays alive fails the test, so a lesson, which has much to draw, needs only a few rounds of its cases. */
const CYCLES = { 'abacus-column': 1000, 'suan-pan': 1000, 'suan-pan-school': 30, other: 60 };

const HOMEWORK = await writeHomework({ problems: '1 + 2; 3 + 4', timeLimit: 60 });

/** A press that is never released. It is scripted, because a thousand real ones would take minutes. */
function hold(element) {
  const { x, y } = middleOf(element);
  const send = (type, clientY) =>
    element.dispatchEvent(
      new PointerEvent(type, { bubbles: true, composed: true, buttons: 1, clientX: x, clientY }),
    );
  send('pointerdown', y);
  send('pointermove', y - 12);
  expect(middleOf(element).y, 'what is held follows the pointer').to.be.closeTo(y - 12, 1);
}

const holdBead = (abacus) => hold(bead(abacus, -1, 'earth', 4));

/** A move of the user's, as a screen reader makes it. */
function slide({ abacus }, worth) {
  const slider = [...abacus.shadowRoot.querySelectorAll('input')].at(-1);
  slider.value = worth;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

async function openAlone(course, unit) {
  await Object.assign(course, { unit }).updateComplete;
  buttonOf(course, 'I know this').click();
  await course.updateComplete;
}

/** Gives the first match on the school's page, once it is there. */
async function shownIn(school, selector) {
  while (!find(school, `main ${selector}`)) await nextFrame();
  const element = find(school, `main ${selector}`);
  await element.updateComplete;
  return element;
}

function openPlace(school, place, selector) {
  location.replace(`#${place}`);
  return shownIn(school, selector);
}

/** For each element, its markup and the things that it may be in the middle of when it is removed. */
const CASES = {
  'abacus-column': ['', (column) => hold(beadsIn(column, 'earth')[4])],
  'suan-pan': [
    'columns="3" movable sound',
    holdBead,
    (abacus) => hold(part(abacus, 'frame')),
    (abacus) => void abacus.move({ column: 0, rack: 'earth', to: 3 }),
  ],
  'suan-pan-tutor': [
    'expression="36 + 75" columns="3"',
    (tutor) => void tutor.play(),
    (tutor) => void tutor.next(),
    async (tutor) => {
      await Object.assign(tutor, { practice: true }).updateComplete;
      slide(tutor, 9);
      holdBead(tutor.abacus);
    },
  ],
  'suan-pan-trainer': [
    'problems="1; 2" columns="3" storage-key="leaks"',
    (trainer) => holdBead(trainer.abacus),
    (trainer) => void trainer.showSolution(),
    (trainer) => {
      slide(trainer, 1);
      expect(trainer.score).to.equal(10);
    },
    async (trainer) => {
      await Object.assign(trainer, { mode: 'calculator' }).updateComplete;
      find(trainer, 'form input').value = '12 * 34';
      find(trainer, 'form').requestSubmit();
    },
  ],
  'suan-pan-course': [
    'storage-key="leaks" read-aloud',
    (course) => expect(course.phase).to.equal('map'),
    (course) => course.next(),
    async (course) => {
      await openAlone(course, 'set-1-4');
      holdBead(course.abacus);
    },
    (course) => openAlone(course, 'head-direct'),
    async (course) => {
      await openAlone(course, 'pairs-5');
      course.submit(course.problem.answer);
    },
  ],
  'suan-pan-drill': [
    'problems="1 + 2; 3 + 4" columns="3" time-limit="60" storage-key="leaks" name="results"',
    async (drill) => {
      drill.start();
      await drill.updateComplete;
      holdBead(drill.abacus);
    },
    (drill) => Object.assign(drill, { present: 'flash', answerBy: 'keypad' }).start(),
    (drill) => Object.assign(drill, { present: 'speak' }).start(),
    async (drill) => {
      drill.start();
      drill.submit('4');
      await drill.updateComplete;
      find(drill, '.actions button').click();
    },
    (drill) => (drill.start(), drill.finish()),
  ],
  'suan-pan-school': [
    'storage-key="leaks"',
    async (school) => holdBead(await shownIn(school, 'suan-pan')),
    async (school) => (await openPlace(school, 'learn', 'suan-pan-course')).next(),
    (school) => openPlace(school, 'set', '.qr'),
    // With no name, it shows a message that has a timer.
    async (school) => (await openPlace(school, 'me', 'form')).requestSubmit(),
    async (school) => (await openPlace(school, 'class', 'form')).requestSubmit(),
    async (school) => {
      const box = await openPlace(school, HOMEWORK, 'input[name=name]');
      Object.assign(box, { value: 'Mei' }).form.requestSubmit();
      (await shownIn(school, 'suan-pan-drill')).start();
    },
  ],
};

async function cycle(tag, attributes, act) {
  localStorage.clear();
  if (location.hash) history.replaceState(null, '', location.href.split('#')[0]);
  document.body.insertAdjacentHTML('afterbegin', `<${tag} ${attributes}></${tag}>`);
  const element = document.body.firstChild;
  await element.updateComplete;
  await act(element);
  await element.updateComplete;
  element.remove();
  return [element, element.abacus ?? element].map((each) => new WeakRef(each));
}

/** The listeners on the window and the document, which are all that could outlive an element. */
async function globalListeners() {
  const types = [];
  for (const expression of ['window', 'document']) {
    const { result } = await devTools('Runtime.evaluate', { expression });
    const { listeners } = await devTools('DOMDebugger.getEventListeners', { objectId: result.objectId });
    types.push(...listeners.map(({ type }) => type));
  }
  return types;
}

describe('after many cycles of mounting and removing', () => {
  const background = watchBackground('/src/');

  for (const [tag, [attributes, ...acts]] of Object.entries(CASES)) {
    it(`no <${tag}> is alive, and no listener, observer or timer is left`, async () => {
      const listeners = await globalListeners();
      const references = [];
      const cycles = CYCLES[tag] ?? CYCLES.other;
      for (let count = 0; count < cycles; count++) {
        references.push(...(await cycle(tag, attributes, acts[count % acts.length])));
      }
      await nextFrame();
      await aTimeout(0);
      expect({ timers: background.timers.size, observers: background.observers.size }).to.eql({
        timers: 0,
        observers: 0,
      });
      expect(await globalListeners()).to.eql(listeners);

      // The browser lets go of removed nodes at its next frames, and of some only at a second collection.
      for (let round = 0; round < 3; round++) {
        await nextFrame();
        await devTools('HeapProfiler.collectGarbage');
      }
      expect(references.filter((reference) => reference.deref()).length, 'elements alive').to.equal(0);
    });
  }
});
