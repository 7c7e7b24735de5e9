import { AbacusError, catchRefusal } from '../model/error.js';
import { parse, toAlignedAscii, toAscii } from '../model/parse.js';
import type { Base } from '../model/settings.js';
import { refuseNumber, refuseSpan, type Span } from './error.js';
import { quantityOf, type Quantity } from './quantity.js';

/** The ways that each sign is typed, once full-width forms are ASCII. */
const SIGNS = {
  '+': /[+➕]/y,
  // A Japanese keyboard's hyphen key gives ー.
  '-': /[-➖ー]/y,
  '×': /[*x×✕✖⋅∗]/iy,
  '÷': /[/÷∕➗]/y,
  '∛': /∛|³√|cbrt/iy,
  '√': /√|sqrt/iy,
  '(': /[([]/y,
  ')': /[)\]]/y,
};

export type Sign = keyof typeof SIGNS;

export interface Token extends Span {
  readonly sign?: Sign;
  readonly quantity?: Quantity;
}

// Each takes in any marks between digits, so that the number's own parser can name a stray one.
const NUMBER = {
  decimal: /[\d.]([\d.,' _]*[\d.,])?(e[+-]?\d+)?/iy,
  hex: /(0x(?=[\da-f.]))?[\da-f.]([,' _]*(?!cbrt)[\da-f.])*/iy,
};

/** Drops a closing "=", with the blank that a worksheet leaves after it. */
export function withoutEnding(expression: string): string {
  return expression.replace(/[=＝][\s?？؟_＿()（）□]*$/, '').trimEnd();
}

/** The numbers and signs of an expression. */
export function tokensOf(expression: string, base: Base): Token[] {
  const ascii = toAlignedAscii(withoutEnding(expression));
  const tokens: Token[] = [];
  for (let index = 0; index < ascii.length;) {
    const match = (pattern: RegExp): Span | undefined => {
      pattern.lastIndex = index;
      return pattern.test(ascii) ? { index, text: expression.slice(index, pattern.lastIndex) } : undefined;
    };
    const doubtful = base === 'decimal' && match(/0x\d+/iy);
    if (doubtful) refuseSpan('looksLikeHex', doubtful);
    const sign = (Object.keys(SIGNS) as Sign[]).find((each) => match(SIGNS[each]));
    // A phone's emoji keyboard puts an unseen U+FE0F after ✖.
    const space = match(/\s+|\ufe0f/y);
    const span = space ?? match(sign ? SIGNS[sign] : NUMBER[base]) ?? refuseStray(expression, index, base);
    const { text } = span;
    if (!space)
      tokens.push(sign ? { index, text, sign } : { index, text, quantity: readQuantity(span, base) });
    index += text.length;
  }
  return tokens;
}

function refuseStray(expression: string, index: number, base: Base): never {
  const [text = ''] = expression.slice(index);
  return /[a-z]/i.test(toAscii(text))
    ? refuseSpan('badDigit', { index, text }, { base })
    : refuseSpan('badCharacter', { index, text });
}

function readQuantity(span: Span, base: Base): Quantity {
  const size = catchRefusal(() => parse(span.text, base));
  if (size instanceof AbacusError) refuseNumber(span, size);
  const digits = [...span.text.matchAll(/[\p{Nd}a-fａ-ｆ]/giu)].map(({ index, 0: text }) => ({
    index: span.index + index,
    text,
  }));
  const marks = digits.slice(digits.findIndex(({ text }) => toAscii(text) !== '0'));
  // A new key after the spread would make V8 much slower.
  return { marks, ...quantityOf(size, false, span, base) };
}
