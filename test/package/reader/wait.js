import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for a busy machine. Only a test that is going to fail waits for all of it. */
const DEADLINE = 30_000;

/** Waits until the condition holds, and says whether it did before the deadline. */
export async function until(condition, deadline = DEADLINE) {
  const end = Date.now() + deadline;
  while (!(await condition())) {
    if (Date.now() > end) return false;
    await sleep(25);
  }
  return true;
}
