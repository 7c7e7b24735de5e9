/** The default materials, each named as its CSS property is. */
export const COLORS = {
  frame: '#5b2015',
  metal: '#cfa54a',
  background: '#f3e9d6',
  rod: '#c2a165',
  bead: '#d2934a',
  counted: '#c2341f',
  accent: '#1f74d6',
  highlight: '#ffd75e80',
} as const;

export type Material = keyof typeof COLORS;

/** With no gloss to shape them, the beads that do not count are pale, so that those which do stand out. */
export const FLAT_COLORS = {
  ...COLORS,
  frame: '#5b2c1c',
  metal: '#fbf3e4',
  background: '#fbf3e4',
  rod: '#cdb083',
  bead: '#e6cda4',
} as const;

/** A soroban's frame is ebony, with no brass. */
export const EBONY = '#231e1c';

/** The diamond at the unit column. Any lighter, and Chromium's forced dark mode would turn it as dark as the beam. */
export const IVORY = '#dcc9a8';

/** As Montessori schools colour them: units green, tens blue and hundreds red. */
const PLACE_COLORS = ['#1e8e4e', '#2263c4', '#c9302c'];

/** Under place colours, a bead that does not count has this share of this colour mixed in. */
export const UNCOUNTED_TINT = { color: '#fbf5e9', share: 0.66 } as const;

/** The colours that a `place-colors` setting stands for, from the unit column leftward. Off, it has none. */
export function paletteOf(placeColors: boolean | string): readonly string[] {
  if (typeof placeColors === 'boolean') return placeColors ? PLACE_COLORS : [];
  return splitCssList(placeColors);
}

/** The palette repeats, on both sides of the unit column. */
export function colorOfPlace(palette: readonly string[], place: number): string | undefined {
  return palette.at(place % palette.length);
}

/** Parts a list of CSS values at its spaces and commas, but not at those inside brackets. */
export function splitCssList(list: string): string[] {
  const values = [''];
  let depth = 0;
  for (const character of list) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (depth === 0 && /[\s,]/.test(character)) values.push('');
    else values[values.length - 1] += character;
  }
  return values.filter(Boolean);
}
