import { RADIX, type Base } from './settings.js';

/**
 * The number `units / 10 ** places`, not negative. Every hex fraction ends in decimal too, so this one
 * form serves both bases.
 */
export interface Exact {
  readonly units: bigint;
  readonly places: number;
}

export function power(base: Base, exponent: number): bigint {
  return BigInt(RADIX[base]) ** BigInt(exponent);
}

/** The number `units / base ** places`. */
export function fromUnits(units: bigint, places: number, base: Base): Exact {
  if (places < 0) return { units: units * power(base, -places), places: 0 };
  // A sixteenth is 625 ten-thousandths.
  return base === 'hex' ? { units: units * 625n ** BigInt(places), places: 4 * places } : { units, places };
}

/** How many of the last place make the number, or `undefined` if it needs more places. */
export function toUnits(number: Exact, places: number, base: Base): bigint | undefined {
  const scaled = number.units * power(base, places);
  const divisor = power('decimal', number.places);
  return scaled % divisor ? undefined : scaled / divisor;
}

/** Writes a number with no needless zeros. One that never ends in the base (0.1 in hex) gives `''`. */
export function format(number: Exact, base: Base = 'decimal'): string {
  const { places } = number;
  const units = toUnits(number, places, base);
  if (units === undefined) return '';
  const digits = digitsIn(units, base).padStart(places + 1, '0');
  const point = digits.length - places;
  const fraction = digits.slice(point).replace(/0+$/, '');
  return digits.slice(0, point) + (fraction && `.${fraction}`);
}

export function digitsIn(whole: bigint | number, base: Base): string {
  return whole.toString(RADIX[base]).toUpperCase();
}
