import { refuse } from './error.js';

export type Base = 'decimal' | 'hex';

/** Heaven beads and earth beads on each column. `1/4` is the soroban. */
export type FrameType = '2/5' | '1/5' | '1/4';

export interface FrameSettings {
  readonly type: FrameType;
  readonly base: Base;
  readonly columns: number;
  /** Columns right of the unit column. */
  readonly decimals: number;
}

export const MAX_COLUMNS = 100;

export const RADIX = { decimal: 10, hex: 16 } as const;

export const RACK_SIZES = {
  '2/5': { heaven: 2, earth: 5 },
  '1/5': { heaven: 1, earth: 5 },
  '1/4': { heaven: 1, earth: 4 },
} as const;

export function isWhole(input: unknown, min: number, max: number): input is number {
  return Number.isInteger(input) && (input as number) >= min && (input as number) <= max;
}

/** A hex column must count to 15, which only two heaven beads can do. */
export function frameTypesFor(base: Base): readonly FrameType[] {
  return base === 'hex' ? ['2/5'] : ['2/5', '1/5', '1/4'];
}

export function checkSettings({ type, base, columns, decimals }: FrameSettings): void {
  const check = (usable: boolean, input: unknown, wanted: string): void => {
    // “3” would otherwise be told that it is not a number from 1 to 100.
    const isText = typeof input === 'string' && wanted.startsWith('a number');
    if (!usable) refuse('bad-setting', input, `is ${isText ? 'text, and ' : ''}not ${wanted}`);
  };
  const types = frameTypesFor(base);
  check(base === 'decimal' || base === 'hex', base, 'a base: use decimal or hex');
  check(types.includes(type), type, `a ${base} frame: use ${types.join(', ')}`);
  check(isWhole(columns, 1, MAX_COLUMNS), columns, `a number of columns from 1 to ${MAX_COLUMNS}`);
  check(isWhole(decimals, 0, columns - 1), decimals, `a number of decimals from 0 to ${columns - 1}`);
}
