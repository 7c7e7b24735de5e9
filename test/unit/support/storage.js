// Stand-ins for a browser's storage and its tabs.
import { SessionRunner } from '../../../src/sessions/runner.js';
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

/** A lesson that is open on a device, run as an element runs it. */
export class Tab {
  constructor(lesson, device, request) {
    Object.assign(this, { device, request, runner: new SessionRunner(lesson, device) });
    this.update();
  }

  get session() {
    return this.runner.catchUp(this.request, this.device.now);
  }

  update(request = this.request) {
    this.request = request;
    void this.session;
    this.runner.save();
    return this;
  }

  do(type, details) {
    this.update().runner.apply({ type, ...details }, this.device.now);
    this.runner.save();
    return this;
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
