import type { Notation } from '../../explain/columns.js';
import { sheetMessages } from '../../locales/sheets.js';
import type { Wording } from '../../locales/translator.js';
import type { ProblemKind } from '../../problems/create.js';
import { paperOf, type Grade } from '../../problems/grades.js';
import { isOnlyNumber, type Problem } from '../../problems/problem.js';
import { titleOf } from '../lesson/titles.js';
import type { Sheet } from './sheets.js';

/** All that one tag prints. */
export interface Printout {
  readonly sheets: readonly Sheet[];
  readonly heading: string;
  readonly showsAnswers: boolean;
  /** A teacher's own list has a kind only if they give one. */
  readonly kind?: ProblemKind;
  readonly grade?: Grade;
  readonly notation: Notation;
}

/** How a problem is laid out: as a column sum, on one line, or with a figure to read or to draw on. */
type Shape = 'column' | 'line' | 'read' | 'set';

/** A run of problems that are laid out alike. */
export interface Section {
  readonly shape: Shape;
  readonly problems: readonly Problem[];
  readonly rows: Sheet['rows'];
  /** The number of its first problem, from 1. */
  readonly start: number;
  /** On a graded paper. */
  readonly title?: readonly [name: Wording, points: Wording];
}

export function headingOf(printout: Printout): Wording {
  const { lang } = printout.notation;
  return printout.heading ? { text: printout.heading, lang } : titleOf(printout, lang);
}

export function sectionsOf(
  { problems, rows }: Sheet,
  { kind, grade, notation: { base, lang } }: Printout,
): Section[] {
  const shapes = problems.map((problem, index): Shape => {
    if (rows[index]) return 'column';
    if (!isOnlyNumber(problem, base)) return 'line';
    return kind === 'read' ? 'read' : 'set';
  });
  const section = (from: number, to: number): Section => ({
    shape: shapes[from] ?? 'line',
    problems: problems.slice(from, to),
    rows: rows.slice(from, to),
    start: from + 1,
  });
  if (!grade) {
    const starts = [...shapes.keys()].filter((index) => shapes[index] !== shapes[index - 1]);
    return starts.map((from, index) => section(from, starts[index + 1] ?? problems.length));
  }

  const words = sheetMessages.in(lang);
  let end = 0;
  return paperOf(grade).sections.map(({ kind, count, points }) => {
    end += count;
    const worth = words.word('pointsEach', { points: words.number(`${points}`), count: points });
    return { ...section(end - count, end), title: [titleOf({ kind }, lang), worth] };
  });
}
