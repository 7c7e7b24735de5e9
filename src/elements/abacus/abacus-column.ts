import { css, ReactiveElement, type PropertyValues } from 'lit';
import { highestCount, type FrameType, type RackType } from '../../model/frame-types.js';
import type { MoveInput } from '../../model/move.js';
import { rackOf, RACKS, type Rack } from '../../model/rack.js';
import { ignoreLongPress, type Point } from '../shared/gesture.js';
import { createPortableRoot } from '../shared/portable-root.js';
import * as read from '../shared/readers.js';
import { observe, setting, Settings } from '../shared/settings.js';
import { PointerController, type BeadMove } from './input/pointer-controller.js';
import { beadStyles } from './styles/bead.js';
import { columnStyles } from './styles/column.js';
import { Rod } from './view/rod.js';

/**
 * One column of beads. It draws the counts that it is given and reports what a finger does; the beads
 * stay moved when a listener writes the new count back.
 *
 * @tagname abacus-column
 * @fires {CustomEvent<BeadMove>} bead-move - A finger moved a rack. `detail` is `{ rack, from, to }`. Bubbles.
 * @csspart bead - Every bead. It also has the names `heaven` or `earth`, and `counted` while it counts.
 */
export class AbacusColumn extends ReactiveElement {
  // One sheet, because a page may hold thousands of columns, and each pays for every sheet that it adopts.
  static override styles = css`
    ${columnStyles}
    ${beadStyles}
  `;

  static {
    observe(this.prototype, 'disabled');
  }

  /** Heaven beads counted. On a 2/5 frame, 3 is the suspended bead. */
  @setting(({ frame }: AbacusColumn) => read.whole(0, highestCount('heaven', frame)), 0) heaven!: number;

  /** Earth beads counted. */
  @setting(({ frame }: AbacusColumn) => read.whole(0, highestCount('earth', frame)), 0) earth!: number;

  /** The heaven and earth beads that it has. */
  @setting(read.frame({ base: 'decimal' }), '2/5') frame!: FrameType;

  readonly #settings = new Settings(this);
  #rod?: Rod;
  #hints: readonly MoveInput[] = [];

  constructor() {
    super();
    new PointerController(this, {
      rod: () => (this.disabled ? undefined : this.#rod),
      rack: (type) => this.#rack(type),
      report: (detail) =>
        this.dispatchEvent(new CustomEvent<BeadMove>('bead-move', { detail, bubbles: true })),
    });
    ignoreLongPress(this, () => !this.disabled);
    this.#settings.adoptEarlyProperties();
  }

  /**
   * Ignores the pointer, and lets a touch scroll the page.
   * @attr
   * @default false
   */
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute('disabled', Boolean(disabled));
  }

  /** @internal The moves to point out. */
  set hints(moves: readonly MoveInput[]) {
    if (moves.length + this.#hints.length > 0) this.requestUpdate();
    this.#hints = moves;
  }

  /** @internal The beads' transitions that are under way. */
  get slides(): Animation[] {
    // Asking each bead brings its style up to date, even where the browser is skipping what is off screen.
    const beads = RACKS.flatMap((rack) => this.#rod?.beads[rack] ?? []);
    return beads
      .flatMap((bead) => bead.getAnimations?.() ?? [])
      .filter((each) => 'transitionProperty' in each);
  }

  /** @internal */
  hasBeadAt(point: Point): boolean {
    return this.#rod?.beadAt(point) !== undefined;
  }

  #rack(type: RackType): Rack {
    return rackOf(this, type, this.frame);
  }

  protected override createRenderRoot(): ShadowRoot {
    return createPortableRoot(this);
  }

  protected override update(changes: PropertyValues): void {
    const old = this.#rod;
    const rod = (this.#rod = old?.frame === this.frame ? old : new Rod(this.frame));
    for (const type of RACKS) rod.draw(this.#rack(type), this.#hints.find(({ rack }) => rack === type)?.to);
    // A new rod goes in last, because drawing is quicker off the page.
    if (rod !== old) {
      old?.element.remove();
      this.renderRoot.append(rod.element);
    }
    super.update(changes);
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'bead-move': CustomEvent<BeadMove>;
  }
}
