// The drill as the session runner sees it: how its session follows the page's settings, and what is saved.
import type { Lesson } from '../runner.js';
import { EMPTY_STORE, writeStore, type Store } from '../store.js';
import { nextTickOf } from './clock.js';
import { planOf } from './plan.js';
import { EMPTY_RECORD, holds, merged, runOf } from './record.js';
import { entryOf, restoreDrill, withDrill } from './saved-drill.js';
import {
  reduceDrill,
  withRecord,
  withSolveSettings,
  type DrillAction,
  type DrillSession,
} from './session.js';

export const drillLesson: Lesson<DrillSession, DrillAction> = {
  start(request) {
    const plan = planOf(request.description, request.ownSeed);
    return withSolveSettings({ request, plan, record: EMPTY_RECORD, seenAt: 0, turn: 0 });
  },

  follow(session, request) {
    const { description, storageKey } = request;
    const isAsBefore = JSON.stringify(description) === JSON.stringify(session.request.description);
    const plan = isAsBefore ? session.plan : planOf(description, session.plan.seed);
    // With no storage there is no other attempt to turn to, so a page may change the pace in the middle of this one.
    if (plan.asks !== session.plan.asks || (storageKey && plan.manner !== session.plan.manner))
      return undefined;
    return withSolveSettings({ ...session, request, plan });
  },

  reduce: reduceDrill,

  wakeAt(session, now) {
    const times = [nextTickOf(session, now), session.comparison?.wakeAt].filter((time) => time !== undefined);
    return times.length > 0 ? Math.min(...times) : undefined;
  },

  saving: {
    workOf: ({ record }) => record,

    entryOf: (store, { request, plan }) => entryOf(store, request.description, plan),

    hasLost(store, { request, plan, record }) {
      const saved = restoreDrill(store, request.description, plan);
      const latest = record.pupils.flatMap((attempts) => attempts.slice(-1));
      return saved !== 'damaged' && latest.some((run) => !holds(saved.record, run));
    },

    load(store, session, reason, now) {
      const saved = restoreDrill(store, session.request.description, session.plan);
      if (saved === 'damaged') return saved;
      const { plan, unmarked } = saved;
      const record = reason === 'conflict' ? merged(session.record, saved.record) : saved.record;
      const loaded = withRecord({ ...session, plan, unmarked }, record);
      const isPaused = reason === 'opening' && runOf(record) && plan.config.timeLimit === undefined;
      return isPaused ? reduceDrill(loaded, { type: 'return' }, now) : loaded;
    },

    save,
  },
};

function save(store: Store, session: DrillSession): Store {
  return session.record === EMPTY_RECORD ? store : withDrill(store, session.request.description, session);
}

/** The session's attempts as stored text, for a form to keep. */
export function textOf(session: DrillSession): string {
  return writeStore(save(EMPTY_STORE, session));
}
