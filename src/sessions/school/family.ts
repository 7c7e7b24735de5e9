// The pupils who share a browser, and the homework that each has opened. Their work is under keys of their own.
import { FRAME_TYPES, type FrameType } from '../../model/frame-types.js';
import { isWhole } from '../../model/settings.js';
import { isRecord } from '../store.js';
import { isListOf, isString, sameName } from './checks.js';

export interface OwnHomework {
  readonly id: string;
  readonly code: string;
  readonly heading: string;
  /** The latest finished attempt, ready to send. */
  readonly handIn?: {
    readonly code: string;
    readonly startedAt: string;
    readonly correct: number;
    readonly total: number;
  };
}

export interface Profile {
  readonly id: string;
  /** It is empty until the first pupil gives one. Their work until then stays theirs. */
  readonly name: string;
  /** Random, and in each of their hand-ins, so that a teacher can tell two pupils of one name apart. */
  readonly sender: string;
  /** The latest first. */
  readonly homework: readonly OwnHomework[];
}

export interface Family {
  readonly profiles: readonly Profile[];
  /** The id of the pupil whose turn it is. */
  readonly current: string;
  /** These two are absent until someone chooses them. */
  readonly lang?: string;
  readonly frame?: FrameType;
}

/** Every tab must agree on the first pupil's id before anything is saved. */
const FIRST: Profile = { id: 'first', name: '', sender: '', homework: [] };

export const NEW_FAMILY: Family = { profiles: [FIRST], current: FIRST.id };

export function profileOf({ profiles, current }: Family): Profile {
  return profiles.find(({ id }) => id === current) as Profile;
}

/** Gives the turn to the pupil of this name, who is added with this id if they are new. */
export function withPupilNamed(family: Family, name: string, id: string): Family {
  const known = family.profiles.find((each) => sameName(each.name, name));
  if (known) return { ...family, current: known.id };
  const unnamed = family.profiles.find((each) => each.name === '');
  if (unnamed) return { ...withProfile(family, { ...unnamed, name, sender: id }), current: unnamed.id };
  return { ...family, profiles: [...family.profiles, { id, name, sender: id, homework: [] }], current: id };
}

export function withProfile(family: Family, profile: Profile): Family {
  const isKnown = family.profiles.some(({ id }) => id === profile.id);
  return {
    ...family,
    profiles: isKnown
      ? family.profiles.map((each) => (each.id === profile.id ? profile : each))
      : [...family.profiles, profile],
  };
}

export function withoutProfile(family: Family, id: string): Family {
  const others = family.profiles.filter((each) => each.id !== id);
  const profiles = others.length > 0 ? others : NEW_FAMILY.profiles;
  return {
    ...family,
    profiles,
    current: id === family.current ? (profiles[0] as Profile).id : family.current,
  };
}

/** Adds a homework to a pupil's list, or brings it up to date there. */
export function withOwnHomework(family: Family, pupil: string, own: OwnHomework): Family {
  const profile = family.profiles.find(({ id }) => id === pupil);
  if (!profile) return family;
  const isKnown = profile.homework.some(({ id }) => id === own.id);
  const homework = isKnown
    ? profile.homework.map((each) => (each.id === own.id ? { ...each, ...own } : each))
    : [own, ...profile.homework];
  return withProfile(family, { ...profile, homework });
}

export function isFamily(value: unknown): value is Family {
  if (!isRecord(value)) return false;
  const { profiles, current, lang = '', frame = '2/5' } = value;
  return (
    isListOf(profiles, isProfile) &&
    profiles.some(({ id }) => id === current) &&
    isString(lang) &&
    isString(frame) &&
    Object.hasOwn(FRAME_TYPES, frame)
  );
}

export function isProfile(value: unknown): value is Profile {
  return (
    isRecord(value) &&
    isId(value.id) &&
    isString(value.name) &&
    (value.sender === '' || isId(value.sender)) &&
    isListOf(value.homework, isOwnHomework)
  );
}

/** An id becomes a part of a storage key. */
function isId(value: unknown): boolean {
  return isString(value) && /^\w{1,20}$/.test(value);
}

function isOwnHomework(value: unknown): value is OwnHomework {
  if (!isRecord(value) || !isId(value.id) || ![value.code, value.heading].every(isString)) return false;
  const { handIn } = value;
  if (handIn === undefined) return true;
  return (
    isRecord(handIn) &&
    [handIn.code, handIn.startedAt].every(isString) &&
    [handIn.correct, handIn.total].every((count) => isWhole(count, 0, Infinity))
  );
}
