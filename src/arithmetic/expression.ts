import type { Base } from '../model/settings.js';
import { refuseSpan, SolveError, type Span } from './error.js';
import type { Quantity } from './quantity.js';
import { tokensOf, type Sign, type Token } from './tokens.js';

const MAX_LENGTH = 2000;
const MAX_DEPTH = 50;

/** One operation of a chain. Its span runs from the start of the chain. */
interface Link {
  readonly sign: Sign;
  readonly operand: Expression;
  readonly span: Span;
}

/** A run of + and −, or of × and ÷, is one flat chain, so that its length costs no depth. */
export type Expression =
  | { readonly quantity: Quantity }
  | { readonly sign: Sign; readonly operand: Expression; readonly span: Span }
  | { readonly first: Expression; readonly links: readonly Link[] };

export function parseExpression(text: string, base: Base): Expression {
  if (text.length > MAX_LENGTH) {
    refuseSpan('tooManyCharacters', { index: MAX_LENGTH, text: text.slice(MAX_LENGTH) });
  }
  const tokens = tokensOf(text, base);
  if (tokens.length === 0) throw new SolveError('empty', '', 0, 'There is nothing to work out.', 'empty');
  let next = 0;

  const take = (signs: string): Token | undefined =>
    signs.includes(tokens[next]?.sign ?? '#') ? tokens[next++] : undefined;

  const spanFrom = ({ index }: Span): Span => {
    const last = tokens[next - 1] as Token;
    return { index, text: text.slice(index, last.index + last.text.length) };
  };

  function chain(signs: string, part: () => Expression): Expression {
    const start = tokens[next] as Token;
    const first = part();
    const links: Link[] = [];
    for (let sign; (sign = take(signs)?.sign);) links.push({ sign, operand: part(), span: spanFrom(start) });
    return links.length > 0 ? { first, links } : first;
  }

  /** A whole sum: up to the bracket that matches `open`, or with none, to the end. */
  function sum(depth: number, open?: Token): Expression {
    const expression = chain('+-', () => chain('×÷', () => factor(depth)));
    const end = tokens[next++];
    if (end && end.sign !== ')') refuseSpan('noOperator', end);
    if (open && !end) refuseSpan('unclosedBracket', open);
    if (end && !open) refuseSpan('unopenedBracket', end);
    return expression;
  }

  function factor(depth: number): Expression {
    const token = tokens[next] ?? refuseSpan('noNumberAfter', tokens[next - 1] as Token);
    const { quantity, sign = '+' } = token;
    if (quantity) {
      next++;
      return { quantity };
    }
    if (!take('(+-√∛')) refuseSpan('noNumberBefore', token);
    // A sign before a number or a bracket costs no depth, so that 50 brackets always pass.
    const inner = sign === '(' || (tokens[next]?.sign ?? '(') !== '(' ? depth + 1 : depth;
    if (inner > MAX_DEPTH) refuseSpan('tooDeep', token);
    if (sign === '(') return sum(inner, token);
    const operand = factor(inner);
    return sign === '+' ? operand : { sign, operand, span: spanFrom(token) };
  }

  return sum(0);
}
