import { plural } from '../helpers.js';
import type { Counting } from './counting.js';

/** What a teacher is told about a list of problems. */
export const lists = {
  /** An entry cannot be asked. It is on `line`, and is entry `number` of the list. `why` is a whole sentence: one of those below, or an expression's error. */
  leftOut: ({
    line,
    text,
    why,
  }: Counting & { line: number; number: number; text: string; why: string }): string =>
    `Line ${line}, “${text}”, is left out. ${why}`,
  /** Counts the entries that are left out and not named. */
  moreLeftOut: ({ count }: Counting & { count: number }): string =>
    `${count} more ${plural('en', count, { one: 'is', other: 'are' })} left out.`,
  /** The answer is below zero. The names of attributes are not translated. */
  negativeAnswer:
    'The answer is negative, and an abacus has no sign. In a drill or a worksheet, the attribute negative allows it.',
  /** An entry such as "-3", in a list whose answers may be below zero. */
  negativeNumber: 'A number alone is to be set on the beads, so it cannot be negative.',
  /** A quotient or a root does not end within `decimals` places. */
  inexactAnswer: ({ decimals }: Counting & { decimals: number }): string =>
    `The answer is not exact to ${decimals} places. In a drill or a worksheet, the attribute round-to allows it.`,
  /** The list gives an answer such as "3 r 2". */
  remainderAnswer: 'Its answer has a remainder, and an answer here is one number.',
  /** The list gives an answer, after "=" or in the next cell, and it is wrong. */
  wrongAnswer: 'The number given as its answer is not the answer.',
  /** A line such as "Class: 3". */
  notAProblem: 'It looks like a heading, a date or a page number.',
  /** The title over a list’s answers, which stands for all that is under it, or one of those answers. */
  answerKey: 'It looks like an answer key, and nothing in a key is asked.',
  /** The entry has two readings, as have the next five. */
  unclearNumbering:
    'Its first number may be numbering or part of the problem. Write numbering as “1) ”. To keep the number, put “1) ” before it, and write a division with ÷.',
  unclearColumn:
    'It may be one sum in a column or several problems. Write one sum on one line, or put a semicolon between problems.',
  unclearComma: 'Its comma may be inside a number or between two problems. Put a semicolon between problems.',
  unclearSpace:
    'Its space may be inside a number or between two problems. Take the space out, or put a semicolon there.',
  unclearSign: 'Its first mark may be a bullet or a minus. Take a bullet out, or write a minus as in “-5”.',
  unclearCells: 'It has more cells than the header row has titles.',
  /** Shown only where the language has a decimal comma. The list does not say which it uses, and `number` has two readings. */
  doubtfulMark: ({ number }: { number: string }): string =>
    `This list is read with a decimal point, so check “${number}”. If its decimal mark is a comma, add the attribute decimal-comma.`,
  /** The whole list is past a limit, as in the next two. Each stands alone. */
  tooManyProblems: ({ limit }: { limit: string }): string =>
    `The list is not used: it has more than ${limit} problems.`,
  tooManyCharacters: ({ limit }: { limit: string }): string =>
    `The list is not used: it has more than ${limit} characters.`,
  tooManySteps: ({ limit }: { limit: string }): string =>
    `The list is not used: it takes more than ${limit} steps on the beads.`,
};

export type ListMessages = typeof lists;
