import type { Readouts } from '../../../explain/columns.js';
import type { AbacusMessages } from '../../../locales/abacus.js';
import type { Translator, Wording } from '../../../locales/translator.js';
import type { Look } from '../../shared/readers.js';
import type { Locks } from '../state/locks.js';
import type { State } from '../state/state.js';
import type { Highlight } from './highlight.js';

/** Everything that an abacus shows or says at one moment. */
export interface ViewState {
  readonly state: State;
  /** The number in the frame's base, as the language writes it. */
  readonly total: string;
  /** The same for a screen reader. Where the words are English, it would read a German 1,250 as over a thousand. */
  readonly spokenTotal: string;
  readonly translator: Translator<AbacusMessages>;
  /** The page's own text has the page's `lang`, because a handle around it may be in another language. */
  readonly name: { readonly text: string; readonly lang?: string };
  /** Why the beads do not show the value, or what was typed. */
  readonly notice?: Wording;
  readonly annotation?: Annotation;
  readonly highlights: readonly Highlight[];
  readonly locks: Locks;
  readonly look: Look;
  /** The beads' colours, from the unit column leftward. It is empty for the usual ones. */
  readonly palette: readonly string[];

  readonly readOnly: boolean;
  readonly disabled: boolean;
  readonly required: boolean;
  readonly movable: boolean;
  readonly fitted: boolean;
  readonly crowded: boolean;
  readonly showValue: boolean;
  readonly showDigits: boolean;
  readonly showPlaces: boolean;

  /** The column that the keys work on. */
  readonly tabStop: number;
  readonly focused: boolean;
  readonly columnMode: boolean;
  readonly selected: boolean;
}

/** How a lesson wants the beads read, where they are not simply one number. */
export interface Annotation {
  /** Whether the beads have no total: 38 with 29 over is not 38.029. */
  readonly hasNoTotal: boolean;
  /** Stands before a total that is not yet the answer. */
  readonly caption?: Wording;
  /** In place of the columns' usual names. */
  readonly columnNames?: readonly string[];
  readonly readouts?: Readouts;
  /** The columns to scroll to while none is lit. */
  readonly inView?: readonly number[];
}
