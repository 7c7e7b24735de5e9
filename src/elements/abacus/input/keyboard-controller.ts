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
      this.#entry.isSelected = false;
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
    if (key === 'Backspace') this.#entry.backspace();
    else if (this.#isPartOfNumber(key, this.#entry.isOpen)) this.#entry.insert(key);
    else return false;
    return true;
  }

  /** Until a number has begun, letters are left to the page. */
  #isPartOfNumber(key: string, hasBegun: boolean): boolean {
    const canBegin = this.#digitOf(key) !== undefined || /^[-.,\p{N}]$/u.test(toAscii(key));
    return [...key].length === 1 && (hasBegun || canBegin);
  }

  /** Here too no character is dropped, but for a space between groups of digits. */
  #typeInColumn(key: string): boolean {
    const isTyping = this.#focus.typing !== undefined;
    const digit = this.#digitOf(key);
    if (key === 'Backspace') this.#eraseInColumn();
    else if (key === ' ' || !this.#isPartOfNumber(key, isTyping)) return false;
    else if (isTyping && this.#entry.refusal) this.#entry.extendRefusal(key);
    else if (digit === undefined) this.#typeSignInColumn(key);
    else this.#typeDigitInColumn(digit, key);
    return true;
  }

  #eraseInColumn(): void {
    if (this.#entry.undoRefusal()) return;
    const index = this.#focus.column;
    if (worth(this.#commands.frame().beads[index] ?? EMPTY) === 0 || this.#commands.locks().has(index))
      this.#focus.choose(index - 1);
    this.#setColumn(this.#focus.column, EMPTY);
  }

  /** The point goes to the tenths, where the frame has them. No other sign has a column. */
  #typeSignInColumn(key: string): void {
    const frame = this.#commands.frame();
    const { base, decimals } = frame;
    const sign = toAscii(key);
    const isGroupMark = base === 'decimal' && sign === this.#commands.translator().numerals.groupMark;
    const isPoint = key === this.#entry.decimalMark || (sign === '.' && !isGroupMark);
    if (isPoint && decimals > 0) {
      this.#focus.choose(unitColumn(frame) + 1);
    } else {
      const reason = isPoint ? 'tooManyPlaces' : sign === '-' ? 'negative' : 'notInBase';
      this.#entry.refuse({ text: key, reason, params: { base, decimals } });
    }
    this.#focus.typing ??= 'under-way';
  }

  #typeDigitInColumn(digit: number, key: string): void {
    const { beads, type } = this.#commands.frame();
    const index = this.#focus.column;
    // Writing over the last column again would turn 250 into 0 without a word.
    if (this.#focus.typing === 'past-end')
      return this.#entry.refuse({ text: this.#entry.text + key, reason: 'tooManyDigits', params: {} });
    const isRefused = this.#commands.locks().has(index) && digit !== worth(beads[index] ?? EMPTY);
    this.#focus.choose(index + 1);
    this.#focus.typing = index === beads.length - 1 ? 'past-end' : 'under-way';
    if (isRefused) return this.#entry.refuse({ text: key, reason: 'locked', params: {} });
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
    this.#focus.typing = undefined;
    if (!sameColumn(column, frame.beads[index])) this.#commands.act(withColumn(frame, index, column));
  }
}
