// The drill as the session controller sees it: how its session follows the page's settings, and what is saved.
import type { Lesson } from '../lesson.js';
import { EMPTY_STORE, readStore, writeStore } from '../store.js';
import { nextTickOf } from './clock.js';
import { planOf } from './plan.js';
import { EMPTY_RECORD, holds, merged, runOf } from './record.js';
import { entryOf, restoreDrill, withDrill } from './saved-drill.js';
import type { DrillAction, DrillSession } from './session.js';
import { reduceDrill, withRecord, withSolveSettings } from './session.js';

export const drillLesson: Lesson<DrillSession, DrillAction> = {
  start(request) {
    const plan = planOf(request.description, request.ownSeed);
    return withSolveSettings({ request, plan, record: EMPTY_RECORD, seenAt: 0, turn: 0 });
  },

  follow(session, changed) {
    const { description, storageKey } = session.request;
    const plan = changed('description') ? planOf(description, session.plan.seed) : session.plan;
    // With no storage there is no other attempt to turn to, so a page may change the pace in the middle of this one.
    const isSame = plan.asks === session.plan.asks && (!storageKey || plan.manner === session.plan.manner);
    return isSame ? withSolveSettings({ ...session, plan }) : undefined;
  },

  reduce: reduceDrill,
  wakeAt: (session, now) =>
    Math.min(nextTickOf(session, now) ?? Infinity, session.comparison?.wakeAt ?? Infinity),

  saving: {
    workOf: ({ record }) => record,
    entryOf,

    load(store, session, isOpening, now) {
      const saved = restoreDrill(store, session.request.description, session.plan);
      if (saved === 'damaged') return saved;
      const { plan, unmarked, record } = saved;
      const loaded = withRecord({ ...session, plan, unmarked }, record);
      const isPaused = isOpening && runOf(record) && plan.config.timeLimit === undefined;
      return isPaused ? reduceDrill(loaded, { type: 'return' }, now) : loaded;
    },

    merge(own, saved, isRefused) {
      const { plan, unmarked, record } = saved;
      const latest = own.record.pupils.flatMap((attempts) => attempts.slice(-1));
      if (!isRefused && latest.every((run) => holds(record, run))) return saved;
      return withRecord({ ...own, plan, unmarked }, merged(own.record, record));
    },

    save: withDrill,
  },
};

/** The session's attempts as stored text, for a form to keep. */
export function textOf(session: DrillSession): string {
  return writeStore(withDrill(EMPTY_STORE, session));
}

/** The session with the attempts that a form has kept, if they can be read. */
export function withText(session: DrillSession, text: string, now: number): DrillSession {
  const store = readStore(text);
  const loaded = typeof store === 'string' ? store : drillLesson.saving?.load(store, session, true, now);
  return typeof loaded === 'object' ? loaded : session;
}
