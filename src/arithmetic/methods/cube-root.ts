import type { Board, Working } from '../board.js';
import type { Quantity } from '../quantity.js';
import { digitsOf } from '../rules.js';
import { groupOf, startRoot } from './root.js';
import { findDigit, places, productsWith, type Part } from './trial.js';

/** Digit by digit: (a + b)³ − a³ is 3a²b + 3ab² + b³, and 3a² is the trial divisor. */
export function* cubeRoot(board: Board, radicand: Quantity, decimals: number): Working {
  const first = yield* startRoot(board, radicand, 3, decimals);
  let careful = false;
  for (const at of places(board, first + 1, decimals)) {
    board.focus = groupOf(radicand, 3, board.unit - at);
    const root = board.read(first, at - 1);
    const groupEnd = first + 4 + 3 * (at - first);
    const divisor = digitsOf(board, 3n * root * root);
    const parts = [
      ...productsWith(board, divisor, groupEnd - 1 - divisor.length),
      sideProduct(board, groupEnd - 1, `3 × ${board.write(root)} × #²`, (digit) => 3n * root * digit ** 2n),
      sideProduct(board, groupEnd, '#³', (digit) => digit ** 3n),
    ];
    const origin = `3 × ${board.write(root)}² = ${board.write(3n * root * root)}; `;
    careful = yield* findDigit(board, at, divisor, parts, careful, origin);
  }
}

/** A product that is worked in the head, and stated in the note with the digit in place of `#`. */
function sideProduct(board: Board, position: number, formula: string, of: (digit: bigint) => bigint): Part {
  const amount = (digit: number): bigint => of(BigInt(digit));
  const note = (digit: number): string =>
    `${formula.replace('#', board.write(digit))} = ${board.write(amount(digit))}`;
  return { position, marks: [], amount, note };
}
