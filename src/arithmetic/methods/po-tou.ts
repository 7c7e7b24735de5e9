import type { Board, Working } from '../board.js';
import type { Quantity } from '../quantity.js';
import { apply, applyNumber } from '../rules.js';
import { everywhere, type Multiplication } from './method.js';
import { digitsFromRight, replaceDigit } from './multiplicand.js';

/**
 * 破头乘: the multiplicand is on the board, and is used up from its right end. The multiplier's head comes
 * first, and its product takes the place of the digit being multiplied, which must then be remembered.
 */
export const poTou: Multiplication = { name: '破头乘', fits: everywhere, setsMultiplicand: true, work };

function* work(board: Board, multiplicand: Quantity, multiplier: Quantity): Working {
  const [head = 0, ...rest] = multiplier.digits;
  board.unit += multiplier.point;

  for (const inHand of digitsFromRight(board, multiplicand, multiplier)) {
    const { position, digit } = inHand;
    inHand.beginProduct(0, position - 1);
    yield replaceDigit(board, inHand, digit * head, rest.length > 0 ? 'replace-remember' : 'replace');
    yield* apply(board, position + 1, (digit * head) % board.radix);

    for (const [index, by] of rest.entries()) {
      inHand.beginProduct(index + 1, position - 1);
      yield* applyNumber(board, position + index + 2, BigInt(digit * by));
    }
  }
}
