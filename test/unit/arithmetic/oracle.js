// Arithmetic on BigInt fractions, which shares no code with the engine. A fraction is [top, bottom], and a
// tree is a number's text, [sign, operand] or [sign, left, right].

export const abs = (whole) => (whole < 0n ? -whole : whole);
export const minus = ([a, b], [c, d]) => [a * d - c * b, b * d];

export function fractionOf(text, radix) {
  const [whole, part = ''] = text.split('.');
  return [BigInt((radix === 16 ? '0x' : '') + whole + part), BigInt(radix) ** BigInt(part.length)];
}

/** Writes a fraction that ends in this radix, by long division. */
export function write([top, bottom], radix) {
  let part = '';
  for (let left = abs(top) % bottom; left > 0n; left %= bottom) {
    left *= BigInt(radix);
    part += (left / bottom).toString(radix);
  }
  return `${top < 0n ? '-' : ''}${(abs(top) / bottom).toString(radix)}${part && '.'}${part}`.toUpperCase();
}

/** Cut toward zero, and found one bit at a time. */
function wholeRoot(whole, degree) {
  let root = 0n;
  for (let bit = BigInt(whole.toString(2).length) / degree; bit >= 0n; bit--) {
    if ((root + 2n ** bit) ** degree <= abs(whole)) root += 2n ** bit;
  }
  return whole < 0n ? -root : root;
}

function operate(sign, [a, b], [c, d] = [], scale) {
  if (sign === '+') return { value: [a * d + c * b, b * d] };
  if (sign === '-') return { value: d ? minus([a, b], [c, d]) : [-a, b] };
  if (sign === '×') return { value: [a * c, b * d] };
  if (sign === '÷') {
    if (c === 0n) return { faults: ['division-by-zero'] };
    const quotient = (a * d * scale) / (b * c);
    return { value: [quotient, scale], remainder: minus([a, b], [quotient * c, scale * d]) };
  }
  if (sign === '√' && a < 0n) return { faults: ['negative-root'] };
  const degree = sign === '√' ? 2n : 3n;
  const root = wholeRoot((a * scale ** degree) / b, degree);
  return { value: [root, scale], remainder: minus([a, b], [root ** degree, scale ** degree]) };
}

/** A `value` and perhaps a `remainder`, or else `faults`: the error codes, any of which may come first. */
export function evaluate(tree, radix, decimals) {
  if (typeof tree === 'string') return { value: fractionOf(tree, radix) };
  const [sign, ...branches] = tree;
  const [left, right] = branches.map((branch) => evaluate(branch, radix, decimals));
  if (sign === '-' && !right && left.remainder) {
    return { value: minus([0n, 1n], left.value), remainder: minus([0n, 1n], left.remainder) };
  }
  const faults = [left, right].flatMap((each) => each?.faults ?? (each?.remainder?.[0] ? 'inexact' : []));
  return faults.length > 0
    ? { faults }
    : operate(sign, left.value, right?.value, BigInt(radix) ** BigInt(decimals));
}

const PRECEDENCE = { '+': 1, '-': 1, '×': 2, '÷': 2 };

/** The tree as an expression, with only the brackets that it needs. */
export function textOf(tree, least = 0) {
  if (typeof tree === 'string') return tree;
  const [sign, left, right] = tree;
  if (right === undefined) return sign + textOf(left, 3);
  const text = `${textOf(left, PRECEDENCE[sign])} ${sign} ${textOf(right, PRECEDENCE[sign] + 1)}`;
  return PRECEDENCE[sign] < least ? `(${text})` : text;
}
