// What the browser keeps of an abacus, for when the user comes back to the page.
import { worth, type Beads } from '../../../model/column.js';
import { AbacusError, catchRefusal } from '../../../model/error.js';
import { withBeads, type Frame } from '../../../model/frame.js';
import { readValue } from '../../../model/value.js';
import type { State, Write } from '../state/state.js';

const VERSION = 1;

interface Saved {
  readonly version?: number;
  /** There is none while the abacus shows its markup, which the server may since have changed. */
  readonly value?: string;
  readonly beads?: Beads;
}

export const UNTOUCHED = JSON.stringify({ version: VERSION });

export function saveFormState({ value, frame: { beads } }: State): string {
  const first = beads.findIndex((column) => worth(column) > 0);
  return JSON.stringify({ version: VERSION, value, beads: first < 0 ? [] : beads.slice(first) });
}

/** The very beads, if they still show the same number on this frame, and otherwise the number. */
export function restoreFormState(text: string, frame: Frame): Write | undefined {
  // A bare number comes from autofill, or from a page that an earlier release drew.
  if (!text.startsWith('{')) return { value: text };
  const { version, value, beads = [] } = parseSaved(text);
  if (version !== VERSION || value === undefined) return undefined;
  const restored = catchRefusal(() => withBeads(frame, beads));
  return restored instanceof AbacusError || readValue(restored) !== value ? { value } : { beads };
}

/** The text comes from outside, and an element never throws. */
function parseSaved(text: string): Saved {
  try {
    return JSON.parse(text) as Saved;
  } catch {
    return {};
  }
}
