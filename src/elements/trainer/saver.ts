import type { ReactiveElement } from 'lit';
import type { Unreadable } from '../../sessions/stored.js';
import type { Progress } from '../../sessions/trainer/progress.js';
import { holds, restore, store } from '../../sessions/trainer/saved-progress.js';
import { StorageController } from '../shared/storage-controller.js';

/** Keeps a pupil's progress in storage. Text that it cannot read is left alone, unless the user says otherwise. */
export class ProgressSaver {
  readonly #storage: StorageController;
  #unreadable?: Unreadable;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#storage = new StorageController(host, onChange);
  }

  /** Why progress is not being saved. */
  get trouble(): Unreadable | 'blocked' | undefined {
    return this.#storage.isBlocked ? 'blocked' : this.#unreadable;
  }

  /** What is saved under a key. A new game is saved at once, so that a reload or a second tab asks the same. */
  open(key: string, fresh: Progress): Progress {
    this.#storage.open(key);
    const progress = this.#restore(fresh) ?? fresh;
    if (!holds(this.#storage.text, fresh.game)) this.save(progress);
    return progress;
  }

  /** What someone else has saved since. If they have cleared the storage, that is a fresh start. */
  changes(fresh: () => Progress): Progress | undefined {
    return this.#storage.refresh() ? this.#restore(fresh()) : undefined;
  }

  save(progress: Progress): void {
    if (!this.#unreadable) this.#storage.write(store(this.#storage.text, progress));
  }

  replace(progress: Progress): void {
    this.#unreadable = undefined;
    this.save(progress);
  }

  #restore(fresh: Progress): Progress | undefined {
    const restored = restore(this.#storage.text, fresh);
    this.#unreadable = typeof restored === 'string' ? restored : undefined;
    return typeof restored === 'string' ? undefined : restored;
  }
}
