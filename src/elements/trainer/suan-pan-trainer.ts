import { html, nothing, type TemplateResult } from 'lit';
import type { DivisionMethod, MultiplicationMethod } from '../../arithmetic/options.js';
import { fingersFor } from '../../explain/card.js';
import type { Notation } from '../../explain/columns.js';
import { wordMistakes } from '../../explain/mistakes.js';
import { trainerMessages } from '../../locales/trainer.js';
import { LEVELS } from '../../problems/levels.js';
import type { Problem } from '../../problems/problem.js';
import { stepsStarted, type Playback } from '../../sessions/playback.js';
import { openingOf } from '../../sessions/scene.js';
import { isAtOpening } from '../../sessions/trainer/exercise.js';
import { trainerLesson, type TrainerLesson } from '../../sessions/trainer/lesson.js';
import type { Mode } from '../../sessions/trainer/progress.js';
import type { TrainerAction } from '../../sessions/trainer/session.js';
import { playbackOfTrainer, sceneOfTrainer } from '../../sessions/trainer/state.js';
import { celebrationStyles } from '../lesson/celebration.js';
import { writeExpression } from '../lesson/heading.js';
import { SolvingElement } from '../lesson/solving-element.js';
import { listNotices } from '../lesson/notices.js';
import { timeline, type PlaybackView } from '../lesson/playback-controls.js';
import { randomSeed } from '../../problems/random.js';
import { hasLabels, type DisplayOptions } from '../lesson/scene-view.js';
import { SessionController } from '../lesson/session-controller.js';
import { lessonStyles } from '../lesson/styles/index.js';
import { readDivision, readFingers, readMultiplication } from '../lesson/technique.js';
import { withLang } from '../lesson/text.js';
import * as read from '../shared/readers.js';
import { setting, warn } from '../shared/settings.js';
import { actions, bar, progressRod } from './controls.js';
import { card, highlight, notices } from './feedback.js';
import { question } from './question.js';
import { ruleMap } from './rule-map.js';
import { trainerStyles } from './styles.js';
import { TRAINER_CONTROLS, type TrainerView } from './view.js';

/**
 * A practice app: a free calculator, and exercises that grow with the score.
 *
 * @tagname suan-pan-trainer
 * @fires {CustomEvent<{ problem: Problem, assisted: boolean, score: number, ms: number, missed: string[] }>} trainer-answer - A problem was answered, or its solution shown. `score` is the new total, `ms` the time taken, and `missed` the ids of the rules that the pupil got wrong or was shown. Bubbles.
 * @fires {CustomEvent<{ level: number }>} trainer-level - The pupil rose to a level, or picked one. Bubbles.
 * @fires {CustomEvent<{ score: number }>} trainer-complete - The last of `problems` was answered. Bubbles.
 * @csspart expression - The problem above the abacus.
 * @csspart card - The feedback and the hints.
 * @csspart rhyme - A rhyme and its pinyin, on the card.
 * @csspart button - Each button.
 * @csspart frame - As on `<suan-pan>`, whose other parts and CSS properties also apply.
 * @cssprop --suan-pan-surface-color - Behind the lesson. By default, a warm tint of the page.
 * @cssprop --suan-pan-card-color - The card. The plain buttons are a deeper shade of it.
 * @cssprop --suan-pan-action-color - The main button, whose text is black or white to suit. By default, the colour of a counted bead.
 * @cssprop [--suan-pan-radius=1em] - The corners of the lesson. Those of the card and the buttons follow.
 */
export class SuanPanTrainer extends SolvingElement {
  static override styles = [lessonStyles, celebrationStyles, trainerStyles];

  /** `calculator` or `exercise`. With `problems`, the default is `exercise`. */
  @setting(read.oneOf<Mode>(['calculator', 'exercise']), ({ problems }: SuanPanTrainer) =>
    problems ? 'exercise' : 'calculator',
  )
  mode!: Mode;

  /** From 1 to 15. The property follows the pupil. */
  @setting(read.whole(1, LEVELS.length), 1) level!: number;

  /** Any text. The same seed and level give the same problems; with none, each visit differs. */
  @setting(read.text, '') seed!: string;

  /** The page's own questions, separated by semicolons or lines: `804; 36 + 75`. */
  @setting(read.text, '') problems!: string;

  /** Says that `problems` writes 1,5 for one and a half, and 1.250 for 1250. */
  @setting(read.flag, false) decimalComma!: boolean;

