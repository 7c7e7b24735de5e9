// Small checks that the school's readers share.

export const LONGEST_NAME = 40;

/** Joiners and variation selectors are unseen too, but they shape the letters beside them, so they stay. */
const UNWANTED = /(?!\p{Join_Control}|\p{Variation_Selector})\p{Default_Ignorable_Code_Point}/gu;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;

/** U+2800 is the braille cell with no dots. */
const GAPS = /[\s\p{Cc}\u2800]+/gu;
const ONLY_MARKS = /^[ \p{Mark}\p{Format}]*$/u;

export function isString(value: unknown): value is string {
  return typeof value === 'string';
}

export function isListOf<T>(list: unknown, isItem: (item: unknown) => item is T): list is T[] {
  return Array.isArray(list) && list.every(isItem);
}

/**
 * A name as it is kept: on one line, not too long, and with none of the unseen marks that can turn the text around
 * it. It is empty if there would be nothing to see.
 */
export function cleanName(typed: string): string {
  const line = typed.replace(UNWANTED, '').replace(GAPS, ' ').trim();
  // Normalizing a long run of accents is slow, so it is cut first.
  const letters = [...line.slice(0, 10 * LONGEST_NAME).normalize()];
  const name = letters.slice(0, LONGEST_NAME).join('').trim();
  return ONLY_MARKS.test(name) ? '' : name;
}

/** Case, width and spaces are how a name was typed. An accent may make it another name, so that is for the teacher to say. */
export function keyOfName(name: string): string {
  return cleanName(name).replace(UNSEEN, '').normalize('NFKC').toLowerCase().replaceAll(' ', '');
}

export function sameName(a: string, b: string): boolean {
  return keyOfName(a) === keyOfName(b);
}
