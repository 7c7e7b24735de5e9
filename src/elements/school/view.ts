import type { SchoolMessages } from '../../locales/school.js';
import type { Translator, Wording } from '../../locales/translator.js';
import type { FrameType } from '../../model/frame-types.js';
import type { Family, Profile } from '../../sessions/school/family.js';
import type { School } from '../../sessions/school/lesson.js';
import type { Look } from '../shared/readers.js';

/** All that the school's pages draw from, and can ask for. */
export interface SchoolView {
  readonly school: School;
  /** The pupil whose turn it is in this tab. */
  readonly profile: Profile;
  /** A homework's link has opened this tab, and any of several pupils may have followed it. */
  readonly isPupilUnknown: boolean;
  readonly lang: string;
  readonly words: Translator<SchoolMessages>;
  readonly frame: FrameType;
  readonly look: Look;
  /** The page that links point to, with no fragment. */
  readonly address: string;
  /** The storage key of a pupil's lessons, or of one of their homeworks. */
  keyOf(pupil: string, homework?: string): string;
  /** Changes what is saved. The function is given the latest state, which may be another tab's. */
  change(change: (school: School) => School): void;
  /** Whether every change so far is in storage. One that is not is still on show, but would be gone after a reload. */
  isSaved(): boolean;
  /** Changes the family, and gives this tab to the pupil who is then its `current` one. */
  giveTurn(change: (family: Family) => Family): void;
  /** Draws the page again. */
  update(): void;
  /** Tells the person what has just happened. */
  tell(...lines: Wording[]): void;
  go(fragment: string, options?: { readonly replace: boolean }): void;
  fire(type: string, detail: object): void;
}

/** One page of the school. It lasts for as long as the fragment stays the same. */
export interface Page {
  /** A language that the page brings, which applies unless someone has chosen one. */
  readonly lang?: string;
  render(view: SchoolView): unknown;
  /** What stands in the header in place of the menu, if anything. It is asked for after `render()`. */
  renderHeader?(view: SchoolView): unknown;
}
