import { html, nothing, type TemplateResult } from 'lit';
import { fingersFor } from '../../explain/card.js';
import type { Notation } from '../../explain/columns.js';
import { courseMessages } from '../../locales/course.js';
import type { Wording } from '../../locales/translator.js';
import { catchRefusal } from '../../model/error.js';
import { format } from '../../model/exact.js';
import type { FrameType } from '../../model/frame-types.js';
import { parse } from '../../model/parse.js';
import type { Problem } from '../../problems/problem.js';
import { courseLesson } from '../../sessions/course/lesson.js';
import { PATH } from '../../sessions/course/path.js';
import { dayOf, stateOf } from '../../sessions/course/progress.js';
import type { Answer } from '../../sessions/course/marking.js';
import type { CourseAction, CourseSession } from '../../sessions/course/session.js';
import { celebrationStyles } from '../lesson/celebration.js';
import { LessonElement } from '../lesson/lesson-element.js';
import { randomSeed } from '../../problems/random.js';
import { readAnswer } from '../lesson/read-answer.js';
import { SessionController } from '../lesson/session-controller.js';
import { storageNotice } from '../lesson/storage-notice.js';
import { controlStyles } from '../lesson/styles/controls.js';
import { themeStyles } from '../lesson/styles/theme.js';
import { readFingers } from '../lesson/technique.js';
import { withLang } from '../lesson/text.js';
import * as read from '../shared/readers.js';
import { setting, warn } from '../shared/settings.js';
import { commonStyles } from '../shared/styles.js';
import { textStyles } from '../shared/text-styles.js';
import { dropDoubleTaps } from './double-taps.js';
import { FocusKeeper } from './focus.js';
import { map } from './map.js';
import { narrationOf } from './narration.js';
import { Narrator } from './narrator.js';
import { highlightOf, pictureOf, sceneOf, type Picture } from './picture.js';
import { openUnit } from './stage.js';
import { handStyles } from './styles/hand.js';
import { layoutStyles } from './styles/layout.js';
import { mapStyles } from './styles/map.js';
import { unitStyles } from './styles/unit.js';
import type { CourseView } from './view.js';
import { titleOf } from './wording.js';

/** A unit of the course, and how far the pupil has got with it. */
export interface CourseUnit {
  readonly id: string;
  readonly title: string;
  /** The ids of the rules that it introduces. */
  readonly rules: readonly string[];
  readonly state: 'new' | 'started' | 'mastered' | 'due';
}

const readUnit = read.oneOf(['', ...PATH.map(({ id }) => id)], 'the id of a unit, such as add-five-4');

/**
 * A course from the first bead to any sum, for a pupil with no teacher.
 *
 * @tagname suan-pan-course
 * @fires {CustomEvent<{ unit: string, problem: Problem, correct: boolean, assisted: boolean, missed: string[], ms: number }>} course-answer - An answer was handed in. `assisted` says that help came before it, and `missed` has the ids of the rules that the pupil's moves got wrong. Bubbles.
 * @fires {CustomEvent<{ unit: string, state: 'new' | 'started' | 'mastered' | 'due' }>} course-unit - The pupil's work changed the state of a unit. Bubbles.
 * @csspart expression - The number or the sum above the abacus.
 * @csspart card - The sentence under it, and on the map, the day's work.
 * @csspart button - Each button, but for the units on the map.
 * @csspart hand - The drawn hand.
 * @csspart frame - As on `<suan-pan>`, whose other parts and CSS properties also apply.
 * @cssprop --suan-pan-surface-color - Behind the lesson. By default, a warm tint of the page.
 * @cssprop --suan-pan-card-color - The card. The plain buttons are a deeper shade of it.
 * @cssprop --suan-pan-action-color - The main button, whose text is black or white to suit. By default, the colour of a counted bead.
 * @cssprop [--suan-pan-radius=1em] - The corners of the lesson. Those of the card and the buttons follow.
 */
export class SuanPanCourse extends LessonElement {
  static override styles = [
    commonStyles,
    textStyles,
    themeStyles,
    controlStyles,
    celebrationStyles,
    layoutStyles,
    unitStyles,
    handStyles,
    mapStyles,
  ];

  /** Heaven and earth beads on each column. `1/4` is a soroban. */
  @setting(read.frame({ base: 'decimal' }), '2/5') frame!: FrameType;

  /** How many fingers the hand uses: 2 or 3. The default is 2 on a 1/4 frame, and otherwise 3. */
  @setting(readFingers, ({ frame }: SuanPanCourse) => fingersFor(frame)) fingers!: 2 | 3;

  /** The id of the unit to open at. The property is the open unit, and `''` on the map. */
  @setting(readUnit, '') unit!: string;

