import { checkBead, isSuspended, type Rack } from './rack.js';

/**
 * How far each bead of a rack has slid: 0 is toward the beam, and 1 is across the rack's one gap. Beads
 * cannot pass each other, so offsets never fall along the list.
 */
export type Offsets = readonly number[];

const HALFWAY = 0.5;

/** Where the beads of a rack rest. */
export function offsetsOf(rack: Rack): Offsets {
  return Array.from({ length: rack.size }, (_, bead) => {
    if (bead >= rack.counted) return 1;
    return isSuspended(rack) && bead === rack.size - 1 ? HALFWAY : 0;
  });
}

/** Slides one bead to an offset. It pushes the beads that it meets, and pulls none. */
export function push(offsets: Offsets, bead: number, offset: number): Offsets {
  checkBead(bead, offsets.length);
  // A rod with no length on screen gives 0 / 0, which would spread to every bead.
  if (Number.isNaN(offset)) return offsets;
  const held = Math.min(Math.max(offset, 0), 1);
  return offsets.map((other, index) => {
    if (index === bead) return held;
    return index < bead ? Math.min(other, held) : Math.max(other, held);
  });
}

/** Lets go: each bead settles at the nearer end. A suspended bead that nothing touched stays hanging. */
export function settle(rack: Rack, offsets: Offsets): Rack {
  const counted = offsets.filter((offset) => offset < HALFWAY).length;
  const untouched = isSuspended(rack) && counted === rack.size - 1 && offsets.at(-1) === HALFWAY;
  return untouched ? rack : { ...rack, counted };
}
