import { RADIX, type Base } from '../model/settings.js';
import { LIMITS } from './recipe.js';
import { nameOfRule } from './rule-names.js';
import { stepOnDigit } from './rule-table.js';

/** What adding one digit to another comes to. */
interface Entry {
  readonly isAllowed: boolean;
  /** The listed rules that it is a case of. */
  readonly listed: readonly string[];
}

/** A total's digits, the ones first. */
export type Total = readonly number[];

/** The moves that a list of rules allows, and the sums that those can finish. */
export class Rulebook {
  readonly radix: number;
  /** The most that can be added to an empty column, in any number of rows. With a carry there is no end to it. */
  readonly capacity: number;
  /** The highest head that additions can reach. Without five-complements, nothing can carry past 49. */
  readonly #highestHead: number;
  /** By the digit on the column, and then by the change, from the largest subtraction. */
  readonly #entries: Entry[][];
  readonly #finishes = new Map<number, boolean>();
  /** By the value of a head, the heads after one more row. */
  readonly #nextHeads = new Map<number, { added: number[]; subtracted: number[] }>();
  readonly #leastHead: number;

  /** `leastHead` is what the columns from the longest row's first must hold at the end. */
  constructor(base: Base, rules: readonly string[], leastHead: number) {
    const radix = RADIX[base];
    this.radix = radix;
    this.#leastHead = leastHead;
    this.#entries = Array.from({ length: radix }, (_, digit) =>
      Array.from({ length: 2 * radix - 1 }, (_, index) => entryFor(digit, index - (radix - 1), base, rules)),
    );
    const canCarry = this.#entries.some((entries, digit) =>
      entries.some(({ isAllowed }, index) => isAllowed && digit + index - (radix - 1) >= radix),
    );
    this.capacity = canCarry ? Infinity : isEarthAlone(rules) ? 4 : radix - 1;

    const heads = new Set([0]);
    for (const head of heads) {
      if (head < radix * radix) for (const next of this.#headsAfter(head).added) heads.add(next);
    }
    const highest = Math.max(...heads);
    this.#highestHead = highest < radix * radix ? highest : Infinity;
  }

  /** How much more the head of a total can take. */
  roomAbove(head: Total): number {
    return this.#highestHead - this.#valueOf(head);
  }

  /** The listed rules that a change is a case of. Its carry is not counted. */
  listedFor(digit: number, change: number): readonly string[] {
    return this.#entry(digit, change).listed;
  }

  /**
   * The highest place that a change reaches with its carries. There is none if it needs a rule that is not
   * allowed, in a carry too, or goes below zero.
   */
  reach(total: Total, place: number, change: number): number | undefined {
    for (let at = place, amount = change; ; at++) {
      const digit = total[at] ?? 0;
      if ((amount < 0 && at >= total.length) || !this.#entry(digit, amount).isAllowed) return undefined;
      amount = Math.floor((digit + amount) / this.radix);
      if (amount === 0) return at;
    }
  }

  /** The total after a change that has a `reach()`. */
  apply(before: Total, place: number, change: number): Total {
    const total = [...before];
    for (let at = place, amount = change; amount !== 0; at++) {
      while (total.length <= at) total.push(0);
      const sum = (total[at] ?? 0) + amount;
      amount = Math.floor(sum / this.radix);
      total[at] = sum - amount * this.radix;
    }
    return total;
  }

  /**
   * Whether so many more rows can be added and subtracted, given the `head` of the total: its columns from the
   * rows' first. A row's other digits can always be zeros, so only its first can be the obstacle.
   */
  canFinish(head: Total, adds: number, subtractions: number): boolean {
    return this.#canFinish(this.#valueOf(head), adds, subtractions);
  }

  #canFinish(value: number, adds: number, subtractions: number): boolean {
    if (adds + subtractions === 0) return value >= this.#leastHead;
    // Each subtraction takes at least 1 off the head, and each addition puts at most a full digit on it.
    if (value + adds * (this.radix - 1) < subtractions + this.#leastHead) return false;
    const key = (value * (LIMITS.rows + 1) + adds) * (LIMITS.rows + 1) + subtractions;
    let known = this.#finishes.get(key);
    if (known === undefined) {
      const { added, subtracted } = this.#headsAfter(value);
      known =
        (subtractions > 0 && subtracted.some((next) => this.#canFinish(next, adds, subtractions - 1))) ||
        (adds > 0 && added.some((next) => this.#canFinish(next, adds - 1, subtractions)));
      this.#finishes.set(key, known);
    }
    return known;
  }

  #headsAfter(value: number): { added: number[]; subtracted: number[] } {
    let heads = this.#nextHeads.get(value);
    if (!heads) {
      const head = [...value.toString(this.radix)].reverse().map((digit) => parseInt(digit, this.radix));
      const after = (sign: number): number[] =>
        Array.from({ length: this.radix - 1 }, (_, index) => sign * (index + 1))
          .filter((change) => this.reach(head, 0, change) !== undefined)
          .map((change) => value + change);
      heads = { added: after(1), subtracted: after(-1) };
      this.#nextHeads.set(value, heads);
    }
    return heads;
  }

  #valueOf(total: Total): number {
    return total.reduceRight((sum, digit) => sum * this.radix + digit, 0);
  }

  #entry(digit: number, change: number): Entry {
    return this.#entries[digit]?.[change + this.radix - 1] as Entry;
  }
}

function isEarthAlone(rules: readonly string[]): boolean {
  return rules.length === 1 && rules[0] === 'earth';
}

/** Direct moves are always allowed, except that `earth` alone keeps off the heaven beads. */
function entryFor(digit: number, change: number, base: Base, rules: readonly string[]): Entry {
  if (change === 0) return { isAllowed: true, listed: [] };
  const step = stepOnDigit(digit, change, { base, type: '2/5' });
  const name = nameOfRule(step);
  const listed = rules.filter((rule) => rule === name || rule === step.rule);
  const isFree = name === 'earth' || (name === 'heaven' && !isEarthAlone(rules));
  return { isAllowed: rules.length === 0 || isFree || listed.length > 0, listed };
}
