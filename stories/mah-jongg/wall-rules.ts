import { handOf, stacksOf } from './look.js';
import { inHeap, inRow, pushedIn, ROW, SEATS, seenFrom, type Seat } from './places.js';
import { shuffled, type Random } from './random.js';
import { arrange, type Rule } from './step.js';

export const turnOver: Rule = (look) => ({
  news: 'The tiles are turned face down.',
  moves: arrange(look, ({ place }) => ({ ...place, faceUp: false })),
});

export function shuffle(random: Random): Rule {
  return (look) => ({
    news: 'Everyone shuffles.',
    moves: arrange(shuffled(look, random), (_, index) => inHeap(index, random)),
  });
}

/** Each player takes the nearest tiles of the heap. */
export const stackRows: Rule = (look) => {
  let heap = look;
  const moves = SEATS.flatMap((seat) => {
    const nearest = heap.toSorted((a, b) => seenFrom(seat, b.place).y - seenFrom(seat, a.place).y);
    heap = nearest.slice(ROW.tiles);
    return arrange(nearest.slice(0, ROW.tiles), (_, index) => inRow(seat, index));
  });
  return { news: 'Each player stacks a row, 18 long and 2 high.', moves };
};

export function pushRow(seat: Seat): Rule {
  return (look) => ({
    news: `${seat} pushes a row into the wall.`,
    moves: arrange(handOf(look, seat), ({ place }) => pushedIn(seat, place)),
    inOnePiece: true,
  });
}

/** One stack is lifted out, and its two loose tiles go on the stacks behind the gap. */
export function breakWall(random: Random): Rule {
  return (look) => {
    const stacks = stacksOf(look);
    const gap = random(stacks.length);
    const moves = (stacks[gap] ?? []).flatMap((tile, index) => {
      const top = stacks.at(gap - 1 - index)?.[0];
      return top ? { tile, to: { ...top.place, level: top.place.level + 1 } } : [];
    });
    return { news: 'The wall is broken, and two loose tiles mark its end.', moves };
  };
}
