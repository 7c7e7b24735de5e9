import type { RackType } from '../../model/rack.js';
import { RACK_SIZES, type FrameType } from '../../model/settings.js';

/** The proportions of a column, in column widths. The styles and the pointer both work from these. */
export interface Geometry {
  /** The height of a bead. */
  readonly bead: number;
  /** How far a bead slides. */
  readonly gap: number;
  readonly beamTop: number;
  readonly beam: number;
  readonly height: number;
}

export function geometryOf(frame: FrameType): Geometry {
  const { heaven, earth } = RACK_SIZES[frame];
  const [bead, gap, beam] = frame === '1/4' ? [0.58, 0.52, 0.3] : [0.52, 0.62, 0.36];
  const beamTop = heaven * bead + gap;
  return { bead, gap, beamTop, beam, height: beamTop + beam + earth * bead + gap };
}

/** Hands the proportions to the styles below `element`. A `style` attribute would break a strict CSP. */
export function applyGeometry({ style }: HTMLElement, frame: FrameType): void {
  const { bead, gap, beamTop, beam, height } = geometryOf(frame);
  for (const [name, size] of Object.entries({ bead, gap: gap / bead, top: beamTop, beam, height })) {
    style.setProperty(`--_${name}`, `${size}`);
  }
}

/** The way down the column that leads away from the beam. */
export function outward(rack: RackType): 1 | -1 {
  return rack === 'earth' ? 1 : -1;
}

/** How far down the column the middle of a bead is, at an offset from 0 to 1. */
export function middleOf(geometry: Geometry, rack: RackType, bead: number, offset: number): number {
  const fromBeam = geometry.beam / 2 + (bead + 0.5) * geometry.bead + offset * geometry.gap;
  return geometry.beamTop + geometry.beam / 2 + outward(rack) * fromBeam;
}
