// The text that a drill keeps in storage. Drills that share a key each have an entry, named by their settings.
import { isWhole } from '../../model/settings.js';
import { isRecord, type Unreadable } from '../stored.js';
import type { DrillRun } from './run.js';

const FORMAT = 'suan-pan-drill';

/** Raise this with any change to the format, and keep opening every earlier one. */
const VERSION = 1;

export const MAX_TIME_FACTOR = 10;

export interface SavedDrill {
  /** The seed that the drill drew, where the page gives none. */
  readonly seed: string;
  readonly run: DrillRun;
}

function parse(text: string | null): Record<string, unknown> | Unreadable {
  if (text === null) return {};
  try {
    const { format, version, drills } = JSON.parse(text) as Record<string, unknown>;
    if (format !== FORMAT) return 'damaged';
    if (isWhole(version, VERSION + 1, Infinity)) return 'newer';
    return version === VERSION && isRecord(drills) ? drills : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** What is saved of the drill that has this name and so many problems. */
export function restoreDrill(
  text: string | null,
  name: string,
  count: number,
): SavedDrill | Unreadable | undefined {
  const drills = parse(text);
  if (typeof drills === 'string') return drills;
  const saved = drills[name];
  if (saved === undefined) return undefined;
  const isSound = isRecord(saved) && typeof saved.seed === 'string' && isRun(saved.run, count);
  return isSound ? (saved as unknown as SavedDrill) : 'damaged';
}

/** The stored text with this drill in it, or nothing where that would write over what cannot be read. */
export function storeDrill(text: string | null, name: string, saved: SavedDrill): string | undefined {
  if (typeof restoreDrill(text, name, saved.run.given.length) === 'string') return undefined;
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    drills: { ...(parse(text) as object), [name]: saved },
  });
}

function isRun(run: unknown, count: number): run is DrillRun {
  if (!isRecord(run)) return false;
  const { timeFactor, startedAt, at, since, isShown, given, ms, isOver } = run;
  const isTime = (time: unknown): boolean => isWhole(time, 0, Number.MAX_SAFE_INTEGER);
  const isAnswer = (text: unknown): boolean =>
    text === null || (typeof text === 'string' && /^(\d+(\.\d+)?)?$/.test(text));
  const isListOf = (list: unknown, isItem: (item: unknown) => boolean): boolean =>
    Array.isArray(list) && list.length === count && list.every(isItem);
  return (
    typeof timeFactor === 'number' &&
    timeFactor >= 1 &&
    timeFactor <= MAX_TIME_FACTOR &&
    [startedAt, since].every(isTime) &&
    isWhole(at, 0, count - 1) &&
    [isShown, isOver].every((flag) => typeof flag === 'boolean') &&
    isListOf(given, isAnswer) &&
    isListOf(ms, isTime)
  );
}
