// What one change of the beads could mean, from one position.
import {
  columnWorth,
  EMPTY,
  isBetween,
  isOnTheWay,
  sameBeads,
  sameColumn,
  worth,
  type Beads,
} from '../model/column.js';
import { movesBetween } from '../model/move.js';
import { unitsOf } from '../model/value.js';
import { afterGroup, alongRow, openGroups, type Position } from './position.js';

/**
 * How the beads were changed. Only a `finger`, or a key that pushes beads as one does, shows a rule. Arrow keys
 * and screen readers `count` a column up and down, and digits are `typed`.
 */
export type Input = 'finger' | 'count' | 'typed' | 'other';

/** A position that explains the beads, and how. */
export interface Reading {
  readonly position: Position;
  /** The positions that the beads are on their way through. It is empty while they rest. */
  readonly route: readonly Position[];
  /** The beads that showed the position's total in another form, such as five earth beads for 5. */
  readonly unexchanged?: Beads;
}

export function restingAt(position: Position): Reading {
  return { position, route: [] };
}

/** Every sound way in which a reading could have come to these beads, the likeliest first. */
export function readingsAfter(reading: Reading, beads: Beads, input: Input): Reading[] {
  const { position, unexchanged } = reading;
  const { base } = position.expected;
  const routes = routesFrom(position, input);
  const arrived = arrivals(reading, routes, beads);
  if (sameBeads(beads, position.beads)) return [restingAt(position), ...arrived];

  const isHeadingFor = (goal: Position): boolean =>
    isBetweenBeads(beads, unexchanged ?? position.beads, goal, input);
  const route = routes.find(
    (each) => isHeadingFor(each.at(-1) as Position) && !sameBeads(beads, (each.at(-1) as Position).beads),
  );
  const staying: Reading[] = [];
  // Halfway through a step that fills a column past 9, the total may be the one that it started from.
  if (route && !unexchanged) staying.push({ ...reading, route });
  else if (unitsOf(beads, base) === unitsOf(position.beads, base))
    staying.push({ ...reading, route: [], unexchanged: beads });
  else if (unexchanged && isHeadingFor(position)) staying.push({ ...reading, route: [] });
  else if (route) staying.push({ ...reading, route });
  return [...arrived, ...staying];
}

/** The readings in which these beads end a group, or a row. */
function arrivals(reading: Reading, routes: readonly Position[][], beads: Beads): Reading[] {
  const { base } = reading.position.expected;
  const total = unitsOf(beads, base);
  return routes.flatMap((route) => {
    const position = route.at(-1) as Position;
    if (unitsOf(position.beads, base) !== total) return [];
    const unexchanged = sameBeads(beads, position.beads) ? undefined : beads;
    // A column that holds more than 9 can show a step's total while the step is still under way.
    if (unexchanged && isBetweenBeads(beads, reading.position.beads, position, 'finger')) return [];
    return { ...restingAt(position), unexchanged };
  });
}

/** What a pupil may do next: any one group, or a whole row if it is typed, or if its groups move different beads. */
function routesFrom(position: Position, input: Input): Position[][] {
  const open = openGroups(position);
  const groups = open.map((group, index) => [afterGroup(position, group, index === 0)]);
  const rows = open
    .filter((group, index) => group.row !== open[index - 1]?.row)
    .map((group, index) => alongRow(position, group, index === 0));
  if (input === 'typed')
    return [...groups, ...rows.flatMap((row) => row.slice(1).map((_, index) => row.slice(0, index + 2)))];
  const movesNoBeadTwice = (row: Position[]): boolean => {
    const end = row.at(-1) as Position;
    return end.moves - position.moves === movesBetween(position.beads, end.beads).length;
  };
  return [...groups, ...rows.filter((row) => row.length > 1 && movesNoBeadTwice(row))];
}

/** Keys reach a digit one at a time, through states that no finger would make. */
function isBetweenBeads(beads: Beads, start: Beads, goal: Position, input: Input): boolean {
  return beads.every((column, index) => {
    const [from = EMPTY, to = EMPTY] = [start[index], goal.beads[index]];
    const isCounting =
      isBetween(worth(column), worth(from), worth(to)) &&
      sameColumn(column, columnWorth(worth(column), goal.expected.type));
    return isOnTheWay(column, from, to) || (input !== 'finger' && isCounting);
  });
}
