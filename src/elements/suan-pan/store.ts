import { blankFrame, type Frame } from '../../model/frame.js';
import type { FrameSettings } from '../../model/settings.js';
import { laidOut, sameState, showing, written, type State, type Write } from './state.js';

const UNDO_LIMIT = 500;

function isMadeTo({ type, base, decimals, beads }: Frame, settings: FrameSettings): boolean {
  return (
    type === settings.type &&
    base === settings.base &&
    decimals === settings.decimals &&
    beads.length === settings.columns
  );
}

/**
 * Holds the state and its history. A write waits for the next commit, and until then is read against
 * whatever the settings are, so the order of writes and settings cannot matter.
 */
export class Store {
  readonly #settings: () => FrameSettings;
  #committed = showing(blankFrame({ type: '2/5', base: 'decimal', columns: 1, decimals: 0 }));
  #write?: Write;
  /** The committed state with the write applied, kept until a setting changes. */
  #derived?: State;
  #past: State[] = [];
  #future: State[] = [];

  constructor(settings: () => FrameSettings) {
    this.#settings = settings;
  }

  get state(): State {
    const settings = this.#settings();
    if (this.#derived && isMadeTo(this.#derived.frame, settings)) return this.#derived;
    const { frame, number, unreadable } = this.#committed;
    const state = isMadeTo(frame, settings)
      ? this.#committed
      : { ...laidOut(blankFrame(settings), number), unreadable };
    return (this.#derived = this.#write ? written(state, this.#write) : state);
  }

  write(write: Write): void {
    // The earlier write is what stays if this one proves unreadable.
    if (this.#write) this.commit();
    this.#write = write;
    this.#derived = undefined;
  }

  /** Makes a state final. A change that the user did not make leaves nothing to undo. */
  commit(state = this.state): void {
    const { frame } = this.#committed;
    if (!sameState(state, this.#committed) || !isMadeTo(frame, this.#settings())) {
      this.#past = [];
      this.#future = [];
    }
    this.#put(state);
  }

  /** The user's own change. */
  act(frame: Frame): void {
    this.commit();
    const next = showing(frame);
    if (!sameState(next, this.#committed)) {
      this.#past = [...this.#past.slice(1 - UNDO_LIMIT), this.#committed];
      this.#future = [];
    }
    this.#put(next);
  }

  clear(): void {
    this.act(blankFrame(this.#settings()));
  }

  undo(): void {
    this.commit();
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.commit();
    this.#travel(this.#future, this.#past);
  }

  #travel(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.#committed);
    this.#put({ ...state, unreadable: undefined });
  }

  #put(state: State): void {
    this.#committed = this.#derived = state;
    this.#write = undefined;
  }
}
