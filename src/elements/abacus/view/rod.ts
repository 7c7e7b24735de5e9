import { FRAME_TYPES, type FrameType, type RackType } from '../../../model/frame-types.js';
import { offsetsOf } from '../../../model/push.js';
import { isSuspended, RACKS, type Rack } from '../../../model/rack.js';
import { classNames, classOf, create, div } from '../../shared/dom.js';
import { middleOf, project, type Point } from '../../shared/gesture.js';

/** How many gaps up the column a point on the screen is. */
export type Locate = (point: Point) => number;

/** How far from its middle a bead can be caught, in gaps. It forgives a press beside a round corner. */
const REACH = 0.6;

/** The elements of one column. */
export class Rod {
  readonly element: HTMLElement;
  /** The beads of each rack, from the beam outward. */
  readonly beads: Record<RackType, HTMLElement[]>;
  readonly #drawn: Partial<Record<RackType, Rack>> = {};
  #probes?: Element[];

  constructor(readonly frame: FrameType) {
    const { heaven, earth, shape } = FRAME_TYPES[frame];
    this.beads = { heaven: makeBeads('heaven', heaven), earth: makeBeads('earth', earth) };
    this.element = create(
      'div',
      { class: `rod ${shape}`, 'aria-hidden': true },
      div('heaven', ...this.beads.heaven.toReversed()),
      div('earth', ...this.beads.earth),
    );
  }

  /** Draws a rack, and marks the beads that would move, and which way, to bring its count to `goal`. */
  draw(rack: Rack, goal = rack.counted): void {
    const [from, to] = goal === rack.counted ? [] : [offsetsOf(rack), offsetsOf({ ...rack, counted: goal })];
    const before = this.#drawn[rack.type];
    this.#drawn[rack.type] = rack;
    this.beads[rack.type].forEach((bead, index) => {
      const counted = index < rack.counted;
      const suspended = isSuspended(rack) && index === rack.size - 1;
      // Above zero, the bead is to move away from the beam.
      const slide = (to?.[index] ?? 0) - (from?.[index] ?? 0);
      // Most beads stay as they are, and asking the page is slower than remembering.
      if (!before || counted !== index < before.counted) {
        bead.setAttribute('part', counted ? `bead ${rack.type} counted` : `bead ${rack.type}`);
        if (before || counted) bead.toggleAttribute('counted', counted);
      }
      if (suspended || slide || bead.className) {
        bead.className = classNames({
          suspended,
          hint: slide,
          down: rack.type === 'earth' ? slide > 0 : slide < 0,
        });
      }
    });
  }

  /** The nearest bead within reach of a point on the screen, even one that is still sliding. */
  beadAt(point: Point): { rack: RackType; index: number } | undefined {
    const locate = this.measure();
    const beads = RACKS.flatMap((rack) =>
      this.beads[rack].map((bead, index) => ({
        rack,
        index,
        distance: Math.abs(locate(point) - locate(middleOf(bead))),
      })),
    );
    return beads.filter(({ distance }) => distance < REACH).sort((a, b) => a.distance - b.distance)[0];
  }

  /** The gap that a rack's beads slide across, in pixels. */
  get gap(): number {
    return parseFloat(getComputedStyle(this.element.firstChild as Element).paddingBottom);
  }

  /**
   * Maps the screen onto the column, as it lies now. Three empty probes give the map: `offsetY` and
   * bounding boxes each fail under some transform.
   */
  measure(): Locate {
    this.#probes ??= ['origin', 'across', 'along'].map((way) =>
      this.element.appendChild(create('i', { class: `probe ${way}` })),
    );
    const axes = this.#probes.map(middleOf) as [Point, Point, Point];
    return (point) => project(point, axes).y;
  }
}

function makeBeads(rack: RackType, length: number): HTMLElement[] {
  const Bead = classOf('abacus-bead');
  return Array.from({ length }, () => {
    const bead = new Bead();
    bead.setAttribute('rack', rack);
    return bead;
  });
}
