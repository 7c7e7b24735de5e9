const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export type Suit = 'dots' | 'bamboo' | 'characters' | 'wind' | 'dragon' | 'flower' | 'season';

/** What a tile shows. Tiles that are alike share one face, so `===` compares them. */
export interface Face {
  readonly suit: Suit;
  /** From 1. */
  readonly rank: number;
  readonly name: string;
}

const numbered = (suit: Suit): Face[] => RANKS.map((rank) => ({ suit, rank, name: `${rank} of ${suit}` }));

const named = (suit: Suit, ...names: string[]): Face[] =>
  names.map((name, index) => ({ suit, rank: index + 1, name: `${name} ${suit}` }));

const fourTimes = (faces: Face[]): Face[] => [...faces, ...faces, ...faces, ...faces];

const characters = numbered('characters');
const honours = [
  ...named('wind', 'east', 'south', 'west', 'north'),
  ...named('dragon', 'red', 'green', 'white'),
];
const flowers = named('flower', 'plum', 'orchid', 'chrysanthemum', 'bamboo');
const seasons = named('season', 'spring', 'summer', 'autumn', 'winter');

/** The 144 tiles, in the order of a new box with 18 to a row. */
export const SET: readonly Face[] = [
  ...fourTimes([...numbered('dots'), ...numbered('bamboo')]),
  ...[0, 1, 2, 3].flatMap((row) =>
    [...characters, ...honours, flowers[row] ?? [], seasons[row] ?? []].flat(),
  ),
];

/** A flower or season is no part of a hand. There is only one of each. */
export const isBonus = ({ suit }: Face): boolean => suit === 'flower' || suit === 'season';
