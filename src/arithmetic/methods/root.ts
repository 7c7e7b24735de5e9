import type { Board, Working } from '../board.js';
import type { Span } from '../error.js';
import type { Quantity } from '../quantity.js';
import { apply, applyNumber } from '../rules.js';

/**
 * What both roots start with. The digits are grouped outward from the point, the root starts `degree − 1`
 * columns left of the first group, and its first digit comes from the table of squares or cubes. Gives that
 * digit's position.
 */
export function* startRoot(
  board: Board,
  radicand: Quantity,
  degree: 2 | 3,
  decimals: number,
): Working<number> {
  const [head = 0] = board.occupied();
  const laterGroups = Math.floor((board.unit - head) / degree);
  const groupEnd = board.unit - laterGroups * degree;
  const at = groupEnd - 2 * (degree - 1);
  board.unit = at + laterGroups;
  if (at > board.unit + decimals) return at;

  board.focus = groupOf(radicand, degree, laterGroups);
  const group = board.read(head, groupEnd);
  let digit = 1;
  while ((digit + 1) ** degree <= group) digit++;
  const raised = board.write(digit) + (degree === 2 ? '²' : '³');
  board.layout = { roles: ['root', 'remainder'], split: at };
  board.begin('root', `${raised} ≤ ${board.write(group)}`);
  board.cite({ kind: 'head', number: board.write(group), reach: groupEnd - at });
  yield* apply(board, at, digit);
  board.begin('take', `${raised} = ${board.write(digit ** degree)}`);
  yield* applyNumber(board, groupEnd, BigInt(-(digit ** degree)));
  return at;
}

/** The typed digits that give the root its digit in a place. */
export function groupOf({ marks, span, point }: Quantity, degree: number, place: number): readonly Span[] {
  const end = point - degree * place;
  return marks?.slice(Math.max(end - degree, 0), end) ?? [span];
}
