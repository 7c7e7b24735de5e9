/** Keeps a reason's code with its English, which follows the quoted input. */
export function reason<Code extends string, Params extends object = object>(
  code: Code,
  english: (params: Params) => string,
): { code: Code; english: (params: Params) => string } {
  return { code, english };
}

type InBase = { base: 'decimal' | 'hex' };

const SEPARATORS: Record<string, string> = { ',': 'a comma', ' ': 'a space', '.': 'a point' };

/** Each way in which a person's number can be refused, with its English. `locales/` words them by the same keys. */
export const REASONS = {
  /** It is neither text nor a number. */
  notANumber: reason('not-a-number', () => 'is not a number'),
  /** It is text with no number in it. */
  notInBase: reason('not-a-number', ({ base }: InBase) => `is not a ${base} number`),
  /** Like 1.2.3. */
  manyPoints: reason(
    'not-a-number',
    ({ base }: InBase) => `is not a ${base} number: it has more than one point`,
  ),
  /** Two cells of a spreadsheet were pasted as one. */
  lineBreak: reason(
    'not-a-number',
    ({ base }: InBase) => `is not a ${base} number: it has a tab or a line break`,
  ),
  /** `character` does not belong in a number. */
  strayCharacter: reason(
    'not-a-number',
    ({ base, character }: InBase & { character: string }) => `is not a ${base} number: it has “${character}”`,
  ),
  /** It is below zero. */
  negative: reason('negative', () => 'is negative, and an abacus has no sign'),
  /** `mark` is out of place: a comma, point, space, apostrophe or underscore. `decimalMark` is "." or ",". */
  badGrouping: reason(
    'bad-grouping',
    ({ mark, decimalMark }: { mark: string; decimalMark: string }) =>
      `has ${SEPARATORS[mark] ?? 'a separator'} that does not mark a group of digits; a fraction takes ${SEPARATORS[decimalMark]}`,
  ),
  /** Its mark is not one that the language uses, and could be a fraction's or a group's, as in 1.250. */
  ambiguous: reason(
    'bad-grouping',
    ({ decimalMark }: { decimalMark: string }) =>
      `can be read in two ways: write a fraction with “${decimalMark}”, and a whole number with no mark`,
  ),
  /** It is too long to read at all. */
  tooLong: reason('too-long', () => 'has more than 1,000 characters or digits'),
  /** Like 0.1 on a hex abacus. */
  endlessInHex: reason('too-many-places', () => 'is a decimal fraction that never ends in hex'),
  /** The abacus has only `decimals` columns for the fraction. */
  tooManyPlaces: reason(
    'too-many-places',
    ({ base, decimals }: InBase & { decimals: number }) =>
      `needs more ${base} places than the frame’s ${decimals}`,
  ),
  /** The abacus has `columns` in all, and `decimals` of them are for the fraction. */
  tooLarge: reason(
    'too-large',
    ({ columns, decimals }: { columns: number; decimals: number }) =>
      `is too large for a ${columns}-column frame${decimals ? ` with ${decimals} after the point` : ''}`,
  ),
  /** More digits were typed than the abacus has columns. */
  tooManyDigits: reason('too-large', () => 'has more digits than there are columns'),
  /** The page lets the user change only some columns, and this number would change another. */
  locked: reason('bad-move', () => 'would change a locked column'),
  /** The page gave the abacus beads that are not a list that fits its `columns`. */
  badBeadList: reason(
    'bad-beads',
    ({ columns }: { columns: number }) => `must be a list of at most ${columns} columns`,
  ),
  /** The page gave a column beads that its `frame`, such as "1/4", does not have. */
  badColumn: reason(
    'bad-beads',
    ({ frame }: { frame: string }) => `is not a { heaven, earth } that a ${frame} frame can show`,
  ),
};

export type Reason = keyof typeof REASONS;

export type ReasonParams<R extends Reason> = Parameters<(typeof REASONS)[R]['english']>[0];
