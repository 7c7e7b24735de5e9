import type { Solution } from '../../arithmetic/solve.js';
import type { Region } from '../../arithmetic/step.js';
import type { Beads } from '../../model/column.js';

/** A dividend or a multiplicand, and where it must be set for the answer's ones to fall on the unit column. */
export interface Opening extends Region {
  /** The number, in the base. */
  readonly note: string;
  /** The frame once it is set. */
  readonly beads: Beads;
}

/** There is none for work that starts at the unit column, or on a cleared frame. */
export function openingOf({ steps, unit }: Solution): Opening | undefined {
  const [first] = steps;
  if (first?.task !== 'set' || first.unit === unit) return undefined;
  const afterSetting = steps.findIndex(({ task }) => task !== 'set');
  const last = steps[afterSetting - 1] ?? first;
  return {
    role: steps[afterSetting]?.task === 'multiply' ? 'multiplicand' : 'remainder',
    note: first.note,
    beads: last.beads,
    from: first.column,
    to: Math.max(last.column, first.unit),
    unit: first.unit,
  };
}
