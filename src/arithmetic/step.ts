import type { Beads } from '../model/column.js';
import type { Move } from '../model/move.js';
import type { Span } from './error.js';

/** What a run of steps is for. */
export type Task =
  | 'set'
  | 'clear'
  | 'add'
  | 'subtract'
  | 'lend'
  | 'widen'
  | 'repay'
  | 'multiply'
  | 'divide'
  | 'estimate'
  | 'root'
  | 'take'
  | 'lower'
  | 'restore'
  | 'raise'
  | 'halve'
  | 'double';

export type Role = 'complement' | 'multiplicand' | 'product' | 'quotient' | 'root' | 'remainder' | 'half';

/** Columns that hold one number, from and to inclusive. */
export interface Region {
  readonly role: Role;
  readonly from: number;
  readonly to: number;
  /** That number's own unit column. A remainder keeps the one that its dividend had. */
  readonly unit: number;
}

/** Where a number in a note comes from, if it is neither on the frame nor in the expression. All are in the base. */
export type Source =
  /** The result of an earlier operation. */
  | { readonly kind: 'earlier'; readonly number: string }
  /** The size of the negative number that a complement stands for. */
  | { readonly kind: 'complement'; readonly shown: string; readonly size: string; readonly loan: string }
  /** The digits of the root so far, with no point. */
  | { readonly kind: 'root'; readonly digits: string }
  /** Three times the square of those digits. */
  | { readonly kind: 'cubeDivisor'; readonly root: string; readonly divisor: string }
  /** The half of the new digit's square, in a square root. */
  | { readonly kind: 'halfSquare' }
  /** The divisor's first two digits, and one more than that. */
  | { readonly kind: 'rounded'; readonly head: string; readonly rounded: string }
  /** The start of the remainder. It ends `reach` columns right of the step's, which may be beyond the frame. */
  | { readonly kind: 'head'; readonly number: string; readonly reach: number }
  /** A digit that is right at the first try, though the estimate would give another. */
  | { readonly kind: 'fits'; readonly digit: string }
  /** What revising a digit gives back or takes. `working` is the note with the sum that makes it. */
  | { readonly kind: 'revised'; readonly from: string; readonly to: string; readonly working: string };

/** One rule, applied once. */
export interface Step {
  /** The rule's id, such as `add-ten-7`. */
  readonly rule: string;
  /** The rule's traditional rhyme, in Simplified Chinese, if it has one. */
  readonly rhyme?: string;
  /** In finger order. */
  readonly moves: readonly Move[];
  /** The frame after the moves. */
  readonly beads: Beads;
  /** The column that the rule is applied to. */
  readonly column: number;
  /** The unit column of the number being made. */
  readonly unit: number;
  /** The number or the side product in hand, in the base: `75`, `2 × 4 = 08`. */
  readonly note: string;
  /** @internal */
  readonly task: Task;
  /** @internal The numbers that the rule's sentence names. */
  readonly terms: readonly number[];
  /** @internal Set when this step is the carry or the borrow of its neighbour. */
  readonly cause?: 'carry' | 'borrow';
  /** @internal */
  readonly sources: readonly Source[];
  /** @internal The digits of the expression that are in use. */
  readonly marks: readonly Span[];
  /** @internal */
  readonly regions: readonly Region[];
}
