import { proportionsOf, RIM, WELL_PADDING } from '../geometry/proportions.js';
import type { Frame } from '../model/frame.js';
import type { FrameType, RackType } from '../model/frame-types.js';
import { offsetsOf } from '../model/push.js';
import type { Rack } from '../model/rack.js';

/** The units of a figure in one column width. */
export const COLUMN = 100;

type Middles = Record<RackType, (readonly number[])[]>;

const middlesByType: Partial<Record<FrameType, Middles>> = {};

/** Where things are in a figure, in its own units. */
export class Layout {
  readonly rim = RIM * COLUMN;
  readonly width: number;
  /** The frame's, with the room for its shadow. */
  readonly height: number;
  readonly wellWidth: number;
  readonly wellHeight: number;
  readonly beamTop: number;
  readonly beam: number;
  readonly bead: number;
  readonly gap: number;

  /** By rack and count, and shared by every figure of a frame type. */
  readonly #middles: Middles;

  constructor({ type, beads }: Frame) {
    const { bead, gap, beam, beamTop, wellHeight, height } = proportionsOf(type);
    this.width = (beads.length + 1) * COLUMN;
    this.height = height * COLUMN;
    this.wellWidth = this.width - 2 * this.rim;
    this.wellHeight = wellHeight * COLUMN;
    this.beamTop = this.rim + beamTop * COLUMN;
    this.beam = beam * COLUMN;
    this.bead = Math.round(bead * COLUMN);
    this.gap = gap * COLUMN;
    this.#middles = middlesByType[type] ??= { heaven: [], earth: [] };
  }

  middleOf(column: number): number {
    return Math.round(this.rim + (WELL_PADDING + column + 0.5) * COLUMN);
  }

  /** The height of each bead's middle, from the beam outward. */
  middlesOf(rack: Rack): readonly number[] {
    return (this.#middles[rack.type][rack.counted] ??= offsetsOf(rack).map((offset, index) => {
      const fromBeam = (index + 0.5) * this.bead + offset * this.gap;
      return Math.round(
        rack.type === 'heaven' ? this.beamTop - fromBeam : this.beamTop + this.beam + fromBeam,
      );
    }));
  }
}
