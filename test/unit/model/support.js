import { expect } from 'chai';
import { AbacusError, createFrame, withBeads, worth } from '../../../src/model/index.js';
import { fc } from '../support/property.js';

/** Columns from pairs of counts: `columns([1, 3], [0, 0])`. */
export const columns = (...pairs) => pairs.map(([heaven, earth]) => ({ heaven, earth }));

export const worths = (frame) => frame.beads.map(worth);

export const radixOf = ({ base }) => (base === 'hex' ? 16 : 10);

/** Asserts that an action is refused with this code and this whole message. */
export function expectRefusal(action, code, message) {
  expect(action).to.throw(AbacusError).that.includes({ code, message });
}

const KINDS = [
  { base: 'decimal', type: '2/5' },
  { base: 'decimal', type: '1/5' },
  { base: 'decimal', type: '1/4' },
  { base: 'decimal', type: '3/5' },
  { base: 'hex', type: '2/5' },
  { base: 'hex', type: '3/5' },
];

const HIGHEST_COUNTS = { '2/5': [3, 5], '1/5': [1, 5], '1/4': [1, 4], '3/5': [3, 5] };

export const anySettings = fc
  .tuple(
    fc.constantFrom(...KINDS),
    fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 100 })),
    fc.nat(),
  )
  .map(([kind, count, pick]) => ({ ...kind, columns: count, decimals: pick % count }));

/** Any arrangement, overfull columns and suspended beads included. */
export function anyFrameWith(settings) {
  const [heaven, earth] = HIGHEST_COUNTS[settings.type];
  const column = fc.record({ heaven: fc.nat(heaven), earth: fc.nat(earth) });
  return fc
    .array(column, { minLength: settings.columns, maxLength: settings.columns })
    .map((beads) => withBeads(createFrame(settings), beads));
}

export const anyFrame = anySettings.chain(anyFrameWith);
