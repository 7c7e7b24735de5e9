import type { Region, Step } from '../arithmetic/step.js';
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

/** Where two numbers share the frame, a column is named by its place in its own number. */
export function nameColumn(
  { unit, regions }: Pick<Step, 'unit' | 'regions'>,
  column: number,
  { base, lang }: Notation,
): string {
  const region = regions.find(({ from, to }) => from <= column && column <= to);
  const place = abacusMessages.in(lang).say('place', { place: (region?.unit ?? unit) - column, base });
  if (!region || regions.length < 2) return place;
  return lessonMessages.in(lang).say('placeInNumber', { place, role: wordRole(region.role, lang).text });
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

/** The columns that a point follows, when each region has its own. */
export function pointsIn(regions: readonly Region[]): number[] {
  return regions.filter(({ unit, to }) => unit < to).map(({ unit }) => unit);
}

/** A remainder's label has its number too, because the frame's own point is the quotient's. */
export function labelOf(region: Region, beads: Beads, notation: Notation): Wording {
  const { text, lang } = wordRole(region.role, notation.lang);
  const isRemainder = region.role === 'remainder' || region.role === 'half';
  return { text: isRemainder ? `${text} ${numberIn(region, beads, notation)}` : text, lang };
}
