// The school as the session runner sees it. Every change is a function of the latest saved state, so two tabs agree.
import type { TickAction } from '../actions.js';
import type { Lesson } from '../runner.js';
import { isFamily, NEW_FAMILY, withProfile, type Family } from './family.js';
import { isRegister, withRestored, type Register } from './register.js';

export interface School {
  readonly family: Family;
  /** There is none until someone sets up a class. */
  readonly register?: Register;
}

export interface SchoolSession {
  readonly request: { readonly storageKey: string };
  readonly turn: 0;
  readonly school: School;
}

export interface SchoolAction {
  readonly type: 'change';
  change(school: School): School;
}

const NEW_SCHOOL: School = { family: NEW_FAMILY };

export const schoolLesson: Lesson<SchoolSession, SchoolAction | TickAction> = {
  start: (request) => ({ request, turn: 0, school: NEW_SCHOOL }),
  follow: (session) => session,
  reduce: (session, action) =>
    action.type === 'change' ? { ...session, school: action.change(session.school) } : session,
  wakeAt: () => undefined,

  saving: {
    workOf: ({ school }) => school,

    entryOf: ({ school }) => (school.family === undefined ? undefined : school),

    load({ school: entry }, session, reason) {
      const { family, register } = Object.keys(entry).length > 0 ? entry : NEW_SCHOOL;
      if (!isFamily(family) || !(register === undefined || isRegister(register))) return 'damaged';
      return {
        ...session,
        school: reason === 'conflict' ? merged({ family, register }, session.school) : { family, register },
      };
    },

    save: (store, { school }) => (school === NEW_SCHOOL ? store : { ...store, school: { ...school } }),
  },
};

/** Work that could not be saved is kept beside what another tab has saved since. */
function merged(saved: School, own: School): School {
  const others = saved.family.profiles.filter(
    ({ id }) => !own.family.profiles.some((each) => each.id === id),
  );
  const register =
    saved.register && own.register
      ? withRestored(own.register, saved.register)
      : (own.register ?? saved.register);
  return { family: others.reduce(withProfile, own.family), register };
}
