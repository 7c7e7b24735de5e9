import { RIM } from '../../../geometry/proportions.js';
import { AbacusError, catchRefusal } from '../../../model/error.js';
import type { Frame } from '../../../model/frame.js';
import { checkTarget, type MoveInput } from '../../../model/move.js';

/** A column to light up, or a move to point out. */
export type Highlight = { readonly column: number } | MoveInput;

/** How many columns to show on each side of the lit ones. */
const NEIGHBOURS = 2;

export function isMove(highlight: Highlight): highlight is MoveInput {
  return 'rack' in highlight;
}

/** The entries that this frame can show. Each of the others is named to `warn`. */
export function usableHighlights(
  highlights: readonly Highlight[],
  frame: Frame,
  warn: (message: string) => void,
): Highlight[] {
  return highlights.filter((highlight) => {
    const target: MoveInput = isMove(highlight) ? highlight : { ...highlight, rack: 'earth', to: 0 };
    const error = catchRefusal(() => checkTarget(frame, target));
    if (error instanceof AbacusError) warn(`highlight: ${error.message}`);
    return !error;
  });
}

/** Scrolls a wide abacus sideways, and never the page, until some columns and their neighbours show. */
export function scrollToColumns(scroller: Element, cells: readonly HTMLElement[]): void {
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || !last) return;
  // Unlike boxes, offsets are in the units of scrolling under any zoom or transform.
  const columnWidth = first.offsetWidth;
  const wellLeft = RIM * columnWidth;
  const wantedLeft = wellLeft + first.offsetLeft - NEIGHBOURS * columnWidth;
  const wantedRight = wellLeft + last.offsetLeft + columnWidth + NEIGHBOURS * columnWidth;
  // Scrolling starts from the right edge, so `scrollLeft` is zero or less.
  const visibleRight = scroller.scrollWidth + scroller.scrollLeft;
  const visibleLeft = visibleRight - scroller.clientWidth;
  scroller.scrollLeft += Math.min(wantedLeft - visibleLeft, Math.max(wantedRight - visibleRight, 0));
}
