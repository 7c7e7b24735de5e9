// The course from one action to the next: through a unit's phases, and through a day's units.
import type { FrameType } from '../../model/frame-types.js';
import { randomFrom } from '../../problems/random.js';
import { columnsOf, isLong, unitOf, type Unit } from './path.js';
import {
  afterGoodReview,
  afterMastering,
  bySchedule,
  dayOf,
  goalOf,
  isDayOver,
  planOf,
  recordOf,
  stateOf,
  todayOf,
  withDayOver,
  withMoreTime,
  withRecord,
  withReviewTomorrow,
  withRulesForgotten,
  withToday,
  type Progress,
  type Stage,
} from './progress.js';
import { pairOf, questionFor, type Question } from './questions.js';
import { slidesOf, type Slide } from './slides.js';
import { reduceTask, startTask, type Task, type TaskAction } from './task.js';

/** In milliseconds: before a slide's beads move, and before the next question follows a right answer. */
const PAUSES = { beforeMove: 1400, applause: 1500 };

/** A longer wait between two actions is a break, and is not counted as work. */
const LONGEST_THOUGHT = 45_000;

/** So many wrong answers, with none made alone between them, take a pupil back to help. */
const MOST_SLIPS = 2;

export type Phase = Stage | 'review';

export interface CourseRequest {
  readonly frame: FrameType;
  readonly unit: string;
  readonly seed: string;
  readonly storageKey: string;
}

export type Screen =
  | { readonly kind: 'slide'; readonly slide: Slide; readonly hasMoved: boolean }
  | { readonly kind: 'task'; readonly task: Task; readonly isEasierStep?: boolean }
  | { readonly kind: 'mastered' };

/** The unit that is open. */
export interface Visit {
  readonly unit: Unit;
  readonly phase: Phase;
  /** The slides or the problems that the phase has had. Work alone is counted in the unit's record. */
  readonly step: number;
  /** Alone, the wrong answers since the last that counted. In a review, the problems that did not go well. */
  readonly slips: number;
  /** Whether the day's button opened it, so that the day goes on after it. */
  readonly isDaily: boolean;
  readonly screen: Screen;
}

/** An answer that was handed in. */
export interface Answer {
  readonly unit: Unit;
  readonly task: Task;
  readonly isAssisted: boolean;
  readonly ms: number;
}

export interface CourseSession {
  readonly request: CourseRequest;
  readonly turn: number;
  readonly progress: Progress;
  /** There is none on the map. */
  readonly visit?: Visit;
  readonly lastAnswer?: Answer;
  readonly actedAt: number;
  readonly wakeAt?: number;
}

export type CourseAction =
  | Exclude<TaskAction, { type: 'hide' }>
  | { readonly type: 'next' | 'skip' | 'leave' }
  | { readonly type: 'open'; readonly unit: string }
  | { readonly type: 'aloud'; readonly isAloud: boolean };

type Place = Omit<Visit, 'screen'>;

export function reduceCourse(before: CourseSession, action: CourseAction, now: number): CourseSession {
  const session = action.type === 'tick' ? before : withTimeCounted(before, now);
  const { visit, progress } = session;
  if (action.type === 'aloud') return { ...session, progress: { ...progress, isAloud: action.isAloud } };
  if (action.type === 'open') return open(session, unitOf(action.unit), false, now);
  if (!visit) return action.type === 'next' ? startDay(session, now) : session;
  if (action.type === 'leave') return leave(session);
  if (action.type === 'skip') return canSkip(visit) ? enter(session, visit, 'alone', now) : session;

  const { screen } = visit;
  const isTime = action.type === 'tick' && now >= (session.wakeAt ?? Infinity);
  if (screen.kind === 'slide' && isTime)
    return { ...session, wakeAt: undefined, visit: { ...visit, screen: { ...screen, hasMoved: true } } };
  if (screen.kind !== 'task') return action.type === 'next' ? goOn(session, visit, now) : session;
  // A pupil who touches anything during the applause is ready for more.
  if (screen.task.outcome)
    return isTime || ['next', 'move', 'type'].includes(action.type) ? goOn(session, visit, now) : session;
  const task = reduceTask(
    screen.task,
    action.type === 'next' ? { type: 'hide' } : (action as TaskAction),
    now,
  );
  const worked = {
    ...session,
    wakeAt: task.showing?.until,
    visit: { ...visit, screen: { ...screen, task } },
  };
  const isMarked = task.outcome !== undefined || task.slips > screen.task.slips;
  return isMarked ? mark(worked, worked.visit, screen.task, task, now) : worked;
}

export function canSkip({ phase }: Visit): boolean {
  return phase === 'watch' || phase === 'guided';
}

/** How many slides or problems a phase has. */
export function lengthOf({ progress, request }: CourseSession, { unit, phase }: Place): number {
  if (phase === 'watch') return slidesOf(unit, request.frame).length;
  if (phase === 'alone') return goalOf(recordOf(progress, unit));
  return isLong(unit) ? 1 : Math.max(phase === 'guided' ? 3 : 2, unit.rules.length);
}

