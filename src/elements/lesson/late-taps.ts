import type { ReactiveElement } from 'lit';

/** Milliseconds that a child takes to see that the screen has changed, and to stop a finger that is on its way. */
const REACTION = 800;

/** When a set ends, new buttons appear under the pupil's finger. They take no tap that was meant for the old ones. */
export class LateTaps {
  #endedAt = -Infinity;
  /** A screen reader may click with no press. */
  #pressedAt?: number;

  constructor(host: ReactiveElement) {
    host.addEventListener('pointerdown', () => (this.#pressedAt = performance.now()), true);
    host.addEventListener('click', (event) => this.#handleClick(event), true);
  }

  ignoreForNow(): void {
    this.#endedAt = performance.now();
  }

  #handleClick(event: MouseEvent): void {
    // A key or a script makes a click with a count of 0.
    const isLate = event.detail > 0 && (this.#pressedAt ?? performance.now()) < this.#endedAt + REACTION;
    this.#pressedAt = undefined;
    if (isLate && event.composedPath().some((each) => (each as Element).localName === 'button'))
      event.stopPropagation();
  }
}
