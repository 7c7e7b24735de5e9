import type { Board, Working } from '../board.js';
import type { Quantity } from '../quantity.js';
import { apply, applyNumber } from '../rules.js';
import { whereColumnsHoldTwoDigits, type Multiplication } from './method.js';
import { digitsFromRight, replaceDigit } from './multiplicand.js';

/**
 * 留头乘: the multiplicand is on the board, and is used up from its right end. The multiplier's head comes
 * last, because its product takes the place of the digit being multiplied.
 */
export const liuTou: Multiplication = {
  name: '留头乘',
  fits: whereColumnsHoldTwoDigits,
  setsMultiplicand: true,
  work,
};

function* work(board: Board, multiplicand: Quantity, multiplier: Quantity): Working {
  const [head = 0, ...rest] = multiplier.digits;
  board.unit += multiplier.point;

  for (const inHand of digitsFromRight(board, multiplicand, multiplier)) {
    const { position, digit } = inHand;
    // A carry would spoil the digit, which is still needed.
    board.held = position + 1;
    for (const [index, by] of rest.entries()) {
      inHand.beginProduct(index + 1, position);
      yield* applyNumber(board, position + index + 2, BigInt(digit * by));
    }
    board.held = undefined;

    inHand.beginProduct(0, position - 1);
    yield replaceDigit(board, inHand, digit * head, 'replace');
    if (board.worth(position + 1) > 9) {
      const moves = [...board.turn(position + 1, -10), ...board.turn(position, 1)];
      yield board.step('carry', position + 1, moves);
    }
    yield* apply(board, position + 1, (digit * head) % 10);
  }
}
