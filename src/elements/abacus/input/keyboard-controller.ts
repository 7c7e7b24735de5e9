import type { ReactiveController, ReactiveElement } from 'lit';
import { columnWorth, EMPTY, sameColumn, worth, type Column } from '../../../model/column.js';
import { unitColumn, withColumn } from '../../../model/frame.js';
import { toAscii } from '../../../model/parse.js';
import { RADIX } from '../../../model/settings.js';
import { keepKeys } from '../../shared/keep-keys.js';
import type { View } from '../view/view.js';
import { columnAfterKey, setTo } from './column-keys.js';
import type { Commands } from './commands.js';
import type { FocusController } from './focus-controller.js';
import type { NumberEntry } from './number-entry.js';

/** Turns keys, and a screen reader's steps on a slider, into commands. */
export class KeyboardController implements ReactiveController {
  readonly #commands: Commands;
  readonly #focus: FocusController;
  readonly #entry: NumberEntry;
  /** Runs from a key that is left to the browser until the browser has dealt with it. */
  #unusedKey?: ReturnType<typeof setTimeout>;

  constructor(
    host: ReactiveElement,
    view: View,
    commands: Commands,
    focus: FocusController,
    entry: NumberEntry,
  ) {
    this.#commands = commands;
    this.#focus = focus;
    this.#entry = entry;
    host.addController(this);
    view.well.addEventListener('keydown', (event) => this.#handleKeydown(event));
    view.well.addEventListener('input', (event) => this.#handleSliderInput(event, view.columnOf(event)));
    keepKeys(host, (event) => event.defaultPrevented);
  }

  hostDisconnected(): void {
    this.#forgetUnusedKey();
  }

  #handleKeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    this.#forgetUnusedKey();
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (hasModifier ? this.#runShortcut(event) : this.#runKey(event)) event.preventDefault();
    else this.#unusedKey = setTimeout(() => this.#forgetUnusedKey());
    this.#commands.notify();
  }

  #forgetUnusedKey(): void {
    clearTimeout(this.#unusedKey);
    this.#unusedKey = undefined;
  }

  /** A screen reader stepped a slider. So does Ctrl+End, which was never meant for it. */
  #handleSliderInput(event: Event, index: number): void {
    // The page hears the abacus's own event instead.
    event.stopPropagation();
    const { beads, type } = this.#commands.frame();
    const amount = (event.target as HTMLInputElement).valueAsNumber;
    if (!this.#unusedKey) this.#setColumn(index, setTo(beads[index] ?? EMPTY, amount, type));
    this.#commands.notify();
  }

  /** Tells whether the key is one of the abacus's. */
  #runShortcut({ key, code, shiftKey, altKey }: KeyboardEvent): boolean {
    // A keyboard with no Latin letters still has undo where Z would be.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
    if (key === 'Backspace') this.#clear();
    else if (altKey) return false;
    else if (letter === 'Z' || letter === 'Y') {
      this.#entry.discard();
      if (letter === 'Y' || shiftKey) this.#commands.redo();
      else this.#commands.undo();
    } else if (letter === 'A' && !shiftKey) {
      this.#focus.leaveColumnMode();
      this.#entry.selectAll();
    } else return false;
    return true;
  }

  /** Tells whether the key is one of the abacus's. */
  #runKey(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    const { beads, type } = this.#commands.frame();
    const index = this.#focus.column;
    const chosen = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: beads.length - 1 }[key];
    const edited = columnAfterKey(beads[index] ?? EMPTY, key, shiftKey, type);

    if (key === 'Enter') return this.#submit();
    if (key === 'Escape') return this.#escape();
    if (key === 'Delete' && (shiftKey || this.#entry.isSelected)) this.#clear();
    else if (edited) this.#setColumn(index, edited);
    else if (chosen !== undefined) this.#focus.choose(chosen);
    else {
      const character = event.code === 'NumpadDecimal' && key.length === 1 ? this.#entry.decimalMark : key;
      return this.#focus.isColumnMode ? this.#typeInColumn(character) : this.#typeInNumber(character);
    }
    return true;
  }

  #submit(): boolean {
    this.#entry.close();
    return this.#commands.submit();
  }

  /** With nothing to leave or take back, Escape is for a dialog around the abacus. */
  #escape(): boolean {
    const isUsed = this.#focus.isColumnMode || this.#entry.isSelected || Boolean(this.#entry.refusal);
    this.#entry.discard();
    this.#focus.leaveColumnMode();
    return isUsed;
  }

  #clear(): void {
    this.#entry.discard();
    this.#focus.leaveColumnMode();
    this.#commands.act(this.#commands.locks().cleared);
  }

  /** A number takes every character, since one that was dropped would turn 1,5 into 15, and -5 into 5. */
  #typeInNumber(key: string): boolean {
    const isCharacter = [...key].length === 1;
    const startsNumber = this.#digitOf(key) !== undefined || /^[-.,\p{N}]$/u.test(toAscii(key));
    if (key === 'Backspace') this.#entry.backspace();
    else if (isCharacter && (startsNumber || this.#entry.isOpen)) this.#entry.insert(key);
    else return false;
    return true;
  }

  #typeInColumn(key: string): boolean {
    const frame = this.#commands.frame();
    const index = this.#focus.column;
    const digit = this.#digitOf(key);
    if (toAscii(key) === '.' || key === this.#entry.decimalMark) {
      this.#focus.choose(unitColumn(frame) + 1);
    } else if (key === 'Backspace' && this.#entry.refusal) {
      this.#entry.discard();
    } else if (key === 'Backspace') {
      if (worth(frame.beads[index] ?? EMPTY) === 0 || this.#commands.locks().has(index))
        this.#focus.choose(index - 1);
      this.#setColumn(this.#focus.column, EMPTY);
    } else if (digit !== undefined) this.#typeDigitInColumn(digit, key);
    else return false;
    return true;
  }

  #typeDigitInColumn(digit: number, key: string): void {
    const { beads, type } = this.#commands.frame();
    const index = this.#focus.column;
    const isRefused = this.#commands.locks().has(index) && digit !== worth(beads[index] ?? EMPTY);
    // Writing over the last column again would turn 250 into 0 without a word.
    if (this.#focus.isPastEnd) return this.#entry.refuse('tooManyDigits', key);
    this.#focus.choose(index + 1);
    this.#focus.isPastEnd = index === beads.length - 1;
    if (isRefused) return this.#entry.refuse('locked', key);
    this.#entry.discard();
    if (!sameColumn(columnWorth(digit, type), beads[index])) {
      this.#commands.act(withColumn(this.#commands.frame(), index, columnWorth(digit, type)));
    }
  }

  #digitOf(key: string): number | undefined {
    const character = toAscii(key);
    const digit = character.length === 1 ? parseInt(character, RADIX[this.#commands.frame().base]) : NaN;
    return Number.isNaN(digit) ? undefined : digit;
  }

  #setColumn(index: number, column: Column): void {
    const frame = this.#commands.frame();
    this.#entry.close();
    this.#focus.isPastEnd = false;
    if (!sameColumn(column, frame.beads[index])) this.#commands.act(withColumn(frame, index, column));
  }
}
