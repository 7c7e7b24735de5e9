// What a player makes of one look at the table. A tile belongs to a hand or the wall only by lying there.
import {
  bearing,
  distance,
  isInWall,
  isLaidOut,
  isOnRack,
  seenFrom,
  type Place,
  type Seat,
} from './places.js';
import type { Face } from './tiles.js';

/** A tile as it was just seen. */
export interface Tile {
  readonly element: HTMLElement;
  readonly face: Face;
  readonly place: Place;
}

export type Look = readonly Tile[];

type Stack = [top: Tile, ...under: Tile[]];

const clockwise = ({ place: a }: Tile, { place: b }: Tile): number =>
  bearing(a) - bearing(b) || b.level - a.level;

/** The tiles on a player's rack, from their left. */
export function handOf(look: Look, seat: Seat): Tile[] {
  const at = ({ place }: Tile) => seenFrom(seat, place);
  return look.filter((tile) => isOnRack(at(tile))).sort((a, b) => at(a).x - at(b).x);
}

/** The tiles that a player has laid face up, row by row. */
export function laidBy(look: Look, seat: Seat): Tile[] {
  const at = ({ place }: Tile) => seenFrom(seat, place);
  return look.filter((tile) => isLaidOut(at(tile))).sort((a, b) => at(b).y - at(a).y || at(a).x - at(b).x);
}

/** The stacks of the wall in the order that they are dealt: clockwise from its widest gap, top tile first. */
export function stacksOf(look: Look): Stack[] {
  const ring: Stack[] = [];
  for (const tile of look.filter(({ place }) => isInWall(place)).sort(clockwise)) {
    const stack = ring.at(-1);
    if (stack && distance(stack[0].place, tile.place) < 1) stack.push(tile);
    else ring.push([tile]);
  }
  const gaps = ring.map(([top], index) => distance(top.place, (ring.at(index - 1)?.[0] ?? top).place));
  const head = gaps.indexOf(Math.max(...gaps));
  return [...ring.slice(head), ...ring.slice(0, head)];
}

/** The wall in the order that replacements are drawn: the loose tiles, and then from its far end. */
export function tailOf(look: Look): Tile[] {
  const isLoose = ({ place }: Tile) => Number(place.level > 1);
  return stacksOf(look)
    .reverse()
    .flat()
    .sort((a, b) => isLoose(b) - isLoose(a));
}

/** Each four-of-a-kind among these tiles. */
export function foursIn(tiles: readonly Tile[]): Tile[][] {
  return [...new Set(tiles.map(({ face }) => face))]
    .map((kind) => tiles.filter(({ face }) => face === kind))
    .filter(({ length }) => length === 4);
}
