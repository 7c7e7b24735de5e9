import type { Look, Tile } from './look.js';
import { distance, type Place } from './places.js';

export interface Move {
  readonly tile: Tile;
  readonly to: Place;
}

/** One thing that a player does, and the words for it. With no moves, there is nothing to do. */
interface Step {
  readonly news: string;
  readonly moves: readonly Move[];
  /** The tiles leave at the same moment, and not one after another. */
  readonly inOnePiece?: boolean;
}

/** Decides a step from one look at the table, and remembers nothing. */
export type Rule = (look: Look) => Step;

/** The moves that give each tile its place. A tile that has it already stays still. */
export function arrange(tiles: readonly Tile[], placeFor: (tile: Tile, index: number) => Place): Move[] {
  return tiles
    .map((tile, index) => ({ tile, to: placeFor(tile, index) }))
    .filter(({ tile: { place }, to }) => distance(place, to) >= 1 || place.faceUp !== to.faceUp);
}

export const count = (tiles: number): string => (tiles === 1 ? 'one tile' : `${tiles} tiles`);
