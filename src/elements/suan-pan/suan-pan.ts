import type { PropertyValues } from 'lit';
import { AbacusError, attempt, describe } from '../../model/error.js';
import { applyMove, movesBetween, type Move, type MoveInput } from '../../model/move.js';
import { rest } from '../../sequence/rest.js';
import type { BeadMove } from '../abacus-column/pointer-controller.js';
import { proportions } from '../abacus-column/proportions.js';
import * as read from '../shared/readers.js';
import { commonStyles } from '../shared/styles.js';
import { onDoubleTap } from './double-tap.js';
import type { FormReport } from './form-element.js';
import { frameStyles } from './frame-styles.js';
import { HandleController } from './handle-controller.js';
import { reveal, usable, type Highlight } from './highlight.js';
import { KeyboardController } from './keyboard-controller.js';
import { nameFromPage } from './name.js';
import { NumberElement } from './number-element.js';
import { readoutStyles } from './readout-styles.js';
import { clack } from './sound.js';
import { sameState, showing } from './state.js';
import { View } from './view.js';

/** The `detail` of `input` and `change`. */
export interface SuanPanChange {
  readonly value: string;
  readonly previousValue: string;
  readonly moves: readonly Move[];
}

/**
 * A Chinese abacus, and a form control.
 *
 * @tagname suan-pan
 * @fires {CustomEvent<SuanPanChange>} input - The user finished a gesture or key press that changed the beads or the value. `detail` is `{ value, previousValue, moves }`. Bubbles, and is composed.
 * @fires {CustomEvent<SuanPanChange>} change - Follows each `input`, with the same `detail`. Bubbles.
 * @slot legend - Stands under the columns, exactly as wide as they are, and scrolls with them.
 * @csspart frame - The wooden frame.
 * @csspart beam - The bar between the heaven and earth beads.
 * @csspart column - Each column.
 * @csspart bead - Each bead. It also has the names `heaven` or `earth`, and `counted` while it counts.
 * @csspart value - The total that `show-value` shows.
 * @cssprop [--suan-pan-column-width=3.5rem] - The width of a column, where there is room for it.
 * @cssprop [--suan-pan-frame-color=#5b2015] - The wood of the frame and the beam. A soroban's is near black.
 * @cssprop [--suan-pan-metal-color=#cfa54a] - The corners, and the marks on the beam.
 * @cssprop [--suan-pan-background=#f3e9d6] - What is behind the beads. It is dark under a dark `color-scheme`.
 * @cssprop [--suan-pan-rod-color=#c2a165] - The rods.
 * @cssprop [--suan-pan-bead-color=#d2934a] - A bead that does not count.
 * @cssprop [--suan-pan-counted-color=#c2341f] - A bead that counts.
 * @cssprop [--suan-pan-accent-color=#1f74d6] - The focus ring, and the moves that `highlight` points out.
 * @cssprop [--suan-pan-highlight-color=#ffd75e80] - Behind a column that `highlight` lights.
 * @cssprop [--suan-pan-duration=140ms] - How long a bead takes to slide.
 */
export class SuanPan extends NumberElement {
  static override styles = [commonStyles, proportions, frameStyles, readoutStyles];

  static {
    this.observe({ 'aria-label': null, 'aria-labelledby': null });
    this.addSettings<SuanPan>({
      showValue: read.flag,
      showDigits: read.flag,
      showPlaces: read.flag,
      movable: read.flag,
      sound: read.flag,
      label: (host) => ({ ...read.text, fallback: host.words.abacus }),
    });
  }

  /**
   * Shows the total, in the frame's base.
   * @attr show-value
   * @default false
   */
  declare showValue: boolean;

  /**
   * Shows each column's digit.
   * @attr show-digits
   * @default false
   */
  declare showDigits: boolean;

  /**
   * Shows each column's place.
   * @attr show-places
   * @default false
   */
  declare showPlaces: boolean;

  /**
   * Makes the frame a handle that moves the abacus around the page, by pointer or arrow keys.
   * @attr
   * @default false
   */
  declare movable: boolean;

  /**
   * Makes the beads clack.
   * @attr
   * @default false
   */
  declare sound: boolean;

  /**
   * The accessible name, where no `<label>` gives one. By default it is "Abacus" in the page's language.
   * @attr
   */
  declare label: string;

