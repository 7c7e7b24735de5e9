import { paperOf, type Grade } from '../../problems/grades.js';
import type { Problem } from '../../problems/problem.js';
import type { Plan } from './plan.js';
import { timeOf } from './record.js';
import { deadlineOf, type DrillRun } from './run.js';

export interface DrillResult {
  readonly problem: Problem;
  /** The pupil's answer in decimal, or `''` for none. */
  readonly given: string;
  readonly correct: boolean;
  /** The time spent on it. */
  readonly ms: number;
  /** The ids of the rules that the pupil's own moves got wrong. It is empty where the moves do not tell. */
  readonly missed: readonly string[];
}

export interface DrillOutcome {
  readonly heading: string;
  readonly seed: string;
  /** As ISO text. */
  readonly startedAt: string;
  /** The pupil's first is 1. */
  readonly attempt: number;
  readonly results: readonly DrillResult[];
  /** How many were right, and how many were asked. */
  readonly correct: number;
  readonly total: number;
  /** The time spent on all the problems. */
  readonly ms: number;
  /** The extra time that the pupil had: 1 is none. */
  readonly timeFactor: number;
  /** Whether the clock ended it. */
  readonly timedOut: boolean;
  /** Only a grade has these three. */
  readonly grade?: Grade;
  readonly points?: number;
  readonly passed?: boolean;
}

export function resultAt(run: DrillRun, problems: readonly Problem[], index: number): DrillResult {
  const problem = problems[index] as Problem;
  const given = run.given[index] ?? '';
  return {
    problem,
    given,
    correct: given === problem.answer,
    ms: run.ms[index] as number,
    missed: run.missed[index] ?? [],
  };
}

/** Of the problems that are answered or given up, and at the end, of all. */
export function resultsOf(run: DrillRun, problems: readonly Problem[]): DrillResult[] {
  return run.given.flatMap((given, index) =>
    given !== null || run.isOver ? resultAt(run, problems, index) : [],
  );
}

/** Outside a grade, each problem is worth one point. */
export function scoreOf({ given }: DrillRun, { config, grade }: Plan): { correct: number; points: number } {
  const worths =
    grade && paperOf(grade).sections.flatMap(({ count, points }) => Array<number>(count).fill(points));
  const earned = config.problems.flatMap(({ answer }, index) =>
    given[index] === answer ? (worths?.[index] ?? 1) : [],
  );
  return { correct: earned.length, points: earned.reduce((sum, points) => sum + points, 0) };
}

/** The plan must be the one for the run's seed. */
export function outcomeOf(run: DrillRun, plan: Plan, heading: string): DrillOutcome {
  const { config, grade } = plan;
  const { correct, points } = scoreOf(run, plan);
  return {
    heading,
    seed: run.seed,
    startedAt: new Date(run.startedAt).toISOString(),
    attempt: run.attempt,
    results: resultsOf(run, config.problems),
    correct,
    total: config.problems.length,
    ms: timeOf(run),
    timeFactor: run.timeFactor,
    timedOut: run.since >= deadlineOf(run, config),
    ...(grade && { grade, points, passed: points >= paperOf(grade).pass }),
  };
}

/** A class gives no answers, so nothing is marked, and no paper is passed or failed. */
export function outcomeOfClass(run: DrillRun, plan: Plan, heading: string): DrillOutcome {
  return { ...outcomeOf(run, { ...plan, grade: undefined }, heading), results: [] };
}
