import type { Base } from '../model/settings.js';

export interface NumberOptions {
  /** Whether to mark groups of digits, as in 1,234. */
  readonly grouped?: boolean;
  /** Hex is written the same way in every language. */
  readonly base?: Base;
}

const DECIMAL_TEXT = /^([-−]?)(\d+)(?:\.(\d*))?$/;

/** The digits and marks that a language writes numbers with. */
export class Numerals {
  /** Whether these are the language's own, and not the point and ASCII digits of markup. */
  readonly isLocal: boolean;
  readonly decimalMark: string = '.';
  readonly groupMark: string = ',';

  readonly #tag: string;
  readonly #digits: readonly string[] = [...'0123456789'];
  #format?: Intl.NumberFormat;

  constructor(tag?: string) {
    this.isLocal = tag !== undefined;
    this.#tag = tag ?? 'en';
    if (!this.isLocal) return;
    // Some languages leave a number of four digits ungrouped, so the sample is longer.
    for (const { type, value } of this.#formatter.formatToParts(1234567.5)) {
      if (type === 'decimal') this.decimalMark = value;
      if (type === 'group') this.groupMark = value;
    }
    this.#digits = this.#digits.map((digit) => this.#formatter.format(Number(digit)));
  }

  /** It never goes through a `number`, so it is exact at any size. Text that is not decimal stays as it is. */
  write(text: string, { grouped = false, base = 'decimal' }: NumberOptions = {}): string {
    if (base === 'hex' || !(this.isLocal || grouped)) return text;
    const [, sign = '', whole, fraction] = DECIMAL_TEXT.exec(text) ?? [];
    if (whole === undefined) return text;
    const left = grouped ? this.#group(whole) : this.#inOwnDigits(whole);
    return sign + left + (fraction === undefined ? '' : this.decimalMark + this.#inOwnDigits(fraction));
  }

  /** It is made when first needed, because that is slow and most pages never need it. */
  get #formatter(): Intl.NumberFormat {
    // Without English as the second choice, a language that `Intl` lacks would follow the browser's own.
    return (this.#format ??= new Intl.NumberFormat([this.#tag, 'en']));
  }

  #group(whole: string): string {
    return this.#formatter.format(BigInt(whole));
  }

  #inOwnDigits(digits: string): string {
    return digits.replace(/\d/g, (digit) => this.#digits[Number(digit)] ?? digit);
  }
}
