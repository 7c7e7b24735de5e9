import { toAlignedAscii } from '../model/parse.js';
import type { Cause } from './mistake.js';

/** A piece of a list on its way to being one problem. */
export interface Entry {
  /** As it was typed, since saved progress is named by these texts. */
  readonly text: string;
  /** The line that it is on, if no semicolon or table shows that it is complete. */
  readonly line?: number;
  /** What stood before it and has been taken off. */
  readonly label?: 'bullet' | 'number';
  /** The number in that label, if it has one. */
  readonly number?: number;
  /** The answer that the list gives in another cell or line. */
  readonly answer?: string;
  /** Why it cannot be asked, if that is known already. */
  readonly cause?: Cause;
}

/** One number with no sign. A digit of either base will do, as `solve()` judges it later. */
const NUMBER = /^(?:[\d.][\da-f.,' _]*|[\da-f]+)$/i;

/** A sign after a number or a bracket, or a root. */
const OPERATION = /[\da-f)\]]\s{0,9}[-+*x×✕✖⋅∗/÷∕:∶➕➖➗]|[√∛]|sqrt|cbrt/i;

/** Any character but a tab or printable ASCII. */
const NOT_ASCII = /[^\t -~]/gu;

const asciiForms = new Map<string, string>();

/** `toAlignedAscii()` with a memory, because every stage looks at every entry again. */
export function asciiOf(text: string): string {
  return text.replace(NOT_ASCII, (character) => {
    const ascii = asciiForms.get(character) ?? toAlignedAscii(character);
    asciiForms.set(character, ascii);
    return ascii;
  });
}

export function isNumber(text: string): boolean {
  return NUMBER.test(asciiOf(text).trim());
}

export function holdsOperation(text: string): boolean {
  return OPERATION.test(asciiOf(text));
}

/** Whether there is nothing to see, as in a line that holds only a zero-width space. */
export function isEmpty(text: string): boolean {
  return asciiOf(text).trim() === '';
}

/** Cuts text at each match of a global pattern in its ASCII form, and drops the matches. */
export function splitAt(text: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { index, 0: match } of asciiOf(text).matchAll(separator)) {
    pieces.push(text.slice(start, index));
    start = index + match.length;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter((piece) => !isEmpty(piece));
}
