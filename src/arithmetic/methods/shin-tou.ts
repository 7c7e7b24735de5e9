import type { Board, Working } from '../board.js';
import type { Quantity } from '../quantity.js';
import { applyNumber } from '../rules.js';
import { everywhere, type Multiplication } from './method.js';
import { digitsFromRight } from './multiplicand.js';

/**
 * 新頭乗法: the order of 破头乘, one column further right. No product or carry then reaches the digit being
 * multiplied, so it stays in sight, and is cleared after its last product.
 */
export const shinTou: Multiplication = { name: '新頭乗法', fits: everywhere, setsMultiplicand: true, work };

function* work(board: Board, multiplicand: Quantity, multiplier: Quantity): Working {
  board.unit += multiplier.point + 1;

  for (const inHand of digitsFromRight(board, multiplicand, multiplier)) {
    const { position, digit } = inHand;
    for (const [index, by] of multiplier.digits.entries()) {
      inHand.beginProduct(index, position);
      yield* applyNumber(board, position + index + 2, BigInt(digit * by));
    }
    inHand.beginClearing();
    yield board.step('clear-digit', position, board.turn(position, -digit), [digit]);
  }
}
