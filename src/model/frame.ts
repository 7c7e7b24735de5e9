import { column, columnWorth, EMPTY, isColumn, worth, type Beads, type Column } from './column.js';
import { refuse, refuseFor } from './error.js';
import type { FrameType } from './frame-types.js';
import { checkSettings, RADIX, type Base, type FrameSettings } from './settings.js';

/** A whole abacus at one moment. */
export interface Frame {
  readonly type: FrameType;
  readonly base: Base;
  /** Columns right of the unit column. */
  readonly decimals: number;
  readonly beads: Beads;
}

// `beads` passes so that `{ ...frame, columns }` resizes a frame.
const SETTING = /^(type|base|columns|decimals|beads)$/;

/** A cleared frame: by default 2/5, decimal, with ten columns and no decimals. */
export function createFrame(settings: Partial<FrameSettings> = {}): Frame {
  // A misspelt setting would otherwise give a default frame without a word.
  const stray =
    Object(settings) === settings ? Object.keys(settings).find((key) => !SETTING.test(key)) : settings;
  if (stray !== undefined)
    refuse('bad-setting', stray, 'is not a setting: use { type, base, columns, decimals }');
  const { type = '2/5', base = 'decimal', columns = 10, decimals = 0 } = settings;
  checkSettings({ type, base, columns, decimals });
  return blankFrame({ type, base, columns, decimals });
}

/** The same, from settings that the caller vouches for. */
export function blankFrame({ type, base, columns, decimals }: FrameSettings): Frame {
  return arrange({ type, base, decimals, beads: [] }, Array<Column>(columns).fill(EMPTY));
}

/** The frame with these beads, which the caller vouches for. */
export function arrange(frame: Frame, beads: Beads): Frame {
  return Object.freeze({ ...frame, beads: Object.freeze(beads) });
}

/** The frame in this very arrangement. A shorter list is aligned right, so `[]` clears it. */
export function withBeads(frame: Frame, beads: Beads): Frame {
  const { length } = frame.beads;
  if (!Array.isArray(beads) || beads.length > length) {
    refuseFor('badBeadList', 'beads', { columns: length });
  }
  const given = Array.from(beads as readonly unknown[], (each, index) =>
    isColumn(each, frame.type)
      ? column(each.heaven, each.earth)
      : refuseFor('badColumn', `beads[${index}]`, { frame: frame.type }),
  );
  return arrange(frame, [...frame.beads.slice(given.length).map(() => EMPTY), ...given]);
}

export function withColumn(frame: Frame, index: number, column: Column): Frame {
  // V8 is several times slower to run `with()` on a frozen array than to copy it first.
  return arrange(frame, [...frame.beads].with(index, column));
}

/** The power of the base that a column stands for: 0 for the unit column, −1 to its right. */
export function placeOf(frame: Frame, index: number): number {
  return unitColumn(frame) - index;
}

export function unitColumn({ beads, decimals }: Frame): number {
  return beads.length - 1 - decimals;
}

/** Whether every column holds one digit of the base, heaven beads used first. */
export function isStandard({ beads, base, type }: Frame): boolean {
  return beads.every(
    (each) => worth(each) < RADIX[base] && each.heaven === columnWorth(worth(each), type).heaven,
  );
}
