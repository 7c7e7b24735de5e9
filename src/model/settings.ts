import { check, checkBase, checkNumber } from './check.js';
import { capacity, FRAME_TYPES, type FrameType } from './frame-types.js';

export type Base = 'decimal' | 'hex';

export interface FrameSettings {
  readonly type: FrameType;
  readonly base: Base;
  readonly columns: number;
  /** Columns right of the unit column. */
  readonly decimals: number;
}

export const MAX_COLUMNS = 100;

/** The fewest columns that a figure has by default. */
export const LEAST_COLUMNS = 3;

export const RADIX = { decimal: 10, hex: 16 } as const;

export function isWhole(input: unknown, min: number, max: number): input is number {
  return Number.isInteger(input) && (input as number) >= min && (input as number) <= max;
}

/** The frames whose columns can hold every digit of a base. */
export function frameTypesFor(base: Base): readonly FrameType[] {
  const highestDigit = (base === 'hex' ? RADIX.hex : RADIX.decimal) - 1;
  return (Object.keys(FRAME_TYPES) as FrameType[]).filter((type) => capacity(type) >= highestDigit);
}

export function checkSettings({ type, base, columns, decimals }: FrameSettings): void {
  const types = frameTypesFor(base);
  checkBase(base);
  check(types.includes(type), type, `a ${base} frame: use ${types.join(', ')}`);
  checkNumber(isWhole(columns, 1, MAX_COLUMNS), columns, `a number of columns from 1 to ${MAX_COLUMNS}`);
  checkNumber(isWhole(decimals, 0, columns - 1), decimals, `a number of decimals from 0 to ${columns - 1}`);
}

/** What the rules for a digit depend on. */
export type FrameKind = Pick<FrameSettings, 'base' | 'type'>;
