// Stand-ins for a browser's storage and its tabs.
import { SessionController } from '../../../src/elements/lesson/session-controller.js';
import { EMPTY_STORE, readStore, writeStore } from '../../../src/sessions/store.js';
import {
  entryOf,
  restore as restoreProgress,
  withProgress,
} from '../../../src/sessions/trainer/saved-progress.js';

/** One browser: the text under one key, and a clock. */
export class Device {
  now = 1_000_000_000;
  isFull = false;
  isBlocked = false;
  writes = 0;

  constructor(text = null) {
    this.text = text;
  }

  getItem() {
    if (this.isBlocked) throw new Error('Blocked');
    return this.text;
  }

  setItem(key, text) {
    if (this.isFull) throw new Error('Full');
    this.text = text;
    this.writes++;
  }
}

/** It is never on a page, so its controller sets no timer. */
const HOST = { addController() {}, requestUpdate() {}, isConnected: false };

// No test listens for a write: each tab catches up when it is next used.
globalThis.dispatchEvent = () => true;

/** A lesson that is open on a device, run by an element's controller. */
export class Tab {
  constructor(lesson, device, request) {
    Object.assign(this, { device, request });
    this.controller = new SessionController(HOST, lesson, { request: () => this.request });
    this.update();
  }

  /** Uses the controller with the device's storage and clock. */
  use(action) {
    const { now } = Date;
    globalThis.localStorage = this.device;
    Date.now = () => this.device.now;
    try {
      return action(this.controller);
    } finally {
      Date.now = now;
      delete globalThis.localStorage;
    }
  }

  get session() {
    return this.use(({ session }) => session);
  }

  get trouble() {
    return this.controller.saver?.trouble;
  }

  update(request = this.request) {
    this.request = request;
    this.use((controller) => controller.update());
    return this;
  }

  do(type, details) {
    this.update().use((controller) => controller.dispatch({ type, ...details }));
    return this;
  }

  replaceSaved() {
    this.use((controller) => controller.replaceSaved());
  }
}

// A trainer's progress, to and from text.

export function restore(text, fresh) {
  const stored = readStore(text);
  return typeof stored === 'string' ? stored : restoreProgress(stored, fresh);
}

export const store = (text, progress) =>
  writeStore(withProgress(text ? readStore(text) : EMPTY_STORE, progress, {}));

export const holds = (text, game) => entryOf(readStore(text), game) !== undefined;
