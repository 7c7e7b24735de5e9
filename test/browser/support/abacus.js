// What a person can see of an abacus, and what a page can hear from it.
import { fixtureSync } from '@open-wc/testing';
import '../../../src/index.js';
import { mouse } from './person.js';

/** Mounts markup, and gives its first element of a tag. Beads jump, unless a test sets a duration. */
export async function mount(markup, tag = 'suan-pan') {
  const page = fixtureSync(`<div>${markup}</div>`);
  page.style.setProperty('--suan-pan-duration', '0s');
  await Promise.all([...page.querySelectorAll('*')].map((element) => element.updateComplete));
  return page.querySelector(tag);
}

export const part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);

export const columnsOf = (abacus) => [...abacus.shadowRoot.querySelectorAll('abacus-column')];

export const slidersOf = (abacus) => [...abacus.shadowRoot.querySelectorAll('input')];

export const noticeOf = (abacus) => abacus.shadowRoot.querySelector('.notice');

/** The beads of a rack, from the beam outward. */
export function beadsIn(column, rack) {
  const beads = [...column.shadowRoot.querySelectorAll(`abacus-bead[rack="${rack}"]`)];
  return rack === 'heaven' ? beads.reverse() : beads;
}

/** A negative index counts from the right. */
export const bead = (abacus, index, rack, number) => beadsIn(columnsOf(abacus).at(index), rack)[number];

export const tap = (abacus, ...which) => mouse.click(bead(abacus, ...which));

/** How far each bead of a rack is from where it counts, in pixels on an upright abacus. */
export function slack(abacus, index, rack) {
  const beam = part(abacus, 'beam').getBoundingClientRect();
  return beadsIn(columnsOf(abacus).at(index), rack).map((each, number) => {
    const { top, bottom, height } = each.getBoundingClientRect();
    return (rack === 'earth' ? top - beam.bottom : beam.top - bottom) - number * height;
  });
}

/** The arrangement as the eye reads it: from where the beads are on the screen, and from nothing else. */
export function drawn(abacus) {
  return columnsOf(abacus).map((_, index) => {
    const { height } = bead(abacus, index, 'earth', 0).getBoundingClientRect();
    const worthOf = (pixels) => (Math.abs(pixels) < 1.5 ? 1 : pixels < 0.7 * height ? 2 : 0);
    const count = (rack) => slack(abacus, index, rack).reduce((sum, pixels) => sum + worthOf(pixels), 0);
    return { heaven: count('heaven'), earth: count('earth') };
  });
}

export const worths = (beads) => beads.map(({ heaven, earth }) => 5 * heaven + earth);

/** Collects events of these types, as they arrive. */
export function listen(target, ...types) {
  const events = [];
  for (const type of types) target.addEventListener(type, (event) => events.push(event));
  return events;
}

/** The console's warnings during the current test. */
export const warnings = [];

const { warn } = console;
beforeEach(() => {
  warnings.length = 0;
  console.warn = (message) => warnings.push(message);
});
afterEach(() => {
  console.warn = warn;
});
