import type { Meta } from '@storybook/web-components-vite';
import questions from './examples/trainer-questions.html?raw';
import { example } from './support/example.js';
import { playground } from './support/playground.js';

/**
 * `<suan-pan-trainer>` is a practice app in one tag: a free calculator, and exercises that grow with the
 * score. Every example here works on any page after `import 'suan-pan/trainer'`.
 */
const meta: Meta = {
  title: 'Trainer',
  component: 'suan-pan-trainer',
  argTypes: {
    columns: { control: { min: 1, max: 100 } },
    level: { control: { min: 1, max: 15 } },
  },
};
export default meta;

const trainer = (settings = {}) => playground('suan-pan-trainer', { 'show-digits': true, ...settings });

/** Make the frame show the answer. Five right answers without help are a level. */
export const Playground = trainer({ mode: 'exercise' });

/** The default mode: free beads with a live total, and a field that works any expression on them. */
export const Calculator = trainer();

/** With a `seed`, a whole class gets the same problems. Go wrong on purpose here, and press Hint. */
export const Seeded = {
  ...trainer({ mode: 'exercise', level: 5, seed: 'week 12' }),
  name: 'The same for all',
};

/** From level 10 come products, quotients and roots. A lit column shows where a dividend starts. */
export const Quotients = trainer({ mode: 'exercise', level: 12, frame: '1/4' });

/** `problems` asks your own questions in order, and events give the page each result. */
export const Questions = { ...example(questions), name: 'Your own questions' };

/** With a `storage-key`, the mode, level, score and problem survive a reload. */
export const Saved = {
  ...trainer({ mode: 'exercise', 'storage-key': 'suan-pan-story' }),
  name: 'Saved progress',
};
