import type { PropertyValues } from 'lit';
import { paletteOf } from '../../geometry/colors.js';
import { abacusMessages, type AbacusMessages } from '../../locales/abacus.js';
import { wordError } from '../../locales/errors.js';
import type { Translator } from '../../locales/translator.js';
import type { Beads } from '../../model/column.js';
import { AbacusError, catchRefusal, describe } from '../../model/error.js';
import { format } from '../../model/exact.js';
import type { Frame } from '../../model/frame.js';
import type { FrameType } from '../../model/frame-types.js';
import { applyMove, movesBetween, type MoveInput } from '../../model/move.js';
import type { NumberInput } from '../../model/parse.js';
import { MAX_COLUMNS, type Base } from '../../model/settings.js';
import { rest } from '../../sequence/rest.js';
import { isFullScreen } from '../shared/dom.js';
import { ignoreLongPress } from '../shared/gesture.js';
import { LanguageController } from '../shared/language-controller.js';
import { createPortableRoot } from '../shared/portable-root.js';
import * as read from '../shared/readers.js';
import { observe, setting, warn } from '../shared/settings.js';
import { commonStyles } from '../shared/styles.js';
import type { ListenerMethod, SuanPanChange } from './events.js';
import { nameFromPage } from './form/accessible-name.js';
import { FormElement, type FormReport } from './form/form-element.js';
import { autofocus, submitImplicitly } from './form/native-behaviour.js';
import { restoreFormState, saveFormState, UNTOUCHED } from './form/saved-state.js';
import { onBeamDoubleTap } from './input/beam-taps.js';
import { ClipboardController } from './input/clipboard-controller.js';
import type { Commands } from './input/commands.js';
import { FocusController } from './input/focus-controller.js';
import { HandleController } from './input/handle-controller.js';
import { KeyboardController } from './input/keyboard-controller.js';
import { NumberEntry } from './input/number-entry.js';
import type { BeadMove } from './input/pointer-controller.js';
import { Locks } from './state/locks.js';
import { sameState, stateShowing, validityOf, warningsOf, type Write } from './state/state.js';
import { Store } from './state/store.js';
import { frameStyles } from './styles/frame.js';
import { readoutStyles } from './styles/readouts.js';
import { sizeStyles } from './styles/size.js';
import { CrowdController } from './view/crowd-controller.js';
import { usableHighlights, type Highlight } from './view/highlight.js';
import { LegendController } from './view/legend-controller.js';
import { clack } from './view/sound.js';
import { View } from './view/view.js';
import type { Annotation, ViewState } from './view/view-state.js';

