import type { AbacusMessages, Place } from '../en/abacus.js';
import { superscript } from '../helpers.js';

const RADIX = { decimal: 10, hex: 16 };
// Spanish has the long scale: 10⁹ is a thousand millions, and a billón is 10¹².
const GROUPS = ['', ' de millar', ' de millón', ' de millar de millón', ' de billón'];
const FRACTIONS = ['', 'milésimas', 'millonésimas', 'milmillonésimas', 'billonésimas'];
// The initials that schools use. They need no decimal mark, which differs from country to country.
const SHORT_PLACES: Record<Place['base'], Record<number, string>> = {
  decimal: { [-3]: 'm', [-2]: 'c', [-1]: 'd', 0: 'U', 1: 'D', 2: 'C', 3: 'UM', 4: 'DM', 5: 'CM' },
  hex: { 0: '1', 1: '16', 2: '256' },
};

/** "2 cuentas superiores". One is a word, because a screen reader would miss its gender. */
export function beads(count: number, rack: 'heaven' | 'earth'): string {
  const side = rack === 'heaven' ? 'superior' : 'inferior';
  return count === 1 ? `una cuenta ${side}` : `${count} cuentas ${side}es`;
}

export const abacus: AbacusMessages = {
  name: 'Ábaco',
  handle: 'Mueve el ábaco con las teclas de flecha',
  nameWithValue: ({ name, value }) => `${name}: ${value}`,
  total: ({ value }) => `Total: ${value}`,
  place({ place, base }) {
    const size = Math.abs(place);
    const group = Math.floor(size / 3);
    if (size === 0) return 'unidades';
    if (base === 'hex' && size === 1) return place > 0 ? 'grupos de dieciséis' : 'dieciseisavos';
    if (base === 'hex' || group >= GROUPS.length)
      return `${RADIX[base]} elevado a ${place < 0 ? 'menos ' : ''}${size}`;
    if (place > 0) return `${['unidades', 'decenas', 'centenas'][size % 3]}${GROUPS[group]}`;
    if (group === 0) return size === 1 ? 'décimas' : 'centésimas';
    return `${['', 'diez', 'cien'][size % 3]}${FRACTIONS[group]}`;
  },
  shortPlace: ({ place, base }) => SHORT_PLACES[base][place] ?? `${RADIX[base]}${superscript(place)}`,
  column({ digit, heaven, earth, suspended }) {
    const parts = [
      heaven > 0 && beads(heaven, 'heaven'),
      suspended && 'la cuenta suspendida',
      earth > 0 && beads(earth, 'earth'),
    ];
    return `${digit}: ${parts.filter(Boolean).join(', ') || 'ninguna cuenta'}`;
  },
  locked: ({ column }) => `${column}; varilla bloqueada`,
  valueMissing: 'Pon un número en el ábaco.',
  columnMode: ({ place }) => `Las cifras van a esta varilla: ${place}. Pulsa Escape para salir.`,
};
