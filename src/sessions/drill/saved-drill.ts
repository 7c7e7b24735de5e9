// The drill's entries in the store. Drills that share a key each have one, named by what they ask.
import { SolveError } from '../../arithmetic/error.js';
import { isWhole, type Base } from '../../model/settings.js';
import { placesIn } from '../../problems/decimal-text.js';
import { DECIMALS, rounded, solveProblem, type Problem } from '../../problems/problem.js';
import { isRecord, parseRecord, type Json, type Store } from '../store.js';
import { isEntered } from './entered.js';
import { scoreOf } from './outcome.js';
import { planOf, type DrillDescription, type Plan } from './plan.js';
import { EMPTY_RECORD, type DrillRecord } from './record.js';
import { isRecording } from './recording.js';
import type { DrillRun } from './run.js';
import type { DrillSession } from './session.js';

export const MAX_TIME_FACTOR = 10;

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

/** What is saved of one drill. */
export interface SavedDrill {
  readonly record: DrillRecord;
  /** Where a list is now read in another way, this plan has the problems that the pupil was given. */
  readonly plan: Plan;
  readonly unmarked?: readonly string[];
}

/** A drill's entry, unchecked. */
export function entryOf(store: Store, { request: { description }, plan }: DrillSession): unknown {
  const own = store.drills[nameOf(planAsSaved(store, description, plan))];
  return own === undefined ? store.oldDrills[oldNameOf(store, description, plan)] : own;
}

export function restoreDrill(
  store: Store,
  description: DrillDescription,
  fresh: Plan,
): SavedDrill | 'damaged' {
  const plan = planAsSaved(store, description, fresh);
  const entry = store.drills[nameOf(plan)];
  const old = restoreOld(store.oldDrills[oldNameOf(store, description, plan)], description, plan);
  if (entry === undefined) return old;
  if (!isRecord(entry) || !isDrillRecord(entry, plan.config.problems.length)) return 'damaged';
  const unmarked = old === 'damaged' ? undefined : old.unmarked;
  return { record: { pupils: entry.pupils, pupil: entry.pupil }, plan, unmarked };
}

export function withDrill(
  store: Store,
  { request: { description }, record, plan, unmarked }: DrillSession,
): Store {
  if (record === EMPTY_RECORD) return store;
  const { ownList: text, decimalComma } = description.source;
  const list = text === undefined ? undefined : { text, decimalComma, problems: plan.config.problems };
  const name = nameOf(plan);
  // The old entry is in the record now, unless its answers could not be marked.
  const claimed = unmarked || name in store.drills ? undefined : oldNameOf(store, description, plan);
  return {
    ...store,
    drills: { ...store.drills, [name]: { ...record, list } },
    oldDrills: Object.fromEntries(Object.entries(store.oldDrills).filter(([each]) => each !== claimed)),
  };
}

function nameOf({ asks, manner }: Plan): string {
  return `${asks} ${manner}`;
}

/** A later reader may find other problems in the same list. Saved answers belong to the ones that were asked. */
function planAsSaved({ drills }: Store, description: DrillDescription, plan: Plan): Plan {
  const { ownList, decimalComma, options } = description.source;
  if (!ownList || nameOf(plan) in drills) return plan;
  for (const [name, entry] of Object.entries(drills)) {
    const list = isRecord(entry) && isRecord(entry.list) ? entry.list : {};
    if (list.text !== ownList || list.decimalComma !== decimalComma) continue;
    const asSaved = areProblems(list.problems, options.base) && planOf(description, plan.seed, list.problems);
    if (asSaved && nameOf(asSaved) === name) return asSaved;
  }
  return plan;
}

/** Version 1 named a drill by its attributes as they were typed, with no `interval` or `answer-by`. */
function oldNameOf({ oldDrills }: Store, description: DrillDescription, plan: Plan): string {
  const isThisDrill = (name: string): boolean => {
    const { ownList, decimalComma, kind, seed, present, isTest, timeLimit, ...options } = parseRecord(name);
    const isSameSitting =
      seed === description.seed && isTest === description.isTest && timeLimit === description.timeLimit;
    if (!isSameSitting || options.base !== description.source.options.base) return false;
    const source =
      typeof ownList === 'string'
        ? { options, ownList, decimalComma: decimalComma === true, kind }
        : { options: options.grade ? options : { ...options, kind }, kind, grade: options.grade };
    return planOf({ ...description, source, present } as DrillDescription, plan.seed).asks === plan.asks;
  };
  return Object.keys(oldDrills).find(isThisDrill) ?? '';
}

