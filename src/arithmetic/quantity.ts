import { format, type Exact } from '../model/exact.js';
import type { Base } from '../model/settings.js';
import type { Span } from './error.js';
import type { Source } from './step.js';

/** A number as an operator sees it: a string of digits, with the point and the sign kept in mind. */
export interface Quantity {
  readonly size: Exact;
  /** The size, written in the base. */
  readonly text: string;
  /** With no zeros at either end, so zero has none. */
  readonly digits: readonly number[];
  /** The places before the point: 2 for 32.7, 0 for 0.327, −2 for 0.00327. */
  readonly point: number;
  readonly negative: boolean;
  /** The piece of the expression that it stands for. */
  readonly span: Span;
  /** Where each digit is, if it was typed and not worked out. */
  readonly marks?: readonly Span[];
  /** What the division or root that made it left over. */
  readonly remainder?: Quantity;
}

export function quantityOf(size: Exact, negative: boolean, span: Span, base: Base): Quantity {
  const text = format(size, base);
  const [whole, fraction = ''] = text.split('.');
  const significant = (whole + fraction).replace(/^0+/, '');
  const digits = [...significant.replace(/0+$/, '')].map((digit) => parseInt(digit, 16));
  return { size, text, digits, point: significant.length - fraction.length, negative, span };
}

export function isZero({ digits }: Quantity): boolean {
  return digits.length === 0;
}

export function negated(quantity: Quantity): Quantity {
  return {
    ...quantity,
    negative: !quantity.negative,
    remainder: quantity.remainder && negated(quantity.remainder),
  };
}

export function signed(quantity: Quantity, base: Base): string {
  return (quantity.negative && !isZero(quantity) ? '-' : '') + format(quantity.size, base);
}

/** A source for each of these that was worked out, and so is not to be seen in the expression. */
export function sourcesOf(...quantities: Quantity[]): Source[] {
  const numbers = new Set(quantities.filter(({ marks }) => !marks).map(({ text }) => text));
  return [...numbers].map((number) => ({ kind: 'earlier', number }));
}

/** What to point at in the expression while one of its digits is in use. */
export function markOf({ marks, span }: Quantity, digit: number): Span {
  return marks?.[digit] ?? span;
}
