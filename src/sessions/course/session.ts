// The course from one action to the next: through a unit's phases, and through a day's units.
import type { FrameType } from '../../model/frame-types.js';
import { randomFrom } from '../../problems/random.js';
import { markAlone, markReview, type Answer, type Standing } from './marking.js';
import { columnsOf, isLong, unitOf, type Unit } from './path.js';
import {
  dayOf,
  goalOf,
  isDayOver,
  isOvertimeOver,
  masteredUnits,
  planOf,
  recordOf,
  stateOf,
  todayOf,
  withDayOver,
  withMoreTime,
  withRecord,
  withToday,
  type Progress,
  type Stage,
} from './progress.js';
import { pairOf, questionFor, type Order, type Question } from './questions.js';
import { slidesOf, type Slide } from './slides.js';
import { reduceTask, startTask, type Task, type TaskAction } from './task.js';

/** In milliseconds: before a slide's beads move, and before the next question follows a right answer. */
const PAUSES = { beforeMove: 1400, applause: 1500 };

/** A longer wait between two actions is a break, and is not counted as work. */
const LONGEST_THOUGHT = 45_000;

/** So many wrong answers, with none made alone between them, take a pupil back to help. */
const MOST_SLIPS = 2;

/** With so few problems left in a phase, a pupil may finish it after the day's end. */
const NEARLY_THERE = 2;

/** After so many answers made alone, a sum has one more row. */
const LONGER_FROM = 3;

type Phase = Stage | 'review';

interface CourseRequest {
  readonly frame: FrameType;
  readonly unit: string;
  readonly seed: string;
  readonly storageKey: string;
}

type Screen =
  | { readonly kind: 'slide'; readonly slide: Slide; readonly hasMoved: boolean }
  | { readonly kind: 'task'; readonly task: Task; readonly isEasierStep?: boolean }
  | { readonly kind: 'mastered' };

