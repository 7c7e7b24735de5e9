// The page is the only record of where a tile is. `put` writes a place into it, and `placeOf` measures one.
import { TABLE_WIDTH, WIDTH, type Place, type Point } from './places.js';

/** A tile on another is drawn this far up and to the left. */
const LIFT = 1.5;

/** The z-indexes that one level takes up. Within it a nearer tile covers the edge of a farther one. */
const LAYER = 1000;
const IN_THE_AIR = 9 * LAYER;

const length = (units: number): string => `${(100 * units) / TABLE_WIDTH}cqw`;

function styleAt({ x, y, level, turn, width }: Place) {
  return {
    translate: `${length(x - level * LIFT)} ${length(y - level * LIFT)}`,
    rotate: `${turn}deg`,
    scale: `${width / WIDTH.hand}`,
    zIndex: `${level * LAYER + Math.round(y) + TABLE_WIDTH}`,
  };
}

export function put(tile: HTMLElement, place: Place): void {
  Object.assign(tile.style, styleAt(place));
  tile.style.setProperty('--face', place.faceUp ? '1' : '0');
  tile.style.setProperty('--turn', `${place.turn}deg`);
}

/** Where a point of the screen is on the table. */
export function pointOn(table: Element, { x, y }: Point): Point {
  const { left, top, width } = table.getBoundingClientRect();
  // Rounding drops the noise of pixels, so that a seed gives the same deal on any screen.
  const units = (pixels: number) => Math.round((pixels / width - 0.5) * TABLE_WIDTH * 2) / 2;
  return { x: units(x - left), y: units(y - top) };
}

export function placeOf(tile: HTMLElement): Place {
  const { left, top, width, height } = tile.getBoundingClientRect();
  const { x, y } = pointOn(tile.offsetParent ?? tile, { x: left + width / 2, y: top + height / 2 });
  const style = getComputedStyle(tile);
  const level = Math.floor(Number(style.zIndex) / LAYER);
  return {
    x: x + level * LIFT,
    y: y + level * LIFT,
    level,
    turn: parseFloat(style.rotate),
    width: Number(style.scale) * WIDTH.hand,
    faceUp: style.getPropertyValue('--face') === '1',
  };
}

/** The tile has its new place at once, and the animation only shows it on the way there. */
export function slide(tile: HTMLElement, from: Place, to: Place, delay = 0): Animation {
  put(tile, to);
  // `--face` cannot be interpolated, so it changes halfway: just as a tile that turns over is edge on.
  const at = (place: Place) => ({ ...styleAt(place), '--face': Number(place.faceUp) });
  const halfway = {
    ...(from.faceUp !== to.faceUp && { transform: 'scaleX(0)' }),
    zIndex: IN_THE_AIR + to.level * LAYER + Math.round(to.y),
  };
  const timing = { duration: 550, delay, easing: 'ease-in-out', fill: 'backwards' } as const;
  return tile.animate([at(from), halfway, at(to)], timing);
}
