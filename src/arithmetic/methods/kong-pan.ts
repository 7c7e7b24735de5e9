import type { Board, Working } from '../board.js';
import { markOf, type Quantity } from '../quantity.js';
import { applyNumber, productNote } from '../rules.js';
import { everywhere, type Multiplication } from './method.js';

/** 空盘前乘: neither factor is set. From the high end, each digit of one meets every digit of the other. */
export const kongPan: Multiplication = { name: '空盘前乘', fits: everywhere, setsMultiplicand: false, work };

function* work(board: Board, multiplicand: Quantity, multiplier: Quantity): Working {
  const head = board.unit - multiplicand.point - multiplier.point + 1;
  board.layout = { roles: ['product'], split: Infinity };
  board.reach(head);
  for (const [i, a] of multiplicand.digits.entries()) {
    for (const [j, b] of multiplier.digits.entries()) {
      board.begin('multiply', productNote(board, a, b), markOf(multiplicand, i), markOf(multiplier, j));
      yield* applyNumber(board, head + i + j + 1, BigInt(a * b));
    }
  }
}
