import { format, fromUnits } from '../../model/exact.js';
import type { Board, Working } from '../board.js';
import type { Quantity } from '../quantity.js';
import { apply, digitsOf } from '../rules.js';
import { groupOf, startRoot } from './root.js';
import { findDigit, places, productsWith, type Part } from './trial.js';

/**
 * 半九九: (a + b)² − a² is twice ab + b²/2. So the remainder is halved once, and each further digit is found by
 * dividing by the root so far.
 */
export function* squareRoot(board: Board, radicand: Quantity, decimals: number): Working {
  const first = yield* startRoot(board, radicand, 2, decimals);
  if (first >= board.unit + decimals) return;

  board.focus = [];
  yield* halve(board, first + 1);
  board.layout = { roles: ['root', 'half'], split: first };
  let careful = false;
  for (const at of places(board, first + 1, decimals)) {
    board.focus = groupOf(radicand, 2, board.unit - at);
    const root = digitsOf(board, board.read(first, at - 1));
    const sources = [{ kind: 'root', digits: board.write(board.read(first, at - 1)) } as const];
    const products = productsWith(board, root, at + 2).map((part) => ({ ...part, sources }));
    const parts = [...products, halfSquare(board, at + 3 + root.length)];
    careful = yield* findDigit(board, at, root, parts, careful);
  }

  // The true remainder is then on the beads too.
  board.focus = [];
  board.begin('double');
  for (const position of board.occupied(board.unit + decimals + 1)) {
    yield* apply(board, position, board.worth(position));
  }
}

/** From the right, so that the half of an odd digit always finds room in the next column. */
function* halve(board: Board, from: number): Working {
  board.begin('halve');
  for (const position of board.occupied(from).reverse()) {
    const digit = board.worth(position);
    const [half, spare] = [digit >> 1, ((digit % 2) * board.radix) / 2];
    const moves = [...board.turn(position, half - digit), ...(spare ? board.turn(position + 1, spare) : [])];
    yield board.step('halve', position, moves, [digit, half, spare]);
  }
}

/** Half a square may end in a half, so it is counted in the column after its units. */
function halfSquare(board: Board, position: number): Part {
  const { base, radix } = board;
  const amount = (digit: number): bigint => BigInt((digit * digit * radix) / 2);
  const square = (digit: number): string => `${board.write(digit)}²`;
  const write = (units: bigint): string => format(fromUnits(units, 1, base), base);
  return {
    position,
    marks: [],
    sources: [{ kind: 'halfSquare' }],
    amount,
    note: (digit) => `${square(digit)} ÷ 2 = ${write(amount(digit))}`,
    increaseNote: (digit) =>
      `(${square(digit + 1)} − ${square(digit)}) ÷ 2 = ${write(amount(digit + 1) - amount(digit))}`,
  };
}
