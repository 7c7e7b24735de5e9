// What an open unit has on show, whichever kind of screen it is at.
import type { Beads } from '../../model/column.js';
import type { FrameType } from '../../model/frame-types.js';
import { afterMoves } from '../../model/move.js';
import { adviceFor, type Advice } from '../../sessions/course/advice.js';
import { columnsOf } from '../../sessions/course/path.js';
import type { Question } from '../../sessions/course/questions.js';
import type { Visit } from '../../sessions/course/session.js';
import { beadsFor, beadsShown, isInTheHead, type Task } from '../../sessions/course/task.js';
import { freeScene, type Scene } from '../../sessions/scene.js';
import type { Highlight } from '../abacus/view/highlight.js';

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
  /** The row that is being flashed, with its sign. */
  readonly row?: string;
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
  return { ...adviceFor(task), question, task, beads, shows, isAnswered, isHelped, row: flashedRow(task) };
}

export function isCheckDue({ sentences }: Picture): boolean {
  return sentences.some((each) => each.kind === 'remark' && each.remark === 'pressCheck');
}

/** Beads that are there to be read have no total. */
export function sceneOf({ beads, task }: Picture): Scene {
  const scene = freeScene(beads);
  return task && !task.work ? { ...scene, isFree: false, reads: 'none' } : scene;
}

/** Arrows on the beads that are to move. Once they have moved, their column stays lit. */
export function highlightOf({ move, column, hasMoved }: Picture): Highlight[] {
  if (move) return [hasMoved ? { column: move.column } : move];
  return column === undefined ? [] : [{ column }];
}

function flashedRow({ question: { ask, numbers }, showing }: Task): string | undefined {
  if (ask !== 'flash' || !showing || showing.index < 0) return undefined;
  const row = numbers[showing.index] as number;
  return showing.index > 0 && row > 0 ? `+${row}` : `${row}`;
}
