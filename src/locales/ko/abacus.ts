import type { AbacusMessages, Place } from '../en/abacus.js';
import { superscript } from '../helpers.js';

const RADIX = { decimal: 10, hex: 16 };
const MYRIADS = ['', '만', '억', '조', '경'];
const ORDINALS = ['', '첫', '둘', '셋', '넷', '다섯', '여섯', '일곱', '여덟', '아홉', '열'];
const SMALL_PLACES: Record<Place['base'], Record<number, string>> = {
  decimal: { [-2]: '0.01', [-1]: '0.1' },
  hex: { 0: '1', 1: '16', 2: '256' },
};

/** A whole decimal place's own name, where it has one. The names go in groups of four. */
function nameOf({ place, base }: Place): string | undefined {
  const myriads = MYRIADS[Math.floor(place / 4)];
  if (base === 'hex' || myriads === undefined) return undefined;
  return `${['', '십', '백', '천'][place % 4]}${myriads}` || '일';
}

export const abacus: AbacusMessages = {
  name: '주판',
  handle: '방향키로 주판 옮기기',
  nameWithValue: ({ name, value }) => `${name}: ${value}`,
  total: ({ value }) => `합계 ${value}`,
  // Every name ends in 자리, so the particle after it is always the same.
  place({ place, base }) {
    if (place === 0) return '일의 자리';
    if (base === 'decimal' && place < 0) return `소수 ${ORDINALS[-place] ?? `${-place}번`}째 자리`;
    if (base === 'hex' && Math.abs(place) === 1) return place > 0 ? '16의 자리' : '16분의 1의 자리';
    const power = `${RADIX[base]}의 ${place < 0 ? '마이너스 ' : ''}${Math.abs(place)}제곱`;
    return `${nameOf({ place, base }) ?? power}의 자리`;
  },
  shortPlace: ({ place, base }) =>
    nameOf({ place, base }) ?? SMALL_PLACES[base][place] ?? `${RADIX[base]}${superscript(place)}`,
  column({ digit, heaven, earth, suspended }) {
    const parts = [
      heaven > 0 && `윗알 ${heaven}개`,
      suspended && '중간에 걸친 윗알',
      earth > 0 && `아래알 ${earth}개`,
    ];
    return `${digit}: ${parts.filter(Boolean).join(', ') || '알 없음'}`;
  },
  locked: ({ column }) => `${column}, 잠김`,
  valueMissing: '주판에 수를 놓아 주세요.',
  columnMode: ({ place }) => `숫자는 ${place}에 들어가요. 나가려면 Esc 키를 누르세요.`,
};
