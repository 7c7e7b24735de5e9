import { IVORY } from '../geometry/colors.js';
import {
  BRACKET,
  CORNER_RADIUS,
  FLAT,
  GROUP_MARK,
  isMarked,
  ROD_WIDTH,
  UNIT_MARK,
} from '../geometry/proportions.js';
import { placeOf, unitColumn } from '../model/frame.js';
import { FRAME_TYPES } from '../model/frame-types.js';
import { COLUMN, type Layout } from './layout.js';
import type { Figure } from './options.js';
import { element, paint, path, stop } from './xml.js';

/** The pens of the `line` look. The thinnest still copies when a column is 5 mm wide. */
export const PEN = { thin: 4, thick: 8 };

/** All that is behind the beads: the frame, the lit columns, the rods, the beam and its marks. */
export function drawFrame(figure: Figure, layout: Layout, id: string): string {
  return { wood: woodFrame, flat: flatFrame, line: lineFrame }[figure.look](figure, layout, id);
}

/** Each dash of one very wide line is a rod, so a wide figure is no longer than a narrow one. */
function rods(
  { frame }: Figure,
  layout: Layout,
  stroke: string,
  thickness: number,
  { shift = 0, opacity }: { shift?: number; opacity?: string } = {},
): string {
  const [left, length] = [layout.middleOf(0) + shift - thickness / 2, (frame.beads.length - 0.5) * COLUMN];
  return element('path', {
    d: path`M${left} ${layout.rim + layout.wellHeight / 2}h${length}`,
    stroke,
    opacity,
    'stroke-width': layout.wellHeight,
    'stroke-dasharray': `${thickness} ${COLUMN - thickness}`,
  });
}

/** Lit columns that are side by side make one box. It reaches past the well by `overlap`, above and below. */
function litColumns({ highlight }: Figure, layout: Layout, overlap = 0): string {
  const lit = new Set(highlight.map(({ column }) => column));
  const boxes = [...lit]
    .filter((column) => !lit.has(column - 1))
    .map((first) => {
      let count = 1;
      while (lit.has(first + count)) count++;
      const width = count * COLUMN;
      return path`M${layout.middleOf(first) - COLUMN / 2} ${layout.rim - overlap}h${width}v${layout.wellHeight + 2 * overlap}h${-width}z`;
    });
  return boxes.join('');
}

function marks({ frame, look }: Figure, layout: Layout, dotColor: string, unitColor: string): string {
  const y = layout.beamTop + layout.beam / 2;
  const half = (look === 'flat' ? FLAT.unitMark * COLUMN : UNIT_MARK * layout.beam) / Math.SQRT2;
  const dots = [...frame.beads.keys()]
    .filter((column) => placeOf(frame, column) !== 0 && isMarked(placeOf(frame, column), frame.base))
    .map((column) =>
      element('circle', { cx: layout.middleOf(column), cy: y, r: (GROUP_MARK * COLUMN) / 2, fill: dotColor }),
    );
  const diamond = path`M${layout.middleOf(unitColumn(frame))} ${y - half}l${half} ${half} ${-half} ${half} ${-half} ${-half}z`;
  return dots.join('') + element('path', { d: diamond, fill: unitColor });
}

const GRAIN =
  element('path', { d: 'M0 5h99v4H0', fill: '#000', opacity: '.13' }) +
  element('path', { d: 'M0 16h99v3H0', fill: '#fff', opacity: '.06' });

const SHEEN = stop('0', '#fff', '.45') + stop('1', '#210', '.2');

