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
  /** These four are as they were last read or written. There is no text while reading is refused. */
  #text?: string | null;
  #store = EMPTY_STORE;
  #entry?: string;
  #work: unknown;

  constructor(saving: Saving<S>, key: string) {
    this.#saving = saving;
    this.#key = key;
  }

  /** The session, with whatever others have saved since. It writes nothing. */
  load(session: S, now: number, isOpening = false): S {
    const before = this.#text;
    this.#text = this.#guard(() => localStorage.getItem(this.#key));
    if (this.#text === undefined || this.#text === before) return session;
    const store = readStore(this.#text);
    const isRefused = this.trouble === 'blocked';
    this.trouble = typeof store === 'string' ? store : isRefused ? 'blocked' : undefined;
    this.#store = typeof store === 'string' ? EMPTY_STORE : store;
    const entry = JSON.stringify(this.#saving.entryOf(this.#store, session));
    // Another lesson's entry may be all that has changed. That must not undo work which could not be saved.
    if (typeof store === 'string' || (entry === this.#entry && !isOpening)) return session;

    const saved = this.#saving.load(store, session, isOpening, now);
    this.trouble = typeof saved === 'string' ? saved : undefined;
    if (typeof saved === 'string') return session;
    this.#entry = entry;
    // New work is left to be saved at once, so that a reload or a second tab asks the same.
    if (entry || !isOpening) this.#work = this.#saving.workOf(saved);
    return entry && !isOpening ? this.#saving.merge(session, saved, isRefused) : saved;
  }

  /** Writes any new work. What cannot be read is left alone, unless the user `replaces` it. */
  save(session: S, replaces = false): void {
    const work = this.#saving.workOf(session);
    const isUnreadable = this.trouble === 'damaged' || this.trouble === 'newer';
    if (this.#text === undefined || (!replaces && (isUnreadable || work === this.#work))) return;
    const store = this.#saving.save(this.#store, session);
    if (store === this.#store && !replaces) return;
    this.#guard(() => {
      const text = writeStore(store);
      localStorage.setItem(this.#key, text);
      [this.#text, this.#store, this.#work, this.trouble] = [text, store, work, undefined];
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
