import type { Meta } from '@storybook/web-components-vite';
import { html } from 'lit';
import homework from './examples/homework.html?raw';
import { example } from './support/example.js';
import { playground } from './support/playground.js';

/**
 * `<suan-pan-worksheet>` is a sheet to print. No code is needed here: open Playground in the sidebar, change the
 * controls, and press Print. On your own page it works after `import 'suan-pan/worksheet'`.
 */
const meta: Meta = {
  title: 'Print/Worksheet',
  component: 'suan-pan-worksheet',
  argTypes: {
    minus: { control: { type: 'number', min: 0 } },
    copies: { control: { min: 1, max: 60 } },
  },
  decorators: [
    (story, { viewMode }) =>
      html`${viewMode === 'story' ? html`<p class="no-print"><button @click=${() => print()}>Print</button></p>` : ''}
        <div class="sheets">${story()}</div>`,
  ],
};
export default meta;

const sheet = (settings = {}) => playground('suan-pan-worksheet', { answers: 'page', ...settings });

/** Choose the rules from `earth heaven five ten mixed`. Change the seed for other sums of the same kind. */
export const Playground = sheet({ heading: 'Small friends', rules: 'five', seed: 'week 12' });

/** Tags in a row share a page, a name line and a key. */
export const Homework = example(homework);

/** `copies` gives each pupil a different sheet, and you all the keys. */
export const ClassSet = { ...sheet({ copies: 3, count: 5, seed: '3B' }), name: 'A class set' };

/** A `grade` is a whole paper, with its time and pass mark. Leave the other problem controls as they are. */
export const Graded = { ...sheet({ grade: 'kyu-7', seed: 'spring' }), name: 'A graded paper' };

/** `decimals` puts a point in every row, and with `negative` some answers are below zero. */
export const Money = sheet({ digits: '4', decimals: 2, negative: true, seed: 'shop' });

/** `exam-3` to `exam-1` have decimals and rounding, as the real papers do. */
export const Examination = sheet({ grade: 'exam-3', seed: 'spring' });

/** Paste your own questions into `problems`. */
export const Own = {
  ...sheet({ problems: '36 + 75 − 18; 48 + 27; 12 × 4; 96 ÷ 8' }),
  name: 'Your own questions',
};
