// One judge follows a pupil's beads against the worked steps, for practice, hints and marking alike. One change
// may mean several things: in 5 + 5 + 5, a frame at 15 may be the answer, or a carry made first. So the judge
// keeps every reading that is still sound, and a pupil is wrong only when none is left.
import type { Step } from '../../arithmetic/step.js';
import { sameBeads, type Beads } from '../../model/column.js';
import { format, fromUnits } from '../../model/exact.js';
import { movesBetween } from '../../model/move.js';
import { unitsOf } from '../../model/value.js';
import {
  afterTerm,
  alongRow,
  isFinished,
  openTerms,
  positionAfter,
  stepsTo,
  type Mark,
  type Position,
} from './position.js';
import { readingsAfter, restingAt, type Input, type Reading } from './reading.js';
import { endOf, type Term, type Work } from './work.js';

const MOST_READINGS = 12;

/** A pupil's work on one problem so far. */
export interface Attempt {
  /** The worked steps, and then any other way to the same answer. */
  readonly ways: readonly [Work, ...Work[]];
  readonly beads: Beads;
  /** While `typing`, the beads show the first digits of a right number. */
  readonly status: 'sound' | 'typing' | 'lost';
  /** The last beads that were sound, and their readings, the likeliest first. */
  readonly soundBeads: Beads;
  readonly readings: readonly [Reading, ...Reading[]];
  /** The rules that the pupil got wrong or was shown. Going back does not undo them. */
  readonly misses: readonly Mark[];
}

/** An attempt whose first `stepsDone` steps are made. */
export function startAttempt(ways: Attempt['ways'], stepsDone = 0, misses: readonly Mark[] = []): Attempt {
  const [work] = ways;
  const unmade = work.terms.find(({ stepsBefore, steps }) => stepsBefore + steps.length > stepsDone);
  const position = positionAfter(work, unmade?.index ?? work.terms.length);
  const { beads } = position;
  const attempt: Attempt = {
    ways,
    beads,
    status: 'sound',
    soundBeads: beads,
    readings: [restingAt(position)],
    misses,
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
    withReadings(attempt, beads, goneBack(attempt, beads)) ??
    lose(attempt, beads, input)
  );
}

/** The same, but a pupil who arrives at a later right total by some other road is taken up from there. */
export function followOrCatchUp(attempt: Attempt, beads: Beads, input: Input): Attempt {
  const followed = follow(attempt, beads, input);
  if (followed.status !== 'lost') return followed;
  const [{ position, marks }] = attempt.readings;
  const total = unitsOf(beads, position.work.base);
  const found = laterTotals(attempt).find(({ work, term }) => unitsOf(endOf(term), work.base) === total);
  if (!found) return followed;

  const { work, term } = found;
  const skipped = input === 'finger' && hasOneWay(attempt) ? unmadeTerms(position, term.index + 1) : [];
  const reading = restingAt(positionAfter(work, term.index + 1), [...marks, ...skipped.flatMap(missesOf)]);
  const unexchanged = sameBeads(beads, endOf(term)) ? undefined : beads;
  return withReadings(followed, beads, [{ ...reading, unexchanged }]) as Attempt;
}

/** The ends of the terms that are still to come, in every way of working. */
export function laterTotals({ ways, readings: [{ position }] }: Attempt): { work: Work; term: Term }[] {
  const others = ways.filter((work) => work !== position.work);
  return [
    ...position.work.terms.slice(position.next).map((term) => ({ work: position.work, term })),
    ...others.flatMap((work) => work.terms.map((term) => ({ work, term }))),
  ];
}

/** Whether every term is made, in any sound reading. */
export function isComplete({ status, readings }: Attempt): boolean {
  return status === 'sound' && readings.some(({ position }) => isFinished(position));
}

/** What could be typed next, where the beads show the start of a longer number that the row in hand leads to. */
export function nextCharacters({ readings: [{ position }] }: Attempt, beads: Beads): string[] {
  const [term] = openTerms(position);
  if (!term) return [];
  const { base } = position.work;
  const textOf = (each: Beads): string =>
    format(fromUnits(unitsOf(each, base), each.length - 1 - term.main.unit, base), base);
  const typed = textOf(beads);
  const goals = alongRow(position, term, true).flatMap(stepsTo);
  return goals
    .map((step) => textOf(step.beads))
    .filter((goal) => goal !== typed && goal.startsWith(typed))
    .map((goal) => goal.charAt(typed.length));
}