  /** The key in `localStorage` to keep progress under. Saved progress wins over `mode`, and over a `level` or `seed` that has not changed. */
  @setting(read.text, '') storageKey!: string;

  /** `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. */
  @setting(readMultiplication, 'kong-pan') multiplication!: MultiplicationMethod;

  /** `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. */
  @setting(readDivision, 'shang-chu') division!: DivisionMethod;

  /** How many fingers the cards use: 2 or 3. The default is 2 on a 1/4 frame, and otherwise 3. */
  @setting(readFingers, ({ frame }: SuanPanTrainer) => fingersFor(frame)) fingers!: 2 | 3;

  /** The controls to offer, of `level reset hint solution check mode rules`. Without it, all; empty, none. */
  @setting(read.someOf(TRAINER_CONTROLS), undefined) controls!: string | undefined;

  readonly #ownSeed = randomSeed();
  readonly #controller = new SessionController(this, trainerLesson, {
    request: () => {
      const { base, frame: type, columns, multiplication, division } = this;
      const { mode, seed, problems, decimalComma, storageKey } = this;
      const level = this.settings.isGiven('level') ? this.level : undefined;
      const solveSettings = { base, type, columns, multiplication, division };
      return { solveSettings, mode, level, seed, ownSeed: this.#ownSeed, problems, decimalComma, storageKey };
    },
    show: (session) => this.#show(session),
    report: (before, after) => this.#report(before, after),
  });
  #chosenRule?: string;
  #wasOnRules = false;

  constructor() {
    super();
    // An example never stands in the way: a touch on the frame goes back to the question.
    this.abacus.addEventListener('click', () => this.#session.aside && this.dispatch({ type: 'close' }));
    this.settings.adoptEarlyProperties();
  }

  /** The problem on show: `{ text, start, answer }`. There is none once `problems` are finished. */
  get problem(): Problem | undefined {
    return this.#session.exercise?.problem;
  }

  /** 10 for each right answer, 5 after a hint or a wrong check, and nothing for a solution that was shown. */
  get score(): number {
    return this.#session.progress.game.score;
  }

  /** How often each rule, by its id, has been made right or missed on the beads. It is saved with the progress. */
  get ruleStats(): Record<string, { right: number; missed: number }> {
    const entries = Object.entries(this.#session.progress.rules);
    return Object.fromEntries(entries.map(([id, { right = 0, missed = 0 } = {}]) => [id, { right, missed }]));
  }

  /** Goes back to the last tally, or in the calculator, to zero. After the last of `problems`, starts them again. */
  reset(): void {
    this.#controller.dispatch({ type: 'reset' });
  }

  /** Points out the next move and its rule, from wherever the beads are. */
  hint(): void {
    this.#controller.update();
    this.dispatch({ type: 'hint' });
  }

  /** Hands in what the frame shows. A wrong total is told so, and costs the same as a hint. */
  check(): void {
    this.#controller.update();
    this.dispatch({ type: 'check' });
  }

  /** Plays the solution from the last tally, and then moves on. The promise resolves when it stops. */
  async showSolution(): Promise<void> {
    this.#controller.dispatch({ type: 'show' });
    if (this.mode === 'exercise') await this.player.stopped();
  }

  /** @internal */
  protected override get notation(): Notation {
    return { ...super.notation, fingers: this.fingers };
  }

  /** @internal */
  protected override dispatch(action: TrainerAction): void {
    const isAboutBeads = action.type === 'hint' || action.type === 'check';
    const unreported = isAboutBeads && !this.#controller.isStale && this.sceneView.unreportedMove;
    if (isAboutBeads) this.announcer.repeatAdvice();
    if (unreported) this.#controller.respond(unreported);
    this.#controller.respond(action);
  }

  protected override willUpdate(): void {
    for (const { text } of wordMistakes(this.#session.mistakes, 'en')) warn(this, text);
  }

  /** @internal */
  protected override renderRows(): TemplateResult {
    const { notation, controls } = this;
    const session = this.#session;
    const view: TrainerView = {
      session,
      notation,
      words: trainerMessages.in(notation.lang),
      offers: (name) => controls?.split(' ').includes(name) ?? true,
      dispatch: (action) => this.dispatch(action),
    };
    const scene = sceneOfTrainer(session);
    const playback = playbackOfTrainer(session);
    const playbackView = playback && this.#playbackView(playback);
    const isAsking = session.progress.mode === 'exercise';
    // These are for the teacher, so they go once a pupil is at work.
    const isAtStart = session.progress.game.round === 0;
    const aboutList = isAtStart ? listNotices(this, this.settings, session.mistakes, notation.lang) : [];
    const exampleLabel =
      session.aside?.kind === 'example'
        ? html`<p class="example">${withLang(view.words.word('example'))}</p>`
        : nothing;
    this.sceneView.display(
      scene,
      { ...this.#displayOptions(playback), highlight: highlight(view, scene) },
      notation,
    );
    return html`
      ${bar(view, (level) => this.#pick(level))}
      <div class="timeline">
        ${exampleLabel}${playbackView ? timeline(playbackView) : isAsking ? progressRod(view) : nothing}
      </div>
      ${question(view, scene)} ${this.abacus} ${card(view, scene)} ${actions(view, playbackView)}
      ${notices(view, aboutList, this.#controller.saver?.trouble, () => this.#controller.replaceSaved())}
      ${session.aside?.kind === 'rules' ? ruleMap(view, this.#chosenRule, (rule) => this.#chooseRule(rule)) : nothing}
    `;
  }

  protected override updated(): void {
    const isOnRules = this.#session.aside?.kind === 'rules';
    // The button that opened the map is under it now.
    if (isOnRules && !this.#wasOnRules)
      this.renderRoot.querySelector<HTMLElement>('.rule-map button')?.focus();
    if (!isOnRules) this.#chosenRule = undefined;
    this.#wasOnRules = isOnRules;
  }

  get #session(): TrainerLesson {
    return this.#controller.session;
  }

  #show(session: TrainerLesson): void {
    const { mode, game } = session.progress;
    // A bad `level` is warned of before the good one is written over it.
    this.settings.warnOfUnusable();
    if (this.level !== game.level) this.level = game.level;
    if (this.mode !== mode) this.mode = mode;
    this.sceneView.lay(sceneOfTrainer(session), this.notation, session.turn);
    this.player.follow(playbackOfTrainer(session));
  }

  #report(before: TrainerLesson, { result, exercise: onShow, progress }: TrainerLesson): void {
    if (!progress.game.problem && (before.progress.game.problem || before.exercise !== onShow))
      this.lateTaps.ignoreForNow();
    if (!result || result === before.result) return;
    const { exercise, ms, missed, isNewLevel, endsList } = result;
    const { score, level } = progress.game;
    this.fire('trainer-answer', {
      problem: exercise.problem,
      assisted: exercise.help !== 'none',
      score,
      ms,
      missed,
    });
    if (isNewLevel) this.fire('trainer-level', { level });
    if (endsList) this.fire('trainer-complete', { score });
  }

  #pick(level: number): void {
    this.dispatch({ type: 'level', level });
    this.fire('trainer-level', { level });
  }

  #chooseRule(rule: string): void {
    this.#chosenRule = rule;
    this.requestUpdate();
  }

  #displayOptions(playback: Playback | undefined): Omit<DisplayOptions, 'highlight'> {
    const { progress, exercise } = this.#session;
    const isAsking = progress.mode === 'exercise';
    const solution = playback?.solution ?? (isAsking ? exercise?.solution : undefined);
    const opening =
      isAsking && !playback && exercise && isAtOpening(exercise) ? openingOf(exercise.solution) : undefined;
    return {
      readOnly: isAsking && playback !== undefined,
      showValue: !isAsking || this.showValue,
      hasLabels: hasLabels(solution),
      bracket: opening && {
        ...opening,
        label: { text: writeExpression(opening.note, this.notation), lang: 'zxx' },
      },
    };
  }

  #playbackView(playback: Playback): PlaybackView {
    return {
      step: stepsStarted(playback),
      length: playback.steps.length,
      playing: playback.playing,
      speed: this.player.speed,
      lang: this.notation.lang,
      offers: () => true,
      dispatch: (action) => this.dispatch(action),
      setSpeed: (speed) => (this.player.speed = speed),
    };
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'trainer-answer': CustomEvent<{
      problem: Problem;
      assisted: boolean;
      score: number;
      ms: number;
      missed: string[];
    }>;
    'trainer-level': CustomEvent<{ level: number }>;
    'trainer-complete': CustomEvent<{ score: number }>;
  }
}
