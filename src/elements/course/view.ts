import type { Notation } from '../../explain/columns.js';
import type { CourseMessages } from '../../locales/course.js';
import type { Translator, Wording } from '../../locales/translator.js';
import type { CourseAction, CourseSession } from '../../sessions/course/session.js';

/** What the course's templates draw from. */
export interface CourseView {
  readonly session: CourseSession;
  readonly notation: Notation;
  readonly words: Translator<CourseMessages>;
  readonly isAloud: boolean;
  /** Why what is in the answer's box is no number. */
  readonly refusal?: Wording;
  dispatch(action: CourseAction): void;
  /** Hands in the beads, or what is in the answer's box. */
  submit(): void;
  repeatAloud(): void;
}
