import { beadsBefore } from '../../arithmetic/align.js';
import type { Solution } from '../../arithmetic/solve.js';
import { tokensOf } from '../../arithmetic/tokens.js';
import { columnToCarry, hintFor, type Hint } from '../../exercises/hint.js';
import { stepsGiven, work, type Problem } from '../../exercises/problem.js';
import { sameBeads } from '../../model/column.js';
import type { Move } from '../../model/move.js';
import type { Bracket } from '../lesson/legend.js';
import type { LessonElement } from '../lesson/lesson-element.js';

/** One problem on a lesson's abacus, and what the pupil has made of it so far. */
export class Exercise {
  readonly solution: Solution;
  /** The steps that only set the tally. */
  readonly given: number;
  /** The pupil's moves since the tally was laid. */
  made = 0;
  /** Whether digits were typed, which makes a count of moves meaningless. */
  typed = false;
  /** It follows the beads until its moves are made. */
  hint?: Hint;
  /** Whether it is over, and only on show until the next. */
  done = false;

  readonly #host: LessonElement;

  constructor(
    host: LessonElement,
    readonly problem: Problem,
  ) {
    this.#host = host;
    // A problem is worked before it is ever asked.
    this.solution = work(problem.text, host.base) as Solution;
    this.given = stepsGiven(problem, this.solution);
  }

  /** Whether there is only a number to set. */
  get isNumber(): boolean {
    return tokensOf(this.problem.text, this.#host.base).length === 1;
  }

  /** The moves that the rules need. */
  get fewest(): number {
    return this.solution.steps.slice(this.given).reduce((sum, { moves }) => sum + moves.length, 0);
  }

  /** The column that keeps a right total from being the answer. */
  get carry(): number | undefined {
    const { abacus, base } = this.#host;
    const column = abacus.value === this.problem.answer ? columnToCarry(abacus.beads, base) : -1;
    return column < 0 ? undefined : column;
  }

  /** Where a dividend must be set for its quotient to end at the unit column. */
  get opening(): Bracket | undefined {
    const { steps, columns, unit } = this.solution;
    const [first] = steps;
    if (first?.task !== 'set' || first.unit === unit) return undefined;
    const spare = this.#host.abacus.columns - columns;
    return { label: first.note, from: first.column + spare, to: Math.max(first.column, first.unit) + spare };
  }

  /** Lays the tally. The unit column is the answer's, with room on its right for a dividend. */
  reset(): void {
    const { solution } = this;
    this.made = 0;
    this.hint = undefined;
    this.#host.lay(beadsBefore(solution, this.given), solution.columns - 1 - solution.unit);
  }

  giveHint(): void {
    this.hint = hintFor(this.solution, this.given, this.#host.abacus.beads, this.#host.base, this.hint);
  }

  noteKey(key: string): void {
    this.typed ||= key.length === 1;
  }

  /** Takes the pupil's moves, and tells whether they made the answer. */
  take(moves: readonly Move[]): boolean {
    const { beads, value } = this.#host.abacus;
    this.made += moves.length;
    if (this.hint && !sameBeads(beads, this.hint.to)) this.giveHint();
    else this.hint = undefined;
    return value === this.problem.answer && this.carry === undefined;
  }
}
