import { blankFrame, type Frame } from '../../../model/frame.js';
import type { FrameSettings } from '../../../model/settings.js';
import { afterWrite, sameState, stateFor, stateShowing, type State, type Write } from './state.js';

const UNDO_LIMIT = 500;

function hasSettings({ type, base, decimals, beads }: Frame, settings: FrameSettings): boolean {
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
  #committed = stateShowing(blankFrame({ type: '2/5', base: 'decimal', columns: 1, decimals: 0 }));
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
    if (this.#derived && hasSettings(this.#derived.frame, settings)) return this.#derived;
    const { frame, number, unreadable } = this.#committed;
    const state = hasSettings(frame, settings)
      ? this.#committed
      : { ...stateFor(blankFrame(settings), number), unreadable };
    return (this.#derived = this.#write ? afterWrite(state, this.#write) : state);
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
    if (!sameState(state, this.#committed) || !hasSettings(frame, this.#settings())) this.forgetHistory();
    this.#replace(state);
  }

  forgetHistory(): void {
    this.#past = [];
    this.#future = [];
  }

  /** The user's own change. */
  act(frame: Frame): void {
    this.commit();
    const next = stateShowing(frame);
    if (!sameState(next, this.#committed)) {
      this.#past = [...this.#past.slice(1 - UNDO_LIMIT), this.#committed];
      this.#future = [];
    }
    this.#replace(next);
  }

  clear(): void {
    this.act(blankFrame(this.#settings()));
  }

  /** `isAllowed` can refuse the frame that undoing would bring back. */
  undo(isAllowed?: (frame: Frame) => boolean): void {
    this.commit();
    this.#moveThroughHistory(this.#past, this.#future, isAllowed);
  }

  redo(isAllowed?: (frame: Frame) => boolean): void {
    this.commit();
    this.#moveThroughHistory(this.#future, this.#past, isAllowed);
  }

  #moveThroughHistory(from: State[], to: State[], isAllowed?: (frame: Frame) => boolean): void {
    const state = from.at(-1);
    if (!state || isAllowed?.(state.frame) === false) return;
    from.pop();
    to.push(this.#committed);
    this.#replace({ ...state, unreadable: undefined });
  }

  #replace(state: State): void {
    this.#committed = this.#derived = state;
    this.#write = undefined;
  }
}
