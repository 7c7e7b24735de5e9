import { html, nothing, type TemplateResult } from 'lit';
import type { SolveError } from '../../arithmetic/error.js';
import { PRESETS } from '../../arithmetic/methods/index.js';
import type { DivisionMethod, Method, MultiplicationMethod } from '../../arithmetic/options.js';
import type { Solution } from '../../arithmetic/solve.js';
import { cardOf, fingersFor } from '../../explain/card.js';
import type { Notation } from '../../explain/columns.js';
import { inNumerals } from '../../locales/in-numerals.js';
import { lessonMessages } from '../../locales/lesson.js';
import { describe } from '../../model/error.js';
import { MAX_COLUMNS } from '../../model/settings.js';
import type { Scene } from '../../sessions/scene.js';
import type { TutorAction, TutorSession } from '../../sessions/tutor/lesson.js';
import { playbackOfTutor, sceneOfTutor, stepsDone, tutorLesson } from '../../sessions/tutor/lesson.js';
import { conclusionCard, stepCard } from '../lesson/card.js';
import { expressionAlert, field } from '../lesson/field.js';
import { heading } from '../lesson/heading.js';
import { SolvingElement } from '../lesson/solving-element.js';
import {
  PLAYBACK_CONTROLS,
  playbackButtons,
  timeline,
  type PlaybackView,
} from '../lesson/playback-controls.js';
import { hasLabels, highlightOf } from '../lesson/scene-view.js';
import { SessionController } from '../lesson/session-controller.js';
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
export class SuanPanTutor extends SolvingElement {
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

