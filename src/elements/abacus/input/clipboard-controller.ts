import type { ReactiveController, ReactiveElement } from 'lit';
import type { Commands } from './commands.js';
import type { FocusController } from './focus-controller.js';
import type { NumberEntry } from './number-entry.js';

const EVENTS = ['copy', 'cut', 'paste'] as const;

const MIDDLE_BUTTON = 1;

/** Copies, cuts and pastes the number while the abacus has the focus. */
export class ClipboardController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #commands: Commands;
  readonly #focus: FocusController;
  readonly #entry: NumberEntry;
  /** A slider has no text, so some browsers send these events to the body. The document hears them all. */
  #document?: Document;

  constructor(host: ReactiveElement, commands: Commands, focus: FocusController, entry: NumberEntry) {
    this.#host = host;
    this.#commands = commands;
    this.#focus = focus;
    this.#entry = entry;
    host.addController(this);
    // On Linux a middle click pastes the last selection, and on a bead nobody means that.
    for (const type of ['mouseup', 'auxclick'] as const) {
      host.addEventListener(type, (event) => event.button === MIDDLE_BUTTON && event.preventDefault());
    }
  }

  hostUpdated(): void {
    this.#listenTo(this.#focus.hasFocus ? this.#host.ownerDocument : undefined);
  }

  hostDisconnected(): void {
    this.#listenTo(undefined);
  }

  #listenTo(document: Document | undefined): void {
    if (document === this.#document) return;
    for (const type of EVENTS) {
      this.#document?.removeEventListener(type, this.#handleEvent);
      document?.addEventListener(type, this.#handleEvent);
    }
    this.#document = document;
  }

  readonly #handleEvent = (event: ClipboardEvent): void => {
    const { type, clipboardData, defaultPrevented } = event;
    if (!clipboardData || defaultPrevented || !this.#focus.hasFocus) return;
    event.preventDefault();
    if (type !== 'paste') clipboardData.setData('text/plain', this.#entry.text);
    if (type === 'copy') return;

    this.#focus.leaveColumnMode();
    if (type === 'cut') {
      this.#entry.selectAll();
      this.#entry.backspace();
    } else {
      // A cell copied from a spreadsheet ends with a line break.
      const text = clipboardData.getData('text/plain').trim();
      if (text) this.#entry.insert(text);
    }
    this.#commands.notify();
  };
}
