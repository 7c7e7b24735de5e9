import { columnWorth } from '../model/column.js';
import type { Move } from '../model/move.js';
import type { Board, Working } from './board.js';
import type { Step } from './step.js';

/**
 * Adds one digit to a column, or with a negative one, subtracts. A carry or a borrow of one earth bead is
 * part of the step. One that needs a rule of its own is a step of its own.
 */
export function* apply(board: Board, position: number, change: number, cause?: Step['cause']): Working {
  if (change === 0) return;
  const before = board.worth(position);
  const carry = carryFrom(board, position, change);
  const folded = carry !== 0 && isOneBead(board, position - 1, carry);
  if (carry < 0 && !folded) yield* apply(board, position - 1, carry, 'borrow');

  const own = board.turn(position, change - carry * board.radix);
  const passed = folded ? board.turn(position - 1, carry) : [];
  const [gained, lost] = [worthMoved(own, 1), worthMoved(own, -1)];
  const after = board.worth(position);
  const traded = gained > 0 && lost > 0;
  const plain = carry ? (traded ? 'mixed' : 'ten') : traded ? 'five' : 'direct';
  const family = Math.max(before, after) < board.radix ? plain : 'extra';
  const digit = Math.abs(change);
  const rule = `${change > 0 ? 'add' : 'sub'}-${family}-${digit}`;
  const moves = carry < 0 ? [...passed, ...own] : [...own, ...passed];
  yield board.step(rule, position, moves, [digit, gained, lost, after], cause);

  if (carry > 0 && !folded) yield* apply(board, position - 1, carry, 'carry');
}

/** Adds or subtracts a whole number, from its left, with its last digit at `position`. */
export function* applyNumber(board: Board, position: number, change: bigint): Working {
  const sign = change < 0 ? -1 : 1;
  const digits = digitsOf(board, BigInt(sign) * change);
  for (const [index, digit] of digits.entries()) {
    yield* apply(board, position - digits.length + 1 + index, sign * digit);
  }
}

export function digitsOf(board: Board, number: bigint): number[] {
  return [...board.write(number)].map((digit) => parseInt(digit, 16));
}

/** The note for a product of two digits, which always takes two columns. */
export function productNote(board: Board, a: number, b: number): string {
  return `${board.write(a)} × ${board.write(b)} = ${board.write(a * b).padStart(2, '0')}`;
}

/** 1 for a carry, −1 for a borrow. */
function carryFrom(board: Board, position: number, change: number): number {
  return position === board.held ? 0 : Math.floor((board.worth(position) + change) / board.radix);
}

function isOneBead(board: Board, position: number, change: number): boolean {
  return (
    carryFrom(board, position, change) === 0 &&
    columnWorth(board.worth(position) + change, board.type).heaven === board.at(position).heaven
  );
}

/** The worth of the beads that went to the beam (1), or left it (−1). */
function worthMoved(moves: readonly Move[], way: number): number {
  return moves.reduce(
    (sum, { rack, from, to }) => sum + Math.max(way * (to - from), 0) * (rack === 'heaven' ? 5 : 1),
    0,
  );
}
