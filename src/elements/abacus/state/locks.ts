import { EMPTY, sameColumn, type Beads } from '../../../model/column.js';
import { arrange, placeOf, unitColumn, type Frame } from '../../../model/frame.js';

/** Which columns of a frame the user may not change, by the `active-places` setting. */
export class Locks {
  readonly #frame: Frame;
  readonly #active?: readonly number[];

  constructor(frame: Frame, activePlaces: string | undefined) {
    this.#frame = frame;
    this.#active = activePlaces?.split(' ').filter(Boolean).map(Number);
  }

  /** The active places that the frame has no column for. */
  get missing(): number[] {
    const frame = this.#frame;
    return this.#active?.filter((place) => !frame.beads[unitColumn(frame) - place]) ?? [];
  }

  /** Where the keyboard starts: at the unit column or, if that is locked, at the last column that is not. */
  get home(): number {
    const unit = unitColumn(this.#frame);
    const last = this.#frame.beads.findLastIndex((_, index) => !this.has(index));
    return this.has(unit) && last >= 0 ? last : unit;
  }

  /** The frame with every other column cleared. */
  get cleared(): Frame {
    const frame = this.#frame;
    return arrange(
      frame,
      frame.beads.map((column, index) => (this.has(index) ? column : EMPTY)),
    );
  }

  get hasAll(): boolean {
    return this.#frame.beads.every((_, index) => this.has(index));
  }

  has(index: number): boolean {
    return this.#active !== undefined && !this.#active.includes(placeOf(this.#frame, index));
  }

  /** Whether these beads leave every locked column as it is. */
  allow(beads: Beads): boolean {
    return this.#frame.beads.every((column, index) => !this.has(index) || sameColumn(column, beads[index]));
  }
}
