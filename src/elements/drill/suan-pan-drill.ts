import { html, nothing, type TemplateResult } from 'lit';
import type { Step } from '../../arithmetic/step.js';
import type { Card } from '../../explain/card.js';
import { drillMessages } from '../../locales/drill.js';
import { wordMistakes } from '../../explain/mistakes.js';
import type { Wording } from '../../locales/translator.js';
import { placesIn } from '../../problems/decimal-text.js';
import type { Problem } from '../../problems/problem.js';
import { nextTickOf, secondsLeftIn } from '../../sessions/drill/clock.js';
import { valueOn } from '../../sessions/drill/drill-frame.js';
import { enteredIn, recordingsOnShow } from '../../sessions/drill/entered.js';
import { drillLesson, textOf, withText } from '../../sessions/drill/lesson.js';
import {
  outcomeOf,
  outcomeOfClass,
  resultAt,
  resultsOf,
  type DrillOutcome,
  type DrillResult,
} from '../../sessions/drill/outcome.js';
import { historyOf, runOf } from '../../sessions/drill/record.js';
import type { Recording } from '../../sessions/drill/recording.js';
import { phaseOf, type DrillRun, type Phase } from '../../sessions/drill/run.js';
import {
  activeOf,
  pendingSeriesId,
  planFor,
  problemOf,
  takesSign,
  type DrillAction,
  type DrillSession,
} from '../../sessions/drill/session.js';
import { isPlaybackAction } from '../../sessions/playback.js';
import { celebrationStyles } from '../lesson/celebration.js';
import { listNotices } from '../lesson/notices.js';
import { sourceOf } from '../lesson/problem-source.js';
import { randomSeed } from '../../problems/random.js';
import { SessionController } from '../lesson/session-controller.js';
import { lessonStyles } from '../lesson/styles/index.js';
import { withLang } from '../lesson/text.js';
import { Voice } from '../lesson/voice.js';
import { WakeLockController } from '../lesson/wake-lock.js';
import { warn } from '../shared/settings.js';
import { comparison } from './comparison.js';
import { actions, bar, isUntouched } from './controls.js';
import { card, notices } from './feedback.js';
import { followChange, keepInView, placeFocus } from './focus.js';
import { DrillField } from './form.js';
import { headingOf } from './heading.js';
import { handleKeys, handleMinus, ignoreDoublePresses } from './input.js';
import { readAnswer, readSignedAnswer } from '../lesson/read-answer.js';
import { keypad } from './keypad.js';
import { Presenter } from './presenter.js';
import { handleRemote, projector } from './projector.js';
import { question } from './question.js';
import { callsOf, flashesOf } from './series.js';
import { drillStyles } from './styles/drill.js';
import { keypadStyles } from './styles/keypad.js';
import { projectorStyles } from './styles/projector.js';
import { summaryStyles } from './styles/summary.js';
import { summary } from './summary.js';
import { displayOptionsOf, sceneOf, type Draft, type DrillView, type SeriesState } from './view.js';

/**
 * A set of problems to work against the clock or at leisure: column sums, flash anzan, listening and graded tests.
 *
 * @tagname suan-pan-drill
 * @fires {CustomEvent<DrillResult>} drill-answer - A problem was answered or given up: `{ problem, given, correct, ms, missed }`. `given` is decimal text, or `''` for none. `missed` has the ids of the rules that the moves got wrong. Bubbles.
 * @fires {CustomEvent<DrillOutcome>} drill-complete - The set is over: `{ heading, seed, startedAt, attempt, results, correct, total, ms, timeFactor, timedOut }`, and for a grade, `grade`, `points` and `passed`. Bubbles.
 * @slot hand-in - Stands under the score, in place of the buttons that save, copy and give someone else a turn.
 * @csspart expression - Where the problem stands or is flashed.
 * @csspart card - The marks and the tips.
 * @csspart keypad - The answer's box and its keys.
 * @csspart clock - The time left.
 * @csspart summary - The results at the end.
 * @csspart button - Each button.
 * @csspart frame - As on `<suan-pan>`, whose other parts and CSS properties also apply.
 * @cssprop --suan-pan-surface-color - Behind the lesson. By default, a warm tint of the page.
 * @cssprop --suan-pan-card-color - The card. The plain buttons are a deeper shade of it.
 * @cssprop --suan-pan-action-color - The main button, whose text is black or white to suit. By default, the colour of a counted bead.
 * @cssprop [--suan-pan-radius=1em] - The corners of the lesson. Those of the card and the buttons follow.
 */
