// Pupils who may be one pupil, spelt two ways. It is only ever a hint, for the teacher to judge.
import { keyOfName } from './checks.js';
import type { Pupil, Register } from './register.js';

/** Any two shorter names are one letter apart, or nearly. */
const SHORTEST = 3;

/** With each pattern of letters. It keeps a very large class quick. */
const MOST_COMPARED = 10;

/**
 * By a pupil's id, an earlier pupil whose name differs only by accents or by one letter. There is none if the two
 * have handed in the same homework, or once the teacher has said whose the later one's hand-ins are.
 */
export function likelyDoubles({ pupils, entries }: Register): Map<number, Pupil> {
  const weeks = new Map(pupils.map(({ id }) => [id, new Set<string>()]));
  for (const { pupil, week } of entries) weeks.get(pupil)?.add(week);
  const doubles = new Map<number, Pupil>();
  const earlier = new Map<string, Pupil[]>();
  for (const pupil of pupils) {
    const patterns = patternsOf(pupil.names[0] as string);
    const own = [...(weeks.get(pupil.id) as Set<string>)];
    const double =
      own.length > 0 &&
      pupil.senders.length === 0 &&
      patterns
        .flatMap((pattern) => earlier.get(pattern) ?? [])
        .find(({ id }) => !own.some((week) => weeks.get(id)?.has(week)));
    if (double) doubles.set(pupil.id, double);
    for (const pattern of patterns)
      earlier.set(pattern, [...(earlier.get(pattern) ?? []), pupil].slice(0, MOST_COMPARED));
  }
  return doubles;
}

/** The bare name, and the same with a space for any one letter or added anywhere. Names that are alike share one. */
function patternsOf(name: string): string[] {
  const bare = keyOfName(name)
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .normalize();
  const letters = [...bare];
  if (letters.length < SHORTEST) return [bare];
  const gapped = (index: number, count: number): string => letters.toSpliced(index, count, ' ').join('');
  return [bare, `${bare} `, ...letters.flatMap((_, index) => [gapped(index, 0), gapped(index, 1)])];
}
