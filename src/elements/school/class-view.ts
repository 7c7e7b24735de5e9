import type { Register } from '../../sessions/school/register.js';
import type { Roll } from './class-roll.js';
import type { Replay } from './replay.js';
import type { SchoolView } from './view.js';

/** What the parts of the class's page share. */
export interface ClassView extends SchoolView {
  readonly register: Register;
  readonly roll: Roll;
  readonly replay: Replay;
  /** The pupil whom the teacher has asked to join to the one on show, and has yet to confirm. */
  readonly joining?: number;
  showWeek(id: string): void;
  askToJoin(pupil?: number): void;
}
