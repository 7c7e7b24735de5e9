import { html, nothing, type TemplateResult } from 'lit';
import type { Step } from '../../arithmetic/step.js';
import type { Card } from '../../explain/card.js';
import { drillMessages } from '../../locales/drill.js';
import { wordMistakes } from '../../locales/lists.js';
import type { Problem } from '../../problems/problem.js';
import { nextTickOf, secondsLeftIn } from '../../sessions/drill/clock.js';
import { valueOn } from '../../sessions/drill/drill-frame.js';
import { resultAt, resultsOf, type DrillOutcome, type DrillResult } from '../../sessions/drill/outcome.js';
import { phaseOf, type Phase } from '../../sessions/drill/run.js';
import {
  activeOf,
  pendingSeriesId,
  problemOf,
  type DrillAction,
  type DrillSession,
} from '../../sessions/drill/session.js';
import type { SolveSettings } from '../../sessions/solve-settings.js';
import { celebrationStyles } from '../lesson/celebration.js';
import { listNotices } from '../lesson/notices.js';
import { sourceOf } from '../lesson/problem-source.js';
import { lessonStyles } from '../lesson/styles/index.js';
import { withLang } from '../lesson/text.js';
import { warn } from '../shared/settings.js';
import { actions, bar, isUntouched } from './controls.js';
import { DrillSettings } from './drill-settings.js';
import { card, notices } from './feedback.js';
import { followChange, keepInView, placeFocus } from './focus.js';
import { FormField } from './form.js';
import { handleKeys, ignoreDoublePresses } from './input.js';
import { keypad, readAnswer } from './keypad.js';
import { COPYING_REFUSAL } from './plan.js';
import { Presenter } from './presenter.js';
import { question } from './question.js';
import { callsOf, flashesOf } from './series.js';
import { SessionController } from './session-controller.js';
import { drillStyles } from './styles/drill.js';
import { keypadStyles } from './styles/keypad.js';
import { summaryStyles } from './styles/summary.js';
import { summary } from './summary.js';
import { displayOptionsOf, sceneOf, type Draft, type DrillView, type SeriesState } from './view.js';

