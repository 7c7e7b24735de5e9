import { hasSuspendedBead, worth, type Column } from '../model/column.js';
import { digitsIn } from '../model/exact.js';
import type { Frame } from '../model/frame.js';
import { FRAME_TYPES } from '../model/frame-types.js';
import type { AbacusMessages } from './abacus.js';
import type { Translator } from './translator.js';

/** What a column shows, and with which beads. */
export function describeColumn(
  translator: Translator<AbacusMessages>,
  column: Column,
  { base, type }: Pick<Frame, 'base' | 'type'>,
): string {
  const suspended = hasSuspendedBead(column, type);
  return translator.say('column', {
    digit: translator.number(digitsIn(worth(column), base), { base }),
    heaven: suspended ? FRAME_TYPES[type].heaven - 1 : column.heaven,
    earth: column.earth,
    suspended,
  });
}
