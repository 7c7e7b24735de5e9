import { expect } from '@open-wc/testing';
import '../../../src/course.js';
import { randomFrom } from '../../../src/problems/random.js';
import {
  beadsIn,
  columnsOf,
  drawn,
  listen,
  mount,
  noticeOf,
  part,
  slidersOf,
  worths,
} from '../support/abacus.js';
import { pass, useFakeClock } from '../support/clock.js';
import { flagsOf } from '../support/form.js';
import { find } from '../support/lesson.js';
import { below, heard, middleOf, mouse, press, touch } from '../support/person.js';

const SEEDS = ['rosewood', 'brass', 'bamboo'];
const ACTIONS = 700;
const COURSE_ACTIONS = 150;

const KEYS =
  `0 1 5 8 9 a f . , - Backspace Enter ArrowLeft ArrowRight Home End ArrowUp ArrowDown Shift+ArrowUp
  Shift+ArrowDown PageUp PageDown Delete Shift+Delete Control+z Control+Shift+z Control+y
  Control+a Control+x Control+v Control+End Escape`.split(/\s+/);
const NUMBERS = [0, 7, 15, 804, '1,665', '2.5', '0x1.8', 'FF', 10n ** 9n, '0.1', 'junk', -1, null];
const SETTINGS = {
  base: ['decimal', 'hex', 'octal'],
  frame: ['2/5', '2/5', '1/5', '1/4', '3/5'],
  columns: [1, 3, 4, 5, 6, 0],
  decimals: [0, 0, 1, 2, 9],
  showDigits: [false, true],
  required: [false, true],
  fit: ['none', 'none', 'contain'],
  placeColors: [false, true, 'teal gold'],
};
/** These have an action of their own, because a rare change would leave the user locked out for most of a run. */
const RESTRICTIONS = [
  ...Array(6).fill({}),
  { readOnly: true },
  { activePlaces: '0 1' },
  { activePlaces: '-1 2' },
  { activePlaces: '' },
];

/** What the page does. Every other action is the user's, but for a drag that the page interrupts. */
const BY_PAGE = ['write', 'arrange', 'set', 'restrict', 'command', 'reset', 'move', 'drag and change'];

/** The actions that can leave typing refused. */
const TYPING = ['key', 'another key', 'a third key', 'drag and change'];

function actionsFor(abacus, random) {
  const pick = (list) => list[random(list.length)];
  const anyBead = () => middleOf(pick(beadsIn(pick(columnsOf(abacus)), pick(['heaven', 'earth']))));
  const nearby = (point) => below(point, random(120) - 60);
  const changes = {
    write: () => (abacus[pick(['value', 'digits'])] = pick(NUMBERS)),
    arrange: () =>
      (abacus.beads = abacus.beads.map(() => ({ heaven: random(2) && random(4), earth: random(6) }))),
    set() {
      const name = pick(Object.keys(SETTINGS));
      abacus[name] = pick(SETTINGS[name]);
    },
    restrict: () => Object.assign(abacus, { readOnly: false, activePlaces: null }, pick(RESTRICTIONS)),
    command: () => abacus[pick(['undo', 'redo', 'clear'])](),
    reset: () => abacus.form.reset(),
    move: () => abacus.move({ column: random(4), rack: pick(['heaven', 'earth']), to: random(4) }),
  };
  const key = () => (abacus.focus(), press(pick(KEYS)));
  const tap = () => mouse.click(anyBead());
  async function drag(interrupt) {
    const start = anyBead();
    await mouse.down(start);
    await mouse.move(nearby(start));
    await interrupt?.();
    await mouse.up();
  }
  async function fingers(end) {
    const starts = [anyBead(), anyBead()];
    for (const [id, start] of starts.entries()) await touch.down(id, start);
    for (const [id, start] of starts.entries()) await touch.move(id, nearby(start));
    await end();
  }
  return Object.entries({
    ...changes,
    key,
    'another key': key,
    'a third key': key,
    tap,
    'another tap': tap,
    'a third tap': tap,
    'tap the beam': () => mouse.click(part(abacus, 'beam')),
    drag,
    'drag and escape': () => drag(() => press('Escape')),
    'drag and change': () => drag(pick([key, ...Object.values(changes)])),
    'two fingers': () => fingers(() => touch.up(0).then(() => touch.up(1))),
    'two fingers cancelled': () => fingers(touch.cancel),
  });
}

/** Whether beads show a decimal text, by cross-multiplying, and so with none of the product's own code. */
function show(beads, text, { base, decimals }) {
  const radix = base === 'hex' ? 16n : 10n;
  const units = worths(beads).reduce((sum, worth) => sum * radix + BigInt(worth), 0n);
  const [whole, fraction = ''] = text.split('.');
  return units * 10n ** BigInt(fraction.length) === BigInt(whole + fraction) * radix ** BigInt(decimals);
}

function lockedBeads({ beads, decimals, activePlaces }) {
  const active = activePlaces?.split(' ');
  return beads.filter((_, index) => active?.includes(`${beads.length - 1 - decimals - index}`) === false);
}

/**
 * Whether the user's typing stands refused. An unreadable write sets `badInput` too, but its message is for
 * the form alone, and is never the notice. Digits that may yet lead to the locked ones have no notice so far.
 */
const isRefused = (abacus) =>
  abacus.validity.badInput &&
  (noticeOf(abacus)?.textContent === abacus.validationMessage || abacus.validationMessage.includes('locked'));

