/** Keeps track, during each test, of the pending timers and the observers of the code in a folder. */
export function watchBackground(folder) {
  /** As `{ delay, fire }`, by id. */
  const timers = new Map();
  const observers = new Set();
  let real;

  const spies = {
    setTimeout(callback, delay) {
      const fire = () => (clearTimeout(id), callback());
      const id = real.setTimeout.call(window, fire, delay);
      if (new Error().stack.includes(folder)) timers.set(id, { delay, fire });
      return id;
    },
    clearTimeout(id) {
      timers.delete(id);
      real.clearTimeout.call(window, id);
    },
    MutationObserver: class extends MutationObserver {
      observe(...what) {
        observers.add(this);
        super.observe(...what);
      }
      disconnect() {
        observers.delete(this);
        super.disconnect();
      }
    },
  };

  beforeEach(() => {
    real = { setTimeout, clearTimeout, MutationObserver };
    timers.clear();
    observers.clear();
    Object.assign(window, spies);
  });
  afterEach(() => void Object.assign(window, real));
  return { timers, observers };
}
