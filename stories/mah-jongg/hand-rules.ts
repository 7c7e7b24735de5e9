import { foursIn, handOf, laidBy, stacksOf, tailOf, type Tile } from './look.js';
import { inHand, laidOut, type Seat } from './places.js';
import { arrange, count, type Move, type Rule } from './step.js';
import { isBonus } from './tiles.js';

export const FULL_HAND = 13;

const list = new Intl.ListFormat('en-GB');

const lineUp = (seat: Seat, tiles: readonly Tile[]): Move[] =>
  arrange(tiles, (_, index) => inHand(seat, index, tiles.length));

const upTo = (wanted: number, tiles: readonly Tile[]): Tile[] => tiles.slice(0, Math.max(0, wanted));

/** Takes from the head of the wall until the hand has `size` tiles. */
export function take(seat: Seat, size: number): Rule {
  return (look) => {
    const hand = handOf(look, seat);
    const taken = upTo(size - hand.length, stacksOf(look).flat());
    return { news: `${seat} takes ${count(taken.length)}.`, moves: lineUp(seat, [...hand, ...taken]) };
  };
}

/** Lays face up every flower, season and four-of-a-kind in the hand. */
export function layOut(seat: Seat): Rule {
  return (look) => {
    const hand = handOf(look, seat);
    const bonuses = hand.filter(({ face }) => isBonus(face));
    const fours = foursIn(hand);
    const names = [
      ...bonuses.map(({ face }) => `the ${face.name}`),
      ...fours.map(([tile]) => `four of the ${tile?.face.name}`),
    ];
    const tiles = names.length > 0 ? [...laidBy(look, seat), ...bonuses, ...fours.flat()] : [];
    return {
      news: `${seat} lays out ${list.format(names) || 'nothing'}.`,
      moves: arrange(tiles, (_, index) => laidOut(seat, index)),
    };
  };
}

export function closeGaps(seat: Seat): Rule {
  return (look) => ({
    news: `${seat} closes the gaps.`,
    moves: lineUp(seat, handOf(look, seat)),
    inOnePiece: true,
  });
}

/** Fills the hand from the tail of the wall. A four-of-a-kind that is laid out stands for three tiles of it. */
export function replace(seat: Seat): Rule {
  return (look) => {
    const hand = handOf(look, seat);
    const drawn = upTo(FULL_HAND - 3 * foursIn(laidBy(look, seat)).length - hand.length, tailOf(look));
    return {
      news: `${seat} draws ${count(drawn.length)} from the end of the wall.`,
      moves: lineUp(seat, [...hand, ...drawn]),
    };
  };
}
