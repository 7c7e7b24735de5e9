import { colorOfPlace, UNCOUNTED_TINT } from '../geometry/colors.js';
import { BEAD_TIP, BEAD_WIDTH } from '../geometry/proportions.js';
import { placeOf } from '../model/frame.js';
import { FRAME_TYPES } from '../model/frame-types.js';
import { rackOf, RACKS } from '../model/rack.js';
import { PEN } from './frame.js';
import { COLUMN, type Layout } from './layout.js';
import type { Figure } from './options.js';
import { element, paint, path, stop, type Attributes } from './xml.js';

/** Beads of one rack that touch and look alike. Drawing them as one keeps a figure small. */
interface Stack {
  readonly x: number;
  /** The middle of its top bead. */
  y: number;
  size: number;
  readonly fill: string;
  readonly isCounted: boolean;
  /** Whether it is a pale shade of its place's colour. */
  readonly isPale: boolean;
  /** 1 if an arrow sends it down, and −1 if up. A bead with an arrow is a stack of its own. */
  readonly way: number;
}

const PALE_OPACITY = (1 - UNCOUNTED_TINT.share).toFixed(2);

/** A stack of each size is defined once, and takes its colour from the group that it is used in. */
export function defineBeads(figure: Figure, layout: Layout, id: string): string {
  if (figure.showBeads === 'none') return '';
  let definitions = { wood: woodBead, flat: flatBead, line: lineBead }[figure.look](figure, layout, id);
  for (let size = 2; size <= FRAME_TYPES[figure.frame.type].earth; size++) {
    const below = element('use', { href: `#${id}${size - 1}`, y: layout.bead });
    definitions += element('g', { id: `${id}${size}` }, element('use', { href: `#${id}1` }) + below);
  }
  return element('defs', {}, definitions);
}

export function drawBeads(figure: Figure, layout: Layout, id: string): string {
  const solid = new Map<string, string>();
  const pale = new Map<string, string>();
  let arrows = '';
  for (const stack of stacksOf(figure, layout)) {
    const { x, y, size, fill } = stack;
    const usesByFill = stack.isPale ? pale : solid;
    usesByFill.set(fill, `${usesByFill.get(fill) ?? ''}<use href="#${id}${size}" x="${x}" y="${y}"/>`);
    arrows += arrow(stack, figure, layout);
  }
  const stroke = figure.look === 'line' ? figure.colors.frame : undefined;
  let groups = '';
  for (const [fill, uses] of solid) groups += element('g', { fill, stroke }, uses);
  for (const [fill, uses] of pale) groups += element('g', { fill, 'fill-opacity': PALE_OPACITY }, uses);
  return groups + arrows;
}

function stacksOf({ frame, highlight, colors, palette, look, showBeads }: Figure, layout: Layout): Stack[] {
  const stacks: Stack[] = [];
  frame.beads.forEach((column, index) => {
    const x = layout.middleOf(index);
    const placeColor = colorOfPlace(palette, placeOf(frame, index));
    for (const type of RACKS) {
      const rack = rackOf(column, type, frame.type);
      const goal = highlight.find((each) => each.column === index && each.rack === type)?.to;
      const goals = goal === undefined ? undefined : layout.middlesOf({ ...rack, counted: goal });
      const middles = layout.middlesOf(rack);
      let last: Stack | undefined;
      middles.forEach((y, number) => {
        const isCounted = number < rack.counted;
        const way = Math.sign((goals?.[number] ?? y) - y);
        const touches = Math.abs(y - (middles[number - 1] ?? y)) === layout.bead;
        if (last && touches && way === 0 && last.way === 0) {
          last.y = Math.min(last.y, y);
          last.size++;
          return;
        }
        const isAccented = way !== 0 && look !== 'line';
        const isPale = placeColor !== undefined && !isCounted && !isAccented && look !== 'line';
        const usual = isCounted ? colors.counted : colors.bead;
        const fill = isAccented ? colors.accent : isCounted || isPale ? (placeColor ?? usual) : usual;
        last = { x, y, size: 1, fill, isCounted, isPale, way };
        stacks.push(last);
      });
    }
  });
  return stacks.filter(
    ({ isCounted, way }) => showBeads === 'all' || (showBeads === 'counted' && (isCounted || way !== 0)),
  );
}

