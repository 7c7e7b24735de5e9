// What the browser keeps of an abacus, for when the user comes back to the page.
import { worth, type Beads } from '../../../model/column.js';
import { AbacusError, catchRefusal } from '../../../model/error.js';
import { withBeads, type Frame } from '../../../model/frame.js';
import { REASONS } from '../../../model/reasons.js';
import { isWhole } from '../../../model/settings.js';
import { readValue } from '../../../model/value.js';
import type { RefusedText } from '../input/number-entry.js';
import type { State, Write } from '../state/state.js';

/** Version 1 is the same, without `refused`. */
const VERSION = 2;

interface Saved {
  readonly version?: number;
  /** There is none while the abacus shows its markup, which the server may since have changed. */
  readonly value?: string;
  readonly beads?: Beads;
  /** Without it, Back would turn the 120 of a refused 1200 into a number that can be sent. */
  readonly refused?: RefusedText;
}

export const UNTOUCHED = JSON.stringify({ version: VERSION });

export function saveFormState({ value, frame: { beads } }: State, refused?: RefusedText): string {
  const first = beads.findIndex((column) => worth(column) > 0);
  return JSON.stringify({ version: VERSION, value, beads: first < 0 ? [] : beads.slice(first), refused });
}

/** The very beads, if they still show the same number on this frame, and otherwise the number. */
export function restoreFormState(text: string, frame: Frame): { write?: Write; refused?: RefusedText } {
  // A bare number comes from autofill, or from a page that an earlier release drew.
  if (!text.startsWith('{')) return { write: { value: text } };
  const { version, value, beads = [], refused } = parseSaved(text);
  const isRefusalKnown =
    !refused || (typeof refused.text === 'string' && Object.hasOwn(REASONS, refused.reason));
  if (!isWhole(version, 1, VERSION) || value === undefined || !isRefusalKnown) return {};
  const restored = catchRefusal(() => withBeads(frame, beads));
  const isSame = !(restored instanceof AbacusError) && readValue(restored) === value;
  return {
    write: isSame ? { beads } : { value },
    refused: refused && { ...refused, params: refused.params ?? {} },
  };
}

/** The text comes from outside, and an element never throws. */
function parseSaved(text: string): Saved {
  try {
    return JSON.parse(text) as Saved;
  } catch {
    return {};
  }
}