  readonly #controller = new SessionController(this, tutorLesson, {
    request: () => {
      const { expression, base, frame, multiplication, division, decimals, columns, practice } = this;
      return { expression, options: { base, frame, multiplication, division, decimals }, columns, practice };
    },
    show: (session) => this.#show(session),
    report: (before, after) => this.#report(before, after),
  });
  #autoplayed?: Solution;

  constructor() {
    super();
    this.settings.adoptEarlyProperties();
  }

  /** What `solve()` made of the expression. There is none while that is empty or has an `error`. */
  get solution(): Solution | undefined {
    return this.#controller.session.solution;
  }

  /** Why the expression cannot be worked, with a `code` and a `message`. */
  get error(): SolveError | undefined {
    return this.#controller.session.error;
  }

  /** The number of steps done. Writing it pauses, and seeks. */
  get step(): number {
    const { session } = this.#controller;
    return stepsDone(session) + Number(playbackOfTutor(session)?.strokes !== undefined);
  }

  set step(step: number) {
    const number = Math.trunc(Number(describe(step ?? 0)));
    if (Number.isNaN(number)) warn(this, `step got “${describe(step)}”, but takes a number.`);
    // A framework that echoes each step must not stop the lesson.
    else if (number !== this.step) this.#controller.dispatch({ type: 'seek', step: number });
  }

  /** Plays on, or from the end, again. The promise resolves when it stops. In `practice` it does nothing. */
  async play(): Promise<void> {
    if (this.practice || !this.isConnected) return;
    if (this.solution?.steps.length === 0)
      this.fire('tutor-complete', completionOf(this.#controller.session));
    this.#controller.dispatch({ type: 'play' });
    await this.player.stopped();
  }

  /** Stops, with the step in hand completed. */
  pause(): void {
    this.#controller.dispatch({ type: 'pause' });
    this.#autoplayed = this.solution;
  }

  /** Makes one step. The promise resolves when its beads rest or are overtaken. */
  async next(): Promise<void> {
    this.#controller.dispatch({ type: 'next' });
    await this.player.stopped();
  }

  /** Takes back one step. */
  previous(): void {
    this.#controller.dispatch({ type: 'seek', step: this.step - 1 });
  }

  /** @internal */
  protected override get notation(): Notation {
    return { ...super.notation, fingers: this.fingers };
  }

  /** @internal */
  protected override dispatch(action: TutorAction): void {
    this.#controller.respond(action);
  }

  protected override willUpdate(): void {
    const { error, solution } = this;
    this.player.speed = this.speed;
    if (error && !this.editable) warn(this, `expression: ${error.message}`);
    if (this.autoplay && this.isConnected && solution !== this.#autoplayed) {
      this.#autoplayed = solution;
      void this.play();
    }
  }

  /** @internal */
  protected override renderRows(): TemplateResult {
    const { expression, practice, showValue, notation } = this;
    const { session } = this.#controller;
    const { solution, error } = session;
    const scene = sceneOfTutor(session);
    const isCorrected = session.practice?.isCorrected ?? false;
    // A learner finds the beads alone, until a move goes wrong.
    const highlight = highlightOf(scene).map((move) =>
      practice && !isCorrected ? { column: move.column } : move,
    );
    this.sceneView.display(
      scene,
      { highlight, showValue, hasLabels: hasLabels(solution), readOnly: !practice },
      notation,
    );

    const typed = error && session.typed;
    const text = typed ?? inNumerals(expression, lessonMessages.in(notation.lang).numerals, notation.base);
    const onWork = (worked: string | SolveError, sent: string): void => this.#work(worked, sent);
    const controls = this.#playbackView();
    return html`
      ${this.editable ? html`<div class="bar">${field({ text, isInvalid: Boolean(error), onWork }, notation)}</div>` : nothing}
      <div class="question" data-say=${scene.step ? 'problem' : nothing}>
        ${solution && this.#renderHeading(solution, scene)}
      </div>
      ${this.abacus}
      <div part="card" class="card">
        ${expressionAlert(error, notation.lang, typed)}
        <div class="message" data-say="advice" data-turn=${stepsDone(session)}>
          ${isCorrected ? html`<p class="problem wrong-move">${withLang(lessonMessages.in(notation.lang).word('wrongMove'))}</p>` : nothing}
          ${solution && this.#renderCard(solution, scene)}
        </div>
      </div>
      ${controls.offers('scrubber') || controls.offers('speed') ? html`<div class="timeline">${timeline(controls)}</div>` : nothing}
      <div class="actions">${playbackButtons(controls)}</div>
    `;
  }

  #renderHeading({ digits, remainder }: Solution, { step }: Scene): TemplateResult {
    const { expression } = this;
    const isShort = remainder === '0' && expression.length + digits.length < SHORT;
    const answer = isShort ? { answer: step ? undefined : digits, answerLength: digits.length } : {};
    return heading({ expression, marks: step?.marks, ...answer }, this.notation);
  }

  #renderCard(solution: Solution, { step }: Scene): TemplateResult {
    const previous = solution.steps[stepsDone(this.#controller.session) - 1];
    // That step is as `solve()` gave it, without the abacus's spare columns.
    const spare = (step?.beads.length ?? 0) - solution.columns;
    const aligned = previous && { ...previous, unit: previous.unit + spare };
    return step ? stepCard(cardOf(step, aligned, this.notation)) : conclusionCard(solution, this.notation);
  }

  #playbackView(): PlaybackView {
    const { step, speed, practice, controls } = this;
    return {
      step,
      length: this.solution?.steps.length ?? 0,
      playing: this.#controller.session.playback?.playing ?? false,
      speed,
      lang: this.notation.lang,
      offers: (name) =>
        (controls?.split(' ').includes(name) ?? true) && !(practice && (name === 'play' || name === 'speed')),
      dispatch: (action) => this.dispatch(action),
      setSpeed: (chosen) => (this.speed = chosen),
    };
  }

  #show(session: TutorSession): void {
    this.sceneView.keepsColumn = true;
    this.sceneView.lay(sceneOfTutor(session), this.notation, session.turn);
    this.sceneView.goesOnWith = session.practice?.goesOnWith;
    this.player.speed = this.speed;
    this.player.follow(playbackOfTutor(session));
  }

  #report(before: TutorSession, after: TutorSession): void {
    const step = stepsDone(after);
    if (after.solution !== before.solution || step === stepsDone(before)) return;
    this.fire('tutor-step', { step });
    if (step === after.solution?.steps.length) this.fire('tutor-complete', completionOf(after));
  }

  #work(expression: string | SolveError, typed: string): void {
    if (typeof expression !== 'string')
      return this.#controller.dispatch({ type: 'send', typed, error: expression });
    this.expression = expression;
    this.#controller.dispatch({ type: 'send', typed });
    void this.play();
  }
}

function completionOf({ solution, practice }: TutorSession): { value?: string; assisted: boolean } {
  return { value: solution?.value, assisted: practice?.firstGiven !== undefined };
}

declare global {
  interface GlobalEventHandlersEventMap {
    'tutor-step': CustomEvent<{ step: number }>;
    'tutor-complete': CustomEvent<{ value: string; assisted: boolean }>;
  }
}