export function open(
  session: CourseSession,
  unit: Unit | undefined,
  isDaily: boolean,
  now: number,
): CourseSession {
  if (!unit) return leave(session);
  const isDue = stateOf(session.progress, unit, dayOf(now)) === 'due';
  return enter(session, { unit, isDaily }, isDue ? 'review' : recordOf(session.progress, unit).stage, now);
}

/** The same slide or question, on the frame that is now asked for. */
export function reframe(session: CourseSession, now: number): CourseSession {
  const { visit } = session;
  if (!visit || visit.screen.kind === 'mastered') return session;
  if (visit.screen.kind === 'slide') return enter(session, visit, 'watch', now);
  const { task } = visit.screen;
  if (task.outcome) return goOn(session, visit, now);
  const { work, columns, frame } = startTask(task.question, task.columns, session.request.frame, false, now);
  return show(
    session,
    visit,
    { ...visit.screen, task: { ...task, work, columns, frame, refusal: undefined } },
    session.wakeAt,
  );
}

function withTimeCounted(session: CourseSession, now: number): CourseSession {
  if (!session.visit) return { ...session, actedAt: now };
  const today = dayOf(now);
  const spent = Math.min(Math.max(now - session.actedAt, 0), LONGEST_THOUGHT);
  const ms = todayOf(session.progress, today).ms + spent;
  return { ...session, actedAt: now, progress: withToday(session.progress, today, { ms }) };
}

function leave(session: CourseSession): CourseSession {
  return { ...session, visit: undefined, wakeAt: undefined, turn: session.turn + 1 };
}

/** The day's button always finds something to do, even after the day's end and the course's. */
function startDay(session: CourseSession, now: number): CourseSession {
  const today = dayOf(now);
  const progress = isDayOver(session.progress, today)
    ? withMoreTime(session.progress, today)
    : session.progress;
  const { reviews, next } = planOf(progress, today);
  const unit = reviews[0] ?? next;
  if (unit) return open({ ...session, progress }, unit, true, now);
  const mastered = bySchedule(progress);
  const any = mastered[randomFrom(`${session.request.seed} ${session.turn}`)(mastered.length)] as Unit;
  return enter({ ...session, progress }, { unit: any, isDaily: true }, 'review', now);
}

function afterUnit(session: CourseSession, { isDaily }: Place, now: number): CourseSession {
  if (!isDaily) return leave(session);
  const { reviews, next, isLate } = planOf(session.progress, dayOf(now));
  const unit = isLate ? undefined : (reviews[0] ?? next);
  return unit ? open(session, unit, true, now) : endDay(session, now);
}

function endDay(session: CourseSession, now: number): CourseSession {
  return leave({ ...session, progress: withDayOver(session.progress, dayOf(now)) });
}

function enter(
  session: CourseSession,
  { unit, isDaily }: Pick<Place, 'unit' | 'isDaily'>,
  phase: Phase,
  now: number,
): CourseSession {
  const progress =
    phase === 'review' ? session.progress : withRecord(session.progress, unit, { stage: phase });
  return present({ ...session, progress }, { unit, isDaily, phase, step: 0, slips: 0 }, now);
}

/** Moves on from a slide, an answered question or a mastered unit. */
function goOn(session: CourseSession, visit: Visit, now: number): CourseSession {
  const { unit, phase, screen, slips, isDaily } = visit;
  const today = dayOf(now);
  if (screen.kind === 'mastered') return afterUnit(session, visit, now);
  // Next makes a slide's move before it leaves the slide, so that no move goes unseen.
  if (screen.kind === 'slide' && screen.slide.move && !screen.hasMoved)
    return { ...session, wakeAt: undefined, visit: { ...visit, screen: { ...screen, hasMoved: true } } };
  const step = visit.step + Number(screen.kind === 'slide' || !screen.isEasierStep);
  const isDone = phase !== 'alone' && step >= lengthOf(session, visit);
  if (phase === 'watch')
    return isDone ? enter(session, visit, 'guided', now) : present(session, { ...visit, step }, now);
  if (phase === 'review')
    return isDone ? afterUnit(session, visit, now) : present(session, { ...visit, step }, now);

  const record = recordOf(session.progress, unit);
  // Mastering a unit sets its record back to the top.
  if (phase === 'alone' && record.review && record.stage === 'watch')
    return show(session, visit, { kind: 'mastered' });
  // A pupil who is nearly there may finish.
  const isNearlyThere = phase === 'alone' && record.earned >= goalOf(record) - 2;
  const after = isDone
    ? enter(session, visit, 'alone', now)
    : slips >= MOST_SLIPS
      ? backToHelp(session, visit, now)
      : present(session, { ...visit, step }, now);
  return isDaily && isDayOver(session.progress, today) && !isNearlyThere ? endDay(after, now) : after;
}

