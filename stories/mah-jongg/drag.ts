import { distance, TABLE_WIDTH, type Point } from './places.js';
import { placeOf, pointOn, put } from './position.js';

/** Above any stack. */
const HELD = 3;

/** The top tile at a point of the screen. */
function tileAt(table: Element, { x, y }: Point, except?: Element): HTMLElement | undefined {
  return (table.getRootNode() as ShadowRoot)
    .elementsFromPoint(x, y)
    .find((each): each is HTMLElement => each !== except && each.matches('.tile'));
}

const onFelt = (units: number): number => Math.max(8 - TABLE_WIDTH / 2, Math.min(units, TABLE_WIDTH / 2 - 8));

/**
 * Lets the reader carry off the tile under a `pointerdown`. It stays where it is dropped, or changes places
 * with a tile that is there. Nobody is told: the deal has to notice. Gives false if no tile was picked up.
 */
export function drag(table: HTMLElement, down: PointerEvent): boolean {
  const tile = tileAt(table, down);
  if (!tile || down.button !== 0 || tile.getAnimations().length > 0) return false;
  const from = placeOf(tile);
  const grip = pointOn(table, down);

  const under = (pointer: Point) => {
    const { x, y } = pointOn(table, pointer);
    return { ...from, x: onFelt(from.x + x - grip.x), y: onFelt(from.y + y - grip.y) };
  };
  const drop = (pointer: Point) => {
    // A click, or a second thought, must not swap a tile with the one beneath it.
    if (distance(under(pointer), from) < from.width / 2) return put(tile, from);
    const other = tileAt(table, pointer, tile);
    if (!other) return put(tile, { ...under(pointer), level: 0 });
    put(tile, placeOf(other));
    put(other, from);
  };

  const dragging = new AbortController();
  const { signal } = dragging;
  tile.setPointerCapture(down.pointerId);
  tile.addEventListener('pointermove', (event) => put(tile, { ...under(event), level: HELD }), { signal });
  tile.addEventListener('pointerup', drop, { signal });
  tile.addEventListener('pointercancel', () => put(tile, from), { signal });
  tile.addEventListener('lostpointercapture', () => dragging.abort(), { signal });
  return true;
}
