import { perform, wait, type Motion } from '../../src/sequence/motion.js';
import type { Look } from './look.js';
import { inBox } from './places.js';
import { placeOf, put, slide } from './position.js';
import type { Rule } from './step.js';
import { SET } from './tiles.js';

/** How long the news of a step stays up. Under reduced motion, this alone paces the deal. */
const TIME_TO_READ = 1000;

/** Tiles leave this far apart, unless there are so many that the last would be later than `RIPPLE`. */
const STAGGER = 70;
const RIPPLE = 700;

/** Joins the rules to the page: it shows them the tiles, and turns what they decide into motions. */
export class Table {
  readonly #elements: readonly HTMLElement[];
  readonly #announce: (news: string) => void;

  /** Takes one element for each tile of the set, in the set's order, and lays them out as in their box. */
  constructor(elements: Iterable<HTMLElement>, announce: (news: string) => void) {
    this.#elements = [...elements];
    this.#announce = announce;
    // The last deal may still have tiles in the air.
    for (const animation of this.#elements.flatMap((element) => element.getAnimations())) animation.cancel();
    this.#elements.forEach((element, index) => put(element, inBox(index)));
  }

  look(): Look {
    return SET.flatMap((face, index) => {
      const element = this.#elements[index];
      return element ? { element, face, place: placeOf(element) } : [];
    });
  }

  needs(rule: Rule): boolean {
    return rule(this.look()).moves.length > 0;
  }

  /**
   * A group that carries out one rule. A paused run holds what its script has already yielded, and tiles
   * may be moved meanwhile, so the rule looks only when the group starts.
   */
  play(rule: Rule): Motion[] {
    const move: Motion = (tempo) => Promise.all(this.#decide(rule).map((motion) => perform(motion, tempo)));
    return [move, wait(TIME_TO_READ)];
  }

  #decide(rule: Rule): Motion[] {
    const { news, moves, inOnePiece } = rule(this.look());
    const stagger = inOnePiece ? 0 : Math.min(STAGGER, RIPPLE / moves.length);
    this.#announce(news);
    return moves.map(
      ({ tile, to }, index) =>
        () =>
          slide(tile.element, tile.place, to, index * stagger),
    );
  }
}
