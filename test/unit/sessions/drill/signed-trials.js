// Sets simulated pupils before the drill's judge, on sums that go below zero or are rounded.
import { randomFrom } from '../../../../src/problems/random.js';
import { solveOn } from '../../../../src/sessions/drill/layout.js';
import { findingsOn } from '../../../../src/sessions/drill/review.js';
import { COLUMNS, HANDS, LOANS, ORDERS, simulateSigned } from '../../support/simulated-pupil.js';

export function signedTrials(count, slips, { isBelowZero = true, isRounded = false }) {
  return Array.from({ length: count }, (_, seed) => {
    const random = randomFrom(`${slips} ${isBelowZero} ${isRounded} ${seed}`);
    const pick = (choices) => choices[random(choices.length)];
    const order = pick(Object.keys(ORDERS));
    // A pupil who types is given whole numbers, because the simulation types no point.
    const places = isRounded ? 1 + random(2) : random(3);
    const hands = pick(
      HANDS.filter((each) => each !== 'typing' || (places === 0 && order !== 'column by column')),
    );
    const ahead = order === 'column by column' ? undefined : pick(LOANS);
    const pupil = {
      order,
      hands,
      ahead,
      places,
      slip: pick(slips),
      isBelowZero,
      roundTo: isRounded ? places - 1 : undefined,
    };
    const truth = simulateSigned(random, pupil);
    const { kind, text, answer, given, moves } = truth;
    const problem = { text, start: '0', answer, roundTo: pupil.roundTo };
    const solution = solveOn(problem, kind, { columns: COLUMNS, decimals: places });
    return { ...pupil, ...truth, account: findingsOn({ problem, solution, moves }, kind, given) };
  });
}

export const wronglyBlamed = (results) =>
  results.filter(({ rows, account: { slip } }) => slip && !rows.includes(slip.row));

/** Those who take the rows as they are written, and borrow as the tutor does. */
export const asTaught = (results) =>
  results.filter(({ order, ahead }) => order.startsWith('from') && ahead === 2);
