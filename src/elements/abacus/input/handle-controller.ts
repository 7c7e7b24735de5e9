import type { ReactiveController, ReactiveElement } from 'lit';
import { splitCssList } from '../../../geometry/colors.js';
import { followPointer, middleOf, pointOf, project, type Point } from '../../shared/gesture.js';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Pixels that an arrow key moves the abacus, and with Shift. */
const STRIDE = { short: 10, long: 50 };

/** Long enough that rounding in a measured position does not matter. */
const NUDGE = 100;

/**
 * Moves the host around the page by its `translate`, which disturbs no layout. The handle works while it
 * can take the focus.
 */
export class HandleController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #handle: HTMLElement;
  #cancel?: () => void;
  /** The host's own `translate`, from before it was first taken hold of. */
  #home?: string;

  constructor(host: ReactiveElement, handle: HTMLElement) {
    this.#host = host;
    this.#handle = handle;
    host.addController(this);
    handle.addEventListener(
      'pointerdown',
      (event) => this.#isForHandle(event) && this.#handlePointerDown(event),
    );
    handle.addEventListener('keydown', (event) => this.#isForHandle(event) && this.#handleKeydown(event));
  }

  hostUpdated(): void {
    if (this.#cancel && this.#handle.tabIndex < 0) this.#cancel();
  }

  hostDisconnected(): void {
    this.#cancel?.();
  }

  /** Beads that cannot be moved are part of the handle. */
  #isForHandle({ target }: Event): boolean {
    return this.#handle.tabIndex === 0 && (target === this.#handle || this.#host.hasAttribute('readonly'));
  }

  #handlePointerDown(press: PointerEvent): void {
    if (press.button !== 0 || this.#cancel) return;
    const { style } = this.#host;
    const before = style.translate;
    const carry = this.#grab(pointOf(press));
    this.#cancel = followPointer(press, {
      move: (event) => carry(pointOf(event)),
      end: (release) => {
        this.#cancel = undefined;
        if (!release) style.translate = before;
      },
    });
  }

  #handleKeydown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !(arrow || event.key === 'Home')) return;
    event.preventDefault();
    if (!arrow) return this.#goHome();
    const stride = event.shiftKey ? STRIDE.long : STRIDE.short;
    const middle = this.#keptInWindow(middleOf(this.#host));
    this.#grab(middle)({ x: middle.x + stride * arrow.x, y: middle.y + stride * arrow.y });
  }

  #goHome(): void {
    if (this.#home !== undefined) this.#host.style.translate = this.#home;
    this.#home = undefined;
  }

  /**
   * Takes hold at a point on the screen, and gives a function that carries that point elsewhere. Two
   * trial nudges show what a scaled or turned parent does to a translation.
   */
  #grab(grip: Point): (to: Point) => void {
    const host = this.#host;
    const before = host.style.translate;
    this.#home ??= before;
    // A style sheet may have translated the host already, perhaps by percentages.
    const [left = '0px', top = '0px'] = splitCssList(getComputedStyle(host).translate.replace('none', ''));
    const place = (x: number, y: number): void => {
      host.style.translate = `${plus(left, x * NUDGE)} ${plus(top, y * NUDGE)}`;
    };
    const middleAt = (x: number, y: number): Point => {
      place(x, y);
      return middleOf(host);
    };
    const [across, down, origin] = [middleAt(1, 0), middleAt(0, 1), middleAt(0, 0)];
    host.style.translate = before;
    return (to) => {
      const { x, y } = this.#keptInWindow(to);
      const moved = project({ x: origin.x + x - grip.x, y: origin.y + y - grip.y }, [origin, across, down]);
      place(moved.x, moved.y);
    };
  }

  /** The point held stays in sight, so the abacus cannot be lost off the page. */
  #keptInWindow({ x, y }: Point): Point {
    const { innerWidth, innerHeight } = this.#host.ownerDocument.defaultView ?? window;
    return { x: Math.min(Math.max(x, 0), innerWidth), y: Math.min(Math.max(y, 0), innerHeight) };
  }
}

function plus(length: string, pixels: number): string {
  return length.includes('%') ? `calc(${length} + ${pixels}px)` : `${parseFloat(length) + pixels}px`;
}