  readonly #view = new View();
  readonly #keyboard = new KeyboardController(this, this.#view, {
    frame: () => this.store.state.frame,
    act: (frame) => this.#byUser(() => this.store.act(frame)),
    undo: () => this.#byUser(() => this.store.undo()),
    redo: () => this.#byUser(() => this.store.redo()),
    submit: () => this.submit(),
  });

  #highlight: readonly Highlight[] = [];
  #revealed = this.#highlight;

  constructor() {
    super();
    const { frame, well, beam } = this.#view;
    new HandleController(this, frame);
    well.addEventListener('bead-move', (event) => this.#onBeadMove(event as CustomEvent<BeadMove>));
    onDoubleTap(beam, frame, () => {
      this.focus({ preventScroll: true, focusVisible: false });
      this.#byUser(() => this.store.clear());
    });
    // A click on a <label> arrives as a click on the host itself.
    this.addEventListener('click', (event) => event.composedPath()[0] === this && this.focus());
    this.adoptEarlyProperties();
  }

  /** Things to point out in a lesson: `{ column }` lights a column, and a move also shows its beads and direction. */
  get highlight(): readonly Highlight[] {
    return this.#highlight;
  }

  set highlight(list: readonly Highlight[] | null | undefined) {
    const isList = Array.isArray(list);
    if (!isList && list != null) this.warn(`highlight got “${describe(list)}”, but takes a list.`);
    this.#highlight = isList ? list.map((entry: Highlight) => ({ ...entry })) : [];
    this.requestUpdate();
  }

  /** Clears the frame, as the user can. It fires no event. */
  clear(): void {
    this.#change(() => this.store.clear());
  }

  /** Takes back the user's last action. It fires no event. */
  undo(): void {
    this.#change(() => this.store.undo());
  }

  /** Repeats the last action that was taken back. It fires no event. */
  redo(): void {
    this.#change(() => this.store.redo());
  }

  /** Makes one move, `{ column, rack, to }`. The promise resolves when the beads rest or are overtaken. */
  async move(move: MoveInput): Promise<void> {
    const frame = attempt(() => applyMove(this.store.state.frame, move));
    if (frame instanceof AbacusError) return this.warn(`move(): ${frame.message}`);
    this.#change(() => this.store.commit(showing(frame)));
    // An element that has never been on the page has no first update to wait for.
    if (!this.isConnected) return;
    await this.updateComplete;
    // Asking each bead brings its style up to date, even where the browser is skipping what is off screen.
    const beads = this.#view.cells[move.column]?.column.shadowRoot?.querySelectorAll('abacus-bead') ?? [];
    await rest(
      [...beads].flatMap((bead) => bead.getAnimations()).filter((slide) => slide instanceof CSSTransition),
    );
  }

  /** Focuses the unit column, unless another has the focus. The next digit typed starts a new number. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.#keyboard.focus(options);
  }

  /** Takes the focus away. */
  override blur(): void {
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  get #isDisabled(): boolean {
    return this.matches(':disabled');
  }

  /** Carries out a command, and tells what it changed, if anything. */
  #change(command: () => void): SuanPanChange | undefined {
    const before = this.store.state;
    command();
    this.changed();
    const after = this.store.state;
    if (sameState(before, after)) return undefined;
    const moves = movesBetween(before.frame.beads, after.frame.beads);
    if (this.sound) clack(moves);
    return { value: after.value, previousValue: before.value, moves };
  }

  #byUser(command: () => void): void {
    const detail = !this.readOnly && !this.#isDisabled && this.#change(command);
    if (!detail) return;
    this.dispatchEvent(new CustomEvent('input', { detail, bubbles: true, composed: true }));
    this.dispatchEvent(new CustomEvent('change', { detail, bubbles: true }));
  }

  #onBeadMove(event: CustomEvent<BeadMove>): void {
    const { rack, to } = event.detail;
    const move = { column: this.#view.columnOf(event), rack, to };
    this.#byUser(() => this.store.act(applyMove(this.store.state.frame, move)));
  }

  /** @internal */
  protected override report(): FormReport {
    return { ...super.report(), anchor: this.#keyboard.slider() };
  }

  protected override update(changes: PropertyValues): void {
    const { words, readOnly, digits, showValue, showDigits, showPlaces } = this;
    const { state } = this.store;
    const { frame, misfit } = state;
    const keyboard = this.#keyboard;
    const view = this.#view;
    const disabled = this.#isDisabled;
    const problem = keyboard.problem ?? misfit;
    view.draw({
      ...{ state, frame, words, digits, readOnly, disabled, showValue, showDigits, showPlaces },
      name: nameFromPage(this) || this.label || words.abacus,
      notice: problem ? words.problem(problem) : '',
      highlights: usable(this.#highlight, frame, (message) => this.warn(message)),
      movable: this.movable && !disabled,
      focused: keyboard.hasFocus,
      tabStop: keyboard.column,
    });
    if (!this.hasUpdated) this.renderRoot.append(view.element);
    if (this.#revealed !== this.#highlight) reveal(view.scroller);
    this.#revealed = this.#highlight;
    super.update(changes);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const done = await super.getUpdateComplete();
    // A column that is not yet on the page would never finish.
    if (this.isConnected) await Promise.all(this.#view.cells.map(({ column }) => column.updateComplete));
    return done;
  }
}
