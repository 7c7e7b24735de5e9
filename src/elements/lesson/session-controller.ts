import type { ReactiveController, ReactiveElement } from 'lit';
import type { TickAction } from '../../sessions/actions.js';
import {
  SessionRunner,
  type Lesson,
  type Session,
  type StorageTrouble,
  type TextStorage,
} from '../../sessions/runner.js';

/** The browser tells other tabs of a write. This tells the other lessons in this one. */
const WRITTEN = 'suan-pan-storage';

/** Even naming `localStorage` throws where it is blocked, so it is named at each use. */
const storage: TextStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem(key, text) {
    localStorage.setItem(key, text);
    queueMicrotask(() => dispatchEvent(new Event(WRITTEN)));
  },
};

interface Hooks<S extends Session> {
  /** The element's settings. */
  request(): S['request'];
  /** Puts a session on the frame. `turn` changes when the frame starts afresh. */
  show(session: S, turn: string): void;
  /** Fires the events for what an action has done. */
  report(before: S, after: S): void;
}

/** Runs an element's session, on the browser's clock and storage. */
export class SessionController<S extends Session, Action> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #lesson: Lesson<S, Action | TickAction>;
  readonly #hooks: Hooks<S>;
  readonly #runner: SessionRunner<S, Action | TickAction>;
  #shown?: { readonly session: S; readonly turn: string };
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement, lesson: Lesson<S, Action | TickAction>, hooks: Hooks<S>) {
    this.#host = host;
    this.#lesson = lesson;
    this.#hooks = hooks;
    this.#runner = new SessionRunner(lesson, storage);
    host.addController(this);
  }

  /** Reading it saves nothing, shows nothing and fires nothing. It is worked out late, so settings may arrive in any order. */
  get session(): S {
    return this.#runner.catchUp(this.#hooks.request(), Date.now());
  }

  get trouble(): StorageTrouble | undefined {
    return this.#runner.trouble;
  }

  /** Whether new settings or another tab have changed the problem since it was shown. */
  get isStale(): boolean {
    return this.session !== this.#shown?.session && this.#runner.turn !== this.#shown?.turn;
  }

  /** Applies a script's action to the latest session. */
  dispatch(action: Action | TickAction): void {
    const before = this.session;
    const after = this.#runner.apply(action, Date.now());
    this.#commit(after);
    this.#hooks.report(before, after);
  }

  /** The same for an action that was meant for what is on show. It is dropped if that has changed meanwhile. */
  respond(action: Action | TickAction): void {
    if (this.isStale) this.update();
    else this.dispatch(action);
  }

  /** Saves and shows the latest session. */
  readonly update = (): S => {
    this.#commit(this.session);
    return this.session;
  };

  /** Saves over text that cannot be read. */
  replaceSaved(): void {
    this.update();
    this.#runner.allowReplacing();
    this.#handleStorage();
  }

  /** Takes up work that was kept outside storage. */
  restore(text: string): void {
    this.update();
    this.#runner.restore(text, Date.now());
    this.update();
  }

  hostConnected(): void {
    for (const type of ['storage', WRITTEN]) addEventListener(type, this.#handleStorage);
    // Time has passed, and others may have written, while the host was off the page.
    if (this.#shown) this.#wind(this.update());
  }

  hostDisconnected(): void {
    for (const type of ['storage', WRITTEN]) removeEventListener(type, this.#handleStorage);
    clearTimeout(this.#timer);
  }

  hostUpdate(): void {
    this.update();
  }

  readonly #handleStorage = (): void => {
    if (!this.#shown?.session.request.storageKey) return;
    this.update();
    this.#host.requestUpdate();
  };

  #commit(session: S): void {
    this.#runner.save();
    if (session === this.#shown?.session) return;
    this.#shown = { session, turn: this.#runner.turn };
    this.#wind(session);
    this.#host.requestUpdate();
    this.#hooks.show(session, this.#shown.turn);
    // Showing may write to the element's settings, as the trainer does its level.
    void this.session;
  }

  #wind(session: S): void {
    clearTimeout(this.#timer);
    const time = this.#lesson.wakeAt(session, Date.now());
    if (time === undefined || !this.#host.isConnected) return;
    this.#timer = setTimeout(() => {
      this.dispatch({ type: 'tick' });
      // A timer may fire a moment early, and then the tick changes nothing.
      this.#wind(this.session);
    }, time - Date.now());
  }
}
