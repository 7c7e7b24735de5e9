import type { ProblemKind } from '../../problems/create.js';
import { GRADE_RANGES, GRADES, type Grade } from '../../problems/grades.js';
import { KINDS, LIMITS } from '../../problems/recipe.js';
import * as read from '../shared/readers.js';
import { setting } from '../shared/settings.js';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript asks for `any[]` in a mixin.
type Constructor = abstract new (...args: any[]) => object;

/** The attributes that say what to ask. The drill and the worksheet share them, and so give the same problems. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It would list every setting again.
export function WithProblemSettings<Base extends Constructor>(base: Base) {
  abstract class ProblemSettings extends base {
    /** What to ask. `set` gives numbers to put on the beads or to draw, and `read` shows beads to read. */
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

    /** From 0 to 6: how many of the `digits` of each row stand after the point. In a product or a quotient, the most that do. */
    @setting(read.whole(0, LIMITS.places), 0) decimals!: number;

    /** From 0 to 6: the places that each answer is rounded to, half up. It applies to `problems` too. */
    @setting(read.whole(0, LIMITS.places), undefined) roundTo!: number | undefined;

    /** Lets a sum go below zero, as about one answer in three then does. It lets `problems` have such answers too. */
    @setting(read.flag, false) negative!: boolean;

    /** A whole paper with its pass mark: `kyu-10` to `kyu-1`, `flash-10` to `flash-1`, or `exam-3` to `exam-1`. It is refused beside any of the above. */
    @setting(read.oneOf(GRADES, GRADE_RANGES), undefined) grade!: Grade | undefined;

    /** Any text. The same attributes and seed give the same problems, in a drill or on a worksheet. Without one, each set differs. */
    @setting(read.text, '') seed!: string;

    /** Your own questions, in place of those that the attributes above make: `36 + 75; 12 × 4; 804`. */
    @setting(read.text, '') problems!: string;

    /** Says that `problems` writes 1,5 for one and a half, and 1.250 for 1250. */
    @setting(read.flag, false) decimalComma!: boolean;
  }
  return ProblemSettings;
}
