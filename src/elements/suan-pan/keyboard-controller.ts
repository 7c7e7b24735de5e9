import type { ReactiveController, ReactiveElement } from 'lit';
import { columnWorth, EMPTY, sameBeads, type Beads, type Column } from '../../model/column.js';
import { AbacusError } from '../../model/error.js';
import { unitColumn, withBeads, withColumn, type Frame } from '../../model/frame.js';
import { toAscii } from '../../model/parse.js';
import { RADIX } from '../../model/settings.js';
import { readDigits } from '../../model/value.js';
import { entered, pressed, setTo, typed } from './keys.js';
import type { View } from './view.js';

/** What the keyboard works. Each command is the user's own, and fires events. */
interface Commands {
  frame(): Frame;
  act(frame: Frame): void;
  undo(): void;
  redo(): void;
  submit(): void;
}

/** A number being typed, and the beads as it left them. */
interface Entry {
  readonly text: string;
  readonly beads: Beads;
  readonly problem?: AbacusError;
}

/** Gives the sliders one tab stop between them, and turns keys into commands. */
export class KeyboardController implements ReactiveController {
  readonly #view: View;
  readonly #commands: Commands;
  #focused?: number;
  /** Whether an arrow key has chosen a column, so that digits go there. */
  #chosen = false;
  #entry?: Entry;

  constructor(host: ReactiveElement, view: View, commands: Commands) {
    this.#view = view;
    this.#commands = commands;
    host.addController(this);
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type], column: number) => unknown,
    ): void =>
      view.well.addEventListener(type, (event) => {
        listener(event, view.columnOf(event));
        host.requestUpdate();
      });
    on('focusin', (_, column) => this.#focus(column));
    on('focusout', ({ relatedTarget }) => view.well.contains(relatedTarget as Node | null) || this.#focus());
    on('keydown', (event) => !event.defaultPrevented && this.#obey(event) && event.preventDefault());
    on('input', (event, column) => this.#slide(event, column));
    // A touched column takes the keys that follow, and the mouse must not then take the focus away.
    on('pointerdown', (_, column) =>
      this.slider(column)?.focus({ preventScroll: true, focusVisible: false }),
    );
    // On the well, a mouse listener would draw touches away from the frame.
    view.frame.addEventListener('mousedown', (event) => this.hasFocus && event.preventDefault());
  }

  /** The column that has the tab stop. */
  get column(): number {
    const frame = this.#commands.frame();
    return Math.min(this.#focused ?? unitColumn(frame), frame.beads.length - 1);
  }

  get hasFocus(): boolean {
    return this.#focused !== undefined;
  }

  /** Why the beads do not show what has been typed. */
  get problem(): AbacusError | undefined {
    return this.#typing?.problem;
  }

  /** The number being typed. Any other change to the beads ends it. */
  get #typing(): Entry | undefined {
    const entry = this.#entry;
    return entry && sameBeads(entry.beads, this.#commands.frame().beads) ? entry : undefined;
  }

  slider(index = this.column): HTMLInputElement | undefined {
    const slider = this.#view.cells[index]?.slider;
    return slider?.parentNode ? slider : undefined;
  }

  focus(options?: FocusOptions): void {
    this.#entry = undefined;
    this.slider()?.focus(options);
  }

  /** Not every browser tells an element that loses focus by being removed. */
  hostDisconnected(): void {
    this.#focus();
  }

  /** Focus came to a column or, with none, left the abacus. */
  #focus(index?: number): void {
    this.#focused = index;
    this.#chosen &&= index !== undefined;
    this.#entry = undefined;
  }

  /** A screen reader stepped a slider. The page hears the abacus's own event instead. */
  #slide(event: Event, index: number): void {
    event.stopPropagation();
    const { beads, type } = this.#commands.frame();
    const amount = (event.target as HTMLInputElement).valueAsNumber;
    this.#set(index, setTo(beads[index] ?? EMPTY, amount, type));
  }

  #obey({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (altKey) return false;
    const commands = this.#commands;
    const frame = commands.frame();
    const index = this.column;
    const character = code === 'NumpadDecimal' && key === ',' ? '.' : toAscii(key);
    const goal = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: frame.beads.length - 1 }[key];
    const edited = pressed(frame.beads[index] ?? EMPTY, key, shiftKey, frame.type);

    if (ctrlKey || metaKey) {
      // A keyboard with no Latin letters still has undo where Z would be.
      if (!(/^[a-z]$/i.test(key) ? /z/i.test(key) : code === 'KeyZ')) return false;
      if (shiftKey) commands.redo();
      else commands.undo();
    } else if (key === 'Enter') commands.submit();
    else if (key === 'Delete' && shiftKey) commands.act(withBeads(frame, []));
    else if (edited) this.#set(index, edited);
    else if (goal !== undefined) this.#choose(goal);
    else if (this.#isTyped(character, frame)) {
      if (this.#chosen) this.#typeInColumn(character, frame);
      else this.#typeNumber(character, frame);
      return true;
    } else return false;
    this.#entry = undefined;
    return true;
  }

  /** A number takes every character, since one that was dropped would turn 1,5 into 15, and -5 into 5. */
  #isTyped(key: string, frame: Frame): boolean {
    if (key === 'Backspace' || key === '.' || isDigit(key, frame)) return true;
    return !this.#chosen && key.length === 1 && (key === '-' || key === ',' || Boolean(this.#typing));
  }

  #typeNumber(key: string, frame: Frame): void {
    const text = typed(this.#typing?.text ?? (key === 'Backspace' ? readDigits(frame) : ''), key);
    const next = entered(frame, text);
    const refused = next instanceof AbacusError;
    this.#entry = refused ? { text, beads: frame.beads, problem: next } : { text, beads: next.beads };
    if (!refused) this.#commands.act(next);
  }

  #typeInColumn(key: string, frame: Frame): void {
    const index = this.column;
    if (key === '.') {
      this.#choose(unitColumn(frame) + 1);
    } else if (key === 'Backspace') {
      if (frame.beads[index] === EMPTY) this.#choose(index - 1);
      this.#set(this.column, EMPTY);
    } else {
      this.#choose(index + 1);
      this.#set(index, columnWorth(parseInt(key, 16), frame.type));
    }
  }

  #choose(index: number): void {
    this.#chosen = true;
    this.slider(index)?.focus();
  }

  #set(index: number, column: Column): void {
    const frame = this.#commands.frame();
    if (column !== frame.beads[index]) this.#commands.act(withColumn(frame, index, column));
  }
}

function isDigit(key: string, { base }: Frame): boolean {
  return key.length === 1 && !Number.isNaN(parseInt(key, RADIX[base]));
}
