import { AbacusError, attempt } from '../model/error.js';
import { parse, toAscii } from '../model/parse.js';
import type { Base } from '../model/settings.js';
import { refuse, type Span } from './error.js';
import { figureOf, type Figure } from './figure.js';

/** The ways that each sign is typed, once full-width forms are ASCII. */
const SIGNS = {
  '+': /[+➕]/y,
  '-': /[-➖]/y,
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
  readonly figure?: Figure;
}

// Each takes in any marks between digits, so that the number's own parser can name a stray one.
const NUMBER = {
  decimal: /[\d.]([\d.,' _]*[\d.,])?(e[+-]?\d+)?/iy,
  hex: /(0x(?=[\da-f.]))?[\da-f.]([,' _]*(?!cbrt)[\da-f.])*/iy,
};

/** Drops a closing "=", with the blank that a worksheet leaves after it. */
export function withoutEnding(expression: string): string {
  return expression.replace(/[=＝][\s?？_＿()（）□]*$/, '').trimEnd();
}

/** The numbers and signs of an expression. */
export function tokensOf(expression: string, base: Base): Token[] {
  // One code unit at a time, so that an index here is an index in the expression.
  const ascii = withoutEnding(expression).replace(/./g, toAscii);
  const tokens: Token[] = [];
  for (let index = 0; index < ascii.length;) {
    const match = (pattern: RegExp): Span | undefined => {
      pattern.lastIndex = index;
      return pattern.test(ascii) ? { index, text: expression.slice(index, pattern.lastIndex) } : undefined;
    };
    const doubtful = base === 'decimal' && match(/0x\d+/iy);
    if (doubtful)
      refuse('bad-number', doubtful, 'looks like hex, but the base is decimal; to multiply, use ×');
    const sign = (Object.keys(SIGNS) as Sign[]).find((each) => match(SIGNS[each]));
    // A phone's emoji keyboard puts an unseen U+FE0F after ✖.
    const space = match(/\s+|\ufe0f/y);
    const span = space ?? match(sign ? SIGNS[sign] : NUMBER[base]) ?? stray(expression, index, base);
    if (!space) tokens.push(sign ? { ...span, sign } : { ...span, figure: typed(span, base) });
    index += span.text.length;
  }
  return tokens;
}

function stray(expression: string, index: number, base: Base): never {
  const [text = ''] = expression.slice(index);
  return /[a-z]/i.test(toAscii(text))
    ? refuse('bad-digit', { index, text }, `is not a ${base} digit`)
    : refuse('bad-character', { index, text }, 'is not a digit, a bracket or one of + − × ÷ √ ∛');
}

function typed(span: Span, base: Base): Figure {
  const size = attempt(() => parse(span.text, base));
  if (size instanceof AbacusError) {
    const reason = size.message.slice(`“${size.input}” `.length, -1);
    refuse(size.code === 'too-long' ? size.code : 'bad-number', span, reason);
  }
  const digits = [...toAscii(span.text).matchAll(/[\da-f]/gi)];
  const marks = digits
    .slice(digits.findIndex(([digit]) => digit !== '0'))
    .map(({ index }) => ({ index: span.index + index, text: span.text.charAt(index) }));
  return { ...figureOf(size, false, span, base), marks };
}
