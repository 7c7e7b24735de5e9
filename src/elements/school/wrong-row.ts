// Where, in a pupil's own moves, the row that went wrong came to an end.
import { columnWorth, worth, type Beads } from '../../model/column.js';
import { format, fromUnits, toUnits } from '../../model/exact.js';
import { parse } from '../../model/parse.js';
import { RADIX, type Base } from '../../model/settings.js';
import { unitsOf } from '../../model/value.js';
import type { Recording } from '../../sessions/drill/recording.js';

export interface WrongRow {
  /** The step at which the pupil had finished the row. */
  readonly end: number;
  /** In digits of the base: what the beads showed before the row and after it, and what they should have shown. */
  readonly before: string;
  readonly after: string;
  readonly due: string;
  /** The pupil's beads, put right. */
  readonly right: Beads;
}

/**
 * One slip puts every later total out by the same amount, and that finds the row's end. Where the beads do not pass
 * through all of those totals, there was more than one slip, and this gives nothing rather than a guess.
 */
export function wrongRowOf(
  rows: readonly string[],
  frames: readonly Beads[],
  { slip, decimals, frame }: Recording,
  base: Base,
): WrongRow | undefined {
  if (!slip || slip.row >= rows.length) return undefined;
  const totals = [0n];
  for (const row of rows) {
    const size = toUnits(parse(row.replace('-', ''), base), decimals, base);
    if (size === undefined) return undefined;
    totals.push((totals.at(-1) as bigint) + (row.startsWith('-') ? -size : size));
  }
  const shown = frames.map((beads) => unitsOf(beads, base));
  const error = (shown.at(-1) as bigint) - (totals.at(-1) as bigint);
  const [before, due] = totals.slice(slip.row) as [bigint, bigint];
  if (error === 0n || shown[slip.from] !== before || totals.some((total) => total < 0n)) return undefined;

  const ends = [slip.from];
  for (const total of totals.slice(slip.row + 1)) ends.push(shown.indexOf(total + error, ends.at(-1)));
  if (ends.includes(-1)) return undefined;
  const end = ends[1] as number;
  const beads = frames[end] as Beads;
  const digits = [...due.toString(RADIX[base]).padStart(beads.length, '0')];
  if (digits.length > beads.length) return undefined;
  const right = beads.map((column, index) => {
    const digit = parseInt(digits[index] as string, RADIX[base]);
    return worth(column) === digit ? column : columnWorth(digit, frame);
  });
  const write = (units: bigint): string => format(fromUnits(units, decimals, base), base);
  return { end, right, before: write(before), after: write(due + error), due: write(due) };
}