/** Around the origin, and smaller by `inset` on every side. */
function outline({ frame, look }: Figure, layout: Layout, inset: number, attributes: Attributes): string {
  const [across, down] = [(BEAD_WIDTH * COLUMN) / 2 - inset, layout.bead / 2 - inset];
  if (FRAME_TYPES[frame.type].shape === 'round') {
    return element('rect', {
      x: -across,
      y: -down,
      width: 2 * across,
      height: 2 * down,
      rx: look === 'flat' ? down : 0.8 * across,
      ry: down,
      ...attributes,
    });
  }
  const tip = BEAD_TIP * across;
  return element('path', {
    d: path`M${-across} 0L${-tip} ${-down}H${tip}L${across} 0 ${tip} ${down}H${-tip}z`,
    ...attributes,
  });
}

function lineBead(figure: Figure, layout: Layout, id: string): string {
  // The white between filled beads keeps them countable on a copy.
  return outline(figure, layout, PEN.thin, { id: `${id}1`, 'stroke-width': PEN.thin });
}

/** Flat beads are smaller by this much, so that those which touch can be counted. */
const FLAT_GAP = 2;

/** Under place colours, a tint lies behind it, and shows through a pale bead. */
function flatBead(figure: Figure, layout: Layout, id: string): string {
  const tint = { fill: UNCOUNTED_TINT.color, 'fill-opacity': 1 };
  const behind = figure.palette.length > 0 ? outline(figure, layout, FLAT_GAP, tint) : '';
  return element('g', { id: `${id}1` }, behind + outline(figure, layout, FLAT_GAP, {}));
}

const ROUND_SHADE =
  stop('0', '#fff', '.8') + stop('.26', '#fff', '0') + stop('.4', '#310', '0') + stop('1', '#310', '.7');
const CONE_SHADE =
  stop('0', '#fff', '0') + stop('.5', '#fff', '.33') + stop('.5', '#610', '.27') + stop('1', '#610', '.07');
const CONE_SIDES =
  stop('0', '#610', '.3') + stop('.36', '#fff', '.13') + stop('.55', '#fff', '0') + stop('1', '#610', '.3');

/** Its colour lies between the shading and, under place colours, the tint that shows through a pale bead. */
function woodBead(figure: Figure, layout: Layout, id: string): string {
  const layer = (fill?: string): string =>
    element('use', { href: `#${id}o`, fill, 'fill-opacity': fill && 1 });
  const isRound = FRAME_TYPES[figure.frame.type].shape === 'round';
  const gradients = isRound
    ? element('radialGradient', { id: `${id}s`, cy: '.4', r: '.75', fx: '.34', fy: '.22' }, ROUND_SHADE)
    : element('linearGradient', { id: `${id}s`, x2: '0', y2: '1' }, CONE_SHADE) +
      element('linearGradient', { id: `${id}t` }, CONE_SIDES);
  const tint = figure.palette.length > 0 ? layer(UNCOUNTED_TINT.color) : '';
  const shading = layer(paint(`${id}s`)) + (isRound ? '' : layer(paint(`${id}t`)));
  return (
    gradients +
    outline(figure, layout, 0, { id: `${id}o` }) +
    element('g', { id: `${id}1` }, tint + layer() + shading)
  );
}

function arrow({ x, y, way, isCounted }: Stack, { look, colors }: Figure, { bead }: Layout): string {
  if (way === 0) return '';
  const [half, height] = [0.17 * COLUMN, 0.58 * bead * way];
  const ink = isCounted ? colors.background : colors.accent;
  return element('path', {
    d: path`M${x - half} ${y - height / 2}h${2 * half}l${-half} ${height}z`,
    fill: look === 'line' ? ink : '#fff',
  });
}