export class SuanPanDrill extends DrillField {
  static override styles = [
    lessonStyles,
    celebrationStyles,
    drillStyles,
    keypadStyles,
    summaryStyles,
    projectorStyles,
  ];

  readonly #ownSeed = randomSeed();
  readonly #controller = new SessionController(this, drillLesson, {
    request: () => {
      const { seed, present, interval, answerBy, test: isTest, timeLimit, storageKey } = this;
      const { base, frame: type, columns, multiplication, division } = this;
      const source = sourceOf(this, this.settings);
      return {
        description: { source, seed, present, interval, answerBy, isTest, timeLimit: timeLimit || undefined },
        solveSettings: { base, type, columns, multiplication, division },
        ownSeed: this.#ownSeed,
        storageKey: this.#isClass ? '' : storageKey,
      };
    },
    show: (session, before) => this.#show(session, before),
    report: (before, after) => this.#report(before, after),
  });
  readonly #voice = new Voice(this, () => this.present === 'speak');
  readonly #presenter = new Presenter(this, this.#voice, () => this.dispatch({ type: 'shown' }));
  #draft: Draft = { typed: '' };
  #wantsFocus = false;

  constructor() {
    super();
    handleKeys(this, () => this.#submitEntered());
    handleMinus(this, () => this.#changeSign());
    handleRemote(this, () => (this.#isClass ? this.#view : undefined));
    new WakeLockController(
      this,
      () =>
        this.#presenter.isPlaying || this.#isClockRunning || (this.#isClass && this.problem !== undefined),
    );
    this.settings.adoptEarlyProperties();
  }

  /** All the problems of the set. */
  get list(): readonly Problem[] {
    return this.#session.plan.config.problems;
  }

  /** The problem on show. There is none before the start or after the end. */
  get problem(): Problem | undefined {
    return problemOf(this.#session);
  }

  /** `{ problem, given, correct, ms, missed }` for each problem that is answered or given up, in order, and at the end for all. */
  get results(): readonly DrillResult[] {
    const run = runOf(this.#session.record);
    return run && !this.#isClass ? resultsOf(run, this.list) : [];
  }

  /** The `detail` of `drill-complete` for each of this pupil's finished attempts, oldest first: the last 30, and the best. */
  get history(): readonly DrillOutcome[] {
    return this.#isClass ? [] : historyOf(this.#session.record).map((run) => this.#outcomeOf(run));
  }

  /** By a problem's index, the pupil's moves in the attempt on show, in the form that they are saved in. */
  get recordings(): Readonly<Partial<Record<number, Recording>>> {
    const run = runOf(this.#session.record);
    return run ? recordingsOnShow(run) : {};
  }

  /** Starts the set, or after its end, a new attempt. To be heard, `speak` needs this to be called from a click or a key. */
  start(): void {
    this.#controller.dispatch({ type: 'start', timeFactor: this.timeFactor, seed: randomSeed() });
  }

  /** Gives an answer: text as the pupil would type it, or by default what they have entered. One that cannot be read, or is still to be rounded, is asked for again. */
  submit(answer?: string): void {
    const { drillFrame, plan } = this.#controller.update();
    if (this.#phase !== 'asking' || this.#isClass) return;
    if (answer === undefined && drillFrame) return this.#submitBeads();
    const read = plan.hasMinus ? readSignedAnswer : readAnswer;
    const given = read(`${answer ?? this.#draft.typed}`, this.notation);
    if (typeof given === 'string') this.#give(given, 'roundFirst');
    else this.#edit({ refusal: given });
  }

  /** Leaves the problem. In a `column` test it comes round again, and otherwise it has no answer. */
  skip(): void {
    this.#controller.dispatch({ type: 'skip' });
  }

  /** Goes on from a wrong answer in practice. For a class, it starts, reveals the answer, or goes on to the next problem. */
  next(): void {
    const phase = this.#isClass ? this.#phase : 'marked';
    if (phase === 'marked') this.#controller.dispatch({ type: 'proceed' });
    else if (phase === 'ready') this.start();
    else if (this.#series === 'waiting') this.#playSeries();
    // An answer is never revealed before the last row.
    else if (!this.#series) this.#controller.dispatch({ type: 'answer', given: '' });
  }

  /** Ends the set now, keeping what has been answered. */
  finish(): void {
    this.#controller.dispatch({ type: 'finish' });
  }

  /** Puts the focus where the pupil's next key belongs: on Start, on the answer, or on the score. */
  override focus(): void {
    if (!this.isConnected) return;
    this.performUpdate();
    placeFocus(this.renderRoot, this.#view);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.#handleVisibility);
    this.reportToForm();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.#handleVisibility);
  }

  /** @internal */
  formStateRestoreCallback(state: unknown): void {
    if (typeof state === 'string' && !this.storageKey)
      this.#controller.update(withText(this.#session, state, Date.now()));
  }

  /** @internal */
  protected override formReport(): { outcome?: DrillOutcome; state: string | null } {
    const run = runOf(this.#session.record);
    return {
      outcome: run?.isOver && !this.#isClass ? this.#outcomeOf(run) : undefined,
      state: this.storageKey || this.#isClass ? null : textOf(this.#session),
    };
  }

  /** @internal */
  protected override get isFitted(): boolean {
    return super.isFitted || this.#isClass;
  }

  /** @internal */
  protected override dispatch(action: DrillAction): void {
    // A refusal was about the beads as they were.
    if (this.#draft.refusal && (action.type === 'move' || action.type === 'read'))
      this.#edit({ refusal: undefined });
    this.#controller.respond(action);
  }

  /** @internal The card has no room for fingers, so a replay does not wait for them to be read. */
  protected override cardFor(step: Step, previous: Step | undefined): Card {
    return { ...super.cardFor(step, previous), rhyme: undefined, reasons: [], strokes: [] };
  }

  protected override firstUpdated(): void {
    ignoreDoublePresses(this.renderRoot, {
      mayRepeat: () => activeOf(this.#session).config.canReturn || this.#session.comparison !== undefined,
      // The press has taken the focus to its button, where Enter would press that after all.
      onIgnored: () => placeFocus(this.renderRoot, this.#view),
    });
  }

  protected override willUpdate(): void {
    const { refusals, mistakes } = this.#session.plan;
    for (const text of [...refusals, ...wordMistakes(mistakes, 'en').map(({ text }) => text)])
      warn(this, text);
  }

  /** @internal */
  protected override renderRows(): TemplateResult {
    const view = this.#view;
    const { session, plan, phase, secondsLeft, words } = view;
    const run = runOf(session.record);
    // These are for the teacher, so they go once a pupil is at work.
    const aboutList =
      phase === 'ready' ? listNotices(this, this.settings, plan.mistakes, view.notation.lang) : [];
    const isLastMinute = phase !== 'ready' && secondsLeft !== undefined && secondsLeft < 60;
    if (session.solveSettings)
      this.sceneView.display(
        sceneOf(session, session.solveSettings),
        displayOptionsOf(view, this.showValue),
        this.notation,
      );
    else this.abacus.readOnly = true;
    const complaints = notices(
      view,
      [...this.settings.complaints, ...plan.refusals],
      aboutList,
      this.#controller.saver?.trouble,
    );
    if (this.#isClass) return projector(view, this, complaints);
    return html`
      ${bar(view)} ${question(view)} ${session.solveSettings ? this.abacus : keypad(view)} ${card(view)}
      ${actions(view)} ${complaints}
      <p class="spoken" data-say="time">${isLastMinute ? withLang(words.word('lastMinute')) : nothing}</p>
      ${session.comparison ? comparison(view, session.comparison) : phase === 'done' && run ? summary(view, this.#outcomeOf(run)) : nothing}
    `;
  }

  protected override updated(): void {
    this.reportToForm();
    keepInView(this.renderRoot);
    if (this.#wantsFocus) followChange(this.renderRoot, this.#view);
    this.#wantsFocus = false;
  }

  get #session(): DrillSession {
    return this.#controller.session;
  }

  get #isClass(): boolean {
    return this.answerBy === 'class';
  }

  get #phase(): Phase {
    return phaseOf(activeOf(this.#session).run);
  }

  get #isClockRunning(): boolean {
    return nextTickOf(this.#session, Date.now()) !== undefined;
  }

  /** The interval, with the extra time. */
  get #pace(): number {
    return Math.round(this.interval * (runOf(this.#session.record)?.timeFactor ?? this.timeFactor));
  }

  get #heading(): Wording {
    const { lang } = this.notation;
    const text = this.heading.trim();
    return text ? { text, lang } : headingOf(this.#session.plan, lang);
  }

  get #series(): SeriesState | undefined {
    const session = this.#session;
    const { present } = session.plan;
    if (present === 'column' || pendingSeriesId(session) === undefined) return undefined;
    if (!this.#presenter.isPlaying) return 'waiting';
    return present === 'speak' && !this.#presenter.silence ? 'speaking' : 'flashing';
  }

  get #view(): DrillView {
    const { notation } = this;
    const session = this.#session;
    const timeFactor = runOf(session.record)?.timeFactor ?? this.timeFactor;
    return {
      session,
      plan: session.plan,
      heading: this.#heading,
      notation,
      look: this.look,
      words: drillMessages.in(notation.lang),
      phase: this.#phase,
      draft: this.#draft,
      timeFactor,
      interval: this.#presenter.interval ?? this.#pace,
      secondsLeft: secondsLeftIn(session, timeFactor, Date.now()),
      series: this.#series,
      cue: this.#presenter.cue,
      hasHandIn: this.querySelector(':scope > [slot=hand-in]') !== null,
      hasNoVoice: this.#presenter.silence === 'no-voice',
      isSilenced: session.plan.present === 'speak' && this.#presenter.silence !== undefined,
      dispatch: (action) => {
        // Safari gives a pressed button no focus, so the drill cannot tell by that whether it is in use.
        this.#wantsFocus = !isPlaybackAction(action);
        this.dispatch(action);
      },
      edit: (draft) => {
        this.#wantsFocus = 'isHandingIn' in draft;
        this.#edit({ refusal: undefined, ...draft });
        if (draft.typed !== undefined) this.dispatch({ type: 'type', text: draft.typed });
      },
      start: () => {
        this.#wantsFocus = true;
        this.start();
      },
      submit: () => this.#submitEntered(),
      setTimeFactor: (factor) => (this.timeFactor = factor),
      setInterval: (ms) => (this.interval = Math.round(ms / timeFactor)),
      next: () => {
        this.#wantsFocus = true;
        this.next();
      },
      playSeries: (options) => {
        this.#wantsFocus = true;
        if (options) this.#presenter.silence = options.silently ? 'chosen' : undefined;
        this.#playSeries();
      },
    };
  }

  #outcomeOf(run: DrillRun): DrillOutcome {
    const plan = planFor(this.#session, run.seed);
    return (this.#isClass ? outcomeOfClass : outcomeOf)(run, plan, this.#heading.text);
  }

  readonly #handleVisibility = (): void => {
    if (this.#phase === 'asking') this.#controller.dispatch({ type: document.hidden ? 'leave' : 'return' });
  };

  #show(session: DrillSession, before?: DrillSession): void {
    if (session.turn !== before?.turn) {
      // A wrong answer stays in its box, beside the right one.
      const { typed = '' } = this.#phase === 'marked' ? this.#draft : enteredIn(activeOf(session).run);
      this.#draft = { typed };
      this.#wantsFocus ||= Boolean(this.shadowRoot?.activeElement);
    }
    if (before && this.#phase === 'done' && phaseOf(activeOf(before).run) !== 'done')
      this.lateTaps.ignoreForNow();
    // Rows play only after the pupil's own action, and not because the page or another tab has changed the problem.
    const seriesOf = (each: DrillSession): string => `${each.plan.asks} ${pendingSeriesId(each)}`;
    if (before && seriesOf(session) !== seriesOf(before)) this.#presenter.play(undefined);
    if (session.solveSettings)
      this.sceneView.lay(sceneOf(session, session.solveSettings), this.notation, session.turn);
    this.player.follow(session.drillFrame?.playback);
  }

  /** A second try at the wrong ones leaves the attempt as it is, and so fires nothing. */
  #report(before: DrillSession, after: DrillSession): void {
    if (pendingSeriesId(after) !== pendingSeriesId(before)) this.#playSeries();
    if (after.record === before.record) return;
    this.reportToForm();
    const [open, run] = [runOf(before.record), runOf(after.record)];
    if (!open || open.isOver || !run) return;
    // A listener may start the next attempt, so the outcome is taken first.
    const outcome = run.isOver && this.#outcomeOf(run);
    if (run.given[open.at] !== open.given[open.at] && !this.#isClass)
      this.fire('drill-answer', resultAt(run, after.plan.config.problems, open.at));
    if (outcome) this.fire('drill-complete', outcome);
  }

  #edit(draft: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...draft };
    this.requestUpdate();
  }

  /** For the pupil's own keys and buttons, which give no answer before the last row or from an untouched frame. */
  #submitEntered(): void {
    if (this.#controller.isStale) return this.requestUpdate();
    if (this.#series || (isUntouched(this.#session) && this.abacus.validity.valid)) return;
    this.#wantsFocus = true;
    this.submit();
  }

  #submitBeads(): void {
    const { validity, validationMessage: text } = this.abacus;
    // While typed text is refused, the beads show only its start, which is not the pupil's answer.
    if (!validity.valid)
      return this.#edit({ refusal: { text, lang: drillMessages.in(this.notation.lang).lang } });
    const move = this.sceneView.unreportedMove;
    if (move) this.dispatch(move);
    const { drillFrame } = this.#session;
    if (drillFrame) this.#give(valueOn(drillFrame), 'roundBeadsFirst');
  }

  /** A number with a place too many is neither right nor wrong yet: the pupil may round it either way. */
  #give(given: string, reminder: 'roundFirst' | 'roundBeadsFirst'): void {
    if (placesIn(given) <= (this.problem?.roundTo ?? Infinity)) this.dispatch({ type: 'answer', given });
    else this.#edit({ refusal: drillMessages.in(this.notation.lang).word(reminder) });
  }

  /** Tells whether the problem has a sign to change. */
  #changeSign(): boolean {
    const { drillFrame } = this.#session;
    if (!drillFrame || !takesSign(this.#session)) return false;
    this.dispatch({ type: 'read', as: drillFrame.readAs === 'size' ? 'positive' : 'size' });
    return true;
  }

  #playSeries(): void {
    const { notation } = this;
    const session = this.#session;
    const { plan } = session;
    const problem =
      plan.present !== 'column' && pendingSeriesId(session) !== undefined ? problemOf(session) : undefined;
    this.#presenter.play(
      problem && {
        rows: flashesOf(problem, notation).length,
        interval: this.#pace,
        calls: plan.present === 'speak' ? callsOf(problem, notation) : undefined,
      },
    );
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'drill-answer': CustomEvent<DrillResult>;
    'drill-complete': CustomEvent<DrillOutcome>;
  }
}
