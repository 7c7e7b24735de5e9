import { html, nothing, type TemplateResult } from 'lit';
import type { SolveError } from '../../arithmetic/error.js';
import { PRESETS } from '../../arithmetic/methods/index.js';
import type { DivisionMethod, Method, MultiplicationMethod } from '../../arithmetic/options.js';
import { solve, type Solution } from '../../arithmetic/solve.js';
import { solutionOrError, trySolve } from '../../arithmetic/try-solve.js';
import { cardOf, fingersFor } from '../../explain/card.js';
import type { Notation } from '../../explain/columns.js';
import { inNumerals } from '../../locales/in-numerals.js';
import { lessonMessages } from '../../locales/lesson.js';
import { resized } from '../../model/column.js';
import { describe } from '../../model/error.js';
import { MAX_COLUMNS } from '../../model/settings.js';
import { freeScene, type Scene } from '../../sessions/scene.js';
import {
  playbackOfTutor,
  reduceTutor,
  sceneOfTutor,
  startTutor,
  stepsDone,
  type TutorAction,
  type TutorSession,
} from '../../sessions/tutor/session.js';
import { conclusionCard, stepCard } from '../lesson/card.js';
import { expressionAlert, field } from '../lesson/field.js';
import { heading } from '../lesson/heading.js';
import { LessonElement } from '../lesson/lesson-element.js';
import {
  PLAYBACK_CONTROLS,
  playbackButtons,
  timeline,
  type PlaybackView,
} from '../lesson/playback-controls.js';
import { hasLabels, highlightOf } from '../lesson/scene-view.js';
import { lessonStyles } from '../lesson/styles/index.js';
import { readDivision, readFingers, readMultiplication } from '../lesson/technique.js';
import { withLang } from '../lesson/text.js';
import * as read from '../shared/readers.js';
import { setting, warn } from '../shared/settings.js';

/** An expression and its answer stand on one line if they have fewer characters than this between them. */
const SHORT = 16;

/**
 * A lesson: it works an expression on an abacus, one rule at a time, and says why each bead moves.
 *
 * @tagname suan-pan-tutor
 * @fires {CustomEvent<{ step: number }>} tutor-step - The beads have arrived at another step, by any means. `detail.step` is the number of steps done. Bubbles.
 * @fires {CustomEvent<{ value: string, assisted: boolean }>} tutor-complete - The beads have arrived at the last step. `value` is the answer, in decimal. `assisted` tells that, in `practice`, some step was not made by the learner. Bubbles.
 * @csspart expression - The expression above the abacus.
 * @csspart card - The explanation of a step.
 * @csspart rhyme - The rhyme and its pinyin, on the card.
 * @csspart button - Each button.
 * @csspart frame - As on `<suan-pan>`, whose other parts and CSS properties also apply.
 * @cssprop --suan-pan-surface-color - Behind the lesson. By default, a warm tint of the page.
 * @cssprop --suan-pan-card-color - The card. The plain buttons are a deeper shade of it.
 * @cssprop --suan-pan-action-color - The main button, whose text is black or white to suit. By default, the colour of a counted bead.
 * @cssprop [--suan-pan-radius=1em] - The corners of the lesson. Those of the card and the buttons follow.
 */
export class SuanPanTutor extends LessonElement {
  static override styles = lessonStyles;

  /** What to work, such as `36 + 75` or `√961`, with numbers in the base. A new one starts at step 0. */
  @setting(read.text, '') expression!: string;

  /** `modern`, or `traditional` to multiply by 留头乘 and divide by 归除, in decimal on a 2/5 or 3/5 frame. */
  @setting(read.oneOf<Method>(['modern', 'traditional']), 'modern') method!: Method;

  /** `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. By default, as `method` says. */
  @setting(readMultiplication, ({ method }: SuanPanTutor) => PRESETS[method].multiplication)
  multiplication!: MultiplicationMethod;

  /** `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. By default, as `method` says. */
  @setting(readDivision, ({ method }: SuanPanTutor) => PRESETS[method].division) division!: DivisionMethod;

  /** How many fingers the cards use: 2 or 3. The default is 2 on a 1/4 frame, and otherwise 3. */
  @setting(readFingers, ({ frame }: SuanPanTutor) => fingersFor(frame)) fingers!: 2 | 3;

  /** The places after which a quotient or a root is cut. */
  @setting(read.whole(0, MAX_COLUMNS - 1), 0) decimals!: number;

  /** A multiplier: 2 plays twice as fast. */
  @setting(read.speed, 1) speed!: number;

