import { toAlignedAscii, toAscii } from '../model/parse.js';
import type { Cause } from './mistake.js';

/** A piece of a list on its way to being one problem. */
export interface Entry {
  /** As it was typed, since saved progress is named by these texts. */
  readonly text: string;
  /** The line that it starts on, from 1. */
  readonly line: number;
  /** Whether it has its line to itself, and so may be a row of a column. */
  readonly isWholeLine?: boolean;
  /** The bullet or numbering taken off it, and the number in that. */
  readonly label?: string;
  readonly number?: number;
  /** The answer that the list gives in another cell or line. */
  readonly answer?: string;
  /** Why it cannot be asked, if that is known already. */
  readonly cause?: Cause;
}

/** One number with no sign. A digit of either base will do, as `solve()` judges it later. */
const NUMBER = /^(?:[\d.][\da-f.,' _]*|[\da-f]+)$/i;

/** A sign after a number or a bracket, or a root. */
const OPERATION = /[\da-f)\]]\s{0,9}[-+*xх×✕✖⋅∗/÷∕:∶ー➕➖➗]|[√∛]|sqrt|cbrt/i;

export const matches = (pattern: RegExp, text = ''): boolean => pattern.test(toAscii(text).trim());
export const isNumber = (text?: string): boolean => matches(NUMBER, text);
/** It may have a minus on either side, or an accountant's brackets. */
export const isAmount = (text = ''): boolean => isNumber(toAscii(text).replace(/^[-( ]{1,3}|[-)]$/g, ''));
export const holdsOperation = (text?: string): boolean => matches(OPERATION, text);
export const isEmpty = (text?: string): boolean => matches(/^$/, text);

export const named = (entry: Entry, cause: Cause): Entry => ({ ...entry, cause });

/** Cuts text at each match of a global pattern in its ASCII form, and drops the matches. */
export function splitAt(text: string, separator: RegExp): string[] {
  const cuts = [...toAlignedAscii(text).matchAll(separator)];
  return [0, ...cuts.map((cut) => cut.index + cut[0].length)]
    .map((start, index) => text.slice(start, cuts[index]?.index).trim())
    .filter((piece) => !isEmpty(piece));
}

/** A line that is no problem, though some of these could be worked out. */
const STRAYS = [
  /^(?:19|20)\d\d([-/.])(?:0?\d|1[0-2])\1[0-3]?\d$/, // 2024-3-12
  /^[0-3]?\d([-/.])[0-3]?\d\1(?:19|20)\d\d$|^(?:(?:[0-2]?\d|3[01])\/){2}[2-9]\d$/, // 12/03/2024
  /^1?\d:[0-5]\d$|^20([23])\d[-/](?:20)?\1\d$|^\D+:$|^add \d+$/i, // 10:20, the year 2024-25, or Add 10
  /^(?!sqrt|cbrt|[a-f][a-fx]*(?!\p{L}))(?:\p{L}{2}|[ps]\.|q\d|(?![a-zー])\p{L})/iu, // a word, but no root or hex
];
export const isStray = (text?: string): boolean => STRAYS.some((stray) => matches(stray, text));
