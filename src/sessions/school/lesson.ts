// The school as the session runner sees it. Every change is a function of the latest saved state, so two tabs agree.
import { randomFrom } from '../../problems/random.js';
import type { TickAction } from '../actions.js';
import type { Lesson } from '../runner.js';
import type { Json } from '../store.js';
import { isListOf } from './checks.js';
import { isFamily, NEW_FAMILY, type Family } from './family.js';
import { mergeFamilies, mergeRegisters } from './merge.js';
import type { Register } from './register.js';
import { isRegister } from './saved-register.js';

export interface School {
  readonly family: Family;
  /** There is none until someone sets up a class. */
  readonly register?: Register;
}

/** A state of the school, with a number that tells it from any other. */
interface Stamped {
  readonly stamp: number;
  readonly school: School;
}

export interface SchoolSession {
  readonly request: { readonly storageKey: string };
  readonly turn: 0;
  readonly school: School;
  /** The stamps of the latest states that led to this one. They are saved, so a tab can tell which of its own another has seen. */
  readonly trail: readonly number[];
  /** The state that this tab last loaded, and each that it has made since. */
  readonly states: readonly Stamped[];
}

export interface SchoolAction {
  readonly type: 'change';
  change(school: School): School;
}

const NEW_SCHOOL: School = { family: NEW_FAMILY };

const NEW_STAMP = 0;
const LONGEST_TRAIL = 100;

export const schoolLesson: Lesson<SchoolSession, SchoolAction | TickAction> = {
  start: (request) => sessionOf(request, NEW_SCHOOL, [NEW_STAMP]),
  follow: (session) => session,
  reduce: (session, action) =>
    action.type === 'change' ? withSchool(session, action.change(session.school)) : session,
  wakeAt: () => undefined,

  saving: {
    workOf: ({ school }) => school,

    entryOf: ({ school }) => (isEmpty(school) ? undefined : school),

    hasLost({ school: entry }, session) {
      const shared = lastShared(session, trailOf(entry));
      return shared !== undefined && shared !== session.states.at(-1);
    },

    load({ school: entry }, session, reason) {
      if (isEmpty(entry)) return sessionOf(session.request, NEW_SCHOOL, [NEW_STAMP]);
      const { family, register } = entry;
      if (!isFamily(family) || !(register === undefined || isRegister(register))) return 'damaged';
      const loaded = sessionOf(session.request, { family, register }, trailOf(entry));
      if (reason !== 'conflict') return loaded;

      // Work that the store lacks is put together with what another tab has saved since.
      const { school: base } = lastShared(session, loaded.trail) ?? (session.states[0] as Stamped);
      const own = session.school;
      return withSchool(loaded, {
        family: mergeFamilies({ base: base.family, own: own.family, saved: family }),
        register: mergeRegisters({ base: base.register, own: own.register, saved: register }),
      });
    },

    save: (store, { school, trail }) =>
      school === NEW_SCHOOL ? store : { ...store, school: { ...school, trail } },
  },
};

function sessionOf(
  request: SchoolSession['request'],
  school: School,
  trail: readonly number[],
): SchoolSession {
  return { request, turn: 0, school, trail, states: [{ stamp: trail.at(-1) ?? NEW_STAMP, school }] };
}

function withSchool(session: SchoolSession, school: School): SchoolSession {
  if (school === session.school) return session;
  const stamp = randomFrom(JSON.stringify([session.trail.at(-1), school]))(2 ** 32);
  return {
    ...session,
    school,
    trail: [...session.trail, stamp].slice(-LONGEST_TRAIL),
    states: [...session.states, { stamp, school }],
  };
}

function lastShared({ states }: SchoolSession, trail: readonly number[]): Stamped | undefined {
  return states.findLast(({ stamp }) => trail.includes(stamp));
}

/** The trail is only an aid to merging, so a school without one still opens. */
function trailOf({ trail }: Json): number[] {
  return isListOf(trail, (stamp) => typeof stamp === 'number') ? trail : [];
}

function isEmpty(entry: Json): boolean {
  return Object.keys(entry).length === 0;
}