  /** Plays each new expression without being asked. */
  @setting(read.flag, false) autoplay!: boolean;

  /** Adds a field to type an expression in. */
  @setting(read.flag, false) editable!: boolean;

  /** Waits for the learner to make every move. */
  @setting(read.flag, false) practice!: boolean;

  /** The controls to offer, of `back play next speed scrubber`. Without it, all; empty, none. */
  @setting(read.someOf(PLAYBACK_CONTROLS), undefined) controls!: string | undefined;

  /** The settings that the solution was worked from, and those that the session was laid out for. */
  #solvedFor?: string;
  #laidOutFor?: string;
  #solution?: Solution;
  #error?: SolveError;
  /** What the field held when it was last sent. */
  #typed?: string;
  #session?: TutorSession;
  #autoplayed?: Solution;

  constructor() {
    super();
    this.settings.adoptEarlyProperties();
  }

  /** What `solve()` made of the expression. There is none while that is empty or has an `error`. */
  get solution(): Solution | undefined {
    this.#catchUp();
    return this.#solution;
  }

  /** Why the expression cannot be worked, with a `code` and a `message`. */
  get error(): SolveError | undefined {
    this.#catchUp();
    return this.#error;
  }

  /** The number of steps done. Writing it pauses, and seeks. */
  get step(): number {
    this.#catchUp();
    if (!this.#session) return 0;
    return stepsDone(this.#session) + Number(playbackOfTutor(this.#session)?.strokes !== undefined);
  }

  set step(step: number) {
    const number = Math.trunc(Number(describe(step ?? 0)));
    if (Number.isNaN(number)) warn(this, `step got “${describe(step)}”, but takes a number.`);
    // A framework that echoes each step must not stop the lesson.
    else if (number !== this.step) this.dispatch({ type: 'seek', step: number });
  }

  /** Plays on, or from the end, again. The promise resolves when it stops. In `practice` it does nothing. */
  async play(): Promise<void> {
    if (this.practice || !this.isConnected) return;
    if (this.solution?.steps.length === 0) this.fire('tutor-complete', this.#completion());
    this.dispatch({ type: 'play' });
    await this.player.stopped();
  }

  /** Stops, with the step in hand completed. */
  pause(): void {
    this.dispatch({ type: 'pause' });
    this.#autoplayed = this.solution;
  }

  /** Makes one step. The promise resolves when its beads rest or are overtaken. */
  async next(): Promise<void> {
    this.dispatch({ type: 'next' });
    await this.player.stopped();
  }

  /** Takes back one step. */
  previous(): void {
    this.dispatch({ type: 'seek', step: this.step - 1 });
  }

  /** @internal */
  protected override get notation(): Notation {
    return { ...super.notation, fingers: this.fingers };
  }

  /** @internal */
  protected override dispatch(action: TutorAction): void {
    // The player's reports are about the session that it was playing, and not one that new settings start.
    if (this.#catchUp() && ['begin', 'stroke', 'land', 'move', 'tick'].includes(action.type)) return;
    const session = this.#session;
    if (!session) return;
    const after = reduceTutor(session, action, Date.now());
    this.#show(after);
    const step = stepsDone(after);
    if (step === stepsDone(session)) return;
    const isLast = step === this.#solution?.steps.length;
    const detail = this.#completion();
    this.fire('tutor-step', { step });
    if (isLast) this.fire('tutor-complete', detail);
  }

  protected override willUpdate(): void {
    const { error, solution } = this;
    if (error && !this.editable) warn(this, `expression: ${error.message}`);
    if (this.autoplay && this.isConnected && solution !== this.#autoplayed) {
      this.#autoplayed = solution;
      void this.play();
    }
  }

  /** @internal */
  protected override renderRows(): TemplateResult {
    const { expression, practice, showValue, notation } = this;
    const [solution, error, scene] = [this.#solution, this.#error, this.#scene];
    const isCorrected = this.#session?.practice?.isCorrected ?? false;
    // A learner finds the beads alone, until a move goes wrong.
    const highlight = highlightOf(scene).map((move) =>
      practice && !isCorrected ? { column: move.column } : move,
    );
    this.sceneView.display(
      scene,
      { highlight, showValue, hasLabels: hasLabels(solution), readOnly: !practice },
      notation,
    );

    const typed = error && this.#typed;
    const text = typed ?? inNumerals(expression, lessonMessages.in(notation.lang).numerals, notation.base);
    const onWork = (worked: string | SolveError, sent: string): void => this.#work(worked, sent);
    const controls = this.#playbackView();
    return html`
      ${this.editable ? html`<div class="bar">${field({ text, isInvalid: Boolean(error), onWork }, notation)}</div>` : nothing}
      <div class="question">${solution && this.#renderHeading(solution, scene)}</div>
      ${this.abacus}
      <div part="card" class="card">
        ${expressionAlert(error, notation.lang, typed)}
        <div role="status">
          ${isCorrected ? html`<p class="problem wrong-move">${withLang(lessonMessages.in(notation.lang).word('wrongMove'))}</p>` : nothing}
          ${solution && this.#renderCard(solution, scene)}
        </div>
      </div>
      ${controls.offers('scrubber') || controls.offers('speed') ? html`<div class="timeline">${timeline(controls)}</div>` : nothing}
      <div class="actions">${playbackButtons(controls)}</div>
    `;
  }

  get #scene(): Scene {
    return this.#session ? sceneOfTutor(this.#session) : freeScene(resized([], this.columns));
  }

  #renderHeading({ digits, remainder }: Solution, { step }: Scene): TemplateResult {
    const { expression } = this;
    const isShort = remainder === '0' && expression.length + digits.length < SHORT;
    const answer = isShort ? { answer: step ? undefined : digits, answerLength: digits.length } : {};
    return heading({ expression, marks: step?.marks, ...answer }, this.notation);
  }

  #renderCard(solution: Solution, { step }: Scene): TemplateResult {
    const previous = this.#session && solution.steps[stepsDone(this.#session) - 1];
    // That step is as `solve()` gave it, without the abacus's spare columns.
    const spare = (step?.beads.length ?? 0) - solution.columns;
    const aligned = previous && { ...previous, unit: previous.unit + spare };
    return step ? stepCard(cardOf(step, aligned, this.notation)) : conclusionCard(solution, this.notation);
  }

  #playbackView(): PlaybackView {
    const { step, speed, practice, controls } = this;
    return {
      step,
      length: this.#solution?.steps.length ?? 0,
      playing: this.#session?.playback?.playing ?? false,
      speed,
      lang: this.notation.lang,
      offers: (name) =>
        (controls?.split(' ').includes(name) ?? true) && !(practice && (name === 'play' || name === 'speed')),
      dispatch: (action) => this.dispatch(action),
      setSpeed: (chosen) => (this.speed = chosen),
    };
  }

  /** Brings the session up to date with the settings, and tells if it had to. Doing that late lets them arrive in any order. */
  #catchUp(): boolean {
    const { expression, base, frame, multiplication, division, decimals, columns, practice } = this;
    const options = { base, frame, multiplication, division, decimals };
    const solvedFor = JSON.stringify([expression, options]);
    const laidOutFor = JSON.stringify([solvedFor, columns, practice]);
    this.player.speed = this.speed;
    if (laidOutFor === this.#laidOutFor) return false;

    const before = solvedFor === this.#solvedFor ? this.#session : undefined;
    if (solvedFor !== this.#solvedFor) {
      ({ solution: this.#solution, error: this.#error } = solutionOrError(trySolve(expression, options)));
      this.#typed = undefined;
    }
    [this.#solvedFor, this.#laidOutFor] = [solvedFor, laidOutFor];
    const needed = this.#solution;
    const wide = needed && (needed.columns < columns ? solve(expression, { ...options, columns }) : needed);
    this.#show(wide && startTutor(wide, { base, type: frame }, practice, before ? stepsDone(before) : 0));
    if (before?.playback?.playing) this.dispatch({ type: 'play' });
    return true;
  }

  #show(session: TutorSession | undefined): void {
    this.#session = session;
    this.sceneView.lay(this.#scene, this.notation, `${this.#laidOutFor} ${session?.practice?.turn}`);
    this.sceneView.goesOnWith = session?.practice?.goesOnWith;
    this.alarm.set(session?.practice?.wakeAt);
    this.requestUpdate();
    this.player.follow(session && playbackOfTutor(session));
  }

  #completion(): { value?: string; assisted: boolean } {
    return { value: this.#solution?.value, assisted: this.#session?.practice?.firstGiven !== undefined };
  }

  #work(expression: string | SolveError, typed: string): void {
    if (typeof expression === 'string') {
      this.expression = expression;
      this.#solvedFor = this.#laidOutFor = undefined;
      void this.play();
      this.#catchUp();
    } else {
      [this.#solution, this.#error] = [undefined, expression];
      this.#show(undefined);
    }
    this.#typed = typed;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'tutor-step': CustomEvent<{ step: number }>;
    'tutor-complete': CustomEvent<{ value: string; assisted: boolean }>;
  }
}
