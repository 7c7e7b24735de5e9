import type { Board, Draft } from '../board.js';
import { markOf, type Quantity } from '../quantity.js';
import { productNote } from '../rules.js';

/** The digit of the multiplicand whose turn it is. */
interface DigitInHand {
  readonly position: number;
  readonly digit: number;
  /** Starts its product with one digit of the multiplier. The multiplicand then ends at the position `split`. */
  beginProduct(index: number, split: number): void;
  /** Starts taking it off the beads. */
  beginClearing(): void;
}

/** Visits the digits of a multiplicand that is on the board, from its right end, and passes over its zeros. */
export function* digitsFromRight(
  board: Board,
  multiplicand: Quantity,
  multiplier: Quantity,
): Generator<DigitInHand> {
  const start = board.operandUnit - multiplicand.point + 1;
  for (const position of board.occupied().reverse()) {
    const digit = board.worth(position);
    const mark = markOf(multiplicand, position - start);
    yield {
      position,
      digit,
      beginProduct(index, split) {
        const note = productNote(board, digit, multiplier.digits[index] ?? 0);
        board.layout = { roles: ['multiplicand', 'product'], split };
        board.begin('multiply', note, mark, markOf(multiplier, index));
      },
      beginClearing: () => board.begin('take', board.write(digit), mark),
    };
  }
  board.layout = { roles: ['product'], split: Infinity };
}

/** The step that turns the digit into the first of the two columns of a product. */
export function replaceDigit(
  board: Board,
  { position, digit }: DigitInHand,
  product: number,
  rule: 'replace' | 'replace-remember',
): Draft {
  const tens = Math.floor(product / board.radix);
  // A step's labels are for the beads before it, when this digit is still the multiplicand's.
  return {
    ...board.step(rule, position, board.turn(position, tens - digit), [digit, tens]),
    split: position,
  };
}
