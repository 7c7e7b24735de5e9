import type { Meta } from '@storybook/web-components-vite';
import form from './examples/drill-form.html?raw';
import { example } from './support/example.js';
import { playground } from './support/playground.js';

/**
 * `<suan-pan-drill>` is a set of problems on screen: in columns, flashed or read aloud, as practice or as a test.
 * Every example here works on any page after `import 'suan-pan/drill'`.
 */
const meta: Meta = {
  title: 'Practise and test/Drill',
  component: 'suan-pan-drill',
  argTypes: {
    minus: { control: { type: 'number', min: 0 } },
    'time-limit': { control: { type: 'number', min: 0 } },
  },
};
export default meta;

const drill = (settings = {}) => playground('suan-pan-drill', settings);

/** Work each row on the beads, and press Answer. Go wrong on purpose, and it tells you in which row. */
export const Playground = drill({ rules: 'five', rows: 4, count: 5 });

/** Add the rows in your head. `interval` is the milliseconds for each. */
export const Flash = {
  ...drill({ present: 'flash', 'answer-by': 'keypad', digits: '1', minus: 0 }),
  name: 'Flash anzan',
};

/** With `kind="read"`, the beads flash. */
export const FlashBeads = {
  ...drill({ present: 'flash', kind: 'read', frame: '1/4' }),
  name: 'Flashed beads',
};

/** The rows are read aloud in the page's language, if this device has a voice for it. */
export const Listening = drill({ present: 'speak', rows: 3, count: 5 });

/** A `grade` has its paper, time and pass mark. The keypad suits a pupil with a real abacus on the desk. */
export const Graded = {
  ...drill({ grade: 'kyu-9', test: true, 'answer-by': 'keypad' }),
  name: 'A graded test',
};

/** The points line up, and the keypad gains a point and a minus. */
export const Decimals = {
  ...drill({ decimals: 2, digits: '3', negative: true, 'answer-by': 'keypad' }),
  name: 'Decimals and negative answers',
};

/** `exam-3` to `exam-1` have the make-up of the real papers. No examiner has checked them. */
export const Exam = {
  ...drill({ grade: 'exam-3', test: true, 'answer-by': 'keypad' }),
  name: 'An examination paper',
};

/** For a projector. Press Start, and then Space or a presenter's remote reveals each answer and goes on. */
export const ForAClass = {
  ...drill({ 'answer-by': 'class', present: 'flash', digits: '1', rows: 4 }),
  name: 'For a class',
};

/** With a `name`, a form sends the results, and cannot be sent before the end. */
export const Homework = { ...example(form), name: 'Handing in by form' };
