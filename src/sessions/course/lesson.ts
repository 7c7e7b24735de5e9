// The course as the session controller sees it: how its session follows the page's settings, and what is saved.
import { isWhole } from '../../model/settings.js';
import type { Lesson } from '../lesson.js';
import { isRecord } from '../store.js';
import { unitOf } from './path.js';
import { NO_PROGRESS, type Progress, type UnitRecord } from './progress.js';
import { open, reduceCourse, reframe, type CourseAction, type CourseSession } from './session.js';

export const courseLesson: Lesson<CourseSession, CourseAction> = {
  start: (request, now) => startWith(NO_PROGRESS, { request, turn: 0 }, now),

  follow(session, changed, now) {
    const { unit } = session.request;
    // The element's `unit` follows the pupil, and that opens nothing.
    const isOpened = changed('unit') && unit !== (session.visit?.unit.id ?? '');
    if (isOpened) return open(session, unitOf(unit), false, now);
    return changed('frame') ? reframe(session, now) : session;
  },

  reduce: reduceCourse,

  wakeAt: ({ wakeAt }) => wakeAt,

  saving: {
    workOf: ({ progress }) => progress,

    entryOf: ({ course }) => (Object.keys(course).length > 0 ? course : undefined),

    load({ course }, session, isOpening, now) {
      const saved = Object.keys(course).length > 0 ? course : NO_PROGRESS;
      if (!isProgress(saved)) return 'damaged';
      return isOpening ? startWith(saved, session, now) : { ...session, progress: saved };
    },

    merge({ progress: own }, saved, isRefused) {
      const { progress } = saved;
      const isLost = Object.entries(own.units).some(
        ([id, unit]) => unit?.review && !progress.units[id]?.review,
      );
      return isRefused || isLost ? { ...saved, progress: merged(progress, own) } : saved;
    },

    save: (store, { progress }) => (progress === NO_PROGRESS ? store : { ...store, course: { ...progress } }),
  },
};

function startWith(
  progress: Progress,
  { request, turn }: Pick<CourseSession, 'request' | 'turn'>,
  now: number,
): CourseSession {
  return open({ request, turn, progress, actedAt: now }, unitOf(request.unit), false, now);
}

/** Each unit from whichever has got further with it. */
function merged(saved: Progress, own: Progress): Progress {
  const reach = (record?: UnitRecord): number =>
    record?.review ? 100 + record.review.gap : (record?.earned ?? -1);
  const further = Object.entries(saved.units).filter(([id, record]) => reach(record) > reach(own.units[id]));
  return { ...own, units: { ...own.units, ...Object.fromEntries(further) } };
}

const isCount = (value: unknown): boolean => isWhole(value, 0, Number.MAX_SAFE_INTEGER);

function isProgress(entry: unknown): entry is Progress {
  if (!isRecord(entry)) return false;
  const { units, day, isAloud = false } = entry;
  const isDay = isRecord(day) && Number.isInteger(day.on) && [day.ms, day.reviews].every(isCount);
  return isDay && typeof isAloud === 'boolean' && isRecord(units) && Object.values(units).every(isUnitRecord);
}

function isUnitRecord(record: unknown): boolean {
  if (!isRecord(record)) return false;
  const { stage, earned, returns, review = { gap: 1, due: 0 } } = record;
  const isStage = ['watch', 'guided', 'alone'].includes(stage as string);
  return isStage && [earned, returns].every(isCount) && isReview(review);
}

function isReview(review: unknown): boolean {
  if (!isRecord(review)) return false;
  const { gap, due, isShaky = false } = review;
  return isWhole(gap, 1, Infinity) && Number.isInteger(due) && typeof isShaky === 'boolean';
}
