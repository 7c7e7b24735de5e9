// Sets simulated pupils before the judge, and counts how it does.
import { solve } from '../../../src/arithmetic/index.js';
import { accountOf } from '../../../src/judge/account.js';
import { randomFrom } from '../../../src/problems/random.js';
import {
  COLUMNS,
  HANDS,
  misreadingsThatFit,
  ORDERS,
  simulate,
  slipsThatFit,
} from '../support/simulated-pupil.js';

/** The figures in the docs are from all the sums. CI tries this share of most kinds, and every single slip. */
export const SHARE = Number(process.env.SHARE_OF_SUMS ?? 1);

/** The judge's account of each of `count` pupils, who make one of the slips, or two, and take one of the detours. */
export function trials(count, slips, detours, firstSeed = 0, { slipsTwice = false } = {}) {
  return Array.from({ length: count }, (_, index) => {
    const seed = firstSeed + index;
    const random = randomFrom(`${slips} ${detours} ${seed}`);
    const [order, slip, detour] = [Object.keys(ORDERS), slips, detours].map(
      (each) => each[random(each.length)],
    );
    // There are no totals to type on the way down a column.
    const possible = HANDS.filter((each) => each !== 'typing' || order !== 'column by column');
    const pupil = { order, slip, detour, hands: possible[random(possible.length)] };
    const truth = simulate(random, { ...pupil, secondSlip: slipsTwice && slips[random(slips.length)] });
    const { text, kind, moves } = truth;
    const solution = solve(text, { base: kind.base, frame: kind.type, columns: COLUMNS });
    return { ...truth, pupil, account: accountOf(text, solution, kind, moves) };
  });
}

/** The sums in which a row or a rule that was right is named. A rule that a misread digit called for was not made right. */
export function falseMarks(results) {
  return results
    .filter(
      ({ rows, rule, alsoMissed, account: { slip, missed } }) =>
        (slip && !rows.includes(slip.row)) ||
        missed.some((each) => each !== rule && !alsoMissed.includes(each)),
    )
    .map(({ text }) => text);
}

const shareOf = (results, test) => results.filter(test).length / results.length;

export const rowsNamed = (results) =>
  shareOf(results, ({ rows, account }) => rows.includes(account.slip?.row));

export const rulesNamed = (results) =>
  shareOf(
    results.filter(({ rule }) => rule),
    ({ rule, account }) => account.missed.includes(rule),
  );

/**
 * Without the judge: the share of slips in a rule whose very moves are also made by a slip that is not in that rule
 * (`bySlip`), or by that or a misreading which leaves the slipped digit as it is written (`byAny`).
 */
export function rulesInDoubt(results) {
  const doubts = results
    .filter(({ rule }) => rule)
    .map((work) => ({
      bySlip: slipsThatFit(work).some(({ rule }) => rule !== work.rule),
      byMisreading: misreadingsThatFit(work).some(
        ({ misread }) =>
          !misread.some(
            ({ column, written }) => column === work.digit.column && written === work.digit.written,
          ),
      ),
    }));
  return {
    bySlip: shareOf(doubts, ({ bySlip }) => bySlip),
    byAny: shareOf(doubts, ({ bySlip, byMisreading }) => bySlip || byMisreading),
  };
}
