import type { AbacusMessages, Place } from '../en/abacus.js';
import { plural, superscript } from '../helpers.js';

const RADIX = { decimal: 10, hex: 16 };
const GROUPS = ['', 'тысячи', 'миллионы', 'миллиарды', 'триллионы'];
const OF_GROUPS = ['', ' тысяч', ' миллионов', ' миллиардов', ' триллионов'];
const FRACTIONS = ['', 'тысячные', 'миллионные', 'миллиардные', 'триллионные'];
const SHORT_PLACES: Record<Place['base'], Record<number, string>> = {
  decimal: { [-2]: '0,01', [-1]: '0,1', 0: '1', 1: '10', 2: '100', 3: '1000' },
  hex: { 0: '1', 1: '16', 2: '256' },
};

/** "две верхние косточки". One and two are words, because a screen reader would miss their gender. */
export function beads(count: number, rack: 'heaven' | 'earth'): string {
  const stem = rack === 'heaven' ? 'верхн' : 'нижн';
  const noun = plural('ru', count, { one: 'яя косточка', few: 'ие косточки', other: 'их косточек' });
  return `${{ 1: 'одна', 2: 'две' }[count] ?? count} ${stem}${noun}`;
}

export const abacus: AbacusMessages = {
  name: 'Абакус',
  handle: 'Двигай абакус клавишами со стрелками',
  nameWithValue: ({ name, value }) => `${name}: ${value}`,
  total: ({ value }) => `Всего ${value}`,
  // Each name is in the nominative, so other messages set it apart and do not decline it.
  place({ place, base }) {
    const size = Math.abs(place);
    const group = Math.floor(size / 3);
    if (size === 0) return 'единицы';
    if (base === 'hex' && size === 1) return place > 0 ? 'по шестнадцать' : 'шестнадцатые';
    if (base === 'hex' || group >= GROUPS.length)
      return `${RADIX[base]} в степени ${place < 0 ? 'минус ' : ''}${size}`;
    if (place > 0 && size % 3 === 0) return `${GROUPS[group]}`;
    if (place > 0) return `${size % 3 === 1 ? 'десятки' : 'сотни'}${OF_GROUPS[group]}`;
    if (group === 0) return size === 1 ? 'десятые' : 'сотые';
    return `${['', 'десяти', 'сто'][size % 3]}${FRACTIONS[group]}`;
  },
  shortPlace: ({ place, base }) => SHORT_PLACES[base][place] ?? `${RADIX[base]}${superscript(place)}`,
  column({ digit, heaven, earth, suspended }) {
    const parts = [
      heaven > 0 && beads(heaven, 'heaven'),
      suspended && 'подвешенная косточка',
      earth > 0 && beads(earth, 'earth'),
    ];
    return `${digit}: ${parts.filter(Boolean).join(', ') || 'нет косточек'}`;
  },
  locked: ({ column }) => `${column}; спица заблокирована`,
  valueMissing: 'Набери число на абакусе.',
  columnMode: ({ place }) => `Цифры вводятся в этот разряд: ${place}. Чтобы выйти, нажми Escape.`,
};
