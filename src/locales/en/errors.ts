import type { Counting } from './counting.js';

/** What every message here is given. */
export interface Refused extends Counting {
  /** The text that was refused, cut short enough to show. */
  input: string;
  /** Where it starts in an expression, from 1. It is 0 for a number that stands alone. */
  position: number;
}

type InBase = Refused & { base: 'decimal' | 'hex' };

export function quote({ input, position }: Refused): string {
  return position > 0 ? `“${input}” at position ${position}` : `“${input}”`;
}

const SEPARATORS: Record<string, string> = { ',': 'a comma', ' ': 'a space', '.': 'a point' };

/** Why a number was refused, on an abacus or in an expression. */
export const errors = {
  /** It is neither text nor a number. */
  notANumber: (error: Refused): string => `${quote(error)} is not a number.`,
  /** It is text with no number in it. */
  notInBase: (error: InBase): string => `${quote(error)} is not a ${error.base} number.`,
  /** Like 1.2.3. */
  manyPoints: (error: InBase): string =>
    `${quote(error)} is not a ${error.base} number: it has more than one point.`,
  /** Two cells of a spreadsheet were pasted as one. */
  lineBreak: (error: InBase): string =>
    `${quote(error)} is not a ${error.base} number: it has a tab or a line break.`,
  /** `character` does not belong in a number. */
  strayCharacter: (error: InBase & { character: string }): string =>
    `${quote(error)} is not a ${error.base} number: it has “${error.character}”.`,
  /** It is below zero. */
  negative: (error: Refused): string => `${quote(error)} is negative, and an abacus has no sign.`,
  /** `mark` is out of place: a comma, point, space, apostrophe or underscore. `decimalMark` is "." or ",". */
  badGrouping(error: Refused & { mark: string; decimalMark: string }): string {
    const mark = SEPARATORS[error.mark] ?? 'a separator';
    return `${quote(error)} has ${mark} that does not mark a group of digits; a fraction takes ${SEPARATORS[error.decimalMark]}.`;
  },
  /** Its mark is not one that the language uses, and could be a fraction's or a group's, as in 1.250. */
  ambiguous: (error: Refused & { decimalMark: string }): string =>
    `${quote(error)} can be read in two ways: write a fraction with “${error.decimalMark}”, and a whole number with no mark.`,
  /** It is too long to read at all. */
  tooLong: (error: Refused): string => `${quote(error)} has more than 1,000 characters or digits.`,
  /** Like 0.1 on a hex abacus. */
  endlessInHex: (error: Refused): string => `${quote(error)} is a decimal fraction that never ends in hex.`,
  /** The abacus has only `decimals` columns for the fraction. */
  tooManyPlaces: (error: InBase & { decimals: number }): string =>
    `${quote(error)} needs more ${error.base} places than the frame’s ${error.decimals}.`,
  /** The abacus has `columns` in all, and `decimals` of them are for the fraction. */
  tooLarge(error: Refused & { columns: number; decimals: number }): string {
    const fraction = error.decimals > 0 ? ` with ${error.decimals} after the point` : '';
    return `${quote(error)} is too large for a ${error.columns}-column frame${fraction}.`;
  },
  /** More digits were typed than the abacus has columns. */
  tooManyDigits: (error: Refused): string => `${quote(error)} has more digits than there are columns.`,
  /** The page lets the user change only some columns, and this number would change another. */
  locked: (error: Refused): string => `${quote(error)} would change a locked column.`,
  /** The page gave the abacus beads that are not a list that fits its `columns`. */
  badBeadList: (error: Refused & { columns: number }): string =>
    `${quote(error)} must be a list of at most ${error.columns} columns.`,
  /** The page gave a column beads that its `frame`, such as "1/4", does not have. */
  badColumn: (error: Refused & { frame: string }): string =>
    `${quote(error)} is not a { heaven, earth } that a ${error.frame} frame can show.`,
};

export type ErrorMessages = typeof errors;
