import { deadlineOf } from './run.js';
import { activeOf, type DrillSession } from './session.js';

/** What the clock shows, where there is one. Before the start, that is the whole time with its factor. */
export function secondsLeftIn(session: DrillSession, timeFactor: number, now: number): number | undefined {
  const { config, run } = activeOf(session);
  if (config.timeLimit === undefined || run?.isOver) return undefined;
  const whole = Math.round(1000 * config.timeLimit * timeFactor);
  const left = run ? deadlineOf(run, config) - Math.max(now, session.seenAt, run.since) : whole;
  return Math.ceil(Math.min(Math.max(left, 0), whole) / 1000);
}

/** When a running clock next changes: at each whole second before the deadline, and at the deadline. */
export function nextTickOf(session: DrillSession, now: number): number | undefined {
  const { config, run } = activeOf(session);
  if (!run || run.isOver || config.timeLimit === undefined) return undefined;
  const deadline = deadlineOf(run, config);
  return deadline - 1000 * Math.max(Math.ceil((deadline - now) / 1000) - 1, 0);
}
