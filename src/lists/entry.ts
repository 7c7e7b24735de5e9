import { toAlignedAscii } from '../model/parse.js';
import type { Cause } from './mistake.js';

/** A piece of a list on its way to being one problem. */
export interface Entry {
  /** As it was typed, since saved progress is named by these texts. */
  readonly text: string;
  /** The line that it starts on, from 1. */
  readonly line: number;
  /** Whether it has its line to itself, and so may be a row of a column. */
  readonly isWholeLine?: boolean;
  /** The bullet or numbering that has been taken off it, and the number in that. */
  readonly label?: string;
  readonly number?: number;
  /** The answer that the list gives in another cell or line. */
  readonly answer?: string;
  /** Why it cannot be asked, if that is known already. */
  readonly cause?: Cause;
}

/** One number with no sign. A digit of either base will do, as `solve()` judges it later. */
export const DIGITS = String.raw`(?:[\d.][\da-f.,' _]*|[\da-f]+)`;
const NUMBER = new RegExp(`^${DIGITS}$`, 'i');

/** A sign after a number or a bracket, or a root. */
const OPERATION = /[\da-f)\]]\s{0,9}[-+*xх×✕✖⋅∗/÷∕:∶ー➕➖➗]|[√∛]|sqrt|cbrt/i;

const asciiForms = new Map<string, string>();

/** `toAlignedAscii()` with a memory, because every layout looks at every entry again. */
export function asciiOf(text: string): string {
  return text.replace(/[^\t -~]/gu, (character) => {
    if (!asciiForms.has(character)) asciiForms.set(character, toAlignedAscii(character));
    return asciiForms.get(character) as string;
  });
}

export const matches = (pattern: RegExp, text = ''): boolean => pattern.test(asciiOf(text).trim());
export const isNumber = (text?: string): boolean => matches(NUMBER, text);
export const holdsOperation = (text?: string): boolean => matches(OPERATION, text);
export const isEmpty = (text?: string): boolean => matches(/^$/, text);

/** Cuts text at each match of a global pattern in its ASCII form, and drops the matches. */
export function splitAt(text: string, separator: RegExp): string[] {
  const cuts = [...asciiOf(text).matchAll(separator)];
  return [0, ...cuts.map((cut) => cut.index + cut[0].length)]
    .map((start, index) => text.slice(start, cuts[index]?.index).trim())
    .filter((piece) => !isEmpty(piece));
}

/** For a list that two layouts fit: the first one's entries, with a cause on each that the other reads differently. */
export function agreed(reading: readonly Entry[], other: readonly Entry[], cause: Cause): Entry[] {
  const shared = new Set(other.map(({ line, text }) => `${line} ${text}`));
  return reading.map((entry) => (shared.has(`${entry.line} ${entry.text}`) ? entry : { ...entry, cause }));
}
