import type { Notation } from '../../explain/columns.js';
import { sheetMessages } from '../../locales/sheets.js';
import type { Wording } from '../../locales/translator.js';
import type { ProblemKind } from '../../problems/create.js';
import { paperOf, type Grade } from '../../problems/grades.js';
import { isOnlyNumber, type Problem } from '../../problems/problem.js';
import { roundingOf, titleOf } from '../lesson/titles.js';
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

/** A run of problems that are laid out and rounded alike. */
export interface Section {
  readonly shape: Shape;
  readonly problems: readonly Problem[];
  readonly rows: Sheet['rows'];
  /** The number of its first problem, from 1. */
  readonly start: number;
  /** On a graded paper. */
  readonly title?: readonly [name: Wording, points: Wording];
  /** How to round, unless the section before has said the same. */
  readonly rounding?: Wording;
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
  // Beads to be read show the rounded number already.
  const roundings = problems.map(({ roundTo }, index) => (shapes[index] === 'read' ? undefined : roundTo));
  const titles = titlesOf(grade, lang);
  const starts = [...shapes.keys()].filter(
    (at) => titles.has(at) || shapes[at] !== shapes[at - 1] || roundings[at] !== roundings[at - 1],
  );
  return starts.map((from, index) => ({
    shape: shapes[from] as Shape,
    problems: problems.slice(from, starts[index + 1]),
    rows: rows.slice(from, starts[index + 1]),
    start: from + 1,
    title: titles.get(from),
    // It is said once for as long as it holds.
    rounding:
      titles.has(from) || roundings[from] !== roundings[from - 1]
        ? roundingOf({ roundTo: roundings[from] }, lang)
        : undefined,
  }));
}

/** The titles of a graded paper's parts, by the index of the first problem of each. */
function titlesOf(grade: Grade | undefined, lang: string): Map<number, Section['title']> {
  const words = sheetMessages.in(lang);
  const titles = new Map<number, Section['title']>();
  let start = 0;
  for (const { kind, count, points } of grade ? paperOf(grade).sections : []) {
    const worth = words.word('pointsEach', { points: words.number(`${points}`), count: points });
    titles.set(start, [titleOf({ kind }, lang), worth]);
    start += count;
  }
  return titles;
}
