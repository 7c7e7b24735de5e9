// Small checks that the school's readers share.

export function isString(value: unknown): value is string {
  return typeof value === 'string';
}

export function isListOf<T>(list: unknown, isItem: (item: unknown) => item is T): list is T[] {
  return Array.isArray(list) && list.every(isItem);
}

/** A name as it is kept: on one line, with none of the unseen marks that can turn the text around it. */
export function cleanName(typed: string): string {
  return typed
    .normalize()
    .replace(/[\p{Bidi_Control}\u200b\ufeff]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Case, width and spaces are how a name was typed. An accent may make it another name, so that is for the teacher to say. */
export function sameName(a: string, b: string): boolean {
  const key = (name: string): string => cleanName(name).normalize('NFKC').toLowerCase().replaceAll(' ', '');
  return key(a) === key(b);
}
