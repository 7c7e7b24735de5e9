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
  const lit = [...scroller.querySelectorAll<HTMLElement>('.lit')];
  const [first, last] = [lit[0], lit.at(-1)];
  if (!first || !last) return;
  // Unlike boxes, offsets are in the units of scrolling under any zoom or transform.
  const margin = 2.5 * first.offsetWidth;
  // Scrolling counts from the right edge. An offset falls short of a column's middle by half of it and the rim.
  const right = scroller.scrollWidth + scroller.scrollLeft - first.offsetWidth;
  const hiddenLeft = first.offsetLeft - margin - right + scroller.clientWidth;
  const hiddenRight = last.offsetLeft + margin - right;
  scroller.scrollBy({ left: Math.min(hiddenLeft, Math.max(hiddenRight, 0)) });
}
