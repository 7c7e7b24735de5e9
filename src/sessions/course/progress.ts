// What a pupil has earned, and when each unit is next due.
import { PATH, type Unit } from './path.js';

/** In days. The gap before a review doubles each time that one goes well. */
const LONGEST_GAP = 64;

const MINUTE = 60_000;

/** A day's work. Reviews take no more than half of it, so that there is time for something new. */
const DAY = { ms: 10 * MINUTE, lastStart: 8 * MINUTE, overtime: 12 * MINUTE, reviews: 6 };

/** How many answers made alone master a unit. Each return to help adds one, so that guessing cannot get there. */
const GOAL = { least: 5, most: 8 };

export type Stage = 'watch' | 'guided' | 'alone';

export type UnitState = 'new' | 'started' | 'mastered' | 'due';

interface Review {
  readonly gap: number;
  /** A day as `dayOf()` counts them. */
  readonly due: number;
  /** Whether it was brought forward by a mistake or a hint. */
  readonly isShaky?: boolean;
}

/** Why a unit comes back early. */
type Lapse = 'wrong' | 'helped';

export interface UnitRecord {
  /** Where the unit opens. */
  readonly stage: Stage;
  /** Answers made alone and by the rule, less two for each wrong one. */
  readonly earned: number;
  /** How often the pupil has been taken back to help. */
  readonly returns: number;
  /** A unit has this from the day that it is mastered, for good. */
  readonly review?: Review;
}

export interface Progress {
  /** By id. Those of units that this release does not have are kept. */
  readonly units: Readonly<Partial<Record<string, UnitRecord>>>;
  /** The last day of work, the time spent on it, and how many reviews it had. */
  readonly day: { readonly on: number; readonly ms: number; readonly reviews: number };
  /** The pupil's own choice, once they have made one. */
  readonly isAloud?: boolean;
}

export const NO_PROGRESS: Progress = { units: {}, day: { on: 0, ms: 0, reviews: 0 } };

const UNTOUCHED: UnitRecord = { stage: 'watch', earned: 0, returns: 0 };

/** The pupil's own calendar day, counted from 1970. */
export function dayOf(now: number): number {
  return Math.floor((now - new Date(now).getTimezoneOffset() * MINUTE) / (24 * 60 * MINUTE));
}

export function recordOf({ units }: Progress, { id }: Unit): UnitRecord {
  return units[id] ?? UNTOUCHED;
}

export function withRecord(progress: Progress, unit: Unit, change: Partial<UnitRecord>): Progress {
  return { ...progress, units: { ...progress.units, [unit.id]: { ...recordOf(progress, unit), ...change } } };
}

export function goalOf({ returns }: UnitRecord): number {
  return Math.min(GOAL.least + returns, GOAL.most);
}

export function stateOf({ units }: Progress, { id }: Unit, today: number): UnitState {
  const review = units[id]?.review;
  if (!review) return units[id] ? 'started' : 'new';
  // A day that is further off than the gap was set by a clock that was wrong.
  return review.due <= today || review.due > today + review.gap + 1 ? 'due' : 'mastered';
}

/** The next visit to a mastered unit starts from the top. */
export function afterMastering(progress: Progress, unit: Unit, today: number): Progress {
  const { review = { gap: 1, due: today + 1 } } = recordOf(progress, unit);
  return withRecord(progress, unit, { ...UNTOUCHED, review });
}

/** A review that was not due proves little, so it puts nothing off. */
export function afterGoodReview(progress: Progress, unit: Unit, today: number): Progress {
  const { review } = recordOf(progress, unit);
  if (!review || stateOf(progress, unit, today) !== 'due') return progress;
  const gap = review.isShaky ? review.gap : Math.min(2 * review.gap, LONGEST_GAP);
  return withRecord(progress, unit, { review: { gap, due: today + gap } });
}

export function afterShakyReview(progress: Progress, unit: Unit, lapse: Lapse, today: number): Progress {
  return broughtBack(progress, unit, lapse, today + 1);
}

/** The units that taught these rules come back by tomorrow. */
export function withRulesDue(
  progress: Progress,
  rules: readonly string[],
  lapse: Lapse,
  today: number,
): Progress {
  const units = PATH.filter((unit) => unit.rules.some((rule) => rules.includes(rule)));
  return units.reduce((each, unit) => {
    const due = stateOf(each, unit, today) === 'due' ? today : today + 1;
    return broughtBack(each, unit, lapse, due);
  }, progress);
}

/** Only a mistake shortens the gap. */
function broughtBack(progress: Progress, unit: Unit, lapse: Lapse, due: number): Progress {
  const { review } = recordOf(progress, unit);
  if (!review) return progress;
  const gap = lapse === 'wrong' ? 1 : review.gap;
  return withRecord(progress, unit, { review: { gap, due, isShaky: true } });
}

export function todayOf({ day }: Progress, today: number): Progress['day'] {
  return day.on === today ? day : { on: today, ms: 0, reviews: 0 };
}

export function withToday(progress: Progress, today: number, change: Partial<Progress['day']>): Progress {
  return { ...progress, day: { ...todayOf(progress, today), ...change } };
}

export function isDayOver(progress: Progress, today: number): boolean {
  return todayOf(progress, today).ms >= DAY.ms;
}

/** A pupil who is near the end of a phase may go on past the day's end, but not past this. */
export function isOvertimeOver(progress: Progress, today: number): boolean {
  return todayOf(progress, today).ms >= DAY.overtime;
}

export function withDayOver(progress: Progress, today: number): Progress {
  return withToday(progress, today, { ms: Math.max(todayOf(progress, today).ms, DAY.ms) });
}

/** Half a day more, for a pupil who asks. */
export function withMoreTime(progress: Progress, today: number): Progress {
  return withToday(progress, today, { ms: DAY.ms / 2 });
}

export interface Plan {
  /** The shakiest first. */
  readonly reviews: readonly Unit[];
  /** The first unit that is not mastered. There is none at the end of the course. */
  readonly next?: Unit;
  /** Whether it is too late in the day to open another unit. */
  readonly isLate: boolean;
}

/** What is left to do today. However many days were missed, only a few reviews are asked. */
export function planOf(progress: Progress, today: number): Plan {
  const { ms, reviews } = todayOf(progress, today);
  const next = PATH.find((unit) => !recordOf(progress, unit).review);
  const due = masteredUnits(progress).filter((unit) => stateOf(progress, unit, today) === 'due');
  const reviewOf = (unit: Unit): Review => recordOf(progress, unit).review as Review;
  due.sort((a, b) => byUrgency(reviewOf(a), reviewOf(b)));
  const room = ms < DAY.ms / 2 ? Math.max(DAY.reviews - reviews, 0) : 0;
  return { reviews: next ? due.slice(0, room) : due, next, isLate: ms >= DAY.lastStart };
}

export function masteredUnits(progress: Progress): Unit[] {
  return PATH.filter((unit) => recordOf(progress, unit).review);
}

function byUrgency(a: Review, b: Review): number {
  return Number(b.isShaky ?? false) - Number(a.isShaky ?? false) || a.gap - b.gap || a.due - b.due;
}
