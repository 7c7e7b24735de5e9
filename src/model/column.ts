import { highestCount, RACKS, SUSPENDED, type Rack } from './rack.js';
import { isWhole, RACK_SIZES, type FrameType } from './settings.js';

/** The beads counted in each rack. It is a bead state, not a digit: 5 and 10 each have two forms. */
export interface Column {
  readonly heaven: number;
  readonly earth: number;
}

/** The columns of a frame, left to right. */
export type Beads = readonly Column[];

const made: Column[] = [];

/** There is one frozen object for each of the 24 states, so `===` compares columns. */
export function column(heaven: number, earth: number): Column {
  // `| 0` keeps one caller's −0 out of an object that all callers share.
  return (made[heaven * 6 + earth] ??= Object.freeze({ heaven: heaven | 0, earth: earth | 0 }));
}

export const EMPTY = column(0, 0);

/** What a column or a rack is worth, in units of its own place. */
export function worth(beads: Column | Rack): number {
  return 'unit' in beads ? beads.unit * beads.counted : 5 * beads.heaven + beads.earth;
}

/** The most that a column holds without the suspended bead. */
export function capacity(frame: FrameType): number {
  return worth(RACK_SIZES[frame]);
}

/** The column worth `amount`, heaven beads first, with the suspended bead as a last resort. */
export function columnWorth(amount: number, frame: FrameType): Column {
  const most = amount > capacity(frame) ? SUSPENDED : RACK_SIZES[frame].heaven;
  const heaven = Math.min(Math.floor(amount / 5), most);
  return column(heaven, amount - 5 * heaven);
}

export function isColumn(input: unknown, frame: FrameType): input is Column {
  return RACKS.every((rack) => isWhole((input as Column | null)?.[rack], 0, highestCount(rack, frame)));
}

export function sameBeads(a: Beads, b: Beads): boolean {
  return a.length === b.length && a.every((each, index) => each === b[index]);
}

export function isBetween(value: number, a: number, b: number): boolean {
  return (value - a) * (value - b) <= 0;
}

/** Whether each rack is where it started, where it is going, or on the way. */
export function isOnTheWay(column: Column, from: Column, to: Column): boolean {
  return RACKS.every((rack) => isBetween(column[rack], from[rack], to[rack]));
}
