import { toAscii } from '../model/parse.js';
import type { Base } from '../model/settings.js';
import type { Numerals } from './numerals.js';

/** Rewrites the numbers in markup one character for one, so that a position in it stays true. */
export function inNumerals(markup: string, numerals: Numerals, base: Base): string {
  if (base === 'hex' || !numerals.isLocal) return markup;
  return markup.replace(/[\d.,．，。]/g, (character) => {
    const ascii = toAscii(character);
    if (ascii === '.') return numerals.decimalMark;
    if (ascii === ',') return numerals.groupMark;
    const digit = numerals.write(ascii);
    // A few scripts' digits take two code units.
    return digit.length === 1 ? digit : ascii;
  });
}
