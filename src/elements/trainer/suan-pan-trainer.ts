import { html, nothing, type TemplateResult } from 'lit';
import type { DivisionMethod, MultiplicationMethod } from '../../arithmetic/options.js';
import { fingersFor } from '../../explain/card.js';
import type { Notation } from '../../explain/columns.js';
import { parseProblems, type Mistake } from '../../lists/parse-problems.js';
import { wordMistakes } from '../../locales/lists.js';
import { trainerMessages } from '../../locales/trainer.js';
import { LEVELS } from '../../problems/levels.js';
import type { Problem } from '../../problems/problem.js';
import { isPlaybackAction, stepsStarted, type Playback } from '../../sessions/playback.js';
import { openingOf } from '../../sessions/scene.js';
import { worksAlike, type SolveSettings } from '../../sessions/solve-settings.js';
import { isAtOpening } from '../../sessions/trainer/exercise.js';
import { startLevel, type Mode, type Progress } from '../../sessions/trainer/progress.js';
import { reduceTrainer, startTrainer, type TrainerAction } from '../../sessions/trainer/session.js';
import {
  playbackOfTrainer,
  sceneOfTrainer,
  type Result,
  type TrainerSession,
} from '../../sessions/trainer/state.js';
import { celebrationStyles } from '../lesson/celebration.js';
import { writeExpression } from '../lesson/heading.js';
import { LessonElement } from '../lesson/lesson-element.js';
import { listNotices } from '../lesson/notices.js';
import { timeline, type PlaybackView } from '../lesson/playback-controls.js';
import { hasLabels, type DisplayOptions } from '../lesson/scene-view.js';
import { lessonStyles } from '../lesson/styles/index.js';
import { readDivision, readFingers, readMultiplication } from '../lesson/technique.js';
import { withLang } from '../lesson/text.js';
import * as read from '../shared/readers.js';
import { setting, warn } from '../shared/settings.js';
import { actions, bar, progressRod } from './controls.js';
import { card, highlight, notices } from './feedback.js';
import { question } from './question.js';
import { ruleMap } from './rule-map.js';
import { ProgressSaver } from './saver.js';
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
export class SuanPanTrainer extends LessonElement {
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

  /** The key in `localStorage` to keep progress under. Saved progress wins over `mode` and `level` at first. */
  @setting(read.text, '') storageKey!: string;

  /** `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. */
  @setting(readMultiplication, 'kong-pan') multiplication!: MultiplicationMethod;

  /** `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. */
  @setting(readDivision, 'shang-chu') division!: DivisionMethod;

  /** How many fingers the cards use: 2 or 3. The default is 2 on a 1/4 frame, and otherwise 3. */
  @setting(readFingers, ({ frame }: SuanPanTrainer) => fingersFor(frame)) fingers!: 2 | 3;

  /** The controls to offer, of `level reset hint solution check mode rules`. Without it, all; empty, none. */
  @setting(read.someOf(TRAINER_CONTROLS), undefined) controls!: string | undefined;

