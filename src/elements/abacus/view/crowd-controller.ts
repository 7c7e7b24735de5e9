import type { ReactiveController, ReactiveElement } from 'lit';

/** With more abacuses than this on a page, the browser skips the beads that are off screen. */
const CROWD = 10;

/**
 * A full-page screenshot leaves skipped beads out, but resizes the window first. So a resize ends the skipping,
 * unless there are more abacuses than this, which would be slow to draw all at once.
 */
const MOST_TO_DRAW = 40;

/** Tells an abacus whether the page has so many that its beads should be drawn only when they are on screen. */
export class CrowdController implements ReactiveController {
  static #count = 0;

  readonly #host: ReactiveElement;
  #wasResized = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isCrowded(): boolean {
    return CrowdController.#count > (this.#wasResized ? MOST_TO_DRAW : CROWD);
  }

  hostConnected(): void {
    CrowdController.#count++;
    addEventListener('resize', this.#handleResize, { once: true });
  }

  hostDisconnected(): void {
    CrowdController.#count--;
    removeEventListener('resize', this.#handleResize);
  }

  readonly #handleResize = (): void => {
    const wasCrowded = this.isCrowded;
    this.#wasResized = true;
    if (wasCrowded !== this.isCrowded) this.#host.requestUpdate();
  };
}
