// A noun changes with its count: one, a pair, three to ten, and eleven or more each have a form.
import type { Counting } from '../en/counting.js';
import { plural } from '../helpers.js';

const NUMBERS = ['', '', '', 'ثلاث', 'أربع', 'خمس'];
const RACKS = { heaven: 'علوي', earth: 'سفلي' };

/** From one to five beads, in words, which suit both kinds of digit. The pair is in the nominative. */
export function beads(count: number, rack: 'heaven' | 'earth'): string {
  return plural('ar', count, {
    one: `خرزة ${RACKS[rack]}ة واحدة`,
    two: `خرزتان ${RACKS[rack]}تان`,
    other: `${NUMBERS[count]} خرزات ${RACKS[rack]}ة`,
  });
}

/** `written` is the count as the page writes it. */
export function points(count: number, written: string): string {
  return plural('ar', count, {
    one: 'نقطة واحدة',
    two: 'نقطتان',
    few: `${written} نقاط`,
    other: `${written} نقطة`,
  });
}

/** It follows a preposition, so the pair is in the genitive. */
export function decimalPlaces(count: number, write: Counting['write']): string {
  return plural('ar', count, {
    zero: 'منزلة الآحاد',
    one: 'منزلة عشرية واحدة',
    two: 'منزلتين عشريتين',
    few: `${write(count)} منازل عشرية`,
    other: `${write(count)} منزلة عشرية`,
  });
}

/** It follows a preposition too. */
export function columns(count: number, write: Counting['write']): string {
  return plural('ar', count, {
    one: 'عمود واحد',
    two: 'عمودين',
    few: `${write(count)} أعمدة`,
    many: `${write(count)} عمودًا`,
    other: `${write(count)} عمود`,
  });
}
