import type { ReactiveElement } from 'lit';

/** Milliseconds that a child takes to see that the screen has changed, and to stop a finger that is on its way. */
const REACTION = 1000;

/** A child who is still tapping after this long means it. */
const LONGEST = 3000;

/**
 * When a set ends, new buttons appear under the pupil's finger. They take no tap until that finger has paused, or insists.
 * The page's own buttons, in a slot, are left alone: a Copy that did nothing would leave older text to be pasted.
 */
export class LateTaps {
  #changedAt = -Infinity;
  #ignoredUntil = -Infinity;
  /** Whether the press that is under way began too early to be meant. A screen reader may click with no press. */
  #isPressLate?: boolean;

  constructor(host: ReactiveElement) {
    host.addEventListener('pointerdown', () => this.#handlePointerdown(), true);
    host.addEventListener('click', (event) => this.#handleClick(event), true);
  }

  ignoreForNow(): void {
    this.#changedAt = performance.now();
    this.#ignoredUntil = this.#changedAt + REACTION;
    if (this.#isPressLate === false) this.#isPressLate = true;
  }

  #handlePointerdown(): void {
    this.#isPressLate = performance.now() < this.#ignoredUntil;
    if (this.#isPressLate)
      this.#ignoredUntil = Math.min(performance.now() + REACTION, this.#changedAt + LONGEST);
  }

  #handleClick(event: MouseEvent): void {
    // A key or a script makes a click with a count of 0.
    const isLate = event.detail > 0 && (this.#isPressLate ?? performance.now() < this.#ignoredUntil);
    this.#isPressLate = undefined;
    const isSlotted = event.target !== event.currentTarget;
    if (isLate && !isSlotted && event.composedPath().some((each) => (each as Element).localName === 'button'))
      event.stopPropagation();
  }
}
