import { paletteOf } from '../../geometry/colors.js';
import { describe } from '../../model/error.js';
import type { FrameType } from '../../model/frame-types.js';
import { toAscii } from '../../model/parse.js';
import { frameTypesFor, isWhole, MAX_COLUMNS, type Base } from '../../model/settings.js';

/** How a setting makes sense of whatever an attribute or a framework hands it. */
export interface Reader<T> {
  /** What it accepts, for the warning. */
  readonly takes: string;
  /** Gives `undefined` for what it cannot use. */
  readonly read: (asked: unknown) => T | undefined;
  /** What to use of that all the same, where the default would be worse. */
  readonly salvage?: (asked: unknown) => T;
}

function normalize(asked: unknown): string {
  return toAscii(describe(asked)).trim().toLowerCase();
}

/** The items of an array, or of text that parts them with spaces or commas. */
function itemsOf(asked: unknown): string[] {
  if (Array.isArray(asked)) return asked.map(normalize);
  const list = typeof asked === 'string' ? toAscii(asked).toLowerCase() : normalize(asked);
  return list.split(/[\s,]+/).filter(Boolean);
}

/** On when present, as in HTML, except for the "false" that frameworks write. */
export const flag: Reader<boolean> = {
  takes: 'true or false',
  read: (asked) => (typeof asked === 'string' ? normalize(asked) !== 'false' : Boolean(asked)),
};

export const text: Reader<string> = {
  takes: 'text',
  read: (asked) => (Object(asked) === asked ? undefined : String(asked)),
};

export function whole(min: number, max: number): Reader<number> {
  return {
    takes: `a whole number from ${min} to ${max}`,
    read(asked) {
      const number = typeof asked === 'number' ? asked : Number(normalize(asked) || NaN);
      return isWhole(number, min, max) ? number : undefined;
    },
  };
}

export function number(min: number, max: number): Reader<number> {
  return {
    takes: `a number from ${min} to ${max}`,
    read(asked) {
      const value = Number(normalize(asked));
      return value >= min && value <= max ? value : undefined;
    },
  };
}

export const speed: Reader<number> = {
  takes: 'a number from 0.01 up',
  read(asked) {
    const number = Number(normalize(asked));
    return number >= 0.01 && number < Infinity ? number : undefined;
  },
};

/** As in "a, b or c". */
export function eitherOf(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1)}` : words.join();
}

/** One of a few words, in any case. */
export function oneOf<T extends string>(words: readonly T[], takes = eitherOf(words)): Reader<T> {
  return {
    takes,
    read: (asked) =>
      words.includes(asked as T) ? (asked as T) : words.find((word) => word === normalize(asked)),
  };
}

export const base: Reader<Base> = {
  takes: 'decimal or hex',
  read(asked) {
    if (/^(decimal|10)$/.test(normalize(asked))) return 'decimal';
    return /^(hex|hexadecimal|16)$/.test(normalize(asked)) ? 'hex' : undefined;
  },
};

const FRAMES: Record<Base, Reader<FrameType>> = {
  decimal: oneOf(frameTypesFor('decimal')),
  hex: oneOf(frameTypesFor('hex'), `only ${eitherOf(frameTypesFor('hex'))} in hex`),
};

export function frame({ base }: { base: Base }): Reader<FrameType> {
  return FRAMES[base];
}

export type Fit = 'none' | 'contain';

export const fit = oneOf<Fit>(['none', 'contain']);

export type Look = 'wood' | 'flat';

export const look = oneOf<Look>(['wood', 'flat']);

/** A flag, or a list of CSS colours. */
export const placeColors: Reader<boolean | string> = {
  takes: 'no value, or a list of CSS colours',
  read(asked) {
    if (Array.isArray(asked))
      return placeColors.read(asked.map((color) => text.read(color) ?? '?').join(' '));
    if (typeof asked !== 'string' || /^(true|false|place-colors|)$/.test(normalize(asked)))
      return flag.read(asked);
    // The stand-ins for the DOM that unit tests use have no `CSS.supports`.
    const isColor = (color: string): boolean => globalThis.CSS?.supports?.('color', color) ?? true;
    return paletteOf(asked).every(isColor) ? asked.trim() : undefined;
  },
};

/** A list of places, which it gives back parted by spaces. */
export const places: Reader<string | undefined> = {
  takes: 'a list of places, such as "0 1" for the ones and the tens',
  read(asked) {
    const numbers = itemsOf(asked).map((item) => Number(item || NaN));
    return numbers.every((place) => isWhole(Math.abs(place), 0, MAX_COLUMNS - 1))
      ? numbers.join(' ')
      : undefined;
  },
};

/** Some of a few words, which it gives back parted by spaces. */
export function someOf(words: readonly string[]): Reader<string | undefined> {
  return {
    takes: `some of ${words.join(', ')}`,
    read(asked) {
      const items = itemsOf(asked);
      return items.every((item) => words.includes(item)) ? items.join(' ') : undefined;
    },
    // One misspelt word must not bring back every control that a teacher took away.
    salvage: (asked) =>
      itemsOf(asked)
        .filter((item) => words.includes(item))
        .join(' '),
  };
}

/** Any words, which it gives back parted by spaces. Whoever uses them judges them. */
export const words: Reader<string> = {
  takes: 'a list of words',
  read: (asked) => itemsOf(asked).join(' '),
};
