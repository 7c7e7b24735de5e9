import { AbacusError, attempt } from '../../model/error.js';
import type { Frame } from '../../model/frame.js';
import { checkTarget, type MoveInput } from '../../model/move.js';

/** A column to light up, or a move to point out. */
export type Highlight = { readonly column: number } | MoveInput;

export function isMove(highlight: Highlight): highlight is MoveInput {
  return 'rack' in highlight;
}

/** The entries that this frame can show. Each of the others is named to `warn`. */
export function usable(
  highlights: readonly Highlight[],
  frame: Frame,
  warn: (message: string) => void,
): Highlight[] {
  return highlights.filter((highlight) => {
    const target: MoveInput = isMove(highlight) ? highlight : { ...highlight, rack: 'earth', to: 0 };
    const error = attempt(() => checkTarget(frame, target));
    if (error instanceof AbacusError) warn(`highlight: ${error.message}`);
    return !error;
  });
}

/** Scrolls a wide abacus sideways, and never the page, until the lit columns and their neighbours show. */
export function reveal(scroller: Element): void {
  const lit = [...scroller.querySelectorAll('.lit')].map((cell) => cell.getBoundingClientRect());
  const [first, last] = [lit[0], lit.at(-1)];
  if (!first || !last) return;
  const { left, right } = scroller.getBoundingClientRect();
  const margin = 2 * first.width;
  const hiddenLeft = first.left - margin - left;
  const hiddenRight = last.right + margin - right;
  scroller.scrollBy({ left: Math.min(hiddenLeft, Math.max(hiddenRight, 0)) });
}