async function expectAgreement(abacus, where) {
  const { beads, value, digits, readOnly } = abacus;
  const notice = noticeOf(abacus)?.textContent;
  expect(drawn(abacus), where).to.eql(beads);
  expect(new FormData(abacus.form).get('number'), where).to.equal(isRefused(abacus) ? '' : value);
  expect(flagsOf(abacus).includes('valueMissing'), where).to.equal(abacus.required && value === '0');
  if (notice && !readOnly) expect(abacus.form.matches(':invalid'), where).to.equal(true);
  // A value that does not fit leaves the frame cleared, under a notice.
  expect(show(beads, value, abacus) || (Boolean(notice) && show(beads, '0', abacus)), where).to.equal(true);

  const nodes = await heard();
  const sliders = nodes.filter(({ role }) => role === 'slider').map((slider) => slider.value);
  expect(sliders, where).to.eql(readOnly ? [] : worths(beads));
  const texts = slidersOf(abacus).map((slider) =>
    parseInt(slider.ariaValueText, abacus.base === 'hex' ? 16 : 10),
  );
  expect(texts, where).to.eql(sliders);
  const summary = readOnly ? `Abacus: ${notice ?? digits}` : (notice ?? `Total ${digits}`);
  expect(
    nodes.map(({ name }) => name),
    where,
  ).to.include(summary);
}

describe('a monkey', () => {
  for (const seed of SEEDS) {
    it(`with the seed “${seed}” never gets the beads, value, form and screen reader to disagree`, async () => {
      const abacus = await mount(
        '<form onsubmit="return false"><suan-pan name="number" value="42" columns="4" style="height: 480px"></suan-pan></form>',
      );
      const events = listen(abacus, 'change');
      const random = randomFrom(seed);
      const actions = actionsFor(abacus, random);
      let refusals = 0;
      for (let count = 0; count < ACTIONS; count++) {
        const [name, act] = actions[random(actions.length)];
        const where = `after action ${count}, ${name}`;
        const before = { locked: lockedBeads(abacus), value: abacus.value, isRefused: isRefused(abacus) };
        await act();
        await abacus.updateComplete;
        await expectAgreement(abacus, where);
        if (!BY_PAGE.includes(name)) expect(lockedBeads(abacus), where).to.eql(before.locked);
        if (isRefused(abacus)) {
          refusals++;
          expect(
            TYPING.includes(name) || (before.isRefused && abacus.value === before.value),
            where,
          ).to.equal(true);
        }
      }
      expect(events.length, 'gestures and keys that moved beads').to.be.above(ACTIONS / 10);
      expect(refusals, 'actions that left typing refused').to.be.above(0);
    });
  }
});

/** A pupil who presses anything, and a page that changes its mind. Buttons are clicked by script, for speed. */
function courseActionsFor(course, random) {
  const pick = (list) => list[random(list.length)];
  const click = (selector) => pick([...course.shadowRoot.querySelectorAll(selector)])?.click();
  const key = (name) => (find(course, '.keypad input') ?? course.abacus).focus() ?? press(name);
  return Object.entries({
    'any button': () => click('button'),
    'the main button': () => click('.primary'),
    skip: () => find(course, 'button:has(.skip)')?.click(),
    key: () => key(pick(['3', 'Shift+ArrowUp', 'Shift+ArrowDown', 'PageDown', 'Control+z', 'Enter'])),
    'answer rightly': async () => {
      const { problem, phase } = course;
      if (!problem || phase === 'watch') return course.next();
      if (find(course, '.keypad')) return course.submit(problem.answer);
      for (const digit of problem.answer) await key(digit);
      course.submit();
    },
    wait: () => pass(random(3000)),
    open: () => (course.unit = pick(course.units).id),
    'change the frame': () => (course.frame = pick(SETTINGS.frame)),
  });
}

describe('a monkey in the course', () => {
  useFakeClock();
  afterEach(() => localStorage.removeItem('monkey'));

  it('always has a sentence and a button, is never marked falsely, and loses no progress', async () => {
    const markup = '<suan-pan-course storage-key="monkey"></suan-pan-course>';
    const course = await mount(markup, 'suan-pan-course');
    const marks = [];
    course.addEventListener('course-answer', ({ detail: { problem, correct } }) => {
      const isOnBeads = !find(course, '.keypad');
      marks.push({ correct, isFalse: correct && isOnBeads && course.abacus.value !== problem.answer });
    });
    const begunIn = ({ units }) => units.filter(({ state }) => state !== 'new').map(({ id }) => id);
    const random = randomFrom(SEEDS[0]);
    const actions = courseActionsFor(course, random);
    for (let count = 0; count < COURSE_ACTIONS; count++) {
      const [name, act] = actions[random(actions.length)];
      const begun = begunIn(course);
      await act();
      await course.updateComplete;
      const where = `after action ${count}, ${name}, at ${course.unit} ${course.problem?.text}`;
      expect(find(course, '[data-say=advice]').textContent.trim(), where).not.to.equal('');
      expect(find(course, '.lesson').textContent, where).not.to.match(/undefined|NaN|\[object/);
      expect(find(course, '.foot .primary, .today > button') !== null, where).to.equal(true);
      expect(marks.at(-1)?.isFalse, where).not.to.equal(true);
      expect(begunIn(course), where).to.include.members(begun);
    }
    expect(marks.filter(({ correct }) => correct).length, 'right answers').to.be.above(0);
    expect(begunIn(await mount(markup, 'suan-pan-course'))).to.eql(begunIn(course));
  });
});
