import { format, fromUnits, power } from '../model/exact.js';
import { Board, type Working } from './board.js';
import { refuseSpan, type Span } from './error.js';
import type { Expression } from './expression.js';
import { cubeRoot } from './methods/cube-root.js';
import { DIVISIONS, MULTIPLICATIONS } from './methods/index.js';
import type { MethodDefinition } from './methods/method.js';
import { squareRoot } from './methods/square-root.js';
import { enter, loanOf } from './methods/sum.js';
import type { SolveOptions } from './options.js';
import { isZero, negated, quantityOf, signed, sourcesOf, type Quantity } from './quantity.js';
import type { Role } from './step.js';
import type { Sign } from './tokens.js';

/**
 * Works an expression one operation at a time. Every result is read off the board, and stays there if the
 * next operation can use it.
 */
export class Operator {
  /** A new one starts whenever the frame is cleared. */
  board: Board;
  readonly #options: Required<SolveOptions>;
  readonly #guessesRight: boolean;
  /** The number that the board holds. */
  #shown?: Quantity;
  /** The operation in hand, which is to blame if the work grows too wide. */
  #span: Span;

  constructor(options: Required<SolveOptions>, whole: Span, guessesRight: boolean) {
    this.#guessesRight = guessesRight;
    this.#options = options;
    this.#span = whole;
    this.board = this.#newBoard();
  }

  *work(expression: Expression): Working<Quantity> {
    const result = yield* this.#evaluate(expression);
    // A minus sign can be kept in mind, but a complement must not stand for a positive answer.
    if (this.#isShown(result) && (result.negative || this.board.loan === undefined)) return result;
    yield* this.#show(result, result.negative);
    return this.#read();
  }

  *#evaluate(expression: Expression): Working<Quantity> {
    if ('quantity' in expression) return expression.quantity;
    if ('sign' in expression) {
      const operand = yield* this.#evaluate(expression.operand);
      if (expression.sign === '-') return negated(operand);
      this.#span = expression.span;
      return yield* this.#root(expression.sign, this.#exact(operand));
    }
    // The right operands are worked first and noted, so that the running result can stay on the frame.
    const operands: Quantity[] = [];
    for (const { operand } of expression.links) operands.push(this.#exact(yield* this.#evaluate(operand)));
    let result = yield* this.#evaluate(expression.first);
    for (const [index, { sign, span }] of expression.links.entries()) {
      const [left, right] = [this.#exact(result), operands[index] as Quantity];
      this.#span = span;
      if (sign === '×') result = yield* this.#multiply(left, right);
      else if (sign === '÷') result = yield* this.#divide(left, right);
      else result = yield* this.#add(left, sign === '-' ? negated(right) : right);
    }
    return result;
  }

  *#add(left: Quantity, right: Quantity): Working<Quantity> {
    yield* this.#show(left, left.negative);
    yield* enter(this.board, right, right.negative ? 'subtract' : 'add');
    return this.#read();
  }

  *#multiply(left: Quantity, right: Quantity): Working<Quantity> {
    const method = this.#fitting(MULTIPLICATIONS[this.#options.multiplication]);
    if (isZero(left) || isZero(right)) {
      yield* this.#clear();
    } else {
      yield* method.setsMultiplicand ? this.#show(left) : this.#clear();
      this.board.operandUnit = this.board.unit;
      this.board.recalled = sourcesOf(left, right);
      yield* method.work(this.board, left, right);
      this.board.recalled = [];
    }
    return this.#read(left.negative !== right.negative);
  }

