import { RADIX } from '../../model/settings.js';
import { unitsOf } from '../../model/value.js';
import { valueOn } from './drill-frame.js';
import { readMoves } from './recording.js';
import { activeOf, problemOf, type DrillSession } from './session.js';

/** Whether the wrong answer on show had the right digits with the other `sign`, or was the right one's `complement`. */
export function signSlipOf(session: DrillSession): 'sign' | 'complement' | undefined {
  const { run } = activeOf(session);
  const answer = problemOf(session)?.answer;
  const given = run?.given[run.at];
  if (!run || !given || !answer) return undefined;
  if (given === `-${answer}` || answer === `-${given}`) return 'sign';

  const { drillFrame } = session;
  const recording = run.recordings[run.at];
  const beads = recording && readMoves(recording).at(-1)?.beads;
  if (!drillFrame || !beads) return undefined;
  const { base } = drillFrame.solution;
  // A loan leaves a nine in front. Without one, 6 for −4 may be any slip.
  const hasLoan = parseInt(unitsOf(beads, base).toString(RADIX[base]).charAt(0), 16) === RADIX[base] - 1;
  const [size, complement] = (['positive', 'complement'] as const).map((readAs) =>
    valueOn({ ...drillFrame, beads, readAs }),
  );
  return hasLoan && size === given.replace('-', '') && complement === answer ? 'complement' : undefined;
}
