import { columnWorth, EMPTY, worth, type Column } from '../model/column.js';
import { digitsIn } from '../model/exact.js';
import type { FrameType } from '../model/frame-types.js';
import type { Move } from '../model/move.js';
import { MAX_COLUMNS, RADIX, type Base } from '../model/settings.js';
import type { Span } from './error.js';
import { rhymeOf } from './rhymes.js';
import type { Role, Source, Step, Task } from './step.js';

/** What the columns hold: the first role up to and with `split`, and the second after it. */
export interface Layout {
  readonly roles: readonly Role[];
  readonly split: number;
}

/** A step whose columns are still positions on its board. */
export interface Draft extends Omit<Step, 'beads' | 'regions'>, Layout {
  readonly board: Board;
  readonly operandUnit: number;
}

/** A method at work. It yields each step as it makes it, and looks at the board to choose the next. */
export type Working<Result = void> = Generator<Draft, Result, undefined>;

/**
 * A frame under an operator's hands. It has no edges, because nobody knows how wide work is until it is
 * done: positions rise to the right, from 0 at the first unit column, and may be negative.
 */
export class Board {
  readonly radix: number;
  /** The outermost positions used so far. */
  left = 0;
  right = 0;
  /** Where a 1 was borrowed from nowhere. While there is one, the beads show a complement. */
  loan?: number;
  /** A column that must not carry, and so may hold more than a digit. */
  held?: number;
  /** What to mark in the expression for a step that names no digits of its own. */
  focus: readonly Span[] = [];
  /** The numbers of the operation in hand that an earlier one worked out. */
  recalled: readonly Source[] = [];
  layout: Layout = { roles: [], split: Infinity };
  /** The unit column of the number that the method in hand started from. */
  operandUnit = 0;
  /** Whether to find each digit of a quotient or root at the first try, as a practised operator may. */
  guessesRight = false;

  readonly #columns = new Map<number, Column>();
  readonly #tooWide: () => never;
  #unit = 0;
  #purpose: Pick<Step, 'task' | 'note' | 'marks' | 'sources'> = {
    task: 'set',
    note: '',
    marks: [],
    sources: [],
  };

  constructor(
    readonly base: Base,
    readonly type: FrameType,
    tooWide: () => never,
  ) {
    this.radix = RADIX[base];
    this.#tooWide = tooWide;
  }

  get unit(): number {
    return this.#unit;
  }

  set unit(position: number) {
    this.reach(position);
    this.#unit = position;
  }

  at(position: number): Column {
    return this.#columns.get(position) ?? EMPTY;
  }

  worth(position: number): number {
    return worth(this.at(position));
  }

  /** The positions from `from` on that have beads counted, left to right. */
  occupied(from = this.left): number[] {
    const positions = [];
    for (let position = from; position <= this.right; position++) {
      if (this.worth(position) > 0) positions.push(position);
    }
    return positions;
  }

  /** The number on a run of columns, in units of the last. */
  read(from: number, to: number): bigint {
    const radix = BigInt(this.radix);
    let sum = 0n;
    for (let position = from; position <= to; position++) sum = sum * radix + BigInt(this.worth(position));
    return sum;
  }

  /** A number as it is written in a note. */
  write(number: number | bigint): string {
    return digitsIn(number, this.base);
  }

  /** Counts a column as part of the work, even if no bead on it moves. */
  reach(position: number): void {
    this.left = Math.min(this.left, position);
    this.right = Math.max(this.right, position);
    if (this.right - this.left >= MAX_COLUMNS) this.#tooWide();
  }

  /** Changes a column's worth. As in the rhymes, heaven moves first when it rises, and earth when it falls. */
  turn(position: number, change: number): Move[] {
    this.reach(position);
    const from = this.at(position);
    const to = columnWorth(worth(from) + change, this.type);
    this.#columns.set(position, to);
    return (change > 0 ? (['heaven', 'earth'] as const) : (['earth', 'heaven'] as const))
      .filter((rack) => from[rack] !== to[rack])
      .map((rack) => ({ column: position, rack, from: from[rack], to: to[rack] }));
  }

  /** Says what the steps that follow are for. */
  begin(task: Task, note = '', ...marks: Span[]): void {
    this.#purpose = { task, note, marks: marks.length > 0 ? marks : this.focus, sources: this.recalled };
  }

  /** Adds where the numbers in their note come from. */
  cite(...sources: Source[]): void {
    this.#purpose = { ...this.#purpose, sources: [...this.#purpose.sources, ...sources] };
  }

  step(rule: string, column: number, moves: Move[], terms: number[] = [], cause?: Step['cause']): Draft {
    const rhyme = this.base === 'decimal' ? rhymeOf(rule) : undefined;
    const { unit, operandUnit } = this;
    const { task, note, marks, sources } = this.#purpose;
    const { roles, split } = this.layout;
    // Naming each key is several times quicker than spreading.
    return {
      board: this,
      rule,
      rhyme,
      moves,
      column,
      unit,
      operandUnit,
      terms,
      cause,
      task,
      note,
      marks,
      sources,
      roles,
      split,
    };
  }
}
