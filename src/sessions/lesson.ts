// What the session controller knows of a lesson. Every function is pure, and every time is on the clock of `Date.now()`.
import type { Store } from './store.js';

export interface Session {
  /** The page's settings, as plain data. */
  readonly request: object & { readonly storageKey?: string };
  /** Counts the times that the frame starts afresh, with nothing to undo and no number half typed. */
  readonly turn: number;
}

export interface Lesson<S extends Session, Action> {
  start(request: S['request'], now: number, before?: S): S;
  /** Fits a session to its new request. It gives nothing if a setting that has `changed` asks for other work. */
  follow?(session: S, changed: (...names: (keyof S['request'])[]) => boolean, now: number): S | undefined;
  reduce(session: S, action: Action, now: number): S;
  /** When it next needs a tick. `Infinity` is never. */
  wakeAt?(session: S, now: number): number | undefined;
  readonly saving?: Saving<S>;
}

export interface Saving<S> {
  /** What is worth saving. It stays the same object until it changes. */
  workOf(session: S): unknown;
  /** The session's own entry, if the store has one. */
  entryOf(store: Store, session: S): unknown;
  /** The session as the store has it. With no entry, that is a fresh start. */
  load(store: Store, session: S, isOpening: boolean, now: number): S | 'damaged';
  /** What another has `saved`, with any work that it lacks. `isRefused` tells that storage did not take some. */
  merge(own: S, saved: S, isRefused: boolean): S;
  save(store: Store, session: S): Store;
}
