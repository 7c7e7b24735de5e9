import type { Meta } from '@storybook/web-components-vite';
import decimals from './examples/decimals.html?raw';
import events from './examples/events.html?raw';
import forms from './examples/forms.html?raw';
import frames from './examples/frames.html?raw';
import hex from './examples/hex.html?raw';
import lesson from './examples/lesson.html?raw';
import moves from './examples/moves.html?raw';
import readouts from './examples/readouts.html?raw';
import themes from './examples/themes.html?raw';
import { example } from './support/example.js';
import { playground } from './support/playground.js';

/**
 * `<suan-pan>` is the Chinese abacus as an HTML tag. A bead counts when it is at the beam: five for a heaven
 * bead above it, one for an earth bead below. Every example here is plain HTML that works on any page
 * after `import 'suan-pan'`.
 */
const meta: Meta = {
  title: 'Abacus',
  component: 'suan-pan',
  argTypes: {
    columns: { control: { min: 1, max: 100 } },
    decimals: { control: { min: 0, max: 99 } },
  },
};
export default meta;

/**
 * A bead counts when it is at the beam: five above it, one below. Tap or drag the beads, Tab to the abacus
 * and type a number, or double-click the beam to clear.
 */
export const Playground = playground('suan-pan', { value: '804', 'show-value': true });

/**
 * Two fives and five ones make 15, so a column holds any hex digit. `value` is for programs and stays
 * decimal; `digits` is the number in the frame's base, so bind a text box to that.
 */
export const Hex = example(hex);

/**
 * `decimals` puts columns to the right of the unit column, which has the diamond on the beam. The value is
 * exact text, never a float, however many columns there are.
 */
export const Decimals = example(decimals);

/**
 * `frame` gives the heaven and earth beads on a column. A decimal digit needs only one and four; the spare
 * beads of the older frames let a column hold more than 9 in the middle of a calculation.
 */
export const Frames = example(frames);

/**
 * Readouts help a beginner: the total, each column's digit, and each column's place. Take them away one by
 * one as the learner improves. Places follow the page's `lang`, which you can switch in the toolbar.
 */
export const Readouts = example(readouts);

/**
 * The `--suan-pan-*` properties set the materials, and `::part()` reaches the rest. Beads also have the
 * part names `heaven`, `earth` and `counted`.
 */
export const Themes = example(themes);

/**
 * It is a form control: a `<label>` names it, and it submits, resets and validates like an `<input>`. This
 * one refuses an order of nothing, so clear it and try to submit.
 */
export const Forms = example(forms);

/**
 * Each finished gesture or key press fires `input` and then `change`. Read the number from
 * `event.target.value`, and how it came about from `event.detail`. A program's own writes fire nothing.
 */
export const Events = example(events);

/**
 * `highlight` points out moves, and `move()` makes one and waits for the beads to rest. Here they add 4 to
 * 3, for which there are too few earth beads: bring down five, then take away one.
 */
export const Moves = example(moves);

/**
 * A whole lesson in ten lines: ask for a number, listen for `change`, and compare `value`. For 8, bring one
 * heaven bead and three earth beads to the beam.
 */
export const Lesson = { ...example(lesson), name: 'Show me 804' };