function woodFrame(figure: Figure, layout: Layout, id: string): string {
  const { colors, frame } = figure;
  const { width, rim, wellWidth, wellHeight, beamTop, beam } = layout;
  const height = wellHeight + 2 * rim;
  const outer = { width, height, rx: CORNER_RADIUS * COLUMN };
  const grain = paint(`${id}g`);
  const lit = litColumns(figure, layout);
  const rod = ROD_WIDTH * COLUMN;
  const band = (top: number, depth: number): string => path`M${rim} ${top}h${wellWidth}v${depth}H${rim}`;
  return [
    element(
      'pattern',
      { id: `${id}g`, width: 99, height: 23, patternUnits: 'userSpaceOnUse', patternTransform: 'rotate(-2)' },
      GRAIN,
    ),
    element('rect', { ...outer, x: 5, y: 6, width: width - 10, fill: '#210', opacity: '.2' }),
    FRAME_TYPES[frame.type].shape === 'round'
      ? brassBound(outer, figure, grain, id)
      : element('rect', { ...outer, fill: colors.frame }) + element('rect', { ...outer, fill: grain }),
    element('path', {
      d: `${band(rim, wellHeight)}z`,
      fill: colors.background,
      stroke: '#000',
      'stroke-opacity': '.3',
      'stroke-width': 5,
    }),
    lit && element('path', { d: lit, fill: colors.highlight }),
    rods(figure, layout, colors.rod, rod),
    rods(figure, layout, '#000', 3, { shift: 3.5, opacity: '.3' }),
    element('path', { d: band(beamTop, beam), fill: colors.frame }),
    element('path', { d: band(beamTop, beam), fill: grain }),
    element('path', { d: band(beamTop, beam / 5), fill: '#fff', opacity: '.13' }),
    // The shadows under the rim and the beam.
    element('path', {
      d: band(rim, 6) + band(beamTop + 0.7 * beam, 0.3 * beam + 5),
      fill: '#210',
      opacity: '.16',
    }),
    marks(figure, layout, colors.metal, IVORY),
  ].join('');
}

/** A plate of brass, under wood whose four corners are cut off. */
function brassBound(
  outer: { width: number; height: number; rx: number },
  { colors }: Figure,
  grain: string,
  id: string,
): string {
  const { width, height } = outer;
  const cut = Math.min(Math.round(BRACKET * COLUMN * Math.SQRT2), width / 2);
  const d = path`M${cut} 0H${width - cut}L${width} ${cut}V${height - cut}L${width - cut} ${height}H${cut}L0 ${height - cut}V${cut}`;
  const sheen = { id: `${id}m`, x2: 50, y2: 50, gradientUnits: 'userSpaceOnUse', spreadMethod: 'reflect' };
  return (
    element('linearGradient', sheen, SHEEN) +
    element('rect', { ...outer, fill: colors.metal }) +
    element('rect', { ...outer, fill: paint(`${id}m`) }) +
    element('path', { d, fill: colors.frame }) +
    element('path', { d, fill: grain })
  );
}

function flatFrame(figure: Figure, layout: Layout): string {
  const { colors } = figure;
  const { rim, wellWidth, wellHeight, beamTop } = layout;
  const [edge, beam] = [FLAT.rim * COLUMN, FLAT.beam * COLUMN];
  /** The well, grown by this much on every side. */
  const box = (grown: number, fill: string): string =>
    element('rect', {
      x: rim - grown,
      y: rim - grown,
      width: wellWidth + 2 * grown,
      height: wellHeight + 2 * grown,
      rx: FLAT.cornerRadius * COLUMN - edge + grown,
      fill,
    });
  const bar = {
    x: rim - edge,
    y: beamTop + (layout.beam - beam) / 2,
    width: wellWidth + 2 * edge,
    height: beam,
  };
  const lit = litColumns(figure, layout);
  return [
    box(edge, colors.frame),
    box(0, colors.background),
    lit && element('path', { d: lit, fill: colors.highlight }),
    rods(figure, layout, colors.rod, FLAT.rod * COLUMN),
    element('rect', { ...bar, fill: colors.frame }),
    marks(figure, layout, colors.metal, colors.metal),
  ].join('');
}

function lineFrame(figure: Figure, layout: Layout): string {
  const { colors } = figure;
  const { rim, wellWidth, wellHeight, beamTop, beam } = layout;
  // The frame's line lies just outside the well, so that the rods meet it.
  const margin = PEN.thick / 2;
  const outer = {
    x: rim - margin,
    y: rim - margin,
    width: wellWidth + 2 * margin,
    height: wellHeight + 2 * margin,
  };
  const bar = { x: outer.x, y: beamTop, width: outer.width, height: beam };
  const lit = litColumns(figure, layout, margin);
  return [
    rods(figure, layout, colors.rod, PEN.thin),
    lit &&
      element('path', {
        d: lit,
        fill: 'none',
        stroke: colors.highlight,
        'stroke-width': 0.75 * PEN.thin,
        'stroke-dasharray': '8 8',
      }),
    element('rect', { ...bar, fill: colors.background, stroke: colors.frame, 'stroke-width': PEN.thin }),
    element('rect', {
      ...outer,
      rx: PEN.thick,
      fill: 'none',
      stroke: colors.frame,
      'stroke-width': PEN.thick,
    }),
    marks(figure, layout, colors.metal, colors.metal),
  ].join('');
}
