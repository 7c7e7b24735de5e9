// Sets simulated pupils before the judge, and counts how it does.
import { solve } from '../../../src/arithmetic/index.js';
import { accountOf } from '../../../src/judge/account.js';
import { randomFrom } from '../../../src/problems/random.js';
import { COLUMNS, HANDS, ORDERS, simulate } from '../support/simulated-pupil.js';

/** The judge's account of each of `count` pupils, who make one of the slips and take one of the detours. */
export function trials(count, slips, detours) {
  return Array.from({ length: count }, (_, seed) => {
    const random = randomFrom(`${slips} ${detours} ${seed}`);
    const [order, slip, detour] = [Object.keys(ORDERS), slips, detours].map(
      (each) => each[random(each.length)],
    );
    // There are no totals to type on the way down a column.
    const possible = HANDS.filter((each) => each !== 'typing' || order !== 'column by column');
    const truth = simulate(random, { order, slip, detour, hands: possible[random(possible.length)] });
    const { text, kind, moves } = truth;
    const solution = solve(text, { base: kind.base, frame: kind.type, columns: COLUMNS });
    return { ...truth, account: accountOf(text, solution, kind, moves) };
  });
}

/** The sums in which a row or a rule that was right is named. */
export function falseMarks(results) {
  return results
    .filter(
      ({ rows, rule, account: { slip, missed } }) =>
        (slip && !rows.includes(slip.row)) || missed.some((each) => each !== rule),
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
