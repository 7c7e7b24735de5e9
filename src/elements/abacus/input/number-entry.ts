import { sameBeads } from '../../../model/column.js';
import { AbacusError, catchRefusal, errorFor, refuseFor } from '../../../model/error.js';
import { isStandard, type Frame } from '../../../model/frame.js';
import type { Reason } from '../../../model/reasons.js';
import { withDigits } from '../../../model/value.js';
import type { Commands } from './commands.js';

/** A refusal as plain data, so that the browser can keep it. */
export interface RefusedText {
  readonly text: string;
  readonly reason: Reason;
  readonly params: object;
}

interface Entry {
  readonly text: string;
  readonly refusal?: AbacusError;
  /** Whether the abacus is still as the text left it. Any other change ends the entry. */
  readonly isCurrent: () => boolean;
  /** Whether the next digit adds to the text, or starts a new number. */
  readonly isOpen: boolean;
  /** Behind a refusal, the text that was typed before it, which undo goes back to. */
  readonly accepted?: Entry;
}

/**
 * A number that is being typed, as on a calculator. Text that the beads cannot show is kept with its refusal,
 * as a native input keeps it, so that the part which did fit is never taken for the user's number.
 */
export class NumberEntry {
  /** After "select all", the next key replaces the whole number. */
  isSelected = false;

  readonly #commands: Commands;
  #last?: Entry;

  constructor(commands: Commands) {
    this.#commands = commands;
  }

  get isOpen(): boolean {
    return this.#entry?.isOpen ?? false;
  }

  /** Why the beads do not show what has been typed. */
  get refusal(): AbacusError | undefined {
    return this.#entry?.refusal;
  }

  get refusedText(): RefusedText | undefined {
    const { reason, params = {} } = this.refusal ?? {};
    return reason && { text: this.text, reason, params };
  }

  /** The refusal to show. On the way to 2536 with the 25 locked, 2 and 25 are refused, but are no mistake. */
  get notice(): AbacusError | undefined {
    const { refusal, isOpen, text = '' } = this.#entry ?? {};
    const isUnfinished =
      isOpen && refusal?.reason === 'locked' && text.length < this.#commands.digits().length;
    return isUnfinished ? undefined : refusal;
  }

  /** The number as the user would write it. */
  get text(): string {
    if (this.#entry?.refusal) return this.#entry.text;
    return this.#commands.translator().number(this.#commands.digits(), { base: this.#commands.frame().base });
  }

  get decimalMark(): string {
    return this.#commands.frame().base === 'hex' ? '.' : this.#commands.translator().decimalMark;
  }

  get #entry(): Entry | undefined {
    if (this.#last && !this.#last.isCurrent()) this.#last = undefined;
    return this.#last;
  }

  /** Takes a key, or text that was pasted. */
  insert(text: string): void {
    const before = this.#entry?.isOpen ? this.#entry.text : '';
    const isMark = text === '.' || text === this.decimalMark;
    this.#show((before || (isMark ? '0' : '')) + text);
  }

  backspace(): void {
    const before = this.#entry?.isOpen ? this.#entry.text : this.text;
    this.#show(this.isSelected ? '' : [...before].slice(0, -1).join(''));
  }

  /** Refuses what was typed into one column, or what was refused before the user left the page. */
  refuse({ reason, text, params }: RefusedText): void {
    this.#keepRefused(text, errorFor(reason, text, params), false);
  }

  /** Adds a key to refused text. Taking it for a digit would turn -5 into 5. */
  extendRefusal(key: string): void {
    const refused = this.refusedText;
    if (refused) this.refuse({ ...refused, text: refused.text + key });
  }

  /** Drops the refused text and no more, and tells whether there was any. Typing goes on from what did fit. */
  undoRefusal(): boolean {
    const { refusal, isOpen, accepted } = this.#entry ?? {};
    if (refusal) this.#last = isOpen ? accepted : undefined;
    return refusal !== undefined;
  }

  selectAll(): void {
    this.close();
    this.isSelected = true;
  }

  /** The next digit starts a new number. A refusal stands until then. */
  close(): void {
    this.#last = this.#entry?.refusal && { ...this.#entry, isOpen: false };
    this.isSelected = false;
  }

  discard(): void {
    this.#last = undefined;
    this.isSelected = false;
  }

  #show(text: string): void {
    const next = catchRefusal(() => this.#frameShowing(text));
    this.isSelected = false;
    if (next instanceof AbacusError) {
      // The refusal quotes the number with a point, which a German reader would take for another number.
      this.#keepRefused(text, errorFor(next.reason as Reason, text, next.params), true);
    } else {
      const isCurrent = (): boolean => sameBeads(next.beads, this.#commands.frame().beads);
      this.#last = { text, isOpen: true, isCurrent };
      this.#commands.act(next);
    }
  }

  #keepRefused(text: string, refusal: AbacusError, isOpen: boolean): void {
    // It goes by the value, because the same number on more columns is still not the one that was typed.
    const value = this.#commands.value();
    const before = this.isOpen ? this.#entry : undefined;
    const accepted = before?.refusal ? before.accepted : before;
    this.#last = { text, refusal, isOpen, accepted, isCurrent: () => this.#commands.value() === value };
  }

  /** Each digit needs a column of its own. The extra beads would hold more, but nobody types for that. */
  #frameShowing(text: string): Frame {
    const [frame, locks] = [this.#commands.frame(), this.#commands.locks()];
    if (text === '') return locks.cleared;
    const next = withDigits(frame, this.#commands.translator().readNumber(text, frame.base));
    if (!isStandard(next)) refuseFor('tooManyDigits', text);
    return locks.allow(next.beads) ? next : refuseFor('locked', text);
  }
}
