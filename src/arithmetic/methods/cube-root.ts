import type { Board, Working } from '../board.js';
import type { Quantity } from '../quantity.js';
import { digitsOf } from '../rules.js';
import type { Source } from '../step.js';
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
    const [digits, written] = [board.write(root), board.write(3n * root * root)];
    const sources: Source[] = [{ kind: 'cubeDivisor', root: digits, divisor: written }];
    const parts = [
      ...productsWith(board, divisor, groupEnd - 1 - divisor.length).map((part) => ({ ...part, sources })),
      sideProduct(board, groupEnd - 1, 2, 3n * root, `3 × ${digits} × `, [{ kind: 'root', digits }]),
      sideProduct(board, groupEnd, 3),
    ];
    const origin = `3 × ${digits}² = ${written}; `;
    careful = yield* findDigit(board, at, divisor, parts, careful, origin);
  }
}

/** A product that is worked in the head: the digit's square or cube, times a `factor` that is written as `prefix`. */
function sideProduct(
  board: Board,
  position: number,
  degree: 2 | 3,
  factor = 1n,
  prefix = '',
  sources: readonly Source[] = [],
): Part {
  const amount = (digit: number): bigint => factor * BigInt(digit ** degree);
  const raised = (digit: number): string => board.write(digit) + (degree === 2 ? '²' : '³');
  return {
    position,
    marks: [],
    sources,
    amount,
    note: (digit) => `${prefix}${raised(digit)} = ${board.write(amount(digit))}`,
    increaseNote(digit) {
      const difference = `${raised(digit + 1)} − ${raised(digit)}`;
      return `${prefix ? `${prefix}(${difference})` : difference} = ${board.write(amount(digit + 1) - amount(digit))}`;
    },
  };
}