/** An entry of version 1 has one attempt, with no moves. */
function restoreOld(entry: unknown, description: DrillDescription, fresh: Plan): SavedDrill | 'damaged' {
  if (entry === undefined) return { record: EMPTY_RECORD, plan: fresh };
  if (!isRecord(entry) || typeof entry.seed !== 'string' || !isRecord(entry.run)) return 'damaged';
  const plan = fresh.isRandom ? planOf(description, entry.seed) : fresh;
  const run = { ...entry.run, seed: plan.seed, attempt: 1, setBack: 0, missed: {}, recordings: {} };
  const count = Array.isArray(entry.run.given) ? entry.run.given.length : 0;
  if (!isRun(run, count)) return 'damaged';
  if (count === plan.config.problems.length)
    return {
      record: { pupils: [[run.isOver ? { ...run, score: scoreOf(run, plan) } : run]], pupil: 0 },
      plan,
    };
  if (!description.source.ownList) return 'damaged';
  return { record: EMPTY_RECORD, plan, unmarked: run.given.map((given) => given ?? '') };
}

/** The answers are worked again, so damage cannot make a wrong one right. */
function areProblems(value: unknown, base: Base = 'decimal'): value is Problem[] {
  const isProblem = (each: unknown): boolean => {
    if (!isRecord(each) || typeof each.text !== 'string' || each.start !== '0') return false;
    const { text, answer, roundTo } = each;
    if (typeof answer !== 'string' || !(roundTo === undefined || isWhole(roundTo, 0, Infinity))) return false;
    const solution = solveProblem(text, base, Math.max(DECIMALS, (roundTo ?? 0) + 1, placesIn(answer)));
    if (solution instanceof SolveError) return false;
    return rounded({ text, start: '0', answer: solution.value }, roundTo).answer === answer;
  };
  return Array.isArray(value) && value.every(isProblem);
}

function isDrillRecord(entry: Json, count: number): entry is Json & DrillRecord {
  const { pupils, pupil } = entry;
  const areAttempts = (runs: unknown): boolean =>
    Array.isArray(runs) &&
    runs.every((run, index) => isRun(run, count) && (run.isOver ? run.score : index === runs.length - 1));
  return Array.isArray(pupils) && pupils.every(areAttempts) && isWhole(pupil, 0, pupils.length - 1);
}

function isRun(run: unknown, count: number): run is DrillRun {
  if (!isRecord(run)) return false;
  const { seed, attempt, timeFactor, startedAt, setBack, at, since, isShown, given, ms, isOver } = run;
  const { missed, recordings, entered = {}, score = { correct: 0, points: 0 } } = run;
  const isCount = (value: unknown): boolean => isWhole(value, 0, END_OF_TIME);
  const isAnswer = (text: unknown): boolean =>
    text === null || (typeof text === 'string' && /^(-?\d+(\.\d+)?)?$/.test(text));
  const isRules = (ids: unknown): boolean => Array.isArray(ids) && ids.every((id) => typeof id === 'string');
  const isListOf = (list: unknown, isItem: (item: unknown) => boolean): boolean =>
    Array.isArray(list) && list.length === count && list.every(isItem);
  const isMapOf = (map: unknown, isItem: (item: unknown) => boolean): boolean =>
    isRecord(map) && Object.values(map).every(isItem);
  return (
    typeof seed === 'string' &&
    typeof timeFactor === 'number' &&
    timeFactor >= 1 &&
    timeFactor <= MAX_TIME_FACTOR &&
    isRecord(score) &&
    [attempt, startedAt, setBack, since, score.correct, score.points].every(isCount) &&
    isWhole(at, 0, count - 1) &&
    [isShown, isOver].every((flag) => typeof flag === 'boolean') &&
    isListOf(given, isAnswer) &&
    isListOf(ms, isCount) &&
    isMapOf(missed, isRules) &&
    isMapOf(entered, isEntered) &&
    isMapOf(recordings, isRecording)
  );
}
