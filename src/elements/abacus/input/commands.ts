import type { AbacusMessages } from '../../../locales/abacus.js';
import type { Translator } from '../../../locales/translator.js';
import type { Frame } from '../../../model/frame.js';
import type { Locks } from '../state/locks.js';

/** What the keyboard sees of an abacus, and does to it. Each change is the user's own, and fires events. */
export interface Commands {
  frame(): Frame;
  value(): string;
  /** The number in the frame's base, even if it does not fit the frame. */
  digits(): string;
  locks(): Locks;
  translator(): Translator<AbacusMessages>;
  act(frame: Frame): void;
  undo(): void;
  redo(): void;
  /** Tells whether there was a form to submit. */
  submit(): boolean;
  /** Something has changed that is not the beads. */
  notify(): void;
}
