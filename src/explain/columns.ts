import type { Region } from '../arithmetic/step.js';
import { abacusMessages } from '../locales/abacus.js';
import { lessonMessages, wordRole } from '../locales/lesson.js';
import type { Wording } from '../locales/translator.js';
import type { Beads } from '../model/column.js';
import { format, fromUnits } from '../model/exact.js';
import type { FrameType } from '../model/frame-types.js';
import type { Base } from '../model/settings.js';
import { unitsOf } from '../model/value.js';

/** What it takes to put a calculation into words and figures. */
export interface Notation {
  readonly base: Base;
  readonly frame: FrameType;
  readonly lang: string;
  /** By default, two on a soroban and three on any other frame. */
  readonly fingers?: 2 | 3;
}

/** Where the numbers on a frame are. */
export interface Arrangement {
  /** The unit column, where there are no regions. */
  readonly unit: number;
  readonly regions: readonly Region[];
  /** These two are a scene's. */
  readonly isFree?: boolean;
  readonly reads?: string;
}

/** What stands under the columns when they are not one number: 38 with 29 over must not read as 38.029. */
export interface Readouts {
  /** Each column's place in the number that it holds. It is empty if that is not known. */
  readonly places: readonly number[];
  /** The columns that a point follows. */
  readonly points: readonly number[];
  /** The last column of the first number, which a line parts from the second. */
  readonly split?: number;
  /** A column's digit, with whatever shows that its number goes on beyond that line. */
  withMarks(digit: string, column: number): string;
}

/** While a pupil multiplies or divides unaided, nobody knows which columns hold which number. */
function isUnknown({ isFree = false, reads }: Arrangement): boolean {
  return isFree && reads === 'none';
}

/** The spare columns at either end of the frame count as part of the number beside them. */
function regionAt(regions: readonly Region[], column: number): Region | undefined {
  return regions.find(({ to }) => column <= to) ?? regions.at(-1);
}

function placeAt({ unit, regions }: Arrangement, column: number): number {
  return (regionAt(regions, column)?.unit ?? unit) - column;
}

/** Where two numbers share the frame, a column is named by its place in its own number. */
export function nameColumn(arrangement: Arrangement, column: number, { base, lang }: Notation): string {
  const { regions } = arrangement;
  const words = lessonMessages.in(lang);
  if (isUnknown(arrangement)) return words.say('columnNumber', { number: words.number(`${column + 1}`) });
  const place = abacusMessages.in(lang).say('place', { place: placeAt(arrangement, column), base });
  const region = regionAt(regions, column);
  if (!region || regions.length < 2) return place;
  return words.say('placeInNumber', { place, role: wordRole(region.role, lang).text });
}

/**
 * The rows of digits and places for a frame of so many columns. A number's own point may lie among the other
 * number's columns. An ellipsis then shows that the digits are only a part of it: 1.41 | …119 for 0.0119 over.
 */
export function readoutsOf(arrangement: Arrangement, columns: number, { base, lang }: Notation): Readouts {
  const { regions } = arrangement;
  const places = isUnknown(arrangement)
    ? []
    : Array.from({ length: columns }, (_, column) => placeAt(arrangement, column));
  const split = regions.length > 1 ? regions[0]?.to : undefined;
  const point = base === 'hex' ? '.' : lessonMessages.in(lang).decimalMark;
  return {
    places,
    split,
    points: [...places.keys()].filter(
      (column) => places[column] === 0 && column !== split && column < columns - 1,
    ),
    withMarks(digit, column) {
      const place = places[column] ?? 0;
      if (column === split && place > 0) return `${digit}…`;
      if (column - 1 === split && place < 0) return (place === -1 ? point : '…') + digit;
      return digit;
    },
  };
}

function numberIn({ from, to, unit }: Region, beads: Beads, { base, lang }: Notation): string {
  const text = format(fromUnits(unitsOf(beads.slice(from, to + 1), base), to - unit, base), base);
  return lessonMessages.in(lang).number(text, { base });
}

/** The numbers on a frame that has no one total: "quotient 38, remainder 29". */
export function describeRegions(regions: readonly Region[], beads: Beads, notation: Notation): string {
  const numbers = regions.map(
    (region) => `${wordRole(region.role, notation.lang).text} ${numberIn(region, beads, notation)}`,
  );
  return new Intl.ListFormat([lessonMessages.in(notation.lang).lang, 'en'], { style: 'narrow' }).format(
    numbers,
  );
}

/** A remainder's label has its number too, because the frame's own point is the quotient's. */
export function labelOf(region: Region, beads: Beads, notation: Notation): Wording {
  const { text, lang } = wordRole(region.role, notation.lang);
  const isRemainder = region.role === 'remainder' || region.role === 'half';
  return { text: isRemainder ? `${text} ${numberIn(region, beads, notation)}` : text, lang };
}
