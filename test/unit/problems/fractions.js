// Works a problem's text in exact fractions. It shares no code with the library.

export const placesOf = (text) => text.split('.')[1]?.length ?? 0;

/** Zeros after the point count, and the one before it does not. */
export const digitsOf = (text) => text.replace(/^-?(0\.)?/, '').replace('.', '').length;

export const numbersOf = ({ text }) => text.match(/[\d.]+/g);

export const fractionOf = (text) => [BigInt(text.replace('.', '')), 10n ** BigInt(placesOf(text))];

const OPERATIONS = {
  '+': ([a, b], [c, d]) => [a * d + c * b, b * d],
  '−': ([a, b], [c, d]) => [a * d - c * b, b * d],
  '×': ([a, b], [c, d]) => [a * c, b * d],
  '÷': ([a, b], [c, d]) => [a * d, b * c],
};

/** From left to right, as no problem here mixes sums with products. */
export function valueOf(text) {
  const [first, ...words] = text.split(' ');
  let value = fractionOf(first);
  while (words.length > 0) value = OPERATIONS[words.shift()](value, fractionOf(words.shift()));
  return value;
}

export const endsWithin = ([top, bottom], places) => (top * 10n ** BigInt(places)) % bottom === 0n;

export const isTie = ([top, bottom], places) =>
  endsWithin([2n * top, bottom], places) && !endsWithin([top, bottom], places);

/** The answer as it must be written. A half goes away from zero. */
export function answerOf(text, roundTo) {
  const [top, bottom] = valueOf(text);
  const places = roundTo ?? 12;
  if (roundTo === undefined && !endsWithin([top, bottom], places)) throw new Error(`${text} is not exact.`);
  const scale = 10n ** BigInt(places);
  const size = (2n * (top < 0n ? -top : top) * scale + bottom) / (2n * bottom);
  const fraction = `${scale + (size % scale)}`.slice(1).replace(/0+$/, '');
  return `${top < 0n && size > 0n ? '-' : ''}${size / scale}${fraction && `.${fraction}`}`;
}
