import { power, toUnits } from '../../model/exact.js';
import type { Board, Working } from '../board.js';
import { markOf, sourcesOf, type Quantity } from '../quantity.js';
import { apply } from '../rules.js';

/** Adds or subtracts the size of a number, digit by digit from the left. */
export function* enter(board: Board, quantity: Quantity, task: 'set' | 'add' | 'subtract'): Working {
  const head = board.unit - quantity.point + 1;
  if (task === 'subtract') yield* cover(board, quantity, head);
  for (const [index, digit] of quantity.digits.entries()) {
    board.begin(task, quantity.text, markOf(quantity, index));
    board.cite(...sourcesOf(quantity));
    yield* apply(board, head + index, task === 'subtract' ? -digit : digit);
  }
  yield* repay(board);
}

/** There is no sign bead. To take away more than it holds, the frame borrows a 1 from nowhere. */
function* cover(board: Board, quantity: Quantity, head: number): Working {
  const last = Math.max(board.unit, head + quantity.digits.length - 1);
  const needed = toUnits(quantity.size, last - board.unit, board.base) ?? 0n;
  // A complement keeps a digit in its first column, or −995 would look like 5, and −1000 like 0.
  const kept = (): bigint => (board.loan === undefined ? 0n : power(board.base, last - board.loan - 1));
  while (board.read(board.left, last) < needed + kept()) {
    const { loan } = board;
    // A spare column keeps a 9 at the front, which is how a complement is recognised.
    board.loan = loan === undefined ? Math.min(head - 2, board.unit - 1) : loan - 1;
    board.layout = { roles: ['complement'], split: Infinity };
    board.begin(loan === undefined ? 'lend' : 'widen', loanOf(board), quantity.span);
    // Adding 9 in the place of the borrowed 1 makes the loan ten times as large.
    yield* loan === undefined ? apply(board, board.loan, 1) : apply(board, loan, board.radix - 1);
  }
}

/** A total that has climbed back to the loan pays it off. */
function* repay(board: Board): Working {
  if (board.loan === undefined || board.read(board.left, board.loan) === 0n) return;
  board.begin('repay', loanOf(board));
  yield* apply(board, board.loan, -1);
  board.loan = undefined;
  board.layout = { roles: [], split: Infinity };
}

/** The loan as it is written, or `''` if there is none. */
export function loanOf({ loan, unit }: Board): string {
  return loan === undefined ? '' : `1${'0'.repeat(unit - loan)}`;
}
