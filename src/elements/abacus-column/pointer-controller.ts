import type { ReactiveController, ReactiveElement } from 'lit';
import type { Move } from '../../model/move.js';
import { offsetsOf } from '../../model/push.js';
import { RACKS, type Rack, type RackType } from '../../model/rack.js';
import { follow } from '../shared/gesture.js';
import { Drag } from './drag.js';
import { middleOf } from './geometry.js';
import type { Rod } from './rod.js';

/** What a finger did to one rack of a column. */
export type BeadMove = Omit<Move, 'column'>;

interface Column {
  /** The beads, if a pointer may move them now. */
  rod(): Rod | undefined;
  rack(type: RackType): Rack;
  report(move: BeadMove): void;
}

/** How far from its middle a bead can be caught, in bead heights. It forgives a press at a round corner. */
const REACH = 0.75;

/** Gives each rack of a column to one pointer at a time. */
export class PointerController implements ReactiveController {
  readonly #column: Column;
  readonly #held: Partial<Record<RackType, { rod: Rod; counted: number; cancel(): void }>> = {};

  constructor(host: ReactiveElement, column: Column) {
    this.#column = column;
    host.addController(this);
    host.addEventListener('pointerdown', (event) => this.#press(event));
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

  #press(event: PointerEvent): void {
    const rod = this.#column.rod();
    if (!rod || event.button !== 0) return;
    const [rack, bead] = this.#caught(rod, event) ?? [];
    if (!rack || bead === undefined || this.#held[rack.type]) return;

    const drag = new Drag(rod, rack, bead, event, ({ counted }) => {
      this.#held[rack.type] = undefined;
      if (counted !== rack.counted) this.#column.report({ rack: rack.type, from: rack.counted, to: counted });
    });
    this.#held[rack.type] = { rod, counted: rack.counted, cancel: follow(event, drag) };
  }

  /** The bead that was pressed, even one still sliding; or else the nearest within reach. */
  #caught(rod: Rod, event: PointerEvent): readonly [Rack, number] | undefined {
    const [target] = event.composedPath();
    const y = rod.locate({ x: event.clientX, y: event.clientY });
    const [nearest] = RACKS.map((type) => this.#column.rack(type))
      .flatMap((rack) =>
        offsetsOf(rack).map((offset, bead) => {
          const pressed = rod.beads(rack.type)[bead] === target;
          return {
            rack,
            bead,
            distance: pressed ? -1 : Math.abs(y - middleOf(rod.geometry, rack.type, bead, offset)),
          };
        }),
      )
      .sort((a, b) => a.distance - b.distance);
    return nearest && nearest.distance < REACH * rod.geometry.bead ? [nearest.rack, nearest.bead] : undefined;
  }
}