/**
 * A Chinese abacus, and a form control. Children that name no slot show only until it is defined.
 *
 * @tagname suan-pan
 * @fires {CustomEvent<SuanPanChange>} input - The user finished a gesture or key press that changed the beads or the value. `detail` is `{ value, previousValue, moves }`. Bubbles, and is composed.
 * @fires {CustomEvent<SuanPanChange>} change - Follows each `input`, with the same `detail`. Bubbles.
 * @slot legend - Stands under the columns, exactly as wide as they are, and scrolls with them.
 * @csspart frame - The wooden frame.
 * @csspart beam - The bar between the heaven and earth beads.
 * @csspart column - Each column. It also has the name of its place.
 * @csspart bead - Each bead. It also has the names `heaven` or `earth`, that of its place, and `counted` while it counts.
 * @csspart place-0 - The unit column and its beads. The tens are `place-1`, the tenths `place--1`, and so on.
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
export class SuanPan extends FormElement {
  static override styles = [commonStyles, sizeStyles, frameStyles, readoutStyles];

  static {
    observe(this.prototype, 'value', (host, value) => host.#showDefault(value));
    observe(this.prototype, 'aria-label');
    observe(this.prototype, 'aria-labelledby');
  }

  /** `decimal` or `hex`. It also takes `10`, `16` and `hexadecimal`. */
  @setting(read.base, 'decimal') base!: Base;

  /** How many columns there are, from 1 to 100. */
  @setting(read.whole(1, MAX_COLUMNS), 10) columns!: number;

  /** How many of the columns are right of the unit column. */
  @setting(({ columns }: SuanPan) => read.whole(0, columns - 1), 0) decimals!: number;

  /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
  @setting(read.frame, '2/5') frame!: FrameType;

  /** `wood`, or `flat`: no gloss, grain, shadow or brass corners, and each colour exactly as it is given. */
  @setting(read.look, 'wood') look!: read.Look;

  /** Shows the total, in the frame's base. */
  @setting(read.flag, false) showValue!: boolean;

  /** Shows each column's digit. */
  @setting(read.flag, false) showDigits!: boolean;

  /** Shows each column's place. */
  @setting(read.flag, false) showPlaces!: boolean;

  /** Makes the frame a handle that moves the abacus around the page, by pointer or arrow keys. */
  @setting(read.flag, false) movable!: boolean;

  /** Makes the beads clack. */
  @setting(read.flag, false) sound!: boolean;

  /** `contain` gives the largest size that fits the element's box, in width and height. Full screen implies it. */
  @setting(read.fit, 'none') fit!: read.Fit;

  /** Colours beads by place: green, blue and red, or a list of colours from the unit column leftward. They repeat. */
  @setting(read.placeColors, false) placeColors!: boolean | string;

  /** The only places that the user can change, such as `0 1` for the ones and the tens. Without it, all. */
  @setting(read.places, undefined) activePlaces!: string | undefined;

  /** The accessible name, where no `<label>` gives one. By default it is "Abacus" in the page's language. */
  @setting(read.text, (host: SuanPan) => host.translator.say('name')) label!: string;

  declare addEventListener: ListenerMethod<this, AddEventListenerOptions> & HTMLElement['addEventListener'];
  declare removeEventListener: ListenerMethod<this, EventListenerOptions> &
    HTMLElement['removeEventListener'];

  readonly #store = new Store(() => ({
    type: this.frame,
    base: this.base,
    columns: this.columns,
    decimals: this.decimals,
  }));

  readonly #commands: Commands = {
    frame: () => this.#store.state.frame,
    value: () => this.value,
    digits: () => this.digits,
    locks: () => this.#locks,
    translator: () => this.translator,
    act: (frame) => this.#byUser((isAllowed) => isAllowed(frame) && this.#store.act(frame)),
    undo: () => this.#entry.undoRefusal() || this.#byUser((isAllowed) => this.#store.undo(isAllowed)),
    redo: () => this.#entry.refusal || this.#byUser((isAllowed) => this.#store.redo(isAllowed)),
    submit: () => {
      const { form } = this;
      if (form) submitImplicitly(this, form);
      return form !== null;
    },
    notify: () => this.settings.notify(),
  };

  readonly #view = new View();
  readonly #crowd = new CrowdController(this);
  readonly #language = new LanguageController(this);
  readonly #entry = new NumberEntry(this.#commands);
  readonly #focus = new FocusController(this, this.#view, this.#commands, this.#entry);

  #highlight: readonly Highlight[] = [];
  #revealed = this.#highlight;
  #annotation?: Annotation;
  /** Whether the number has come from anywhere but the `value` attribute. */
  #isDirty = false;

  constructor() {
    super();
    const view = this.#view;
    new KeyboardController(this, view, this.#commands, this.#focus, this.#entry);
    new ClipboardController(this, this.#commands, this.#focus, this.#entry);
    onBeamDoubleTap(view, () => this.#handleBeamDoubleTap());
    new HandleController(this, view.frame);
    new LegendController(this, view, () => this.#isFitted);
    ignoreLongPress(view.frame, () => this.#isEditable || this.movable);
    view.well.addEventListener('bead-move', (event) => this.#handleBeadMove(event));
    // A click on a <label> arrives as a click on the host itself.
    this.addEventListener('click', (event) => event.composedPath()[0] === this && this.focus());
    this.addEventListener('fullscreenchange', () => this.requestUpdate());
    this.settings.adoptEarlyProperties();
  }

  /**
   * The number, as decimal text whatever the base. It takes a string, number or bigint, and does not reflect.
   * @attr
   * @default '0'
   */
  get value(): string {
    return this.#store.state.value;
  }

  set value(value: NumberInput) {
    this.#write({ value });
  }

  /** The value as a number, which is rounded past 2^53. */
  get valueAsNumber(): number {
    return Number(this.value);
  }

  set valueAsNumber(value: number) {
    this.value = value;
  }

  /** The `value` attribute, which a form reset goes back to. */
  get defaultValue(): string {
    return this.getAttribute('value') ?? '';
  }

  set defaultValue(value: NumberInput) {
    const text = value == null ? undefined : read.text.read(value);
    // A framework repeats its props, and that must not undo the user's work.
    if (text === undefined) this.removeAttribute('value');
    else if (text !== this.getAttribute('value')) this.setAttribute('value', text);
  }

  /** The number in the frame's base, such as `'FF'`. Empty for a fraction that never ends in hex. */
  get digits(): string {
    return format(this.#store.state.number, this.base);
  }

  set digits(digits: NumberInput) {
    this.#write({ digits });
  }

  /** The arrangement: `{ heaven, earth }` for each column, left to right. A shorter list is aligned right. */
  get beads(): Beads {
    return this.#store.state.frame.beads;
  }

  set beads(beads: Beads | null | undefined) {
    // The list is read later, when its owner may have changed it.
    const copy = Array.isArray(beads) && beads.slice(0, MAX_COLUMNS + 1).map((column) => ({ ...column }));
    this.#write({ beads: copy || (beads ?? []) });
  }

  /** Things to point out in a lesson: `{ column }` lights a column, and a move also shows its beads and direction. */
  get highlight(): readonly Highlight[] {
    return this.#highlight;
  }

  set highlight(list: readonly Highlight[] | null | undefined) {
    const isList = Array.isArray(list);
    if (!isList && list != null) warn(this, `highlight got “${describe(list)}”, but takes a list.`);
    this.#highlight = isList ? list.map((entry: Highlight) => ({ ...entry })) : [];
    this.requestUpdate();
  }

  /** @internal */
  set annotation(annotation: Annotation) {
    this.#annotation = annotation;
    this.requestUpdate();
  }

  /** @internal A new problem starts: there is nothing to undo, and the next digit starts a new number. */
  startAfresh(keepsColumn?: boolean): void {
    if (!keepsColumn) this.#focus.leaveColumnMode();
    this.#focus.typing = undefined;
    this.#byProgram(() => this.#store.forgetHistory());
  }

  /** Clears the frame, locked columns too. The user can undo it. It fires no event. */
  clear(): void {
    this.#focus.leaveColumnMode();
    this.#byProgram(() => this.#store.clear());
  }

  /** Takes back the user's last action, which may be typing that was refused. It fires no event. */
  undo(): void {
    if (this.#entry.undoRefusal()) this.settings.notify();
    else this.#byProgram(() => this.#store.undo());
  }

  /** Repeats the last action that was taken back, unless the user has typed since. It fires no event. */
  redo(): void {
    if (!this.#entry.refusal) this.#byProgram(() => this.#store.redo());
  }

  /** Makes one move, `{ column, rack, to }`. The promise resolves when the beads rest or are overtaken. */
  async move(move: MoveInput): Promise<void> {
    const frame = catchRefusal(() => applyMove(this.#store.state.frame, move));
    if (frame instanceof AbacusError) return warn(this, `move(): ${frame.message}`);
    this.#byProgram(() => this.#store.commit(stateShowing(frame)));
    // An element that has never been on the page has no first update to wait for.
    if (!this.isConnected) return;
    await this.updateComplete;
    await rest(this.#view.cells[move.column]?.column.slides ?? []);
  }

  /** Focuses the unit column, unless another has the focus. The next digit typed starts a new number. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.#focus.focus(options);
  }

  /** Takes the focus away. */
  override blur(): void {
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A dialog that is opened straight away must find something to focus.
    if (this.autofocus && !this.hasUpdated) this.performUpdate();
  }

  /** @internal */
  formResetCallback(): void {
    // Clearing first gives standard form, even where the beads already show the default.
    this.beads = [];
    this.#entry.discard();
    this.#focus.leaveColumnMode();
    this.#showDefault(this.defaultValue);
  }

  /** @internal */
  formStateRestoreCallback(state: unknown): void {
    const autocomplete = this.getAttribute('autocomplete') ?? this.form?.autocomplete;
    if (typeof state !== 'string' || this.readOnly || autocomplete === 'off') return;
    const { write, refused } = restoreFormState(state, this.#store.state.frame);
    if (write) this.#write(write);
    if (refused) this.#entry.refuse(refused);
    this.settings.notify();
  }

  /** @internal */
  protected override formReport(): FormReport {
    const { state } = this.#store;
    const { refusal, refusedText } = this.#entry;
    const flags = validityOf(state, refusal, this.required);
    const error = refusal ?? state.unreadable ?? state.misfit;
    const missing = flags.valueMissing ? this.translator.say('valueMissing') : '';
    return {
      // Even a form that skips validation must not send the 120 of a refused 1200.
      value: refusal ? '' : state.value,
      state: (this.#isDirty || refusal) && !this.readOnly ? saveFormState(state, refusedText) : UNTOUCHED,
      flags,
      message: error ? wordError(error, this.#language.tag).text : missing,
      anchor: this.#view.sliderAt(this.#focus.column),
    };
  }

  protected override createRenderRoot(): ShadowRoot {
    return createPortableRoot(this, { delegatesFocus: true });
  }

  protected override willUpdate(): void {
    this.#store.commit();
    for (const warning of warningsOf(this.#store.state)) warn(this, warning);
    for (const place of this.#locks.missing) warn(this, `active-places: the frame has no place ${place}.`);
  }

  protected override update(changes: PropertyValues): void {
    const view = this.#view;
    view.draw(this.#viewState());
    if (!this.hasUpdated) {
      // The browser then decides whether the page still wants this, as it does for a native input.
      view.sliderAt(this.#focus.column)?.toggleAttribute('autofocus', this.autofocus === true);
      this.renderRoot.append(view.element);
      if (this.autofocus) autofocus(this);
    }
    if (this.#revealed !== this.#highlight) view.reveal(this.#annotation?.inView);
    this.#revealed = this.#highlight;
    super.update(changes);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const done = await super.getUpdateComplete();
    // A column that is not yet on the page would never finish.
    if (this.isConnected) await Promise.all(this.#view.cells.map(({ column }) => column.updateComplete));
    return done;
  }

  /** @internal */
  protected get translator(): Translator<AbacusMessages> {
    return abacusMessages.in(this.#language.tag);
  }

  get #locks(): Locks {
    return new Locks(this.#store.state.frame, this.activePlaces);
  }

  /** A fieldset can disable it too. */
  get #isDisabled(): boolean {
    return this.disabled || this.matches(':disabled');
  }

  get #isEditable(): boolean {
    return !this.readOnly && !this.#isDisabled;
  }

  get #isFitted(): boolean {
    return this.fit === 'contain' || isFullScreen(this);
  }

  #viewState(): ViewState {
    const { base, look, readOnly, required, showValue, showDigits, showPlaces } = this;
    const { state } = this.#store;
    const translator = this.translator;
    const disabled = this.#isDisabled;
    const error = this.#entry.notice ?? state.misfit;
    const defaultName = translator.say('name');
    const name = nameFromPage(this) || this.label || defaultName;
    return {
      state,
      total: translator.number(this.digits, { base }),
      spokenTotal:
        translator.langOf('total') === 'en' ? this.digits : translator.number(this.digits, { base }),
      translator,
      name: {
        text: name,
        lang: name === defaultName ? translator.langOf('name') : this.#language.tag || undefined,
      },
      notice: error && wordError(error, this.#language.tag),
      highlights: usableHighlights(this.#highlight, state.frame, (message) => warn(this, message)),
      annotation: this.#annotation,
      locks: this.#locks,
      look,
      palette: paletteOf(this.placeColors),
      readOnly,
      disabled,
      required,
      movable: this.movable && !disabled,
      fitted: this.#isFitted,
      crowded: this.#crowd.isCrowded,
      showValue,
      showDigits,
      showPlaces,
      tabStop: this.#focus.column,
      focused: this.#focus.hasFocus,
      columnMode: this.#focus.isColumnMode,
      selected: this.#entry.isSelected,
    };
  }

  #write(write: Write, isDirty = true): void {
    this.#isDirty = isDirty;
    this.#store.write(write);
    this.settings.notify();
  }

  #showDefault(value: string | null): void {
    this.#write({ value }, false);
  }

  /** Carries out a command, and tells what it changed, if anything. */
  #change(command: () => unknown): SuanPanChange | undefined {
    const before = this.#store.state;
    command();
    const after = this.#store.state;
    const isChanged = !sameState(before, after);
    this.#isDirty ||= isChanged;
    this.settings.notify();
    if (!isChanged) return undefined;
    const moves = movesBetween(before.frame.beads, after.frame.beads);
    if (this.sound) clack(moves);
    return { value: after.value, previousValue: before.value, moves };
  }

  #byProgram(command: () => void): void {
    this.#entry.discard();
    this.#change(command);
  }

  /** The command gets a test of whether a frame leaves the locked columns alone. */
  #byUser(command: (isAllowed: (frame: Frame) => boolean) => unknown): void {
    const locks = this.#locks;
    // With every column locked, even a number that is too large for the beads must stay.
    if (!this.#isEditable || locks.hasAll) return;
    const detail = this.#change(() => command(({ beads }) => locks.allow(beads)));
    if (!detail) return;
    this.dispatchEvent(new CustomEvent('input', { detail, bubbles: true, composed: true }));
    this.dispatchEvent(new CustomEvent('change', { detail, bubbles: true }));
  }

  #handleBeadMove(event: CustomEvent<BeadMove>): void {
    const move = { ...event.detail, column: this.#view.columnOf(event) };
    // The page may have changed that rack since the column was last drawn.
    const frame = catchRefusal(() => applyMove(this.#store.state.frame, move));
    if (frame instanceof AbacusError) return;
    this.#entry.discard();
    this.#commands.act(frame);
  }

  #handleBeamDoubleTap(): void {
    this.#entry.discard();
    this.focus({ preventScroll: true, focusVisible: false });
    this.#focus.leaveColumnMode();
    this.#commands.act(this.#locks.cleared);
  }
}
