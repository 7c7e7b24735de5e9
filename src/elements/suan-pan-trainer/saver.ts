import type { ReactiveController, ReactiveElement } from 'lit';
import type { Game } from '../../exercises/game.js';
import { restore, store, type Progress, type Unreadable } from '../../exercises/progress.js';

/** Keeps a game in `localStorage`. It reads before every write, because another tab may have written. */
export class Saver implements ReactiveController {
  /** With none, nothing is read or written. */
  key = '';
  /** Why progress is not being saved. */
  trouble?: Unreadable | 'blocked';

  readonly #onStorage: (event: StorageEvent) => void;
  /** The stored text as this trainer last knew it. */
  #seen?: string | null;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#onStorage = ({ key }) => key === this.key && onChange();
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('storage', this.#onStorage);
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#onStorage);
  }

  /** The stored progress of a game with this base and list. */
  load(like: Game): Progress | undefined {
    this.trouble = undefined;
    const progress = this.#guarded(() => restore((this.#seen = localStorage.getItem(this.key)), like));
    if (typeof progress !== 'string') return progress;
    this.trouble = progress;
    return undefined;
  }

  /** The stored game, if someone else has written since. */
  news(like: Game): Game | undefined {
    return this.#guarded(() => localStorage.getItem(this.key) !== this.#seen)
      ? this.load(like)?.game
      : undefined;
  }

  /** Text that cannot be read is left alone, unless the user has asked to replace it. */
  save(progress: Progress, replace = false): void {
    this.load(progress.game);
    if (this.trouble && !replace) return;
    this.trouble = undefined;
    this.#guarded(() => {
      const text = store(this.#seen ?? null, progress);
      localStorage.setItem(this.key, text);
      this.#seen = text;
    });
  }

  /** Even naming `localStorage` throws where it is blocked. */
  #guarded<T>(action: () => T): T | undefined {
    try {
      return this.key ? action() : undefined;
    } catch {
      this.trouble = 'blocked';
      return undefined;
    }
  }
}
