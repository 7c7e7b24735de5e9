import type { Meta } from '@storybook/web-components-vite';
import activePlaces from './examples/active-places.html?raw';
import decimals from './examples/decimals.html?raw';
import events from './examples/events.html?raw';
import forms from './examples/forms.html?raw';
import frames from './examples/frames.html?raw';
import hex from './examples/hex.html?raw';
import language from './examples/language.html?raw';
import lesson from './examples/lesson.html?raw';
import moves from './examples/moves.html?raw';
import readouts from './examples/readouts.html?raw';
import required from './examples/required.html?raw';
import threeFive from './examples/three-five.html?raw';
import { example } from './support/example.js';
import { playground } from './support/playground.js';

/**
 * `<suan-pan>` is the Chinese abacus as an HTML tag. A bead counts when it is at the beam: five for a heaven
 * bead above it, one for an earth bead below. Every example here works on any page
 * after `import 'suan-pan'`.
 */
const meta: Meta = {
  title: 'Add a control/Abacus',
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
 * A `3/5` frame has a third heaven bead, where a `2/5` would have to suspend one. It does whatever a `2/5`
 * does, hex and traditional division included.
 */
export const ThreeFive = { ...example(threeFive), name: 'The 3/5 frame' };

/**
 * Readouts help a beginner: the total, each column's digit, and each column's place. Take them away one by
 * one as the learner improves. Places follow the page's `lang`, which you can switch in the toolbar.
 */
export const Readouts = example(readouts);

/**
 * `active-places="0 1"` leaves the learner only the ones and the tens. Make 2547, and then try to change
 * the hundreds, or to clear the frame.
 */
export const ActivePlaces = { ...example(activePlaces), name: 'Active places' };

/**
 * `registerLocale()` adds a language. It applies only under its own `lang`, so the first abacus is in
 * Esperanto and the second follows the page. A message that you leave out is English.
 */
export const Language = { ...example(language), name: 'Your own language' };

/**
 * It is a form control: a `<label>` names it, and it submits, resets and validates like an `<input>`. This
 * one refuses an odd number. Or type 1200, which does not fit, and press Enter: nothing is sent.
 */
export const Forms = example(forms);

/** With `required`, zero counts as no answer. Press Book before you move a bead, and again after. */
export const Required = example(required);

/**
 * Each finished gesture or key press fires `input` and then `change`. Read the number from
 * `event.target.value`, and how it came about from `event.detail`. A program's own writes fire nothing.
 * In TypeScript, both have their types without a cast.
 */
export const Events = example(events);

/**
 * `highlight` points out moves, and `move()` makes one and waits for the beads to rest. Here they add 4 to
 * 3, for which there are too few earth beads: bring down five, then take away one.
 */
export const Moves = example(moves);

/**
 * A whole lesson: ask for a number, check `validity`, and compare `value`. For 8, bring one
 * heaven bead and three earth beads to the beam.
 */
export const Lesson = { ...example(lesson), name: 'Show me 804' };
