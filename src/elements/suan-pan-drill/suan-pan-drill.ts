import { html, nothing, type TemplateResult } from 'lit';
import type { Step } from '../../arithmetic/step.js';
import type { Card } from '../../explain/card.js';
import { valueOn } from '../../exercises/drill/bench.js';
import { nextTickOf, secondsLeftIn } from '../../exercises/drill/clock.js';
import { resultAt, resultsOf, type DrillOutcome, type DrillResult } from '../../exercises/drill/outcome.js';
import { phaseOf, type Phase } from '../../exercises/drill/run.js';
import {
  activeOf,
  problemOf,
  seriesOf,
  type DrillAction,
  type DrillSession,
} from '../../exercises/drill/session.js';
import type { Problem } from '../../exercises/problem.js';
import type { Desk } from '../../exercises/sessions/desk.js';
import { drillMessages } from '../../locales/drill.js';
import { wordMistakes } from '../../locales/lists.js';
import { celebrationStyles } from '../lesson/celebration.js';
import { listNotices } from '../lesson/list-notices.js';
import { marked } from '../lesson/marked.js';
import { sourceOf } from '../lesson/problem-source.js';
import { lessonStyles } from '../lesson/styles.js';
import { warn } from '../shared/warn.js';
import { actions, isUntouched } from './actions.js';
import { bar } from './bar.js';
import { ignoreDoublePresses } from './double-press.js';
import { DrillSettings } from './drill-settings.js';
import { readAnswer } from './entry.js';
import { card } from './feedback.js';
import { followChange, placeFocus } from './focus.js';
import { FormField } from './form.js';
import { dressingOf, sceneOf } from './frame.js';
import { keypad } from './keypad.js';
import { keypadStyles } from './keypad-styles.js';
import { handleKeys } from './keys.js';
import { notices } from './notices.js';
import { COPYING_REFUSAL } from './plan.js';
import { Presenter } from './presenter.js';
import { question } from './question.js';
import { keepInView } from './scrolling.js';
import { callsOf, flashesOf } from './series.js';
import { Sitting } from './sitting.js';
import { drillStyles } from './styles.js';
import { summary } from './summary.js';
import { summaryStyles } from './summary-styles.js';
import type { Draft, DrillView, SeriesState } from './view.js';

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
 */
export class SuanPanDrill extends DrillSettings {
  static override styles = [lessonStyles, celebrationStyles, drillStyles, keypadStyles, summaryStyles];

  /** @internal */
  static formAssociated = true;