  /** Starts with instructions spoken. The pupil can always turn that on or off. */
  @setting(read.flag, false) readAloud!: boolean;

  /** The key in `localStorage` to keep progress under. Without one, a reload starts the course again. */
  @setting(read.text, '') storageKey!: string;

  readonly #seed = randomSeed();
  readonly #narrator = new Narrator(this, () => this.#isAloud);
  readonly #controller = new SessionController(this, courseLesson, {
    request: () => ({ frame: this.frame, unit: this.unit, seed: this.#seed, storageKey: this.storageKey }),
    show: (session) => this.#show(session),
    report: (before, after) => this.#report(before, after),
  });
  readonly #focus = new FocusKeeper(this, () => this.#session);
  /** Why what is in the answer's box is no number. */
  #refusal?: Wording;
  /** The turn at which the voice failed. */
  #mutedAt?: number;

  constructor() {
    super();
    dropDoubleTaps(this);
    this.addEventListener('keydown', (event) => this.#handleEnter(event));
    this.addEventListener('keydown', (event) => this.#handleRepeatKey(event), true);
    this.settings.adoptEarlyProperties();
  }

  /** Every unit in teaching order, as `{ id, title, rules, state }`. A state is `new`, `started`, `mastered` or `due`. */
  get units(): CourseUnit[] {
    const { progress } = this.#session;
    return PATH.map((unit) => ({
      id: unit.id,
      title: titleOf(unit, this.notation).text,
      rules: [...unit.rules],
      state: stateOf(progress, unit, dayOf(Date.now())),
    }));
  }

  /** `map`, or in a unit, `watch`, `guided`, `alone` or `review`. */
  get phase(): 'map' | 'watch' | 'guided' | 'alone' | 'review' {
    return this.#session.visit?.phase ?? 'map';
  }

  /** The problem or the example on show: `{ text, start, answer }`. The pair 3 + ? = 10 has the text `10 - 3`. */
  get problem(): Problem | undefined {
    return this.#picture?.question?.problem;
  }

  /** Starts the day from the map, or goes on from whatever is being shown. It never skips a question. */
  next(): void {
    this.#controller.dispatch({ type: 'next' });
  }

  /** Has the hand show the way. It costs nothing, but that answer does not count towards mastering the unit. */
  hint(): void {
    this.#controller.update();
    this.dispatch({ type: 'hint' });
  }

  /** Hands in the beads. Where the answer is a number, it hands in `answer`, in decimal, or else what the pupil has entered. */
  submit(answer?: string | number): void {
    this.#controller.update();
    const task = this.#picture?.task;
    if (!task || task.work) this.dispatch({ type: 'submit' });
    else if (answer === undefined) this.#submitTyped(task.typed);
    else this.#submitGiven(answer);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.#handleVisibilitychange);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.#handleVisibilitychange);
  }

  /** @internal */
  protected override get notation(): Notation {
    return { ...super.notation, fingers: this.fingers };
  }

  /** @internal */
  protected override dispatch(action: CourseAction): void {
    this.#refusal = undefined;
    if (action.type === 'hint' || action.type === 'submit') {
      this.#repeatAdvice();
      this.#catchUpWithScript();
    }
    this.#controller.respond(action);
  }

  /** @internal */
  protected override renderRows(): TemplateResult {
    const view = this.#view;
    const { visit } = view.session;
    const picture = this.#picture;
    this.#display(picture);
    return html`${this.#renderNotices(view)}
    ${visit && picture ? openUnit(view, visit, picture, this.abacus) : map(view)}`;
  }

  protected override updated(): void {
    const narration = this.#isAloud ? narrationOf(this.#view, this.#picture) : undefined;
    this.#narrator.follow(narration, this.notation.lang);
  }

  get #session(): CourseSession {
    return this.#controller.session;
  }

  get #picture(): Picture | undefined {
    const { visit } = this.#session;
    return visit && pictureOf(visit, this.frame);
  }

