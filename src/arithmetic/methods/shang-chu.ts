import type { Board, Working } from '../board.js';
import { markOf, type Quantity } from '../quantity.js';
import { everywhere, type Division } from './method.js';
import { findDigit, places, productsWith } from './trial.js';

/** 商除: the dividend is on the board, and each digit of the quotient is set in a free column to its left. */
export const shangChu: Division = { name: '商除', fits: everywhere, work };

function* work(board: Board, divisor: Quantity, decimals: number): Working {
  const [head = 0] = board.occupied();
  board.unit -= divisor.point + 1;
  let careful = false;
  for (const at of places(board, head - 2, decimals)) {
    const parts = productsWith(board, divisor.digits, at + 2, (index) => markOf(divisor, index));
    careful = yield* findDigit(board, at, divisor.digits, parts, careful);
  }
}