/** The easier step is the number pair behind the rule, if it has one, and then small problems with help. */
function backToHelp(session: CourseSession, visit: Visit, now: number): CourseSession {
  const { returns } = recordOf(session.progress, visit.unit);
  const progress = withRecord(session.progress, visit.unit, { returns: returns + 1 });
  const guided = enter({ ...session, progress }, visit, 'guided', now);
  const pair = pairOf(session.lastAnswer?.task.question.rule ?? '');
  return pair ? ask(guided, guided.visit as Visit, pair, now, true) : guided;
}

function present(session: CourseSession, place: Place, now: number): CourseSession {
  const { request, turn, progress, lastAnswer } = session;
  const { unit, phase, step } = place;
  if (phase === 'watch') {
    const slide = slidesOf(unit, request.frame)[step] as Slide;
    return show(
      session,
      place,
      { kind: 'slide', slide, hasMoved: false },
      slide.move && now + PAUSES.beforeMove,
    );
  }
  const { earned, review } = recordOf(progress, unit);
  // Each review starts at another of the unit's kinds of problem.
  const index = phase === 'alone' ? earned : phase === 'review' ? (review?.due ?? 0) + step : step;
  const size = phase === 'guided' ? 'easy' : phase === 'alone' && earned >= 3 ? 'longer' : 'usual';
  const order = { index, size, last: lastAnswer?.task.question.problem } as const;
  return ask(session, place, questionFor(unit, order, randomFrom(`${request.seed} ${turn}`)), now);
}

function ask(
  session: CourseSession,
  place: Place,
  question: Question,
  now: number,
  isEasierStep?: boolean,
): CourseSession {
  const task = startTask(
    question,
    columnsOf(place.unit),
    session.request.frame,
    place.phase === 'guided',
    now,
  );
  return show(session, place, { kind: 'task', task, isEasierStep }, task.showing?.until);
}

function show(session: CourseSession, place: Place, screen: Screen, wakeAt?: number): CourseSession {
  return { ...session, visit: { ...place, screen }, wakeAt, turn: session.turn + 1 };
}

/** Records an answer at once, so that neither a reload nor the map can undo it. */
function mark(session: CourseSession, visit: Visit, before: Task, task: Task, now: number): CourseSession {
  const { unit, phase } = visit;
  const today = dayOf(now);
  const lastAnswer = {
    unit,
    task,
    isAssisted: before.help !== 'none',
    ms: Math.max(now - task.startedAt, 0),
  };
  // What is said of an answer that was not by the rule takes longer to read.
  const wakeAt = task.outcome && task.outcome !== 'not-by-rule' ? now + PAUSES.applause : undefined;
  const marked = { ...session, lastAnswer, wakeAt };
  if (phase === 'guided') return marked;

  // A hint may be asked for one rule and go on to show others. Only the first of them was needed.
  const forgotten = [...task.missed, ...task.shown.slice(0, task.slips > 0 ? 0 : 1)];
  const progress = withRulesForgotten(session.progress, forgotten, today);
  const isSlip = !task.outcome && before.help === 'none';
  const { slips, progress: after } =
    phase === 'review'
      ? markReview({ ...marked, progress }, visit, task, today)
      : markAlone(progress, visit, task, isSlip, today);
  return { ...marked, progress: after, visit: { ...visit, slips } };
}

type Marked = Pick<Visit, 'slips'> & Pick<CourseSession, 'progress'>;

/** Help costs nothing: an answer that comes after it neither counts nor counts against. */
function markAlone(
  progress: Progress,
  { unit, slips }: Visit,
  { outcome }: Task,
  isSlip: boolean,
  today: number,
): Marked {
  const record = recordOf(progress, unit);
  if (isSlip)
    return {
      slips: slips + 1,
      progress: withRecord(progress, unit, { earned: Math.max(record.earned - 2, 0) }),
    };
  if (outcome === 'not-by-rule') return { slips: slips + 1, progress };
  if (outcome !== 'alone') return { slips, progress };
  const earned = record.earned + 1;
  const isMastered = earned >= goalOf(record);
  return {
    slips: 0,
    progress: isMastered ? afterMastering(progress, unit, today) : withRecord(progress, unit, { earned }),
  };
}

function markReview(session: CourseSession, visit: Visit, { outcome }: Task, today: number): Marked {
  const { unit, step } = visit;
  const slips = visit.slips + Number(outcome !== 'alone');
  const isLast = outcome !== undefined && step + 1 >= lengthOf(session, visit);
  const reviews = todayOf(session.progress, today).reviews + Number(isLast);
  const progress = withToday(session.progress, today, { reviews });
  if (slips > 0) return { slips, progress: withReviewTomorrow(progress, unit, today) };
  return { slips, progress: isLast ? afterGoodReview(progress, unit, today) : progress };
}
