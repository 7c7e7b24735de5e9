// The text that lessons keep under a storage key. Any of them can share one.
import { isWhole } from '../model/settings.js';

/** Raise this with any change to what is stored, and keep opening every earlier version. */
const VERSION = 5;

/** Why stored text must not be written over without asking. */
export type Unreadable = 'damaged' | 'newer';

export type Json = Partial<Record<string, unknown>>;

/** Each lesson checks its own entry, so damage to one spoils no other. */
export interface Store {
  /** The trainer's games. The most recently saved is last. */
  readonly games: Json;
  /** The trainer's record of rules. It is by base, because a rule's id means other beads in hex. */
  readonly rules: Json;
  readonly drills: Json;
  /** Entries of the drill's version 1. Their names leave out some settings, so each waits for its drill to claim it. */
  readonly oldDrills: Json;
  /** The course's progress. It is empty until a unit is opened. */
  readonly course: Json;
  /** The school's pupils and class. */
  readonly school: Json;
}

export const EMPTY_STORE: Store = { games: {}, rules: {}, drills: {}, oldDrills: {}, course: {}, school: {} };

export function isRecord(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The object that some text holds, or else an empty one. */
export function parseRecord(text: string): Json {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

export function readStore(text: string | null): Store | Unreadable {
  if (text === null) return EMPTY_STORE;
  const { format, version, games, ...others } = parseRecord(text);
  // Before version 3, the drill had a format of its own, and versions 1 and 2 were the trainer's alone.
  const isDrills = format === 'suan-pan-drill';
  const latest = isDrills ? 1 : VERSION;
  if (isWhole(version, latest + 1, Infinity)) return 'newer';
  const entries: Json = isDrills ? { oldDrills: others.drills ?? {} } : { games, ...others };
  const isSound = Object.keys(entries).every((name) => !(name in EMPTY_STORE) || isRecord(entries[name]));
  return isSound && isWhole(version, 1, latest) ? { ...EMPTY_STORE, ...entries } : 'damaged';
}

export function writeStore(store: Store): string {
  return JSON.stringify({ version: VERSION, ...store });
}
