import type { AbacusMessages, Place } from '../en/abacus.js';
import { superscript } from '../helpers.js';

const RADIX = { decimal: 10, hex: 16 };
const MYRIADS = ['', '万', '億', '兆', '京'];
const SMALL_PLACES: Record<Place['base'], Record<number, string>> = {
  decimal: { [-2]: '0.01', [-1]: '0.1' },
  hex: { 0: '1', 1: '16', 2: '256' },
};

/** A whole decimal place's own name, where it has one. The names go in groups of four. */
function nameOf({ place, base }: Place): string | undefined {
  const myriads = MYRIADS[Math.floor(place / 4)];
  if (base === 'hex' || myriads === undefined) return undefined;
  return `${['', '十', '百', '千'][place % 4]}${myriads}` || '一';
}

export const abacus: AbacusMessages = {
  name: 'そろばん',
  handle: '矢印キーでそろばんを動かす',
  nameWithValue: ({ name, value }) => `${name}：${value}`,
  total: ({ value }) => `合計 ${value}`,
  place({ place, base }) {
    if (place === 0) return '一の位';
    if (base === 'decimal' && place < 0) return `小数第${-place}位`;
    if (base === 'hex' && Math.abs(place) === 1) return place > 0 ? '16の位' : '16分の1の位';
    const power = `${RADIX[base]}の${place < 0 ? 'マイナス' : ''}${Math.abs(place)}乗`;
    return `${nameOf({ place, base }) ?? power}の位`;
  },
  shortPlace: ({ place, base }) =>
    nameOf({ place, base }) ?? SMALL_PLACES[base][place] ?? `${RADIX[base]}${superscript(place)}`,
  column({ digit, heaven, earth, suspended }) {
    const parts = [
      heaven > 0 && `五珠${heaven}こ`,
      suspended && '途中で止めた五珠',
      earth > 0 && `一珠${earth}こ`,
    ];
    return `${digit}：${parts.filter(Boolean).join('、') || '珠なし'}`;
  },
  locked: ({ column }) => `${column}、ロック中`,
  valueMissing: 'そろばんに数をおいてください。',
  columnMode: ({ place }) => `数字は${place}に入ります。Escキーでもどります。`,
};