  readonly #field = new FormField(this);
  readonly #sitting = new Sitting(this, () => this.#catchUp());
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
    return this.#catchUp().terms.problems;
  }

  /** The problem on show. There is none before the start or after the end. */
  get problem(): Problem | undefined {
    return problemOf(this.#catchUp());
  }

  /** `{ problem, given, correct, ms }` for each problem that is answered or given up, in order, and at the end for all. */
  get results(): readonly DrillResult[] {
    const { run, terms } = this.#catchUp();
    return run ? resultsOf(run, terms.problems) : [];
  }

  /** Starts the set, or after its end, a new one. To be heard, `speak` needs this to be called from a click or a key. */
  start(): void {
    this.dispatch({ type: 'start', timeFactor: this.timeFactor });
  }

  /** Gives an answer: text as the pupil would type it, or by default what they have entered. One that cannot be read is asked for again. */
  submit(answer?: string): void {
    const { bench } = this.#catchUp();
    if (this.#phase !== 'asking') return;
    if (answer === undefined && bench) return this.#submitBeads();
    const given = readAnswer(`${answer ?? this.#draft.typed}`, this.context);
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
    this.#sitting.apply(action);
    const after = this.#sitting.session;
    this.#show(after);
    if (seriesOf(after) !== seriesOf(before)) this.#playSeries();
    this.#report(before, after);
  }

  /** @internal The card has no room for fingers, so a replay does not wait for them to be read. */
  protected override cardFor(step: Step, previous: Step | undefined): Card {
    return { ...super.cardFor(step, previous), rhyme: undefined, reasons: [], strokes: [] };
  }

  protected override firstUpdated(): void {
    ignoreDoublePresses(this.renderRoot, {
      canReturn: () => activeOf(this.#sitting.session).terms.canReturn,
      // The press has taken the focus to its button, where Enter would press that after all.
      onIgnored: () => placeFocus(this.renderRoot, this.#view),
    });
  }

  protected override willUpdate(): void {
    this.#catchUp();
    const mistakes = wordMistakes(this.#sitting.plan.mistakes, 'en').map(({ text }) => text);
    for (const text of [...this.#refusals, ...mistakes]) warn(this, text);
  }

  /** @internal */
  protected override renderRows(): TemplateResult {
    const view = this.#view;
    const { session, phase, secondsLeft, words } = view;
    const aboutList = listNotices(this, this.settings, view.plan.mistakes, view.context.lang);
    const isLastMinute = phase !== 'ready' && secondsLeft !== undefined && secondsLeft < 60;
    if (session.desk)
      this.stage.dress(sceneOf(session, session.desk), dressingOf(view, this.showValue), this.context);
    else this.abacus.readOnly = true;
    return html`
      ${bar(view)} ${question(view)} ${session.desk ? this.abacus : keypad(view)} ${card(view)}
      ${actions(view)}
      ${notices(view, [...this.settings.complaints, ...this.#refusals], aboutList, this.#sitting.saver.trouble)}
      <p class="spoken" role="alert">${isLastMinute ? marked(words.word('lastMinute')) : nothing}</p>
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
    return phaseOf(activeOf(this.#sitting.session).run);
  }

  get #timeFactor(): number {
    return this.#sitting.session.run?.timeFactor ?? this.timeFactor;
  }

  get #refusals(): string[] {
    const { refusals, answerBy } = this.#sitting.plan;
    return [...refusals, ...(answerBy === 'beads' && this.answerBy === 'keypad' ? [COPYING_REFUSAL] : [])];
  }

  get #series(): SeriesState | undefined {
    const { plan, session } = this.#sitting;
    if (plan.present === 'column' || seriesOf(session) === undefined) return undefined;
    if (!this.#presenter.isPlaying) return 'waiting';
    return plan.present === 'speak' && !this.#presenter.silence ? 'speaking' : 'flashing';
  }

  get #view(): DrillView {
    const { context } = this;
    const { session, plan, isRandom } = this.#sitting;
    return {
      session,
      plan,
      context,
      words: drillMessages.in(context.lang),
      phase: this.#phase,
      draft: this.#draft,
      timeFactor: this.#timeFactor,
      interval: Math.round(this.interval * this.#timeFactor),
      secondsLeft: secondsLeftIn(session, this.#timeFactor, Date.now()),
      series: this.#series,
      cue: this.#presenter.cue,
      hasNoVoice: this.#presenter.silence === 'no-voice',
      canStartAgain: !session.terms.isTest || isRandom,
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
    const sitting = this.#sitting;
    const before = this.#shown;
    const source = sourceOf(this, this.settings);
    sitting.follow({ source, seed, present, isTest, timeLimit: timeLimit || undefined }, storageKey);
    sitting.refresh();
    sitting.useDesk(this.#desk);
    const { session } = sitting;
    if (session === before) return session;
    // This change came from the page or another tab, so the rows do not play until the pupil asks.
    if (before && (seriesOf(session) !== seriesOf(before) || session.terms !== before.terms))
      this.#presenter.play(undefined);
    this.#show(session);
    return session;
  }

  get #desk(): Desk | undefined {
    const { plan } = this.#sitting;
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
    if (session.desk) this.stage.lay(sceneOf(session, session.desk), this.context, session.turn);
    this.alarm.set(nextTickOf(session, Date.now()));
    this.requestUpdate();
    this.player.follow(session.bench?.playback);
  }

  #edit(draft: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...draft };
    this.requestUpdate();
  }

  /** For the pupil's own keys and buttons, which give no answer before the last row or from an untouched frame. */
  #submitEntered(): void {
    if (this.#series || (isUntouched(this.#sitting) && this.abacus.validity.valid)) return;
    this.#wantsFocus = true;
    this.submit();
  }

  #submitBeads(): void {
    const { validity, validationMessage: text } = this.abacus;
    // While typed text is refused, the beads show only its start, which is not the pupil's answer.
    if (!validity.valid)
      return this.#edit({ refusal: { text, lang: drillMessages.in(this.context.lang).lang } });
    const move = this.stage.unreportedMove;
    if (move) this.dispatch(move);
    const { bench } = this.#sitting.session;
    if (bench) this.dispatch({ type: 'answer', given: valueOn(bench) });
  }

  #playSeries(): void {
    const { context } = this;
    const { plan, session } = this.#sitting;
    const problem =
      plan.present !== 'column' && seriesOf(session) !== undefined ? problemOf(session) : undefined;
    this.#presenter.play(
      problem && {
        rows: flashesOf(problem, context).length,
        interval: this.#view.interval,
        calls: plan.present === 'speak' ? callsOf(problem, context) : undefined,
      },
    );
  }

  /** A second try at the wrong ones leaves the run as it is, and so fires nothing. */
  #report({ run: before }: DrillSession, { run, terms }: DrillSession): void {
    if (run === before || !run) return;
    this.#reportToForm();
    if (!before || before.isOver) return;
    // A listener may start the next set, so the outcome is taken first.
    const outcome = this.#sitting.outcome;
    if (run.given[before.at] !== before.given[before.at])
      this.fire('drill-answer', resultAt(run, terms.problems, before.at));
    if (outcome) this.fire('drill-complete', outcome);
  }

  #reportToForm(): void {
    this.#field.report(this.#sitting.outcome, this.context.lang);
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'drill-answer': CustomEvent<DrillResult>;
    'drill-complete': CustomEvent<DrillOutcome>;
  }
}
