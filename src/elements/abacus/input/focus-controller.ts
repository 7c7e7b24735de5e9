import type { ReactiveController, ReactiveElement } from 'lit';
import type { View } from '../view/view.js';
import type { Commands } from './commands.js';
import type { NumberEntry } from './number-entry.js';

/** Gives the sliders one tab stop between them, and knows which column the keys work on. */
export class FocusController implements ReactiveController {
  /** Whether an arrow key has chosen a column, so that digits go there and not into a whole number. */
  isColumnMode = false;
  /** Whether digits are being typed column by column, and whether the last column has had its own. */
  typing?: 'under-way' | 'past-end';

  readonly #host: ReactiveElement;
  readonly #view: View;
  readonly #commands: Commands;
  readonly #entry: NumberEntry;
  #focused?: number;

  constructor(host: ReactiveElement, view: View, commands: Commands, entry: NumberEntry) {
    this.#host = host;
    this.#view = view;
    this.#commands = commands;
    this.#entry = entry;
    host.addController(this);

    const { scroller, frame, well } = view;
    well.addEventListener('focusin', (event) => this.#handleFocus(view.columnOf(event)));
    well.addEventListener('focusout', ({ relatedTarget }) => {
      if (!well.contains(relatedTarget as Node | null)) this.#handleFocus(undefined);
    });
    // A dialog, or a click on the wood, hands the focus to the first element that can take it.
    scroller.addEventListener('focus', () => this.focus({ preventScroll: true }));
    // A touched column takes the keys that follow, and the mouse must not then take the focus away.
    well.addEventListener('pointerdown', (event) =>
      view.sliderAt(view.columnOf(event))?.focus({ preventScroll: true, focusVisible: false }),
    );
    // On the well, a mouse listener would draw touches away from the frame.
    frame.addEventListener('mousedown', (event) => this.hasFocus && event.preventDefault());
  }

  /** The column that has the tab stop. */
  get column(): number {
    return Math.min(this.#focused ?? this.#commands.locks().home, this.#commands.frame().beads.length - 1);
  }

  get hasFocus(): boolean {
    return this.#focused !== undefined;
  }

  focus(options?: FocusOptions): void {
    this.#entry.close();
    this.typing = undefined;
    this.#view.sliderAt(this.column)?.focus(options);
  }

  choose(index: number): void {
    this.isColumnMode = true;
    this.typing = undefined;
    this.#entry.close();
    this.#view.sliderAt(index)?.focus();
  }

  leaveColumnMode(): void {
    if (this.isColumnMode) this.#view.sliderAt(this.#commands.locks().home)?.focus({ preventScroll: true });
    this.isColumnMode = false;
  }

  /** Not every browser tells an element that loses focus by being removed. */
  hostDisconnected(): void {
    this.#handleFocus(undefined);
  }

  /** Focus came to a column or, with none, left the abacus. */
  #handleFocus(index: number | undefined): void {
    this.#focused = index;
    this.typing = undefined;
    this.isColumnMode &&= this.hasFocus;
    this.#entry.close();
    this.#host.requestUpdate();
  }
}
