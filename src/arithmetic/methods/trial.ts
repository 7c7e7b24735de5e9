import { power } from '../../model/exact.js';
import type { Board, Working } from '../board.js';
import type { Span } from '../error.js';
import { apply, applyNumber, productNote } from '../rules.js';
import type { Source } from '../step.js';

/** One of the amounts that a digit of a quotient or a root takes off the remainder. */
export interface Part {
  /** Where the amount's last digit falls. */
  readonly position: number;
  readonly marks: readonly Span[];
  readonly sources: readonly Source[];
  amount(digit: number): bigint;
  note(digit: number): string;
  /** The sum that gives the amount for `digit + 1`, less that for `digit`. */
  increaseNote(digit: number): string;
}

/** The products of a digit with each digit of a divisor, the first of them ending at `position`. */
export function productsWith(
  board: Board,
  divisor: readonly number[],
  position: number,
  mark?: (index: number) => Span,
): Part[] {
  return divisor.map((by, index) => ({
    position: position + index,
    marks: mark ? [mark(index)] : [],
    sources: [],
    amount: (digit) => BigInt(digit * by),
    note: (digit) => productNote(board, digit, by),
    increaseNote: () => productNote(board, 1, by),
  }));
}

/** What a part takes for `digit + 1`, beyond what it takes for `digit`. */
function increase(part: Part, digit: number): bigint {
  return part.amount(digit + 1) - part.amount(digit);
}

/** Whether the remainder, right of the digit at `at`, is enough to take an amount off it for each part. */
function isEnough(
  board: Board,
  at: number,
  parts: readonly Part[],
  amountOf: (part: Part) => bigint,
): boolean {
  let [needed, end] = [0n, at];
  for (const part of parts) {
    needed = needed * power(board.base, part.position - end) + amountOf(part);
    end = part.position;
  }
  return board.read(at + 1, end) >= needed;
}

/** Whether it is enough to make that digit one larger. */
export function canRaise(board: Board, at: number, parts: readonly Part[]): boolean {
  return isEnough(board, at, parts, (part) => increase(part, board.worth(at)));
}

function rightDigit(board: Board, at: number, parts: readonly Part[]): number {
  let digit = board.radix - 1;
  while (!isEnough(board, at, parts, (part) => part.amount(digit))) digit--;
  return digit;
}

/**
 * Subtracts the parts for the digit at `at`. When one will not go, the digit was too large: `lower` takes
 * one off it, and only the parts already subtracted are made good.
 */
export function* takeParts(board: Board, at: number, parts: readonly Part[], lower: () => Working): Working {
  for (const [index, part] of parts.entries()) {
    while (board.read(at + 1, part.position) < part.amount(board.worth(at))) {
      board.begin('lower', part.note(board.worth(at)), ...part.marks);
      board.cite(...part.sources);
      yield* lower();
      for (const taken of parts.slice(0, index))
        yield* adjust(board, taken, board.worth(at) + 1, board.worth(at));
    }
    board.begin('take', part.note(board.worth(at)), ...part.marks);
    board.cite(...part.sources);
    yield* applyNumber(board, part.position, -part.amount(board.worth(at)));
  }
}

/** Subtracts what the parts still lack, now that the digit at `at` has been raised by one. */
export function* takeIncrease(board: Board, at: number, parts: readonly Part[]): Working {
  for (const part of parts) yield* adjust(board, part, board.worth(at) - 1, board.worth(at));
}

/** Makes good a part that was taken for the digit `from`, now that the digit is one more or one less. */
function* adjust(board: Board, part: Part, from: number, to: number): Working {
  const lesser = Math.min(from, to);
  const amount = increase(part, lesser);
  const working = part.increaseNote(lesser);
  board.begin(to < from ? 'restore' : 'take', board.write(amount), ...part.marks);
  board.cite({ kind: 'revised', from: board.write(from), to: board.write(to), working }, ...part.sources);
  yield* applyNumber(board, part.position, to < from ? amount : -amount);
}

/**
 * Finds the digit at `at` by 商除: estimate, subtract, revise. `parts` starts with the divisor's products.
 * An operator estimates from the divisor's first digit, and turns `careful` once that has misled. It returns
 * whether to be careful with the next digit.
 * `origin` starts the note, where the divisor is nowhere to be seen.
 */
export function* findDigit(
  board: Board,
  at: number,
  [head = 1, ...rest]: readonly number[],
  parts: readonly Part[],
  careful: boolean,
  origin = '',
): Working<boolean> {
  if (!canRaise(board, at, parts)) return careful;
  const { position, marks, sources } = parts[0] as Part;
  const [second, ...others] = careful || head === 1 ? rest : [];
  // Rounding the two digits up errs low, and raising a digit is less work than lowering one.
  const isRounded = others.some(Boolean);
  const by = second === undefined ? head : head * board.radix + second + Number(isRounded);
  const end = second === undefined ? position : position + 1;
  const top = board.read(at + 1, end);
  const guess = Math.max(1, Math.min(Number(top / BigInt(by)), board.radix - 1));
  const estimate = board.guessesRight ? rightDigit(board, at, parts) : guess;
  board.begin(
    'estimate',
    `${origin}${board.write(top)} ÷ ${board.write(by)} → ${board.write(estimate)}`,
    ...marks,
  );
  board.cite(...sources, { kind: 'head', number: board.write(top), reach: end - at });
  if (isRounded) board.cite({ kind: 'rounded', head: board.write(by - 1), rounded: board.write(by) });
  if (estimate !== guess || top < by) board.cite({ kind: 'fits', digit: board.write(estimate) });
  yield* apply(board, at, estimate);

  yield* takeParts(board, at, parts, () => apply(board, at, -1));
  while (canRaise(board, at, parts)) {
    board.begin('raise');
    yield* apply(board, at, 1);
    yield* takeIncrease(board, at, parts);
  }
  return careful || board.worth(at) < estimate;
}

/**
 * Visits each column of a quotient or a root in turn, from `first` to the last place wanted, and stops early
 * when nothing remains.
 */
export function* places(board: Board, first: number, decimals: number): Generator<number> {
  for (let at = first; at <= board.unit + decimals && board.occupied(at).length > 0; at++) {
    board.layout = { ...board.layout, split: at };
    yield at;
  }
}
