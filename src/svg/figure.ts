import { DEFAULT_COLUMN_PIXELS, DIGITS_ROW, PLACES_ROW, type Row } from '../geometry/proportions.js';
import { abacusMessages } from '../locales/abacus.js';
import { worth } from '../model/column.js';
import { digitsIn } from '../model/exact.js';
import { placeOf, unitColumn } from '../model/frame.js';
import { RADIX } from '../model/settings.js';
import { readDigits } from '../model/value.js';
import { drawBackdrop } from './backdrop.js';
import { drawBeads } from './beads.js';
import { COLUMN, Layout } from './layout.js';
import { readFigure, type Figure, type FigureOptions } from './options.js';
import { element, escape, round } from './xml.js';

/** How far below the middle of its line a digit stands, as a share of its size. */
const BASELINE = 0.36;

/** A line drawing has no wide rim and no shadow, so its text moves up toward the rods. */
const LINE_LIFT = 32;

/** The width of the line between two numbers. */
const DIVIDER = 4;

/** How to write the rows under a frame that holds two numbers. `readoutsOf()` in explain/ makes and describes it. */
interface Readouts {
  readonly places: readonly number[];
  readonly points: readonly number[];
  readonly split?: number;
  withMarks(digit: string, column: number): string;
}

export function drawFigure(options: FigureOptions, readouts?: Readouts): string {
  const figure = readFigure(options);
  const { frame, look, colors, showDigits, showPlaces } = figure;
  const layout = new Layout(frame);
  const heightOf = ({ size, lineHeight }: Row): number => size * lineHeight * COLUMN;
  const placesTop = layout.height + (showDigits ? heightOf(DIGITS_ROW) : 0);
  const height = placesTop + (showPlaces ? heightOf(PLACES_ROW) : 0);
  const { width } = layout;
  const { id, markup } = drawBackdrop(figure, layout);
  const name = nameOf(figure);
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${round(height)}`,
      width: (width * DEFAULT_COLUMN_PIXELS) / COLUMN,
      height: (height * DEFAULT_COLUMN_PIXELS) / COLUMN,
      role: 'img',
      'aria-label': escape(name.text),
      lang: name.lang && escape(name.lang),
    },
    (look === 'line' ? element('rect', { width, height, fill: colors.background }) : '') +
      markup +
      drawBeads(figure, layout, id) +
      (showDigits ? digitsRow(figure, layout, readouts) : '') +
      (showPlaces ? placesRow(figure, layout, placesTop, readouts) : '') +
      (readouts?.split !== undefined && height > layout.height
        ? divider(figure, layout, readouts.split, height)
        : ''),
  );
}

function nameOf({ frame, label, lang, showBeads }: Figure): { text: string; lang?: string } {
  if (label) return { text: label };
  const words = abacusMessages.in(lang);
  const name = words.say('name');
  const value = words.number(readDigits(frame), { base: frame.base });
  return {
    text: showBeads === 'none' ? name : words.say('nameWithValue', { name, value }),
    lang: words.langOf('name'),
  };
}

function digitsRow(figure: Figure, layout: Layout, readouts?: Readouts): string {
  const { beads, base, decimals } = figure.frame;
  const words = abacusMessages.in(figure.lang);
  const digits = beads.map((column, index) => {
    const digit = words.number(digitsIn(worth(column), base), { base });
    // More than a digit must not be read as part of its neighbours.
    return text(
      layout.middleOf(index),
      readouts?.withMarks(digit, index) ?? digit,
      worth(column) >= RADIX[base],
    );
  });
  const mark = base === 'hex' ? '.' : words.decimalMark;
  const points = readouts?.points ?? (decimals > 0 ? [unitColumn(figure.frame)] : []);
  const marks = points.map((column) => text(layout.middleOf(column + 0.5), mark));
  return textRow([...digits, ...marks], DIGITS_ROW, layout.height, figure, { 'font-weight': 'bold' });
}

function placesRow(figure: Figure, layout: Layout, top: number, readouts?: Readouts): string {
  const { frame, lang } = figure;
  const words = abacusMessages.in(lang);
  const places = readouts?.places ?? frame.beads.map((_, index) => placeOf(frame, index));
  const labels = places.map((place, index) =>
    text(layout.middleOf(index), words.say('shortPlace', { place, base: frame.base })),
  );
  // On a right-to-left page, .1 would be drawn as 1.
  return textRow(labels, PLACES_ROW, top, figure, { direction: 'ltr' });
}

/** The line between two numbers, through the rows under the frame. */
function divider(figure: Figure, layout: Layout, column: number, bottom: number): string {
  const [x, y] = [layout.middleOf(column + 0.5) - DIVIDER / 2, layout.height - liftOf(figure)];
  return element('rect', { x, y, width: DIVIDER, height: bottom - layout.height, fill: inkOf(figure) });
}

/** On wood the text has the page's colour, or in a file, black. */
function inkOf({ look, colors }: Figure): string {
  return look === 'line' ? colors.frame : 'currentColor';
}

function liftOf({ look }: Figure): number {
  return look === 'line' ? LINE_LIFT : 0;
}

function text(x: number, content: string, isUnderlined = false): string {
  return `<text x="${round(x)}"${isUnderlined ? ' text-decoration="underline"' : ''}>${escape(content)}</text>`;
}

function textRow(
  texts: string[],
  { size, lineHeight }: Row,
  top: number,
  figure: Figure,
  extra: Record<string, string>,
): string {
  const baseline = top + size * COLUMN * (lineHeight / 2 + BASELINE) - liftOf(figure);
  const attributes = {
    transform: `translate(0 ${Math.round(baseline)})`,
    fill: inkOf(figure),
    'font-family': 'sans-serif',
    'font-size': size * COLUMN,
    ...extra,
    'text-anchor': 'middle',
  };
  return element('g', attributes, texts.join(''));
}
