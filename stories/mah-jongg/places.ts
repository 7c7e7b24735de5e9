// Where tiles belong. Lengths are in units of the table, measured from its centre.
import type { Random } from './random.js';

export const TABLE_WIDTH = 200;

/** Anticlockwise from the bottom, which is the order of play. */
export const SEATS = ['East', 'South', 'West', 'North'] as const;
export type Seat = (typeof SEATS)[number];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Place extends Point {
  /** How many tiles lie under this one. */
  readonly level: number;
  /** In degrees. */
  readonly turn: number;
  readonly width: number;
  readonly faceUp: boolean;
}

/** A tile is drawn larger when it has to be read, or a phone could not show both the wall and the faces. */
export const WIDTH = { wall: 8, laid: 10, hand: 11 };

/** How far from the centre each seat has its wall and its rack. */
const DEPTH = { wall: 72, rack: 89 };

export const ROW = { stacks: 18, tiles: 36 };

/** Turns a point by quarters, anticlockwise. */
const turned = ({ x, y }: Point, quarters: number): Point =>
  quarters === 0 ? { x, y } : turned({ x: y, y: -x }, quarters - 1);

/** A point as a player sees it: `x` runs to their right, and `y` towards them. */
export const seenFrom = (seat: Seat, point: Point): Point => turned(point, 4 - SEATS.indexOf(seat));

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Grows clockwise around the table. */
export const bearing = ({ x, y }: Point): number => Math.atan2(y, x);

/** West's tiles stay upright, for the reader's sake. */
const TURN = { East: 0, South: -90, West: 0, North: 90 };

function before(seat: Seat, point: Point, width: number): Place {
  return { ...turned(point, SEATS.indexOf(seat)), level: 0, turn: TURN[seat], width, faceUp: true };
}

const cell = (index: number, columns: number): Point => ({
  x: index % columns,
  y: Math.floor(index / columns),
});

export function inBox(index: number): Place {
  const { x, y } = cell(index, 18);
  return before('East', { x: x * 8.5 - 72, y: y * 12.5 - 44 }, WIDTH.wall);
}

/** A grid keeps the tiles from lying on each other, and a nudge keeps it from looking like one. */
export function inHeap(index: number, random: Random): Place {
  const { x, y } = cell(index, 12);
  const nudged = (line: number) => (line - 5.5) * 12 + random(4) - 1.5;
  return { x: nudged(x), y: nudged(y), level: 0, turn: random(180) - 90, width: WIDTH.wall, faceUp: false };
}

/** Each row is off centre by half a tile, so that four of them close into a square. */
export function inRow(seat: Seat, index: number): Place {
  const { x: stack, y: level } = cell(index, ROW.stacks);
  const point = { x: (stack - 8.5) * WIDTH.wall - 5.5, y: DEPTH.rack };
  return { ...before(seat, point, WIDTH.wall), level, faceUp: false };
}

/** The same place, pushed straight in from the rack to the wall. */
export function pushedIn(seat: Seat, place: Place): Place {
  const point = { x: seenFrom(seat, place).x, y: DEPTH.wall };
  return { ...before(seat, point, WIDTH.wall), level: place.level, faceUp: false };
}

/** A hand fills its rack from the left. One that was slipped extra tiles spreads, and then overlaps. */
export function inHand(seat: Seat, index: number, size: number): Place {
  const last = Math.max(size, 13) - 1;
  const pitch = WIDTH.hand * Math.min(1, 14 / last);
  return before(seat, { x: (index - last / 2) * pitch, y: DEPTH.rack }, WIDTH.hand);
}

/** Inside the wall each seat has three rows of eight: room for every flower and season, and four fours. */
export function laidOut(seat: Seat, index: number): Place {
  const { x, y } = cell(index, 8);
  return before(seat, { x: x * WIDTH.laid - 57, y: 56 - y * 15 }, WIDTH.laid);
}

export const isOnRack = ({ x, y }: Point): boolean => y > 80 && y > Math.abs(x);

export const isLaidOut = ({ x, y }: Point): boolean => x > -64 && x < 18 && y > 18 && y < 64;

export const isInWall = ({ x, y }: Point): boolean =>
  Math.abs(Math.max(Math.abs(x), Math.abs(y)) - DEPTH.wall) <= 8;
