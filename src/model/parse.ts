import { catchRefusal, refuseFor, type AbacusError } from './error.js';
import { format, fromUnits, type Exact } from './exact.js';
import type { Base } from './settings.js';

export type NumberInput = string | number | bigint | null | undefined;

const MAX_LENGTH = 1000;
const TOO_BIG = 10n ** BigInt(MAX_LENGTH);

const NUMERAL = {
  decimal: /^([\d,' _]*)(?:\.([\d,' _]*))?(?:e([+-]?\d+))?$/i,
  hex: /^([\da-f,' _]*)(?:\.([\da-f,' _]*))?$/i,
};

// One kind of mark throughout, and no leading zero: "1 234,567" and "0,125" are decimal commas elsewhere.
const THREES = /^(?!0)[\da-f]{1,3}([,' ])[\da-f]{3}(\1[\da-f]{3})*$/i;
const LAKHS = /^(?!0)\d\d?(,\d\d)+,\d{3}$/;
const BYTES = /^[\da-f]{1,2}( [\da-f]{2})+$|^[\da-f]{1,4}( [\da-f]{4})+$/i;
const FRACTION_THREES = /^([\da-f]{3} )+[\da-f]{1,3}$/i;
const UNDERSCORES = /^([\da-f]+(_[\da-f]+)*)?$/i;

const DIGIT = /\p{Nd}/u;
const PLAIN_ASCII = /^[ -~]*$/;

/**
 * Gives the digits of any script, full-width forms, spaces and minus signs their ASCII form, one character
 * for one. Unicode normalisation would do more than that, and turn 10² into 102. Tabs and line breaks
 * stay, because they part two numbers, as in cells pasted from a spreadsheet.
 */
export function toAscii(text: string): string {
  if (PLAIN_ASCII.test(text)) return text;
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\p{Zs}\p{Cf}]/gu, ' ')
    .replace(/[‐-—−]/g, '-')
    .replace(/’/g, "'")
    .replace(/[。٫]/g, '.')
    .replace(/٬/g, ',')
    .replace(/(?![0-9])\p{Nd}/gu, toAsciiDigit);
}

/**
 * Like `toAscii()`, but an index in the result is an index in the text: a digit of two code units is
 * written twice. That is for finding where things are. What they say is read from the text itself.
 */
export function toAlignedAscii(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    if (character.length === 1) return toAscii(character);
    return DIGIT.test(character) ? toAsciiDigit(character).repeat(2) : character;
  });
}

/** Unicode keeps each script's digits in order from 0 to 9, and some of these sets follow one another. */
function toAsciiDigit(digit: string): string {
  const codePoint = digit.codePointAt(0) as number;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(codePoint - before - 1))) before++;
  return `${before % 10}`;
}

/** Points for commas and commas for points, one character for one. */
export function swapMarks(text: string): string {
  return text.replace(/[.．。,，]/g, (mark) => (toAscii(mark) === '.' ? ',' : '.'));
}

/** Whether text with no `0x` can only be hex, as `FF` can. On a hex frame that goes for `1e3` too. */
export function isBareHex(input: unknown): boolean {
  if (typeof input !== 'string' || input.length > MAX_LENGTH) return false;
  const text = toAscii(input).trim();
  return /[a-f]/i.test(text) && NUMERAL.hex.test(text.replace(/^[+-]/, ''));
}

/** Reads a number as people type it. Text is in `base`, unless it starts with `0x`. */
export function parse(input: NumberInput, base: Base = 'decimal'): Exact {
  if (typeof input === 'string') return parseText(input, base);
  if (typeof input === 'number') return parseText(spell(input), 'decimal');
  if (typeof input === 'bigint') {
    // Writing out a huge bigint is itself slow.
    return input >= TOO_BIG || input <= -TOO_BIG ? tooLong('bigint') : parseText(`${input}`, 'decimal');
  }
  return input == null ? { units: 0n, places: 0 } : refuseFor('notANumber', input);
}

/** The number in plain decimal, or why it is not one. */
export function decimalOrError(text: string, base?: Base): string | AbacusError {
  return catchRefusal(() => format(parse(text, base)));
}

/** Fifteen digits drop the noise in 0.1 + 0.2. An integer that needs more, like 2 ** 64, keeps them all. */
function spell(number: number): string {
  const short = Number(number.toPrecision(15));
  return String(Number.isInteger(number) && short !== number ? BigInt(number) : short);
}

function parseText(input: string, assumed: Base): Exact {
  if (input.length > MAX_LENGTH) tooLong(input);
  const text = toAscii(input).trim();
  if (!text) return parse(null);

  const [, sign, prefix, numeral = ''] = /^([+-]?) *(0x)?(.*)$/is.exec(text) ?? [];
  const base = prefix ? 'hex' : assumed;
  const [, whole = '', fraction = '', exponent = 0] = NUMERAL[base].exec(numeral) ?? [];
  const digits = ungroup(whole + fraction);
  if (!digits) refuseNumeral(input, numeral, base);
  if (!isGrouped(whole, fraction, base)) {
    // The last mark is the likely stray: the comma of "1 234,5", the space of "1,234 .5".
    const mark = text.replace(/[^,' _]/g, '').slice(-1);
    refuseFor('badGrouping', input, { mark, decimalMark: '.' });
  }

  const units = BigInt(base === 'hex' ? `0x${digits}` : digits);
  if (units && sign === '-') refuseFor('negative', input);
  if (Math.abs(+exponent) > 2 * MAX_LENGTH) tooLong(input);
  const number = fromUnits(units, ungroup(fraction).length - +exponent, base);
  // What is read must be readable again once it is written out in full.
  return format(number).length > MAX_LENGTH ? tooLong(input) : number;
}

/** Names what is easy to miss in text that looks like a number. */
function refuseNumeral(input: string, numeral: string, base: Base): never {
  if (/\..*\./.test(numeral)) refuseFor('manyPoints', input, { base });
  if (/[^\S ]/.test(numeral)) refuseFor('lineBreak', input, { base });
  // With no digit at all, as in "NaN", no one character is to blame.
  const character = /\d/.test(numeral) && [...numeral].find((each) => !NUMERAL[base].test(each));
  if (character) refuseFor('strayCharacter', input, { base, character });
  return refuseFor('notInBase', input, { base });
}

function ungroup(digits: string): string {
  return digits.replace(/[,' _]/g, '');
}

function isGrouped(whole: string, fraction: string, base: Base): boolean {
  return (
    [UNDERSCORES, THREES, base === 'hex' ? BYTES : LAKHS].some((groups) => groups.test(whole)) &&
    [UNDERSCORES, FRACTION_THREES].some((groups) => groups.test(fraction))
  );
}

function tooLong(input: string): never {
  return refuseFor('tooLong', input);
}
