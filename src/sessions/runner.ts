// Runs any lesson's session: keeps it in step with what the page asks for and with storage, and saves it.
import { EMPTY_STORE, readStore, writeStore, type Store, type Unreadable } from './store.js';

export interface Session {
  /** The page's settings, as plain data. */
  readonly request: object & { readonly storageKey?: string };
  /** Counts the times that the frame starts afresh, with nothing to undo and no number half typed. */
  readonly turn: number;
}

/** How one kind of session changes. Every function is pure, and every time is on the clock of `Date.now()`. */
export interface Lesson<S extends Session, Action> {
  start(request: S['request'], now: number, before?: S): S;
  /** The session under changed settings, or nothing if they ask for other work. */
  follow(session: S, request: S['request'], now: number): S | undefined;
  reduce(session: S, action: Action, now: number): S;
  /** When it next needs a tick. */
  wakeAt(session: S, now: number): number | undefined;
  readonly saving?: Saving<S>;
}

/** A session is `opening`, or another has `changed` its entry, perhaps in `conflict` with work that the store lacks. */
type LoadReason = 'opening' | 'changed' | 'conflict';

interface Saving<S> {
  /** What is worth saving. It stays the same object until it changes. */
  workOf(session: S): unknown;
  /** The session's own entry, if the store has one. */
  entryOf(store: Store, session: S): unknown;
  /** Whether the entry lacks work that the session has, as when another tab wrote before it had heard of that. */
  hasLost?(store: Store, session: S): boolean;
  /** With no entry, this gives a fresh start. */
  load(store: Store, session: S, reason: LoadReason, now: number): S | 'damaged';
  save(store: Store, session: S): Store;
}

/** `localStorage`, or a stand-in. Either method may throw. */
export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
}

export type StorageTrouble = Unreadable | 'blocked';

export class SessionRunner<S extends Session, Action> {
  readonly #lesson: Lesson<S, Action>;
  readonly #storage: TextStorage;
  #session?: S;
  #starts = 0;
  /** These three are as they were last read or written. The entry is JSON. */
  #text?: string | null;
  #store: Store = EMPTY_STORE;
  #entry?: string;
  #savedWork: unknown;
  #unreadable?: Unreadable;
  #refused?: 'read' | 'write';

  constructor(lesson: Lesson<S, Action>, storage: TextStorage) {
    this.#lesson = lesson;
    this.#storage = storage;
  }

  /** Why work is not being saved. */
  get trouble(): StorageTrouble | undefined {
    return this.#refused ? 'blocked' : this.#unreadable;
  }

  /** It changes whenever an action that was meant for the frame before would no longer make sense. */
  get turn(): string {
    return `${this.#starts} ${this.#session?.turn}`;
  }

  /** The session for these settings, with whatever others have saved since. It writes nothing. */
  catchUp(request: S['request'], now: number): S {
    const before = this.#session;
    const isSame = JSON.stringify(request) === JSON.stringify(before?.request);
    const canFollow = before && request.storageKey === before.request.storageKey;
    const followed = isSame ? before : canFollow ? this.#lesson.follow(before, request, now) : undefined;
    if (followed) return (this.#session = this.#load(followed, false, now));
    this.#starts++;
    this.#text = this.#entry = this.#savedWork = this.#unreadable = this.#refused = undefined;
    return (this.#session = this.#load(this.#lesson.start(request, now, before), true, now));
  }

  /** Call `catchUp()` first, so that the action applies to the latest work. The same goes for the methods below. */
  apply(action: Action, now: number): S {
    return (this.#session = this.#lesson.reduce(this.#session as S, action, now));
  }

  /** Writes any new work, unless that would destroy what cannot be read. */
  save(): void {
    const session = this.#session as S;
    const { saving } = this.#lesson;
    const { storageKey } = session.request;
    if (!saving || !storageKey || this.#unreadable || this.#refused === 'read') return;
    if (saving.workOf(session) === this.#savedWork) return;
    const store = saving.save(this.#store, session);
    if (store === this.#store) return;
    const text = writeStore(store);
    try {
      this.#storage.setItem(storageKey, text);
    } catch {
      this.#refused = 'write';
      return;
    }
    this.#text = text;
    this.#store = store;
    this.#entry = JSON.stringify(saving.entryOf(store, session));
    this.#savedWork = saving.workOf(session);
    this.#refused = undefined;
  }

  /** Lets the next `save()` write over what cannot be read. */
  allowReplacing(): void {
    this.#unreadable = this.#savedWork = undefined;
  }

  /** Takes up work that was kept outside storage, as a browser keeps a form's. */
  restore(text: string, now: number): void {
    const store = readStore(text);
    const session = this.#session as S;
    const loaded =
      typeof store === 'string' ? store : this.#lesson.saving?.load(store, session, 'opening', now);
    if (typeof loaded === 'object') this.#session = loaded;
  }

  #load(session: S, isOpening: boolean, now: number): S {
    const { saving } = this.#lesson;
    const { storageKey } = session.request;
    if (!saving || !storageKey || !this.#readAgain(storageKey)) return session;
    const entry = JSON.stringify(saving.entryOf(this.#store, session));
    // Another lesson's entry may be all that has changed. That must not undo work which could not be saved.
    if (entry === this.#entry && !isOpening) return session;

    const isConflict =
      entry !== undefined && (this.#refused === 'write' || saving.hasLost?.(this.#store, session));
    const reason = isOpening ? 'opening' : isConflict ? 'conflict' : 'changed';
    const loaded = saving.load(this.#store, session, reason, now);
    if (loaded === 'damaged') {
      this.#unreadable = loaded;
      return session;
    }
    this.#entry = entry;
    if (isConflict) return loaded;
    this.#refused = undefined;
    // New work is saved at once, so that a reload or a second tab asks the same.
    if (entry !== undefined || !isOpening) this.#savedWork = saving.workOf(loaded);
    return loaded;
  }

  /** Tells whether there is a new store to look at. */
  #readAgain(key: string): boolean {
    const before = this.#text;
    try {
      this.#text = this.#storage.getItem(key);
    } catch {
      this.#refused = 'read';
      return false;
    }
    // What was done while storage could not be read is not saved yet.
    if (this.#refused === 'read') this.#refused = 'write';
    if (this.#text === before) return false;
    const store = readStore(this.#text);
    this.#unreadable = typeof store === 'string' ? store : undefined;
    this.#store = typeof store === 'string' ? EMPTY_STORE : store;
    return !this.#unreadable;
  }
}