/** The unit that is open. */
export interface Visit {
  readonly unit: Unit;
  readonly phase: Phase;
  /** The slides or the problems that the phase has had. Work alone is counted in the unit's record. */
  readonly step: number;
  /** The answers that did not go well, as `marking.ts` counts them. */
  readonly slips: number;
  /** Whether the last answer mastered the unit. The record cannot say, because another tab may write to it. */
  readonly hasMastered?: boolean;
  /** Whether the day's button opened it, so that the day goes on after it. */
  readonly isDaily: boolean;
  readonly screen: Screen;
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

type ScreenOf<Kind> = Extract<Screen, { kind: Kind }>;

type Place = Omit<Visit, 'screen'>;

export function reduceCourse(before: CourseSession, action: CourseAction, now: number): CourseSession {
  const session = action.type === 'tick' ? before : withTimeCounted(before, now);
  const { visit, progress } = session;
  if (action.type === 'aloud') return { ...session, progress: { ...progress, isAloud: action.isAloud } };
  if (action.type === 'open') return openFromMap(session, unitOf(action.unit), now);
  if (!visit) return action.type === 'next' ? startDay(session, now) : session;
  if (action.type === 'leave') return leave(session);
  if (action.type === 'skip') return canSkip(visit) ? enter(session, visit, 'alone', now) : session;

  const { screen } = visit;
  const isTime = action.type === 'tick' && now >= (session.wakeAt ?? Infinity);
  if (screen.kind === 'slide' && isTime) return withMoveMade(session, visit, screen);
  if (screen.kind !== 'task') return action.type === 'next' ? goOn(session, visit, now) : session;
  if (screen.task.outcome) {
    // A pupil who touches anything during the applause is ready for more.
    const isReady = isTime || ['next', 'move', 'type'].includes(action.type);
    return isReady ? goOn(session, visit, now) : session;
  }
  return work(
    session,
    visit,
    screen,
    action.type === 'next' ? { type: 'hide' } : (action as TaskAction),
    now,
  );
}

export function canSkip({ phase }: Visit): boolean {
  return phase === 'watch' || phase === 'guided';
}

/** How many slides or problems a phase has. */
export function lengthOf({ progress, request }: CourseSession, { unit, phase }: Place): number {
  if (phase === 'watch') return slidesOf(unit, request.frame).length;
  if (phase === 'alone') return goalOf(recordOf(progress, unit));
  if (isLong(unit)) return 1;
  return Math.max(phase === 'guided' ? 3 : 2, unit.rules.length);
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

/** This is the way to watch a unit again. What has been earned in it stays. */
function openFromMap(session: CourseSession, unit: Unit | undefined, now: number): CourseSession {
  const isStarted = unit && stateOf(session.progress, unit, dayOf(now)) === 'started';
  return isStarted ? enter(session, { unit, isDaily: false }, 'watch', now) : open(session, unit, false, now);
}

/** The same question, or the slides from their first, on the frame that is now asked for. */
export function reframe(session: CourseSession, now: number): CourseSession {
  const { visit } = session;
  if (!visit || visit.screen.kind === 'mastered') return session;
  if (visit.screen.kind === 'slide') return enter(session, visit, 'watch', now);
  const { task } = visit.screen;
  if (task.outcome) return goOn(session, visit, now);
  const { frame } = session.request;
  const fresh = startTask(task.question, task.columns, frame, false, now);
  const screen = { ...visit.screen, task: { ...task, work: fresh.work, frame, refusal: undefined } };
  return show(session, visit, screen, session.wakeAt);
}

function withMoveMade(session: CourseSession, visit: Visit, screen: ScreenOf<'slide'>): CourseSession {
  return { ...session, wakeAt: undefined, visit: { ...visit, screen: { ...screen, hasMoved: true } } };
}

/** An answer is recorded at once, so that neither a reload nor the map can undo it. */
function work(
  session: CourseSession,
  before: Visit,
  screen: ScreenOf<'task'>,
  action: TaskAction,
  now: number,
): CourseSession {
  const task = reduceTask(screen.task, action, now);
  const visit = { ...before, screen: { ...screen, task } };
  const isHandedIn = task.outcome !== undefined || task.slips > screen.task.slips;
  if (!isHandedIn) return { ...session, visit, wakeAt: task.showing?.until };

  const ms = Math.max(now - task.startedAt, 0);
  const lastAnswer = { unit: visit.unit, task, isAssisted: screen.task.help !== 'none', ms };
  const { progress, slips, hasMastered } = standingAfter(session, visit, lastAnswer, dayOf(now));
  // What is said of an answer that was not by the rule takes longer to read.
  const isApplauded = task.outcome === 'alone' || task.outcome === 'helped';
  const wakeAt = isApplauded ? now + PAUSES.applause : undefined;
  return { ...session, progress, lastAnswer, wakeAt, visit: { ...visit, slips, hasMastered } };
}

function standingAfter(session: CourseSession, visit: Visit, answer: Answer, today: number): Standing {
  const standing = { progress: session.progress, slips: visit.slips };
  if (visit.phase === 'guided') return standing;
  if (visit.phase === 'alone') return markAlone(standing, answer, today);
  return markReview(standing, answer, visit.step + 1 >= lengthOf(session, visit), today);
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
  const mastered = masteredUnits(progress);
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
  const { phase, screen } = visit;
  if (screen.kind === 'mastered') return afterUnit(session, visit, now);
  if (visit.hasMastered) return show(session, visit, { kind: 'mastered' });
  // Next makes a slide's move before it leaves the slide, so that no move goes unseen.
  if (screen.kind === 'slide' && screen.slide.move && !screen.hasMoved)
    return withMoveMade(session, visit, screen);

  const isEasierStep = screen.kind === 'task' && screen.isEasierStep;
  const place = { ...visit, step: visit.step + Number(!isEasierStep) };
  const after = nextScreen(session, place, now);
  const isPractice = phase === 'guided' || phase === 'alone';
  return isPractice && isTimeToStop(session, place, dayOf(now)) ? endDay(after, now) : after;
}

function nextScreen(session: CourseSession, place: Place, now: number): CourseSession {
  const { phase, step, slips } = place;
  if (phase === 'alone')
    return slips < MOST_SLIPS ? present(session, place, now) : backToHelp(session, place, now);
  if (step < lengthOf(session, place)) return present(session, place, now);
  if (phase === 'review') return afterUnit(session, place, now);
  return enter(session, place, phase === 'watch' ? 'guided' : 'alone', now);
}

function isTimeToStop(session: CourseSession, place: Place, today: number): boolean {
  const { progress } = session;
  if (!place.isDaily || !isDayOver(progress, today)) return false;
  const done = place.phase === 'alone' ? recordOf(progress, place.unit).earned : place.step;
  const left = lengthOf(session, place) - done;
  const isNearlyThere = left > 0 && left <= NEARLY_THERE;
  return !isNearlyThere || isOvertimeOver(progress, today);
}

/** The easier step is the number pair behind the rule, if it has one, and then small problems with help. */
function backToHelp(session: CourseSession, place: Place, now: number): CourseSession {
  const { returns } = recordOf(session.progress, place.unit);
  const progress = withRecord(session.progress, place.unit, { returns: returns + 1 });
  const guided = enter({ ...session, progress }, place, 'guided', now);
  const pair = pairOf(session.lastAnswer?.task.question.rule ?? '');
  return pair ? ask(guided, guided.visit as Visit, pair, now, true) : guided;
}

function present(session: CourseSession, place: Place, now: number): CourseSession {
  const { request, turn, lastAnswer } = session;
  if (place.phase === 'watch') {
    const slide = slidesOf(place.unit, request.frame)[place.step] as Slide;
    const wakeAt = slide.move && now + PAUSES.beforeMove;
    return show(session, place, { kind: 'slide', slide, hasMoved: false }, wakeAt);
  }
  const order = { ...orderOf(session.progress, place, dayOf(now)), last: lastAnswer?.task.question.problem };
  return ask(session, place, questionFor(place.unit, order, randomFrom(`${request.seed} ${turn}`)), now);
}

function orderOf(progress: Progress, { unit, phase, step }: Place, today: number): Order {
  if (phase === 'guided') return { index: step, size: 'easy' };
  // Each day's review starts at another of the unit's kinds of problem.
  if (phase === 'review') return { index: Math.abs(today) + step, size: 'usual' };
  const { earned } = recordOf(progress, unit);
  return { index: earned, size: earned < LONGER_FROM ? 'usual' : 'longer' };
}

function ask(
  session: CourseSession,
  place: Place,
  question: Question,
  now: number,
  isEasierStep?: boolean,
): CourseSession {
  const isGuided = place.phase === 'guided';
  const task = startTask(question, columnsOf(place.unit), session.request.frame, isGuided, now);
  return show(session, place, { kind: 'task', task, isEasierStep }, task.showing?.until);
}

function show(session: CourseSession, place: Place, screen: Screen, wakeAt?: number): CourseSession {
  return { ...session, visit: { ...place, screen }, wakeAt, turn: session.turn + 1 };
}
