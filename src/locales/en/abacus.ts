import { superscript } from '../helpers.js';
import type { Counting } from './counting.js';

/** A column's place is a power of the base: 0 is the ones, 1 the tens, and −1 the tenths. */
export interface Place {
  place: number;
  base: 'decimal' | 'hex';
}

export interface Column {
  /** What the column is worth, already written out: "7", or "F" in hex. */
  digit: string;
  /** The heaven beads at the beam, from 0 to 3. A suspended bead is not one of them. */
  heaven: number;
  /** The earth beads at the beam, from 0 to 5. */
  earth: number;
  /** Whether the top heaven bead hangs halfway, where it counts as ten. */
  suspended: boolean;
}

const RADIX = { decimal: 10, hex: 16 };
const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five'];
const THOUSANDS = ['', 'thousand', 'million', 'billion', 'trillion'];
const THOUSANDS_LETTERS = ['', 'K', 'M', 'B', 'T'];
const SMALL_PLACES: Record<Place['base'], Record<number, string>> = {
  decimal: { [-2]: '.01', [-1]: '.1', 0: '1', 1: '10', 2: '100' },
  hex: { 0: '1', 1: '16', 2: '256' },
};

function beads(count: number, rack: string): string {
  return `${COUNTS[count]} ${rack} ${count === 1 ? 'bead' : 'beads'}`;
}

/** The abacus itself. Most of this is heard through a screen reader, and not seen. */
export const abacus = {
  /** Its accessible name, where the page gives none. */
  name: 'Abacus',
  /** The name of the handle that moves it about the page. */
  handle: 'Move the abacus with the arrow keys',
  /** The name of a read-only abacus, with the number that it shows. */
  nameWithValue: ({ name, value }: { name: string; value: string }): string => `${name}: ${value}`,
  /** Announced when the number changes. */
  total: ({ value }: { value: string }): string => `Total ${value}`,

  /** The name of a column. Each place from −99 to 99 needs a different one. */
  place({ place, base }: Place & Counting): string {
    const size = Math.abs(place);
    const thousands = THOUSANDS[Math.floor(size / 3)];
    if (size === 0) return 'ones';
    if (base === 'hex' && size === 1) return place > 0 ? 'sixteens' : 'sixteenths';
    if (base === 'hex' || thousands === undefined) return `${RADIX[base]} to the power ${place}`;
    const words = [['', 'ten', 'hundred'][size % 3], thousands].filter(Boolean);
    return place > 0 ? `${words.join(' ')}s` : `${words.join('-')}ths`;
  },

  /** The same, short enough to print under a column: about four characters. */
  shortPlace({ place, base }: Place): string {
    const letter = base === 'decimal' && THOUSANDS_LETTERS[Math.floor(place / 3)];
    if (letter) return `${10 ** (place % 3)}${letter}`;
    return SMALL_PLACES[base][place] ?? `${RADIX[base]}${superscript(place)}`;
  },

  /** What a column shows, and with which beads. */
  column({ digit, heaven, earth, suspended }: Column): string {
    const parts = [
      heaven > 0 && beads(heaven, 'heaven'),
      suspended && 'the suspended bead',
      earth > 0 && beads(earth, 'earth'),
    ];
    return `${digit}: ${parts.filter(Boolean).join(', ') || 'no beads'}`;
  },

  /** A column that the user may not change. `column` is the text of the message above. */
  locked: ({ column }: { column: string }): string => `${column}, locked`,
  /** Why a form cannot be sent: the abacus is required, and is at zero. */
  valueMissing: 'Set a number on the abacus.',
  /** Shown once the arrow keys have chosen a column. `place` is that column's name. */
  columnMode: ({ place }: { place: string }): string =>
    `Digits go into this column: ${place}. Press Escape to leave.`,
};

export type AbacusMessages = typeof abacus;
