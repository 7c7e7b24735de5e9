import type { DivisionMethod, MultiplicationMethod } from '../../arithmetic/options.js';
import { MAX_TIME_FACTOR } from '../../exercises/drill/saved-drill.js';
import type { ProblemKind } from '../../exercises/problems/create.js';
import {
  GRADE_RANGES,
  GRADES,
  paperOf,
  type Grade,
  type GradedPaper,
} from '../../exercises/problems/grades.js';
import { KINDS, LIMITS } from '../../exercises/problems/recipe.js';
import { MAX_COLUMNS } from '../../model/settings.js';
import { LessonElement } from '../lesson/lesson-element.js';
import { readDivision, readMultiplication } from '../lesson/technique.js';
import * as read from '../shared/readers.js';
import { observe, setting } from '../shared/settings.js';
import type { AnswerBy, Present } from './plan.js';

const DAY = 24 * 60 * 60;

/** A teacher's own problems have no grade. */
function paperFor({ grade, problems }: DrillSettings): Partial<GradedPaper> {
  return grade && !problems.trim() ? paperOf(grade) : {};
}

/** The drill's attributes. They are many, so they stand apart from what it does. */
export abstract class DrillSettings extends LessonElement {
  static {
    observe(this.prototype, 'name');
  }

  /** What to ask. `set` gives numbers to put on the beads, and `read` shows beads to read. */
  @setting(read.oneOf(KINDS), 'sum') kind!: ProblemKind;

  /** How many problems, from 1 to 1,000. */
  @setting(read.whole(1, LIMITS.count), 10) count!: number;

  /** The numbers in each sum, from 2 to 100. */
  @setting(read.whole(2, LIMITS.rows), 5) rows!: number;

  /** From 1 to 15, or a range such as `2-4`. `3x2` gives the two factors, or the quotient and the divisor. */
  @setting(read.text, '2') digits!: string;

  /** How many rows of a sum are subtracted. Without it, about a third. */
  @setting(read.whole(0, LIMITS.rows - 1), undefined) minus!: number | undefined;

  /** The rules that sums may need: some of `earth heaven five ten mixed`, or ids such as `add-five-3`. Without it, any. */
  @setting(read.words, '') rules!: string;

  /** A whole paper with its pass mark, from `kyu-10` to `kyu-1` or `flash-10` to `flash-1`. It is refused beside any of the above. */
  @setting(read.oneOf(GRADES, GRADE_RANGES), undefined) grade!: Grade | undefined;

  /** Any text. The same attributes and seed give the same problems as on a worksheet. Without one, each set differs. */
  @setting(read.text, '') seed!: string;

  /** Your own questions, in place of those that the attributes above make: `36 + 75; 12 × 4; 804`. */
  @setting(read.text, '') problems!: string;

  /** Says that `problems` writes 1,5 for one and a half, and 1.250 for 1250. */
  @setting(read.flag, false) decimalComma!: boolean;

  /** `column` lays a problem out as on paper, `flash` shows one row at a time, and `speak` reads it aloud. The default is `column`, and for a flash grade, `flash`. */
  @setting(read.oneOf<Present>(['column', 'flash', 'speak']), (drill: DrillSettings) =>
    paperFor(drill).interval ? 'flash' : 'column',
  )
  present!: Present;

  /** Milliseconds for each flashed row, from 100 to 60,000, or the pause after each spoken one. The default is 1000, or a flash grade's. */
  @setting(read.whole(100, 60_000), (drill: DrillSettings) => paperFor(drill).interval ?? 1000)
  interval!: number;

  /** `beads`, or `keypad` for mental work and for a real abacus on the desk. The default is `beads`, and for a flash grade, `keypad`. `read` always uses the keypad. */
  @setting(read.oneOf<AnswerBy>(['beads', 'keypad']), (drill: DrillSettings) =>
    paperFor(drill).interval ? 'keypad' : 'beads',
  )
  answerBy!: AnswerBy;

  /** No marks or help until the end. In `column`, the pupil may skip a problem and come back. */
  @setting(read.flag, false) test!: boolean;

  /** Seconds for the whole set, up to a day. There is no limit with 0, or by default, unless a kyu grade sets one. */
  @setting(read.whole(0, DAY), (drill: DrillSettings) => {
    const { minutes } = paperFor(drill);
    return minutes && 60 * minutes;
  })
  timeLimit!: number | undefined;

  /** From 1 to 10: multiplies the time limit and the interval. The pupil can change it before starting, and the result states it. */
  @setting(read.number(1, MAX_TIME_FACTOR), 1) timeFactor!: number;

  /** How products are laid out on the beads and shown: `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. */
  @setting(readMultiplication, 'kong-pan') multiplication!: MultiplicationMethod;

  /** The same for quotients: `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. */
  @setting(readDivision, 'shang-chu') division!: DivisionMethod;

  /** The key in `localStorage` to keep answers and the clock under, so that a reload loses nothing. */
  @setting(read.text, '') storageKey!: string;

  /** The fewest columns to show. Work that needs more gets them. */
  @setting(read.whole(1, MAX_COLUMNS), 5) override columns!: number;

  /**
   * The name that a form submits the `detail` of `drill-complete` under, as JSON. The form is invalid until then.
   * @attr
   */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  set name(name: string | null | undefined) {
    if (typeof name === 'string') this.setAttribute('name', name);
    else this.removeAttribute('name');
  }
}
