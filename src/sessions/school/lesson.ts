// The school as the session controller sees it. Every change is a function of the latest saved state, so two tabs agree.
import { randomFrom } from '../../problems/random.js';
import type { TickAction } from '../actions.js';
import type { Lesson } from '../lesson.js';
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
  readonly turn: number;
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
  reduce: (session, action) =>
    action.type === 'change' ? withSchool(session, action.change(session.school)) : session,

  saving: {
    workOf: ({ school }) => school,

    entryOf: ({ school }) => (isEmpty(school) ? undefined : school),

    load({ school: entry }, { request }) {
      if (isEmpty(entry)) return sessionOf(request, NEW_SCHOOL, [NEW_STAMP]);
      const { family, register } = entry;
      if (!isFamily(family) || !(register === undefined || isRegister(register))) return 'damaged';
      return sessionOf(request, { family, register }, trailOf(entry));
    },

    merge({ school: own, states }, saved, isRefused) {
      const shared = states.findLast(({ stamp }) => saved.trail.includes(stamp));
      if (!isRefused && (!shared || shared === states.at(-1))) return saved;
      const { school: base } = shared ?? (states[0] as Stamped);
      const { family, register } = saved.school;
      return withSchool(saved, {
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

/** The trail is only an aid to merging, so a school without one still opens. */
function trailOf({ trail }: Json): number[] {
  return isListOf(trail, (stamp) => typeof stamp === 'number') ? trail : [];
}

function isEmpty(entry: Json): boolean {
  return Object.keys(entry).length === 0;
}
