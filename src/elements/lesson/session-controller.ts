import type { ReactiveController, ReactiveElement } from 'lit';
import type { TickAction } from '../../sessions/actions.js';
import type { Lesson, Session } from '../../sessions/lesson.js';
import { Saver, WRITTEN } from './saver.js';

/** Storage may have changed, or have room again. A page's own button may clear it, and the browser tells nobody. */
const STORAGE_EVENTS = ['storage', WRITTEN, 'click', 'visibilitychange', 'pagehide'];

interface Hooks<S extends Session> {
  /** The element's settings. */
  request(): S['request'];
  /** Puts a session on the frame, in place of the one `before`. */
  show?(session: S, before?: S): void;
  /** Fires the events for what an action has done. */
  report?(before: S, after: S): void;
}

/** Runs an element's session: keeps it in step with the settings and with other tabs, saves it and wakes it. */
export class SessionController<S extends Session, Action> implements ReactiveController {
  /** There is none without a storage key. */
  saver?: Saver<S>;
  readonly #host: ReactiveElement;
  readonly #lesson: Lesson<S, Action | TickAction>;
  readonly #hooks: Hooks<S>;
  #session?: S;
  #shown?: S;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement, lesson: Lesson<S, Action | TickAction>, hooks: Hooks<S>) {
    this.#host = host;
    this.#lesson = lesson;
    this.#hooks = hooks;
    host.addController(this);
  }

  /** Reading it saves nothing, shows nothing and fires nothing. It is worked out late, so settings may arrive in any order. */
  get session(): S {
    const request = this.#hooks.request();
    const followed = this.#session && this.#follow(this.#session, request);
    this.#session = followed ? (this.saver?.load(followed, Date.now()) ?? followed) : this.#start(request);
    return this.#session;
  }

  /** Whether new settings or another tab have changed the problem since it was shown. */
  get isStale(): boolean {
    return this.session.turn !== this.#shown?.turn;
  }

  /** Applies a script's action to the latest session. */
  dispatch(action: Action | TickAction): void {
    const before = this.session;
    const after = this.#lesson.reduce(before, action, Date.now());
    this.update(after);
    this.#hooks.report?.(before, after);
  }

  /** The same for an action that was meant for what is on show. It is dropped if that has changed meanwhile. */
  respond(action: Action | TickAction): void {
    if (this.isStale) this.update();
    else this.dispatch(action);
  }

  /** Saves and shows a session, which by default is the latest. */
  update(session = this.session): S {
    const before = this.#shown;
    this.#session = this.#shown = session;
    this.saver?.save(session);
    this.#setAlarm(this.#lesson.wakeAt?.(session, Date.now()));
    if (session === before) return session;
    this.#host.requestUpdate();
    this.#hooks.show?.(session, before);
    // Showing may write to the element's settings, as the trainer does its level.
    return this.session;
  }

  /** Saves over text that cannot be read. */
  replaceSaved(): void {
    this.saver?.save(this.update(), true);
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    for (const type of STORAGE_EVENTS) addEventListener(type, this.#handleStorage);
    // Time has passed, and others may have written, while the host was off the page.
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    for (const type of STORAGE_EVENTS) removeEventListener(type, this.#handleStorage);
    this.#setAlarm();
  }

  hostUpdate(): void {
    this.update();
  }

  readonly #handleStorage = ({ type }: Event): void => {
    // A render comes before a click's `change`, and would put a radio button back, so it needs a reason.
    if (this.saver && (type !== 'click' || this.session !== this.#shown)) this.#host.requestUpdate();
  };

  #start(request: S['request']): S {
    const { saving } = this.#lesson;
    this.saver = saving && request.storageKey ? new Saver(saving, request.storageKey, this.saver) : undefined;
    const fresh = this.#lesson.start(request, Date.now(), this.#session);
    return { ...(this.saver?.load(fresh, Date.now(), true) ?? fresh), turn: (this.#session?.turn ?? 0) + 1 };
  }

  #follow(session: S, request: S['request']): S | undefined {
    const before: S['request'] = session.request;
    const changed = (...names: (keyof S['request'])[]): boolean =>
      names.some((name) => JSON.stringify(request[name]) !== JSON.stringify(before[name]));
    if (JSON.stringify(request) === JSON.stringify(before)) return session;
    if (changed('storageKey')) return undefined;
    return this.#lesson.follow?.({ ...session, request }, changed, Date.now());
  }

  #setAlarm(time = Infinity): void {
    clearTimeout(this.#timer);
    if (time === Infinity || !this.#host.isConnected) return;
    this.#timer = setTimeout(() => this.dispatch({ type: 'tick' }), time - Date.now());
  }
}