/**
 * A set of problems to work against the clock or at leisure: column sums, flash anzan, listening and graded tests.
 *
 * @tagname suan-pan-drill
 * @fires {CustomEvent<DrillResult>} drill-answer - A problem was answered or given up: `{ problem, given, correct, ms }`. `given` is decimal text, or `''` for none. Bubbles.
 * @fires {CustomEvent<DrillOutcome>} drill-complete - The set is over: `{ results, correct, total, ms, timeFactor, passed }`, with `passed` only for a grade. Bubbles.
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
export class SuanPanDrill extends DrillSettings {
  static override styles = [lessonStyles, celebrationStyles, drillStyles, keypadStyles, summaryStyles];

  /** @internal */
  static formAssociated = true;

  readonly #field = new FormField(this);
  readonly #controller = new SessionController(this, () => this.#catchUp());
  readonly #presenter = new Presenter(this, () => this.dispatch({ type: 'shown' }));
  /** The session that is on show. */
  #shown?: DrillSession;
  #draft: Draft = { typed: '' };
  #wantsFocus = false;

  constructor() {
    super();
    handleKeys(this, () => this.#submitEntered());
    this.settings.adoptEarlyProperties();
  }

  /** All the problems of the set. */
  get list(): readonly Problem[] {
    return this.#catchUp().config.problems;
  }

  /** The problem on show. There is none before the start or after the end. */
  get problem(): Problem | undefined {
    return problemOf(this.#catchUp());
  }

  /** `{ problem, given, correct, ms }` for each problem that is answered or given up, in order, and at the end for all. */
  get results(): readonly DrillResult[] {
    const { run, config } = this.#catchUp();
    return run ? resultsOf(run, config.problems) : [];
  }

  /** Starts the set, or after its end, a new one. To be heard, `speak` needs this to be called from a click or a key. */
  start(): void {
    this.dispatch({ type: 'start', timeFactor: this.timeFactor });
  }

  /** Gives an answer: text as the pupil would type it, or by default what they have entered. One that cannot be read is asked for again. */
  submit(answer?: string): void {
    const { drillFrame } = this.#catchUp();
    if (this.#phase !== 'asking') return;
    if (answer === undefined && drillFrame) return this.#submitBeads();
    const given = readAnswer(`${answer ?? this.#draft.typed}`, this.notation);
    if (typeof given === 'string') this.dispatch({ type: 'answer', given });
    else this.#edit({ refusal: given });
  }

  /** Leaves the problem. In a `column` test it comes round again, and otherwise it has no answer. */
  skip(): void {
    this.dispatch({ type: 'skip' });
  }

  /** Goes on from a wrong answer in practice. */
  next(): void {
    this.dispatch({ type: 'proceed' });
  }

  /** Ends the set now, keeping what has been answered. */
  finish(): void {
    this.dispatch({ type: 'finish' });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#catchUp();
    this.#reportToForm();
  }

  /** @internal */
  protected override dispatch(action: DrillAction): void {
    const { turn } = this.#shown ?? {};
    const before = this.#catchUp();
    // Another tab has gone on, and this was meant for the problem before.
    if (before.turn !== turn && action.type !== 'start' && action.type !== 'finish') return;
    this.#controller.apply(action);
    const after = this.#controller.session;
    this.#show(after);
    if (pendingSeriesId(after) !== pendingSeriesId(before)) this.#playSeries();
    this.#report(before, after);
  }

  /** @internal The card has no room for fingers, so a replay does not wait for them to be read. */
  protected override cardFor(step: Step, previous: Step | undefined): Card {
    return { ...super.cardFor(step, previous), rhyme: undefined, reasons: [], strokes: [] };
  }

  protected override firstUpdated(): void {
    ignoreDoublePresses(this.renderRoot, {
      canReturn: () => activeOf(this.#controller.session).config.canReturn,
      // The press has taken the focus to its button, where Enter would press that after all.
      onIgnored: () => placeFocus(this.renderRoot, this.#view),
    });
  }

  protected override willUpdate(): void {
    this.#catchUp();
    const mistakes = wordMistakes(this.#controller.plan.mistakes, 'en').map(({ text }) => text);
    for (const text of [...this.#refusals, ...mistakes]) warn(this, text);
  }

  /** @internal */
  protected override renderRows(): TemplateResult {
    const view = this.#view;
    const { session, phase, secondsLeft, words } = view;
    const aboutList = listNotices(this, this.settings, view.plan.mistakes, view.notation.lang);
    const isLastMinute = phase !== 'ready' && secondsLeft !== undefined && secondsLeft < 60;
    if (session.solveSettings)
      this.sceneView.display(
        sceneOf(session, session.solveSettings),
        displayOptionsOf(view, this.showValue),
        this.notation,
      );
    else this.abacus.readOnly = true;
    return html`
      ${bar(view)} ${question(view)} ${session.solveSettings ? this.abacus : keypad(view)} ${card(view)}
      ${actions(view)}
      ${notices(view, [...this.settings.complaints, ...this.#refusals], aboutList, this.#controller.saver.trouble)}
      <p class="spoken" role="alert">${isLastMinute ? withLang(words.word('lastMinute')) : nothing}</p>
      ${phase === 'done' && session.run ? summary(view, session.run) : nothing}
    `;
  }

  protected override updated(): void {
    this.#reportToForm();
    keepInView(this.renderRoot);
    if (this.#wantsFocus) followChange(this.renderRoot, this.#view);
    this.#wantsFocus = false;
  }

  get #phase(): Phase {
    return phaseOf(activeOf(this.#controller.session).run);
  }

  get #timeFactor(): number {
    return this.#controller.session.run?.timeFactor ?? this.timeFactor;
  }

  get #refusals(): string[] {
    const { refusals, answerBy } = this.#controller.plan;
    return [...refusals, ...(answerBy === 'beads' && this.answerBy === 'keypad' ? [COPYING_REFUSAL] : [])];
  }

  get #series(): SeriesState | undefined {
    const { plan, session } = this.#controller;
    if (plan.present === 'column' || pendingSeriesId(session) === undefined) return undefined;
    if (!this.#presenter.isPlaying) return 'waiting';
    return plan.present === 'speak' && !this.#presenter.silence ? 'speaking' : 'flashing';
  }

  get #view(): DrillView {
    const { notation } = this;
    const { session, plan, isRandom } = this.#controller;
    return {
      session,
      plan,
      notation,
      look: this.look,
      words: drillMessages.in(notation.lang),
      phase: this.#phase,
      draft: this.#draft,
      timeFactor: this.#timeFactor,
      interval: Math.round(this.interval * this.#timeFactor),
      secondsLeft: secondsLeftIn(session, this.#timeFactor, Date.now()),
      series: this.#series,
      cue: this.#presenter.cue,
      hasNoVoice: this.#presenter.silence === 'no-voice',
      canStartAgain: !session.config.isTest || isRandom,
      dispatch: (action) => {
        // Safari gives a pressed button no focus, so the drill cannot tell by that whether it is in use.
        this.#wantsFocus = action.type !== 'play' && action.type !== 'pause';
        this.dispatch(action);
      },
      edit: (draft) => {
        this.#wantsFocus = 'isHandingIn' in draft;
        this.#edit({ refusal: undefined, ...draft });
      },
      start: () => {
        this.#wantsFocus = true;
        this.start();
      },
      submit: () => this.#submitEntered(),
      setTimeFactor: (factor) => (this.timeFactor = factor),
      playSeries: (options) => {
        this.#wantsFocus = true;
        if (options?.silently) this.#presenter.silence = 'chosen';
        this.#playSeries();
      },
    };
  }

  /** The session, once it has caught up with the settings and storage. Doing that late lets them arrive in any order. */
  #catchUp(): DrillSession {
    const { seed, present, test: isTest, timeLimit, storageKey } = this;
    const controller = this.#controller;
    const before = this.#shown;
    const source = sourceOf(this, this.settings);
    controller.follow({ source, seed, present, isTest, timeLimit: timeLimit || undefined }, storageKey);
    controller.refresh();
    controller.useSolveSettings(this.#solveSettings);
    const { session } = controller;
    if (session === before) return session;
    // This change came from the page or another tab, so the rows do not play until the pupil asks.
    if (before && (pendingSeriesId(session) !== pendingSeriesId(before) || session.config !== before.config))
      this.#presenter.play(undefined);
    this.#show(session);
    return session;
  }

  get #solveSettings(): SolveSettings | undefined {
    const { plan } = this.#controller;
    if ((plan.answerBy ?? this.answerBy) === 'keypad') return undefined;
    const { base, frame: type, multiplication, division } = this;
    const columns = Math.max(this.columns, plan.answerFrame.beads.length);
    return { base, type, columns, multiplication, division };
  }

  #show(session: DrillSession): void {
    if (session.turn !== this.#shown?.turn) {
      // A wrong answer stays in its box, beside the right one.
      this.#draft = { typed: this.#phase === 'marked' ? this.#draft.typed : '' };
      this.#wantsFocus ||= Boolean(this.shadowRoot?.activeElement);
    }
    this.#shown = session;
    if (session.solveSettings)
      this.sceneView.lay(sceneOf(session, session.solveSettings), this.notation, session.turn);
    this.alarm.set(nextTickOf(session, Date.now()));
    this.requestUpdate();
    this.player.follow(session.drillFrame?.playback);
  }

  #edit(draft: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...draft };
    this.requestUpdate();
  }

  /** For the pupil's own keys and buttons, which give no answer before the last row or from an untouched frame. */
  #submitEntered(): void {
    if (this.#series || (isUntouched(this.#controller) && this.abacus.validity.valid)) return;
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
    const { drillFrame } = this.#controller.session;
    if (drillFrame) this.dispatch({ type: 'answer', given: valueOn(drillFrame) });
  }

  #playSeries(): void {
    const { notation } = this;
    const { plan, session } = this.#controller;
    const problem =
      plan.present !== 'column' && pendingSeriesId(session) !== undefined ? problemOf(session) : undefined;
    this.#presenter.play(
      problem && {
        rows: flashesOf(problem, notation).length,
        interval: this.#view.interval,
        calls: plan.present === 'speak' ? callsOf(problem, notation) : undefined,
      },
    );
  }

  /** A second try at the wrong ones leaves the run as it is, and so fires nothing. */
  #report({ run: before }: DrillSession, { run, config }: DrillSession): void {
    if (run === before || !run) return;
    this.#reportToForm();
    if (!before || before.isOver) return;
    // A listener may start the next set, so the outcome is taken first.
    const outcome = this.#controller.outcome;
    if (run.given[before.at] !== before.given[before.at])
      this.fire('drill-answer', resultAt(run, config.problems, before.at));
    if (outcome) this.fire('drill-complete', outcome);
  }

  #reportToForm(): void {
    this.#field.report(this.#controller.outcome, this.notation.lang);
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'drill-answer': CustomEvent<DrillResult>;
    'drill-complete': CustomEvent<DrillOutcome>;
  }
}
