import type { DivisionMethod, MultiplicationMethod } from '../../arithmetic/options.js';
import { MAX_COLUMNS } from '../../model/settings.js';
import { paperOf, type GradedPaper } from '../../problems/grades.js';
import type { AnswerBy, Present } from '../../sessions/drill/plan.js';
import { MAX_TIME_FACTOR } from '../../sessions/drill/saved-drill.js';
import { SolvingElement } from '../lesson/solving-element.js';
import { WithProblemSettings } from '../lesson/problem-settings.js';
import { readDivision, readMultiplication } from '../lesson/technique.js';
import * as read from '../shared/readers.js';
import { observe, setting } from '../shared/settings.js';

const DAY = 24 * 60 * 60;

/** A teacher's own problems have no grade. */
function paperFor({ grade, problems }: DrillSettings): Partial<GradedPaper> {
  return grade && !problems.trim() ? paperOf(grade) : {};
}

/** The drill's attributes. They are many, so they stand apart from what it does. */
export abstract class DrillSettings extends WithProblemSettings(SolvingElement) {
  static {
    observe(this.prototype, 'name');
  }

  /** The title, on the cover and in the results. By default it says what is asked. */
  @setting(read.text, '') heading!: string;

  /** `column` lays a problem out as on paper, `flash` shows one row at a time, and `speak` reads it aloud. The default is `column`, and for a flash grade, `flash`. */
  @setting(read.oneOf<Present>(['column', 'flash', 'speak']), (drill: DrillSettings) =>
    paperFor(drill).interval ? 'flash' : 'column',
  )
  present!: Present;

  /** Milliseconds for each flashed row, from 100 to 60,000, or the pause after each spoken one. The default is 1000, or a flash grade's. */
  @setting(read.whole(100, 60_000), (drill: DrillSettings) => paperFor(drill).interval ?? 1000)
  interval!: number;

  /** `beads`, `keypad` for mental work and for a real abacus on the desk, or `class` for a projector, where nothing is entered. The default is `beads`, and for a flash grade, `keypad`. `read` never uses the beads. */
  @setting(read.oneOf<AnswerBy>(['beads', 'keypad', 'class']), (drill: DrillSettings) =>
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

  /** The key in `localStorage` to keep attempts and the clock under, so that a reload loses nothing. */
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
