// What the judge is shown of a pupil's moves. Rounding, and a loan, move beads that are no part of the sum.
import type { Solution } from '../../arithmetic/solve.js';
import { accountOf, type Account, type PupilMove } from '../../judge/account.js';
import { withStandingLoan } from '../../judge/below-zero.js';
import { format, fromUnits, toUnits } from '../../model/exact.js';
import { parse } from '../../model/parse.js';
import type { FrameKind } from '../../model/settings.js';
import { unitsOf } from '../../model/value.js';
import { placesIn, roundHalfUp } from '../../problems/decimal-text.js';
import { rowsOf, runningTotals, type Problem } from '../../problems/problem.js';
import { solveOn } from './layout.js';

export type Findings = Pick<Account, 'slip' | 'missed'>;

const NOTHING: Findings = { missed: [] };

/** Each moment at which rounding may have begun means judging all the moves again. */
const MOST_ENDS = 8;

/** The work that led to an answer. */
interface Work {
  readonly problem: Problem;
  readonly solution: Solution;
  readonly moves: readonly PupilMove[];
}

/** What went wrong on the way to the `given` answer, where the moves show it. */
export function findingsOn(work: Work, kind: FrameKind, given: string): Findings {
  const { problem, solution, moves } = work;
  const rows = rowsOf(problem, kind.base);
  const totals = rows ? runningTotals(rows, kind.base) : [];
  if (totals.some((total) => total.startsWith('-'))) return belowZero(work, totals, kind, given);
  const judge = (count: number): Findings => accountOf(problem.text, solution, kind, moves.slice(0, count));
  if (problem.roundTo === undefined) return judge(moves.length);

  const values = moves.map(({ beads }) => valueOf(unitsOf(beads, kind.base), solution));
  const exact = values.lastIndexOf(solution.value);
  if (exact >= 0 && given === problem.answer) return judge(exact + 1);
  return rows ? agreedAt(endsOf(values, work, given), judge) : NOTHING;
}

/** The sum is judged as if its loan had been on the frame from the start. No rule is blamed, as ways to borrow differ. */
function belowZero(work: Work, totals: readonly string[], kind: FrameKind, given: string): Findings {
  const { problem, solution } = work;
  const { columns, unit, base } = solution;
  const decimals = columns - 1 - unit;
  const inUnits = (total: string): bigint =>
    (toUnits(parse(total.replace('-', '')), decimals, base) as bigint) * (total.startsWith('-') ? -1n : 1n);
  const lent = withStandingLoan(solution, totals.map(inUnits), work.moves);
  if (!lent) return NOTHING;

  const text = `${'1'.padEnd(unit - lent.column + 1, '0')} + ${problem.text}`;
  const shifted = solveOn({ ...problem, text }, { ...kind, columns }, { columns, decimals });
  const judge = (count: number): Findings => {
    const { slip } = accountOf(text, shifted, kind, lent.moves.slice(0, count), 1);
    const found = slip && lent.slipFor({ row: slip.row - 1, from: slip.from });
    return found ? { slip: found, missed: [] } : NOTHING;
  };
  const values = lent.moves.map(({ total }) => valueOf(total, solution));
  return agreedAt(endsOf(values, work, given), judge);
}

/**
 * After how many moves the sum may have been over, before the pupil rounded it or set its size. There are none if the
 * beads got to the right total, or never showed the answer.
 */
function endsOf(values: readonly string[], { problem, solution }: Work, given: string): number[] {
  const { roundTo } = problem;
  const last = values.lastIndexOf(given) + 1;
  if (roundTo === undefined || values.every((value) => placesIn(value) <= roundTo))
    return last > 0 ? [last] : [];
  if (values.includes(solution.value)) return [];
  return values.flatMap((value, index) => (roundHalfUp(value, roundTo) === given ? index + 1 : []));
}

/** The slip, if it is in the same row wherever the work ended. */
function agreedAt(ends: readonly number[], judge: (count: number) => Findings): Findings {
  const [first, ...others] = ends;
  if (first === undefined || ends.length > MOST_ENDS) return NOTHING;
  const found = judge(first);
  if (others.length === 0) return found;
  const { slip } = found;
  return slip && others.every((end) => judge(end).slip?.row === slip.row) ? { slip, missed: [] } : NOTHING;
}

/** So many units of a frame's last column, as signed decimal text. */
export function valueOf(units: bigint, { columns, unit, base }: Solution): string {
  return (units < 0 ? '-' : '') + format(fromUnits(units < 0 ? -units : units, columns - 1 - unit, base));
}
