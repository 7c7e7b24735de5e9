// What an answer does to a pupil's progress. Help costs nothing: it lowers neither a count nor a gap.
import type { Unit } from './path.js';
import {
  afterGoodReview,
  afterMastering,
  afterShakyReview,
  goalOf,
  recordOf,
  todayOf,
  withRecord,
  withRulesDue,
  withToday,
  type Progress,
} from './progress.js';
import type { Task } from './task.js';

/** An answer that was handed in. */
export interface Answer {
  readonly unit: Unit;
  readonly task: Task;
  readonly isAssisted: boolean;
  readonly ms: number;
}

/** What an answer changes. */
export interface Standing {
  readonly progress: Progress;
  /** Alone, the wrong answers since the last that counted. In a review, the answers that did not go well. */
  readonly slips: number;
  readonly hasMastered?: boolean;
}

/** How many answers a wrong one takes back. */
const COST_OF_SLIP = 2;

/** An answer that comes after help neither counts nor counts against. */
export function markAlone(before: Standing, answer: Answer, today: number): Standing {
  const { unit, task, isAssisted } = answer;
  const progress = withRulesOf(task, before.progress, today);
  if (isAssisted) return { progress, slips: before.slips };
  if (task.outcome === 'not-by-rule') return { progress, slips: before.slips + 1 };

  const record = recordOf(progress, unit);
  if (!task.outcome) {
    const earned = Math.max(record.earned - COST_OF_SLIP, 0);
    return { progress: withRecord(progress, unit, { earned }), slips: before.slips + 1 };
  }
  const earned = record.earned + 1;
  if (earned < goalOf(record)) return { progress: withRecord(progress, unit, { earned }), slips: 0 };
  return { progress: afterMastering(progress, unit, today), slips: 0, hasMastered: true };
}

/** `isLast` says that the question is the review's last. */
export function markReview(before: Standing, answer: Answer, isLast: boolean, today: number): Standing {
  const { unit, task, isAssisted } = answer;
  const slips = before.slips + Number(task.outcome !== 'alone');
  const isOver = isLast && task.outcome !== undefined;
  const reviews = todayOf(before.progress, today).reviews + Number(isOver);
  const progress = withToday(withRulesOf(task, before.progress, today), today, { reviews });
  if (slips === 0) return { slips, progress: isOver ? afterGoodReview(progress, unit, today) : progress };
  const isWrong = !isAssisted && task.outcome !== 'alone';
  return { slips, progress: afterShakyReview(progress, unit, isWrong ? 'wrong' : 'helped', today) };
}

/** Brings back the rules that the pupil got wrong, or asked for. */
function withRulesOf({ missed, shown, slips }: Task, progress: Progress, today: number): Progress {
  // A hint may be asked for one rule and go on to show others. Only the first of them was needed.
  const asked = slips === 0 ? shown.slice(0, 1) : [];
  return withRulesDue(withRulesDue(progress, asked, 'helped', today), missed, 'wrong', today);
}
