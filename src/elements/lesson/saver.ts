import type { Saving } from '../../sessions/lesson.js';
import { EMPTY_STORE, readStore, writeStore, type Unreadable } from '../../sessions/store.js';

export type StorageTrouble = Unreadable | 'blocked';

/** The browser tells other tabs of a write. This tells the other lessons in this one. */
export const WRITTEN = 'suan-pan-storage';

/** Keeps one session's work in `localStorage`, which may be blocked or full, and which others may write at any time. */
export class Saver<S extends object> {
  /** Why work is not being saved. */
  trouble?: StorageTrouble;
  readonly #saving: Saving<S>;
  readonly #key: string;
  /** As last read or written. There is no text while reading is refused, and the store keeps a write that was refused. */
  #text?: string | null;
  #store = EMPTY_STORE;
  #entry?: string;
  #work: unknown;

  /** It takes over what storage refused an `earlier` saver of this key. */
  constructor(saving: Saving<S>, key: string, earlier?: Saver<S>) {
    this.#saving = saving;
    this.#key = key;
    if (earlier?.trouble === 'blocked' && earlier.#key === key)
      [this.#text, this.#store, this.trouble] = [earlier.#text, earlier.#store, earlier.trouble];
  }

  /** The session, with whatever others have saved since. It writes nothing. */
  load(session: S, now: number, isOpening = false): S {
    const before = this.#text;
    this.#text = this.#guard(() => localStorage.getItem(this.#key));
    if (this.#text === undefined || (this.#text === before && !isOpening)) return session;
    const store = this.#text === before ? this.#store : readStore(this.#text);
    const isRefused = this.trouble === 'blocked';
    this.trouble = typeof store === 'string' ? store : isRefused ? 'blocked' : undefined;
    this.#store = typeof store === 'string' ? EMPTY_STORE : store;
    const entry = JSON.stringify(this.#saving.entryOf(this.#store, session));
    // Another lesson's entry may be all that has changed. That must not undo work which could not be saved.
    if (typeof store === 'string' || (entry === this.#entry && !isOpening)) return session;

    const saved = this.#saving.load(store, session, isOpening, now);
    if (typeof saved === 'string') {
      // No entry's JSON equals this word, so the damage is found again at the next change.
      this.trouble = this.#entry = saved;
      return session;
    }
    [this.#entry, this.trouble] = [entry, isOpening ? this.trouble : undefined];
    // New work is left to be saved at once, so that a reload or a second tab asks the same.
    if (entry || !isOpening) this.#work = this.#saving.workOf(saved);
    return entry && !isOpening ? this.#saving.merge(session, saved, isRefused) : saved;
  }

  /** Writes any new work. What cannot be read is left alone, unless the user `replaces` it. */
  save(session: S, replaces = false): void {
    const work = this.#saving.workOf(session);
    const isDue = replaces || this.trouble === 'blocked' || (!this.trouble && work !== this.#work);
    if (!isDue || this.#text === undefined) return;
    const store = this.#saving.save(this.#store, session);
    if (store === this.#store && !this.trouble) return;
    this.#store = store;
    this.#guard(() => {
      const text = writeStore(store);
      localStorage.setItem(this.#key, text);
      [this.#text, this.#work, this.trouble] = [text, work, undefined];
      this.#entry = JSON.stringify(this.#saving.entryOf(store, session));
      queueMicrotask(() => dispatchEvent(new Event(WRITTEN)));
    });
  }

  /** Even naming `localStorage` throws where it is blocked. */
  #guard<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch {
      this.trouble = 'blocked';
    }
  }
}
