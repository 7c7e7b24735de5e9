import type { Meta } from '@storybook/web-components-vite';
import { PATH } from '../src/sessions/course/path.js';
import events from './examples/course-events.html?raw';
import { example } from './support/example.js';
import { playground } from './support/playground.js';

/**
 * `<suan-pan-course>` takes a pupil with no teacher from the first bead to any sum, in ten minutes a day.
 * Every example here works on any page after `import 'suan-pan/course'`.
 */
const meta: Meta = {
  title: 'Teach/Course',
  component: 'suan-pan-course',
  argTypes: {
    unit: { control: { type: 'select' }, options: ['', ...PATH.map(({ id }) => id)] },
  },
};
export default meta;

const course = (settings = {}) => playground('suan-pan-course', settings);

/** Press Start, or open any unit. With a `storage-key`, progress is still there tomorrow. */
export const Playground = course();

/** One column, a hand, and one sentence at a time. For a child who cannot read yet, add `read-aloud`. */
export const FirstMinute = { ...course({ unit: 'set-1-4' }), name: 'The first minute' };

/** Watch, then work with help, then alone. Add the five and stop there, and Check says what is left to do. */
export const Complement = { ...course({ unit: 'add-five-4', frame: '1/4' }), name: 'A complement' };

/** Beads are shown and hidden, and then rows are flashed. The » at the top goes straight to them. */
export const InTheHead = { ...course({ unit: 'head-direct' }), name: 'In the head' };

/** `course-answer` reports each answer, and `course-unit` each unit that is started or mastered. */
export const Events = example(events);
