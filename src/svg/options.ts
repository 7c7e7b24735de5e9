import { COLORS, EBONY, FLAT_COLORS, paletteOf, type Material } from '../geometry/colors.js';
import { check, checkNames } from '../model/check.js';
import type { Beads } from '../model/column.js';
import { refuse } from '../model/error.js';
import { format } from '../model/exact.js';
import { createFrame, withBeads, type Frame } from '../model/frame.js';
import { FRAME_TYPES, type FrameType } from '../model/frame-types.js';
import { checkTarget, type MoveInput } from '../model/move.js';
import { parse, type NumberInput } from '../model/parse.js';
import { LEAST_COLUMNS, MAX_COLUMNS, type Base } from '../model/settings.js';
import { baseOfValue, layOut } from '../model/value.js';

export type Look = 'wood' | 'flat' | 'line';

export const LOOKS: readonly Look[] = ['wood', 'flat', 'line'];

export interface FigureOptions {
  /** One of these three gives the number, as on `<suan-pan>`. */
  readonly value?: NumberInput;
  readonly digits?: NumberInput;
  readonly beads?: Beads;
  readonly base?: Base;
  /** By default, as many as the number needs, and at least 3. */
  readonly columns?: number;
  /** By default, as many as the number needs. */
  readonly decimals?: number;
  readonly frame?: FrameType;
  readonly highlight?: readonly ({ readonly column: number } | MoveInput)[];
  readonly showDigits?: boolean;
  readonly showPlaces?: boolean;
  readonly placeColors?: boolean | string | readonly string[];
  /** The whole accessible name. By default it is "Abacus" and the number, in the language. */
  readonly label?: string;
  readonly lang?: string;
  /** `wood` or `flat`, as the live abacus, or `line`: black on white, with counted beads filled. */
  readonly look?: Look;
  readonly showBeads?: 'all' | 'counted' | 'none';
  /** Named as the CSS properties are. */
  readonly colors?: Readonly<Partial<Record<Material, string>>>;
}

/** The options, checked and with their defaults. */
export interface Figure extends Required<
  Pick<FigureOptions, 'showDigits' | 'showPlaces' | 'label' | 'lang' | 'look' | 'showBeads'>
> {
  readonly frame: Frame;
  readonly highlight: readonly (Partial<MoveInput> & { readonly column: number })[];
  readonly colors: Readonly<Record<Material, string>>;
  readonly palette: readonly string[];
}

const OPTIONS: readonly (keyof FigureOptions)[] = [
  'value',
  'digits',
  'beads',
  'base',
  'columns',
  'decimals',
  'frame',
  'highlight',
  'showDigits',
  'showPlaces',
  'placeColors',
  'label',
  'lang',
  'look',
  'showBeads',
  'colors',
];

/** A figure with fewer columns would not look like an abacus. */

const INK: Readonly<Record<Material, string>> = {
  frame: '#000',
  metal: '#000',
  background: '#fff',
  rod: '#000',
  bead: '#fff',
  counted: '#000',
  accent: '#000',
  highlight: '#000',
};

/** A name, a hex colour or a colour function. It has no `url()`, so a figure fetches nothing, and nothing to escape. */
const COLOR = /^(?!.*url\()(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z-]+(\([\w\s#(),.%/*+-]+\))?)$/is;

export function readFigure(options: FigureOptions): Figure {
  checkNames(options, OPTIONS);
  const {
    showDigits = false,
    showPlaces = false,
    label = '',
    lang = 'en',
    look = 'wood',
    showBeads = 'all',
  } = options;
  check(LOOKS.includes(look), look, 'a look: use wood, flat or line');
  check(
    ['all', 'counted', 'none'].includes(showBeads),
    showBeads,
    'a choice for showBeads: use all, counted or none',
  );
  check(typeof showDigits === 'boolean', showDigits, 'true or false, as showDigits must be');
  check(typeof showPlaces === 'boolean', showPlaces, 'true or false, as showPlaces must be');
  check(typeof label === 'string', label, 'text, as label must be');
  check(typeof lang === 'string', lang, 'text, as lang must be');

  const frame = frameOf(options);
  const colors = colorsOf(options, look, frame.type);
  return {
    frame,
    colors,
    palette: readPalette(options),
    highlight: highlightOf(options, frame),
    showDigits,
    showPlaces,
    label,
    lang,
    look,
    showBeads,
  };
}

function frameOf({ value, digits, beads, base, columns, decimals, frame: type }: FigureOptions): Frame {
  const given = Object.entries({ value, digits, beads }).filter(([, each]) => each !== undefined);
  if (given.length > 1)
    refuse('bad-setting', given[1]?.[0], `cannot stand beside ${given[0]?.[0]}: give the number once`);
  const blank = (wholes: number, fractions: number): Frame => {
    const needed = Math.min(Math.max(wholes + fractions, LEAST_COLUMNS), MAX_COLUMNS);
    return createFrame({ type, base, columns: columns ?? needed, decimals: fractions });
  };
  if (beads !== undefined) {
    const fractions = decimals ?? 0;
    return withBeads(blank(Math.max((beads?.length ?? 0) - fractions, 1), fractions), beads);
  }
  const kind = createFrame({ type, base });
  const number = digits === undefined ? parse(value, baseOfValue(value, kind)) : parse(digits, kind.base);
  const [whole = '', fraction = ''] = format(number, kind.base).split('.');
  return layOut(blank(whole.length, decimals ?? fraction.length), number);
}

function highlightOf({ highlight = [] }: FigureOptions, frame: Frame): Figure['highlight'] {
  check(Array.isArray(highlight), 'highlight', 'a list, such as [{ column: 0 }]');
  return Array.from(highlight, (each) => {
    check(Object(each) === each, each, 'a highlight, such as { column: 0 }');
    const { column, rack, to } = each as MoveInput;
    const isMove = rack !== undefined || to !== undefined;
    checkTarget(frame, isMove ? { column, rack, to } : { column, rack: 'earth', to: 0 });
    return { column, rack, to };
  });
}

function colorsOf({ colors = {} }: FigureOptions, look: Look, type: FrameType): Figure['colors'] {
  check(Object(colors) === colors, colors, 'a set of colors, such as { bead: "tan" }');
  const given = Object.entries(colors).filter(([, color]) => color !== undefined);
  for (const [name, color] of given) {
    check(Object.hasOwn(COLORS, name), name, `one of the colors: use ${Object.keys(COLORS).join(', ')}`);
    check(typeof color === 'string' && COLOR.test(color), color, `a colour, as colors.${name} must be`);
  }
  // A flat frame's marks look cut out of its beam.
  const marks = look === 'flat' && { metal: colors.background ?? FLAT_COLORS.background };
  return { ...defaultColors(look, type), ...marks, ...Object.fromEntries(given) };
}

export function defaultColors(look: Look, type: FrameType): Figure['colors'] {
  if (look !== 'wood') return look === 'line' ? INK : FLAT_COLORS;
  return FRAME_TYPES[type].shape === 'biconical' ? { ...COLORS, frame: EBONY } : COLORS;
}

function readPalette({ placeColors = false }: FigureOptions): readonly string[] {
  const wanted = 'a colour, as placeColors must be unless it is true or false';
  if (typeof placeColors === 'boolean' || placeColors === '') return paletteOf(placeColors !== false);
  const palette: unknown = typeof placeColors === 'string' ? paletteOf(placeColors) : placeColors;
  check(Array.isArray(palette), palette, wanted);
  for (const color of palette as unknown[])
    check(typeof color === 'string' && COLOR.test(color), color, wanted);
  return palette as string[];
}
