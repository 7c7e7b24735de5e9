// Signed decimal text, worked as whole numbers so that nothing is ever out by a rounding error.

/** `units` of the last of so many places, with every place written: 1250 and 2 give `12.50`. */
export function withPoint(units: bigint, places: number): string {
  const digits = `${units < 0 ? -units : units}`.padStart(places + 1, '0');
  const point = digits.length - places;
  return (units < 0 ? '-' : '') + digits.slice(0, point) + (places > 0 ? `.${digits.slice(point)}` : '');
}

/** As an answer is written and compared: `12.50` is `12.5`, and `3.0` is `3`. */
export function withoutNeedlessZeros(text: string): string {
  return text.includes('.') ? text.replace(/\.?0*$/, '') : text;
}

export function placesIn(text: string): number {
  return text.split('.')[1]?.length ?? 0;
}

/**
 * Rounds half up, as schools do: the size is rounded and the sign is kept, so −2.5 is −3. Only the next place
 * decides, so a quotient that was cut off after that place is rounded as the exact one would be.
 */
export function roundHalfUp(text: string, places: number): string {
  const [whole = '', fraction = ''] = text.replace('-', '').split('.');
  const tenths = BigInt(whole + fraction.padEnd(places + 1, '0').slice(0, places + 1));
  const size = (tenths + 5n) / 10n;
  return withoutNeedlessZeros(withPoint(text.startsWith('-') ? -size : size, places));
}
