import type { AbacusMessages } from '../en/abacus.js';
import { superscript } from '../helpers.js';
import { beads } from './counts.js';
import { ltr } from './direction.js';

const RADIX = { decimal: 10, hex: 16 };
const WHOLE_PLACES = [
  'الآحاد',
  'العشرات',
  'المئات',
  ...['الألوف', 'الملايين', 'المليارات'].flatMap((name) => [name, `عشرات ${name}`, `مئات ${name}`]),
];
const PARTS = ['عشرة', 'مئة', 'ألف', 'عشرة آلاف', 'مئة ألف', 'مليون'];
/** Words suit both kinds of digit. */
const SHORT_PLACES = ['آحاد', 'عشرات', 'مئات', 'ألوف', 'ع.ألف', 'م.ألف', 'مليون'];
const SHORT_HEX_PLACES = ['1', '16', '256'];

/** A decimal place's own name, where it has one. */
function nameOf(place: number): string | undefined {
  const part = PARTS[-place - 1];
  return part ? `الأجزاء من ${part}` : WHOLE_PLACES[place];
}

export const abacus: AbacusMessages = {
  name: 'المعداد',
  handle: 'حرّك المعداد بمفاتيح الأسهم',
  nameWithValue: ({ name, value }) => `${name}: ${value}`,
  total: ({ value }) => `المجموع ${value}`,
  place({ place, base, write }) {
    const name = base === 'decimal' || place === 0 ? nameOf(place) : undefined;
    return name ?? `${write(RADIX[base])} أس ${place < 0 ? 'سالب ' : ''}${write(Math.abs(place))}`;
  },
  shortPlace: ({ place, base }) =>
    (base === 'hex' ? SHORT_HEX_PLACES : SHORT_PLACES)[place] ?? `${RADIX[base]}${superscript(place)}`,
  column({ digit, heaven, earth, suspended }) {
    const parts = [
      heaven > 0 && beads(heaven, 'heaven'),
      suspended && 'الخرزة المعلّقة',
      earth > 0 && beads(earth, 'earth'),
    ];
    return `${digit}: ${parts.filter(Boolean).join(' و') || 'لا خرزات'}`;
  },
  locked: ({ column }) => `${column}، مقفل`,
  valueMissing: 'مثّل عددًا على المعداد.',
  columnMode: ({ place }) => `تُكتب الأرقام في عمود ${place}. للخروج اضغط ${ltr('Esc')}.`,
};
