import { plural } from '../helpers.js';
import type { Counting } from './counting.js';

export interface ColumnBeads {
  /** The column's name. */
  place: string;
  /** The heaven beads and the earth beads at the beam. */
  heaven: number;
  earth: number;
}

function beads(count: number, rack: string): string {
  return `${count} ${rack} ${plural('en', count, { one: 'bead', other: 'beads' })}`;
}

/** Worksheets, and strips of steps. A parameter that is text is already written out in the language. */
export const sheets = {
  /** Before the line for the pupil’s name. */
  name: 'Name',
  /** Before the line for the date. */
  date: 'Date',
  /** Before the line for the teacher’s mark. */
  score: 'Score',
  /** The title of the answer key. */
  key: 'Answer key',
  /** Heard at the empty box of a problem. */
  answerBox: 'Answer',
  /** Which of several different sheets this is. */
  sheetNumber: ({ number }: { number: string }): string => `Sheet ${number}`,
  /** The text that makes the same sheet again. */
  seed: ({ seed }: { seed: string }): string => `Seed: ${seed}`,

  /** The title of a sheet that has several kinds of problem, or the teacher’s own. */
  titlePractice: 'Abacus practice',
  /** The title for column sums. */
  titleSum: 'Sums',
  /** The title for numbers to draw as beads. */
  titleSet: 'Draw the beads',
  /** The title for beads to read. */
  titleRead: 'Read the beads',
  /** The title for multiplications. */
  titleProduct: 'Multiplication',
  /** The title for divisions. */
  titleQuotient: 'Division',
  /** The title for square roots. */
  titleSquareRoot: 'Square roots',
  /** The title for cube roots. */
  titleCubeRoot: 'Cube roots',
  /** The title of a graded paper. Grades go from 10, the easiest, to 1. */
  titleKyu: ({ grade }: { grade: string }): string => `Abacus test, kyu ${grade}`,
  /** The same, for one with the make-up of the real examination. */
  titleExam: ({ grade }: { grade: string }): string => `Mock examination, kyu ${grade}`,
  /** The same for mental sums of flashed numbers. */
  titleFlash: ({ grade }: { grade: string }): string => `Flash anzan, grade ${grade}`,

  /** How an answer is to be rounded: half up, to so many places after the point. */
  roundTo: ({ places }: { places: number } & Counting): string =>
    places === 0
      ? 'Round to a whole number.'
      : `Round to ${places} decimal ${plural('en', places, { one: 'place', other: 'places' })}.`,
  /** The time for a paper. */
  timeAllowed: ({ minutes }: { minutes: string }): string => `Time: ${minutes} minutes`,
  /** The points needed to pass. */
  passMark: ({ pass, total }: { pass: string; total: string }): string => `Pass mark: ${pass} of ${total}`,
  /** What each problem of a section is worth. `count` is `points` again, for choosing a plural. */
  pointsEach: ({ points, count }: { points: string; count: number }): string =>
    `${points} ${plural('en', count, { one: 'point', other: 'points' })} each`,

  /** Heard in place of a figure that is to be drawn on. */
  emptyRods: 'Empty columns to draw beads on',
  /** Heard for one column of a figure that is to be read. It must not give the digit. */
  columnBeads: ({ place, heaven, earth }: ColumnBeads): string =>
    `${place}: ${[heaven && beads(heaven, 'heaven'), earth && beads(earth, 'earth')].filter(Boolean).join(' and ') || 'no beads'}.`,

  /** Comes before the reason, which is in English, that the tag’s attributes cannot be used as they are. */
  badOptions: 'Check this tag’s attributes.',
  /** A teacher’s own list holds nothing to ask. */
  noProblems: 'There are no problems to print.',
  /** The sheets would hold too many problems. */
  tooManyProblems: ({ limit }: { limit: string }): string =>
    `“copies” times “count” may be at most ${limit} problems.`,
  /** The sheets would hold too many rows of sums, or too many figures. */
  tooManyRows: ({ limit }: { limit: string }): string =>
    `These sheets are too long: one tag prints at most ${limit} rows of numbers, and a figure of beads counts as several. Use fewer “copies”, fewer problems or fewer “rows”.`,
  /** A calculation is too long to draw. */
  tooManySteps: ({ limit }: { limit: string }): string =>
    `This calculation has more than ${limit} steps, which is too many to draw.`,
};

export type SheetMessages = typeof sheets;
