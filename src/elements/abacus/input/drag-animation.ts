import type { Offsets } from '../../../model/push.js';

/** The time that stands for a whole gap. It is long, because browsers round times. */
const DURATION = 1000;

/**
 * Keeps the beads of a rack where a finger has them. Each has a paused animation across the gap, and is moved by
 * seeking it. That costs Chromium about half as much as a write to the bead's style.
 */
export class DragAnimation {
  readonly #beads: readonly HTMLElement[];
  readonly #animations: readonly (Animation | undefined)[];

  /** `from` and `to` are how many pixels down a bead is drawn at the offsets 0 and 1. */
  constructor(beads: readonly HTMLElement[], from: number, to: number) {
    this.#beads = beads;
    beads[0]?.parentElement?.classList.add('held');
    const transform = [`translateY(${from}px)`, `translateY(${to}px)`];
    // A simulated DOM may have no animations.
    this.#animations = beads.map((bead) =>
      bead.animate?.({ transform }, { duration: DURATION, fill: 'both' }),
    );
    for (const animation of this.#animations) animation?.pause();
  }

  moveTo(offsets: Offsets): void {
    this.#animations.forEach((animation, bead) => {
      if (animation) animation.currentTime = DURATION * (offsets[bead] ?? 0);
    });
  }

  /** Lets the beads slide to rest from where they are. */
  release(): void {
    // A transition starts from a bead's last style, and not from its animation. So the place is written into
    // the style, and read back to make the browser take it in.
    const places = this.#beads.map(placeOf);
    this.#beads.forEach(({ style }, bead) => (style.transform = places[bead] ?? ''));
    for (const animation of this.#animations) animation?.cancel();
    this.#beads.forEach(placeOf);

    this.#beads[0]?.parentElement?.classList.remove('held');
    for (const { style } of this.#beads) style.transform = '';
  }
}

function placeOf(bead: Element): string {
  return getComputedStyle(bead).transform;
}