  readonly #saver = new ProgressSaver(this, () => this.#adoptSaved());
  #session!: TrainerSession;
  /** The settings that the session was started from. */
  #startedFrom: readonly string[] = [];
  #mistakes: readonly Mistake[] = [];
  /** Counts sessions, so that a new one is a new turn for the abacus. */
  #starts = 0;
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
    return this.#current.exercise?.problem;
  }

  /** 10 for each right answer, 5 after a hint or a wrong check, and nothing for a solution that was shown. */
  get score(): number {
    return this.#current.progress.game.score;
  }

  /** How often each rule, by its id, has been made right or missed on the beads. It is saved with the progress. */
  get ruleStats(): Record<string, { right: number; missed: number }> {
    const entries = Object.entries(this.#current.progress.rules);
    return Object.fromEntries(entries.map(([id, { right = 0, missed = 0 } = {}]) => [id, { right, missed }]));
  }

  /** Goes back to the last tally, or in the calculator, to zero. After the last of `problems`, starts them again. */
  reset(): void {
    this.dispatch({ type: 'reset' });
  }

  /** Points out the next move and its rule, from wherever the beads are. */
  hint(): void {
    this.dispatch({ type: 'hint' });
  }

  /** Hands in what the frame shows. A wrong total is told so, and costs the same as a hint. */
  check(): void {
    this.dispatch({ type: 'check' });
  }

  /** Plays the solution from the last tally, and then moves on. The promise resolves when it stops. */
  async showSolution(): Promise<void> {
    this.dispatch({ type: 'show' });
    if (this.mode === 'exercise') await this.player.stopped();
  }

  /** @internal */
  protected override get notation(): Notation {
    return { ...super.notation, fingers: this.fingers };
  }

  /** @internal */
  protected override dispatch(action: TrainerAction): void {
    const turn = this.#session && this.#turn;
    void this.#current;
    this.#adoptSaved();
    // If new settings or another tab have changed the problem, a move or a played step was meant for the old one.
    const isStale = turn !== this.#turn && (action.type === 'move' || isPlaybackAction(action));
    if (isStale) return;
    const unreported =
      action.type === 'hint' || action.type === 'check' ? this.sceneView.unreportedMove : undefined;
    if (unreported) this.#apply(unreported);
    this.#apply(action);
  }

  protected override willUpdate(): void {
    // A bad `level` is warned of first, because catching up writes the good one.
    this.settings.warnOfUnusable();
    void this.#current;
    for (const { text } of wordMistakes(this.#mistakes, 'en')) warn(this, text);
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
      ${notices(view, listNotices(this, this.settings, this.#mistakes, notation.lang), this.#saver.trouble, () => this.#replaceSaved())}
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

  get #turn(): string {
    return `${this.#starts} ${this.#session.turn}`;
  }

  /** The session, once it has caught up with the settings. Doing that late lets them arrive in any order. */
  get #current(): TrainerSession {
    const { base, frame: type, columns, multiplication, division, seed, problems, storageKey } = this;
    const solveSettings = { base, type, columns, multiplication, division };
    const startedFrom = [base, seed, problems, `${this.decimalComma}`, storageKey];
    if (startedFrom.some((each, index) => each !== this.#startedFrom[index])) {
      this.#startedFrom = startedFrom;
      this.#start(solveSettings);
    }
    // `#apply()` writes the session's level and mode to the properties, so both are read before it is called.
    const { level, mode } = this;
    if (
      !worksAlike(solveSettings, this.#session.solveSettings) ||
      columns !== this.#session.solveSettings.columns
    )
      this.#apply({ type: 'solve-settings', solveSettings });
    if (level !== this.#session.progress.game.level) this.#apply({ type: 'level', level });
    if (mode !== this.#session.progress.mode) this.#apply({ type: 'mode', mode });
    return this.#session;
  }

  #start(solveSettings: SolveSettings): void {
    const { problems, base, seed, level, storageKey } = this;
    const parsed = problems.trim()
      ? parseProblems(problems, base, { decimalComma: this.decimalComma })
      : undefined;
    const list = parsed?.problems;
    this.#mistakes = parsed?.mistakes ?? [];
    this.#starts++;
    // An empty list has no progress, and its name would be that of the levels' game.
    const progress = this.#saver.open(list?.length === 0 ? '' : storageKey, this.#freshProgress(level, list));
    this.#show(startTrainer(progress, solveSettings, seed !== '', Date.now()));
  }

  #freshProgress(level: number, list: readonly Problem[] | undefined): Progress {
    const { base, seed, mode } = this;
    const game = startLevel({ level, base, list, seed: seed || `${Math.random()}` }, seed !== '');
    return { mode, game, left: {}, rules: {} };
  }

  #adoptSaved(): void {
    if (!this.#session) return;
    const firstLevel = read.whole(1, LEVELS.length).read(this.getAttribute('level')) ?? 1;
    const progress = this.#saver.changes(() =>
      this.#freshProgress(firstLevel, this.#session.progress.game.list),
    );
    if (progress) this.#show(reduceTrainer(this.#session, { type: 'adopt', progress }, Date.now()));
    this.requestUpdate();
  }

  #apply(action: TrainerAction): void {
    const before = this.#session;
    const after = reduceTrainer(before, action, Date.now());
    this.#show(after);
    if (after.progress !== before.progress) this.#saver.save(this.#session.progress);
    if (after.result && after.result !== before.result) this.#report(after.result, after.progress);
  }

  #show(session: TrainerSession): void {
    const { mode, game } = session.progress;
    this.#session = session;
    if (this.level !== game.level) this.level = game.level;
    if (this.mode !== mode) this.mode = mode;
    this.sceneView.lay(sceneOfTrainer(session), this.notation, this.#turn);
    this.alarm.set(session.wakeAt);
    this.requestUpdate();
    this.player.follow(playbackOfTrainer(session));
  }

  #report(
    { exercise, ms, missed, isNewLevel, endsList }: Result,
    { game: { score, level } }: Progress,
  ): void {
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

  #replaceSaved(): void {
    this.#saver.replace(this.#session.progress);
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
