// A pupil's moves on one problem, in a form that is short enough to save.
import type { Account, PupilMove } from '../../judge/account.js';
import type { Input } from '../../judge/reading.js';
import { column, resized, sameColumn } from '../../model/column.js';
import { FRAME_TYPES, highestCount, type FrameType } from '../../model/frame-types.js';
import { isWhole, MAX_COLUMNS } from '../../model/settings.js';
import { isRecord } from '../store.js';

export interface TimedMove extends PupilMove {
  /** The time spent on the problem so far. */
  readonly ms: number;
}

/** It has its own frame, because the page's may have changed by the time that it is watched. */
export interface Recording extends Pick<Account, 'slip'> {
  readonly frame: FrameType;
  readonly columns: number;
  readonly decimals: number;
  /** In `950f/3.12`, a finger left column 3 with 1 heaven bead and 2 earth beads, after 950 ms. Spaces part the moves. */
  readonly moves: string;
}

const INPUTS: Record<string, Input> = { f: 'finger', c: 'count', t: 'typed', o: 'other' };

export function writeMoves(moves: readonly TimedMove[]): string {
  const write = ({ ms, input, beads }: TimedMove, index: number): string => {
    const before = moves[index - 1]?.beads ?? resized([], beads.length);
    const changes = beads.map((each, at) =>
      sameColumn(each, before[at]) ? '' : `/${at}.${each.heaven}${each.earth}`,
    );
    return `${ms}${input.charAt(0)}${changes.join('')}`;
  };
  return moves.map(write).join(' ');
}

export function readMoves({ moves, columns }: Recording): TimedMove[] {
  let beads = resized([], columns);
  return moves.split(' ').map((move) => {
    const [head = '', ...changes] = move.split('/');
    beads = beads.map((each, at) => {
      const counts = changes.find((change) => change.startsWith(`${at}.`));
      return counts ? column(Number(counts.at(-2)), Number(counts.at(-1))) : each;
    });
    return { ms: parseInt(head), input: INPUTS[head.slice(-1)] as Input, beads };
  });
}

export function isRecording(value: unknown): value is Recording {
  if (!isRecord(value) || typeof value.moves !== 'string') return false;
  const { frame, columns, decimals, moves, slip = { row: 0, from: 0 } } = value;
  if (!Object.keys(FRAME_TYPES).includes(frame as string) || !isWhole(columns, 1, MAX_COLUMNS)) return false;
  const [heaven, earth] = [
    highestCount('heaven', frame as FrameType),
    highestCount('earth', frame as FrameType),
  ];
  const pattern = new RegExp(String.raw`^\d+[fcto](/\d+\.[0-${heaven}][0-${earth}])*$`);
  return (
    isWhole(decimals, 0, columns - 1) &&
    moves.split(' ').every((move) => pattern.test(move)) &&
    isRecord(slip) &&
    [slip.row, slip.from].every((index) => isWhole(index, 0, Infinity))
  );
}
