import type { ReactiveController, ReactiveElement } from 'lit';
import type { RackType } from '../../../model/frame-types.js';
import type { Move } from '../../../model/move.js';
import { RACKS, type Rack } from '../../../model/rack.js';
import { followPointer, pointOf } from '../../shared/gesture.js';
import type { Rod } from '../view/rod.js';
import { Drag } from './drag.js';

/** What a finger did to one rack of a column. */
export type BeadMove = Omit<Move, 'column'>;

/** What the controller needs from its column. */
interface PointerTarget {
  /** The beads, if a pointer may move them now. */
  rod(): Rod | undefined;
  rack(type: RackType): Rack;
  report(move: BeadMove): void;
}

/** Gives each rack of a column to one pointer at a time. */
export class PointerController implements ReactiveController {
  readonly #column: PointerTarget;
  readonly #held: Partial<Record<RackType, { rod: Rod; counted: number; cancel(): void }>> = {};

  constructor(host: ReactiveElement, column: PointerTarget) {
    this.#column = column;
    host.addController(this);
    host.addEventListener('pointerdown', (event) => this.#handlePointerDown(event));
  }

  /** A write calls off a drag only if it changed that rack. */
  hostUpdated(): void {
    for (const type of RACKS) {
      const held = this.#held[type];
      if (held && (held.rod !== this.#column.rod() || held.counted !== this.#column.rack(type).counted))
        held.cancel();
    }
  }

  hostDisconnected(): void {
    for (const type of RACKS) this.#held[type]?.cancel();
  }

  #handlePointerDown(event: PointerEvent): void {
    const rod = this.#column.rod();
    if (!rod || event.button !== 0) return;
    const caught = rod.beadAt(pointOf(event));
    if (!caught || this.#held[caught.rack]) return;

    const rack = this.#column.rack(caught.rack);
    const drag = new Drag(rod, rack, caught.index, event, ({ counted }) => {
      this.#held[rack.type] = undefined;
      if (counted !== rack.counted) this.#column.report({ rack: rack.type, from: rack.counted, to: counted });
    });
    this.#held[rack.type] = { rod, counted: rack.counted, cancel: followPointer(event, drag) };
  }
}