  *#divide(left: Quantity, right: Quantity): Working<Quantity> {
    const method = this.#fitting(DIVISIONS[this.#options.division]);
    if (isZero(right)) refuseSpan('divisionByZero', right.span);
    const quotient = yield* this.#extract(left, 'quotient', function* (board, decimals) {
      board.recalled = sourcesOf(right);
      yield* method.work(board, right, decimals);
      board.recalled = [];
    });
    return { ...quotient, negative: left.negative !== right.negative };
  }

  *#root(sign: Sign, operand: Quantity): Working<Quantity> {
    if (sign === '√' && operand.negative && !isZero(operand)) {
      refuseSpan('negativeRoot', this.#span);
    }
    const method = sign === '√' ? squareRoot : cubeRoot;
    return yield* this.#extract(operand, 'root', (board, decimals) => method(board, operand, decimals));
  }

  /** Runs a method that leaves its result on the left of the board, and a remainder on the right. */
  *#extract(
    from: Quantity,
    role: Role,
    method: (board: Board, decimals: number) => Working,
  ): Working<Quantity> {
    const { base, decimals } = this.#options;
    yield* this.#show(from);
    const { board } = this;
    const { unit } = board;
    board.operandUnit = unit;
    board.layout = { roles: [role, 'remainder'], split: Infinity };
    if (!isZero(from)) yield* method(board, decimals);
    board.focus = [];

    const last = board.unit + decimals;
    const left = fromUnits(board.read(last + 1, board.right), board.right - unit, base);
    board.layout = left.units
      ? { roles: [role, 'remainder'], split: last }
      : { roles: [role], split: Math.max(board.unit, ...board.occupied()) };
    return {
      ...this.#read(from.negative, last),
      remainder: quantityOf(left, from.negative, this.#span, base),
    };
  }

  /** Reads the board up to the column `last`. A complement reads as what it lacks of the loan. */
  #read(negative = false, last = this.board.right): Quantity {
    const { board } = this;
    const { base, loan, unit } = board;
    const shown = board.read(board.left, last);
    const size = fromUnits(loan === undefined ? shown : power(base, last - loan) - shown, last - unit, base);
    return (this.#shown = quantityOf(size, negative || loan !== undefined, this.#span, base));
  }

  #isShown({ digits }: Quantity): boolean {
    return digits === this.#shown?.digits;
  }

  /** Puts a number on the board, as its size or as a complement, unless it is there. */
  *#show(quantity: Quantity, complement = false): Working {
    if (this.#isShown(quantity) && complement === (this.board.loan !== undefined)) {
      if (!complement) this.board.layout = { roles: [], split: Infinity };
      return;
    }
    yield* this.#clear();
    yield* enter(this.board, quantity, complement ? 'subtract' : 'set');
  }

  *#clear(): Working {
    const { board } = this;
    const [first, ...others] = board.occupied();
    if (this.#shown && first !== undefined) {
      board.begin('clear', signed(this.#shown, board.base).replace('-', '−'), this.#shown.span);
      if (board.loan !== undefined) {
        const { left, right, unit, base } = board;
        const shown = format(fromUnits(board.read(left, right), right - unit, base), base);
        board.cite({ kind: 'complement', shown, size: this.#shown.text, loan: loanOf(board) });
      }
      const moves = [first, ...others].flatMap((position) => board.turn(position, -board.worth(position)));
      yield board.step('clear', first, moves);
    }
    this.board = this.#newBoard();
    this.#shown = undefined;
  }

  #newBoard(): Board {
    const { base, frame } = this.#options;
    const board = new Board(base, frame, () => refuseSpan('tooWide', this.#span));
    board.guessesRight = this.#guessesRight;
    return board;
  }

  /** Working on from a cut result would give a wrong answer that looks right. */
  #exact(quantity: Quantity): Quantity {
    if (!quantity.remainder || isZero(quantity.remainder)) return quantity;
    const { decimals } = this.#options;
    return refuseSpan('inexact', quantity.span, { decimals });
  }

  /** The method, unless this frame cannot work it in this base. */
  #fitting<Chosen extends MethodDefinition>(method: Chosen): Chosen {
    const { base, frame } = this.#options;
    if (!method.fits(base, frame)) refuseSpan('badMethod', this.#span, { method: method.name, base, frame });
    return method;
  }
}
