import { offsetsOf, type Offsets } from '../../model/push.js';
import { isSuspended, RACKS, type Rack, type RackType } from '../../model/rack.js';
import { RACK_SIZES, type FrameType } from '../../model/settings.js';
import { create, div, names, patch } from '../shared/dom.js';
import { project, type Point } from '../shared/gesture.js';

const templates: Partial<Record<FrameType, HTMLElement>> = {};

function template(frame: FrameType): HTMLElement {
  const racks = RACKS.map((rack) =>
    div(rack, ...Array.from({ length: RACK_SIZES[frame][rack] }, () => create('abacus-bead', { rack }))),
  );
  return create('div', { 'data-frame': frame, 'aria-hidden': true }, ...racks);
}

/** The elements of one column. They are cloned and then edited, which is far quicker than making each. */
export class Rod {
  readonly element: HTMLElement;
  #probes?: Element[];

  constructor(readonly frame: FrameType) {
    this.element = (templates[frame] ??= template(frame)).cloneNode(true) as HTMLElement;
  }

  /** The beads of a rack, from the beam outward. */
  beads(rack: RackType): HTMLElement[] {
    const beads = [...this.element.querySelectorAll<HTMLElement>(`[rack=${rack}]`)];
    return rack === 'heaven' ? beads.reverse() : beads;
  }

  /** Draws a rack, and marks the beads that would move, and which way, to bring its count to `goal`. */
  draw(rack: Rack, goal = rack.counted): void {
    const [from, to] = [offsetsOf(rack), offsetsOf({ ...rack, counted: goal })];
    const down = goal > rack.counted === (rack.type === 'heaven');
    this.beads(rack.type).forEach((bead, index) => {
      const counted = index < rack.counted;
      const hint = from[index] !== to[index];
      patch(bead, {
        counted: counted && '',
        part: names({ bead: true, [rack.type]: true, counted }),
        class: names({ suspended: isSuspended(rack) && index > 0, hint, down: hint && down }) || false,
      });
    });
  }

  /** Holds the beads of a rack where a finger has them. Without offsets, lets them slide to rest. */
  hold(rack: RackType, offsets?: Offsets): void {
    this.beads(rack).forEach(({ style }, bead) => {
      const offset = offsets?.[bead] ?? 0;
      const down = rack === 'earth' ? offset : 1 - offset;
      style.transform = offsets ? `translateY(calc(${100 * down}% * var(--_gap) / var(--_bead)))` : '';
      style.transition = offsets ? 'none' : '';
    });
  }

  /**
   * How many gaps up the column a point on the screen is. Three empty probes give the map: `offsetY`
   * and bounding boxes each fail under some transform.
   */
  locate(point: Point): number {
    this.#probes ??= ['', 'across', 'along'].map((way) =>
      this.element.appendChild(create('i', { class: way })),
    );
    const [origin, across, along] = this.#probes.map((probe) => probe.getBoundingClientRect());
    return project(point, [origin, across, along] as [Point, Point, Point]).y;
  }
}
