import type { Script } from '../../src/sequence/run.js';
import { closeGaps, FULL_HAND, layOut, replace, take } from './hand-rules.js';
import { SEATS } from './places.js';
import type { Random } from './random.js';
import type { Table } from './table.js';
import { breakWall, pushRow, shuffle, stackRows, turnOver } from './wall-rules.js';

/** The whole deal. It keeps no list of who holds what: every decision comes from a look at the table. */
export function* deal(table: Table, random: Random): Script {
  yield table.play(turnOver);
  yield table.play(shuffle(random));
  yield table.play(shuffle(random));
  yield table.play(stackRows);
  for (const seat of SEATS) yield table.play(pushRow(seat));
  yield table.play(breakWall(random));

  for (const size of [4, 8, 12, FULL_HAND]) {
    for (const seat of SEATS) yield table.play(take(seat, size));
  }

  // A replacement may be another flower, or the fourth of a kind, so nobody knows how long this takes.
  const chores = SEATS.flatMap((seat) => [layOut(seat), closeGaps(seat), replace(seat)]);
  while (chores.some((rule) => table.needs(rule))) {
    for (const rule of chores) {
      if (table.needs(rule)) yield table.play(rule);
    }
  }
}
