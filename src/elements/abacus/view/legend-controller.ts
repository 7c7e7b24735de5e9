import type { ReactiveController, ReactiveElement } from 'lit';
import type { View } from './view.js';

/**
 * Tells the styles how tall the legend is, so that a fitted frame leaves room for it. They know the height of
 * everything else, but the legend is the page's own content.
 */
export class LegendController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #view: View;
  readonly #isFitted: () => boolean;
  #observer?: ResizeObserver;
  #frame = 0;

  constructor(host: ReactiveElement, view: View, isFitted: () => boolean) {
    this.#host = host;
    this.#view = view;
    this.#isFitted = isFitted;
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.#isFitted() || !this.#host.isConnected) return this.hostDisconnected();
    if (this.#observer || typeof ResizeObserver === 'undefined') return;
    // A resize from inside the observer's own callback is reported to the page as an error.
    this.#observer = new ResizeObserver(() => {
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(() => this.#measure());
    });
    this.#observer.observe(this.#view.legend);
    if (this.#view.legend.assignedNodes().length > 0) this.#measure();
  }

  hostDisconnected(): void {
    if (!this.#observer) return;
    this.#observer.disconnect();
    this.#observer = undefined;
    cancelAnimationFrame(this.#frame);
  }

  #measure(): void {
    this.#view.element.style.setProperty('--_legend-height', `${this.#view.legend.offsetHeight}px`);
  }
}
