import { EMPTY, type Beads, type Column } from '../model/column.js';
import type { FrameType } from '../model/frame-types.js';
import { withCount } from '../model/move.js';
import type { Base } from '../model/settings.js';
import type { Board, Draft, Layout } from './board.js';
import { refuseSpan } from './error.js';
import { parseExpression } from './expression.js';
import { loanOf } from './methods/sum.js';
import { Operator } from './operator.js';
import { check, withDefaults, type SolveOptions } from './options.js';
import { signed } from './quantity.js';
import type { Region, Role, Step } from './step.js';

/** Ten times the longest single operation. It bounds the memory that a line of text can ask for. */
const MAX_STEPS = 100_000;

export interface Solution {
  /** The answer, in decimal and signed. */
  readonly value: string;
  /** The same, in the base. */
  readonly digits: string;
  /** What a division or a root leaves, in decimal, with the sign of the number that it came from. */
  readonly remainder: string;
  /** The columns that the work needs. */
  readonly columns: number;
  /** The answer's unit column. */
  readonly unit: number;
  /** What was borrowed, in the base, if the frame ends as a complement; otherwise `''`. */
  readonly loan: string;
  readonly steps: readonly Step[];
  /** @internal What it was worked in and on. */
  readonly base: Base;
  /** @internal */
  readonly frame: FrameType;
  /** @internal The remainder, in the base. */
  readonly remainderDigits: string;
  /** @internal What the columns hold at the end. */
  readonly regions: readonly Region[];
}

/** Works an expression on the beads, from a cleared frame. It throws a `SolveError` at what it cannot work. */
export function solve(expression: string, options: SolveOptions = {}): Solution {
  return solveAs(expression, options, false);
}

/** The same, by an operator who never has to revise a digit. A pupil may work that way too. */
export function solveWithoutRevising(expression: string, options: SolveOptions = {}): Solution {
  return solveAs(expression, options, true);
}

function solveAs(expression: string, options: SolveOptions, guessesRight: boolean): Solution {
  const settings = withDefaults(options);
  const { base } = settings;
  check(typeof expression === 'string', expression, 'text');
  const whole = { index: 0, text: expression };
  const operator = new Operator(settings, whole, guessesRight);
  const working = operator.work(parseExpression(expression, base));

  const drafts: Draft[] = [];
  let next = working.next();
  for (; !next.done; next = working.next()) {
    if (drafts.push(next.value) > MAX_STEPS) refuseSpan('tooManySteps', whole);
  }

  const { board } = operator;
  const { remainder } = next.value;
  const columns = drafts.reduce(
    (most, draft) => Math.max(most, widthOf(draft.board)),
    Math.max(widthOf(board), settings.columns),
  );
  return {
    value: signed(next.value, 'decimal'),
    digits: signed(next.value, base),
    remainder: remainder ? signed(remainder, 'decimal') : '0',
    columns,
    unit: board.unit + shiftOf(board, columns),
    steps: stepsOf(drafts, columns),
    base,
    frame: settings.frame,
    remainderDigits: remainder ? signed(remainder, base) : '0',
    loan: loanOf(board),
    regions: regionsOf({ board, unit: board.unit, operandUnit: board.operandUnit, ...board.layout }, columns),
  };
}

function widthOf({ left, right }: Board): number {
  return right - left + 1;
}

/** What turns a position into a column's index. Each board ends at the frame's right edge. */
function shiftOf({ right }: Board, columns: number): number {
  return columns - 1 - right;
}

/** The roles of what is left of the number that a method started from. */
const OPERAND_ROLES: readonly Role[] = ['remainder', 'half', 'multiplicand'];

function regionsOf(draft: Layout & Pick<Draft, 'board' | 'unit' | 'operandUnit'>, columns: number): Region[] {
  const { board, roles, split, unit, operandUnit } = draft;
  const shift = shiftOf(board, columns);
  const edges = [board.left, Math.min(Math.max(split + 1, board.left), board.right + 1), board.right + 1];
  return roles
    .map((role, index) => ({
      role,
      from: Number(edges[index]) + shift,
      to: Number(edges[index + 1]) + shift - 1,
      unit: (OPERAND_ROLES.includes(role) ? operandUnit : unit) + shift,
    }))
    .filter(({ from, to }) => from <= to);
}

/** Each step's beads come from playing its moves, so the two cannot disagree. */
function stepsOf(drafts: readonly Draft[], columns: number): Step[] {
  const frame = Array<Column>(columns).fill(EMPTY);
  return drafts.map((draft) => {
    const shift = shiftOf(draft.board, columns);
    const moves = draft.moves.map(({ column, rack, from, to }) => ({
      column: column + shift,
      rack,
      from,
      to,
    }));
    for (const { column, rack, to } of moves) frame[column] = withCount(frame[column] ?? EMPTY, rack, to);
    const beads: Beads = Object.freeze([...frame]);
    const regions = regionsOf(draft, columns);
    const column = draft.column + shift;
    const unit = draft.unit + shift;
    // Naming each key is several times quicker than spreading.
    const { rule, rhyme, terms, cause, task, note, marks, sources } = draft;
    return { beads, regions, rule, rhyme, moves, column, unit, terms, cause, task, note, marks, sources };
  });
}
