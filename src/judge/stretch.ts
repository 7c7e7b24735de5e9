// A pupil's moves as frames, and what can be seen in a run of them without knowing what it was for.
import { EMPTY, sameBeads, worth, type Beads } from '../model/column.js';
import { format, fromUnits } from '../model/exact.js';
import { movesBetween } from '../model/move.js';
import type { Base } from '../model/settings.js';
import { unitsOf } from '../model/value.js';
import type { Input } from './reading.js';

/** What a move that goes against an earlier one, or a total that is typed again, adds to the cost of an account: half as much as a slip. */
const TURN = 4;

/** The frame after one change, as wide as the solution. */
export interface PupilMove {
  readonly beads: Beads;
  readonly input: Input;
}

/** One arrangement that the pupil made. */
export interface Snapshot extends PupilMove {
  readonly total: bigint;
  /** How many moves had been made by then. */
  readonly count: number;
  readonly pushes: readonly Push[];
}

/** A rack that moved, or a whole column if keys counted it. */
interface Push {
  readonly column: number;
  readonly what: string;
  readonly isUp: boolean;
}

/** The moves from one snapshot to a later one. */
export interface Stretch {
  readonly from: Snapshot;
  readonly to: Snapshot;
  readonly length: number;
  readonly change: bigint;
  readonly pushes: readonly Push[];
  /** The columns on which a push went against the one before. No rule does that. */
  readonly turned: readonly number[];
  /** What those moves add to the cost of an account. */
  readonly cost: number;
  readonly isByFinger: boolean;
  /** Whether it looks like setting a number: one typed number, or one column after another. */
  readonly setsNumber: boolean;
}

/** The start and each change after it. A typed number is one change, however many keys it took. */
export function snapshotsOf(
  start: Beads,
  moves: readonly PupilMove[],
  base: Base,
  decimals: number,
): Snapshot[] {
  const textOf = ({ beads }: PupilMove): string =>
    format(fromUnits(unitsOf(beads, base), decimals, base), base);
  let last: Snapshot = { beads: start, input: 'other', total: unitsOf(start, base), count: 0, pushes: [] };
  const snapshots = [last];
  for (const [index, move] of moves.entries()) {
    const { beads, input } = move;
    const next = moves[index + 1];
    const isHalfTyped = input === 'typed' && next?.input === 'typed' && goesOn(textOf(move), textOf(next));
    if (isHalfTyped || sameBeads(beads, last.beads)) continue;
    last = {
      beads,
      input,
      total: unitsOf(beads, base),
      count: index + 1,
      pushes: pushesOf(last.beads, move),
    };
    snapshots.push(last);
  }
  return snapshots;
}

/** A point, and zeros after it, move no beads. */
function goesOn(typed: string, next: string): boolean {
  return next.startsWith(typed) && /^\.?0*.$/.test(next.slice(typed.length));
}

function pushesOf(before: Beads, { beads, input }: PupilMove): Push[] {
  return movesBetween(before, beads).map(({ column, rack, from, to }) =>
    input === 'count'
      ? { column, what: `${column}`, isUp: worth(beads[column] ?? EMPTY) > worth(before[column] ?? EMPTY) }
      : { column, what: `${column} ${rack}`, isUp: to > from },
  );
}

export function stretchAt(from: Snapshot): Stretch {
  return {
    from,
    to: from,
    length: 0,
    change: 0n,
    pushes: [],
    turned: [],
    cost: 0,
    isByFinger: true,
    setsNumber: true,
  };
}

export function extended(stretch: Stretch, to: Snapshot): Stretch {
  const { from, length, pushes } = stretch;
  const turned = to.pushes
    .filter(({ what, isUp }) => pushes.findLast((each) => each.what === what)?.isUp === !isUp)
    .map(({ column }) => column);
  const isRetyped = length > 0 && to.input === 'typed' && stretch.to.input === 'typed';
  const comesBack = to.pushes.some(
    ({ column }) => column !== pushes.at(-1)?.column && pushes.some((each) => each.column === column),
  );
  return {
    from,
    to,
    length: length + 1,
    change: to.total - from.total,
    pushes: [...pushes, ...to.pushes],
    turned: [...stretch.turned, ...turned],
    cost: stretch.cost + (turned.length > 0 || isRetyped ? TURN : 0),
    isByFinger: stretch.isByFinger && to.input === 'finger',
    setsNumber:
      length === 0 || (stretch.setsNumber && !comesBack && turned.length === 0 && to.input !== 'typed'),
  };
}
