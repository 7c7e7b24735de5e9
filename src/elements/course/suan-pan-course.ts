import { html, nothing, type TemplateResult } from 'lit';
import { fingersFor } from '../../explain/card.js';
import type { Notation } from '../../explain/columns.js';
import { courseMessages } from '../../locales/course.js';
import { forTheEar } from '../../locales/for-the-ear.js';
import type { Wording } from '../../locales/translator.js';
import { catchRefusal } from '../../model/error.js';
import { format } from '../../model/exact.js';
import type { FrameType } from '../../model/frame-types.js';
import { parse } from '../../model/parse.js';
import type { Problem } from '../../problems/problem.js';
import { courseLesson } from '../../sessions/course/lesson.js';
import { PATH } from '../../sessions/course/path.js';
import { dayOf, stateOf } from '../../sessions/course/progress.js';
import type { CourseAction, CourseSession } from '../../sessions/course/session.js';
import { freeScene, type Scene } from '../../sessions/scene.js';
import { celebrationStyles } from '../lesson/celebration.js';
import { writeExpression } from '../lesson/heading.js';
import { LessonElement } from '../lesson/lesson-element.js';
import { storageNotice } from '../lesson/storage-notice.js';
import { randomSeed } from '../../problems/random.js';
import { readAnswer } from '../lesson/read-answer.js';
import { SessionController } from '../lesson/session-controller.js';
import { controlStyles } from '../lesson/styles/controls.js';
import { themeStyles } from '../lesson/styles/theme.js';
import { readFingers } from '../lesson/technique.js';
import { withLang } from '../lesson/text.js';
import * as read from '../shared/readers.js';
import { setting, warn } from '../shared/settings.js';
import { commonStyles } from '../shared/styles.js';
import { textStyles } from '../shared/text-styles.js';
import { map, wordsOfToday } from './map.js';
import { Narrator } from './narrator.js';
import { pictureOf, type Picture } from './picture.js';
import { flashedRow, openUnit } from './stage.js';
import { layoutStyles } from './styles/layout.js';
import { mapStyles } from './styles/map.js';
import { unitStyles } from './styles/unit.js';
import type { CourseView } from './view.js';
import { titleOf, wordSentence } from './wording.js';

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
 * @fires {CustomEvent<{ unit: string, state: string }>} course-unit - The pupil's work changed the state of a unit. Bubbles.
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
    show: (session, turn) => this.#show(session, turn),
    report: (before, after) => this.#report(before, after),
  });
  /** Why what is in the answer's box is no number. */
  #refusal?: Wording;
  /** The turn that the focus was last placed for, and the unit that was last open. */
  #focused?: { readonly turn: number; readonly unit: string };
  #hadFocus = false;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#handleKeydown(event));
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

  /** The problem or the example on show: `{ text, start, answer }`. */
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
    if (!task || task.work || (answer ?? task.typed.trim()) === '') return this.dispatch({ type: 'submit' });
    const value =
      answer === undefined
        ? readAnswer(task.typed, this.notation)
        : catchRefusal(() => format(parse(answer)));
    if (typeof value === 'string') return this.dispatch({ type: 'submit', answer: value });
    if (value instanceof Error) return warn(this, `submit(): ${value.message}`);
    this.#refusal = value;
    this.requestUpdate();
  }

  /** @internal */
  protected override get notation(): Notation {
    return { ...super.notation, fingers: this.fingers };
  }

  /** @internal */
  protected override dispatch(action: CourseAction): void {
    const isAboutBeads = action.type === 'hint' || action.type === 'submit';
    const unreported = isAboutBeads && !this.#controller.isStale && this.sceneView.unreportedMove;
    if (isAboutBeads) {
      this.announcer.repeatAdvice();
      this.#narrator.forget();
    }
    this.#refusal = undefined;
    if (unreported) this.#controller.respond(unreported);
    this.#controller.respond(action);
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.matches(':focus-within');
  }

  /** @internal */
  protected override renderRows(): TemplateResult {
    const view = this.#view;
    const { visit } = view.session;
    const picture = this.#picture;
    const notices = html`<div class="notices" role="alert">
      ${storageNotice(this.#controller.trouble, view.notation.lang, () => this.#controller.replaceSaved())}
      ${view.isAloud && this.#narrator.isMute ? html`<p class="problem">${withLang(view.words.word('noVoice'))}</p>` : nothing}
    </div>`;
    this.#display(picture);
    if (!visit || !picture) return html`<div class="map">${notices}${map(view)}</div>`;
    return html`<div class="unit ${visit.phase}">
      ${openUnit(view, visit, picture, this.abacus, this.#refusal)}${notices}
    </div>`;
  }

  protected override updated(): void {
    const { turn } = this.#session;
    const before = this.#focused;
    this.#focused = { turn, unit: this.unit };
    if (this.#hadFocus && turn !== before?.turn) void this.#placeFocus(before?.unit);
    this.#narrator.follow(this.#isAloud ? this.#narration : [], turn, this.notation.lang);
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
      dispatch: (action) => this.dispatch(action),
      submit: () => this.submit(),
    };
  }

  /** What the voice says: a sum while it is new, each flashed row, and the card. */
  get #narration(): string[] {
    const { notation } = this;
    const picture = this.#picture;
    if (!picture) return wordsOfToday(this.#view).map(({ text }) => forTheEar(text, notation.lang));
    const { question, task, sentences, beads } = picture;
    const aloud = (text: string): string => forTheEar(writeExpression(text, notation), notation.lang);
    const row = question?.ask === 'flash' && task?.showing && flashedRow(question, task.showing.index);
    if (row) return [aloud(row)];
    const isNewSum = question?.ask === 'sum' && task?.work?.moves.length === 0 && !task.refusal;
    const card = this.#refusal
      ? [this.#refusal]
      : sentences.map((each) => wordSentence(each, beads.length, notation));
    return [...(isNewSum ? [aloud(question.problem.text)] : []), ...card.map(({ text }) => text)];
  }

  #show({ visit }: CourseSession, turn: string): void {
    // A bad `unit` is warned of before the good one is written over it.
    this.settings.warnOfUnusable();
    this.unit = visit?.unit.id ?? '';
    if (visit) this.sceneView.lay(sceneOf(pictureOf(visit, this.frame)), this.notation, turn);
  }

  #display(picture: Picture | undefined): void {
    if (!picture) return void (this.abacus.readOnly = true);
    const { move, column, hasMoved, task } = picture;
    const highlight = move
      ? [hasMoved ? { column: move.column } : move]
      : column === undefined
        ? []
        : [{ column }];
    const options = { highlight, readOnly: !task?.work, showValue: false, hasLabels: false };
    this.sceneView.display(sceneOf(picture), options, this.notation);
  }

  #report(before: CourseSession, after: CourseSession): void {
    const { lastAnswer, visit } = after;
    const isAtEnd = !visit || visit.screen.kind === 'mastered';
    if (isAtEnd && before.visit?.screen.kind === 'task' && before.visit.screen.task.outcome)
      this.lateTaps.ignoreForNow();
    if (lastAnswer && lastAnswer !== before.lastAnswer) {
      const { unit, task, isAssisted: assisted, ms } = lastAnswer;
      const correct = task.outcome !== undefined;
      this.fire('course-answer', {
        unit: unit.id,
        problem: task.question.problem,
        correct,
        assisted,
        missed: [...task.missed],
        ms,
      });
    }
    const today = dayOf(Date.now());
    for (const unit of PATH) {
      const state = stateOf(after.progress, unit, today);
      if (state !== stateOf(before.progress, unit, today)) this.fire('course-unit', { unit: unit.id, state });
    }
  }

  /** The focus goes to wherever the answer is given, or else to the button that goes on. */
  async #placeFocus(lastUnit = ''): Promise<void> {
    const task = this.#picture?.task;
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    if (task?.work) await this.abacus.updateComplete;
    const target = task?.work
      ? this.abacus
      : (find('.keypad input') ?? find('.foot .primary') ?? find('.today > button'));
    target?.focus({ preventScroll: true });
    // A unit may be opened from far down the map.
    if (lastUnit !== this.unit)
      find('.lesson')?.scrollIntoView({ block: this.getBoundingClientRect().top < 0 ? 'start' : 'nearest' });
  }

  /** Enter does what the main button does, from the beads or the answer's box. */
  #handleKeydown(event: KeyboardEvent): void {
    const isOnAnswer = this.shadowRoot?.activeElement?.matches('suan-pan, .keypad input');
    if (event.key !== 'Enter' || event.isComposing || !(isOnAnswer || event.repeat)) return;
    event.preventDefault();
    if (!event.repeat) this.renderRoot.querySelector<HTMLElement>('.foot .primary')?.click();
  }
}

/** Beads that are there to be read have no total, or a screen reader would give the answer. */
function sceneOf({ beads, task }: Picture): Scene {
  const scene = freeScene(beads);
  return task && !task.work ? { ...scene, isFree: false, reads: 'none' } : scene;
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