  get #isAloud(): boolean {
    return this.#session.progress.isAloud ?? this.readAloud;
  }

  get #view(): CourseView {
    const { notation } = this;
    return {
      session: this.#session,
      notation,
      words: courseMessages.in(notation.lang),
      isAloud: this.#isAloud,
      refusal: this.#refusal,
      dispatch: (action) => {
        this.#focus.notePress();
        this.dispatch(action);
      },
      submit: () => this.submit(),
      repeatAloud: () => this.#narrator.repeatAll(),
    };
  }

  #renderNotices({ session, notation, words, isAloud }: CourseView): TemplateResult {
    const hasNoVoice = isAloud && this.#narrator.isMute;
    this.#mutedAt = hasNoVoice ? (this.#mutedAt ?? session.turn) : undefined;
    // In a unit it is said once, because the beads need the room.
    const isMute = hasNoVoice && (!session.visit || session.turn === this.#mutedAt);
    return html`<div class="notices" role="alert">
      ${storageNotice(this.#controller.saver?.trouble, notation.lang, () => this.#controller.replaceSaved())}
      ${isMute ? html`<p class="problem">${withLang(words.word('noVoice'))}</p>` : nothing}
    </div>`;
  }

  /** The pupil is told on the card if it is no number. */
  #submitTyped(typed: string): void {
    const answer = typed.trim() === '' ? undefined : readAnswer(typed, this.notation);
    if (typeof answer !== 'object') return this.dispatch({ type: 'submit', answer });
    this.#refusal = answer;
    this.#repeatAdvice();
    this.requestUpdate();
  }

  /** A script is told in the console. */
  #submitGiven(given: string | number): void {
    const answer = given === '' ? undefined : catchRefusal(() => format(parse(given)));
    if (answer instanceof Error) warn(this, `submit(): ${answer.message}`);
    else this.dispatch({ type: 'submit', answer });
  }

  /** A pupil who asks again is answered again, even in the same words. */
  #repeatAdvice(): void {
    this.announcer.repeatAdvice();
    this.#narrator.repeatAdvice();
  }

  /** Beads that a script has set fire no event, so the session has not heard of them. */
  #catchUpWithScript(): void {
    const move = this.sceneView.unreportedMove;
    if (move && !this.#controller.isStale && !this.#picture?.isAnswered) this.#controller.respond(move);
  }

  #show({ visit, turn }: CourseSession): void {
    // A bad `unit` is warned of before the good one is written over it.
    this.settings.warnOfUnusable();
    this.unit = visit?.unit.id ?? '';
    if (visit) this.sceneView.lay(sceneOf(pictureOf(visit, this.frame)), this.notation, turn);
  }

  #display(picture: Picture | undefined): void {
    if (!picture) {
      this.abacus.readOnly = true;
      return;
    }
    const readOnly = !picture.task?.work;
    const options = { highlight: highlightOf(picture), readOnly, showValue: false, hasLabels: false };
    this.sceneView.display(sceneOf(picture), options, this.notation);
  }

  #report(before: CourseSession, after: CourseSession): void {
    if (hasLeftLastQuestion(before, after)) this.lateTaps.ignoreForNow();
    if (after.lastAnswer && after.lastAnswer !== before.lastAnswer) this.#reportAnswer(after.lastAnswer);
    const today = dayOf(Date.now());
    for (const unit of PATH) {
      const state = stateOf(after.progress, unit, today);
      if (state !== stateOf(before.progress, unit, today)) this.fire('course-unit', { unit: unit.id, state });
    }
  }

  #reportAnswer({ unit, task, isAssisted, ms }: Answer): void {
    this.fire('course-answer', {
      unit: unit.id,
      problem: task.question.problem,
      correct: task.outcome !== undefined,
      assisted: isAssisted,
      missed: [...task.missed],
      ms,
    });
  }

  /** A tab that was left open overnight has a new day's work. */
  readonly #handleVisibilitychange = (): void => this.requestUpdate();

  /** The announcer has taken R by now, if it is meant for the lesson. */
  #handleRepeatKey({ key, code, defaultPrevented }: KeyboardEvent): void {
    const isR = /^[a-z]$/i.test(key) ? key.toUpperCase() === 'R' : code === 'KeyR';
    if (isR && defaultPrevented) this.#narrator.repeatAll();
  }

  /** Enter does what the main button does, from the beads or the answer's box. */
  #handleEnter(event: KeyboardEvent): void {
    const isOnAnswer = this.shadowRoot?.activeElement?.matches('suan-pan, .keypad input');
    if (event.key !== 'Enter' || event.isComposing || !(isOnAnswer || event.repeat)) return;
    event.preventDefault();
    if (!event.repeat) this.renderRoot.querySelector<HTMLElement>('.foot .primary')?.click();
  }
}

/** Whether the star or the map has just taken the place of a question that was answered. */
function hasLeftLastQuestion({ visit: before }: CourseSession, { visit: after }: CourseSession): boolean {
  const wasAnswered = before?.screen.kind === 'task' && before.screen.task.outcome !== undefined;
  return wasAnswered && (!after || after.screen.kind === 'mastered');
}

declare global {
  interface GlobalEventHandlersEventMap {
    'course-answer': CustomEvent<{
      unit: string;
      problem: Problem;
      correct: boolean;
      assisted: boolean;
      missed: string[];
      ms: number;
    }>;
    'course-unit': CustomEvent<{ unit: string; state: CourseUnit['state'] }>;
  }
}
