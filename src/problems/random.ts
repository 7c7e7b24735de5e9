/** Gives a whole number from 0 up to, and not including, `limit`. */
export type Random = (limit: number) => number;

/** A generator that uses only 32-bit integer arithmetic, so a seed gives the same numbers in every engine. */
export function randomFrom(seed: string): Random {
  let state = 0;
  const stir = (input: number): number => {
    state = Math.imul(state + input + 0x9e3779b9, 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 15), 0xc2b2ae35);
    return (state ^= state >>> 16) >>> 0;
  };
  for (let index = 0; index < seed.length; index++) stir(seed.charCodeAt(index));
  return (limit) => stir(0) % limit;
}

/** An index, each as likely as its whole-number weight. It is −1 if no weight is above zero. */
export function pickWeighted(weights: readonly number[], random: Random): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let left = total > 0 ? random(total) : 0;
  return weights.findIndex((weight) => (left -= weight) < 0);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

/** Short enough to copy from paper, with no letter that looks like a digit. */
export function randomSeed(): string {
  const characters = 'abcdefghjkmnpqrstuvwxyz23456789';
  return Array.from({ length: 5 }, () => characters[Math.floor(Math.random() * characters.length)]).join('');
}
