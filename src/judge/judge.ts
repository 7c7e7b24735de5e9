// Follows a pupil's beads against the worked steps as they move, for practice and hints. One change may mean
// several things: in 5 + 5 + 5, a frame at 15 may be the answer, or a carry made first. So it keeps every reading
// that is still sound, and a pupil is lost only when none is left. It blames nothing: `accountOf()` does that.
import { sameBeads, type Beads } from '../model/column.js';
import { format, fromUnits } from '../model/exact.js';
import { unitsOf } from '../model/value.js';
import { endOf, type ExpectedSteps, type StepGroup } from './expected-steps.js';
import { alongRow, isFinished, openGroups, positionAfter, stepsTo } from './position.js';
import { readingsAfter, restingAt, type Input, type Reading } from './reading.js';

const MOST_READINGS = 12;

/** A pupil's work on one problem so far. */
export interface Attempt {
  /** The worked steps, and then any other way to the same answer. */
  readonly ways: readonly [ExpectedSteps, ...ExpectedSteps[]];
  readonly beads: Beads;
  /** While `typing`, the beads show the first digits of a right number. */
  readonly status: 'sound' | 'typing' | 'lost';
  /** The last beads that were sound, and their readings, the likeliest first. */
  readonly soundBeads: Beads;
  readonly readings: readonly [Reading, ...Reading[]];
}

/** An attempt whose first `stepsDone` steps are made. */
export function startAttempt(ways: Attempt['ways'], stepsDone = 0): Attempt {
  const [expected] = ways;
  const unmade = expected.groups.find(({ stepsBefore, steps }) => stepsBefore + steps.length > stepsDone);
  const position = positionAfter(expected, unmade?.index ?? expected.groups.length);
  const { beads } = position;
  const attempt: Attempt = {
    ways,
    beads,
    status: 'sound',
    soundBeads: beads,
    readings: [restingAt(position)],
  };
  const partway = unmade?.steps[stepsDone - unmade.stepsBefore - 1];
  return partway ? follow(attempt, partway.beads, 'other') : attempt;
}

/** The attempt after a change of the beads, allowing nothing to be skipped. */
export function follow(attempt: Attempt, beads: Beads, input: Input): Attempt {
  if (input === 'typed' && isTypingRightly(attempt, beads)) return { ...attempt, beads, status: 'typing' };
  const before = [...attempt.readings, ...inOtherWays(attempt)];
  const readings = before.flatMap((reading) => readingsAfter(reading, beads, input));
  return (
    withReadings(attempt, beads, readings) ??
    withReadings(attempt, beads, goneBack(attempt, beads)) ?? { ...attempt, beads, status: 'lost' }
  );
}

/** The same, but a pupil who arrives at a later right total by some other road is taken up from there. */
export function followOrCatchUp(attempt: Attempt, beads: Beads, input: Input): Attempt {
  const followed = follow(attempt, beads, input);
  if (followed.status !== 'lost') return followed;
  const [{ position }] = attempt.readings;
  const total = unitsOf(beads, position.expected.base);
  const found = laterTotals(attempt).find(
    ({ expected, group }) => unitsOf(endOf(group), expected.base) === total,
  );
  if (!found) return followed;

  const { expected, group } = found;
  const reading = restingAt(positionAfter(expected, group.index + 1));
  const unexchanged = sameBeads(beads, endOf(group)) ? undefined : beads;
  return withReadings(followed, beads, [{ ...reading, unexchanged }]) as Attempt;
}

/** The ends of the groups that are still to come, in every way of working. */
export function laterTotals({
  ways,
  readings: [{ position }],
}: Attempt): { expected: ExpectedSteps; group: StepGroup }[] {
  const others = ways.filter((expected) => expected !== position.expected);
  return [
    ...position.expected.groups.slice(position.next).map((group) => ({ expected: position.expected, group })),
    ...others.flatMap((expected) => expected.groups.map((group) => ({ expected, group }))),
  ];
}

/** Whether every group is made, in any sound reading. */
export function isComplete({ status, readings }: Attempt): boolean {
  return status === 'sound' && readings.some(({ position }) => isFinished(position));
}

/** What could be typed next, where the beads show the start of a longer number that the row in hand leads to. */
export function nextCharacters({ readings: [{ position }] }: Attempt, beads: Beads): string[] {
  const [group] = openGroups(position);
  if (!group) return [];
  const { base } = position.expected;
  const textOf = (each: Beads): string =>
    format(fromUnits(unitsOf(each, base), each.length - 1 - group.main.unit, base), base);
  const typed = textOf(beads);
  const goals = alongRow(position, group, true).flatMap(stepsTo);
  return goals
    .map((step) => textOf(step.beads))
    .filter((goal) => goal !== typed && goal.startsWith(typed))
    .map((goal) => goal.charAt(typed.length));
}

function isTypingRightly(attempt: Attempt, beads: Beads): boolean {
  const [{ position }] = attempt.readings;
  const [group] = openGroups(position);
  const goals = group ? alongRow(position, group, true).flatMap(stepsTo) : [];
  return !goals.some((step) => sameBeads(step.beads, beads)) && nextCharacters(attempt, beads).length > 0;
}

function withReadings(attempt: Attempt, beads: Beads, found: readonly Reading[]): Attempt | undefined {
  const made = ({ position }: Reading): number => position.next + position.ahead.length;
  // A reading that is on its way out of the usual order has already left it.
  const jumps = ({ position, route }: Reading): number => (route[0] ?? position).jumps;
  const ranked = found.toSorted((a, b) => jumps(a) - jumps(b) || made(b) - made(a));
  const likeliest = new Map<string, Reading>();
  for (const reading of ranked) {
    const { expected, next, ahead, moves } = reading.position;
    const key = [attempt.ways.indexOf(expected), next, ahead].join();
    const kept = likeliest.get(key) ?? reading;
    // The pupil may have come by either order, so the longer one's moves are allowed.
    likeliest.set(
      key,
      moves > kept.position.moves ? { ...kept, position: { ...kept.position, moves } } : kept,
    );
  }
  const [first, ...others] = likeliest.values();
  const readings = first && ([first, ...others.slice(0, MOST_READINGS - 1)] as const);
  return readings && { ...attempt, beads, status: 'sound', soundBeads: beads, readings };
}

/** Wherever two ways of working show the same beads, a pupil may go on by either. */
function inOtherWays({ ways, readings }: Attempt): Reading[] {
  const [likeliest] = readings;
  return ways
    .filter((expected) => readings.every(({ position }) => position.expected !== expected))
    .flatMap((expected) => {
      const made =
        expected.groups.findIndex((group) => sameBeads(endOf(group), likeliest.position.beads)) + 1;
      return made > 0 ? { ...likeliest, position: positionAfter(expected, made), route: [] } : [];
    });
}

/** Taking groups back is no mistake. */
function goneBack({ readings: [{ position }] }: Attempt, beads: Beads): Reading[] {
  for (let earlier = position.before; earlier; earlier = earlier.before) {
    if (sameBeads(beads, earlier.beads)) return [restingAt(earlier)];
  }
  return [];
}
