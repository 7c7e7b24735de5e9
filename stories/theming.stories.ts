import type { Meta } from '@storybook/web-components-vite';
import brand from './examples/brand.html?raw';
import fit from './examples/fit.html?raw';
import placeColors from './examples/place-colors.html?raw';
import placeParts from './examples/place-parts.html?raw';
import themes from './examples/themes.html?raw';
import lessonBrand from './examples/trainer-brand.html?raw';
import { example } from './support/example.js';

/** Colours are CSS properties, which you can set on a tag or on any ancestor. `::part()` reaches the rest. */
const meta: Meta = { title: 'Add a control/Theming' };
export default meta;

/**
 * `look="flat"` has no gloss, grain or shadow, so each colour is exactly the one that you give.
 * `light-dark()` gives one for a light page and one for a dark page.
 */
export const Brand = { ...example(brand), name: 'In your brand' };

/** The course, the tutor, the trainer and the drill take four more properties: the surface, the card, the main button and the corners. */
export const LessonBrand = { ...example(lessonBrand), name: 'A lesson in your brand' };

/**
 * The `--suan-pan-*` properties set the materials, and `::part()` reaches the rest. Beads also have the
 * part names `heaven`, `earth` and `counted`.
 */
export const Themes = example(themes);

/**
 * `place-colors` makes the ones green, the tens blue and the hundreds red, and then repeats. It also takes
 * your own colours, from the unit column leftward. Beads that do not count are paler.
 */
export const PlaceColors = { ...example(placeColors), name: 'Place colours' };

/**
 * A column and its beads have the part name of their place: `place-0` is the unit column, `place-1` the
 * tens and `place--1` the tenths.
 */
export const PlaceParts = { ...example(placeParts), name: 'Place parts' };

/**
 * `fit="contain"` gives the largest abacus that fits its box, in width and height. Drag the corner of this
 * box. In full screen an abacus fits without being told to.
 */
export const Fit = { ...example(fit), name: 'Fit and full screen' };
