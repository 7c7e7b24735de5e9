// What an open unit has on show, whichever kind of screen it is at.
import type { Beads } from '../../model/column.js';
import { afterMoves } from '../../model/move.js';
import { adviceFor, type Advice } from '../../sessions/course/advice.js';
import { columnsOf } from '../../sessions/course/path.js';
import type { Question } from '../../sessions/course/questions.js';
import type { Visit } from '../../sessions/course/session.js';
import { beadsFor, beadsShown, isInTheHead, type Task } from '../../sessions/course/task.js';
import type { FrameType } from '../../model/frame-types.js';

export interface Picture extends Advice {
  readonly question?: Question;
  readonly task?: Task;
  readonly beads: Beads;
  /** What stands in the middle. `nothing` is a curtain over the beads. */
  readonly shows: 'beads' | 'dots' | 'nothing' | 'star';
  readonly isAnswered: boolean;
  /** Whether dots and formulas may give the way away. */
  readonly isHelped: boolean;
  /** The column to light, where no move is shown. */
  readonly column?: number;
  /** On a slide, whether its move has been made. */
  readonly hasMoved?: boolean;
}

export function pictureOf({ unit, screen }: Visit, frame: FrameType): Picture {
  const blank = beadsFor(0, columnsOf(unit), frame);
  if (screen.kind === 'mastered')
    return {
      sentences: [{ kind: 'remark', remark: 'mastered' }],
      beads: blank,
      shows: 'star',
      isAnswered: true,
      isHelped: false,
    };
  if (screen.kind === 'slide') {
    const { slide, hasMoved } = screen;
    const beads = hasMoved && slide.move ? afterMoves(slide.beads, [slide.move]) : slide.beads;
    const shows = slide.question?.ask === 'pair' ? 'dots' : 'beads';
    return { ...slide, beads, shows, hasMoved, isAnswered: slide.isAnswered ?? false, isHelped: true };
  }
  const { task } = screen;
  const { question, work, help, outcome, showing } = task;
  const isAnswered = outcome !== undefined;
  const isHelped = help !== 'none';
  const isGlimpse = question.ask === 'glance' && showing?.index === 0;
  const isHidden = isInTheHead(question) && !isAnswered && !isGlimpse && (!isHelped || showing?.index === -1);
  const shows = question.ask === 'pair' ? 'dots' : isHidden ? 'nothing' : 'beads';
  const beads = work?.attempt.beads ?? (shows === 'beads' ? beadsShown(task) : blank);
  return { ...adviceFor(task), question, task, beads, shows, isAnswered, isHelped };
}
