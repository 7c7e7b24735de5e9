import { columnWorth, EMPTY, worth, type Column } from '../../../model/column.js';
import { capacity, FRAME_TYPES, type FrameType, type RackType } from '../../../model/frame-types.js';
import { withCount } from '../../../model/move.js';

/** The column set to an amount. A key never carries, and never suspends a bead. */
export function setTo(column: Column, amount: number, type: FrameType): Column {
  const allowed = amount >= 0 && amount <= Math.max(capacity(type), worth(column) - 1);
  return allowed ? columnWorth(amount, type) : column;
}

/** The column after a key, or `undefined` for a key that does not edit a column. */
export function columnAfterKey(
  column: Column,
  key: string,
  shift: boolean,
  type: FrameType,
): Column | undefined {
  const push = (rack: RackType, beads: number): Column =>
    withCount(column, rack, Math.min(Math.max(column[rack] + beads, 0), FRAME_TYPES[type][rack]));
  const step = (amount: number): Column =>
    shift ? push('earth', amount) : setTo(column, worth(column) + amount, type);
  if (key === 'ArrowUp') return step(1);
  if (key === 'ArrowDown') return step(-1);
  if (key === 'PageDown') return push('heaven', 1);
  if (key === 'PageUp') return push('heaven', -1);
  return key === 'Delete' ? EMPTY : undefined;
}
