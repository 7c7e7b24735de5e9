import { paperOf, type Grade } from '../../problems/grades.js';
import type { Problem } from '../../problems/problem.js';
import type { DrillRun } from './run.js';

export interface DrillResult {
  readonly problem: Problem;
  /** The pupil's answer in decimal, or `''` for none. */
  readonly given: string;
  readonly correct: boolean;
  /** The time spent on it. */
  readonly ms: number;
}

export interface DrillOutcome {
  readonly results: readonly DrillResult[];
  /** How many were right, and how many were asked. */
  readonly correct: number;
  readonly total: number;
  /** The time spent on all the problems. */
  readonly ms: number;
  /** The extra time that the pupil had: 1 is none. */
  readonly timeFactor: number;
  /** Only a grade has a pass mark. */
  readonly passed?: boolean;
}

export function resultAt({ given, ms }: DrillRun, problems: readonly Problem[], index: number): DrillResult {
  const problem = problems[index] as Problem;
  return { problem, given: given[index] ?? '', correct: given[index] === problem.answer, ms: ms[index] ?? 0 };
}

/** Of the problems that are answered or given up, and at the end, of all. */
export function resultsOf(run: DrillRun, problems: readonly Problem[]): DrillResult[] {
  return run.given.flatMap((given, index) =>
    given !== null || run.isOver ? resultAt(run, problems, index) : [],
  );
}

export function outcomeOf(
  run: DrillRun,
  problems: readonly Problem[],
  grade: Grade | undefined,
): DrillOutcome {
  const results = resultsOf(run, problems);
  return {
    results,
    correct: results.filter(({ correct }) => correct).length,
    total: problems.length,
    ms: results.reduce((sum, { ms }) => sum + ms, 0),
    timeFactor: run.timeFactor,
    ...(grade && { passed: pointsOf(results, grade) >= paperOf(grade).pass }),
  };
}

export function pointsOf(results: readonly DrillResult[], grade: Grade): number {
  const worths = paperOf(grade).sections.flatMap(({ count, points }) => Array<number>(count).fill(points));
  return worths.reduce((sum, points, index) => sum + (results[index]?.correct ? points : 0), 0);
}
