// Every length here is in column widths, so it holds at any size, on the screen or in an SVG.
import { FRAME_TYPES, type BeadShape, type FrameType } from '../model/frame-types.js';

interface Heights {
  readonly bead: number;
  /** The free length of rod in each rack, which its beads slide across. */
  readonly gap: number;
  readonly beam: number;
}

interface Proportions extends Heights {
  /** From the top of the well, which is the space inside the frame, down to the beam. */
  readonly beamTop: number;
  readonly wellHeight: number;
  /** The whole frame, with the room for its shadow. */
  readonly height: number;
}

export const HEIGHTS: Readonly<Record<BeadShape, Heights>> = {
  round: { bead: 0.52, gap: 0.62, beam: 0.36 },
  biconical: { bead: 0.58, gap: 0.52, beam: 0.3 },
};

export const BEAD_WIDTH = 0.92;
export const ROD_WIDTH = 0.1;

/** How wide a soroban's bead is at its top and bottom, as a share of its width. */
export const BEAD_TIP = 0.26;

/** The wood around the well. */
export const RIM = 0.4;
/** Between the rim and the outer columns. With the rim, it makes the frame one column wider than its columns. */
export const WELL_PADDING = 0.1;
export const CORNER_RADIUS = 0.16;
/** How far a brass corner reaches, along the diagonal. */
export const BRACKET = 0.78;
export const SHADOW = 0.16;

/**
 * The flat look draws a slimmer frame and beam inside the room that the wooden ones take, so the beads are in the
 * same places in either look. `unitMark` is the side of the diamond.
 */
export const FLAT = { rim: 0.22, cornerRadius: 0.34, beam: 0.26, unitMark: 0.15, rod: 0.07 };

/** The dot on the beam where digits are grouped. */
export const GROUP_MARK = 0.11;
/** The side of the diamond at the unit column, as a share of the beam's height. */
export const UNIT_MARK = 0.62;

export function proportionsOf(type: FrameType): Proportions {
  const { heaven, earth, shape } = FRAME_TYPES[type];
  const { bead, gap, beam } = HEIGHTS[shape];
  const beamTop = heaven * bead + gap;
  const wellHeight = beamTop + beam + earth * bead + gap;
  return { bead, gap, beam, beamTop, wellHeight, height: wellHeight + 2 * RIM + SHADOW };
}

/** Whether the beam has a mark at a place: at the unit column, and wherever digits are grouped. */
export function isMarked(place: number, base: 'decimal' | 'hex'): boolean {
  return place % (base === 'hex' ? 4 : 3) === 0;
}

/** The one length that is in pixels: 3.5 rem, at the usual size of a rem. */
export const DEFAULT_COLUMN_PIXELS = 56;

/** A row of text under the frame. */
export interface Row {
  readonly size: number;
  readonly lineHeight: number;
}

export const DIGITS_ROW: Row = { size: 0.38, lineHeight: 1.4 };
export const PLACES_ROW: Row = { size: 0.22, lineHeight: 1.6 };
