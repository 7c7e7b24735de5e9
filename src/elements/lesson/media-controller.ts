import type { ReactiveController, ReactiveElement } from 'lit';

/** Follows a media query, and updates its host when that starts or stops matching. */
export class MediaController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #query: string;
  readonly #update = (): void => this.#host.requestUpdate();
  #list?: MediaQueryList;

  constructor(host: ReactiveElement, query: string) {
    this.#host = host;
    this.#query = query;
    host.addController(this);
  }

  get matches(): boolean {
    return this.#list?.matches ?? false;
  }

  hostConnected(): void {
    // The stand-ins for the DOM that unit tests use may have no `matchMedia`.
    this.#list = this.#host.ownerDocument.defaultView?.matchMedia?.(this.#query);
    this.#list?.addEventListener('change', this.#update);
  }

  hostDisconnected(): void {
    this.#list?.removeEventListener('change', this.#update);
  }
}
