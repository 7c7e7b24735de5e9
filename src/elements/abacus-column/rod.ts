import { offsetsOf, type Offsets } from '../../model/push.js';
import { isSuspended, type Rack, type RackType } from '../../model/rack.js';
import { RACK_SIZES, type FrameType } from '../../model/settings.js';
import { project, type Point } from '../shared/gesture.js';
import { applyGeometry, geometryOf, middleOf, outward, type Geometry } from './geometry.js';

const templates: Partial<Record<FrameType, HTMLElement>> = {};

function create(tag: string, attribute: string, value: string): HTMLElement {
  const element = document.createElement(tag);
  element.setAttribute(attribute, value);
  return element;
}

function template(frame: FrameType): HTMLElement {
  const rack = (type: RackType): HTMLElement => {
    const element = create('div', 'class', `rack ${type}`);
    for (let bead = 0; bead < RACK_SIZES[frame][type]; bead++) {
      element.appendChild(create('abacus-bead', 'rack', type)).setAttribute('part', `bead ${type}`);
    }
    return element;
  };
  const rod = create('div', 'class', frame === '1/4' ? 'rod biconical' : 'rod');
  rod.setAttribute('aria-hidden', 'true');
  rod.append(rack('heaven'), rack('earth'));
  applyGeometry(rod, frame);
  return rod;
}

/** The elements of one column. They are cloned and then edited, which is far quicker than a template each. */
export class Rod {
  readonly element: HTMLElement;
  readonly geometry: Geometry;
  readonly #drawn = { heaven: 0, earth: 0 };
  #probes?: [Element, Element, Element];
  #hints: Element[] = [];

  constructor(readonly frame: FrameType) {
    this.element = (templates[frame] ??= template(frame)).cloneNode(true) as HTMLElement;
    this.geometry = geometryOf(frame);
  }

  /** The beads of a rack, from the beam outward. */
  beads(rack: RackType): HTMLElement[] {
    const beads = [...(this.element.children[rack === 'heaven' ? 0 : 1]?.children ?? [])] as HTMLElement[];
    return rack === 'heaven' ? beads.reverse() : beads;
  }

  draw(rack: Rack): void {
    if (rack.counted === this.#drawn[rack.type]) return;
    this.#drawn[rack.type] = rack.counted;
    this.beads(rack.type).forEach((bead, index) => {
      const counted = index < rack.counted;
      if (rack.type === 'heaven' && index > 0) bead.classList.toggle('suspended', isSuspended(rack));
      if (counted === bead.hasAttribute('counted')) return;
      bead.toggleAttribute('counted', counted);
      bead.setAttribute('part', `bead ${rack.type}${counted ? ' counted' : ''}`);
    });
  }

  /** Holds the beads of a rack where a finger has them. Without offsets, lets them slide to rest. */
  hold(rack: RackType, offsets?: Offsets): void {
    const { gap, bead: height } = this.geometry;
    this.beads(rack).forEach(({ style }, bead) => {
      const offset = offsets?.[bead];
      const down = offset === undefined ? undefined : rack === 'earth' ? offset : 1 - offset;
      style.transform = down === undefined ? '' : `translateY(${(100 * down * gap) / height}%)`;
      style.transition = offsets ? 'none' : '';
    });
  }

  /** Rings the beads that would take each rack to a count, with an arrow for the way that they go. */
  point(targets: readonly (readonly [rack: Rack, to: number])[]): void {
    for (const hint of this.#hints) hint.remove();
    this.#hints = targets.flatMap(([rack, counted]) => {
      const goal = offsetsOf({ ...rack, counted });
      const moving = offsetsOf(rack)
        .map((offset, bead) => ({
          middle: middleOf(this.geometry, rack.type, bead, offset),
          travel: ((goal[bead] ?? offset) - offset) * outward(rack.type),
        }))
        .filter(({ travel }) => travel !== 0);
      if (!moving[0]) return [];
      const middles = moving.map(({ middle }) => middle);
      const hint = create('div', 'class', moving[0].travel > 0 ? 'hint down' : 'hint up');
      const { bead, height } = this.geometry;
      hint.style.top = `${(100 * (Math.min(...middles) - bead / 2)) / height}%`;
      hint.style.bottom = `${100 - (100 * (Math.max(...middles) + bead / 2)) / height}%`;
      return this.element.appendChild(hint);
    });
  }

  /**
   * How far down the column a point on the screen is, in column widths. Three empty probes at the corners
   * give the map: `offsetY` and bounding boxes each fail under some transform.
   */
  locate(point: Point): number {
    const probe = (corner: string): Element => this.element.appendChild(create('i', 'class', corner));
    const [origin, right, bottom] = (this.#probes ??= [probe('origin'), probe('right'), probe('bottom')]);
    const at = (corner: Element): Point => corner.getBoundingClientRect();
    return project(point, [at(origin), at(right), at(bottom)]).y * this.geometry.height;
  }
}