/** The rules that the attempt shows to be known or missed, once for each time that they came up. */
export function marksOf({ readings, misses }: Attempt): Mark[] {
  const { marks } = readings.find(({ position }) => isFinished(position)) ?? readings[0];
  const all = [...misses, ...marks];
  return all.filter(
    (mark, index) => index === all.findIndex(({ term, rule }) => term === mark.term && rule === mark.rule),
  );
}

/** The attempt once the pupil has been shown every term that is still to make. */
export function withRestShown(attempt: Attempt): Attempt {
  const rest = unmadeTerms(attempt.readings[0].position).flatMap(missesOf);
  return { ...attempt, misses: [...attempt.misses, ...rest] };
}

function unmadeTerms({ work, next, ahead }: Position, end?: number): Term[] {
  return work.terms.slice(next, end).filter(({ index }) => !ahead.includes(index));
}

function missesOf({ index, steps }: Term): Mark[] {
  return steps.map(({ rule }) => ({ term: index, rule, right: false }));
}

/** A sum, or a product on a cleared frame. Other work has sound ways that the judge does not know, so it blames no rule there. */
function hasOneWay({ ways: [{ terms }] }: Attempt): boolean {
  return terms.at(-1)?.stage === 0;
}

function isTypingRightly(attempt: Attempt, beads: Beads): boolean {
  const [{ position }] = attempt.readings;
  const [term] = openTerms(position);
  const goals = term ? alongRow(position, term, true).flatMap(stepsTo) : [];
  return !goals.some((step) => sameBeads(step.beads, beads)) && nextCharacters(attempt, beads).length > 0;
}

function withReadings(attempt: Attempt, beads: Beads, found: readonly Reading[]): Attempt | undefined {
  const made = ({ position }: Reading): number => position.next + position.ahead.length;
  // A reading that is on its way out of the usual order has already left it.
  const jumps = ({ position, route }: Reading): number => (route[0] ?? position).jumps;
  const ranked = found.toSorted((a, b) => jumps(a) - jumps(b) || made(b) - made(a));
  const likeliest = new Map<string, Reading>();
  for (const reading of ranked) {
    const { work, next, ahead, moves } = reading.position;
    const key = [attempt.ways.indexOf(work), next, ahead].join();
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
    .filter((work) => readings.every(({ position }) => position.work !== work))
    .flatMap((work) => {
      const made = work.terms.findIndex((term) => sameBeads(endOf(term), likeliest.position.beads)) + 1;
      return made > 0 ? { ...likeliest, position: positionAfter(work, made), route: [] } : [];
    });
}

/** Taking terms back is no mistake. */
function goneBack({ readings: [{ position, marks }] }: Attempt, beads: Beads): Reading[] {
  for (let earlier = position.before; earlier; earlier = earlier.before) {
    if (sameBeads(beads, earlier.beads)) return [restingAt(earlier, marks)];
  }
  return [];
}

function lose(attempt: Attempt, beads: Beads, input: Input): Attempt {
  const isFirstSlip = attempt.status === 'sound' && input === 'finger' && hasOneWay(attempt);
  const blamed = isFirstSlip ? ruleToBlame(attempt, beads) : [];
  const [first, ...others] = attempt.readings;
  const spoil = (reading: Reading): Reading => ({ ...reading, isClean: false });
  return {
    ...attempt,
    beads,
    status: 'lost',
    readings: [spoil(first), ...others.map(spoil)],
    misses: [...attempt.misses, ...blamed],
  };
}

/** The rule of the number in hand whose column the wrong move was on. A slip anywhere else says nothing of rules. */
function ruleToBlame({ readings: [{ position, route }], beads: before }: Attempt, beads: Beads): Mark[] {
  const open = openTerms(position);
  const row = (route[0]?.last ?? open[0])?.row;
  const terms = [
    ...route.slice(0, 1),
    ...open.filter((term) => term.row === row).map((term) => afterTerm(position, term, true)),
  ];
  const steps = terms.flatMap((each) =>
    stepsTo(each).map((step): [Step, number] => [step, each.last?.index ?? 0]),
  );
  const [{ column } = { column: -1 }] = movesBetween(before, beads);
  const blamed =
    steps.find(([step]) => step.column === column) ??
    steps.find(([step]) => step.moves.some((move) => move.column === column));
  return blamed ? [{ term: blamed[1], rule: blamed[0].rule, right: false }] : [];
}
