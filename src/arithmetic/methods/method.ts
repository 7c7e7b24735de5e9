import { highestWorth, type FrameType } from '../../model/frame-types.js';
import { RADIX, type Base } from '../../model/settings.js';
import type { Board, Working } from '../board.js';
import type { Quantity } from '../quantity.js';

/** One way to multiply or divide. The public type `Method` is the name of a preset that picks one of each. */
export interface MethodDefinition {
  /** Its traditional name, for the message that refuses it. */
  readonly name: string;
  fits(base: Base, frame: FrameType): boolean;
}

export interface Multiplication extends MethodDefinition {
  /** Whether it starts with the multiplicand on the board, or with a cleared one. */
  readonly setsMultiplicand: boolean;
  work(board: Board, multiplicand: Quantity, multiplier: Quantity): Working;
}

/** It starts with the dividend on the board. */
export interface Division extends MethodDefinition {
  work(board: Board, divisor: Quantity, decimals: number): Working;
}

/** For a method that never puts more than one digit on a column. */
export function everywhere(): boolean {
  return true;
}

/** For one that may put two digits' worth there: 18 in decimal, and in hex 30, which no frame holds. */
export function whereColumnsHoldTwoDigits(base: Base, frame: FrameType): boolean {
  return highestWorth(frame) >= 2 * (RADIX[base] - 1);
}
