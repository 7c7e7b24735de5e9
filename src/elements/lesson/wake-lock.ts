import type { ReactiveController, ReactiveElement } from 'lit';

/** Keeps the screen on while a pupil watches, listens or thinks, and so touches nothing. */
export class WakeLockController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isNeeded: () => boolean;
  #lock?: Promise<WakeLockSentinel | undefined>;

  constructor(host: ReactiveElement, isNeeded: () => boolean) {
    this.#host = host;
    this.#isNeeded = isNeeded;
    host.addController(this);
  }

  hostConnected(): void {
    // The browser takes the lock away from a hidden page.
    document.addEventListener('visibilitychange', this.#update);
    if (this.#host.hasUpdated) this.#update();
  }

  hostUpdated(): void {
    this.#update();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#update);
    this.#update();
  }

  readonly #update = (): void => {
    if (this.#host.isConnected && !document.hidden && this.#isNeeded()) {
      // A page on plain HTTP has no `wakeLock`, and a low battery refuses it. The lesson works without.
      this.#lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    } else {
      void this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  };
}
